"""Which things are linked, directly or through others."""

import numpy as np

from .arrays import Ints


def components(links: Ints, count: int) -> Ints:
    """For each of `count` nodes, the lowest node that the (2, n) links connect it to.

    `scipy.sparse.csgraph` takes 3 to 7 times as long on a season or on 5,000 teams, besides its import.
    """
    labels = np.arange(count)
    while not np.array_equal(*(ends := labels[links])):
        np.minimum.at(labels, ends.max(axis=0), ends.min(axis=0))
        while not np.array_equal(labels, labels[labels]):
            labels = labels[labels]
    return labels

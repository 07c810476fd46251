"""Names for the array types that cross boundaries, and ways to cut and to search arrays."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
# A square array, or for many teams a `scipy.sparse.csr_array`, which has no types to check against.
Matrix = Any


def batches(count: int, size: int) -> Iterator[slice]:
    return (slice(first, first + max(size, 1)) for first in range(0, count, max(size, 1)))


def of_runs(values: np.ndarray, runs: Ints) -> np.ndarray:
    """Those runs of an array whose last axis is the runs, or has one entry for all of them."""
    return values if values.shape[-1] == 1 else values.take(runs, axis=-1)


def search_sorted(rising: NDArray[Any], values: NDArray[Any]) -> Ints:
    """How many of `rising` are at most each value. Searching for them in order keeps it in the cache."""
    order = values.argsort()
    found = np.empty_like(order)
    found[order] = rising.searchsorted(values[order], side="right")
    return found


def flat(rows: Ints) -> Ints:
    """Where those rows of each column are in a flattened array."""
    places = rows.astype(np.intp)
    places *= rows.shape[-1]
    places += np.arange(rows.shape[-1])
    return places

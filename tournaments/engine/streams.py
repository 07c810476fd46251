"""Random numbers, taken straight from the generator's bits."""

from collections.abc import Iterator
from itertools import accumulate
from math import prod
from operator import mul

import numpy as np

from ...core.arrays import Ints


class RandomStreams:
    """The random numbers of one batch.

    What is needed only now and then has its own stream, which keeps the luck of the matches the same
    for two models on one seed.
    """

    def __init__(self, seed: int, *key: int) -> None:
        matches, others = np.random.SeedSequence(seed, spawn_key=key).spawn(2)
        self._matches = np.random.SFC64(matches)
        self.rng = np.random.Generator(np.random.SFC64(others))

    def numbers(self, shape: tuple[int, ...], kind: type[np.unsignedinteger] = np.uint32) -> Ints:
        """Uniform over all values of the type."""
        return raw_numbers(self._matches, shape, kind)

    def lots(self, shape: tuple[int, ...]) -> Ints:
        return raw_numbers(self.rng.bit_generator, shape, np.uint8)

    def orders(self, size: int, runs: int) -> Ints:
        return permutations(size, runs, self.rng)


def raw_numbers(bits: np.random.BitGenerator, shape: tuple[int, ...], kind: type[np.unsignedinteger]) -> Ints:
    count = prod(shape)
    words = np.asarray(bits.random_raw(count * np.dtype(kind).itemsize // 8 + 1))
    return words.view(kind)[:count].reshape(shape)


def digits(bases: range, runs: int, rng: np.random.Generator) -> Iterator[Ints]:
    """For each base, (runs,) random numbers below it. Several are cut from one number, which is quicker."""
    while bases:
        count = sum(product <= 1 << 13 for product in accumulate(bases, mul))
        number = rng.integers(prod(bases[:count]), size=runs, dtype=np.uint16)
        for base in bases[:count]:
            rest = number // base
            yield number - rest * base
            number = rest
        bases = bases[count:]


def permutations(size: int, runs: int, rng: np.random.Generator) -> Ints:
    """(size, runs): each column a random order of its own. NumPy's `permuted` takes several times as long."""
    places = np.zeros((size, runs), np.uint8)
    for row, place in enumerate(digits(range(2, size + 1), runs, rng), 1):
        places[row] = place
        places[:row] += (places[:row] >= places[row]).view(np.uint8)
    return places

"""Random numbers, taken straight from the generator's bits."""

from math import prod

import numpy as np

from ...core.arrays import Ints

LOT_BITS = 22  # two lots are equal, and the later team wins, once in four million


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
        """(teams, cases) numbers that differ within each case, since their last bits are the team's."""
        last = (shape[0] - 1).bit_length()
        lots = raw_numbers(self.rng.bit_generator, shape) >> (32 - LOT_BITS)
        lots <<= last
        lots |= np.arange(shape[0], dtype=np.uint32)[:, None]
        return lots


def raw_numbers(
    bits: np.random.BitGenerator, shape: tuple[int, ...], kind: type[np.unsignedinteger] = np.uint32
) -> Ints:
    count = prod(shape)
    words = np.asarray(bits.random_raw(count * np.dtype(kind).itemsize // 8 + 1))
    return words.view(kind)[:count].reshape(shape)

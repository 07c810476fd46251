"""Random numbers, taken straight from the generator's bits."""

from math import prod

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


def raw_numbers(bits: np.random.BitGenerator, shape: tuple[int, ...], kind: type[np.unsignedinteger]) -> Ints:
    count = prod(shape)
    words = np.asarray(bits.random_raw(count * np.dtype(kind).itemsize // 8 + 1))
    return words.view(kind)[:count].reshape(shape)

"""A margin is the distribution of one side's count.

`eta` holds its predictors, each (n,): the log rate, then the dispersion's if it has one.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import lgamma
from typing import ClassVar, NamedTuple, Protocol

import numpy as np

from ..arrays import Floats, Ints
from ..autodiff import Dual, variables

# A parameter whose log is below this is, for all purposes, zero.
LOG_NEGLIGIBLE = -15.0
# The longest list of one side's possible counts.
MAX_COUNT = 2**17
_TABLE_CELLS = 2**19


class Step(NamedTuple):
    """The step that a distribution function takes at a count y."""

    below: Dual  # P(Y < y)
    log_pmf: Dual  # log P(Y = y)


class Margin(Protocol):
    # Whether there is a second predictor. The margin becomes Poisson as that falls.
    dispersed: ClassVar[bool]

    def start(self, mean: float, variance: float) -> list[float]:
        """Predictors that roughly give these moments, with variance > mean."""
        ...

    def mean(self, eta: Floats) -> Floats: ...

    def log_pmf(self, counts: Ints, eta: Sequence[Dual]) -> Dual: ...

    def step(self, counts: Ints, eta: Sequence[Dual]) -> Step: ...

    def log_pmf_table(self, size: int, eta: Sequence[Dual]) -> Dual:
        """(size, n), for the counts from 0."""
        ...

    def pmf_table(self, size: int, eta: Floats) -> Floats:
        return np.exp(self.log_pmf_table(size, variables(eta, 0)).value)


def log_factorial(counts: Ints) -> Floats:
    return _log_factorials(int(counts.max(initial=0)).bit_length())[counts]


@cache
def _log_factorials(bits: int) -> Floats:
    return np.array([lgamma(count + 1) for count in range(1 << bits)])


def count_column(size: int) -> Ints:
    return np.arange(size)[:, None]


def similar_sizes(sizes: Ints) -> Iterator[Ints]:
    """Batches of rows whose tables are about as long, so that one rout does not lengthen every table."""
    octaves = np.frexp(np.maximum(sizes - 1, 3))[1]
    for octave in np.flatnonzero(np.bincount(octaves)):
        rows = np.flatnonzero(octaves == octave)
        batch = max(_TABLE_CELLS >> int(octave), 1)
        yield from (rows[first : first + batch] for first in range(0, len(rows), batch))

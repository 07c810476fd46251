"""A margin is the distribution of one side's count.

`eta` holds its predictors, each (n,): the log rate, then the dispersion's if it has one.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf, lgamma
from typing import ClassVar, NamedTuple, Protocol

import numpy as np

from ..arrays import Floats, Ints
from ..autodiff import Dual, assemble, exp, variables

# A parameter whose log is below this is, for all purposes, zero.
LOG_NEGLIGIBLE = -15.0
# The longest list of one side's possible counts.
MAX_COUNT = 2**17
_TABLE_CELLS = 2**19


class Step(NamedTuple):
    """The step that a distribution function takes at a count y."""

    below: Dual  # P(Y < y)
    log_pmf: Dual  # log P(Y = y)


class Dispersion(NamedTuple):
    """A margin's second parameter."""

    name: str = "sigma"
    edges: tuple[float, float] = (LOG_NEGLIGIBLE, inf)  # of its predictor
    boundary_is_poisson: bool = True  # or else Poisson lies inside its range


class Margin(Protocol):
    dispersion: ClassVar[Dispersion | None]

    def start(self, mean: float, variance: float) -> list[float]:
        """Predictors that roughly give these moments, with variance > mean."""
        ...

    def mean(self, eta: Floats) -> Floats:
        return np.exp(eta[0])

    def log_pmf(self, counts: Ints, eta: Sequence[Dual]) -> Dual: ...

    def step(self, counts: Ints, eta: Sequence[Dual]) -> Step: ...

    def log_pmf_table(self, size: int, eta: Sequence[Dual]) -> Dual:
        """(size, n), for the counts from 0."""
        ...

    def pmf_table(self, size: int, eta: Floats) -> Floats:
        return np.exp(self.log_pmf_table(size, variables(eta, 0)).value)


class SummedMargin(Margin):
    """A margin whose distribution function has no closed form, and is summed from 0."""

    @abstractmethod
    def log_pmf_at(self, counts: Ints, rows: Ints, eta: Sequence[Dual]) -> Dual:
        """The log-probability of each count under the predictors of its row. The two broadcast."""

    def log_pmf(self, counts: Ints, eta: Sequence[Dual]) -> Dual:
        pieces = [
            (rows, self.log_pmf_at(counts[rows], np.arange(len(rows)), [each[rows] for each in eta]))
            for rows in similar_sizes(counts + 1, shortest=16)
        ]
        return assemble(len(counts), pieces)

    def step(self, counts: Ints, eta: Sequence[Dual]) -> Step:
        below, log_pmf = [], []
        for rows in similar_sizes(counts + 1, shortest=16):
            step = self._step(counts[rows], [each[rows] for each in eta])
            below.append((rows, step.below))
            log_pmf.append((rows, step.log_pmf))
        return Step(assemble(len(counts), below), assemble(len(counts), log_pmf))

    def log_pmf_table(self, size: int, eta: Sequence[Dual]) -> Dual:
        return self.log_pmf_at(count_column(size), np.arange(len(eta[0].value)), eta)

    def _step(self, counts: Ints, eta: Sequence[Dual]) -> Step:
        """One list holds every match's count, and then each match's lower counts in turn."""
        size, matches = len(counts), np.arange(len(counts))
        owners = np.repeat(matches, counts)
        lower = np.arange(len(owners)) - (counts.cumsum() - counts)[owners]
        log_pmf = self.log_pmf_at(np.concatenate([counts, lower]), np.concatenate([matches, owners]), eta)
        below = exp(log_pmf[size:]).linear(lambda part: np.bincount(owners, part, size).astype(float))
        return Step(below, log_pmf[:size])


def log_factorial(counts: Ints) -> Floats:
    return _log_factorials(int(counts.max(initial=0)).bit_length())[counts]


@cache
def _log_factorials(bits: int) -> Floats:
    return np.array([lgamma(count + 1) for count in range(1 << bits)])


def count_column(size: int) -> Ints:
    return np.arange(size)[:, None]


def similar_sizes(sizes: Ints, shortest: int = 4) -> Iterator[Ints]:
    """Batches of rows whose tables are about as long, so that one rout does not lengthen every table."""
    octaves = np.frexp(np.maximum(sizes, shortest) - 1)[1]
    for octave in np.flatnonzero(np.bincount(octaves)):
        rows = np.flatnonzero(octaves == octave)
        batch = max(_TABLE_CELLS >> int(octave), 1)
        yield from (rows[first : first + batch] for first in range(0, len(rows), batch))

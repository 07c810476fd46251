"""A Poisson count whose rate is itself random, with mean mu and dispersion sigma under log links."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import log

import numpy as np

from ..arrays import Floats, Ints
from ..autodiff import Dual, assemble, exp
from .base import Margin, Step, count_column, similar_sizes


@dataclass(frozen=True)
class MixedPoisson(Margin):
    """Its probabilities come from a recurrence, so every count is reached by a table from 0."""

    table: Callable[[int, Dual, Dual], Dual]  # (size, log mu, log sigma) -> log-probabilities, (size, n)
    power: int  # the variance is mu + sigma mu^power
    dispersed = True

    def start(self, mean: float, variance: float) -> list[float]:
        return [log(mean), log((variance - mean) / mean**self.power)]

    def mean(self, eta: Floats) -> Floats:
        return np.exp(eta[0])

    def log_pmf(self, counts: Ints, eta: Sequence[Dual]) -> Dual:
        pieces = [(rows, _at(counts[rows], table)) for rows, table in self._tables(counts, eta)]
        return assemble(len(counts), pieces)

    def step(self, counts: Ints, eta: Sequence[Dual]) -> Step:
        below, log_pmf = [], []
        for rows, table in self._tables(counts, eta):
            below.append((rows, _sum_below(counts[rows], table)))
            log_pmf.append((rows, _at(counts[rows], table)))
        return Step(assemble(len(counts), below), assemble(len(counts), log_pmf))

    def log_pmf_table(self, size: int, eta: Sequence[Dual]) -> Dual:
        return self.table(size, *eta)

    def _tables(self, counts: Ints, eta: Sequence[Dual]) -> Iterator[tuple[Ints, Dual]]:
        for rows in similar_sizes(counts + 1):
            yield rows, self.table(int(counts[rows].max()) + 1, eta[0][rows], eta[1][rows])


def _at(counts: Ints, table: Dual) -> Dual:
    return table[counts, np.arange(len(counts))]


def _sum_below(counts: Ints, table: Dual) -> Dual:
    lower = count_column(len(table.value)) < counts
    return exp(table.with_value(np.where(lower, table.value, -np.inf))).linear(lambda part: part.sum(axis=0))

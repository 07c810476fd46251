"""Poisson counts with rate mu under a log link, plain or with extra zeros."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

import numpy as np

from .. import special
from ..arrays import Floats, Ints
from ..autodiff import Dual, chain_two, expit, softplus
from .base import Dispersion, Margin, Step, count_column, log_factorial


@dataclass(frozen=True)
class Poisson(Margin):
    dispersion = None

    def start(self, mean: float, variance: float) -> list[float]:
        return [log(mean)]

    def log_pmf(self, counts: Ints, eta: Sequence[Dual]) -> Dual:
        mu = np.exp(eta[0].value)
        return eta[0].chain(counts * eta[0].value - mu - log_factorial(counts), lambda: (counts - mu, -mu))

    def step(self, counts: Ints, eta: Sequence[Dual]) -> Step:
        log_pmf = self.log_pmf(counts, eta)
        mu = np.exp(eta[0].value)
        slope = -counts * np.exp(log_pmf.value)
        return Step(eta[0].chain(_chance_below(counts, mu), lambda: (slope, slope * (counts - mu))), log_pmf)

    def log_pmf_table(self, size: int, eta: Sequence[Dual]) -> Dual:
        return self.log_pmf(count_column(size), eta)

    def pmf_table(self, size: int, eta: Floats) -> Floats:
        """Across many matches, multiplying up from P(0) is several times as quick as exp of every entry."""
        mu = np.exp(eta[0])
        if len(mu) < 200 or mu.max() > 500:  # too few to repay the loop, or P(0) underflows
            return super().pmf_table(size, eta)
        table = np.empty((size, len(mu)))
        table[0] = np.exp(-mu)
        for count in range(1, size):
            np.multiply(table[count - 1], mu * (1 / count), out=table[count])
        return table


def _chance_below(counts: Ints, mu: Floats) -> Floats:
    """For football's counts, the sum by Horner's rule is several times as quick as the gamma function."""
    most = int(counts.max(initial=0))
    if most * 100 > len(counts) or most > 32:
        return special.gammaincc(counts, mu)
    total = np.zeros(len(counts))
    for count in range(most, 0, -1):
        total *= mu
        total *= 1 / count
        total += counts >= count
    return total * np.exp(-mu)


POISSON = Poisson()


@dataclass(frozen=True)
class ZeroInflatedPoisson(Margin):
    """A share sigma of certain zeros, under a logit link. The rest are Poisson with rate mu."""

    dispersion = Dispersion()

    def start(self, mean: float, variance: float) -> list[float]:
        odds = (variance - mean) / mean**2
        return [log(mean * (1 + odds)), log(odds)]

    def mean(self, eta: Floats) -> Floats:
        return np.exp(eta[0]) * special.expit(-eta[1])

    def log_pmf(self, counts: Ints, eta: Sequence[Dual]) -> Dual:
        return _inflate(counts, POISSON.log_pmf(counts, eta), eta[1])

    def step(self, counts: Ints, eta: Sequence[Dual]) -> Step:
        below, log_pmf = POISSON.step(counts, eta)
        below = expit(eta[1]) * (counts > 0) + expit(-eta[1]) * below
        return Step(below, _inflate(counts, log_pmf, eta[1]))

    def log_pmf_table(self, size: int, eta: Sequence[Dual]) -> Dual:
        return self.log_pmf(count_column(size), eta)


def _inflate(counts: Ints, log_pmf: Dual, log_odds: Dual) -> Dual:
    """log(sigma [y = 0] + (1 - sigma) P(y))."""
    odds, poisson = log_odds.value, log_pmf.value
    zero = counts == 0
    either = np.where(zero, np.maximum(odds, poisson) + np.log1p(np.exp(-abs(odds - poisson))), poisson)

    def derivatives() -> tuple[Floats, ...]:
        """From the chances, given the count, that it is a certain zero and that it is not."""
        certain, not_certain = np.where(zero, np.exp(odds - either), 0), np.exp(poisson - either)
        variance = certain * not_certain
        return not_certain, certain, variance, -variance, variance

    return chain_two(log_pmf, log_odds, either, derivatives) - softplus(log_odds)


ZIP = ZeroInflatedPoisson()

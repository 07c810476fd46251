"""A share sigma of certain zeros, under a logit link; the rest are Poisson with rate mu."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import special
from ..arrays import Floats, Ints
from ..autodiff import Dual, expit, softplus
from .base import Margin, Step, count_column
from .poisson import POISSON


@dataclass(frozen=True)
class ZeroInflatedPoisson(Margin):
    dispersed = True

    def start(self, mean: float, variance: float) -> list[float]:
        odds = (variance - mean) / mean**2
        return [math.log(mean * (1 + odds)), math.log(odds)]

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
    return log_pmf - softplus(log_odds) + softplus(log_odds - log_pmf) * (counts == 0)


ZIP = ZeroInflatedPoisson()

"""Poisson counts whose rate is itself random, with mean mu and dispersion sigma under log links."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

import numpy as np

from ..arrays import Floats, Ints
from ..autodiff import Dual, exp, log1prel, softplus
from .base import Dispersion, SummedMargin, count_column, log_factorial


@dataclass(frozen=True)
class MixedPoisson(SummedMargin):
    power: int  # the variance is mu + sigma mu^power
    dispersion = Dispersion()

    def start(self, mean: float, variance: float) -> list[float]:
        return [log(mean), log((variance - mean) / mean**self.power)]


class NegativeBinomial(MixedPoisson):
    """Mixed over a gamma."""

    def log_pmf_at(self, counts: Ints, rows: Ints, eta: Sequence[Dual]) -> Dual:
        """With variance mu + w mu^2, P(y) = (1 + w mu)^(-1/w - y) mu^y / y! times each 1 + k w for k < y.

        The usual ratio of gamma functions loses every digit as w goes to 0; the product does not.
        """
        log_mu, log_sigma = eta
        log_w = log_sigma if self.power == 2 else log_sigma - log_mu
        terms = np.maximum(count_column(int(counts.max(initial=0)) + 1) - 1, 0) * np.exp(log_w.value)

        def summed(values: Floats) -> Floats:
            return values.cumsum(axis=0)[counts, rows]

        log_product = log_w[rows].chain(
            summed(np.log1p(terms)),
            lambda: (summed(share := terms / (1 + terms)), summed(share / (1 + terms))),
        )
        log_excess = log_w + log_mu
        log_zero = -exp(log_mu) * log1prel(exp(log_excess))
        log_ratio = log_mu - softplus(log_excess)
        return log_zero[rows] + log_ratio[rows] * counts + log_product - log_factorial(counts)


class PoissonInverseGaussian(MixedPoisson):
    """Mixed over an inverse Gaussian."""

    def log_pmf_at(self, counts: Ints, rows: Ints, eta: Sequence[Dual]) -> Dual:
        """With s = sqrt(1 + 2 sigma mu), P(y) = exp(-2 mu / (1 + s)) (mu / s)^y B_y(sigma / s) / y!."""
        log_mu, log_sigma = eta
        log_s = softplus(log_sigma + log_mu + np.log(2)) / 2
        log_w = log_sigma - log_s
        polynomials = _log_bessel_polynomials(int(counts.max(initial=0)) + 1, np.exp(log_w.value))
        value, slope, bend = (each[counts, rows] for each in polynomials)
        log_polynomial = log_w[rows].chain(value, lambda: (slope, bend))
        log_zero = -2 * exp(log_mu) / (1 + exp(log_s))
        return log_zero[rows] + (log_mu - log_s)[rows] * counts + log_polynomial - log_factorial(counts)


def _log_bessel_polynomials(size: int, w: Floats) -> Floats:
    """log B_y(w) and its two derivatives in log w, (3, size, n).

    B_0 = B_1 = 1 and B_y = (2y - 3) w B_(y-1) + B_(y-2), followed as ratios, which cannot overflow.
    """
    log_ratios = np.zeros((3, size, len(w)))
    inverse, slope, bend = 1.0, 0.0, 0.0
    for y in range(2, size):
        term = (2 * y - 3) * w
        previous, inverse = inverse, 1 / (term + inverse)
        share = term * inverse
        rest, gap = previous * inverse, 1 + slope
        slope, bend = share - rest * slope, rest * (share * gap * gap - bend)
        log_ratios[0, y], log_ratios[1, y], log_ratios[2, y] = inverse, slope, bend
    log_ratios[0, 2:] = -np.log(log_ratios[0, 2:])
    return log_ratios.cumsum(axis=1)


NB1, NB2, PIG = NegativeBinomial(power=2), NegativeBinomial(power=1), PoissonInverseGaussian(power=2)

"""Poisson mixed over an inverse Gaussian. The variance is mu + sigma mu^2."""

import numpy as np

from ..arrays import Floats
from ..autodiff import Dual, exp, softplus
from .base import count_column, log_factorial
from .mixed_poisson import MixedPoisson


def _table(size: int, log_mu: Dual, log_sigma: Dual) -> Dual:
    """With s = sqrt(1 + 2 sigma mu): P(y) = exp(-2 mu / (1 + s)) (mu / s)^y B_y(sigma / s) / y!."""
    counts = count_column(size)
    log_s = softplus(log_sigma + log_mu + np.log(2)) / 2
    log_w = log_sigma - log_s
    value, slope, bend = _log_bessel_polynomials(size, np.exp(log_w.value))
    log_polynomial = log_w.chain(value, lambda: (slope, bend))
    log_zero = -2 * exp(log_mu) / (1 + exp(log_s))
    return log_zero + (log_mu - log_s) * counts + log_polynomial - log_factorial(counts)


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


PIG = MixedPoisson(_table, power=2)

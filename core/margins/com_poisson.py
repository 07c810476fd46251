"""Conway-Maxwell-Poisson counts: P(y) = exp(theta y) / (y!^nu Z), with mean mu and nu under log links.

The variance is about mu / nu, so nu = 1 is Poisson and a larger nu is steadier. As in Huang (2017), the
predictor is the mean itself, and theta is solved for.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..autodiff import Dual, chain_two, clip
from .base import LOG_NEGLIGIBLE, MAX_COUNT, Dispersion, SummedMargin, log_factorial, similar_sizes

# Here nu is 55, and a match has in effect only the two counts next to its mean.
_MOST_LOG_NU = 4.0
_MOST_ITERATIONS = 60


@dataclass(frozen=True)
class ComPoisson(SummedMargin):
    dispersion = Dispersion("nu", edges=(LOG_NEGLIGIBLE, _MOST_LOG_NU - 1), boundary_is_poisson=False)

    def start(self, mean: float, variance: float) -> list[float]:
        return [log(mean), log(mean / variance)]

    def log_pmf_at(self, counts: Ints, rows: Ints, eta: Sequence[Dual]) -> Dual:
        log_mu, log_nu = eta[0], clip(eta[1], -np.inf, _MOST_LOG_NU)
        mu, nu = np.exp(log_mu.value), np.exp(log_nu.value)
        theta, log_z, sums = _normalise(mu, nu, with_moments=bool(log_mu.first))
        log_factorials = log_factorial(counts)
        value = theta[rows] * counts - nu[rows] * log_factorials - log_z[rows]

        def derivatives() -> tuple[Floats, ...]:
            moments = _Moments.of(sums)
            own_mu, own_nu, variance = mu[rows], nu[rows], moments.variance[rows]
            u = counts - own_mu
            e = log_factorials - moments.mean_log_factorial[rows] - moments.slope[rows] * u
            by_mu, by_nu = u * own_mu / variance, -own_nu * e
            return (
                by_mu,
                by_nu,
                by_mu * (1 - mu * moments.uuu / moments.variance**2)[rows] - own_mu**2 / variance,
                by_mu * (nu * moments.uue / moments.variance)[rows],
                by_nu - own_nu**2 * (moments.ee[rows] + u * moments.uee[rows] / variance),
            )

        return chain_two(log_mu[rows], log_nu[rows], value, derivatives)


class _Moments(NamedTuple):
    """Of u = y - mu and of e, the residual of log y! from its regression on y. `uue` is the mean of u^2 e."""

    variance: Floats
    mean_log_factorial: Floats
    slope: Floats  # of that regression
    ee: Floats
    uuu: Floats
    uue: Floats
    uee: Floats

    @classmethod
    def of(cls, raw: Floats) -> "_Moments":
        """From the means of the rows of `_powers`, in which f is log y!."""
        y, yy, yyy, f, yf, yyf, ff, yff = raw
        uu, uf = yy - y * y, yf - y * f
        uuu = yyy - y * (3 * uu + y * y)
        uuf, uff = yyf - yy * f - 2 * y * uf, yff - ff * y - 2 * f * uf
        slope = uf / uu
        uue = uuf - slope * uuu
        return cls(uu, f, slope, ff - f * f - slope * uf, uuu, uue, uff - slope * (uuf + uue))


def _powers(size: int) -> Floats:
    y, f = np.arange(size, dtype=float), log_factorial(np.arange(size))
    return np.array([y**0, y, y * y, y**3, f, y * f, y * y * f, f * f, y * f * f])


def _normalise(mu: Floats, nu: Floats, with_moments: bool) -> tuple[Floats, Floats, Floats]:
    """Theta, log Z and the raw moments. They are NaN for a match with too many possible counts."""
    # Both are lengths after which the terms fall below 1e-16. The second is that of nu = 0, the geometric.
    sizes = np.fmin(mu + 8.5 * np.sqrt(mu / nu) + 12 / nu + 2, 44 * (mu + 0.5) + 2)
    usable = np.flatnonzero((sizes < MAX_COUNT) & (mu > 0) & (nu >= 0))
    solved = np.full((10, len(mu)), np.nan)
    for batch in similar_sizes(sizes[usable].astype(np.intp), shortest=32):
        rows = usable[batch]
        powers = _powers(int(sizes[rows].max()) + 1)
        theta, log_z, chances = _solve(mu[rows], nu[rows], powers)
        solved[0, rows], solved[1, rows] = theta, log_z
        if with_moments:
            solved[2:, rows] = powers[1:] @ chances
    return solved[0], solved[1], solved[2:]


def _solve(mu: Floats, nu: Floats, powers: Floats) -> tuple[Floats, Floats, Floats]:
    """Theta, log Z and the (size, n) chances whose mean is mu, by Halley's method on the log of the mean."""
    log_mu, mode = np.log(mu), mu.astype(np.intp)
    theta = log_mu + (nu - 1) * np.log1p(mu * np.where(nu > 1, 0.6 + 0.4 * mu / (mu + 1), 1))
    exponents = np.column_stack([powers[1], -powers[4], -powers[0]])
    for _ in range(_MOST_ITERATIONS):
        offset = theta * mode - nu * log_factorial(mode)  # keeps the terms near the mean from overflowing
        terms = exponents @ np.array([theta, nu, offset])
        np.exp(terms, out=terms)
        total, *sums = powers[:4] @ terms
        mean, square, cube = (each / total for each in sums)
        slope = square / mean - mean
        bend = cube / mean - (square / mean) ** 2 - slope * mean
        step = (log_mu - np.log(mean)) / slope
        if not np.abs(step).max() > 1e-12:
            terms *= 1 / total
            return theta, offset + np.log(total), terms
        step /= np.clip(1 + step * bend / (2 * slope), 0.5, 2)
        theta = theta + np.clip(step, -1 - nu, 1 + nu)
    return np.nan * theta, np.nan * theta, np.full((powers.shape[1], len(mu)), np.nan)


COM_POISSON = ComPoisson()

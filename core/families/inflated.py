"""Diagonal inflation, after Karlis and Ntzoufras (2003): a share pi of matches is certain to be drawn.

P(y1, y2) = (1 - pi) f(y1, y2) + pi D(y1) [y1 = y2], for any family f. D is how two independent Poisson
sides with the match's rates draw: D(k) = s^(2k) / (k!^2 I0(2 s)), where s^2 is the product of the rates.
"""

from dataclasses import dataclass
from math import inf, log

import numpy as np

from .. import special
from ..arrays import Floats, Ints
from ..autodiff import Dual, assemble, softplus
from ..margins.base import LOG_NEGLIGIBLE, count_column, log_factorial
from .base import AutodiffFamily, Family, Predictor, dual_log_pmf_of
from .grids import grid_tau_b, scaled_rates

_STARTING_SHARE = 0.03


@dataclass(frozen=True)
class DiagonalInflated(AutodiffFamily):
    plain: Family

    @property
    def predictors(self) -> tuple[Predictor, ...]:
        return *self.plain.predictors, Predictor("pi", "inflation", edges=(LOG_NEGLIGIBLE, inf))

    @property
    def symmetric(self) -> bool:
        return self.plain.symmetric

    def start(self, goals: Ints, weights: Floats) -> Floats:
        return np.append(self.plain.start(goals, weights), log(_STARTING_SHARE))

    def dual_log_pmf(self, goals: Ints, eta: list[Dual]) -> Dual:
        plain, log_odds = dual_log_pmf_of(self.plain, goals, eta[:-1]), eta[-1]
        drawn = np.flatnonzero(goals[0] == goals[1])
        certain = log_odds[drawn] + _log_draw_chance(goals[0, drawn], (eta[0][drawn] + eta[1][drawn]) / 2)
        gain = assemble(goals.shape[1], [(drawn, softplus(certain - plain[drawn]))])
        return plain + gain - softplus(log_odds)

    @np.errstate(all="ignore")
    def means(self, eta: Floats) -> Floats:
        share = special.expit(eta[-1])
        return (1 - share) * self.plain.means(eta[:-1]) + share * _mean_of_draws(np.exp(eta[:2].mean(axis=0)))

    def score_grids(self, eta: Floats, scale: float = 1.0) -> Floats:
        share, grids = special.expit(eta[-1]), self.plain.score_grids(eta[:-1], scale)
        log_s, size = Dual(scaled_rates(eta, scale)[:2].mean(axis=0)), grids.shape[1]
        draws = np.exp(_log_draw_chance(count_column(size), log_s).value)
        grids *= (1 - share)[:, None, None]
        grids[:, range(size), range(size)] += (share * draws / draws.sum(axis=0)).T
        return grids

    def outcome_chances(self, eta: Floats, scale: float = 1.0) -> Floats:
        share = special.expit(eta[-1])
        return (1 - share) * self.plain.outcome_chances(eta[:-1], scale) + np.outer([0, 1, 0], share)

    def kendall_tau(self, eta: Floats) -> Floats:
        return grid_tau_b(self, eta)


def _log_draw_chance(counts: Ints, log_s: Dual) -> Dual:
    s = np.exp(log_s.value)
    log_bessel = log_s.chain(
        np.log(special.i0e(2 * s)) + 2 * s, lambda: (2 * (m := _mean_of_draws(s)), 4 * (s * s - m * m))
    )
    return log_s * (2.0 * counts) - log_bessel - 2 * log_factorial(counts)


def _mean_of_draws(s: Floats) -> Floats:
    return s * special.i1e(2 * s) / special.i0e(2 * s)

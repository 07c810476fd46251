"""Any two margins joined by any copula."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, batches
from ..autodiff import Dual, assemble, exp, log
from ..copulas.rotation import Rotated
from ..margins.base import Step
from .base import AutodiffFamily, Predictor
from .grids import batched_outcomes, check_grid_size
from .independent import Independent, moments
from .rare_scores import Interval, log_cell_chance

# The four corners have an absolute error near 1e-15, so above this chance nine digits are left.
_RARE = 1e-6
_BATCH_CORNERS = 2**15
_LOWER_UPPER = np.array([[0.0], [1.0]])


@dataclass(frozen=True)
class CopulaFamily(AutodiffFamily):
    marginal: Independent
    copula: Rotated

    @property
    def predictors(self) -> tuple[Predictor, ...]:
        return *self.marginal.predictors, Predictor("theta", "dependence", edges=self.copula.copula.edges)

    @property
    def symmetric(self) -> bool:
        return self.marginal.symmetric and self.copula.exchangeable

    def start(self, goals: Ints, weights: Floats) -> Floats:
        covariance = moments(goals, weights)[1]
        correlation = covariance[0, 1] / max(np.sqrt(covariance[0, 0] * covariance[1, 1]), 1e-9)
        # Tau is about two thirds of a correlation, and covariates will explain some of it.
        theta = self.copula.copula.start(self.copula.tau_sign * float(correlation) / 2)
        return np.append(self.marginal.start(goals, weights), theta)

    def dual_log_pmf(self, goals: Ints, eta: list[Dual]) -> Dual:
        sides = [(margin, [eta[i] for i in own]) for margin, own in self.marginal.sides]
        steps = [margin.step(counts, own) for (margin, own), counts in zip(sides, goals, strict=True)]
        dependence = eta[-1].with_value(self._within(eta[-1].value, times_edges=8))
        if log_cell := self.copula.copula.log_cell:
            return log_cell(steps[0], steps[1], dependence.with_value(_once_if_constant(dependence.value)))
        chance = self._four_corners(steps[0], steps[1], dependence)
        rare = np.flatnonzero(chance.value < _RARE)
        if not len(rare):
            return log(chance)
        first, second = (
            Interval.of(margin, counts[rare], [p[rare] for p in own], Step(*(part[rare] for part in step)))
            for (margin, own), counts, step in zip(sides, goals, steps, strict=True)
        )
        exact = log_cell_chance(self.copula, first, second, dependence[rare])
        return assemble(goals.shape[1], [(slice(None), log(chance)), (rare, exact)])

    def _four_corners(self, first: Step, second: Step, eta: Dual) -> Dual:
        """C(u, v) - C(u', v) - C(u, v') + C(u', v')."""
        u = first.below + exp(first.log_pmf) * _LOWER_UPPER[:, None]
        v = second.below + exp(second.log_pmf) * _LOWER_UPPER
        corners = self.copula.cdf(u, v, eta.with_value(_once_if_constant(eta.value)))
        return corners.linear(lambda c: (c[1, 1] - c[0, 1]) - (c[1, 0] - c[0, 0]))

    def means(self, eta: Floats) -> Floats:
        return self.marginal.means(eta)

    def score_grids(self, eta: Floats, scale: float = 1.0) -> Floats:
        u, v = self._cumulative(eta, scale)
        count, size = eta.shape[1], len(u) - 1
        check_grid_size(count, size)
        grids = np.empty((count, size, size))
        for rows in batches(count, _BATCH_CORNERS // size**2):
            for strip in batches(size, 4 * _BATCH_CORNERS // size):
                own_u = u[strip.start : strip.stop + 1, rows].T[:, :, None]
                corners = self._cdf(own_u, v[:, rows].T[:, None], eta[-1, rows, None, None])
                grids[rows, strip] = np.maximum(np.diff(np.diff(corners, axis=1), axis=2), 0)
        grids /= grids.sum(axis=(1, 2), keepdims=True)
        return grids

    def outcome_chances(self, eta: Floats, scale: float = 1.0) -> Floats:
        def outcomes(part: Floats) -> Floats:
            u, v = (own[1:] for own in self._cumulative(part, scale))
            level = self._cdf(u[:-1], v[:-1], part[-1])
            # Side 1 wins if, for some k, it scores k + 1 and side 2 at most k.
            win1 = (self._cdf(u[1:], v[:-1], part[-1]) - level).sum(axis=0)
            win2 = (self._cdf(u[:-1], v[1:], part[-1]) - level).sum(axis=0)
            return np.clip([win1, 1 - win1 - win2, win2], 0, 1)

        return batched_outcomes(self, eta, outcomes)

    def kendall_tau(self, eta: Floats) -> Floats:
        return self.copula.kendall_tau(self._within(eta[-1], times_edges=2))

    def _cumulative(self, eta: Floats, scale: float) -> list[Floats]:
        """Each side's chance of fewer than 0, 1, 2, ... goals, (size + 1, n)."""
        return [np.pad(own.cumsum(axis=0), ((1, 0), (0, 0))) for own in self.marginal.chances(eta, scale)]

    def _cdf(self, u: Floats, v: Floats, eta: Floats) -> Floats:
        return self.copula.cdf(
            Dual(u), Dual(v), Dual(_once_if_constant(self._within(eta, times_edges=2)))
        ).value

    def _within(self, eta: Floats, times_edges: float) -> Floats:
        """A covariate can carry a match so far past an edge that a formula would overflow."""
        low, high = self.copula.copula.edges
        return np.clip(eta, times_edges * low, times_edges * high)


def _once_if_constant(eta: Floats) -> Floats:
    """Most models have one dependence for all matches, and its link need only be worked out once."""
    return eta[:1] if (eta == eta[:1]).all() else eta

"""Two independent counts. The families that join two margins build on this one."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..autodiff import Dual, variables
from ..margins import Margin
from .base import AutodiffFamily, Derivatives, Predictor, derivatives_of
from .grids import (
    batched_outcomes,
    count_chances,
    independent_grids,
    independent_outcomes,
    padded,
    scaled_rates,
)


@dataclass(frozen=True)
class Independent(AutodiffFamily):
    margins: tuple[Margin, Margin]

    @property
    def predictors(self) -> tuple[Predictor, ...]:
        return _predictors_of(self.margins)

    @property
    def symmetric(self) -> bool:
        return self.margins[0] == self.margins[1]

    @cached_property
    def sides(self) -> list[tuple[Margin, list[int]]]:
        """Each side's margin, and the positions of its predictors."""
        return [
            (margin, [i for i, predictor in enumerate(self.predictors) if predictor.side == side])
            for side, margin in enumerate(self.margins, 1)
        ]

    def start(self, goals: Ints, weights: Floats) -> Floats:
        means, covariance = moments(goals, weights)
        start = np.empty(len(self.predictors))
        for (margin, own), mean, variance in zip(self.sides, means, covariance.diagonal(), strict=True):
            # Covariates will explain some of the excess variance.
            start[own] = margin.start(mean, mean + max((variance - mean) / 2, mean / 20))
        return start

    def dual_log_pmf(self, goals: Ints, eta: list[Dual]) -> Dual:
        first, second = (
            margin.log_pmf(counts, [eta[i] for i in own])
            for (margin, own), counts in zip(self.sides, goals, strict=True)
        )
        return first + second

    @np.errstate(all="ignore")
    def derivatives(self, goals: Ints, eta: Floats) -> Derivatives:
        """A margin that both sides share takes them end to end: on few matches, the cost is in the calls."""
        if not self.symmetric:
            return super().derivatives(goals, eta)
        count = goals.shape[1]
        end_to_end = eta.reshape(len(eta) // 2, 2 * count)
        dual = self.margins[0].log_pmf(goals.astype(np.intp, copy=False).ravel(), variables(end_to_end, 2))
        value, gradient, by_side = derivatives_of(dual, end_to_end.shape)
        hessian = np.zeros((len(eta), *eta.shape))
        hessian[0::2, 0::2], hessian[1::2, 1::2] = by_side[..., :count], by_side[..., count:]
        return Derivatives(value[:count] + value[count:], gradient.reshape(eta.shape), hessian)

    @np.errstate(over="ignore")
    def means(self, eta: Floats) -> Floats:
        return np.array([margin.mean(eta[own]) for margin, own in self.sides])

    def chances(self, eta: Floats, scale: float) -> tuple[Floats, Floats]:
        """Each side's (size, n) chances of the counts from 0, with the rates times `scale`."""
        scaled = scaled_rates(eta, scale)
        first, second = (count_chances(margin, scaled[own]) for margin, own in self.sides)
        size = max(len(first), len(second))
        return padded(first, size), padded(second, size)

    def score_grids(self, eta: Floats, scale: float = 1.0) -> Floats:
        return independent_grids(*self.chances(eta, scale))

    def outcome_chances(self, eta: Floats, scale: float = 1.0) -> Floats:
        return batched_outcomes(self, eta, lambda part: independent_outcomes(*self.chances(part, scale)))

    def kendall_tau(self, eta: Floats) -> Floats:
        return np.zeros(eta.shape[1])


@cache
def _predictors_of(margins: tuple[Margin, Margin]) -> tuple[Predictor, ...]:
    rates = Predictor("mu1", "goals", 1), Predictor("mu2", "goals", 2)
    return rates + tuple(
        Predictor(f"{dispersion.name}{side}", "dispersion", side, dispersion.edges)
        for side in (1, 2)
        if (dispersion := margins[side - 1].dispersion)
    )


def moments(goals: Ints, weights: Floats) -> tuple[Floats, Floats]:
    """The two weighted means, kept above zero, and the covariance matrix."""
    shares = weights / weights.sum()
    means = goals @ shares
    centred = goals - means[:, None]
    return np.maximum(means, 0.01), (centred * shares) @ centred.T

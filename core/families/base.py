"""A family is the distribution of one score, given a few linear predictors. It knows nothing of covariates.

Shapes: `goals` is (2, n) and `eta` is (predictors, n), for n matches.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple, Protocol

import numpy as np

from ..arrays import Floats, Ints
from ..autodiff import Dual, variables
from ..margins.base import LOG_NEGLIGIBLE

Role = Literal["goals", "dispersion", "dependence", "inflation"]


@dataclass(frozen=True)
class Predictor:
    """One linear predictor. Beyond `edges` its parameter is, for all purposes, on its boundary."""

    name: str
    role: Role
    side: Literal[1, 2] | None = None
    edges: tuple[float, float] = (-inf, inf)

    @property
    def vanishing(self) -> int:
        """1 if the parameter nears its boundary as exp(e) nears 0, -1 if as exp(-e) does, and else 0."""
        below, above = self.edges[0] == LOG_NEGLIGIBLE, self.edges[1] == -LOG_NEGLIGIBLE
        if below == above:
            return 0
        return 1 if below else -1


class Derivatives(NamedTuple):
    """Each match's log-probability and its derivatives with respect to the linear predictors."""

    value: Floats  # (n,)
    gradient: Floats  # (predictors, n)
    hessian: Floats  # (predictors, predictors, n)


class Family(Protocol):
    @property
    def predictors(self) -> tuple[Predictor, ...]:
        """The two log scoring rates, then any dispersions, any dependence and any inflation."""
        ...

    @property
    def symmetric(self) -> bool:
        """Whether swapping the two sides' predictors transposes the score grid."""
        ...

    def start(self, goals: Ints, weights: Floats) -> Floats:
        """A constant for each predictor from which to start a fit, (predictors,)."""
        ...

    def log_pmf(self, goals: Ints, eta: Floats) -> Floats:
        """(n,). At absurd predictors it may be -inf or NaN, which an estimator rejects."""
        ...

    def score(self, goals: Ints, eta: Floats) -> tuple[Floats, Floats]:
        """The value and gradient of `derivatives`, without the cost of the Hessian."""
        ...

    def derivatives(self, goals: Ints, eta: Floats) -> Derivatives: ...

    def means(self, eta: Floats) -> Floats:
        """Expected goals, (2, n)."""
        ...

    def score_grids(self, eta: Floats, scale: float = 1.0) -> Floats:
        """(n, size, size) chances of each score with the scoring rates times `scale`.

        The size is chosen to leave out less than 1e-9 of any match, and each grid sums to 1.
        """
        ...

    def outcome_chances(self, eta: Floats, scale: float = 1.0) -> Floats:
        """(3, n) chances that side 1 wins, of a draw and that side 2 wins, without the cost of the grids."""
        ...

    def kendall_tau(self, eta: Floats) -> Floats:
        """(n,). The copula's tau; for other families, tau-b of the score grid."""
        ...


class AutodiffFamily(ABC):
    """The likelihood methods of a family whose log-probability is written once, in dual numbers."""

    @abstractmethod
    def dual_log_pmf(self, goals: Ints, eta: list[Dual]) -> Dual: ...

    def log_pmf(self, goals: Ints, eta: Floats) -> Floats:
        return self._evaluate(goals, eta, 0).value

    def score(self, goals: Ints, eta: Floats) -> tuple[Floats, Floats]:
        dual = self._evaluate(goals, eta, 1)
        return dual.value, _gradient(dual, eta.shape)

    def derivatives(self, goals: Ints, eta: Floats) -> Derivatives:
        return derivatives_of(self._evaluate(goals, eta, 2), eta.shape)

    @np.errstate(all="ignore")
    def _evaluate(self, goals: Ints, eta: Floats, order: int) -> Dual:
        return self.dual_log_pmf(goals.astype(np.intp, copy=False), variables(eta, order))


def dual_log_pmf_of(family: Family, goals: Ints, predictors: list[Dual]) -> Dual:
    """Any family's log-probability as a dual number, for a family that builds on it."""
    eta, order = np.array([predictor.value for predictor in predictors]), predictors[0].order
    if order == 0:
        return Dual(family.log_pmf(goals, eta))
    if order == 1:
        value, gradient = family.score(goals, eta)
        return Dual(value, dict(enumerate(gradient)), order=1)
    value, gradient, hessian = family.derivatives(goals, eta)
    second = {(i, j): hessian[i, j] for j in range(len(eta)) for i in range(j + 1)}
    return Dual(value, dict(enumerate(gradient)), second, order=2)


def derivatives_of(dual: Dual, shape: tuple[int, ...]) -> Derivatives:
    """As whole arrays, for variables of this shape."""
    hessian = np.zeros((shape[0], *shape))
    for (i, j), part in dual.second.items():
        hessian[i, j] = hessian[j, i] = part
    return Derivatives(dual.value, _gradient(dual, shape), hessian)


def _gradient(dual: Dual, shape: tuple[int, ...]) -> Floats:
    gradient = np.zeros(shape)
    for i, part in dual.first.items():
        gradient[i] = part
    return gradient

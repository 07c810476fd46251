"""Independent Poisson counts with Dixon and Coles's correction to 0-0, 0-1, 1-0 and 1-1."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..autodiff import Dual, assemble, exp, log1p, tanh, variables
from ..margins.base import log_factorial
from ..margins.poisson import POISSON
from .base import AutodiffFamily, Derivatives, Predictor
from .grids import batched_outcomes, grid_tau_b, independent_grids, independent_outcomes
from .independent import Independent

_POISSONS = Independent((POISSON, POISSON))
# The textbook formula holds until it would take this share of a score's chance; then rho eases off.
_TEXTBOOK_UP_TO = 0.75
_EASING = 0.15
# With no 0-0 or 1-1, or no 1-0 or 0-1, the likelihood would rise for ever, and ever more slowly.
_STRONGEST = 20.0


@dataclass(frozen=True)
class DixonColes(AutodiffFamily):
    predictors = (
        *_POISSONS.predictors,
        Predictor("rho", "dependence", edges=(-_STRONGEST / 2, _STRONGEST / 2)),
    )
    symmetric = True

    def start(self, goals: Ints, weights: Floats) -> Floats:
        return np.append(_POISSONS.start(goals, weights), 0.0)

    def dual_log_pmf(self, goals: Ints, eta: list[Dual]) -> Dual:
        low = np.flatnonzero((goals[0] | goals[1]) <= 1)
        goals1, goals2 = goals[0][low], goals[1][low]
        log_mu1, log_mu2, rho = (predictor.with_value(predictor.value[low]) for predictor in eta)
        # The factors are 1 - mu1 mu2 rho for 0-0, 1 + mu1 rho for 0-1, 1 + mu2 rho for 1-0, 1 - rho for 1-1.
        rates = exp(log_mu1 * (1.0 - goals1) + log_mu2 * (1.0 - goals2))
        signed_rho = bounded_rho(log_mu1, log_mu2, rho) * (2.0 * (goals1 ^ goals2) - 1)
        correction = assemble(goals.shape[1], [(low, log1p(rates * signed_rho))])
        return _POISSONS.dual_log_pmf(goals, eta) + correction

    @np.errstate(all="ignore")
    def derivatives(self, goals: Ints, eta: Floats) -> Derivatives:
        """Written out for the usual case, where no rho is eased, which is three times as quick."""
        means, rho = np.exp(eta[:2]), eta[2]
        low = (goals[0] | goals[1]) <= 1
        if (low & (_most_taken(means[0], means[1], rho) > _TEXTBOOK_UP_TO)).any():
            return super().derivatives(goals, eta)
        # The factor is 1 + rho times `slope`, which has a goalless side's mean in it.
        goalless = goals == 0
        rates = np.where(goalless, means, 1)
        slope = np.where(goals[0] == goals[1], -1.0, 1.0) * low * rates[0] * rates[1]
        factor = 1 + rho * slope
        by_rho = slope / factor
        gradient, hessian = np.empty(eta.shape), np.empty((3, *eta.shape))
        gradient[:2], gradient[2] = goals - means + goalless * (rho * by_rho), by_rho
        hessian[:2, 2] = hessian[2, :2] = across = goalless * (by_rho / factor)
        hessian[:2, :2], hessian[2, 2] = goalless[:, None] * (rho * across), -by_rho * by_rho
        hessian[0, 0] -= means[0]
        hessian[1, 1] -= means[1]
        poissons = goals * eta[:2] - means - log_factorial(goals)
        return Derivatives(poissons[0] + poissons[1] + np.log(factor), gradient, hessian)

    def means(self, eta: Floats) -> Floats:
        return _POISSONS.means(eta)

    def score_grids(self, eta: Floats, scale: float = 1.0) -> Floats:
        first, second = _POISSONS.chances(eta, scale)
        grids = independent_grids(first, second)
        grids[:, :2, :2] += _moved(eta, scale, first, second)[:, None, None] * [[-1, 1], [1, -1]]
        return grids

    def outcome_chances(self, eta: Floats, scale: float = 1.0) -> Floats:
        def outcomes(part: Floats) -> Floats:
            chances = _POISSONS.chances(part, scale)
            return independent_outcomes(*chances) + np.outer([1, -2, 1], _moved(part, scale, *chances))

        return batched_outcomes(self, eta, outcomes)

    def kendall_tau(self, eta: Floats) -> Floats:
        return grid_tau_b(self, eta)


def bounded_rho(log_mu1: Dual, log_mu2: Dual, rho: Dual) -> Dual:
    """Each match's rho, eased where it would make one of the four chances negative.

    It has two continuous derivatives, where a clip would put a kink in the path of Newton's method.
    """
    most_taken = _most_taken(np.exp(log_mu1.value), np.exp(log_mu2.value), rho.value)
    rows = np.flatnonzero(most_taken > _TEXTBOOK_UP_TO)
    if not len(rows):
        return rho
    mu1, mu2, own = exp(log_mu1[rows]), exp(log_mu2[rows]), rho[rows]
    within = 1.0 * (np.abs(own.value) < _STRONGEST)
    own = own.chain(np.clip(own.value, -_STRONGEST, _STRONGEST), lambda: (within, 0 * within))
    divisor = 1 + _excess(-own * mu1) + _excess(-own * mu2) + _excess(own * mu1 * mu2) + _excess(own)
    return assemble(len(rho.value), [(slice(None), rho), (rows, own / divisor)])


def _most_taken(mu1: Floats, mu2: Floats, rho: Floats) -> Floats:
    """The largest share of a low score's chance that the textbook formula takes away."""
    return np.maximum(-rho * np.maximum(mu1, mu2), rho * np.maximum(mu1 * mu2, 1))


def _excess(taken: Dual) -> Dual:
    """0 up to the textbook limit, and always more than `taken` - 1."""
    past = taken.value > _TEXTBOOK_UP_TO
    if not past.any():
        return Dual(0.0)
    over = (taken - _TEXTBOOK_UP_TO) * past
    return over - _EASING * tanh(over / _EASING)


@np.errstate(all="ignore")
def _moved(eta: Floats, scale: float, first: Floats, second: Floats) -> Floats:
    """The chance that moves from each of 0-0 and 1-1 to each of 0-1 and 1-0."""
    log_mu1, log_mu2, rho = variables(eta, 0)
    return bounded_rho(log_mu1 + np.log(scale), log_mu2 + np.log(scale), rho).value * first[1] * second[1]

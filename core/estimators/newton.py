"""Trust-region Newton with exact derivatives.

The region bounds the change in the linear predictors, so it does not depend on the covariates' units.
"""

from math import isfinite
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Matrix
from .cholesky import Factor
from .newton_step import NonSmoothPenalty, NotConvergedError, QuadraticModel, definite_factor
from .problem import Problem, QuadraticApproximation

MAX_ITERATIONS = 300
FIRST_RADIUS = 3.0
MAX_RADIUS = 8.0
# Where no step gains anything, a fit still counts as converged if Newton's promised less than this.
STALLED = 1e-3


class Tolerance(NamedTuple):
    """The last step is taken on trust, once it is within both of these.

    A small gain from a long step means a boundary, which is followed until nothing is left.
    """

    gain: float  # in the log-likelihood
    step_norm: float


# Standard errors use the information from before the last step, which is why that step must be so short.
EXACT = Tolerance(gain=1e-5, step_norm=1e-4)


class Optimum(NamedTuple):
    coefficients: Floats
    log_likelihood: float
    approximation: QuadraticApproximation  # from just before the last, negligible step
    factor: Factor  # of the penalised information there
    step_norm: float  # of that step


class _Proposal(NamedTuple):
    coefficients: Floats
    promised: float  # the quadratic model's gain in the penalised log-likelihood
    penalty_rise: float
    step_norm: float
    share: float  # of the whole step that fits in the region
    factor: Factor | None


@np.errstate(all="ignore")
def maximise(
    problem: Problem,
    penalty: Matrix,
    start: QuadraticApproximation | None = None,
    non_smooth: NonSmoothPenalty | None = None,
    tolerance: Tolerance = EXACT,
) -> Optimum:
    """Maximise the log-likelihood less b'Sb / 2, and less any non-smooth penalty."""
    unit = float(problem.weights.sum()) / len(problem.weights)  # gains scale with the weights
    here, radius = start or problem.approximate(problem.start), FIRST_RADIUS
    if not _is_finite(here):
        raise NotConvergedError
    for _ in range(MAX_ITERATIONS):
        model = QuadraticModel(problem, here, penalty)
        proposal = _propose_step(model, non_smooth, radius)
        if _check_convergence(proposal, here, tolerance, unit):
            value = here.value + proposal.promised + proposal.penalty_rise
            factor = proposal.factor or definite_factor(problem, model.curvature, model.moving)
            return Optimum(proposal.coefficients, value, here, factor, proposal.step_norm)
        trial = problem.approximate(proposal.coefficients)
        ratio = _gain_ratio(proposal, here, trial)
        radius = _update_radius(radius, ratio, proposal.step_norm)
        if ratio > 1e-4:
            here = trial
    raise NotConvergedError


def _propose_step(model: QuadraticModel, non_smooth: NonSmoothPenalty | None, radius: float) -> _Proposal:
    """Newton's step, damped until it is an ascent of about the region's size, then cut to fit."""
    for step, factor in model.steps(non_smooth):
        norm = model.step_norm(step)
        if not norm <= max(20 * radius, 1):
            continue
        share = 1.0 if norm <= radius else radius / norm
        change = model.change(share * step)
        there = model.at + change
        kinked_rise = non_smooth.value(there) - non_smooth.value(model.at) if non_smooth else 0
        rise = float(change @ (model.penalty_gradient + model.penalty @ change / 2)) + kinked_rise
        return _Proposal(there, model.gain(share * step) - kinked_rise, rise, share * norm, share, factor)
    raise NotConvergedError


def _check_convergence(
    proposal: _Proposal, here: QuadraticApproximation, tolerance: Tolerance, unit: float
) -> bool:
    promised = proposal.promised
    if abs(promised) < 1e-11 * unit + 1e-14 * abs(here.value):  # nothing is left but rounding
        if promised > STALLED * unit * proposal.share:
            raise NotConvergedError
        return True
    small = abs(promised) < tolerance.gain * unit and proposal.step_norm < tolerance.step_norm
    return small and proposal.share == 1


def _gain_ratio(proposal: _Proposal, here: QuadraticApproximation, trial: QuadraticApproximation) -> float:
    """The share of its promise that a step kept."""
    if not (proposal.promised > 0 and _is_finite(trial)):
        return -1.0
    return (trial.value - here.value - proposal.penalty_rise) / proposal.promised


def _update_radius(radius: float, ratio: float, step_norm: float) -> float:
    if ratio < 0.25:
        return step_norm / 4
    if ratio > 0.75:
        return min(max(radius, 2 * step_norm), MAX_RADIUS)
    return radius


def _is_finite(here: QuadraticApproximation) -> bool:
    return isfinite(here.value + here.gradient.sum() + here.information.trace())

"""Penalised maximum likelihood, with a guard for team effects or a ridge beside a copula on few matches.

Nearly as many coefficients as scores can line the two sides' errors up, and the joint maximum then has
perfect dependence and absurd rates. The dependence is instead taken from the model without those terms.
"""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from ..arrays import Bools
from .estimate import Estimate
from .inference import estimate_at
from .newton_step import NotConvergedError
from .problem import Problem
from .smoothing import maximise_marginal

# The joint fit is distrusted if it has fewer matches for each degree of freedom, and a larger tau.
FEWEST_MATCHES = 3
LARGEST_TAU = 0.25

NOTE = (
    "The matches are too few to tell dependence from the shrunken terms, so it was estimated without "
    "them and has no standard error."
)


def maximum_likelihood(problem: Problem) -> Estimate:
    dependence = np.zeros(problem.design.size, dtype=bool)
    for block, span in problem.design.placed():
        dependence[span] = block.role == "dependence"
    dependence &= ~problem.held
    shrunken = _shrunken(problem) & ~dependence
    if not dependence.any() or FEWEST_MATCHES * np.count_nonzero(shrunken) < problem.design.rows:
        return joint_estimate(problem)
    with suppress(NotConvergedError):
        joint = joint_estimate(problem)
        if not _overfitted(problem, joint):
            return joint
    return _two_step_estimate(problem, dependence, shrunken)


def joint_estimate(problem: Problem) -> Estimate:
    return estimate_at(problem, *maximise_marginal(problem))


def _two_step_estimate(problem: Problem, dependence: Bools, shrunken: Bools) -> Estimate:
    first = joint_estimate(problem.holding(shrunken))
    start = np.where(dependence, first.coefficients, problem.start)
    second = joint_estimate(replace(problem, held=problem.held | dependence, start=start))
    freedom = second.degrees_of_freedom + np.count_nonzero(dependence)
    return replace(second, degrees_of_freedom=float(freedom), notes=(NOTE,))


def _shrunken(problem: Problem) -> Bools:
    shrunken = np.zeros(problem.design.size, dtype=bool)
    for penalty in problem.penalties:
        if penalty.fixes_each and penalty.multiplier != 0:
            shrunken[penalty.positions] = True
    return shrunken & ~problem.held


def _overfitted(problem: Problem, joint: Estimate) -> bool:
    if FEWEST_MATCHES * joint.degrees_of_freedom < problem.design.rows:
        return False
    sample = problem.predictors(joint.coefficients)[:, :: problem.design.rows // 100 + 1]
    return float(np.abs(problem.family.kendall_tau(sample)).mean()) > LARGEST_TAU

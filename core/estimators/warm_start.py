"""A rough Poisson fit to start from, which needs no family's derivatives and saves half of Newton's steps."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from .problem import Problem

SWEEPS = 3
LEAST_SQUARES_STEPS = 4
# Added to every team's goals, as if it played two matches, so that a goalless one starts at a finite value.
PRIOR_GOALS = 0.003
# The least and most that the effects are first taken to vary, as multiples of their sampling variance.
SIGNAL_TO_NOISE = (0.2, 50.0)


class WarmStart(NamedTuple):
    coefficients: Floats
    multipliers: dict[str, float]  # of each shrinkage: the spec's, or else one by the method of moments


def warm_start(problem: Problem) -> WarmStart:
    kinds = {block.kind for block in problem.design.blocks}
    if "team" in kinds:
        return _team_start(problem)
    if "linear" in kinds and not problem.penalties:
        return WarmStart(_least_squares_start(problem), {})
    return WarmStart(problem.start, {})


@np.errstate(all="ignore")
def _least_squares_start(problem: Problem) -> Floats:
    """Newton's steps for Poisson counts as if all had one mean, whose information is a multiple of X'WX."""
    start, eta = problem.start, problem.predictors(problem.start)
    if (factor := problem.factorise(problem.gram, ~problem.held)) is None:
        return start
    goals, expected = problem.goals * problem.weights, problem.family.means(eta) * problem.weights
    mean, residuals = expected.mean() / problem.weights.mean(), np.zeros(eta.shape)
    for _ in range(LEAST_SQUARES_STEPS):
        residuals[:2] = goals - expected
        step = factor.solve(problem.design.gradient(residuals)) / mean
        change = problem.design.predictors(step)[:2]
        moved = expected * np.exp(change)
        if not np.vdot(goals, change) > moved.sum() - expected.sum():  # the means differ too much for this
            break
        start, expected = start + step, moved
    return start


def _team_start(problem: Problem) -> WarmStart:
    """By Maher's (1982) iterative scaling."""
    placed, start, held = problem.design.placed(), problem.start.copy(), problem.held
    effects = [(block, span) for block, span in placed if block.kind == "team"]
    intercepts = [span.start for block, span in placed if block.kind == "intercept" and block.slot < 2]
    if held[intercepts].any() or any(held[span].sum() > 1 for _, span in effects):
        return WarmStart(start, {})

    count = len(effects[0][0].names)
    scale = problem.weights.sum() / count
    weights = problem.weights / scale  # so that the prior goals count the same at any scale of the weights
    goals, expected = problem.goals * weights, problem.family.means(problem.predictors(start)) * weights
    for block, span in placed:
        if block.term == "home" and block.kind == "home" and not held[span.start]:
            at_home = np.concatenate([part.columns for part in block.parts], dtype=float)
            start[span] = advantage = _log_rate_ratio(goals, expected, at_home)
            expected = expected * np.exp(advantage * at_home)
    teams = np.array([part.columns for part in effects[0][0].parts], dtype=np.intp)
    attack, weakness, involved = _scale_iteratively(goals, expected, teams, count)

    information, multipliers = involved * scale, {}
    by_name = {"strength": (attack - weakness) / 2, "style": (attack + weakness) / 2}
    level = by_name["style"].dot(involved) / involved.sum()
    for block, span in effects:
        name, unit, multiplier = block.roughness[0]
        values = by_name[name] - by_name[name].dot(involved) / involved.sum()
        if isinstance(multiplier, str):
            signal = information.dot(values**2) / (count * problem.mean_fading) - 1
            multiplier = information.mean() / (unit.item() * np.clip(signal, *SIGNAL_TO_NOISE))
        multipliers[name] = float(multiplier)
        values *= information / (information + unit.item() * multiplier)
        baseline = values.dot(held[span])
        start[span] = np.where(held[span], start[span], values - baseline)
        if name == "style":
            level += baseline
    start[intercepts] += 2 * level
    return WarmStart(start, multipliers)


def _log_rate_ratio(goals: Floats, expected: Floats, at_home: Floats) -> float:
    scored, due = np.vdot(goals, at_home), np.vdot(expected, at_home)
    rest = (goals.sum() - scored + PRIOR_GOALS) / (expected.sum() - due + PRIOR_GOALS)
    return float(np.log((scored + PRIOR_GOALS) / (due + PRIOR_GOALS) / rest))


def _scale_iteratively(goals: Floats, expected: Floats, teams: Ints, count: int) -> tuple[Floats, ...]:
    """Each team's log factors on the goals that it scores and concedes, and the sum of those goals."""
    own, other, expected = teams.ravel(), teams[::-1].ravel(), expected.ravel()
    scored, conceded = (np.bincount(side, goals.ravel(), count) + PRIOR_GOALS for side in (own, other))
    attack = weakness = np.ones(count)
    for _ in range(SWEEPS):
        attack = scored / (np.bincount(own, expected * weakness[other], count) + PRIOR_GOALS)
        weakness = conceded / (np.bincount(other, expected * attack[own], count) + PRIOR_GOALS)
    return np.log(attack), np.log(weakness), scored + conceded

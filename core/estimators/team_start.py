"""A start for team effects by Maher's (1982) iterative scaling, which saves about half of Newton's steps."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from .problem import Problem

SWEEPS = 3
# Added to every team's goals, as if it played two matches, so that a goalless one starts at a finite value.
PRIOR_GOALS = 0.003
# The least and most that the effects are first taken to vary, as multiples of their sampling variance.
SIGNAL_TO_NOISE = (0.2, 50.0)


class TeamStart(NamedTuple):
    coefficients: Floats
    multipliers: dict[str, float]  # of each shrinkage: the spec's, or else one by the method of moments


def team_start(problem: Problem) -> TeamStart:
    placed, start, held = problem.design.placed(), problem.start.copy(), problem.held
    effects = [(block, span) for block, span in placed if block.kind == "team"]
    intercepts = [span.start for block, span in placed if block.kind == "intercept" and block.slot < 2]
    if not effects or held[intercepts].any() or any(held[span].sum() > 1 for _, span in effects):
        return TeamStart(start, {})

    count = len(effects[0][0].names)
    scale = problem.weights.sum() / count
    weights = problem.weights / scale  # so that the prior goals count the same at any scale of the weights
    goals, expected = problem.goals * weights, problem.family.means(problem.predictors(start)) * weights
    for block, span in placed:
        if block.term == "home" and block.kind == "home" and not held[span.start]:
            at_home = np.concatenate([part.columns for part in block.parts])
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
    return TeamStart(start, multipliers)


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

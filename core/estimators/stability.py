"""Stability selection: only terms that boosting chooses early on most halves of the matches are kept.

After Meinshausen and Bühlmann (2010), with the complementary halves of Shah and Samworth (2013).
"""

from math import sqrt
from typing import NamedTuple

import numpy as np

from ...data import InputError
from ..arrays import Bools, Floats, Ints
from ..spec import EstimatorSpec
from ..spec.estimator import Stability
from .booster import Booster
from .problem import Problem


class StableSelection(NamedTuple):
    frequencies: Floats  # the share of the halves that chose each coefficient
    unstable: Bools
    note: str


def select_stable(problem: Problem, spec: EstimatorSpec, stability: Stability) -> StableSelection:
    learners = _candidates(problem)
    count = len(set(learners.tolist()) - {-1})
    # On average at most q^2 / (margin x count) useless terms are kept, where each half chooses q.
    margin = 2 * stability.cutoff - 1
    chosen = stability.terms or max(int(sqrt(margin * count)), 1)
    if chosen >= count:
        raise InputError(
            f"Stability selection cannot choose {chosen} of this model's {count} terms. "
            "Give more terms, lower `stability.terms`, or remove `stability`."
        )
    rng, picks = np.random.default_rng(spec.seed), []
    for _ in range(stability.pairs):
        for half in np.array_split(rng.permutation(problem.design.rows), 2):
            first = _first_chosen(
                Booster(problem.take(half), spec), problem, learners, chosen, spec.max_steps
            )
            picks.append(np.isin(learners, first) | ((learners < 0) & ~problem.held))
    frequencies = np.mean(picks, axis=0)
    unstable = (learners >= 0) & (frequencies < stability.cutoff)
    kept = len(set(learners[~unstable].tolist()) - {-1})
    note = (
        f"Stability selection kept {kept} of {count} terms: those among the first {chosen} chosen on "
        f"{stability.cutoff:.0%} of {len(picks)} halves of the matches. On average it keeps at most "
        f"{chosen**2 / (margin * count):.2g} by chance."
    )
    return StableSelection(frequencies, unstable, note)


def _candidates(problem: Problem) -> Ints:
    """Each coefficient's learner, known by its first position. It is -1 for those that always stay."""
    learners = np.full(problem.design.size, -1)
    for block, span in problem.design.placed():
        if block.kind not in ("intercept", "home"):
            learners[span] = span.start if block.roughness else np.arange(span.start, span.stop)
    return np.where(problem.held, -1, learners)


@np.errstate(all="ignore")
def _first_chosen(
    booster: Booster, problem: Problem, learners: Ints, count: int, max_steps: int
) -> list[int]:
    chosen: list[int] = []
    seen = 0
    for _ in booster.steps(dict.fromkeys(problem.design.predictor_names, max_steps)):
        for _, positions, _ in booster.updates[seen:]:
            learner = int(learners[positions].max())
            if learner >= 0 and learner not in chosen:
                chosen.append(learner)
        seen = len(booster.updates)
        if len(chosen) >= count:
            break
    return chosen[:count]

from itertools import product

import numpy as np
import pytest
from scipy.stats import poisson

from cupcast.core.knockout import Deciders, Leg, chance_to_advance, outcomes_of

GOALS = np.arange(14)


def leg(first, second):
    def grids(scale):
        return np.outer(poisson.pmf(GOALS, first * scale), poisson.pmf(GOALS, second * scale))[None]

    return Leg(grids, lambda scale: outcomes_of(grids(scale)))


def scores(match, scale=1.0):
    return list(np.ndenumerate(match.score_grids(scale)[0]))


@pytest.mark.parametrize("away_goals", [False, True])
@pytest.mark.parametrize("first_score", [None, (1, 2)])
def test_two_legs_agree_with_a_sum_over_every_score(away_goals, first_score):
    first, second = leg(1.7, 0.8), leg(1.2, 1.1)

    def lead(home, away):
        """Team 1's, from its score at home and its score away."""
        aggregate = home[0] + away[0] - home[1] - away[1]
        return aggregate or (away[0] - home[1]) * away_goals

    extra = sum(p * (1 if (by := lead((0, 0), s)) > 0 else 0.6 * (by == 0)) for s, p in scores(second, 0.3))
    expected = sum(
        p * q * (1 if (by := lead(home, away)) > 0 else extra * (by == 0))
        for (home, p), (away, q) in product(
            [(first_score, 1)] if first_score else scores(first), scores(second)
        )
    )
    found = chance_to_advance(
        second, Deciders(0.3, 0.6), first_leg=first, first_score=first_score, away_goals=away_goals
    )
    assert found == pytest.approx([expected], abs=1e-7)


def test_a_golden_goal_goes_to_each_side_in_proportion_to_its_rate():
    match = leg(1.5, 0.9)
    win, draw, _ = match.outcome_chances(1.0)[0]
    goalless = np.exp(-2.4 / 3)
    expected = win + draw * ((1 - goalless) * 1.5 / 2.4 + goalless / 2)
    assert chance_to_advance(match, Deciders(), extra_time="golden_goal") == pytest.approx([expected])
    assert chance_to_advance(match, Deciders(), extra_time="none") == pytest.approx([win + draw / 2])

"""Runs with strengths of their own, against quadrature."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import poisson, skellam

from cupcast.tournaments import find_situation, simulate
from tests.tournaments.small_formats import tournament_from

ERROR = 0.3  # the standard deviation of a's strength; b's is known
NODES, WEIGHTS = np.polynomial.hermite_e.hermegauss(31)
MARGIN, WEIGHTS = skellam(1.6 * np.exp(ERROR * NODES), 1.2 / np.exp(ERROR * NODES)), WEIGHTS / WEIGHTS.sum()
WIN, DRAW = MARGIN.sf(0), MARGIN.pmf(0)
SERIES = tournament_from(
    "{groups: {L: [a, b]}, group_stage: {meetings: 3, tie_breakers: lots, points: {win: 2}}}"
)


class Drifting:
    @property
    def moving_strengths(self):
        return self

    def log_rates(self, fixtures):
        return np.log(np.where(fixtures[["team1", "team2"]].to_numpy().T == "a", 1.6, 1.2))

    def grids_at(self, log_rates, scale=1.0):
        first, second = poisson.pmf(np.arange(50), scale * np.exp(log_rates)[..., None])
        return first[:, :, None] * second[:, None]

    def draw_shifts(self, teams, dates, count, rng):
        shifts = np.zeros((len(dates), 2, len(teams), count), np.float32)
        shifts[:, 0, teams.index("a")] = rng.normal(0, ERROR, count)
        shifts[:, 1] = -shifts[:, 0]
        return shifts


def wins_the_series(lead, matches):
    """At each node."""
    chances = np.array(
        [np.polynomial.polynomial.polypow([1 - w - d, d, w], matches) for w, d in zip(WIN, DRAW, strict=True)]
    )
    return chances @ ((np.sign(np.arange(-matches, matches + 1) + lead) + 1) / 2)


def chance_of_a(forecast):
    return forecast.survival.set_index("team").loc["a", "champion"]


def test_a_league_averages_over_the_strengths_with_a_true_error():
    forecasts = [simulate(SERIES, Drifting(), 20_000, seed=seed, jobs=1) for seed in range(10)]
    found, error = np.array([chance_of_a(each) for each in forecasts]), forecasts[0].errors.max()
    assert found.mean() == pytest.approx(WEIGHTS @ wins_the_series(0, 3), abs=3 * error / np.sqrt(10))
    assert 0.5 < found.std(ddof=1) / error < 1.5


def test_an_assumed_win_is_news_about_strength_just_as_in_the_stakes():
    expected = (WEIGHTS * WIN) @ wins_the_series(1, 2) / (WEIGHTS @ WIN)
    assert expected > WEIGHTS @ wins_the_series(1, 2) + 0.03
    given = simulate(find_situation(SERIES, given="a beats b"), Drifting(), 100_000)
    row = simulate(SERIES, Drifting(), 200_000).stakes.query("team == 'a'").iloc[0]
    assert chance_of_a(given) == pytest.approx(expected, abs=0.005)
    assert row["if_win1" if row["team1"] == "a" else "if_win2"] == pytest.approx(expected, abs=0.005)


def test_a_tie_follows_each_runs_strengths():
    final = tournament_from(
        "{start: 2030-08-01, knockout: [{name: final, ties: [[a, b]], extra_time: none}]}"
    )
    forecast = simulate(final, Drifting(), 200_000, uncertain=True)
    assert chance_of_a(forecast) == pytest.approx(WEIGHTS @ (WIN + DRAW / 2), abs=0.005)
    played = pd.DataFrame({"team1": ["a"], "team2": ["b"], "goals1": [0], "goals2": [1]})
    assert chance_of_a(simulate(final, Drifting(), 50_000, uncertain=True, played=played)) == 0

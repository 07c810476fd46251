"""The filter against slow, exact answers."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import poisson, skellam

from cupcast.core import fit
from cupcast.core.state_space.market import implied_log_rates, power_chances
from cupcast.core.state_space.settings import Settings
from tests.core.state_space.leagues import GOALS_ONLY, pairs, pyramid, rounds, top_flight

STATED = {"drift": 0.3, "form_sd": 0.1}
CLUBS = ["A", "B", "C", "D"]
YEAR = 365.25 / 7


def prior_covariance(matches, settings):
    """Of the log rates of (week, home, away) matches, written straight from the model's definition."""
    dynamics = replace(settings.dynamics[0], **STATED)
    sides = [(week, *teams, sign) for week, *pair in matches for teams, sign in ((pair, 1), (pair[::-1], -1))]
    covariance = np.zeros((len(sides), len(sides)))
    for i, (week, own, other, sign) in enumerate(sides):
        for j, (week2, own2, other2, sign2) in enumerate(sides):
            years = min(week, week2) / YEAR
            alike, opposed = (own == own2) + (other == other2), (own == other2) + (other == own2)
            form = dynamics.form_sd**2 * 0.5 ** (abs(week - week2) / dynamics.form_half_life)
            covariance[i, j] = (
                settings.level_sd**2
                + settings.level_drift**2 * years
                + sign * sign2 / 4 * (settings.home_sd**2 + settings.home_drift**2 * years)
                + (alike - opposed) * (settings.strength_sd**2 + dynamics.drift**2 * years + form)
                + (alike + opposed) * (settings.style_sd**2 + dynamics.style_drift**2 * years)
            )
    return covariance


@pytest.mark.parametrize("seed", range(3))
def test_the_filter_agrees_with_the_exact_posterior(seed):
    """Importance sampling from the prior gives the posterior of a later match's two log rates."""
    rng, settings = np.random.default_rng(seed), Settings()
    played = [(3 * week, *pair) for week, matches in enumerate(rounds(CLUBS)) for pair in matches]
    values, vectors = np.linalg.eigh(prior_covariance([*played, (25, "A", "B")], settings))
    means = settings.level + np.tile([0.5, -0.5], len(played) + 1) * settings.home
    draws = means + rng.standard_normal((150_000, len(means))) @ (vectors * np.sqrt(values.clip(0))).T
    goals = rng.poisson(np.exp(draws[0, :-2]))
    log_weights = (goals * draws[1:, :-2] - np.exp(draws[1:, :-2])).sum(axis=1)
    weights = np.exp(log_weights - log_weights.max())
    assert weights.sum() ** 2 / (weights @ weights) > 1000
    exact_mean = np.average(draws[1:, -2:], axis=0, weights=weights)
    exact_covariance = np.cov(draws[1:, -2:].T, aweights=weights)

    start = pd.Timestamp("2020-08-01")
    matches = pd.DataFrame(played, columns=["week", "team1", "team2"])
    matches[["goals1", "goals2"]] = goals.reshape(-1, 2)
    matches["date"] = start + pd.to_timedelta(7 * matches["week"], "D")
    model = fit({"extends": "league", "moving_strengths": STATED}, matches)
    day = start + pd.Timedelta(weeks=25)
    # The filter's normal approximation is centred nearer the mode, which lies a little above the mean.
    estimate = model.log_rates(pairs("A", "B", date=day))[:, 0]
    assert (np.abs(estimate - exact_mean) < 0.15 * np.sqrt(exact_covariance.diagonal())).all()
    assert estimate @ [1, -1] == pytest.approx(exact_mean @ [1, -1], abs=0.04)
    (scoring, conceding), *_ = model.draw_shifts(["A", "B"], [day], 100_000, rng) / settings.season_spread
    assert np.cov(scoring + conceding[::-1]) == pytest.approx(exact_covariance, rel=0.1)


def test_shifts_drift_as_the_model_says():
    matches = top_flight()
    model = fit(
        {"extends": "league", "moving_strengths": {**STATED, "learn_from": "goals"}},
        matches,
        until="2018-10-01",
    )
    teams = model.ranking.dropna()["team"].tolist()
    days = pd.to_datetime(["2019-03-30", "2018-09-29"])
    shifts = model.draw_shifts(teams, days, 50_000, np.random.default_rng(1))
    assert (shifts.shape, shifts.dtype) == ((2, 2, 10, 50_000), np.float32)
    shifts /= Settings().season_spread
    change = (shifts[0, 0, 0] - shifts[0, 0, 1]) - (shifts[1, 0, 0] - shifts[1, 0, 1])
    left = 0.5 ** (26 / Settings().dynamics[0].form_half_life)
    assert change.var() == pytest.approx(2 * (0.3**2 * 26 / YEAR + 0.1**2 * 2 * (1 - left)), rel=0.04)
    assert np.abs(shifts.mean(axis=-1)).max() < 0.006


def test_a_summer_ahead_adds_its_jump():
    def variance(jump):
        model = fit({"extends": "league", "moving_strengths": {"jump": jump}}, top_flight(years=1))
        days = [pd.Timestamp("2016-08-20")]
        shifts = model.draw_shifts(["Club 00", "Club 01"], days, 100_000, np.random.default_rng(1))[0, 0]
        return (shifts[0] - shifts[1]).var() / Settings().season_spread ** 2

    assert variance(0.3) - variance(0) == pytest.approx(2 * 0.3**2, rel=0.03)


@given(st.floats(0.25, 4), st.floats(0.25, 2), st.floats(0.9, 1))
def test_odds_give_back_the_rates_that_made_them(first, second, power):
    moved = -0.07 * poisson.pmf(1, first) * poisson.pmf(1, second)
    plain = [skellam.sf(0, first, second), skellam.pmf(0, first, second), skellam.cdf(-1, first, second)]
    chances = np.array([plain]) + moved * np.array([1, -2, 1])
    assert power_chances(chances**-power) == pytest.approx(chances, abs=1e-7)
    assert np.exp(implied_log_rates(chances**-power))[0] == pytest.approx([first, second], rel=0.01)


def test_each_signal_brings_the_rates_nearer_the_truth():
    matches, cut = top_flight(years=3, clubs=18), "2017-12-01"
    coming = matches[matches["date"].between(cut, "2018-01-15")]

    def error(*signals):
        model = fit(
            {"extends": "league", "moving_strengths": {"learn_from": list(signals)}}, matches, until=cut
        )
        assert list(model.tracker.learned_from) == list(dict.fromkeys(["goals", *signals]))
        return np.std(model.log_rates(coming) - np.log(coming[["rate1", "rate2"]].to_numpy().T))

    assert error("odds") < error("xg") < error("goals")
    assert error("shots") < error("goals")


def test_the_pace_follows_the_results():
    still, restless = (fit(GOALS_ONLY, top_flight(years=8, clubs=18, drift=drift)) for drift in (0, 0.3))
    assert still.settings["drift"] < 0.9 * Settings().dynamics[0].drift < 0.7 * restless.settings["drift"]


@pytest.mark.parametrize("labels", ["named", "by season", "last season blank"])
def test_divisions_and_a_cup_are_rated_as_one(labels):
    matches, strengths = pyramid()
    last = (matches["date"] > "2018-07-01") & (matches["league"] == "Division 1")
    if labels == "by season":
        matches["league"] += (matches["date"] - pd.Timedelta(days=200)).dt.strftime(" %Y")
    if labels == "last season blank":
        matches["league"] = matches["league"].mask(last)
    model = fit("league", matches)
    ranking = model.ranking.set_index("team")
    assert [name[:10] for name, is_cup in model.tracker.filter.competitions if not is_cup] == [
        "Division 1",
        "Division 2",
    ]
    assert set(ranking.index[ranking["league"].str.startswith("Division 1")]) == set(matches["team1"][last])
    assert np.std(ranking["rating"] / 2 - strengths) < 0.3 * strengths.std()


def test_many_leagues_without_names_are_told_apart():
    parts = []
    for number in range(7):
        part = top_flight(years=1, clubs=18, seed=number)
        part[["team1", "team2"]] += f" of {'ABCDEFG'[number]}"
        parts.append(part.assign(league=f"League {number}").drop(columns=["source_file", "source_line"]))
    matches = pd.concat(parts, ignore_index=True)
    named, unnamed = (fit(GOALS_ONLY, table) for table in (matches, matches.drop(columns="league")))
    assert unnamed.means(matches) == pytest.approx(named.means(matches))


def test_routs_and_basketball_scores_do_not_throw_it():
    rng, matches = np.random.default_rng(1), top_flight(years=2)[["date", "team1", "team2"]]
    high = fit("league", matches.assign(goals1=rng.poisson(105, 180), goals2=rng.poisson(100, 180)))
    assert high.means(matches.tail(20)).mean(axis=1) == pytest.approx([105, 100], abs=3)
    rout = fit("league", pairs("A", "B", date="2020-01-01", goals1=31, goals2=0))
    assert 5 < rout.means(pairs("A", "B"))[0, 0] < 31

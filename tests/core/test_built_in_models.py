import numpy as np
import pandas as pd
import pytest

from cupcast.core import Holdout, backtest, fit, predict
from tests.made_up_results import made_up_results
from tests.shared_files import shared


def test_hybrid_needs_one_set_of_odds_and_ignores_their_margin():
    teams = list("ABCDEF")
    results, fixture = made_up_results(teams, 300), pd.DataFrame({"team1": ["A"], "team2": ["F"]})

    def log_ratio(spec, odds):
        row = predict(
            fit(spec, results, pd.DataFrame({"team": teams, "outright_odds": odds}), "2024-06-02"), fixture
        ).iloc[0]
        return np.log(row["mean1"] / row["mean2"])

    odds, level = np.array([2.0, 4, 8, 16, 32, 64]), np.full(6, 6.0)
    assert log_ratio("hybrid", level) == pytest.approx(0.45 * log_ratio("internationals", level))
    assert log_ratio("hybrid", odds) - log_ratio("hybrid", level) == pytest.approx(2 * 0.135 * np.log(32))
    assert log_ratio("hybrid", 0.8 * odds) == pytest.approx(log_ratio("hybrid", odds))


def test_shrinking_toward_opponents_keeps_the_gap_between_two_divisions():
    """Two divisions, a whole unit of strength apart, meet only six times."""
    rng, strengths = np.random.default_rng(0), np.repeat([0.5, -0.5], 20)
    pairs = [(a, b) for a in range(40) for b in range(a) if a // 20 == b // 20 and rng.random() < 0.5]
    first, second = np.array([*pairs, *((i, 20 + i) for i in range(6))]).T
    gap = strengths[first] - strengths[second]
    goals = {"goals1": rng.poisson(1.3 * np.exp(gap)), "goals2": rng.poisson(1.3 * np.exp(-gap))}
    matches = pd.DataFrame(
        {"team1": [f"T{i:02}" for i in first], "team2": [f"T{i:02}" for i in second], **goals}
    )

    def found_gap(toward):
        spec = {"model": {"goals": {"team_effects": "ability", "shrinkage": 30, "shrink_toward": toward}}}
        ratings = fit(spec, matches).ranking.sort_values("team")["rating"].to_numpy() / 2
        return ratings[:20].mean() - ratings[20:].mean()

    assert found_gap("average") < 0.2
    assert 0.5 < found_gap("opponents") < 1.3


def test_internationals_beats_a_plain_time_weighted_poisson_on_the_finals():
    finals = Holdout(by=["edition"], test=shared("data/tournaments/matches.csv"), since="2010-01-01")
    scores = backtest(
        "internationals", shared("data/internationals/results.csv"), None, finals, poisson=False, jobs=1
    ).scores
    row = scores.query("sample == 'with odds' and forecaster == 'model'").iloc[0]
    assert row["matches"] == 530
    assert row["rps"] <= 0.1921


def test_time_weights_do_not_make_the_chosen_shrinkage_harder():
    """With constant strengths, the shrinkage should suit the true spread whatever the half-life."""
    rng = np.random.default_rng(1)
    strengths, first = rng.normal(0, 0.2, 200), rng.integers(200, size=6000)
    second = (first + rng.integers(1, 200, size=6000)) % 200
    gap = strengths[first] - strengths[second]
    matches = pd.DataFrame({"team1": [f"T{i}" for i in first], "team2": [f"T{i}" for i in second]}).assign(
        date=pd.date_range("2000-01-01", periods=6000),
        goals1=rng.poisson(1.3 * np.exp(gap)),
        goals2=rng.poisson(1.3 * np.exp(-gap)),
    )
    spec = {"data": {"half_life_days": 600}, "model": {"goals": {"team_effects": "ability"}}}
    # Exponential weights have twice the effective sample size of their sum.
    chosen = fit(spec, matches).penalties["strength"]
    assert 2 * chosen == pytest.approx(1 / strengths.var(), rel=0.25)


def test_a_stray_pool_is_mentioned_only_when_a_forecast_crosses_to_it(caplog):
    stray = made_up_results(["X", "Y"], 3)
    model = fit("internationals", pd.concat([made_up_results([f"T{i}" for i in range(120)], 900), stray]))
    predict(model, pd.DataFrame({"team1": ["T1", "X"], "team2": ["T2", "Y"]}))
    assert "pool" not in caplog.text
    assert "links" not in caplog.text
    predict(model, pd.DataFrame({"team1": ["T1"], "team2": ["Y"]}))
    assert "No chain of results links T1 and Y" in caplog.text

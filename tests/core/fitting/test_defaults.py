"""Forecasts that were once wrong, or left unexplained, under the defaults."""

import json

import numpy as np
import pandas as pd
import pytest

from cupcast.core import choose_model, fit, load_model, load_spec
from cupcast.data import InputError
from tests.core.kinds import fitted
from tests.core.made_up import fixtures, season, spec, team_values
from tests.core.state_space.leagues import pairs, top_flight

LEAGUE = top_flight(clubs=18).assign(home_side=1)


@pytest.mark.parametrize(
    "name",
    [
        "league",
        "league-static",
        "internationals",
        spec({"method": "forest", "trees": 5}, goals={"own": "rate"}),
    ],
)
def test_without_neutral_matches_neutral_ground_is_half_way_between_the_homes(name):
    grounds = pairs(*["Club 00", "Club 01"] * 3, home_side=[0, 1, 2], rate1=1.5, rate2=1.1)
    neutral, first, second = fit(name, LEAGUE.filter(regex="^(?!xg|odds)")).means(grounds).T
    assert neutral == pytest.approx(np.sqrt(first * second))


def test_with_neutral_matches_the_visitors_rate_is_the_neutral_one():
    means = fit(spec(goals={"team_effects": True}), season()).means(fixtures((0, 1, 0), (0, 1, 1)))
    assert means[1, 0] == means[1, 1]


def test_home_advantage_with_nobody_at_home_is_an_error():
    with pytest.raises(InputError, match=r"data\.venue"):
        fit(spec(goals={"home": True}), season().drop(columns="neutral"))


EURO = pd.DataFrame(
    {
        "team": ["France", "Wales", "Albania"],
        "outright_odds": [4, 67, 501],
        "market_value": 9,
        "uefa_points": 20,
    }
)


def test_a_covariate_far_outside_a_published_models_range_gets_a_note(caplog):
    model = fit("euro-2016-published", covariates=EURO)
    model.predict(pairs("France", "Wales"))
    assert "far outside" not in caplog.text
    model.predict(pairs("France", "Wales", "France", "Albania"))
    assert "10 standard deviations from its mean in France v Albania" in caplog.text


@pytest.mark.parametrize("kind", ["bivariate-poisson", "forest"])
def test_so_does_one_far_outside_a_saved_fits_range(kind, caplog, tmp_path):
    fitted(kind).save(tmp_path / "model.json")
    model = load_model(tmp_path / "model.json")
    model.means(fixtures((0, 1, 0)))
    assert "far outside" not in caplog.text
    model.with_covariates(team_values().assign(x=[-9] + [0] * 9)).means(fixtures((0, 1, 0)))
    assert "own(x) is far outside" in caplog.text


def test_fill_stands_in_for_an_absent_team_even_if_nothing_was_fitted(caplog):
    filling = {"extends": "euro-2016-published", "data": {"missing": "fill"}}
    filled = fit(filling, covariates=EURO[:2]).means(pairs("France", "Albania"))
    assert "stands in for outright_odds: there is none for Albania" in caplog.text
    average = fit(filling, covariates=EURO.assign(outright_odds=[4, 67, 35.5]))
    assert filled == pytest.approx(average.means(pairs("France", "Albania")))


@pytest.mark.parametrize("until", [None, "2019-06-01"])
@pytest.mark.parametrize("name", ["league-static", "internationals"])
def test_an_update_fades_the_old_matches_as_a_refit_does(name, until, tmp_path):
    keys = load_spec(name).changed({"model": {"goals": {"shrinkage": {"strength": 5, "style": 50}}}})
    fit(keys, LEAGUE, until="2018-12-01").save(tmp_path / "old.json")
    played = LEAGUE[LEAGUE["date"] >= "2018-12-01"]
    updated, refit = (
        choose_model(tmp_path / "old.json", until=until, played=played),
        fit(keys, LEAGUE, until=until),
    )
    assert np.abs(updated.outcome_chances(played) - refit.outcome_chances(played)).max() < 0.003
    assert updated.info.weight == pytest.approx(refit.info.weight)


@pytest.mark.parametrize(
    "retyped",
    [
        lambda rows: rows,
        lambda rows: rows.drop(columns="date"),
        lambda rows: rows.assign(date=rows["date"] + pd.Timedelta(days=1)),
        lambda rows: rows.assign(team1=rows["team2"].str.upper(), team2=rows["team1"], home_side=2),
    ],
    ids=["same", "undated", "another time zone", "other way round"],
)
def test_a_played_match_that_the_matches_hold_too_counts_once(retyped):
    played = retyped(LEAGUE.tail(40)[["date", "team1", "team2", "goals1", "goals2", "home_side"]])
    assert choose_model("league", LEAGUE, until="2019-07-01", played=played).info.n == len(LEAGUE)


def test_the_played_score_wins_and_later_results_of_others_count():
    cup = LEAGUE.iloc[[-200]][["date", "team1", "team2", "home_side"]].assign(goals1=9, goals2=0)
    changed = LEAGUE.copy()
    changed.loc[cup.index, ["goals1", "goals2"]] = 9, 0
    model, expected = (
        choose_model("league", LEAGUE, until="2019-03-01", played=cup),
        fit("league", changed, until="2019-03-01"),
    )
    assert model.means(LEAGUE.tail(9)) == pytest.approx(expected.means(LEAGUE.tail(9)))


def test_undated_results_of_a_new_season_are_not_last_seasons_even_if_some_scores_repeat():
    played = LEAGUE.tail(40)[["team1", "team2", "goals1", "goals2", "home_side"]]
    played.iloc[10:, 2] += 1
    assert choose_model("league", LEAGUE, played=played).info.n == len(LEAGUE) + 40


@pytest.mark.parametrize(
    ("version", "word"), [(0, "damaged"), (-1, "damaged"), ("1", "damaged"), (99, "later")]
)
def test_only_a_higher_version_is_called_later(version, word, tmp_path):
    (tmp_path / "model.json").write_text(
        json.dumps(json.loads(fitted("fixed").to_json()) | {"version": version})
    )
    with pytest.raises(InputError, match=word):
        load_model(tmp_path / "model.json")

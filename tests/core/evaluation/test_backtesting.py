import numpy as np
import pandas as pd
import pytest

from cupcast.core import Holdout, backtest, fit, load_spec, predict
from cupcast.data import InputError
from tests.core.evaluation.seasons import PLAIN, ratings, seasons

SAID = ["win1", "draw", "win2", "mean1", "mean2"]
LAST_SEASON = Holdout("season", since="2022-01-01")
RATED = {"goals": {"own": "rating", "opponent": "rating"}}
TUNED = {
    "shrinkage": {
        "data": {"half_life_days": 200},
        "model": {"family": "dixon_coles", "goals": {"team_effects": True}},
    },
    "features": {
        "features": {"elo": True, "form": True, "ability": {"spec": "league", "refit_days": 200}},
        "model": {"goals": {"difference": ["elo", "form", "ability"]}},
    },
    "lasso": {"model": RATED, "estimator": {"method": "lasso", "choose": "cv", "folds": 3, "path_length": 8}},
    "boosting": {"model": RATED, "estimator": {"method": "boosting", "folds": 3, "max_steps": 20}},
    "forest": {"model": RATED, "estimator": {"method": "forest", "trees": 5}},
    "filled smooth": {"data": {"missing": "fill"}, "model": {"goals": {"smooth": [{"own": "rating"}]}}},
}


@pytest.mark.parametrize("name", TUNED)
def test_nothing_on_or_after_the_cut_off_changes_a_forecast(name):
    spec = load_spec(TUNED[name]).changed({"data": {"venue": "home"}})
    matches = seasons()
    values, cut_off = ratings(matches), matches["date"][matches["season"] == 2021].min()

    def forecast(first_changed):
        later = matches["date"] >= first_changed
        results = matches.assign(goals1=matches["goals1"] + 3 * later, odds_draw=3.5 + later)
        newcomer = results.tail(1).assign(
            team1="Ivy", date=first_changed + pd.Timedelta(days=300), season=2030
        )
        changed = values.assign(rating=values["rating"].mask(values["as_of"] >= first_changed, 7))
        holdout = Holdout("season", where={"season": 2021})
        said = backtest(spec, pd.concat([results, newcomer]), changed, holdout, jobs=1).forecasts
        return said.filter(regex="^(poisson_|base_rates_)?(win.|draw|mean.)$").to_numpy()

    untouched = forecast(matches["date"].max() + pd.Timedelta(days=1))
    assert np.array_equal(forecast(cut_off), untouched)
    assert not np.allclose(forecast(matches["date"][matches["season"] == 2020].max()), untouched)


def test_a_fold_is_a_fit_until_its_first_day_and_so_is_its_baseline():
    matches = seasons().assign(neutral=lambda table: table["matchday"] % 2)
    model = {"equal": False, "goals": {"team_effects": True, "shrinkage": 5}}
    spec = {"model": {**model, "family": "copula", "copula": "clayton", "rotation": 90}}
    said, held_out = (
        backtest(spec, matches, holdout=LAST_SEASON).forecasts,
        matches[matches["season"] == 2022],
    )
    for prefix, each in (("", spec), ("poisson_", {"model": model})):
        fitted = fit(each, matches, until=held_out["date"].min())
        expected = predict(fitted, held_out)[SAID].to_numpy()
        assert said[[prefix + name for name in SAID]].to_numpy() == pytest.approx(expected)
        cells = fitted.score_grids(held_out)[range(len(said)), said["goals1"], said["goals2"]]
        assert said[f"{prefix}score_chance"].to_numpy() == pytest.approx(cells, rel=1e-6)


def test_a_season_that_is_left_out_is_fitted_on_the_others():
    matches = seasons()
    said = backtest(PLAIN, matches, holdout=Holdout("season", leave_out=True)).forecasts
    middle = matches["season"] == 2021
    expected = predict(fit(PLAIN, matches[~middle]), matches[middle])[SAID].to_numpy()
    assert said.loc[said["fold"] == "2021", SAID].to_numpy() == pytest.approx(expected)


@pytest.mark.parametrize("name", ["shrinkage", "features"])
def test_leaving_out_is_refused_where_time_matters(name):
    with pytest.raises(InputError, match="Walk forward"):
        backtest(TUNED[name], seasons(), holdout=Holdout("season", leave_out=True))


def test_base_rates_count_earlier_outcomes_and_are_even_on_neutral_ground():
    matches = seasons().assign(neutral=lambda table: table["matchday"] == 1)
    said = backtest(PLAIN, matches, holdout=LAST_SEASON).forecasts
    earlier = matches[(matches["season"] < 2022) & ~matches["neutral"]]
    wins = (earlier["goals1"] > earlier["goals2"]).sum()
    assert said["base_rates_win1"].iloc[-1] == pytest.approx((wins + 1) / (len(earlier) + 3))
    assert said["base_rates_win1"].iloc[0] == said["base_rates_win2"].iloc[0]


def test_the_odds_are_compared_only_on_the_matches_that_have_them():
    matches = seasons()
    matches.loc[matches["matchday"] > 10, "odds_draw"] = np.nan
    result = backtest(PLAIN, matches, holdout=LAST_SEASON)
    scores = result.scores.set_index(["sample", "forecaster"])
    assert scores["matches"].groupby("sample").max().to_dict() == {"all": 56, "with odds": 40}
    gap = result.differences.set_index(["baseline", "score"]).loc["bookmakers", "rps"]
    assert gap["difference"] == pytest.approx(
        scores["rps"]["with odds", "model"] - scores["rps"]["with odds", "bookmakers"]
    )
    assert gap["low"] < gap["difference"] < gap["high"]
    assert scores["rps"]["all", "model"] < scores["rps"]["all", "base_rates"]


def test_a_promoted_team_is_average_and_is_named(caplog):
    matches = seasons()
    last = matches["season"] == 2022
    matches[last] = matches[last].replace("Ashby", "Ivy")
    said = backtest(PLAIN, matches, holdout=LAST_SEASON).forecasts
    at_home = said.groupby("team1")["win1"].mean()
    assert at_home["Heath"] < at_home["Ivy"] < at_home["Brook"]
    assert "average: Ivy" in caplog.text


@pytest.mark.parametrize(("missing", "count"), [("drop", 55), ("fill", 56), ("stop", None)])
def test_a_held_out_match_without_its_covariate(missing, count, caplog):
    matches = seasons().assign(rain=np.arange(168.0) % 3)
    matches.loc[167, "rain"] = np.nan
    spec = {"data": {"missing": missing}, "model": {"goals": {"match": "rain"}}}
    if count is None:
        with pytest.raises(InputError, match=r"Forecasting 2022, knowing only .* 2022-08-06.*rain"):
            backtest(spec, matches, holdout=LAST_SEASON)
    else:
        assert len(backtest(spec, matches, holdout=LAST_SEASON).forecasts) == count
        assert ("not scored: the DataFrame row 168" in caplog.text) == (missing == "drop")


def test_workers_give_the_same_forecasts_notes_and_mistakes(caplog):
    matches = seasons().assign(rain=[np.nan, *np.arange(167.0) % 3])
    spec = load_spec(TUNED["shrinkage"]).changed({"model": {"goals": {"match": "rain"}}})
    dropping, seen = spec.changed({"data": {"missing": "drop"}}), []
    for jobs in (1, 2):
        caplog.clear()
        steps = []
        result = backtest(
            dropping, matches, jobs=jobs, progress=lambda *step, steps=steps: steps.append(step)
        )
        with pytest.raises(InputError, match="Forecasting 2021") as mistake:
            backtest(spec, matches, jobs=jobs)
        seen.append((result.forecasts.to_csv(), caplog.messages, steps, str(mistake.value)))
    assert seen[0] == seen[1]
    assert sum("rain missing" in message for message in caplog.messages) == 1
    assert seen[0][2] == [(1, 2), (2, 2)]

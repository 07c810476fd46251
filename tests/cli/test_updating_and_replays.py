"""With --update each played match counts once and like any other, and a replay sees no later covariate."""

import json
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from cupcast.core import choose_model, fit
from cupcast.tournaments import find_situation, load_tournament
from tests.cli.running import run

TEAMS = ["Ash", "Birch", "Cedar", "Elm"]
LEAGUE = f"name: cup-2024\ngroups: {{A: [{', '.join(TEAMS)}]}}\ngroup_stage: {{meetings: 2}}\n"
START = "start: 2024-08-01\n"


def season(year):
    table = pd.DataFrame(permutations(TEAMS, 2), columns=["team1", "team2"])
    table[["goals1", "goals2"]] = np.random.default_rng(year).poisson(1.5, (12, 2))
    return table.assign(date=pd.date_range(f"{year}-08-01", periods=12, freq="7D"), neutral=False)


HISTORY, PLAYED = pd.concat(map(season, range(2020, 2024)), ignore_index=True), season(2024)[:6]
VALUES = pd.DataFrame(
    [(team, year, (year % 3 + 1) * rank) for rank, team in enumerate(TEAMS) for year in range(2020, 2025)],
    columns=["team", "year", "value"],
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("league.yaml").write_text(LEAGUE + START)


def played_rows(results):
    return find_situation(load_tournament("league.yaml"), results).played_rows()


def test_a_saved_model_does_not_learn_again_from_matches_that_it_has_seen():
    spec = {"model": {"goals": {"team_effects": True, "shrinkage": 5}}}
    model = fit(spec, pd.concat([HISTORY, PLAYED[:4]]))
    updated, expected = (choose_model(model, played=played_rows(rows)) for rows in (PLAYED, PLAYED[4:]))
    assert updated.info.n == len(HISTORY) + len(PLAYED)
    assert updated.estimate.coefficients == pytest.approx(expected.estimate.coefficients)
    assert choose_model(model, played=played_rows(PLAYED[:4])) is model


def test_an_undated_what_if_is_new_to_a_model_that_has_seen_the_real_results():
    model = fit({"model": {"goals": {"team_effects": True}}}, pd.concat([HISTORY, PLAYED[:5]]))
    what_if = PLAYED.assign(date=PLAYED["date"].mask(PLAYED.index == 5))
    assert choose_model(model, played=played_rows(what_if)).info.n == model.info.n + 1


def with_values(matches):
    values = VALUES.set_index(["team", "year"])["value"]
    keys = {side: list(zip(matches[f"team{side}"], matches["date"].dt.year, strict=True)) for side in "12"}
    return matches.assign(**{f"value{side}": values[keys[side]].to_numpy() for side in "12"})


BY_EDITION = VALUES.assign(edition="cup-" + VALUES["year"].astype(str), as_of=VALUES["year"] * 10_000 + 701)
STAGES = np.resize(["group", "group", "final"], len(HISTORY))


@pytest.mark.parametrize(
    ("history", "covariates"),
    [
        pytest.param(HISTORY.assign(stage=STAGES), VALUES, id="knockout from the stage"),
        pytest.param(with_values(HISTORY), VALUES, id="values beside the old matches"),
        pytest.param(HISTORY.assign(year=HISTORY["date"].dt.year), VALUES, id="a year column"),
        pytest.param(HISTORY, BY_EDITION.drop(columns="year"), id="editions that the old matches lack"),
    ],
)
def test_a_refit_keeps_old_and_played_matches_whatever_columns_each_has(history, covariates):
    history = history if "stage" in history else history.assign(knockout=STAGES == "final")
    spec = {"data": {"missing": "drop"}, "model": {"goals": {"difference": "value", "match": "knockout"}}}
    whole = pd.concat([HISTORY.assign(knockout=STAGES == "final"), PLAYED.assign(knockout=False)])
    expected = fit(spec, with_values(whole)).estimate.coefficients
    refit = choose_model(spec, history, covariates, played=played_rows(PLAYED))
    assert refit.estimate.coefficients == pytest.approx(expected)


@pytest.mark.parametrize(("start", "until"), [("", "2024-08-20"), (START, "2024-07-10")])
def test_a_replay_takes_no_covariates_from_later_days(start, until):
    Path("league.yaml").write_text(LEAGUE + start)
    fixed = {"coefficients": {"goals": {"intercept": 0.3, "difference(value)": 0.2}}}
    Path("spec.yaml").write_text(json.dumps({"model": {"goals": {"difference": "value"}, "fixed": fixed}}))
    PLAYED.to_csv("played.csv", index=False)
    known = pd.DataFrame({"team": TEAMS, "as_of": "2024-07-01", "value": [0, 1, 2, 3]})
    later = known.assign(as_of=str(pd.Timestamp(until) + pd.Timedelta(days=5)), value=[3, 2, 1, 0])

    def forecast(covariates):
        covariates.to_csv("values.csv", index=False)
        files = ("--model", "spec.yaml", "--covariates", "values.csv", "--played", "played.csv")
        result = run("simulate", "league.yaml", *files, "--until", until, "--runs", 500, "--format", "csv")
        assert result.exit_code == 0, result.stderr
        return result.stdout

    assert forecast(pd.concat([known, later])) == forecast(known)


def test_matches_from_standard_input_serve_every_refit():
    PLAYED[:2].to_csv("played.csv", index=False)
    options = ("--model", "league", "--played", "played.csv", "--update", "--show", "days", "--runs", 200)
    result = run("simulate", "league.yaml", "--matches", "-", *options, input=HISTORY.to_csv(index=False))
    assert result.exit_code == 0, result.stderr


def test_the_days_of_a_season_fitted_on_itself_start_once_every_team_has_played():
    PLAYED.to_csv("played.csv", index=False)
    files = ("--model", "league-static", "--matches", "played.csv", "--played", "played.csv")
    result = run(
        "simulate", "league.yaml", *files, "--update", "--show", "days", "--runs", 200, "--format", "json"
    )
    days = {row["date"] for row in json.loads(result.stdout)["days"]}
    assert days == set(PLAYED["date"][2:].dt.strftime("%Y-%m-%d"))
    assert "are left out" in result.stderr


def test_a_repeat_is_noted_if_it_is_fitted_however_old_it_is(caplog):
    fit({"data": {"window_days": 300}}, pd.concat([HISTORY[:1], HISTORY]), until="2021-01-01")
    assert "come twice, and both were kept: the DataFrame rows 1, 2" in caplog.text

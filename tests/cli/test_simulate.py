import json
from io import StringIO

import pandas as pd
import pytest

from cupcast.tournaments import default_ratings
from tests.cli.running import run
from tests.shared_files import shared

FEW = ("--runs", 2000)
OPENING = (
    "date,team1,team2,goals1,goals2\n2024-06-14,Scotland,Germany,1,5\n2024-06-15,Hungary,Switzerland,1,3\n"
)


def table(*arguments):
    result = run("simulate", *arguments, *FEW, "--format", "csv")
    assert result.exit_code == 0, result.stderr
    return pd.read_csv(StringIO(result.stdout))


@pytest.fixture
def played(tmp_path):
    (tmp_path / "played.csv").write_text(OPENING)
    return tmp_path / "played.csv"


def test_the_world_cup_needs_no_data_and_fits_a_terminal():
    result = run("simulate", "worldcup-2026", *FEW)
    lines = result.stdout.splitlines()
    assert max(map(len, lines)) <= 80
    assert sum(line.count("%") == 6 for line in lines) == 48
    assert "Built-in ratings" in result.stdout and "2026-06-" in result.stdout
    assert " 0%" not in result.stdout and " 0.0%" not in result.stdout and "100%" not in result.stdout


def test_the_columns_and_the_record():
    stages = ["round_of_16", "quarter_final", "semi_final", "final", "champion"]
    found = table("euro-2024")
    assert list(found) == ["team", "group", *stages, "mc_error"]
    record = json.loads(run("simulate", "euro-2024", *FEW, "--format", "json").stdout)
    pd.testing.assert_frame_equal(pd.DataFrame(record["teams"]), found)
    assert (record["tournament"], record["seed"], record["runs"]) == ("euro-2024", 1, 2000)
    assert record["last_match"] < "2024-06-14" and record["model"] and record["version"]


def test_a_live_forecast_with_every_summary(played, tmp_path):
    before, after, page = (tmp_path / name for name in ("before.json", "after.json", "report.html"))
    run("simulate", "euro-2024", *FEW, "-o", before)
    shown = ("--show", "all,days", "--since", before, "-o", after, "-o", page)
    assert run("simulate", "euro-2024", *FEW, "--played", played, *shown).exit_code == 0
    found = json.loads(after.read_text())
    tables = {name for name, rows in found.items() if isinstance(rows, list) and rows}
    assert tables == {
        "teams",
        "change",
        "positions",
        "orders",
        "bracket",
        "finals",
        "podium",
        "opponents",
        "days",
    }
    change = {row["team"]: row["round_of_16"] for row in found["change"]}
    assert change["Scotland"] < 0 < change["Switzerland"]
    assert "after 2 of 51 matches" in page.read_text()


@pytest.mark.parametrize("name", ["survival", "positions", "bracket", "days"])
def test_pictures(name, played, tmp_path):
    run("simulate", "euro-2024", "--runs", 100, "--played", played, "--show", name, "-o", tmp_path / "a.svg")
    assert "Germany" in (tmp_path / "a.svg").read_text()


def test_one_teams_opponents():
    found = table("euro-2024", "--team", "turkiye")
    assert set(found["team"]) == {"Turkey"}
    assert "Portugal" not in set(found.query("stage == 'round_of_16'")["opponent"])


def test_update_learns_from_the_played_matches(played):
    played.write_text("team1,team2,goals1,goals2\nScotland,Germany,9,0\nScotland,Hungary,9,0\n")
    plain, updated = (
        table("euro-2024", "--played", played, *flag).set_index("team") for flag in ([], ["--update"])
    )
    assert updated.loc["Scotland", "semi_final"] > 1.3 * plain.loc["Scotland", "semi_final"]


def test_uncertain_strengths_and_pots():
    result = run("simulate", "euro-2028", *FEW, "--uncertain")
    assert "64 draws of the strengths" in result.stdout
    assert "only an example" in result.stderr


def test_a_later_model_is_refused_without_hindsight(tmp_path):
    (tmp_path / "early.yaml").write_text("extends: euro-2024\nstart: 2023-06-01\n")
    later = ("--model", default_ratings())
    refused = run("simulate", tmp_path / "early.yaml", *later, *FEW)
    assert refused.exit_code == 2 and "--hindsight" in refused.stderr
    assert len(table(tmp_path / "early.yaml", *later, "--hindsight")) == 24


def test_only_hindsight_fits_a_spec_on_the_tournaments_own_days(tmp_path):
    (tmp_path / "cup.yaml").write_text("start: 2030-06-03\nknockout: [{name: final, ties: [[a, b]]}]\n")
    rows = "".join(f"2030-06-0{day},a,b,{day},{day % 3 + 1},true\n" for day in range(1, 6))
    (tmp_path / "all.csv").write_text("date,team1,team2,goals1,goals2,neutral\n" + rows)
    (tmp_path / "spec.yaml").write_text("data: {matches: all.csv}\nmodel: {family: independent}\n")
    command = ("simulate", tmp_path / "cup.yaml", "--model", tmp_path / "spec.yaml", *FEW, "--format", "json")
    seen = [json.loads(run(*command, *flag).stdout)["last_match"] for flag in ([], ["--hindsight"])]
    assert seen == ["2030-06-02", "2030-06-05"]


def test_a_spec_is_fitted_on_matches_before_the_opening_day():
    results, odds = shared("data/internationals/results.csv"), shared("data/tournaments/team_covariates.csv")
    options = ("--matches", results, "--covariates", odds, "--show", "odds", "--format", "json")
    found = json.loads(run("simulate", "euro-2016", *FEW, *options).stdout)
    assert "2016-06-01" < found["last_match"] < "2016-06-10" and not found["built_in_ratings"]
    assert max(found["odds"], key=lambda row: row["bookmakers"])["team"] in ("France", "Germany")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["euro-2042"], "Did you mean 'euro-20"),
        (["missing.yaml"], "no such file"),
        (["league-example"], "Give --matches"),
        (["euro-2024", "--runs", 10**9], "limit of 100,000,000"),
        (["euro-2024", "--show", "final"], "Did you mean 'finals'"),
        (["euro-2024", "--show", "days"], "give --played"),
        (["euro-2028", "--show", "bracket"], "have been drawn"),
        (["euro-2024", "--team", "Spian"], "Did you mean 'Spain'"),
        (["euro-2024", "--update"], "--played"),
        (["euro-2024", "--until", "2024-06-20"], "--played"),
    ],
)
def test_mistakes(arguments, message, tmp_path):
    result = run("simulate", *arguments, "-o", tmp_path / "table.csv")
    assert result.exit_code == 2 and message in result.stderr
    assert not list(tmp_path.iterdir())


def test_standings_mark_what_only_lots_would_settle(played):
    played.write_text(OPENING + "2024-06-15,Spain,Croatia,0,0\n")
    lines = run("standings", "euro-2024", "--played", played).stdout.splitlines()
    assert [line.split()[:3] for line in lines if line.startswith(("A ", "B "))][:6] == [
        ["A", "1", "Germany"],
        ["A", "2", "Switzerland"],
        ["A", "3", "Hungary"],
        ["A", "4", "Scotland"],
        ["B", "1=", "Spain"],
        ["B", "2=", "Croatia"],
    ]
    earlier = run("standings", "euro-2024", "--played", played, "--until", "2024-06-15", "--format", "csv")
    assert pd.read_csv(StringIO(earlier.stdout))["points"].sum() == 3


def test_formats_are_listed_shown_copied_and_checked(tmp_path):
    assert "worldcup-1998" in run("tournaments").stdout
    assert "1E v best" in run("tournaments", "show", "worldcup-2026").stdout
    assert "England (B)" in run("tournaments", "euro-2028").stdout
    mine = tmp_path / "mine.yaml"
    mine.write_text(run("tournaments", "copy", "euro-2024").stdout)
    assert "valid" in run("tournaments", "check", mine).stdout
    mine.write_text(mine.read_text().replace("[2A, 2B]", "[2A, 2C]"))
    result = run("tournaments", "check", mine)
    assert result.exit_code == 2 and "'2C' is used twice" in result.stderr


def test_results_under_unknown_headers_do_not_pass_for_fixtures(played):
    played.write_text(OPENING.replace("goals", "g"))
    result = run("simulate", "euro-2024", *FEW, "--played", played)
    assert result.exit_code == 2 and "no column for goals1 or goals2" in result.stderr


def test_a_day_before_the_ratings_is_not_replayed_with_them():
    result = run("simulate", "euro-2024", *FEW, "--until", "2024-01-01", "--format", "json")
    assert "2023-11-01" < json.loads(result.stdout)["last_match"] < "2024-01-01"


def test_played_matches_are_read_as_the_spec_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    header = "date,Heim,Gast,T1,T2,et_goals1,et_goals2\n"
    rows = "".join(f"01/0{i + 1}/2029,{a},{b},{i},1,,\n" for i, (a, b) in enumerate(["ab", "bc", "cd", "da"]))
    files = {
        "cup.yaml": "start: 2030-06-01\nknockout: [{name: semi, ties: [[Ay, b], [c, d]]}, {name: final}]",
        "spec.yaml": "data: {matches: all.csv, aliases: {Ay: a}, date_order: day_first,"
        " extra_time_included: true, columns: {team1: Heim, team2: Gast, goals1: T1, goals2: T2}}\n"
        "model: {goals: {team_effects: true, shrinkage: 1}}",
        "all.csv": f"{header}{rows}02/06/2030,a,b,2,1,1,0\n",
        "clean.csv": "date,team1,team2,goals1,goals2,et_goals1,et_goals2\n2030-06-02,Ay,b,1,1,1,0\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    own, clean = (
        table("cup.yaml", "--model", "spec.yaml", "--played", name, "--update").set_index("team")
        for name in ("all.csv", "clean.csv")
    )
    assert own.loc["a", "final"] == 1
    pd.testing.assert_frame_equal(own, clean)


def test_the_days_state_their_own_runs(played, monkeypatch):
    monkeypatch.setattr("cupcast.tournaments.forecasting.RUNS", 900)
    monkeypatch.setattr("cupcast.tournaments.forecasting.RUNS_A_DAY", 300)
    assert "300 runs a day" in run("simulate", "euro-2024", "--played", played, "--show", "days").stdout


def test_covariates_that_nothing_uses_are_noted(tmp_path):
    run("init", "--to", tmp_path)
    match = ("predict", "Spain", "France", "--covariates", tmp_path / "teams.csv")
    assert "uses nothing from" in run(*match).stderr
    assert "uses nothing from" not in run(*match, "--model", tmp_path / "spec.yaml").stderr

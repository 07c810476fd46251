import io
import json
from pathlib import Path

import pandas as pd
import pytest

from cupcast.tournaments import load_tournament
from tests.cli.running import run
from tests.made_up_results import made_up_results

TEAMS = ["Turkey", "Spain", "Congo", "DR Congo", "=1+1", "[red]x"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made_up_results(TEAMS, 600).to_csv("results.csv", index=False)
    pd.DataFrame({"team": TEAMS, "rank": [1, 2, 3, 5, 8, 13]}).to_csv("teams.csv", index=False)


def spec(model, estimator="{}"):
    data = "data: {matches: results.csv, covariates: teams.csv}"
    Path("spec.yaml").write_text(f"{data}\nmodel: {model}\nestimator: {estimator}")
    return "spec.yaml"


def predicted(*arguments):
    result = run("predict", *arguments, "--format", "csv")
    assert result.exit_code == 0, result.stderr
    return pd.read_csv(io.StringIO(result.stdout))


def test_fit_reports_the_contracted_keys_and_recovers_home_advantage():
    found = json.loads(run("fit", "internationals", "--matches", "results.csv", "--format", "json").stdout)
    assert (found["n"], found["converged"]) == (600, True)
    assert found["aic"] == pytest.approx(
        2 * found["degrees_of_freedom"] - 2 * found["effective_log_likelihood"]
    )
    (home,) = (row for row in found["coefficients"] if row["term"] == "home")
    assert list(home) == ["predictor", "term", "estimate", "std_error"]
    assert abs(home["estimate"] - 0.3) < 2 * home["std_error"]
    assert [row["team"] for row in found["ranking"]] == TEAMS


def test_until_is_exclusive():
    day = pd.read_csv("results.csv")["date"][100]
    result = run("fit", "internationals", "--matches", "results.csv", "--until", day, "--format", "json")
    assert json.loads(result.stdout)["n"] == 100


def test_a_saved_model_shows_and_predicts_as_the_fresh_one_did():
    fresh = run("fit", spec("{family: copula, copula: frank, goals: {difference: rank}}"), "--save", "m.json")
    expected = predicted("Turkey", "Congo", "--model", "spec.yaml")
    for name in ("results.csv", "teams.csv"):
        Path(name).unlink()
    assert run("fit", "m.json").stdout == fresh.stdout
    pd.testing.assert_frame_equal(predicted("Türkiye", "congo ", "--model", "m.json"), expected)


@pytest.mark.parametrize(
    ("show", "model", "estimator"),
    [
        ("coefficients", "{goals: {difference: rank}}", "{}"),
        ("smooths", "{goals: {smooth: [{difference: rank, size: 5}]}}", "{}"),
        ("path", "{goals: {own: rank, opponent: rank}}", "{method: lasso, path_length: 10}"),
        ("path", "{goals: {own: rank, opponent: rank}}", "{method: boosting, max_steps: 20, folds: 2}"),
        ("copula", "{family: copula, copula: clayton, rotation: 90}", "{}"),
    ],
)
def test_each_table_has_its_picture(show, model, estimator):
    result = run("fit", spec(model, estimator), "--show", show, "-o", "p.svg")
    assert result.exit_code == 0, result.stderr
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert "600 matches" in Path("p.svg").read_text(encoding="utf-8")


def test_a_host_listed_second_keeps_its_advantage():
    model = ("--matches", "results.csv")
    first = predicted("Spain", "Congo", "--home", "Spain", *model).iloc[0]
    second = predicted("Congo", "Spain", "--home", "spain", *model).iloc[0]
    assert (second["win2"], second["mean2"]) == pytest.approx((first["win1"], first["mean1"]))
    assert first["win1"] > predicted("Spain", "Congo", *model)["win1"][0] + 0.03


def test_fixtures_keep_their_order_and_need_no_mapped_scores():
    Path("spiele.csv").write_text(
        Path("results.csv").read_text().replace("_score", "_tore").replace("_team", "_elf")
    )
    columns = "{team1: home_elf, team2: away_elf, goals1: home_tore, goals2: away_tore}"
    Path("s.yaml").write_text(
        f"data: {{matches: spiele.csv, columns: {columns}}}\nmodel: {{goals: {{team_effects: true}}}}"
    )
    assert run("fit", "s.yaml", "--save", "m.json").exit_code == 0
    Path("next.csv").write_text("home_elf,away_elf,stage\nDR Congo,Turkey,group\nCongo,Spain,Final\n")
    table = predicted("--fixtures", "next.csv", "--model", "m.json")
    assert list(table.columns[:7]) == ["team1", "team2", "win1", "draw", "win2", "mean1", "mean2"]
    assert list(table["team1"]) == ["DR Congo", "Congo"]
    assert list(table["advance1"].notna()) == [False, True]


def test_a_match_day_keeps_later_matches_out_of_the_fit():
    arguments = ("Spain", "Congo", "--matches", "results.csv", "--date", "2021-01-01", "--format", "json")
    assert json.loads(run("predict", *arguments).stdout)["last_match"] < "2021-01-01"


def test_the_built_in_ratings_say_what_they_are():
    result = run("predict", "Spain", "San Marino", "--knockout")
    assert "Built-in ratings, from men's matches up to 20" in " ".join(result.stdout.split())
    assert "Spain advance" in result.stdout
    assert predicted("Spain", "San Marino")["win1"][0] > 0.95


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("predict Turky Spain", "Did you mean 'Turkey'"),
        ("predict Spain", "Name two teams"),
        ("predict USA Mexico --home Peru", "Peru"),
        ("predict Türkiye Turkey", "cannot play itself"),
        ("predict Spain Peru --until 1970-01-01", "go back to 2000"),
        ("predict Spain Peru --fixtures results.csv", "Leave out the teams"),
        ("predict Spain Peru --show total", "'totals'"),
        ("fit internationls --save out.json", "'internationals'"),
        ("fit internationals --save out.json", "--matches"),
        ("fit nothing.yaml --save out.json", "nothing.yaml"),
        ("fit hybrid --matches results.csv --save out.txt", ".json"),
        ("fit internationals --matches results.csv --until 1900-01-01 --save out.json", "1900-01-01"),
        ("fit internationals --matches results.csv --show path --save out.json", "lasso"),
        ("fit internationals --matches results.csv --show ranking -o out.png --save out.json", "no picture"),
        ("predict Spain Congo --model hybrid --matches results.csv", "outright_odds"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(arguments, words):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert words in result.stderr
    assert not list(Path().glob("out*"))


def test_a_season_is_forecast_from_its_own_first_matches():
    rules = load_tournament("league-example")
    first, second = rules.teams[::2], rules.teams[1::2]
    day = pd.Timestamp(rules.start) + pd.Timedelta(days=1)
    played = pd.DataFrame({"date": day, "team1": first, "team2": second, "goals1": 1, "goals2": 1})
    played.assign(goals1=[5] + [1] * 9).to_csv("played.csv", index=False)
    command = "simulate league-example --model league-static --matches played.csv --played played.csv"
    command += " --runs 2000"
    assert "--update" in run(*command.split()).stderr
    table = pd.read_csv(io.StringIO(run(*command.split(), "--update", "--format", "csv").stdout))
    assert table["team"][0] == first[0]


def test_an_unknown_team_in_a_file_of_fixtures_is_named_with_its_line(tmp_path):
    (tmp_path / "next.csv").write_text("team1,team2\nSpain,Italy\nBrazil,Turky\n")
    assert "next.csv line 3: The team 'Turky'" in run("predict", "--fixtures", tmp_path / "next.csv").stderr
    assert run("predict", "Brazil", "Turky").stderr.startswith("Error: The team 'Turky'")


def test_a_where_value_that_only_later_matches_have_is_no_typo():
    results = pd.read_csv("results.csv")
    results.assign(edition="cup " + results["date"].str[:4]).to_csv("results.csv", index=False)
    Path("s.yaml").write_text("data: {matches: results.csv, where: {edition: [cup 2020, cup 2023]}}")
    result = run("fit", "s.yaml", "--until", "2022-01-01", "--format", "json")
    assert result.stderr == ""
    assert json.loads(result.stdout)["n"] == results["date"].str.startswith("2020").sum()
    assert "No match is left to fit" in run("fit", "s.yaml", "--until", "2020-01-01").stderr


def test_standardised_paths_do_not_depend_on_a_covariate_s_unit():
    lasso = spec("{goals: {own: rank, opponent: rank}}", "{method: lasso, path_length: 5}")

    def path():
        return pd.read_csv(io.StringIO(run("fit", lasso, "--show", "path", "--format", "csv").stdout))

    before, teams = path(), pd.read_csv("teams.csv")
    teams.assign(rank=1000 * teams["rank"]).to_csv("teams.csv", index=False)
    after = path()
    assert list(after["standardised"]) == pytest.approx(list(before["standardised"]), abs=1e-4)
    ranks = before["term"] != "home"
    assert list(after["estimate"][ranks]) == pytest.approx(list(before["estimate"][ranks] / 1000), rel=1e-3)


def test_title_odds_are_read_with_the_spec_s_mapping_and_aliases():
    teams = load_tournament("euro-2004").teams
    odds = pd.DataFrame({"team": teams, "Quote": range(8, 24)}).replace({"Latvia": "Lettland"})
    odds.to_csv("odds.csv", index=False)
    data = "data: {columns: {outright_odds: Quote}, aliases: {Lettland: Latvia}}"
    Path("s.yaml").write_text(data + "\nmodel: {fixed: {coefficients: {goals: {intercept: 0.2}}}}")
    command = "simulate euro-2004 --model s.yaml --covariates odds.csv --show odds --runs 100 --format csv"
    table = pd.read_csv(io.StringIO(run(*command.split()).stdout), index_col="team")
    assert table.loc["Latvia", "outright_odds"] == 8 + teams.index("Latvia")


def test_counts_with_no_teams_are_predicted_from_one_column():
    pd.DataFrame({"goals1": [3, 5, 9, 7], "goals2": [2, 2, 1, 3], "price": [0, 0, 1, 1]}).to_csv(
        "s.csv", index=False
    )
    Path("s.yaml").write_text("data: {matches: s.csv}\nmodel: {equal: false, goals: {match: price}}")
    Path("new.csv").write_text("price\n0\n1\n")
    assert list(predicted("--fixtures", "new.csv", "--model", "s.yaml")["mean1"]) == pytest.approx([4, 8])
    Path("new.csv").write_text("team1,price\nA,0\n")
    assert "no column for team2" in run("predict", "--fixtures", "new.csv", "--model", "s.yaml").stderr


def test_a_near_certainty_is_not_shown_as_one():
    given = "{goals1: {intercept: 5}, goals2: {intercept: 3}}"
    Path("s.yaml").write_text(
        f"data: {{venue: as_listed}}\nmodel: {{equal: false, fixed: {{coefficients: {given}}}}}"
    )
    shown = run("predict", "A", "B", "--model", "s.yaml", "--show", "result,grid").stdout
    assert ">99.9%" in shown
    assert "100%" not in shown
    assert " 0%" not in shown

"""Match day as `simulate` and `standings` print and draw it."""

import json
from xml.etree import ElementTree

import pandas as pd
import pytest

from cupcast.tournaments import forecast
from tests.cli.running import run

# Before group A's last day, Germany have 6 points, Switzerland 4, Scotland 1 and Hungary none.
RESULTS = [
    ("2024-06-14", "Germany", "Scotland", 2, 0),
    ("2024-06-15", "Hungary", "Switzerland", 0, 1),
    ("2024-06-19", "Germany", "Hungary", 1, 0),
    ("2024-06-19", "Scotland", "Switzerland", 2, 2),
]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    path = tmp_path_factory.mktemp("match_day") / "played.csv"
    pd.DataFrame(RESULTS, columns=["date", "team1", "team2", "goals1", "goals2"]).to_csv(path, index=False)
    return path


def simulate(played, *words):
    result = run("simulate", "euro-2024", "--played", played, "--runs", 4000, *words)
    assert result.exit_code == 0, result.stderr
    return result


def flowing(result):
    return " ".join(result.stdout.split())


def test_a_team_is_told_what_is_enough_and_what_is_not(played):
    swiss, hungarian = (flowing(simulate(played, "--team", team)) for team in ("Switzerland", "hungary"))
    assert "Switzerland play Germany next." in swiss
    assert "A win or a draw is enough." in swiss
    assert "A draw or a defeat rules it out." in hungarian
    assert "is enough" not in hungarian
    assert "by both of the group's last results" in hungarian
    assert "By the margin against Scotland" in hungarian


def test_stakes_are_printed_from_each_teams_own_side(played):
    stakes = forecast("euro-2024", played=played, runs=4000).stakes.query("stage == 'round_of_16'")
    lines = simulate(played, "--show", "stakes").stdout.splitlines()
    for team, opponent in [("Scotland", "Hungary"), ("Hungary", "Scotland")]:
        row = stakes[(stakes["team"] == team) & stakes["team1"].isin([team, opponent])].iloc[0]
        (line,) = [line for line in lines if line.startswith(team)]
        assert line.split()[1] == opponent
        assert line.split()[-3] == f"{row.if_win1 if row.team1 == team else row.if_win2:.1%}"


def test_the_coming_matches_fit_one_block(played):
    lines = simulate(played, "--show", "matches").stdout.splitlines()
    assert sum("Importance" in line and "Team 1" in line for line in lines) == 1


def test_people_get_the_language_and_programs_keep_their_keys(played, tmp_path):
    files = [word for end in ("json", "csv", "svg") for word in ("-o", tmp_path / f"de.{end}")]
    german = simulate(played, "--language", "de", "--title", "EM", "--byline", "Von uns", *files).stdout
    assert german.startswith("EM: Chance, die jeweilige Runde zu erreichen")
    assert all(words in " ".join(german.split()) for words in ("Schottland", "Stand: 19. Juni 2024", "4.000"))
    assert (tmp_path / "de.csv").read_text("utf-8") == simulate(played, "--format", "csv").stdout
    assert "Scotland" in {
        row["team"] for row in json.loads((tmp_path / "de.json").read_text("utf-8"))["teams"]
    }
    drawn = {node.text for node in ElementTree.parse(tmp_path / "de.svg").findall(".//{*}text")}
    assert {"EM", "Von uns", "Schottland", "Achtelfinale", "100\xa0%"} <= drawn


@pytest.mark.parametrize("shown", [["--show", "podium"], ["--format", "markdown"], ["--format", "json"]])
def test_what_is_assumed_reaches_every_output(played, shown):
    text = flowing(simulate(played, "--given", "Scotland beats Hungary", *shown))
    assert "Scotland beat" in text
    assert "shoot-out after the last group match" in text


def test_csv_says_so_in_a_note(played):
    result = simulate(played, "--given", "Scotland 1-0 Hungary", "--deduct", "Germany=3", "--format", "csv")
    assert "Scotland 1–0 Hungary" in result.stderr
    assert "Points deducted: Germany 3." in result.stderr


def test_standings_mark_who_is_through_and_are_drawn(played, tmp_path):
    result = run("standings", "euro-2024", "--played", played, "--language", "es", "-o", tmp_path / "t.svg")
    (leader,) = [line for line in result.stdout.splitlines() if "Alemania" in line]
    assert leader.split() == ["A", "1", "Alemania", "2", "2", "0", "0", "3", "0", "3", "6", "pasa"]
    assert "Grupo A" in (tmp_path / "t.svg").read_text("utf-8")
    csv = run("standings", "euro-2024", "--played", played, "--format", "csv").stdout
    assert csv.splitlines()[0].endswith("by_pairing,stage")


@pytest.mark.parametrize("words", [["--show", "matches"], ["--show", "stakes"], ["--team", "Scotland"]])
def test_match_day_has_pictures(played, words, tmp_path):
    simulate(played, *words, "-o", tmp_path / "picture.svg")
    assert "Scotland" in (tmp_path / "picture.svg").read_text("utf-8")


def test_the_change_has_a_picture(played, tmp_path):
    run("simulate", "euro-2024", "--runs", 1000, "-o", tmp_path / "before.csv")
    simulate(played, "--since", tmp_path / "before.csv", "--show", "change", "-o", tmp_path / "change.svg")
    assert "in percentage points" in (tmp_path / "change.svg").read_text("utf-8")

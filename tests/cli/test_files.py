"""Users' files, through the commands and through Python."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
import typer

from cupcast.cli.app import COMMANDS, app
from cupcast.core import fit, predict
from cupcast.data import InputError, read_matches
from tests.cli.running import run

CUP = "knockout:\n  - name: semi_final\n    ties: [[Spain, Italy], [France, Brazil]]\n  - name: final\n"
LEAGUE = "ratings: none\ngroups:\n  Cup: [Northby, Southam, Easton, Westley]\ngroup_stage: {meetings: 2}\n"
POLISH = "Dzień;Gospodarz;Gość;B1;B2\n" + "".join(
    f"2024-0{1 + round_}-1{at};{pair};{(at + round_) % 3};{at % 2}\n"
    for round_ in range(6)
    for at, pair in enumerate(["Łódź;Śląsk", "Śląsk;Legia", "Legia Warszawa;Łódź"])
)
COLUMNS = {"date": "Dzień", "team1": "Gospodarz", "team2": "Gość", "goals1": "B1", "goals2": "B2"}
OPTIONS = [
    *("--columns", "date=Dzień, team1=Gospodarz,team2=Gość", "--columns", "goals1=B1;goals2=B2"),
    *("--encoding", "cp1250", "--aliases", "aliases.csv"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("cup.yaml", CUP)
    save("league.yaml", LEAGUE)
    save("aliases.csv", "alias,team\nLegia,Legia Warszawa\n")
    Path("polish.csv").write_bytes(POLISH.encode("cp1250"))
    save("clean.csv", ";".join(COLUMNS) + POLISH[POLISH.index("\n") :].replace("Legia;", "Legia Warszawa;"))


def save(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def table(*words):
    result = run(*words, "--format", "csv")
    assert result.exit_code == 0, result.stderr
    return pd.read_csv(io.StringIO(result.stdout))


def error(*words):
    result = run(*words)
    assert result.exit_code == 2
    return result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "fit league --show ranking --matches",
        "explore",
        "predict Łódź Śląsk --model league --matches",
        "backtest league --by month --since 2024-05-01 --jobs 1 --matches",
    ],
)
def test_columns_encoding_and_aliases_give_what_a_clean_file_gives(command):
    words = command.split()
    pd.testing.assert_frame_equal(table(*words, "polish.csv", *OPTIONS), table(*words, "clean.csv"))


def test_python_takes_the_same_options():
    options = {"columns": COLUMNS, "encoding": "cp1250"}
    model = fit("league", "polish.csv", aliases={"Legia": "Legia Warszawa"}, **options)
    expected = predict(fit("league", "clean.csv"), "clean.csv")
    pd.testing.assert_frame_equal(predict(model, "polish.csv", aliases="aliases.csv", **options), expected)


def test_a_draft_keeps_the_options():
    assert run("init", "polish.csv", *OPTIONS).exit_code == 0
    assert set(table("fit", "polish.yaml", "--show", "ranking")["team"]) == {
        "Łódź",
        "Śląsk",
        "Legia Warszawa",
    }


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--columns", "team1"], "should be like team1=Local"),
        (["--columns", "team1=A,team1=B"], "gives team1 twice"),
        (["--encoding", "klingon"], "no encoding 'klingon'"),
        (["--encoding", "hex"], "no encoding 'hex'"),
        (["--aliases", "absent.csv"], "no such file"),
    ],
)
def test_a_wrong_option_is_explained(options, said):
    assert said in error("fit", "league", "--matches", "clean.csv", *options)


def test_clubs_are_found_with_their_legal_forms():
    save("played.csv", "team1,team2,goals1,goals2\nNorthby FC,Southam FC,2,0\nAFC Easton,Westley FC,1,1\n")
    points = table("standings", "league.yaml", "--played", "played.csv").set_index("team")["points"]
    assert points.to_dict() == {"Northby": 3, "Easton": 1, "Westley": 1, "Southam": 0}


def test_shootout_columns_decide_a_cup_and_must_follow_a_level_score():
    rows = "home_team,away_team,home_score,away_score,home_penalty,away_penalty\n"
    rows += "Spain,Italy,2,0,,\nFrance,Brazil,1,0,,\n"
    command = ["simulate", "cup.yaml", "--runs", 100, "--played", "played.csv"]
    save("played.csv", rows + "Spain,France,1,1,4,2\n")
    assert table(*command).set_index("team")["champion"]["Spain"] == 1
    save("played.csv", rows + "Spain,France,5,3,4,2\n")
    assert "line 4" in error(*command)


@pytest.mark.parametrize(
    "rows", ["Spain,+100\nFrance,+300\nBrazil,+500\nItaly,+900", "ESP,1/1\nFRA,3/1\nBRA,5/1\nITA,9/1"]
)
def test_title_odds_in_other_notations(rows):
    save("odds.csv", f"team,outright_odds\n{rows}\n")
    odds = table("simulate", "cup.yaml", "--runs", 100, "--covariates", "odds.csv", "--show", "odds")
    assert odds.set_index("team")["bookmakers"]["Spain"] == pytest.approx(30 / 61, abs=1e-4)


def test_a_file_without_dates_is_explained_in_its_own_headers():
    save("m.csv", "Wk,Home,Score,Away\n1,A,2–0,B\n2,B,0–1,A\n")
    said = error("fit", "internationals", "--matches", "m.csv")
    assert "'date'" in said and "Wk, Home, Score, Away" in said and "home_side" not in said


@pytest.mark.skipif(os.name != "posix", reason="needs links")
@pytest.mark.parametrize("path", ["~$results.xlsx", "~nobody9/a.csv", "loop", "loop/a.csv", "a\0b.csv"])
def test_a_path_that_leads_nowhere_gets_a_message(path):
    Path("loop").symlink_to("loop")
    save("spec.yaml", json.dumps({"data": {"matches": path}}))
    assert "Error" in error("fit", "spec.yaml")
    with pytest.raises(InputError):
        read_matches(path)
    if "\0" not in path:  # which no command line can hold
        assert "Error" in error("init", path)


@pytest.mark.skipif(os.name != "posix", reason="needs a shell")
@pytest.mark.parametrize(
    ("words", "said"),
    [("explore - <&-", "input is closed"), ("--help >&-", "output is closed"), ("init - 2>&-", "")],
)
def test_closed_standard_streams(words, said):
    result = subprocess.run(
        f"'{sys.executable}' -m cupcast.cli {words}", shell=True, capture_output=True, text=True
    )
    assert (result.returncode, result.stdout) == (2, "") and said in result.stderr


def test_help_describes_arguments_plainly():
    text = run("download", "--help").stdout
    assert "[OPTIONS] [NAME] [SEASON]...\n" in text and "A league's seasons" in text
    assert "[OPTIONS] TOURNAMENT\n" in run("simulate", "--help").stdout


@pytest.mark.parametrize("name", sorted({*COMMANDS} - {"tournaments", "download", "schema"}))
def test_each_command_that_reads_a_file_takes_the_options(name):
    options = {
        flag for parameter in typer.main.get_command(app).commands[name].params for flag in parameter.opts
    }
    assert {"--aliases", "--columns", "--encoding"} <= options


def test_the_advice_on_unknown_headers_can_be_followed():
    save(
        "played.csv",
        "fecha,local,visitante,gl,gv\n2026-06-11,Mexico,South Africa,2,0\n2026-06-13,Qatar,Suiza,1,1\n",
    )
    command = ["standings", "worldcup-2026", "--played", "played.csv"]
    advice = error(*command).split('--columns "')[1].split('"')[0]
    assert table(*command, "--columns", advice).set_index("team")["points"][
        ["Mexico", "Switzerland"]
    ].tolist() == [3, 1]


def test_all_unknown_teams_are_listed_and_aliases_take_the_answer():
    save("played.csv", "team1,team2,goals1,goals2\nEl Tri,Bafana,2,0\nCatar,Nati,1,1\n")
    command = ["standings", "worldcup-2026", "--played", "played.csv"]
    assert all(word in error(*command) for word in ("El Tri", "Bafana", "Nati", "--aliases"))
    save("aliases.csv", "alias,team\nEl Tri,Mexico\nBafana,South Africa\nNati,Switzerland\n")
    assert table(*command, "--aliases", "aliases.csv")["points"].sum() == 5


def test_an_alias_renames_a_team_in_the_output():
    save("aliases.csv", "alias,team\nSpain,Spanien\n")
    assert "Spanien" in set(table("simulate", "cup.yaml", "--runs", 100, "--aliases", "aliases.csv")["team"])


def test_title_odds_that_are_no_book_are_refused():
    save("odds.csv", "team,outright_odds\nSpain,49\nFrance,25\nBrazil,16\nItaly,10\n")
    assert "sum to 22%" in error(
        "simulate", "cup.yaml", "--runs", 100, "--covariates", "odds.csv", "--show", "odds"
    )


def test_fixtures_between_placeholders_are_left_out():
    rows = [
        "1A,3ABCDF",
        "Spain,Peru",
        "W49,RU101",
        "Winner Group A,Runner-up Group B",
        "Brazil,3C/D/E",
        "TBD,TBD",
    ]
    result = run("predict", "--fixtures", save("f.csv", "team1,team2\n" + "\n".join(rows)), "--format", "csv")
    assert pd.read_csv(io.StringIO(result.stdout))["team1"].tolist() == ["Spain"]
    assert "not yet known" in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs links")
@pytest.mark.parametrize("path", ["~$cup.yaml", "~nobody9/a.yaml", "loop", "loop/a.yaml"])
def test_a_tournament_s_path_that_leads_nowhere_gets_a_message(path):
    Path("loop").symlink_to("loop")
    assert "Error" in error("simulate", path)
    assert "Error" in error("simulate", "cup.yaml", "--played", path, "--model", "league", "--matches", path)

import json
import re
from pathlib import Path

import pandas as pd
import pytest

from cupcast.core import load_spec
from cupcast.data import read_matches
from cupcast.data.drafts import EXAMPLE
from tests.cli.running import run
from tests.shared_files import shared


def drafted(source):
    assert run("init", source, "--to", "specs").exit_code == 0
    (path,) = Path("specs").iterdir()
    spec = load_spec(path)
    return read_matches(spec.data.matches, spec.data)


def test_init_never_changes_a_users_file(save):
    save("mine", "teams.csv")
    result = run("init")
    assert result.exit_code == 2 and "teams.csv" in result.stderr
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("teams.csv", "mine")]


def test_the_example_has_the_official_results():
    def results(path):
        rows = read_matches(path).itertuples()
        return {(row.date, *sorted([(row.team1, row.goals1), (row.team2, row.goals2)])) for row in rows}

    assert results(EXAMPLE / "matches.csv") == results(shared("rules/editions/worldcup-2018/matches.csv"))


@pytest.mark.parametrize(
    "text",
    [
        "Runde;Tag;Zeit;Heim;Gast;Tore Heim;Tore Gast\n1;13.02.2020;15:30;A;B;3;2\n"
        "1;14.02.2020;15:30;B;C;1;0\n",
        "when,where,us: *,them #,final\n2020-02-13,X,A,B,3-2\n2020-02-14,X,B,C,1-0\n",
        "crowd,p,q,r,s,t\n900,13 Feb 2020,A,B,3,2\n800,14 Feb 2020,B,C,1,0\n",
    ],
)
def test_a_draft_finds_the_columns_of_an_unknown_layout(save, text):
    first = drafted(save(text))[["date", "team1", "team2", "goals1", "goals2"]].iloc[0]
    assert first.tolist() == [pd.Timestamp(2020, 2, 13), "A", "B", 3, 2]


def test_a_draft_pairs_home_and_guest_columns(save):
    first = drafted(shared("data/samples/Spieltag1.csv")).iloc[0]
    assert first[["marktwert1", "marktwert2", "odds_win1", "odds_draw"]].tolist() == [
        757.15,
        197.38,
        1.21,
        6.63,
    ]


@pytest.mark.parametrize(
    "name",
    [
        "bundesliga_semicolons.csv",
        "WorldCup2026.xlsx#WorldCup2022",
        "football-data_D1_2024-25.csv",
        "fifa_worldcup_2022_schedule.csv",
    ],
)
def test_a_draft_keeps_what_is_known_of_a_layout(save, name):
    source, columns = shared(f"data/samples/{name}"), ["date", "team1", "team2", "goals1", "goals2"]
    pd.testing.assert_frame_equal(drafted(source)[columns], read_matches(source)[columns])


@pytest.mark.parametrize(("rows", "venue"), [("A,B,1,0\nB,A,2,2\n", "home"), ("A,B,1,0\nB,C,2,2\n", None)])
def test_a_draft_takes_return_matches_for_a_league(save, rows, venue):
    run("init", save("team1,team2,goals1,goals2\n" + rows))
    assert load_spec("m.yaml").data.venue == venue


def test_the_commands_in_the_example_run(save):
    run("init")
    commands = re.findall(r"^#   cupcast (.*)", Path("spec.yaml").read_text(), re.MULTILINE)
    fitted, simulated, predicted = (run(*command.split(), "--format", "json") for command in commands)
    assert json.loads(fitted.stdout)["n"] == 64
    assert "Brazil" in simulated.stdout and "Croatia" in predicted.stdout
    assert run("simulate", "worldcup-2018", "--model", "model.json").exit_code == 2


@pytest.mark.parametrize(
    "text",
    [
        "data,mandante,visitante,tecnico_mandante,tecnico_visitante,mandante_Placar,visitante_Placar\n"
        "14/04/2024,A,B,P,Q,3,2\n21/04/2024,C,A,Q,P,0,1\n",
        "coach_local,coach_visitante,equipo_visitante,equipo_local,goles_visitante,goles_local\n"
        "P,Q,B,A,2,3\nQ,P,A,C,1,0\n",
        "home_club_id,away_club_id,home_club_goals,away_club_goals,home_club_manager_name,away_club_manager_name,"
        "home_club_name,away_club_name,aggregate\n11,12,3,2,P,Q,A,B,3:2\n13,11,0,1,Q,P,C,A,0:1\n",
        "ホーム,スコア,アウェイ,home_score_ex,away_score_ex\nA,3-2,B,,\nC,2-1,A,1,0\n",
        "Heim,Gast,Halbzeit,Endstand\nA,B,1:0,3:2\nC,A,0:0,0:1\n",
    ],
)
def test_a_draft_takes_neither_coaches_for_teams_nor_part_of_a_match_for_its_score(save, text):
    assert drafted(save(text))[["team1", "team2", "goals1", "goals2"]].iloc[0].tolist() == ["A", "B", 3, 2]


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        ("p,q,r,s,score\nA,B,P,Q,1-0\nB,A,Q,P,2-2\n", ["team1: p, team2: q", "team1: r, team2: s"]),
        ("home,away,p,q\nA,B,1-0,2-0\nB,A,0-0,2-2\n", ["score: p", "score: q"]),
        ("home,away,p,q,r\nA,B,1,0,2\nB,A,0,2,1\n", ["goals1: p, goals2: q", "goals1: q, goals2: r"]),
    ],
)
def test_a_draft_in_doubt_lists_the_candidates_and_does_not_run(save, text, candidates):
    result = run("init", save(text))
    assert all(candidate in result.stdout for candidate in candidates) and "will not run" in result.stderr
    fitted = run("fit", "m.yaml")
    assert fitted.exit_code == 2 and "CHOOSE" in fitted.stderr

"""What counts as a result, and what its score was after 90 minutes."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from cupcast.data import InputError, assign_home, read_matches
from tests.shared_files import shared

HEADER = "date,team1,team2,goals1,goals2"
PARTS = ["goals1", "goals2", "et_goals1", "et_goals2", "shootout_winner"]


def parts(matches, row=-1):
    return matches.reindex(columns=PARTS).fillna(0).iloc[row].tolist()


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (
            ["2-1 (1-0)", "2:1 (0:1)", "2 x 1", "2X1", "2–1 (HT 1–0)", "２－１", "2-1*", "2-1 FT"],
            [2, 1, 0, 0, 0],
        ),
        (["2-1 aet", "2-1 (a.e.t.)", "2:1 n.V.", "2-1aet", "2-1 a.p.", "2-1 (1-0) AET"], [1, 1, 1, 0, 0]),
        (["2:1 (0:0, 0:0) n.V.", "2-1 a.e.t. (0-0, 0-0)"], [0, 0, 2, 1, 0]),
        (["(4) 1–1 (2)", "1-1 (PK4-3)", "1-1 (4-3)", "1-1 aet (4-3 pens)", "1-1 (4-3p)"], [1, 1, 0, 0, 1]),
        (["1:1 n.V., 3:4 i.E.", "1 (3) - 1 (4)", "1 (3) x (4) 1", "1-1 (1-0) pens 3-4"], [1, 1, 0, 0, 2]),
    ],
)
def test_scores_as_people_write_them(read, cells, expected):
    for cell in cells:
        assert parts(read(f'home,away,score\nA,B,"{cell}"\n')) == expected, cell


@pytest.mark.parametrize("cell", ["5:4 i.E.", "2-1 (3-0)", "2-1 abandoned", "2-1-0", "1-0 (45')"])
def test_a_score_that_is_in_doubt_is_refused(read, cell):
    with pytest.raises(InputError, match=r"line 2: .* is not a score"):
        read(f"home,away,score\nA,B,{cell}\n")


@pytest.mark.parametrize(
    "headers",
    ["home_penalty,away_penalty", "PK Home,PK Away", "home_team_score_penalties,away_team_score_penalties"],
)
def test_shootout_columns(read, headers):
    assert parts(read(f"home_team,away_team,home_goal,away_goal,{headers}\nA,B,1,1,2,4\n")) == [1, 1, 0, 0, 2]


def test_a_shootout_in_brackets_beside_the_goals(read):
    assert parts(read("team1,team2,goals1,goals2\nA,C,2,0\nA,B,1 (2),1 (4)\n")) == [1, 1, 0, 0, 2]


def test_a_shootout_needs_a_level_match_or_tie(read):
    header = f"{HEADER},pens1,pens2\n"
    with pytest.raises(InputError, match="line 3: this match has a shoot-out, but its score is not level"):
        read(header + "2024-05-01,A,B,1,0,,\n2024-05-22,A,B,7,6,6,5\n")
    assert parts(read(header + "2024-05-15,B,A,2,1,,\n2024-05-22,A,B,1,0,6,5\n")) == [1, 0, 0, 0, 1]


@pytest.mark.parametrize(("header", "plain", "flag"), [("extra_time", 0, 1), ("status", "FT", "AET")])
def test_a_match_flagged_as_extra_time_was_level_before_it(read, header, plain, flag):
    text = f"{HEADER},{header}\n2024-01-01,B,A,2,0,{plain}\n2024-05-22,A,B,3,0,{flag}\n"
    assert parts(read(text)) == [0, 0, 3, 0, 0] and parts(read(text), 0) == [2, 0, 0, 0, 0]
    assert parts(read(text.replace("01-01", "05-15"))) == [2, 0, 1, 0, 0]  # a second leg
    assert parts(read(text, extra_time_included=False)) == [3, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("header", "finished", "others"),
    [
        ("status", "FINISHED", ["IN_PLAY", "POSTPONED", "SCHEDULED", "TIMED"]),
        ("Match Status", "Match Finished", ["Not Started", "Match Postponed", "Cancelled"]),
        ("status", "FT", ["NS", "PST", "1H", "HT", "ABD"]),
        ("status", "", ["STATUS_SCHEDULED", "incomplete"]),
        ("state", "finished", ["postponed"]),
        ("finished", "TRUE", ["FALSE"]),
        ("cancelled", "no", ["yes"]),
    ],
)
def test_only_finished_matches_count(read, caplog, header, finished, others):
    rows = "".join(f"A,T{at},0,0,{status}\n" for at, status in enumerate([finished, *others]))
    matches = read(f"team1,team2,goals1,goals2,{header}\n{rows}")
    assert matches["goals1"].notna().tolist() == [True] + [False] * len(others)
    assert "not marked as finished" in caplog.text


def test_an_unknown_status_is_an_error_whose_remedy_works(read):
    text = "team1,team2,goals1,goals2,Status\nA,B,0,0,protested\n"
    with pytest.raises(InputError, match=r"line 2: the status 'protested'.*'remark': 'Status'"):
        read(text)
    assert read(text, columns={"remark": "Status"})["goals1"][0] == 0


def weekly(count, start="2002-08-03"):
    return "".join(f"{day:%Y-%m-%d},A,B,1,0\n" for day in pd.date_range(start, periods=count, freq="7D"))


def test_a_mistyped_year_is_named_wherever_it_stands(read):
    with pytest.raises(InputError, match="line 7: 2020-09-07 is years after"):
        read(f"{HEADER}\n{weekly(5)}2020-09-07,B,A,0,0\n{weekly(4, '2002-09-14')}")
    with pytest.raises(InputError, match=r"line 32: 2020-09-07 .* line 33"):
        read(f"{HEADER}\n{weekly(30)}2020-09-07,B,A,0,0\n2030-09-07,B,A,0,0\n")


def test_a_far_fixture_and_the_first_match_of_the_next_edition_are_no_mistakes(read):
    assert len(read(f"{HEADER}\n{weekly(9)}2020-09-07,B,A,,\n")) == 10
    assert len(read(f"{HEADER}\n{weekly(9)}{weekly(9, '2006-06-01')}2010-06-11,B,A,1,1\n")) == 19


def test_a_match_that_two_files_date_a_day_apart_counts_once(save):
    local = save(f"{HEADER}\n2026-06-11,A,B,2,0\n2026-06-11,C,D,2,1\n2026-06-12,E,F,4,1\n", "a.csv")
    utc = f"{HEADER}\n2026-06-11T19:00Z,A,B,2,0\n2026-06-12T02:00Z,D,C,1,2\n2026-06-13T01:00Z,E,F,4,1\n"
    assert read_matches([local, save(utc)])["date"].dt.day.tolist() == [11, 11, 12]
    assert read_matches([save(utc), local])["date"].dt.day.tolist() == [11, 12, 13]
    third = save(Path(local).read_text() + "2026-06-20,A,C,0,0\n", "c.csv")
    assert len(read_matches([local, third, save(utc)])) == 4
    again = "2026-06-12,A,B,2,0\n2026-06-13,C,D,2,1\n2026-06-13,E,F,0,0\n"
    assert len(read_matches([local, save(utc + again)])) == 6


def test_a_blank_neutral_falls_through_to_the_headers(read):
    matches = read("home,visitor,FT,neutral\nA,B,2-0,NA\nB,A,1-0,\nA,C,1-0,yes\nC,A,1-0,x\n")
    assert assign_home(matches, None)[0]["home_side"].tolist() == [1, 1, 0, 0]


@pytest.mark.parametrize("header", ["country_name", "Host Country", "country"])
def test_at_finals_only_the_host_is_at_home(read, header):
    rows = (
        "Group A,Russia,Egypt,Uruguay\nGroup A,Russia,Uruguay,Russia\nnot applicable,Russia,Russia,Croatia\n"
    )
    matches = read(f"group_name,{header},home_team_name,away_team_name\n{rows}")
    assert assign_home(matches, None)[0]["home_side"].tolist() == [0, 2, 1]
    assert matches["group"].fillna("").tolist() == ["A", "A", ""]


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("Stage,Home,Away\nGroup 1,A,B\nFinal,A,C\n", [0, 0]),
        ("Group,Home,Away\n1,A,B\n1,B,A\n", [1, 1]),
        ("Country,Home,Away\nNorway,Molde,Brann\n", [1]),
    ],
)
def test_home_headers_count_except_in_groups_with_no_return_matches(read, text, sides):
    assert assign_home(read(text), None)[0]["home_side"].tolist() == sides


def test_rows_between_the_matches_stop_nothing(read, caplog):
    matches = read(
        "Wk,Date,Home,xG,Score,xG.1,Away,Season\n1,2023-09-19,A,1.2,2–0,0.4,B,2023-24\n,,,,,,,2023-24\n"
        "2,Tue Oct 3 2023(P),C,0.9,1–1,1.0,D,2023-24\nWk,Date,Home,xG,Score,xG,Away,2023-24\n"
        "#REF!,#REF!,#REF!,#REF!,#REF!,#REF!,#REF!,\n3,24 de octubre de 2023,A,1.5,1–0,0.7,C,2023-24,x,7\n"
    )
    assert matches[["goals1", "goals2", "xg1"]].to_numpy().tolist() == [[2, 0, 1.2], [1, 1, 0.9], [1, 0, 1.5]]
    assert matches["date"].dt.strftime("%m-%d").tolist() == ["09-19", "10-03", "10-24"]
    assert "no teams and no score: m.csv lines 3, 6" in caplog.text and "lines 7" in caplog.text


def test_a_decimal_comma_that_splits_a_cell_gives_no_wrong_number(read):
    matches = read("team1,team2,goals1,goals2,x\nA,B,1,0,2\nA,C,1,0,1,5\n")
    np.testing.assert_array_equal(matches["x"], [2, np.nan])


TEAM_ROWS = [
    ("2023-08-13", "Away", 0, 2, "N", "S", 3),
    ("2023-08-13", "Home", 2, 0, "S", "N", 9),
    ("2023-08-20", "Away", 1, 1, "E", "N", 5),
    ("2023-08-27", "Home", 0, 1, "E", "S", 4),
    ("2023-08-27", "Away", 1, 0, "S", "E", 6),
]


@pytest.mark.parametrize(
    ("headers", "home", "away", "mapping"),
    [
        ("date,venue,gf,ga,opponent,team,sh", "Home", "Away", {}),
        ("Date,H/A,Goals For,Goals Against,Opp,Club,Shots", "H", "A", {}),
        ("week,home,goals,conceded,opponent,team,shots", "1", "0", {}),
        (
            "date,venue,p,q,rival,who,shots",
            "h",
            "a",
            {"team1": "who", "team2": "rival", "goals1": "p", "goals2": "q"},
        ),
    ],
)
def test_a_row_for_each_team_gives_each_match_once(read, headers, home, away, mapping):
    rows = (
        "".join(",".join(map(str, row)) + "\n" for row in TEAM_ROWS)
        .replace("Home", home)
        .replace("Away", away)
    )
    matches = assign_home(read(f"{headers}\n{rows}", columns=mapping), None)[0].fillna(-1)
    assert matches[
        ["team1", "team2", "goals1", "goals2", "home_side", "shots1", "shots2"]
    ].to_numpy().tolist() == [
        ["N", "S", 2, 0, 1, 9, 3],
        ["E", "N", 1, 1, 1, -1, 5],
        ["S", "E", 0, 1, 1, 4, 6],
    ]


def test_a_team_s_row_must_agree_with_its_opponent_s(read):
    with pytest.raises(InputError, match=r"line 2: m.csv line 3 gives this match another score"):
        read("date,team,opponent,gf,ga\n2020-01-01,A,B,1,0\n2020-01-01,B,A,1,0\n")


OPENFOOTBALL = [
    {
        "round": "Matchday 1",
        "team1": "A",
        "team2": "B",
        "score": {"ft": [2, 0]},
        "goals1": [{"name": "X"}] * 2,
    },
    {"round": "Matchday 1", "team1": "C", "team2": "D", "score": [0, 3]},
    {"round": "Final", "team1": "A", "team2": "D", "score": {"ft": [1, 1], "et": [2, 2], "p": [3, 4]}},
    {"round": "Final", "team1": "B", "team2": "C"},
]


def test_openfootball_json(save):
    matches = read_matches(save(json.dumps({"name": "Cup 2024/25", "matches": OPENFOOTBALL}), "m.json"))
    assert [parts(matches, row) for row in range(3)] == [[2, 0, 0, 0, 0], [0, 3, 0, 0, 0], [1, 1, 1, 1, 2]]
    assert np.isnan(matches["goals1"][3])
    assert matches[["league", "season", "stage"]].iloc[2].tolist() == ["Cup", "2024/25", "Final"]


@pytest.mark.parametrize(
    "document",
    [
        [{"team1": "A", "team2": "B", "goals1": 2, "goals2": 1}],
        {
            "name": "X",
            "rounds": [
                {
                    "name": "1",
                    "matches": [{"team1": {"name": "A"}, "team2": {"name": "B"}, "score1": 2, "score2": 1}],
                }
            ],
        },
        {
            "count": 1,
            "matches": [
                {
                    "status": "FINISHED",
                    "homeTeam": {"id": 7, "name": "A"},
                    "awayTeam": {"id": 8, "name": "B"},
                    "score": {"fullTime": {"home": 2, "away": 1}},
                }
            ],
        },
    ],
)
def test_other_json(read, document):
    assert read(json.dumps(document))[["team1", "team2", "goals1", "goals2"]].to_numpy().tolist() == [
        ["A", "B", 2, 1]
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"matches": [{"team1": "A",', "line 1 is not valid JSON"),
        ('{"a": 1}', "no list of records"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('[{"team1": "A", "team2": "A"}]', "m.json row 1: 'A' cannot play itself"),
        (json.dumps([{"a": {str(key): 1}} for key in range(2001)]), "2,000 columns"),
        ('[{"team1": ' + "9" * 5000 + "}]", "no table can hold"),
        (b"PAR1\x15 cut short", "not a readable Parquet file"),
    ],
    ids=["cut", "no list", "deep", "row", "wide", "long number", "parquet"],
)
def test_broken_records_are_explained(save, content, message):
    with pytest.raises(InputError, match=message):
        read_matches(save(content, "m.json"))


def test_the_same_season_from_two_sources_agrees():
    json_, csv = (
        shared(f"data/samples/{name}")
        for name in ("openfootball/2024-25.de.1.json", "football-data_D1_2024-25.csv")
    )
    first, second = (read_matches(path).groupby("date")[["goals1", "goals2"]].sum() for path in (json_, csv))
    pd.testing.assert_frame_equal(first, second)


def test_every_replayed_competition_reads_as_it_stands():
    for path in shared("rules/stages").glob("*/matches.csv"):
        plain, matches = pd.read_csv(path), read_matches(path)
        for name in ("team1", "team2", "goals1", "goals2"):
            assert matches[name].fillna(-1).tolist() == plain[name].fillna(-1).tolist(), path


def test_a_team_with_another_name_as_an_opponent_does_not_play_twice(read):
    text = "date,venue,team,opponent,gf,ga\n"
    text += "2020-01-01,Home.,North United,B,1,0\n2020-01-01,Away,B,North Utd,0,1\n"
    with pytest.raises(InputError, match="'B' plays 'North United' and 'North Utd'"):
        read(text)
    assert read(text, aliases={"North Utd": "North United"})["neutral"].tolist() == [0]
    with pytest.raises(InputError, match="line 2: venue should be home, away or neutral"):
        read(text.replace("Home.", "Heim"))


def test_openfootball_s_goals_as_text_are_read_or_refused(save):
    def goals(pair):
        document = {"matches": [{"team1": "A", "team2": "B", "score": {"ft": pair}}]}
        return parts(read_matches(save(json.dumps(document), "m.json")))[:2]

    assert goals(["2", "1"]) == [2, 1]
    for pair in (["two", 1], [None, 1]):
        with pytest.raises(InputError, match=r"m\.json row 1"):
            goals(pair)


@pytest.mark.parametrize(
    ("header", "finished", "unfinished"),
    [
        ("Status", "Beendet", "Verlegt"),
        ("Estado", "Finalizado", "Aplazado"),
        ("statut", "Terminé", "Reporté"),
        ("fixture.status.long", "Match Finished", "Not Started"),
        ("status.type.name", "STATUS_FULL_TIME", "STATUS_SCHEDULED"),
        ("strStatus", "FT", "NS"),
        ("time", "FT", "Live"),
        ("Notes", "", "Match Postponed"),
        ("comment", "", "abandoned"),
        ("matchIsFinished", "true", "false"),
        ("postponed", "0", "1"),
        ("state", "post", "pre"),
        ("status.type.state", "post", "in"),
    ],
)
def test_an_unfinished_match_under_any_header(read, caplog, header, finished, unfinished):
    text = f"{HEADER},{header}\n2024-01-01,A,B,2,0,{finished}\n2024-01-02,C,D,0,0,{unfinished}\n"
    assert read(text)["goals1"].notna().tolist() == [True, False]
    assert "count as fixtures: m.csv line 3" in caplog.text
    assert read(text, columns={"remark": header})["goals1"].notna().all()


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Notes", "", "Postponed"),  # and played later
        ("postponed", "0", "1"),
        ("broadcast", "Live", "Delayed"),
        ("period", "post", "pre"),
        ("var_status", "post", "pre"),
        ("state", "IN", "IN"),
        ("state", "AP", "SP"),
        ("suspended", "0", "1"),
        ("is_final", "1", "0"),
        ("Notes", "", "No extra time"),
    ],
)
def test_words_that_only_look_like_a_status(read, header, first, second):
    matches = read(f"{HEADER},{header}\n2024-01-01,A,B,2,0,{first}\n2024-01-02,C,D,2,1,{second}\n")
    assert matches["goals1"].tolist() == [2, 2]


@pytest.mark.parametrize("cell", ["20:45", "15:00", "P-P", "Postponed", "abd."])
def test_a_kick_off_or_status_in_place_of_the_score(read, caplog, cell):
    matches = read(f"home,away,score\nA,B,10:0\nC,D,{cell}\n")
    assert matches["goals1"].fillna(-1).tolist() == [10, -1] and "line 3" in caplog.text


@pytest.mark.parametrize(
    ("header", "usual", "longer"),
    [
        ("AET", "", "AET"),
        ("extra_time", "nein", "ja"),
        ("score.duration", "REGULAR", "EXTRA_TIME"),
        ("Notes", "", "Required Extra Time"),
    ],
)
def test_extra_time_in_words(read, header, usual, longer):
    matches = read(f"{HEADER},{header}\n2024-01-01,A,B,2,0,{usual}\n2024-01-02,C,D,2,1,{longer}\n")
    assert (parts(matches, 0), parts(matches)) == ([2, 0, 0, 0, 0], [1, 1, 1, 0, 0])


def test_a_shootout_in_one_cell(read):
    assert parts(read(f"{HEADER},shootout\n2024-01-01,A,B,1,1,2-4\n")) == [1, 1, 0, 0, 2]
    assert parts(read('home,away,score\nA,B,"3-4 pen. 2-2 a.e.t. (1-1, 0-0)"\n')) == [1, 1, 1, 1, 2]
    with pytest.raises(InputError, match="not level"):
        read(f"{HEADER},penalties\n2024-01-01,A,B,7,6,6-5\n")


def test_a_meeting_of_years_ago_is_no_first_leg(read):
    with pytest.raises(InputError, match=r"line 3: .* not level"):
        read(f"{HEADER},pens1,pens2\n2022-01-01,B,A,1,0,,\n2024-01-01,A,B,7,6,6,5\n")


def test_half_time_is_not_the_home_team(read):
    with pytest.raises(InputError, match="'team1': 'Heim', 'team2': 'Gast'"):
        read("Heim,Gast,HT,FT\nNord,Süd,1-0,2-0\n")


@pytest.mark.parametrize(
    ("header", "cells", "home_sides"),
    [
        ("venue", ("Home", "Neutral"), [1, 0]),
        ("venue", ("H", "N"), [1, 0]),
        ("neutral", ("N", "Y"), [1, 0]),
        ("Neutral Location", ("FALSE", "TRUE"), [1, 0]),
        ("phase", ("Group A", "Group A"), [0, 0]),
        ("Gruppe", ("A", "A"), [0, 0]),
    ],
)
def test_neutral_ground_under_other_headers(read, header, cells, home_sides):
    matches = read(f"home,away,score,{header}\nA,B,1-0,{cells[0]}\nC,A,1-0,{cells[1]}\n")
    assert assign_home(matches, None)[0]["home_side"].tolist() == home_sides


def test_an_n_among_blanks_could_be_neutral_or_no(read):
    with pytest.raises(InputError, match="line 3: among blanks, N could mean neutral or no"):
        read("home,away,score,neutral\nA,B,1-0,\nC,A,1-0,N\n")

import pandas as pd
import pytest

from cupcast.data import DataSpec, TeamIndex, assign_home, read_matches
from tests.shared_files import shared

ODDS = ["odds_win1", "odds_draw", "odds_win2"]


@pytest.mark.parametrize(
    ("name", "count", "first"),
    [
        ("samples/Spieltag1.csv", 9, ["Bayern", "Hertha", 2, 2]),
        ("samples/bundesliga_semicolons.csv", 2754, ["Bayern", "Wolfsburg", 2, 1]),
        ("samples/fifa_worldcup_2022_schedule.csv", 64, ["Qatar", "Ecuador", 0, 2]),
        ("samples/football-data_D1_2024-25.csv", 306, ["M'gladbach", "Leverkusen", 2, 3]),
        ("samples/WorldCup2026.xlsx", 72, ["Mexico", "South Africa", 2, 0]),
        ("samples/WorldCup2026.xlsx#WorldCup2026Qualifiers", 889, ["Iraq", "Bolivia", 2, 1]),
        ("samples/fjelstul_matches.csv", 392, ["South Africa", "Mexico", 1, 1]),
        ("samples/footballcsv_eng1_2020-21.csv", 380, ["Fulham", "Arsenal", 0, 3]),
        (
            "samples/openfootball/2024-25.uefa.cl.json",
            189,
            ["BSC Young Boys (SUI)", "Aston Villa FC (ENG)", 0, 3],
        ),
        ("samples/openfootball/worldcup-2026.json", 104, ["Mexico", "South Africa", 2, 0]),
        ("thesis/european_leagues_2010_2020.csv", 24208, ["Bayern", "Wolfsburg", 2, 1]),
        ("thesis/worldcup_2002_2018.csv", 320, ["France", "Senegal", 0, 1]),
        ("thesis/worldcup_2018_odds.csv", 64, ["Saudi Arabia", "Russia", 0, 5]),
    ],
)
def test_real_files_load_with_no_mapping(name, count, first):
    matches = read_matches(shared(f"data/{name}"))
    assert len(matches) == count
    assert matches[["team1", "team2", "goals1", "goals2"]].iloc[0].tolist() == first


@pytest.mark.parametrize("year", [2014, 2018, 2022])
def test_the_workbook_gives_the_official_scores_after_ninety_minutes(year):
    official = pd.read_csv(shared(f"rules/editions/worldcup-{year}/matches.csv"))
    matches = read_matches(shared("data/samples/WorldCup2026.xlsx"), DataSpec(sheet=f"WorldCup{year}"))
    teams = TeamIndex(official["team1"].unique().tolist() + official["team2"].unique().tolist())

    def results(table):
        table = table.fillna({"pens1": 0, "pens2": 0})
        sides = [
            zip(teams.require(table[f"team{i}"], "them"), table[f"goals{i}"], table[f"pens{i}"], strict=True)
            for i in "12"
        ]
        return sorted(map(sorted, zip(*sides, strict=True)))

    assert results(matches) == results(official)
    assert not assign_home(matches, None)[0]["home_side"].any()


def test_football_data_gives_the_best_odds_that_each_row_has(read):
    matches = read(
        "Div,Date,HomeTeam,AwayTeam,FTHG,FTAG,B365H,B365D,B365A,BbAvH,BbAvD,BbAvA\n"
        "E0,14/08/10,A,B,1,0,2,3,4,2.1,3.1,4.1\nE0,15/08/10,C,D,1,0,5,4,1.5,,,\n"
    )
    assert matches[ODDS].to_numpy().tolist() == [[2.1, 3.1, 4.1], [5, 4, 1.5]]
    assert assign_home(matches, None)[0]["home_side"].tolist() == [1, 1]


def test_odds_in_hundredths(read):
    assert read("team1,team2,odds_win1,odds_draw,odds_win2\nA,B,147,413,698\n")[ODDS].iloc[0].tolist() == [
        1.47,
        4.13,
        6.98,
    ]


def test_a_schedule_with_open_ties(read, caplog):
    matches = read(
        "Match Number,Round Number,Date,Location,Home Team,Away Team,Group,Result\n"
        "1,1,11/06/2026 19:00,X,Mexico,Peru,Group A,3 - 3\n"
        "2,Finals,12/07/2026 19:00,X,To be announced,To be announced,,\n"
    )
    assert matches[["date", "group", "goals1"]].to_numpy().tolist() == [[pd.Timestamp(2026, 6, 11), "A", 3]]
    assert "not yet known: m.csv line 3" in caplog.text


def test_the_internationals_have_friendlies_and_no_host(read):
    matches = read(
        "date,home_team,away_team,home_score,away_score,tournament,city,country,neutral\n"
        "2020-01-01,A,B,1,0,Friendly,X,B,TRUE\n2020-01-02,A,B,1,0,Cup,X,A,FALSE\n"
    )
    assert matches["friendly"].tolist() == [1, 0] and "host" not in matches


@pytest.mark.parametrize("corner", ["", "\t"])
def test_a_table_of_ready_made_differences(read, corner):
    header = "Team 1\tTeam 2\tGoals 1\tGoals 2\tYear\tOdds\tMarket Value\n"
    matches = read(corner + header + "1\tA\tB\t1\t2\t2004\t-12.0\t3.25\n")
    assert matches[["team1", "goals2", "year", "odds", "market_value"]].iloc[0].tolist() == [
        "A",
        2,
        2004,
        -12,
        3.25,
    ]


def test_a_schedule_s_named_rounds_are_stages(read):
    header = "Round Number,Home Team,Away Team,Result\n"
    assert read(f"{header}3,A,B,1 - 0\nSemi Finals,A,C,\n")["stage"].tolist() == ["group", "Semi Finals"]
    assert "stage" not in read(f"{header}3,A,B,1 - 0\n")


@pytest.mark.parametrize(
    ("headers", "stem"),
    [
        ("HS,AS", "shots"),
        ("HST,AST", "shots_on_target"),
        ("home_team_shots_on_target,away_team_shots_on_target", "shots_on_target"),
        ("xG,xG", "xg"),
        ("xG,xG.1", "xg"),
        ("HxG,AxG", "xg"),
        ("home_xg,away_xg", "xg"),
        ("nsxg1,nsxg2", "nsxg"),
    ],
)
def test_shots_expected_goals_and_the_league(read, caplog, headers, stem):
    first = read(f"Div,HomeTeam,AwayTeam,FTHG,FTAG,{headers}\nE0,A,B,1,0,7,3\n").iloc[0]
    assert first[[f"{stem}1", f"{stem}2", "league", "div"]].tolist() == [7, 3, "E0", "E0"]
    assert not caplog.text

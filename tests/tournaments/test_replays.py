"""Real competitions of several stages, replayed from their results."""

from functools import cache
from pathlib import Path

import pandas as pd
import pytest

from cupcast.data import read_matches
from cupcast.tournaments import built_in_names, simulate
from tests.shared_files import SHARED, shared
from tests.tournaments.toy_model import ToyModel

SEASONS = Path(__file__).with_name("seasons")
COMPETITIONS = sorted(path.parent.name for path in SHARED.glob("rules/stages/*/matches.csv"))
NATIONAL = [name for name in COMPETITIONS if name.startswith(("worldcup", "euro", "nations"))]

# The official outcomes that make up each column, where the format has that column.
FINALISTS = ["champion", "runner_up"]
LAST_FOUR = [*FINALISTS, "third", "fourth", "lost_semi_final"]
OFFICIAL_OUTCOMES = {
    "champion": ["champion"],
    "final": FINALISTS,
    "semi_final": LAST_FOUR,
    "top_24": [*LAST_FOUR, "lost_quarter_final", "lost_round_of_16", "lost_playoff"],
    "qualified": ["qualified", "qualified_by_playoff"],
    "promotion": ["promoted", "promoted_by_playoff"],
    "relegation": ["relegated", "relegated_by_playoff"],
    "relegation_playoff": ["relegation_playoff"],
    "intercontinental_playoff": ["intercontinental_playoff"],
    "won_european_playoff": ["won_european_playoff"],
}


def real(competition, table):
    return pd.read_csv(shared(f"rules/stages/{competition}/{table}.csv"), dtype={"group": str})


@cache
def internationals():
    return read_matches(shared("data/internationals/results.csv"))


def format_of(competition):
    """The season's own file, which has its deductions, or else that of its league."""
    league = competition[: -len("-2023-24")]
    files = [path for name in (competition, league) if (path := SEASONS / f"{name}.yaml").exists()]
    return [*files, competition if competition in NATIONAL else league][0]


def results(competition, source):
    if source == "public":
        return internationals()
    played = real(competition, "matches")
    return played if source == "labelled" else played.drop(columns=["stage", "group"])


def replay(competition, played, until=None):
    return simulate(format_of(competition), ToyModel(), 100, played=played, until=until)


@cache
def finished(competition, source):
    return replay(competition, results(competition, source))


def chances(forecast):
    return forecast.for_people("survival").set_index("team")[forecast.stages]


SOURCES = [(name, source) for name in COMPETITIONS for source in ("labelled", "unlabelled")]
SOURCES += [(name, "public") for name in NATIONAL]


def test_all_are_here_and_the_national_teams_are_built_in():
    shared("rules/stages")
    assert len(COMPETITIONS) == 24
    assert set(NATIONAL) <= set(built_in_names())


@pytest.mark.parametrize(("competition", "source"), SOURCES)
def test_the_official_tables(competition, source):
    table = finished(competition, source).standings
    official = real(competition, "standings")
    columns = ["stage", "position", "team", "points", "goals_for", "goals_against"]
    assert table[columns].to_numpy().tolist() == official[columns].to_numpy().tolist()
    grouped = official["group"].notna()
    assert table["group"][grouped].tolist() == official["group"][grouped].tolist()
    assert not table["tied"].any()


@pytest.mark.parametrize(("competition", "source"), SOURCES)
def test_the_official_outcomes(competition, source):
    table = chances(finished(competition, source))
    official = real(competition, "outcomes")
    if (competition, source) == ("nations-league-2024-25", "public"):
        # That file lacks the play-offs between Leagues C and D.
        unsettled = ["Gibraltar", "Latvia", "Luxembourg", "Malta"]
        assert sorted(table.index[~table.isin([0, 1]).all(axis=1)]) == unsettled
        table = table.drop(unsettled)
    assert table.isin([0, 1]).all(axis=None)
    columns = [column for column in table if column in OFFICIAL_OUTCOMES]
    assert {"champion", "qualified"} & set(columns)
    for column in columns:
        expected = official["team"][official["outcome"].isin(OFFICIAL_OUTCOMES[column])]
        assert set(table.index[table[column] == 1]) == set(expected), column


def contradictions(competition, played, days):
    """Each 0% or 100% of one of these mornings that the end did not bear out."""
    end = chances(finished(competition, "labelled"))
    for day in days:
        table = chances(replay(competition, played, day)).reindex(end.index)
        wrong = (table.isin([0, 1]) & (table != end)).stack()
        yield from ((day, team, column) for team, column in wrong.index[wrong])


@pytest.mark.parametrize("competition", COMPETITIONS)
def test_no_certainty_is_later_contradicted(competition):
    """On the last morning of all, and on two mornings of each table: its last, and one well before."""
    played = real(competition, "matches")
    tables = played[played["stage"].isin(real(competition, "standings")["stage"])]
    days = {played["date"].max()}
    for dates in tables.groupby("stage")["date"].unique():
        days |= {dates[len(dates) * 3 // 4], dates[-1]}
    assert not list(contradictions(competition, played, sorted(days)))


@pytest.mark.parametrize("competition", NATIONAL)
def test_the_calendar_of_the_first_stage(competition):
    played = real(competition, "matches")
    played = played[played["stage"] == played["stage"].iloc[0]]
    coming = simulate(competition, ToyModel(), 20).matches
    dated = {(f"{row.date:%Y-%m-%d}", frozenset((row.team1, row.team2))) for row in coming.itertuples()}
    assert dated == {(row.date, frozenset((row.team1, row.team2))) for row in played.itertuples()}

"""The leagues against their regulations, season by season. Every club and result here is made up."""

import pandas as pd
import pytest
import yaml

from cupcast.tournaments import standings
from tests.cli.running import run
from tests.tournaments.official.made_up import COLUMNS, between, certain, chances, forecast_of, pairings
from tests.tournaments.toy_model import ToyModel


def club(number):
    return f"Club {number:02}"


def clubs(*numbers):
    return set(map(club, numbers))


def match_days(size):
    """A round robin by the circle method, for an even number of clubs."""
    for day in range(size - 1):
        ring = [size, *((day + step) % (size - 1) + 1 for step in range(size - 1))]
        yield [(ring[seat], ring[-1 - seat]) for seat in range(size // 2)]


def by_number(home, away):
    return (1, 0) if home < away else (0, 1)


def season(size, year, score=by_number, meetings=2):
    days = [[pair[:: (-1) ** cycle] for pair in day] for cycle in range(meetings) for day in match_days(size)]
    dates = pd.date_range(f"{year}-08-15", periods=len(days), freq="5D")
    rows = [
        (date, club(home), club(away), *score(home, away))
        for date, day in zip(dates, days, strict=True)
        for home, away in day
    ]
    return pd.DataFrame(rows, columns=["date", *COLUMNS])


@pytest.mark.parametrize(
    ("name", "year", "size", "relegated", "playing_off"),
    [
        ("premier-league", 2005, 20, 3, None),
        ("premier-league", 2026, 20, 3, None),
        ("la-liga", 2026, 20, 3, None),
        ("serie-a", 2005, 20, 3, None),
        ("serie-a", 2026, 20, 3, None),
        ("bundesliga", 2007, 18, 3, None),
        ("bundesliga", 2008, 18, 2, 16),
        ("ligue-1", 2015, 20, 3, None),
        ("ligue-1", 2016, 20, 2, 18),
        ("ligue-1", 2021, 20, 2, 18),
        ("ligue-1", 2022, 20, 4, None),
        ("ligue-1", 2023, 18, 2, 16),
        ("championship", 2026, 24, 3, None),
    ],
)
def test_who_goes_down(name, year, size, relegated, playing_off):
    forecast = forecast_of(name, season(size, year), runs=20)
    assert certain(forecast, "champion") == clubs(1)
    assert certain(forecast, "relegation") == clubs(*range(size - relegated + 1, size + 1))
    if playing_off:
        assert certain(forecast, "relegation_playoff") == clubs(playing_off)
    else:
        assert "relegation_playoff" not in forecast.stages


@pytest.mark.parametrize(
    ("name", "year", "size", "ahead"),
    [
        ("premier-league", 2018, 20, [2, 2, None]),
        ("premier-league", 2019, 20, [2, 2, 1]),
        ("la-liga", 2026, 20, [1, 1, 1]),
        ("serie-a", 2026, 20, [1, 1, 1]),
        ("bundesliga", 2026, 18, [2, 2, 1]),
        ("ligue-1", 2016, 20, [2, 2, 1]),
        ("ligue-1", 2017, 20, [2, 1, 1]),
        ("ligue-1", 2026, 18, [2, 1, 1]),
        ("championship", 2026, 24, [2, 2, 1]),
    ],
)
def test_tie_breakers(name, year, size, ahead):
    """Club 1 beat club 2, which has the better goal difference, then only more goals, then neither."""
    for win, expected in zip([(5, 0), (3, 2), (1, 0)], ahead, strict=True):
        scores = {(1, 2): (1, 0), (1, 3): (0, 1), (2, 4): win}
        played = season(size, year, lambda *pair, scores=scores: scores.get(pair, (0, 0)))
        second = standings(name, played).iloc[1]
        assert (None if second["tied"] else second["team"]) == (expected and club(expected))


@pytest.mark.parametrize(("year", "ahead"), [(2024, 1), (2025, 2)])
def test_ligue_1_no_longer_counts_away_goals(year, ahead):
    scores = {(1, 2): (1, 0), (2, 1): (2, 1), (2, 3): (1, 1)}
    table = standings("ligue-1", season(18, year, lambda *pair: scores.get(pair, (0, 0))))
    assert table["team"].iloc[0] == club(ahead)


@pytest.mark.parametrize(("year", "plays_off"), [(2021, False), (2022, True), (2026, True)])
def test_serie_a_plays_off_for_the_title_and_the_last_safe_place(year, plays_off):
    def score(home, away):
        if {home, away} in ({1, 2}, {17, 18}):
            return (2, 0) if home < away else (1, 0)
        return by_number(home, away)

    table = chances(forecast_of("serie-a", season(20, year, score)))
    for outcome, likelier, other in [("champion", 1, 2), ("relegation", 18, 17)]:
        assert table[outcome][[club(likelier), club(other)]].sum() == pytest.approx(1)
        assert (table[outcome][club(likelier)] < 1) == plays_off


def test_the_championship_has_four_clubs_in_its_play_offs_until_2026_and_then_six():
    before, since = (forecast_of("championship", season(24, year)) for year in (2025, 2026))
    assert pairings(before, "playoff_semi_final") == {frozenset(clubs(3, 6)), frozenset(clubs(4, 5))}
    assert pairings(since, "playoff_quarter_final") == {frozenset(clubs(5, 8)), frozenset(clubs(6, 7))}
    reseeded = between(clubs(3), clubs(6, 7, 8)) | between(clubs(4), clubs(5, 6, 7))
    assert pairings(since, "playoff_semi_final") == reseeded
    for forecast in (before, since):
        assert certain(forecast, "promotion") == clubs(1, 2)
        assert chances(forecast)["promotion"].sum() == pytest.approx(3)


@pytest.mark.parametrize("year", [2012, 2013])
def test_nobody_leaves_their_half_in_scotland(year):
    def score(home, away):
        return (0, 0) if {home, away} == {6, 7} else by_number(home, away)

    played = season(12, year, score, meetings=3)
    played.loc[(played["team1"] == club(6)) & (played["team2"] == club(12)), "goals1"] = 2
    forecast = forecast_of("scottish-premiership", played)
    assert certain(forecast, "top_six") == clubs(1, 2, 3, 4, 5, 6)
    table = chances(forecast)
    assert table["expected_points"][club(7)] > table["points"][club(7)] == table["points"][club(6)] == 48
    assert ("relegation_playoff" in forecast.stages) == (year == 2013)
    assert len(forecast.matches) == 30


def league_phase(year):
    """Each of 36 clubs is at home to the next four. All draw, and the cards put them in order."""
    dates = pd.date_range(f"{year}-09-15", periods=144, freq="D")
    rows = [(home, (home + step - 1) % 36 + 1) for step in range(1, 5) for home in range(1, 37)]
    return pd.DataFrame(
        [(date, club(home), club(away), 0, 0) for date, (home, away) in zip(dates, rows, strict=True)],
        columns=["date", *COLUMNS],
    ).assign(cards1=lambda table: table["team1"].str[-2:].astype(int), cards2=0)


def test_the_champions_league_play_off():
    forecast = forecast_of("champions-league", league_phase(2026))
    assert certain(forecast, "top_eight") == clubs(*range(1, 9))
    pairs = [between(clubs(seed, seed + 1), clubs(32 - seed, 33 - seed)) for seed in (9, 11, 13, 15)]
    assert pairings(forecast, "playoff") == set().union(*pairs)


class SecondLegHostWins(ToyModel):
    """Nobody scores in 90 minutes, and the home side always does in extra time."""

    def margins(self, fixtures, scale, draws):
        return ToyModel(spread=0, goals=1e-6, home=17 * (scale < 1)).margins(fixtures, scale, draws)


def example_league_phase():
    """The same for the example's clubs, and those clubs in order."""
    rules = yaml.safe_load(run("tournaments", "copy", "champions-league-example").stdout)
    teams = rules["groups"]["League"]
    played = pd.DataFrame([(*pair, 0, 0) for pair in rules["group_stage"]["fixtures"]], columns=COLUMNS)
    return played.assign(cards1=played["team1"].map(teams.index), cards2=0), teams


@pytest.mark.parametrize("name", ["champions-league", "champions-league-example"])
def test_the_best_placed_clubs_host_the_second_legs(name):
    played, teams = league_phase(2025), [club(number) for number in range(1, 37)]
    if "example" in name:
        played, teams = example_league_phase()
    forecast = forecast_of(name, played, model=SecondLegHostWins(), runs=100)
    for outcome, left in {"round_of_16": 16, "quarter_final": 8, "semi_final": 4, "final": 2}.items():
        assert set(chances(forecast).query(f"{outcome} > 0.9").index) == set(teams[:left])


def test_in_2024_the_order_of_the_later_legs_was_drawn():
    table = chances(forecast_of("champions-league", league_phase(2024), model=SecondLegHostWins()))
    assert table["final"][list(clubs(*range(1, 9)))].between(0.15, 0.35).all()

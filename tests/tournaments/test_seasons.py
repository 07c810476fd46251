"""A league from its results file alone, and the model that clubs get."""

from itertools import permutations

import numpy as np
import pandas as pd
import pytest

import cupcast
from cupcast.data import InputError
from cupcast.tournaments import find_situation
from tests.tournaments.small_formats import tournament_from

CLUBS = [f"{name} Town" for name in ("Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel")]
LEAGUE = tournament_from("""
    name: small
    ratings: none
    competition: S1
    season: {teams: 6}
    stages: [{name: league, kind: table, meetings: 2}]
    outcomes: {champion: place 1, relegation: place last}
    earlier: {2020-07-01: {stages: {league: {points: {win: 2}}}}}
""")


def season(year, clubs=CLUBS, pause=None):
    rng = np.random.default_rng(year)
    table = pd.DataFrame(rng.permutation(list(permutations(clubs, 2))), columns=["team1", "team2"])
    table[["goals1", "goals2"]] = rng.poisson(1.4, (len(table), 2))
    days = pd.date_range(f"{year}-08-10", periods=len(table), freq="7D")
    return table.assign(date=days + pd.to_timedelta((np.arange(len(table)) >= 20) * (pause or 0), "D"))


EARLIER = pd.concat([season(2019, pause=100), season(2020, [*CLUBS[:5], "Oak Town"])], ignore_index=True)


def test_one_table_of_played_points_and_zones():
    played = season(2021)[:18]
    table = cupcast.forecast(LEAGUE, played=played, runs=2000, deduct={"Elm Town": 4}).survival.set_index(
        "team"
    )
    assert list(table) == [
        "group",
        "played",
        "points",
        "expected_points",
        "champion",
        "relegation",
        "mc_error",
    ]
    for club, row in table.iterrows():
        margins = [
            *played.query("team1 == @club").eval("goals1 - goals2"),
            *played.query("team2 == @club").eval("goals2 - goals1"),
        ]
        points = sum(3 if margin > 0 else margin == 0 for margin in margins) - 4 * (club == "Elm Town")
        assert (row["played"], row["points"]) == (len(margins), points)
        assert points < row["expected_points"] < points + 3 * (10 - len(margins))


def test_the_last_season_is_forecast_and_the_others_are_history():
    forecast = cupcast.forecast(LEAGUE, played=pd.concat([EARLIER, season(2021)[:12]]), runs=100)
    assert (forecast.matches_played, forecast.model.info.n, forecast.moving) == (12, 72, True)
    assert forecast.tournament.title == "small 2021-22" and set(forecast.survival["team"]) == set(CLUBS)
    apart = cupcast.forecast(LEAGUE, matches=EARLIER, played=season(2021)[:12], runs=100)
    pd.testing.assert_frame_equal(apart.survival, forecast.survival)


def test_a_replay_takes_its_own_season_with_its_own_rules_and_no_later_result():
    forecast = cupcast.forecast(LEAGUE, played=EARLIER, until="2020-05-01", runs=100)
    assert forecast.tournament.tables[0].keys.points.win == 2  # the long pause did not end the season
    assert forecast.model.last_match < pd.Timestamp("2020-05-01") and 20 < forecast.matches_played < 30
    before = cupcast.forecast(LEAGUE, played=EARLIER, until="2020-08-01", runs=100)
    assert before.matches_played == 0 and "Oak Town" in before.tournament.teams


def test_its_own_division_is_picked_and_play_offs_with_another_are_announced(caplog):
    second = season(2021, [f"{name} City" for name in ("Ivy", "Yew", "Box", "Bay")]).assign(league="S2")
    play_off = pd.DataFrame(
        [("Elm Town", "Ivy City", 1, 0, pd.Timestamp("2022-03-10"), "S1")], columns=second.columns
    )
    state = find_situation(LEAGUE, pd.concat([second, season(2021).assign(league="S1"), play_off]))
    assert state.is_over and len(state.matches) == 30
    assert "play-offs against clubs of another division" in caplog.text


@pytest.mark.parametrize(
    ("played", "message"),
    [
        (None, "come from your file"),
        (season(2021)[:1], "names only 2. Add the fixtures"),
        (season(2021).replace({"team1": {"Elm Town": "Elm Twon"}}), "names 7.*Elm Twon"),
        (season(2021).assign(league=["A", "B"] * 15), "several competitions"),
    ],
)
def test_a_file_that_gives_no_season(played, message):
    with pytest.raises(InputError, match=message):
        cupcast.forecast(LEAGUE, played=played)


def test_a_dated_deduction_counts_from_the_next_morning():
    league = tournament_from(f"""
        groups: {{L: {CLUBS}}}
        group_stage: {{meetings: 2}}
        deductions: [{{team: Ash Town, points: 9, date: 2021-10-01}}]
    """)
    points = [
        cupcast.standings(league, season(2021), day).set_index("team")["points"]
        for day in ("2021-10-01", "2021-10-02")
    ]
    assert (points[0] - points[1]).loc[CLUBS].tolist() == [9, 0, 0, 0, 0, 0]


CLUB_CUP = tournament_from(f"""
    ratings: none
    start: 2021-09-01
    knockout:
      - {{name: semi_final, ties: [{CLUBS[:2]}, {CLUBS[2:4]}]}}
      - {{name: final}}
""")
FIRST_TIE = pd.DataFrame(
    [(*CLUBS[:2], 1, 0, "2021-09-01")], columns=["team1", "team2", "goals1", "goals2", "date"]
)


def test_clubs_get_the_league_model():
    assert cupcast.forecast(CLUB_CUP, matches=season(2020), runs=10).model.name == "league"


@pytest.mark.parametrize("model", [None, "league-static"])
def test_a_cup_learns_from_league_results_after_its_opening_day(model, caplog):
    domestic = season(2021)
    coming = domestic[
        domestic[["team1", "team2"]].isin(CLUBS[2:4]).all(axis=1) & (domestic["date"] > "2021-09-01")
    ]
    files = {"played": FIRST_TIE, "update": True, "runs": 10}
    replay = cupcast.forecast(CLUB_CUP, model, matches=domestic, until="2021-12-01", **files).model
    assert replay.info.n == 1 + (domestic["date"] < "2021-12-01").sum()
    live = cupcast.forecast(CLUB_CUP, model, matches=domestic.drop(coming.index), **files).model
    assert live.info.n == 1 + len(domestic) - len(coming)
    # A result between the sides of the open tie may be that tie, so the fit stops short of it, and says so.
    cautious = cupcast.forecast(CLUB_CUP, model, matches=domestic, **files).model
    assert cautious.last_match < coming["date"].min() and "when a match was played that" in caplog.text


def test_another_leagues_file_is_refused():
    played = season(2021, [f"Club {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"])[:40]
    with pytest.raises(InputError, match=r"matches of Premier League, not La Liga.*premier-league"):
        find_situation("la-liga", played.assign(league="E0"))
    for label in ("SP1", "A label of my own"):
        assert len(find_situation("la-liga", played.assign(league=label)).tournament.teams) == 20


def test_a_fixture_list_needs_no_columns_for_scores(tmp_path):
    fixtures = season(2021).assign(goals1=np.nan, goals2=np.nan)
    expected = cupcast.forecast(LEAGUE, matches=EARLIER, played=fixtures, runs=100).survival
    bare = fixtures[["team1", "team2"]].assign(
        date=fixtures["date"].astype(str), round="Matchday 1", time="15:00"
    )
    bare.to_csv(tmp_path / "season.csv", index=False)
    (tmp_path / "season.json").write_text(f'{{"name": "S1", "matches": {bare.to_json(orient="records")}}}')
    for name in ("season.csv", "season.json"):
        forecast = cupcast.forecast(LEAGUE, matches=EARLIER, played=tmp_path / name, runs=100)
        pd.testing.assert_frame_equal(forecast.survival, expected)


def test_a_league_keeps_the_matches_that_its_spec_names(tmp_path):
    EARLIER.to_csv(tmp_path / "earlier.csv", index=False)
    spec = tmp_path / "spec.yaml"
    spec.write_text("data: {matches: earlier.csv, venue: home}\nmodel: {goals: {team_effects: true}}")
    forecast = cupcast.forecast(LEAGUE, spec, played=season(2021)[:18], runs=10)
    assert forecast.model.info.n == len(EARLIER) + 18

from itertools import combinations

import pandas as pd
import pytest

from cupcast.data import InputError
from cupcast.tournaments import (
    change_since,
    daily_forecasts,
    day_by_day,
    find_situation,
    load_tournament,
    simulate,
)
from tests.tournaments.small_formats import dated, results, small, tournament_from
from tests.tournaments.toy_model import ToyModel

MODEL = ToyModel()
TWO_GROUPS = tournament_from("""
    name: cup
    competition: The Cup
    start: 2030-06-01
    end: 2030-06-30
    groups: {A: [a, b, c], B: [x, y, z]}
    knockout:
      - {name: semi_final, ties: [[1A, 2B], [1B, 2A]]}
      - {name: third_place, ties: [[loser 1, loser 2]]}
      - {name: final}
""")
GROUPS = "a-b 1-0, a-c 1-0, b-c 1-0, x-y 1-0, x-z 1-0, y-z 1-0"
LEVEL = "a-b 0-0, a-c 0-0, b-c 0-0, x-y 1-0, x-z 1-0, y-z 1-0"


def chances(played, tournament=TWO_GROUPS, runs=4000, **settings):
    table = results(played) if isinstance(played, str) else played
    return (
        simulate(tournament, MODEL, runs, played=table, **settings).for_people("survival").set_index("team")
    )


def group_results(tournament, score):
    groups = tournament.format.groups.items()
    rows = [
        (teams[i], teams[j], *score(name, i, j))
        for name, teams in groups
        for i, j in combinations(range(4), 2)
    ]
    return pd.DataFrame(rows, columns=["team1", "team2", "goals1", "goals2"])


def test_the_thirds_of_2026_follow_the_table():
    tournament = load_tournament("worldcup-2026")
    played = group_results(tournament, lambda name, i, j: (1 + (i == 2 and name in "BDEFIJKL"), 0))
    bracket, groups = simulate(tournament, MODEL, 10, played=played).bracket, tournament.format.groups
    opponent = dict(bracket.query("stage == 'round_of_32'")[["team1", "team2"]].to_numpy())
    assert (opponent[groups["E"][0]], opponent[groups["I"][0]]) == (groups["D"][2], groups["F"][2])


def test_three_of_eight_ties_played_one_on_penalties():
    tournament = load_tournament("worldcup-2022")
    groups = tournament.format.groups
    ties = pd.DataFrame(
        [(0, 1, *[None] * 4), (2, 0, *[None] * 4), (1, 1, 1, 1, 3, 4)],
        columns=["goals1", "goals2", "et_goals1", "et_goals2", "pens1", "pens2"],
    ).assign(team1=[groups[name][0] for name in "ACF"], team2=[groups[name][1] for name in "BDE"])
    table = chances(pd.concat([group_results(tournament, lambda *_: (1, 0)), ties]), tournament)
    losers, winners = (
        [groups["A"][0], groups["D"][1], groups["F"][0]],
        [groups["B"][1], groups["C"][0], groups["E"][1]],
    )
    assert table.loc[losers, "round_of_16":"champion"].to_numpy().tolist() == [[1, 0, 0, 0, 0]] * 3
    assert table.loc[winners, "quarter_final"].tolist() == [1, 1, 1]


def test_a_pairing_settles_only_as_much_of_a_lot_as_it_shows():
    table = chances(f"{LEVEL}, y-c 0-1", runs=20_000)
    assert table.loc["c", "final"] == 1
    assert table.loc[["a", "b"], "semi_final"].tolist() == pytest.approx([0.5, 0.5], abs=0.02)


def test_a_pairing_settles_level_thirds():
    tournament = small("thirds by table")
    played = group_results(tournament, lambda *_: (1, 0))
    assert chances(played, tournament, 20_000).loc["c3", "quarter_final"] == pytest.approx(2 / 3, abs=0.02)
    table = chances(pd.concat([played, results("a1-b3 1-0")]), tournament)
    assert table.loc[["a3", "b3", "c3"], "quarter_final"].tolist() == [1, 1, 0]


def test_an_unplayed_fixture_settles_a_lot_too():
    fixture = pd.DataFrame({"team1": ["b"], "team2": ["x"]})
    assert chances(pd.concat([results(LEVEL), fixture])).loc["b", "semi_final"] == 1


def test_a_tie_may_be_played_while_another_group_is_unfinished():
    tournament = small("uneven groups and a seed")
    played = ", ".join(f"b{i}-b{j} 1-0" for i, j in combinations(range(1, 6), 2))
    assert chances(f"{played}, holders-b1 0-1", tournament).loc[["b1", "holders"], "final"].tolist() == [1, 0]


def test_a_level_tie_takes_its_winner_from_the_next_round():
    table = chances(f"{GROUPS}, a-y 1-1, x-b 2-0, y-x 1-0")
    assert table.loc[["a", "y"], "champion"].tolist() == [0, 1]


def test_a_match_for_third_place_may_lack_its_winner(caplog):
    played = results(f"{GROUPS}, a-y 1-0, x-b 2-0, y-b 0-0")
    podium = simulate(TWO_GROUPS, MODEL, 4000, played=played).podium.set_index("team")
    assert podium.loc["y", "third"] == pytest.approx(0.5, abs=0.03)
    assert "row 9" in caplog.text


def test_two_legs_go_to_extra_time_unless_away_goals_decide():
    def tie(rule):
        return tournament_from(f"knockout: [{{name: final, ties: [[a, b]], legs: 2, {rule}}}]")

    played = results("a-b 0-1, b-a 1-2")
    assert chances(played, tie("away_goals: true")).loc["a", "champion"] == 1
    with pytest.raises(InputError, match="row 2: this knockout tie is level"):
        chances(played, tie(""))
    assert chances(played.assign(et_goals1=[None, 1], et_goals2=[None, 0]), tie("")).loc["b", "champion"] == 1


@pytest.mark.parametrize(
    ("played", "message"),
    [
        (results("a-b 1-0, a-q 1-0"), "row 2: The team 'q' is not among the teams of cup"),
        (results("a-b 1-0, b-a 2-2"), "row 2: b v a already has a result, at the DataFrame row 1"),
        (
            results("a-b 1-0, a-x 1-0"),
            "row 2: a v x is not a group match, and cannot be a knockout tie while group A",
        ),
        (results("a-x 1-0", stage="Group A"), "row 1: a v x is not a group match of cup"),
        (
            results(f"{GROUPS}, a-x 1-0"),
            r"row 7: a v x contradicts the tables and the bracket \(a is 1A; x is 1B\)",
        ),
        (
            results(f"{GROUPS}, a-y 1-0, x-b 1-0, y-x 1-0"),
            "row 9: y v x contradicts.*y lost in the semi_final",
        ),
        (results(f"{LEVEL}, a-y 1-0, b-y 1-0"), "row 8: b v y contradicts"),
        (results(f"{GROUPS}, a-y 1-1"), "row 7: this knockout tie is level"),
        (results(f"{GROUPS}, a-y 1-1, x-b 0-0, a-x 1-0"), "row 7: this knockout tie is level"),
        (results("a-b 1-1", et_goals1=1, et_goals2=0), "row 1: a group match has no extra time"),
        (dated("a-b 1-0, a-c 1-0", first="2030-05-31"), "row 1: 2030-05-31 is outside cup"),
    ],
)
def test_a_result_that_cannot_belong_is_named(played, message):
    with pytest.raises(InputError, match=message):
        find_situation(TWO_GROUPS, played)


def test_a_league_result_cannot_stand_in_for_the_return_match():
    with pytest.raises(InputError, match="row 2: a v b already has a result"):
        find_situation(small("league"), results("a-b 1-0, a-b 2-0"))


def test_results_need_the_draw():
    with pytest.raises(InputError, match="has pots"):
        find_situation(small("pots"), results("a1-b1 1-0"))


@pytest.mark.parametrize("label", ["The Cup", "Copa"])
def test_other_competitions_and_years_are_passed_over(label):
    labels = [label, label, "Friendly", "Qualifying", "what-if"]
    played = dated("a-c 5-0, a-b 1-0, b-c 5-0, p-q 1-0, x-y 1-0", first="2030-05-31", tournament=labels)
    assert [match.goals for match in find_situation(TWO_GROUPS, played).matches] == [(1, 0), (1, 0)]


def test_until_is_exclusive_and_needs_dates():
    assert len(find_situation(TWO_GROUPS, dated(GROUPS), until="2030-06-03").matches) == 2
    with pytest.raises(InputError, match="row 1: this result has no date"):
        find_situation(TWO_GROUPS, results(GROUPS), until="2030-06-03")


def test_a_replay_does_not_know_a_later_draw():
    cup = tournament_from("""
        knockout:
          - {name: semi_final, ties: [[a, b], [c, d]], draw: [[b, d]]}
          - {name: final}
    """)
    before = simulate(cup, MODEL, 4000, played=dated("a-d 1-0"), until="2030-06-01").opponents
    assert before.query("team == 'a' and stage == 'semi_final'")["chance"].tolist() == pytest.approx(
        [0.5, 0.5], abs=0.03
    )
    after = simulate(cup, MODEL, 4000, played=dated("a-d 1-0")).for_people("opponents")
    assert after.query("team == 'b' and stage == 'semi_final'")[
        ["opponent", "chance"]
    ].to_numpy().tolist() == [["c", 1]]


def test_a_model_may_not_have_seen_the_simulated_days():
    model = ToyModel()
    model.last_match = pd.Timestamp("2030-06-02")
    for settings in ({}, {"played": dated(GROUPS), "until": "2030-06-02"}, {"played": results(GROUPS)}):
        with pytest.raises(InputError, match="hindsight="):
            simulate(TWO_GROUPS, model, 10, **settings)
    assert simulate(TWO_GROUPS, model, 10, played=dated(GROUPS), until="2030-06-03").matches_played == 2
    assert simulate(TWO_GROUPS, model, 10, hindsight=True).runs == 10


def test_only_what_is_sure_shows_as_0_or_1():
    giant = ToyModel({"a": 3.0, "c": -3.0})
    forecast = simulate(TWO_GROUPS, giant, 200, played=results("x-y 1-0, x-z 1-0"))
    raw, shown = (
        table.set_index("team")["semi_final"]
        for table in (forecast.survival, forecast.for_people("survival"))
    )
    assert raw[["a", "c", "x"]].tolist() == [1, 0, 1]
    assert 0 < shown["c"] < shown["a"] < shown["x"] == 1


def test_day_by_day_and_the_change_between_two_days():
    played = dated(f"{GROUPS}, a-y 1-0")
    forecasts = daily_forecasts(find_situation(TWO_GROUPS, played), lambda _: MODEL, 2000)
    table = day_by_day(forecasts).set_index(["date", "team"])
    first, *_, last = forecasts
    assert list(forecasts) == list(pd.date_range("2030-05-31", "2030-06-07"))
    assert forecasts[first].survival.equals(simulate(TWO_GROUPS, MODEL, 2000).survival)
    assert table.loc[("2030-06-02", "a"), "semi_final"] == 1 > table.loc[("2030-06-01", "a"), "semi_final"]
    change = change_since(forecasts[last], forecasts[first].survival).set_index("team")
    assert change.loc["a", "final"] == pytest.approx(1 - table.loc[(first, "a"), "final"])


@pytest.mark.parametrize(("day", "noted"), [("2030-06-02", True), ("2020-06-02", False)])
def test_only_the_tournament_s_own_repeats_are_noted(caplog, day, noted):
    league = tournament_from(
        "{name: x, start: 2030-06-01, groups: {A: [a, b, c]}, group_stage: {meetings: 2}}"
    )
    rows = results("a-b 2-1, b-a 1-2, a-c 0-0").assign(date=[day, day, "2030-06-03"])
    find_situation(league, rows.assign(edition=["x", "what-if", "x"]))
    assert ("come twice" in caplog.text) == noted


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"et_goals1": 0, "et_goals2": 2}, "row 7: this tie has extra time, but was not level"),
        ({"cards1": "two", "cards2": "4"}, "row 7: cards1 is 'two'"),
        ({"goals1": None, "goals2": None, "pens1": 4, "pens2": 3}, "row 7: this shoot-out has no score"),
    ],
)
def test_parts_of_a_result_that_disagree(cells, said):
    tie = {"team1": "a", "team2": "y", "goals1": 2, "goals2": 1} | cells
    rows = results(GROUPS)[["team1", "team2", "goals1", "goals2"]].to_dict("records")
    with pytest.raises(InputError, match=said):
        find_situation(TWO_GROUPS, pd.DataFrame([*rows, tie]))


def test_a_won_group_match_has_no_shoot_out():
    with pytest.raises(InputError, match="is not level"):
        find_situation(TWO_GROUPS, results("a-b 2-1").assign(pens1=3, pens2=4))


@pytest.mark.parametrize(
    ("legs", "said"),
    [
        (results("a-b 0-1, a-b 0-1"), "has the same home team"),
        (results("a-b 1-1").assign(et_goals1=1, et_goals2=0), "a first leg has no extra time"),
    ],
)
def test_legs_that_cannot_be(legs, said):
    final = tournament_from("{name: x, knockout: [{name: final, ties: [[a, b]], legs: 2}]}")
    with pytest.raises(InputError, match=said):
        find_situation(final, legs)


@pytest.mark.parametrize("until", ["2030-06-05", "2030-06-07", "2030-06-08", "2030-06-09", "2030-06-10"])
def test_a_replay_is_the_forecast_from_the_earlier_results_alone(until):
    played = dated(f"{GROUPS}, a-y 0-1, x-b 1-0, a-b 1-0, y-x 2-0")
    pd.testing.assert_frame_equal(chances(played, until=until), chances(played[played["date"] < until]))


def test_a_result_that_lots_could_put_in_either_of_two_groups_must_name_its_group():
    twice = tournament_from("""
        stages:
          - {name: first, kind: table, groups: {A: [a, b], B: [x, y]}}
          - {name: second, kind: table, groups: {Top: [1A, 1B], Bottom: [2A, 2B]}}
        outcomes: {champion: 1Top}
    """)
    played = results("a-b 0-0, x-y 0-0, a-x 1-0, b-y 1-0")
    for listed in (played.head(3), played):
        with pytest.raises(InputError, match="row 3: lots in an earlier stage decide"):
            find_situation(twice, listed)
    for groups, champion in ((["Top", "Bottom"], "a"), (["Group bottom", "Group top"], "b")):
        assert chances(played.assign(group=["A", "B", *groups]), twice).loc[champion, "champion"] == 1
    assert chances("a-b 0-0, x-y 1-0, a-x 1-0", twice).loc["a", "champion"] == 1

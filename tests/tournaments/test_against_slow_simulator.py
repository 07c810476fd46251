import random
from collections import Counter, defaultdict
from itertools import groupby, takewhile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binom

from cupcast import tournaments
from cupcast.data import InputError
from cupcast.tournaments import forecast, load_tournament, simulate
from tests.tournaments.slow_matches import as_results
from tests.tournaments.slow_simulator import SlowSimulator
from tests.tournaments.small_formats import EVERY, results, small, tournament_from
from tests.tournaments.toy_model import ToyModel

MODEL = ToyModel(spread=0.9, goals=0.9, home=0.6)
FEW_GOALS = ToyModel(goals=0.3)  # so that many groups need lots
DRAWN = [name for name in EVERY if name != "pots"]
FULL_SIZED = ["worldcup-2026", "champions-league-example"]


def tournament(name):
    return small(name) if name in EVERY else load_tournament(name)


def slow(name, model=MODEL, **settings):
    text = EVERY.get(name) or (Path(tournaments.__file__).parent / f"formats/{name}.yaml").read_text("utf-8")
    return SlowSimulator(yaml.safe_load(text), tournament(name).teams, model, **settings)


def history(name, seed, model=FEW_GOALS):
    """One competition: its matches, and its events."""
    simulator = slow(name, model, seed=seed)
    events = simulator.run()
    # Groups that are drawn must be written into the format before they can have results.
    drawn = [table["name"] for table in simulator.stages if table["kind"] == "table" and "from" in table]
    rows = takewhile(lambda row: row.stage not in drawn, simulator.rows)
    return [row for _, own in groupby(rows, lambda row: row.stage) for row in mixed(list(own), seed)], events


def labelled(name, seed):
    """As `history`, in a table that names each match's group, which lots can leave in doubt."""
    rows, events = history(name, seed)
    simulator = slow(name, FEW_GOALS, seed=seed)
    simulator.run()
    stages = simulator.slots.stages
    groups = [
        next(group for group, teams in stages[row.stage].groups.items() if row.team1 in teams)
        if stages[row.stage].rules["kind"] == "table"
        else None
        for row in rows
    ]
    return dated(rows).assign(group=groups), events


def mixed(rows, seed):
    """One stage's matches in any order, but with each pair's in their own."""
    pairs = [{row.team1, row.team2} for row in rows]
    order = random.Random(seed).sample(pairs, len(pairs))
    return [
        rows.pop(next(at for at, row in enumerate(rows) if {row.team1, row.team2} == pair)) for pair in order
    ]


def dated(rows):
    return as_results(rows).assign(date=pd.date_range("2027-01-01", periods=len(rows), freq="3D"))


def events(result, table=getattr):
    """The forecast in the slow simulator's terms."""
    found = table(result, "survival").set_index("team")[result.stages].stack().to_dict()
    positions = table(result, "positions").set_index("team").filter(like="position_")
    for team, row in zip(positions.index, positions.to_numpy(), strict=True):
        found |= {(team, position): chance for position, chance in enumerate(row, 1)}
    if result.offers("group_opponents"):
        pairs = table(result, "group_opponents").itertuples(index=False)
        found |= {(team, "with", opponent): chance for team, opponent, chance in pairs}
    return found | table(result, "opponents").set_index(["team", "stage", "opponent"])["chance"].to_dict()


def assert_likely(cases, runs):
    """`cases` has (hits, tries, chance), where the chance comes from so many `runs`."""
    hits, tries, chances = np.array(list(cases.values())).T
    chances = np.clip(chances, 1 / runs, 1 - 1 / runs)
    tails = np.minimum(binom.cdf(hits, tries, chances), binom.sf(hits - 1, tries, chances))
    worst = list(cases)[tails.argmin()]
    # One false alarm in two thousand seeds, over all the cases together.
    assert tails.min() > 0.00025 / len(cases), (worst, cases[worst])


def assert_agree(result, simulator, runs):
    fast, expected = events(result), simulator.chances(runs)
    assert result.stages == list(simulator.outcomes)
    keys = sorted(fast.keys() | expected.keys(), key=str)
    assert_likely(
        {key: (round(expected.get(key, 0) * runs), runs, fast.get(key, 0)) for key in keys}, result.runs
    )


@pytest.mark.parametrize("name", EVERY)
def test_chances_before_the_first_match(name):
    deciders = {"extra_time_rate": 0.8, "penalties": 0.8}
    assert_agree(simulate(small(name), MODEL, 100_000, **deciders), slow(name, **deciders), 2000)


@pytest.mark.parametrize("share", [0.45, 0.85])
@pytest.mark.parametrize("name", DRAWN)
def test_chances_after_some_matches(name, share):
    rows, _ = history(name, seed=3)
    played = rows[: round(share * len(rows))]
    assert_agree(simulate(small(name), MODEL, 30_000, played=dated(played)), slow(name, played=played), 400)


@pytest.mark.parametrize("name", FULL_SIZED)
def test_full_sized_formats(name):
    assert_agree(simulate(name, MODEL, 40_000), slow(name), 500)


def result_of(simulator, a, b, played):
    """How the next match of two teams ended for the first. In a tie, a win is going through."""
    coming = [row for row in simulator.rows if {row.team1, row.team2} == {a, b} and row not in played]
    row = min(coming, key=lambda row: (row.stage != coming[0].stage, row.team1 != a))
    stage = simulator.slots.stages[row.stage]
    if stage.rules["kind"] == "round":
        return "if_win1" if a in [winner for winner, _ in stage.groups.values()] else "if_win2"
    row = row if row.team1 == a else row.turned()
    return ["if_draw", "if_win1", "if_win2"][np.sign(row.goals1 - row.goals2)]


STAKES = [
    ("thirds by table", 0.55),
    ("qualifying", 0.75),
    ("split with halved points", 0.9),
    ("losers go on", 0.3),
]


@pytest.mark.parametrize(("name", "share"), STAKES)
def test_stakes_are_the_chances_in_the_runs_with_that_result(name, share):
    rows, _ = history(name, seed=1, model=MODEL)
    played = rows[: round(share * len(rows))]
    stakes = simulate(small(name), MODEL, 200_000, played=as_results(played)).stakes
    simulator, tries, hits = slow(name, played=played), Counter(), defaultdict(Counter)
    pairs = set(zip(stakes["team1"], stakes["team2"], strict=True))
    for _ in range(1500):
        happened = simulator.run()
        for pair in pairs:
            key = (*pair, result_of(simulator, *pair, played))
            tries[key] += 1
            hits[key].update(happened)
    cases = {
        (*key, row.team, row.stage): (hits[key][row.team, row.stage], tries[key], getattr(row, key[2]))
        for row in stakes.itertuples()
        for key in tries
        if key[:2] == (row.team1, row.team2)
    }
    assert len(cases) > 10
    assert_likely(cases, 20_000)


@pytest.mark.parametrize(("name", "share"), STAKES)
def test_stakes_agree_with_assuming_the_result(name, share):
    rows, _ = history(name, seed=1, model=MODEL)
    played, runs = as_results(rows[: round(share * len(rows))]), 10_000
    stakes = simulate(small(name), MODEL, 500_000, played=played).stakes
    a, b = stakes.loc[0, ["team1", "team2"]]
    stakes, cases = stakes.query("team1 == @a and team2 == @b"), {}
    for column, text in {
        "if_win1": f"{a} beats {b}",
        "if_draw": f"{a} draws {b}",
        "if_win2": f"{b} beats {a}",
    }.items():
        if stakes[column].notna().all():
            chances = events(forecast(small(name), MODEL, played=played, given=text, runs=runs, seed=2))
            for team, stage, chance in stakes[["team", "stage", column]].itertuples(index=False):
                cases[text, team, stage] = (round(chances[team, stage] * runs), runs, chance)
    assert_likely(cases, 50_000)


def test_first_round_results_come_in_any_order_before_an_open_draw():
    played = results("e-f 1-0, c-d 0-1")
    survival = simulate(small("an open draw"), MODEL, 100, played=played).survival.set_index("team")
    assert survival.loc[list("cdef"), "semi_final"].tolist() == [0, 1, 1, 0]


@pytest.mark.parametrize(("seed", "goals"), [(1008, 0.1), (1010, 0.1), (24, 0.15), (29, 0.15), (106, 0.15)])
def test_second_groups_are_read_however_the_lots_of_the_first_fell(seed, goals):
    name = "second groups and re-seeding"
    rows, happened = history(name, seed, ToyModel(goals=goals))
    result = simulate(small(name), MODEL, 200, played=dated(rows))
    assert_sound(result, happened)
    assert result.matches_played == len(rows)
    assert (result.survival["team"].iloc[0], "champion") in happened


def test_a_split_does_not_show_a_lot_between_teams_of_one_half():
    split = tournament_from("""
        stages:
          - {name: league, kind: table, groups: {League: [a, b, c]}}
          - {name: split, kind: table, groups: {top: [league 1-2]}, carry: points}
        outcomes: {first_phase: league 1, champion: place 1}
    """)
    played = results("a-b 0-0, a-c 1-0, b-c 1-0, b-a 1-0", date=pd.date_range("2027-01-01", periods=4))
    survival = simulate(split, MODEL, 4000, played=played).for_people("survival").set_index("team")
    assert survival.loc["b", ["first_phase", "champion"]].tolist() == [pytest.approx(0.5, abs=0.04), 1]


def assert_sound(result, happened):
    shares, shown = events(result), events(result, type(result).for_people)
    for event, chance in shown.items():
        if chance in (0, 1):
            assert chance == (event in happened) == shares[event], event


@settings(max_examples=80)
@given(name=st.sampled_from(DRAWN), seed=st.integers(0, 10**6), share=st.floats(0.2, 1))
def test_what_happened_is_never_ruled_out(name, seed, share):
    played, happened = labelled(name, seed)
    assert_sound(simulate(small(name), MODEL, 300, played=played.head(round(share * len(played)))), happened)


def test_a_result_is_refused_while_lots_decide_whether_its_round_is_played():
    name = "places kept for hosts"
    rows, happened = history(name, seed=57, model=ToyModel(goals=0.2))
    for played in (dated(rows), dated(rows).assign(stage=[row.stage for row in rows])):
        with pytest.raises(InputError, match=r"row 13: lots .* decide whether \w+ is played at all"):
            simulate(small(name), MODEL, 200, played=played)
    assert_sound(simulate(small(name), MODEL, 200, played=dated(rows[:-1])), happened)


@pytest.mark.parametrize("name", [name for name in DRAWN if "between group stages" not in name])
def test_day_by_day_nothing_certain_is_taken_back_and_the_end_is_exact(name):
    rows, happened = history(name, seed=5, model=ToyModel(goals=4))  # so that no lots are drawn
    played = dated(rows)
    for day in played["date"].iloc[np.linspace(0, len(rows) - 1, 5).astype(int)] + pd.Timedelta(days=1):
        result = simulate(small(name), MODEL, 200, played=played, until=day)
        assert_sound(result, happened)
    assert result.for_people("survival")[result.stages].isin([0, 1]).all(axis=None)


@pytest.mark.parametrize("name", FULL_SIZED)
@pytest.mark.parametrize("goals", [0.05, 0.2])
def test_a_whole_tournament_full_of_lots_is_read_without_dates(name, goals):
    rows, happened = history(name, seed=2, model=ToyModel(goals=goals))
    result = simulate(name, MODEL, 100, played=as_results(rows))
    reached = result.for_people("survival").set_index("team")[result.stages].stack()
    assert reached.tolist() == [event in happened for event in reached.index]


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6))
def test_the_order_of_rows_and_of_teams_does_not_matter(seed):
    name, shuffler = "thirds by table", random.Random(seed)
    played = history(name, seed)[0][:-2]
    turned = [row if shuffler.random() < 0.5 else row.turned() for row in played]
    shuffler.shuffle(turned)
    shuffled = as_results(turned).assign(
        stage=["group" if row.stage == "group" else "knockout" for row in turned]
    )
    first, second = (
        simulate(small(name), MODEL, 500, played=table) for table in (as_results(played), shuffled)
    )
    assert first.survival.equals(second.survival)


@pytest.mark.parametrize("seed", [11, 172])
def test_a_tie_between_teams_that_lots_parted_does_not_show_which_was_ahead(seed):
    name = "places kept for hosts"
    rows, happened = history(name, seed, ToyModel(goals=0.3))
    assert_sound(simulate(small(name), MODEL, 300, played=dated(rows)), happened)

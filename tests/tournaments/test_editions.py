"""Real editions, replayed from their results."""

from functools import cache

import pandas as pd
import pytest

from cupcast.data import read_matches
from cupcast.tournaments import built_in_names, find_situation, load_tournament, simulate, standings
from tests.shared_files import SHARED, shared
from tests.tournaments.toy_model import ToyModel

EDITIONS = sorted(path.name for path in SHARED.glob("rules/editions/*"))
CARDS = {"worldcup-2018": {"Japan": 4, "Senegal": 6}, "euro-2024": {"Denmark": 6, "Slovenia": 7}}


def real(edition, table):
    return pd.read_csv(shared(f"rules/editions/{edition}/{table}.csv"))


@cache
def internationals():
    return read_matches(shared("data/internationals/results.csv"))


def test_every_reference_edition_is_built_in():
    assert set(built_in_names()) >= {path.name for path in shared("rules/editions").iterdir()} != set()


@pytest.mark.parametrize("edition", EDITIONS)
def test_group_results_alone_give_the_official_tables(edition):
    played, official = real(edition, "matches").query("stage == 'group'"), real(edition, "standings")
    if cards := CARDS.get(edition):
        played = played.assign(**{f"cards{s}": played[f"team{s}"].map(cards).fillna(0) for s in (1, 2)})
    table = standings(edition, played)
    columns = ["group", "position", "team", "points", "goals_for", "goals_against"]
    assert table[columns].to_numpy().tolist() == official[columns].to_numpy().tolist()
    assert not table["tied"].any()
    forecast = simulate(edition, ToyModel(), 200, played=played)
    first_round = forecast.opponents[forecast.opponents["stage"] == forecast.stages[0]]
    ties = real(edition, "matches").query("stage == @forecast.stages[0]")
    assert (first_round["chance"] == 1).all()
    assert set(map(frozenset, first_round[["team", "opponent"]].to_numpy())) == pairings(ties)


def pairings(table):
    return set(map(frozenset, table[["team1", "team2"]].to_numpy()))


@pytest.mark.parametrize("edition", EDITIONS)
def test_all_results_give_the_real_bracket_and_home_sides(edition):
    played = real(edition, "matches")
    forecast = simulate(edition, ToyModel(), 200, played=played.drop(columns=["stage", "group"]))
    survival = forecast.for_people("survival").set_index("team")
    assert survival[forecast.stages].isin([0, 1]).all(axis=None)
    for stage, ties in played[played["stage"] != "group"].groupby("stage"):
        assert pairings(forecast.bracket[forecast.bracket["stage"] == stage]) == pairings(ties)
        if stage != "third_place":
            assert set(survival.index[survival[stage] == 1]) == {*ties["team1"], *ties["team2"]}
    rows = forecast.situation.played_rows()
    assert (rows["home_side"] == (rows["host"] == rows["team1"]) + 2 * (rows["host"] == rows["team2"])).all()


@pytest.mark.parametrize("edition", [name for name in EDITIONS if "women" not in name])
def test_the_edition_is_picked_out_of_all_internationals(edition):
    tournament = load_tournament(edition)
    picked, own = (
        find_situation(tournament, table) for table in (internationals(), real(edition, "matches"))
    )
    assert len(picked.matches) == tournament.match_count
    missed = decided(own) - decided(picked)
    # The public shoot-out file lacks that one match for third place.
    assert [stage for stage, *_ in missed] == [tournament.third_place_round] * (edition == "afcon-2023")


def decided(situation):
    groups = {(each.stage, each.teams, each.match.goals) for each in situation.known if each.group}
    return groups | {(each.stage, each.winner) for each in situation.known if not each.group}


def test_a_replayed_day_knows_no_later_result():
    forecast = simulate("worldcup-2018", ToyModel(), 2000, played=internationals(), until="2018-06-29")
    survival = forecast.survival.set_index("team")
    assert forecast.matches_played == 48
    assert survival.loc[["Japan", "Senegal"], "round_of_16"].tolist() == [
        1,
        0,
    ]  # by cards, which the file lacks
    assert 0.2 < survival.loc["Japan", "quarter_final"] < 0.8


def test_a_schedule_with_no_shootouts_shows_its_winners_by_the_next_round():
    schedule = shared("data/samples/fifa_worldcup_2022_schedule.csv")
    survival = simulate("worldcup-2022", ToyModel(), 100, played=schedule, until="2022-12-11").survival
    assert set(survival["team"][survival["semi_final"] == 1]) == {"Argentina", "Croatia", "France", "Morocco"}


@pytest.mark.parametrize(
    ("edition", "table"),
    [
        ("worldcup-2026", "worldcup-2026"),
        ("euro-2016", "euro-2016"),
        ("euro-2020", "euro-2020-2024-2028"),
        ("euro-2028", "euro-2020-2024-2028"),
        ("afcon-2023", "afcon"),
        ("asiancup-2027", "asiancup"),
    ],
)
def test_tables_of_best_thirds(edition, table):
    best = load_tournament(edition).format.best_placed
    published = pd.read_csv(shared(f"rules/third_place_tables/{table}.csv"))
    assert sorted(best.table) == sorted(published[best.opponents].sum(axis=1))


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_match_has_its_real_date(edition):
    played = real(edition, "matches")
    if cards := CARDS.get(edition):
        played = played.assign(**{f"cards{s}": played[f"team{s}"].map(cards).fillna(0) for s in (1, 2)})
    dated = simulate(edition, ToyModel(), 20, played=played.drop(columns="date")).results
    assert calendar(dated) == calendar(played)


def calendar(table):
    days = pd.to_datetime(table["date"])
    return set(zip(days, map(frozenset, table[["team1", "team2"]].to_numpy()), strict=True))

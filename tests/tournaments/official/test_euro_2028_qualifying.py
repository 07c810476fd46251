"""The way to EURO 2028 against its regulations. Every result here is made up, and so are the groups."""

from functools import cache

import pytest
import yaml

from tests.tournaments.official.made_up import between, certain, chances, forecast_of, in_order, pairings

HOSTS = ["England", "Scotland", "Wales", "Republic of Ireland"]
GROUPS = {
    "A": ["England", "Serbia", "Ukraine", "Estonia"],
    "B": ["Wales", "Portugal", "Kosovo", "Belarus"],
    "C": ["Scotland", "France", "Turkey", "Faroe Islands"],
    "D": ["Republic of Ireland", "Germany", "Poland", "Cyprus"],
    "E": ["Denmark", "Slovenia", "Israel", "Finland"],
    "F": ["Croatia", "Hungary", "Romania", "Moldova"],
    "G": ["Spain", "Czech Republic", "Montenegro", "Armenia", "Malta"],
    "H": ["Belgium", "Switzerland", "Albania", "Bulgaria", "Azerbaijan"],
    "I": ["Netherlands", "Sweden", "Iceland", "Kazakhstan", "Lithuania"],
    "J": ["Norway", "Austria", "Slovakia", "Luxembourg", "Andorra"],
    "K": ["Greece", "Northern Ireland", "Georgia", "Latvia", "Gibraltar"],
    "L": ["Italy", "Bosnia and Herzegovina", "North Macedonia", "San Marino", "Liechtenstein"],
}
WORST_RUNNERS_UP = ["Sweden", "Austria", "Northern Ireland", "Bosnia and Herzegovina"]
NATIONS_LEAGUE_WINNERS = ["Montenegro", "Albania", "Iceland", "Slovakia"]


@cache
def from_the_pots():
    return forecast_of("euro-2028-qualifying", runs=2000)


def after_the_groups(folder, failing):
    """These hosts finish third, the first of them with the best record. The others win their groups."""
    path = folder / "real.yaml"
    path.write_text(yaml.safe_dump({"extends": "euro-2028-qualifying", "groups": GROUPS}), encoding="utf-8")
    groups = {
        name: [*teams[1:3], teams[0], teams[3]] if teams[0] in failing else teams
        for name, teams in GROUPS.items()
    }
    margins = {groups[name][1]: 6 for name in "ABCDEFGH"}
    margins |= {(groups[name][1], groups[name][4]): 14 for name in "IJKL"}  # which must not count
    margins |= {(groups[name][1], groups[name][2]): 2 for name in "ABCD"}
    margins |= {host: 5 - rank for rank, host in enumerate(failing)}
    direct = {teams[0] for teams in groups.values()} | {groups[name][1] for name in "ABCDEFGH"}
    return forecast_of(path, in_order(groups, margins=margins)), direct


def test_54_teams_play_for_24_places():
    table = chances(from_the_pots())
    assert len(table) == 54
    totals = table[["group_winner", "qualified", "round_of_16", "final", "champion"]].sum()
    assert totals.tolist() == pytest.approx([12, 24, 16, 2, 1])
    assert table["qualified"][HOSTS].sum() > 2
    assert table["qualified"].is_monotonic_decreasing


def test_the_draw_keeps_the_named_teams_apart():
    table = from_the_pots().group_opponents.query("chance > 0")
    met = set(map(frozenset, table[["team", "opponent"]].to_numpy()))
    isles = [*HOSTS, "Northern Ireland"]
    pairs = [("Armenia", "Azerbaijan"), ("Belarus", "Ukraine"), ("Gibraltar", "Spain"), ("Kosovo", "Serbia")]
    assert not met & {*between(isles, isles), *map(frozenset, pairs)}
    fifth_pot = ["Malta", "Azerbaijan", "Lithuania", "Andorra", "Gibraltar", "Liechtenstein"]
    in_a_group_of_five = table[table["opponent"].isin(fifth_pot)].groupby("team")["chance"].sum()
    assert in_a_group_of_five[["Spain", "France"]].sum() <= 1  # only the loser of their quarter-final


def test_with_no_reserved_place_used_there_are_four_ties(tmp_path):
    forecast, direct = after_the_groups(tmp_path, [])
    assert certain(forecast, "qualified") == direct
    assert pairings(forecast, "playoff_two_legs") == between(WORST_RUNNERS_UP, NATIONS_LEAGUE_WINNERS)
    assert not pairings(forecast, "playoff_semi_final")
    assert chances(forecast)["qualified"].sum() == pytest.approx(24)


def test_with_one_used_there_are_three_paths(tmp_path):
    forecast, direct = after_the_groups(tmp_path, ["Scotland"])
    assert certain(forecast, "qualified") == direct | {"Scotland"}
    by_rank = ["Malta", "Ukraine", "Kosovo", "Poland"]
    assert certain(forecast, "playoff") == {*WORST_RUNNERS_UP, *NATIONS_LEAGUE_WINNERS, *by_rank}
    assert not pairings(forecast, "playoff_two_legs")
    assert chances(forecast)["qualified"].sum() == pytest.approx(24)


def test_with_both_used_there_are_two_paths_and_other_hosts_take_their_chance(tmp_path):
    forecast, direct = after_the_groups(tmp_path, ["Wales", "Scotland", "England"])
    assert certain(forecast, "qualified") == direct | {"Wales", "Scotland"}
    assert certain(forecast, "playoff") == {*WORST_RUNNERS_UP, "England", *NATIONS_LEAGUE_WINNERS[:3]}
    assert chances(forecast)["qualified"].sum() == pytest.approx(24)

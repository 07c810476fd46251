"""The national teams' formats of several stages against their regulations. Every result here is made up."""

from itertools import combinations
from pathlib import Path

import pandas as pd
import pytest
import yaml

from cupcast.tournaments import standings
from tests.cli.running import run
from tests.tournaments.official.made_up import (
    COLUMNS,
    between,
    certain,
    chances,
    forecast_of,
    in_order,
    pairings,
)
from tests.tournaments.toy_model import ToyModel

OFFICIAL = yaml.safe_load(Path(__file__).with_name("stages.yaml").read_text(encoding="utf-8"))


def placed(groups, position):
    return {teams[position - 1] for teams in groups.values()}


def listed_groups(name):
    return yaml.safe_load(run("tournaments", "copy", name).stdout)["stages"][0]["groups"]


@pytest.mark.parametrize("name", ["worldcup-1974", "worldcup-1978", "worldcup-1982"])
def test_world_cups_with_a_second_group_stage(name):
    official = OFFICIAL[name]
    played = [in_order(official[stage], stage, meetings=1) for stage in ("group", "second_group")]
    table = standings(name, pd.concat(played, ignore_index=True))
    second = table[table["stage"] == "second_group"]
    assert second.groupby("group")["team"].agg(list).to_dict() == official["second_group"]
    assert (table["points"] == 2 * table["won"]).all()
    for stage, ties in official["rounds"].items():
        assert pairings(forecast_of(name, *played, runs=20), stage) == set(map(frozenset, ties))
        played.append(pd.DataFrame([(*tie, 1, 0) for tie in ties], columns=COLUMNS).assign(stage=stage))
    assert certain(forecast_of(name, *played, runs=20), "champion") == {official["rounds"]["final"][0][0]}


def test_the_2018_play_offs_ignore_the_sixth_and_are_seeded():
    groups = OFFICIAL["worldcup-2018-qualifying-uefa"]["group"]
    seeded = {"Switzerland", "Italy", "Croatia", "Denmark"}
    unseeded = {"Northern Ireland", "Sweden", "Republic of Ireland", "Greece"}
    margins = dict.fromkeys(seeded | unseeded, 2) | {("Slovakia", "Malta"): 12}
    forecast = forecast_of("worldcup-2018-qualifying-uefa", in_order(groups, margins=margins))
    assert certain(forecast, "qualified") == placed(groups, 1)
    assert pairings(forecast, "playoff") == between(seeded, unseeded)
    assert chances(forecast)["qualified"].sum() == pytest.approx(13)


def test_the_best_third_qualifies_for_euro_2016_and_the_others_play_off():
    groups = OFFICIAL["euro-2016-qualifying"]["group"]
    margins = {"Turkey": 2, ("Ukraine", "North Macedonia"): 12}
    forecast = forecast_of("euro-2016-qualifying", in_order(groups, margins=margins))
    assert certain(forecast, "qualified") == placed(groups, 1) | placed(groups, 2) | {"Turkey"}
    seeded = {"Bosnia and Herzegovina", "Ukraine", "Sweden", "Hungary"}
    assert pairings(forecast, "playoff") == between(seeded, placed(groups, 3) - seeded - {"Turkey"})


def test_the_2026_play_offs_have_the_official_pots():
    groups = OFFICIAL["worldcup-2026-qualifying-uefa"]["group"]
    forecast = forecast_of("worldcup-2026-qualifying-uefa", in_order(groups))
    first = ["Italy", "Denmark", "Turkey", "Ukraine"]
    second = ["Poland", "Wales", "Czech Republic", "Slovakia"]
    third = ["Republic of Ireland", "Albania", "Bosnia and Herzegovina", "Kosovo"]
    fourth = ["Romania", "Sweden", "North Macedonia", "Northern Ireland"]
    assert pairings(forecast, "playoff_semi_final") == between(first, fourth) | between(second, third)
    assert not pairings(forecast, "playoff_final") & between(first, first)
    assert certain(forecast, "qualified") == placed(groups, 1)
    assert chances(forecast)["qualified"].sum() == pytest.approx(16)


def test_six_south_americans_qualify_and_ecuador_loses_three_points():
    name = "worldcup-2026-qualifying-conmebol"
    (teams,) = listed_groups(name).values()
    played = in_order({"League": teams}, "league")
    forecast = forecast_of(name, played, runs=20)
    assert certain(forecast, "qualified") == set(teams[:6])
    assert certain(forecast, "intercontinental_playoff") == {teams[6]}
    table = standings(name, played).set_index("team")
    assert (3 * table["won"] - table["points"]).loc[lambda lost: lost > 0].to_dict() == {"Ecuador": 3}


def test_the_nations_league_sends_teams_on_up_and_down():
    groups = OFFICIAL["nations-league-2024-25"]["group"]
    a, b, c, d = ({name: teams for name, teams in groups.items() if name[0] == league} for league in "ABCD")
    margins = {(teams[0], teams[3]): 5 for teams in c.values() if teams[3] in ("Azerbaijan", "Lithuania")}
    forecast = forecast_of("nations-league-2024-25", in_order(groups, margins=margins))
    same_group = {frozenset(teams[:2]) for teams in a.values()}
    assert pairings(forecast, "quarter_final") == between(placed(a, 1), placed(a, 2)) - same_group
    assert pairings(forecast, "playoff_ab") == between(placed(a, 3), placed(b, 2))
    assert pairings(forecast, "playoff_bc") == between(placed(b, 3), placed(c, 2))
    assert pairings(forecast, "playoff_cd") == between(["Latvia", "Luxembourg"], placed(d, 2))
    assert certain(forecast, "promotion") == placed(b | c | d, 1)
    assert certain(forecast, "relegation") == placed(a | b, 4) | {"Azerbaijan", "Lithuania"}
    table = chances(forecast)
    assert table["promotion"].sum() == pytest.approx(table["relegation"].sum())
    assert set(table.index[table["promotion"].between(0.01, 0.99)]) == placed(b | c | d, 2)


def test_the_nations_league_of_2027_has_its_quarter_finals_and_then_an_open_draw():
    forecast = forecast_of("nations-league-2027", runs=2000)
    ties = [("Spain", "France"), ("Norway", "England"), ("Netherlands", "Portugal"), ("Belgium", "Germany")]
    assert pairings(forecast, "quarter_final") == set(map(frozenset, ties))
    assert list(forecast.matches[["team1", "team2"]].itertuples(index=False)) == ties
    assert pairings(forecast, "semi_final") == set().union(*(between(*two) for two in combinations(ties, 2)))


@pytest.mark.parametrize("position", [1, 2, 3, 4])
def test_an_afcon_host_qualifies_with_the_best_other_team_of_its_group(position):
    groups = listed_groups("afcon-2027-qualifying")
    expected = placed(groups, 1) | placed(groups, 2)
    for group, host in {"D": "Kenya", "H": "Uganda", "L": "Tanzania"}.items():
        others = [team for team in groups[group] if team != host]
        expected = expected - set(groups[group]) | {host, others[0]}
        groups[group] = [*others[: position - 1], host, *others[position - 1 :]]
    forecast = forecast_of("afcon-2027-qualifying", in_order(groups), runs=20)
    assert certain(forecast, "qualified") == expected
    assert len(expected) == 24


def test_the_womens_world_cup_draw_keeps_confederations_apart():
    draw = yaml.safe_load(run("tournaments", "copy", "womens-worldcup-2027").stdout)["draw"]
    meetings = forecast_of("womens-worldcup-2027").group_opponents.query("chance > 0")
    met = set(map(frozenset, meetings[["team", "opponent"]].to_numpy()))
    for confederation, teams in draw["confederations"].items():
        assert bool(met & between(teams, teams)) == (confederation == "UEFA")


def test_the_asian_cup_says_that_it_is_postponed_and_ends_with_first_against_second():
    forecast = forecast_of("asiancup-2027", runs=20)
    assert "postponed" in forecast.tournament.assumptions[0]
    assert forecast.matches["date"].isna().all()
    # Only a pair that draws its last match has a shoot-out.
    rows = [("Saudi Arabia", "Kuwait", 0, 0, 3, 4), ("Oman", "Palestine", 0, 0, 4, 3)]
    rows += [
        (strong, weak, 1, 0, None, None)
        for strong in ("Saudi Arabia", "Kuwait")
        for weak in ("Oman", "Palestine")
    ]
    table = standings("asiancup-2027", pd.DataFrame(rows, columns=[*COLUMNS, "pens1", "pens2"]))
    assert table["team"].tolist()[:4] == ["Kuwait", "Saudi Arabia", "Oman", "Palestine"]


@pytest.mark.parametrize(
    ("host", "home_rounds"),
    [
        ("England", ["round_of_16", "quarter_final", "semi_final", "final"]),
        ("Republic of Ireland", ["round_of_16"]),
        ("Scotland", ["round_of_16"]),
    ],
)
def test_a_host_that_wins_its_group_at_euro_2028_stays_at_home(host, home_rounds):
    """Home sides always win here, and so the host wins its group and every tie that it hosts."""
    model = ToyModel(spread=0, goals=0.3, home=3)
    table = forecast_of("euro-2028", model=model, runs=2000).opponents.query("team == @host")
    wins = (table["win"] * table["chance"]).groupby(table["stage"]).sum()
    wins /= table.groupby("stage")["chance"].sum()
    assert set(wins.index[wins > 0.95]) == set(home_rounds)

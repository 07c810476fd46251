"""The built-in formats against their regulations and official orders. Every result here is made up."""

import hashlib
import itertools
import random
from pathlib import Path

import pandas as pd
import pytest
import yaml

from cupcast.tournaments import simulate, standings
from tests.cli.running import run
from tests.tournaments.toy_model import ToyModel

EDITIONS = yaml.safe_load(Path(__file__).with_name("editions.yaml").read_text(encoding="utf-8"))
GROUP_RULES = yaml.safe_load(Path(__file__).with_name("groups.yaml").read_text(encoding="utf-8"))
COLUMNS = ["team1", "team2", "goals1", "goals2"]

# Formats that have not been played take the field of the edition whose rules they are said to follow.
FOLLOWS = {
    "euro-2028": "euro-2024",
    "asiancup-2027": "asiancup-2023",
    "womens-worldcup-2027": "womens-worldcup-2023",
}

# For each set of groups whose thirds advance, the group of the third that meets each of these winners.
THIRDS_OF_2016 = ("ABCD", "CDAB CABE CABF DABE DABF EABF CDAE CDAF CAFE DAFE CDBE CDBF ECBF EDBF CDFE")
THIRDS_OF_2020 = ("BCEF", "ADBC AEBC AFBC DEAB DFAB EFBA EDCA FDCA EFCA EFDA EDBC FDCB FECB FEDB FEDC")
SOME_THIRDS_OF_2026 = ("ABDEGIKL", "CEBDAFIK CGJDAFLI EGBCAFLI EGJCADLI EJBCHDIK EJIDHGLK HGBCIFLK HJBDAGEI")

# The table of thirds, and what ranks them after points, goal difference and goals.
THIRDS = {
    "afcon-2023": (THIRDS_OF_2016, []),
    "asiancup-2023": (THIRDS_OF_2016, ["cards"]),
    "asiancup-2027": (THIRDS_OF_2016, ["cards"]),
    "euro-2016": (THIRDS_OF_2016, ["cards", "ranking"]),
    "euro-2020": (THIRDS_OF_2020, ["wins", "cards", "ranking"]),
    "euro-2024": (THIRDS_OF_2020, ["wins", "cards", "ranking"]),
    "euro-2028": (THIRDS_OF_2020, ["wins", "cards", "ranking"]),
    "worldcup-1994": (THIRDS_OF_2016, []),
    "worldcup-2026": (SOME_THIRDS_OF_2026, ["cards", "ranking"]),
}

# A third's scores against the first, the second and the fourth of its group.
STRONG_THIRD = ((0, 1), (0, 0), (1, 0))
WEAK_THIRD = ((0, 1), (0, 1), (0, 0))


def facts(name):
    return EDITIONS[FOLLOWS.get(name, name)]


def tournament(name, folder, ranking=()):
    """The format's name, or a file that gives it a ranking or the field that it lacks."""
    changes = {"ranking": list(ranking)} if ranking else {}
    if name in FOLLOWS:
        changes["groups"] = facts(name)["groups"] | {"A": facts(name)["last_round"]}
    if name == "euro-2028":
        changes |= {"hosts": ["England"]}
    if not changes:
        return name
    path = folder / "format.yaml"
    path.write_text(yaml.safe_dump({"extends": name, **changes}), encoding="utf-8")
    return path


def group_results(groups, thirds):
    """Results that put each group in the order given. `thirds` has the scores of those that are not weak."""
    rows = []
    for group, (first, second, third, fourth) in groups.items():
        rows += [(first, second, 1, 0), (first, fourth, 9, 0), (second, fourth, 9, 0)]
        scores = thirds.get(group, WEAK_THIRD)
        rows += [(third, other, *score) for other, score in zip((first, second, fourth), scores, strict=True)]
    return pd.DataFrame(rows, columns=COLUMNS).assign(stage="group")


def with_cards(played, cards):
    """Each team gets all its cards in one match."""
    left = dict(cards)
    return played.assign(
        **{f"cards{side}": [left.pop(team, 0) for team in played[f"team{side}"]] for side in (1, 2)}
    )


def meetings(format, played, stage, runs=20):
    """The chance of each pairing in that round."""
    table = simulate(format, ToyModel(), runs, played=played).opponents
    table = table[table["stage"] == stage]
    return {frozenset((row.team, row.opponent)): row.chance for row in table.itertuples()}


@pytest.mark.parametrize("name", [*EDITIONS, *FOLLOWS])
def test_the_official_orders_give_the_official_pairings_in_every_round(name, tmp_path):
    format, groups, rounds = tournament(name, tmp_path), facts(name)["groups"], facts(name)["rounds"]
    through = set(itertools.chain(*next(iter(rounds.values()))))
    thirds = {group: STRONG_THIRD for group, teams in groups.items() if teams[2] in through}
    played = group_results(groups, thirds)
    assert standings(format, played).groupby("group")["team"].agg(list).to_dict() == groups
    for stage, ties in rounds.items():
        assert meetings(format, played, stage) == dict.fromkeys(map(frozenset, ties), 1)
        won = pd.DataFrame([(*tie, 1, 0) for tie in ties], columns=COLUMNS).assign(stage=stage)
        played = pd.concat([played, won], ignore_index=True)
    survival = simulate(format, ToyModel(), 20, played=played).survival.set_index("team")
    assert survival["champion"][rounds["final"][0][0]] == 1


@pytest.mark.parametrize(
    ("name", "cases"),
    [pytest.param(name, rules["cases"], id=name) for rules in GROUP_RULES for name in rules["formats"]],
)
def test_tie_breakers_within_a_group(name, cases, tmp_path):
    teams = dict(zip("ABCD", facts(name)["last_round"], strict=True))
    format = tournament(name, tmp_path, ranking=[teams[seat] for seat in "CADB"])
    for case in cases:
        rows = []
        for pair, score in zip(["AB", "CD", "AC", "BD", "AD", "BC"], case["scores"].split(), strict=True):
            has_shootout = pair in ("AD", "BC") and case.get("shootout") == pair[0]
            penalties = (4, 2) if has_shootout else (None, None)
            rows.append((teams[pair[0]], teams[pair[1]], *map(int, score.split("-")), *penalties))
        played = pd.DataFrame(rows, columns=[*COLUMNS, "pens1", "pens2"])
        played = with_cards(played, zip(teams.values(), case.get("cards", [4, 1, 3, 2]), strict=True))
        table = standings(format, played).query("group == 'A'").set_index("team")
        place = 1
        for level in case["order"].split():
            rows = table.loc[[teams[seat] for seat in level.split("=")]]
            assert sorted(rows["position"]) == list(range(place, place + len(rows))), case
            assert (rows["tied"] == (len(rows) > 1)).all(), case
            place += len(rows)


@pytest.mark.parametrize("name", THIRDS)
def test_the_table_of_thirds(name, tmp_path):
    (winners, rows), _ = THIRDS[name]
    format, groups = tournament(name, tmp_path), facts(name)["groups"]
    for row in rows.split():
        played = group_results(groups, dict.fromkeys(row, STRONG_THIRD))
        expected = {frozenset((groups[a][0], groups[b][2])) for a, b in zip(winners, row, strict=True)}
        assert expected <= set(meetings(format, played, next(iter(facts(name)["rounds"])))), row


def test_all_495_rows_of_the_2026_table_of_thirds():
    best = yaml.safe_load(run("tournaments", "copy", "worldcup-2026").stdout)["best_placed"]
    published = "8923b47af1a317edc1ebe66335f4c7e8bf9072f96dc58764bdf4cea7ea5c26e2"
    assert hashlib.sha256(" ".join(sorted(best["table"])).encode()).hexdigest() == published


# Two thirds' scores and cards. The first is ahead on the rule named, and behind on those after it.
THREE_DRAWS = ((0, 0), (0, 0), (1, 1))
CONTESTS = {
    "points": ((((0, 5), (0, 5), (1, 0)), 5), (((0, 1), (2, 2), (2, 2)), 1)),
    "goal_difference": ((THREE_DRAWS, 5), (((2, 3), (2, 3), (1, 0)), 1)),
    "goals": ((((1, 1), (1, 1), (1, 1)), 5), (((0, 1), (0, 1), (2, 0)), 1)),
    "wins": ((((0, 1), (0, 1), (2, 0)), 5), (((0, 0), (1, 1), (1, 1)), 1)),
    "cards": ((THREE_DRAWS, 1), (THREE_DRAWS, 5)),
    "ranking": ((THREE_DRAWS, 1), (THREE_DRAWS, 1)),
}


@pytest.mark.parametrize("name", THIRDS)
def test_tie_breakers_between_thirds(name, tmp_path):
    (winners, _), later_rules = THIRDS[name]
    groups, first_round = facts(name)["groups"], next(iter(facts(name)["rounds"]))
    ahead, behind = groups["B"][2], groups["A"][2]
    safe = dict.fromkeys(list(groups)[2 : len(winners) + 1], STRONG_THIRD)
    for rule, ((scores, cards), (other_scores, other_cards)) in CONTESTS.items():
        format = tournament(name, tmp_path, ranking=[ahead, behind] if rule == "ranking" else [behind, ahead])
        played = group_results(groups, safe | {"B": scores, "A": other_scores})
        played = with_cards(played, {ahead: cards, behind: other_cards})
        survival = simulate(format, ToyModel(), 100, played=played).survival.set_index("team")
        chance = survival[first_round][ahead]
        if rule in ("points", "goal_difference", "goals", *later_rules):
            assert chance == 1, rule
        elif rule == "wins" and "cards" in later_rules:
            assert chance == 0, rule
        else:
            assert 0.3 < chance < 0.7, rule


def test_tie_breakers_of_the_example_league():
    def ahead(*rows):
        table = standings("league-example", pd.DataFrame(rows, columns=COLUMNS))
        assert not table["tied"].iloc[:2].any()
        return table["team"].iloc[0]

    each_wins_at_home = [("Wolves", "Arsenal", 2, 0), ("Arsenal", "Wolves", 3, 1)]
    assert ahead(("Wolves", "Burnley", 2, 0), ("Arsenal", "Everton", 4, 3)) == "Wolves"
    wolves_win = [("Wolves", "Arsenal", 1, 0), ("Wolves", "Burnley", 0, 0), ("Arsenal", "Watford", 0, 0)]
    wolves_win += [("Wolves", "Everton", 0, 1), ("Everton", "Chelsea", 0, 0), ("Wolves", "Norwich", 0, 0)]
    wolves_win += [("Arsenal", "Brighton", 0, 0)]
    assert ahead(*wolves_win, ("Arsenal", "Leicester", 2, 1)) == "Arsenal"  # goals before head-to-head
    assert ahead(*wolves_win, ("Arsenal", "Leicester", 1, 0)) == "Wolves"
    assert ahead(*each_wins_at_home) == "Wolves"  # by the away goal


def league_phase(seed):
    """Mostly goalless, so that many clubs are level; and each club's record in the regulations' order."""
    rules = yaml.safe_load(run("tournaments", "copy", "champions-league-example").stdout)
    rng = random.Random(seed)
    rows = [(*pair, *rng.choices([0, 1, 2], [14, 1, 1], k=2)) for pair in rules["group_stage"]["fixtures"]]
    played = pd.DataFrame(rows, columns=COLUMNS)
    names = ["team", "opponent", "scored", "conceded"]
    away = played[["team2", "team1", "goals2", "goals1"]].set_axis(names, axis=1).assign(away=1)
    sides = pd.concat([played.set_axis(names, axis=1).assign(away=0), away], ignore_index=True)
    sides["difference"] = sides["scored"] - sides["conceded"]
    sides["wins"] = sides["difference"] > 0
    sides["points"] = 3 * sides["wins"] + (sides["difference"] == 0)
    sides["away_goals"], sides["away_wins"] = sides["scored"] * sides["away"], sides["wins"] * sides["away"]
    order = ["points", "difference", "scored", "away_goals", "wins", "away_wins"]
    for measure in order[:3]:
        sides[f"opponents_{measure}"] = sides["opponent"].map(sides.groupby("team")[measure].sum())
        order.append(f"opponents_{measure}")
    return played, sides.groupby("team")[order].sum().apply(tuple, axis=1)


@pytest.mark.parametrize("seed", range(8))
def test_tie_breakers_of_the_champions_league(seed):
    played, records = league_phase(seed)
    table = standings("champions-league-example", played)
    assert table["team"].map(records).tolist() == sorted(records, reverse=True)
    assert table["tied"].tolist() == table["team"].map(records).duplicated(keep=False).tolist()


def test_the_play_off_of_the_champions_league():
    played, records = next(phase for phase in map(league_phase, range(50)) if phase[1].is_unique)
    place = {team: place for place, team in enumerate(records.sort_values(ascending=False).index, 1)}
    forecast = simulate("champions-league-example", ToyModel(), 400, played=played)
    ties = forecast.opponents.assign(
        pair=lambda table: (table["team"].map(place) + 1) // 2,
        other=lambda table: (table["opponent"].map(place) + 1) // 2,
    )
    # Pair 1 is places 1 and 2, pair 2 is places 3 and 4, and so on.
    met = ties[ties["pair"] < ties["other"]].groupby("stage")[["pair", "other"]]
    play_off, round_of_16 = (
        set(met.get_group(stage).itertuples(index=False)) for stage in ("play_off", "round_of_16")
    )
    assert play_off == {(5, 12), (6, 11), (7, 10), (8, 9)}
    assert round_of_16 == {(1, 8), (1, 9), (2, 7), (2, 10), (3, 6), (3, 11), (4, 5), (4, 12)}

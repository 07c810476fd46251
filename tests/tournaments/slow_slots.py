"""Reads a format's mapping and its labels, as docs/formats.md words them."""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

BYE = None


def listed(value):
    return value if isinstance(value, list) else [value]


def in_stages(document):
    """The stages and outcomes that the short way stands for."""
    if "stages" in document:
        return document["stages"], document.get("outcomes")
    stages, outcomes = [], {}
    rounds = [{"kind": "round", **rules} for rules in document.get("knockout", [])]
    table = {"kind": "table", "name": "group", **document.get("group_stage", {})}
    if "groups" in document:
        table |= {"groups": document["groups"], "name": "group" if len(document["groups"]) > 1 else "league"}
    elif "draw" in document:
        stages.append({"kind": "draw", "name": "draw", **document["draw"]})
        table["from"] = "draw"
    if "groups" in table or "from" in table:
        if document.get("hosts"):
            table.setdefault("home_and_away", False)
        stages.append(table)
        default = {} if rounds else {"champion" if table["name"] == "league" else "group_winner": 1}
        outcomes = {zone: f"{table['name']} {at}" for zone, at in table.get("zones", default).items()}
    if best := document.get("best_placed"):
        by = ["points", *best.get("tie_breakers", ["goal_difference", "goals"])]
        stages.append(
            {
                "kind": "comparison",
                "name": "best",
                "teams": f"group {best.get('position', 3)}",
                "by": by,
                **best,
            }
        )
    for rules in rounds:
        if not is_between_losers(rules):
            outcomes[rules["name"]] = f"reach {rules['name']}"
    if rounds:
        outcomes["champion"] = f"winners {rounds[-1]['name']}"
    return stages + rounds, outcomes | document.get("outcomes", {})


def is_between_losers(rules):
    return "ties" in rules and all(str(label).startswith("loser") for tie in rules["ties"] for label in tie)


@dataclass
class Played:
    """A stage's end. `groups` are in order: a comparison has one, and a round's are (winner, loser)."""

    rules: dict
    groups: dict
    records: dict = field(default_factory=dict)
    matches: list = field(default_factory=list)
    brought: dict = field(default_factory=dict)

    @property
    def teams(self):
        return [team for teams in self.groups.values() for team in teams if team is not BYE]

    def group_of(self, team):
        return next(name for name, teams in self.groups.items() if team in teams)

    def position(self, team):
        return self.groups[self.group_of(team)].index(team) + 1


class Slots:
    """The stages that one run has played so far."""

    def __init__(self, everyone):
        self.everyone, self.stages, self.places = everyone, {}, []

    def latest(self, kind):
        played = [stage for stage in self.stages.values() if stage.rules["kind"] == kind]
        return [stage for stage in played if not is_between_losers(stage.rules)][-1]

    def one(self, label):
        (team,) = self.many(label)
        return team

    def many(self, labels):
        return [team for label in listed(labels) for team in self.read(str(label))]

    def read(self, label):
        if label in self.everyone:
            return [label]
        first, *rest = label.split()
        if first in ("everyone", "bye"):
            return list(self.everyone) if first == "everyone" else [BYE]
        if first in ("winner", "loser"):
            stage = self.stages[rest[0]] if len(rest) == 2 else self.latest("round")
            return [stage.groups[int(rest[-1])][first == "loser"]]
        if first in ("winners", "losers"):
            return [ends[first == "losers"] for ends in self.stages[rest[0]].groups.values()]
        if first == "in":
            return self.stages[rest[0]].teams
        if first == "reach":
            later = list(self.stages.values())[list(self.stages).index(rest[0]) :]
            on_the_way = [
                s for s in later if s.rules["kind"] in ("table", "round") and not is_between_losers(s.rules)
            ]
            return [team for stage in on_the_way for team in stage.teams]
        if first == "place":
            return positions({"": self.places}, " ".join(rest))
        if first in self.stages:
            return positions(self.stages[first].groups, " ".join(rest))
        return positions(self.latest("table").groups, label)


def positions(groups, text):
    if not text:
        return [team for teams in groups.values() for team in teams]
    if found := re.fullmatch(r"last(?: (\d+))?(.*)", text):
        part, names = slice(-int(found[1] or 1), None), found[2]
    else:
        found = re.fullmatch(r"(\d+)(?:-(\d+))?(.*)", text)
        part, names = slice(int(found[1]) - 1, int(found[2] or found[1])), found[3]
    chosen = [name for pattern in names.split() or ["*"] for name in groups if fnmatchcase(name, pattern)]
    return [team for name in chosen for team in groups[name][part]]

"""Matches and ties, goal by goal."""

from functools import cache
from math import exp
from typing import NamedTuple

import pandas as pd


class NotWhatHappenedError(Exception):
    """A run whose lots or draws do not give the matches that were really played."""


class Match(NamedTuple):
    stage: str
    team1: str
    team2: str
    goals1: int
    goals2: int
    et_goals1: int | None = None
    et_goals2: int | None = None
    pens1: int | None = None
    pens2: int | None = None

    def turned(self):
        return Match(*(self[at] for at in (0, 2, 1, 4, 3, 6, 5, 8, 7)))


def as_results(rows):
    """A results table with neither dates nor stages."""
    table = pd.DataFrame(rows, columns=Match._fields).drop(columns="stage")
    return table.astype(dict.fromkeys(Match._fields[3:], float))


def lead(rules, first_leg, x, y):
    """The host's lead after x-y in the last match. It played away in `first_leg`, (for, against)."""
    return (first_leg[0] + x) - (first_leg[1] + y) or (first_leg[0] - y) * rules.get("away_goals", False)


class SlowMatches:
    """Keeps one run's `rows`. Matches in `unused` have really been played."""

    def __init__(self, document, model, random, extra_time_rate, penalties):
        self.document, self.random = document, random
        self.means = cache(lambda *fixture: model.means(*fixture).tolist())
        self.extra_time_rate, self.penalties = extra_time_rate, penalties
        self.rows, self.unused = [], []

    def goals(self, rate):
        count, product = 0, self.random.random()
        while product > exp(-rate):
            count, product = count + 1, product * self.random.random()
        return count

    def goal_times(self, rate):
        """Shares of the period at which a side scores."""
        times = []
        while (time := (times[-1] if times else 0) + self.random.expovariate(rate)) < 1:
            times.append(time)
        return times

    def rates(self, a, b, at_home, venue=None):
        if at_home:
            return self.means(a, b, int(a not in self.document.get("neutral_homes", [])))
        hosts = [venue] if venue else self.document.get("hosts", [])
        return self.means(a, b, 0 if (a in hosts) == (b in hosts) else 1 if a in hosts else 2)

    def known(self, stage, a, b, at_home, in_a_tie):
        """A real match of these teams. The legs of a tie come in order."""
        for row in self.unused:
            if row[:3] == (stage, a, b) or (not at_home and row[:3] == (stage, b, a)):
                self.unused.remove(row)
                return row if row.team1 == a else row.turned()
            if in_a_tie and row[:3] == (stage, b, a):
                raise NotWhatHappenedError
        return None

    def match(self, stage, a, b, at_home, venue=None, in_a_tie=False):
        known = self.known(stage, a, b, at_home, in_a_tie)
        self.rows.append(known or Match(stage, a, b, *map(self.goals, self.rates(a, b, at_home, venue))))
        return self.rows[-1]

    def tie(self, rules, a, b, venue):
        """(winner, loser)"""
        name, at_home, first_leg = rules["name"], rules.get("home", False), (0, 0)
        if rules.get("legs") == 2:
            first = self.match(name, a, b, at_home=True, in_a_tie=True)
            first_leg, a, b, at_home = (first.goals2, first.goals1), b, a, True
        rates = self.rates(a, b, at_home, venue)
        # In a shoot-out the stronger side is the one that expects more goals over the whole tie.
        edge = rates[0] - rates[1]
        if rules.get("legs") == 2:
            there = self.rates(b, a, at_home=True)
            edge += there[1] - there[0]
        row = self.known(name, a, b, at_home, in_a_tie=True)
        row = row or Match(name, a, b, *self.decider(rules, rates, first_leg, edge > 0))
        self.rows.append(row)
        x, y = row.goals1 + (row.et_goals1 or 0), row.goals2 + (row.et_goals2 or 0)
        return (a, b) if (lead(rules, first_leg, x, y) or row.pens1 - row.pens2) > 0 else (b, a)

    def decider(self, rules, rates, first_leg, is_stronger):
        x, y = map(self.goals, rates)
        extra, pens = (None, None), (None, None)
        kind = rules.get("extra_time") or self.document.get("extra_time", "full")
        if not lead(rules, first_leg, x, y) and kind != "none":
            times = [self.goal_times(rate * self.extra_time_rate) for rate in rates]
            end = min(times[0] + times[1], default=1) if kind == "golden_goal" else 1
            half = [sum(time <= 0.5 for time in own) for own in times]
            if kind == "silver_goal" and lead(rules, first_leg, x + half[0], y + half[1]):
                end = 0.5
            extra = tuple(sum(time <= end for time in own) for own in times)
        if not lead(rules, first_leg, x + (extra[0] or 0), y + (extra[1] or 0)):
            pens = (4, 3) if (self.random.random() < self.penalties) == is_stronger else (3, 4)
        return (x, y, *extra, *pens)

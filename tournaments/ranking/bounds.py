"""Where teams can still finish. The bounds err one way only: whatever they rule out is impossible."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from .order import Step, every_lot, rank
from .ranks import level_with
from .results import Results
from .tie_breakers import overall

MOST_TRIED = 6  # with this many matches left in a group, every pattern of wins and draws is tried
SCORES = ((1, 0), (0, 0), (0, 1))  # one for each result


@dataclass(frozen=True, eq=False)
class Endings:
    """Bounds on the ways in which a group can end. All but `teams` are (teams, ways)."""

    teams: Ints  # those that may be in the group
    best: Ints
    worst: Ints
    fewest_points: Ints
    most_points: Ints

    def positions(self, size: int) -> Bools:
        """(teams, positions)"""
        places = np.arange(size)[:, None, None]
        return np.any((self.best <= places) & (places <= self.worst), axis=2).T

    def positions_on_points(self, size: int, sure: Bools) -> Bools:
        """The same if level teams could come in any order."""
        return endings_on_points(self.teams, sure, self.fewest_points, self.most_points).positions(size)

    def points_at(self, position: int, size: int) -> tuple[Floats, Floats]:
        """The fewest and the most points with which each team can end in this position."""
        there = (self.best <= position) & (position <= self.worst)
        fewest, most = self.fewest_points, self.most_points
        if len(self.teams) == size:
            fewest = np.maximum(fewest, np.sort(fewest, axis=0)[-1 - position])
            most = np.minimum(most, np.sort(most, axis=0)[-1 - position])
        return np.where(there, fewest, np.inf).min(axis=1), np.where(there, most, -np.inf).max(axis=1)


def endings_on_points(teams: Ints, sure: Bools, fewest: Ints, most: Ints) -> Endings:
    """`sure` marks the teams that are certain to be in the group."""
    best = (fewest[sure, None] > most).sum(axis=0)
    worst = (most[:, None] >= fewest).sum(axis=0) - 1
    return Endings(teams, best, worst, fewest, most)


def every_pattern(goals: Ints, results_left: dict[int, Sequence[int]]) -> Ints:
    """(matches, 2, patterns): the (matches, 2) goals, with each possible result of each open match."""
    patterns = np.array(list(product(*results_left.values())), int)
    cases = goals[..., None].repeat(len(patterns), axis=-1)
    cases[list(results_left)] = np.array(SCORES)[patterns].transpose(1, 2, 0)
    return cases


def endings_of_patterns(results: Results, steps: Sequence[Step]) -> Endings:
    """By the first tie-breakers, as far as wins and draws alone decide them."""
    first, second = steps[:2]
    without_goals = [Step("overall", ("points",))]
    if first.names == ("points",) and second.kind == "head_to_head" and second.names[0] == "points":
        without_goals.append(Step("head_to_head", ("points",)))
    ranks, points = rank(results, without_goals, every_lot).astype(int), overall(results, "points")
    return Endings(results.teams[:, 0], ranks, ranks + level_with(ranks) - 1, points, points)


@dataclass(frozen=True, eq=False)
class Interval:
    """Bounds on one tie-breaker for each candidate. More is better."""

    low: Floats
    high: Floats
    unknown: Bools | None = None  # candidates that send every team level with them to the drawing of lots


def possible_order(entries: Ints, count: int, measures: Iterable[Interval]) -> tuple[Bools, Bools]:
    """(candidates, entries): where a candidate may come ahead of an entry's team, and where behind.

    Of the `count` entries to put in order, each candidate is a team that may fill `entries[candidate]`.
    """
    members = entries[:, None] == np.arange(count)
    level = ~members
    ahead, behind = np.zeros_like(level), np.zeros_like(level)
    for measure in measures:
        low, high = measure.low, measure.high
        if measure.unknown is not None:
            by_lot = measure.unknown | (level @ (measure.unknown @ members))
            low, high = np.where(by_lot, -np.inf, low), np.where(by_lot, np.inf, high)
        lowest = np.where(members, low[:, None], np.inf).min(axis=0, initial=np.inf)
        highest = np.where(members, high[:, None], -np.inf).max(axis=0, initial=-np.inf)
        ahead |= level & (high[:, None] > lowest)
        behind |= level & (low[:, None] < highest)
        level &= (high[:, None] >= lowest) & (low[:, None] <= highest)
    return ahead | level, behind | level

"""The tie-breakers. Each gives a number for every team, and more is better.

To add one, write its function and name it in BY_MATCH or BY_TEAM.
"""

from collections.abc import Callable

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from .results import Results


def points(results: Results) -> Ints:
    worth = results.points
    earned = by_match(results, "wins").view(np.int8) * (worth.win - worth.draw)
    unbeaten = (results.margins >= 0).view(np.int8)
    earned += unbeaten if worth.draw - worth.loss == 1 else unbeaten * (worth.draw - worth.loss)
    if worth.loss:
        earned += worth.loss
    if not results.played.all():
        earned *= results.played.view(np.int8)
    return earned


def goal_difference(results: Results) -> Ints:
    return results.margins


def goals(results: Results) -> Ints:
    return results.scored


def fewest_conceded(results: Results) -> Ints:
    return -results.conceded


def wins(results: Results) -> Bools:
    return results.margins > 0


def away_goals(results: Results) -> Ints:
    return results.scored * results.away.view(np.int8)


def away_wins(results: Results) -> Ints:
    return by_match(results, "wins").view(np.int8) * results.away.view(np.int8)


def of_opponents(measure: Callable[[Results], Ints]) -> Callable[[Results], Ints]:
    return lambda results: (
        results.total(measure(results)).astype(np.int64)[results.opponents] * results.played
    )


def cards(results: Results) -> Floats:
    return -results.facts.cards[results.teams]


def ranking(results: Results) -> Floats:
    return -results.facts.ranking[results.teams]


def shootout(results: Results) -> Floats:
    """For two teams that drew their last match, have the same record, and are alone on their points."""
    last = results.opponents[:, -1]
    earned, scored, conceded = (overall(results, name) for name in ("points", "goals", "fewest_conceded"))
    held = (
        (last[last] == np.arange(len(last)))[:, None]
        & results.played[:, -1]
        & (results.margins[:, -1] == 0)
        & (earned == earned[last])
        & (scored == scored[last])
        & (conceded == conceded[last])
        & ((earned[:, None] == earned).sum(axis=1) == 2)
    )
    return np.where(held, results.facts.shootout[results.teams], 0.0)


def lots(results: Results) -> Floats:
    return np.full(results.teams.shape, np.nan)


# (teams, matches, cases), to be summed. After `head_to_head_`, only matches between level teams count.
BY_MATCH: dict[str, Callable[[Results], Ints | Bools]] = {
    "points": points,
    "goal_difference": goal_difference,
    "goals": goals,
    "fewest_conceded": fewest_conceded,
    "wins": wins,
    "away_goals": away_goals,
    "away_wins": away_wins,
    "opponents_points": of_opponents(points),
    "opponents_goal_difference": of_opponents(goal_difference),
    "opponents_goals": of_opponents(goals),
}

# (teams, cases) whole numbers. If one of some level teams has NaN, which is unknown, they all draw lots.
BY_TEAM: dict[str, Callable[[Results], Floats]] = {
    "shootout": shootout,
    "cards": cards,
    "ranking": ranking,
    "lots": lots,
}

# What a team brings from its last table, other than sums over matches.
FROM_LAST_TABLE = ("unrounded_points", "earlier_position")

# A team's record: the sums that can be carried over, or compared across groups.
RECORD = tuple(name for name in BY_MATCH if not name.startswith("opponents_"))


def by_match(results: Results, name: str) -> Ints:
    if name not in results.measures:
        results.measures[name] = BY_MATCH[name](results)
    return results.measures[name]


def in_matches(results: Results, name: str, counted: Bools) -> Ints:
    """(teams, cases): the sum over some of the (teams, matches, cases)."""
    return results.total(by_match(results, name), counted)


def with_carried(results: Results, name: str, earned: Ints) -> Ints:
    return earned + results.carried[name] if name in results.carried else earned


def overall(results: Results, name: str) -> Ints:
    """(teams, cases): the sum over all of a team's matches, with whatever it carries."""
    if name not in results.totals:
        if name in BY_MATCH and results.scored.shape[1]:
            results.totals[name] = with_carried(results, name, results.total(by_match(results, name)))
        elif name in results.carried:
            results.totals[name] = results.carried[name]
        else:
            results.totals[name] = np.zeros(results.teams.shape, np.int8)
    return results.totals[name]

"""The legs of a knockout tie: who won it, and whether they make sense."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...data.errors import InputError
from ..engine.probabilities import TieRule
from .matches import DRAW, WIN1, Match


@dataclass(frozen=True)
class PlayedTie:
    number: int
    legs: tuple[Match, ...]  # fixtures and later days included
    winner: int | None  # None before its end, or if a match for third place was left level

    @property
    def played(self) -> list[Match]:
        return [leg for leg in self.legs if leg.counts]


def is_complete(legs: Sequence[Match], rule: TieRule) -> bool:
    if any(leg.result is not None for leg in legs):
        return True
    return len(legs) == rule.legs and all(leg.goals is not None for leg in legs)


def winner_on_goals(legs: Sequence[Match], rule: TieRule) -> int | None:
    tally = {team: [0, 0] for team in legs[0].teams}
    for leg in legs:
        for away, (team, goals) in enumerate(zip(leg.teams, leg.goals or (0, 0), strict=True)):
            tally[team][0] += goals
            tally[team][1] += goals * away * rule.away_goals
    (a, first), (b, second) = tally.items()
    return None if first == second else a if first > second else b


def stated_winner(legs: Sequence[Match], rule: TieRule) -> int | None:
    for leg in legs:
        if leg.result == DRAW:
            raise leg.error(
                "a knockout tie has a winner. Say who goes through, with `beats`, or give a score."
            )
        if leg.result is not None:
            return leg.teams[leg.result != WIN1]
    winner = winner_on_goals(legs, rule)
    return legs[-1].shootout_winner if winner is None else winner


def check_legs(legs: Sequence[Match], rule: TieRule) -> None:
    *earlier, last = legs
    first = legs[0]
    if rule.legs == 2 and (first.extra_time or first.shootout_winner is not None):
        raise first.error("a first leg has no extra time or shoot-out. Remove it, or add the earlier leg.")
    if earlier and first.teams == last.teams and (rule.away_goals or first.goals == last.goals):
        raise last.error(
            f"{first.source} has the same home team. Remove a repeat, or put each leg's host first."
        )
    if last.shootout_winner is not None and winner_on_goals(legs, rule) is not None:
        raise last.error("this tie has a shoot-out, but its score is not level. Correct one of them.")
    if last.extra_time and winner_on_goals([*earlier, last.after_ninety_minutes], rule) is not None:
        raise last.error(
            "this tie has extra time, but was not level before it. "
            "Give the goals of 90 minutes in goals1 and goals2, and only the later ones in et_goals."
        )


def no_winner(match: Match) -> InputError:
    if isinstance(match.origin, str):
        return match.error("this leaves the tie level. Say who goes through, with `beats`.")
    return match.error(
        "this knockout tie is level, and nothing shows who won it. "
        "Add et_goals1 and et_goals2, pens1 and pens2, or the winner's next match; "
        "a score in one cell may read 1-1 (4-3 pens)."
    )

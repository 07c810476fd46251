"""Results that are assumed: what-if rows, and those given in words. They replace the real ones."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pandas as pd

from ...data.errors import InputError, argument, list_some, note
from ..field import Field
from .matches import DRAW, RESULTS, WIN1, WIN2, Match

SAME_MATCH = pd.Timedelta(days=1)  # two files may be in different time zones
ABOVE_ANY_FILE = 1_000_000
MAX_GIVEN = 500
_VERBS = {
    WIN1: r"beats?|defeats?|wins? against",
    DRAW: r"draws?(?: with| against)?",
    WIN2: r"loses? (?:to|against)",
}
_SCORE = re.compile(r"(.+) ([0-9]{1,3}) ?[-:\u2013] ?([0-9]{1,3}) (.+)")


@dataclass(frozen=True)
class Assumed:
    """A result that a scenario takes for granted."""

    team1: str
    team2: str
    result: str  # win1, draw or win2
    score: tuple[int, int] | None

    @classmethod
    def of(cls, match: Match, field: Field) -> "Assumed":
        goals = match.goals or (0, 0)
        result = 1 - (goals[0] > goals[1]) + (goals[0] < goals[1]) if match.result is None else match.result
        return cls(field.names[match.teams[0]], field.names[match.teams[1]], RESULTS[result], match.goals)

    def __str__(self) -> str:
        if self.score:
            return f"{self.team1} {self.score[0]}-{self.score[1]} {self.team2}"
        first, second = (self.team2, self.team1) if self.result == "win2" else (self.team1, self.team2)
        return f"{first} {'draws with' if self.result == 'draw' else 'beats'} {second}"


def given_matches(texts: Sequence[str], field: Field) -> list[Match]:
    if len(texts) > MAX_GIVEN:
        raise InputError(f"{argument('given')}: the limit is {MAX_GIVEN} results.")
    return [_given_match(" ".join(text[:300].split()), field) for text in texts]


def _given_match(text: str, field: Field) -> Match:
    source, goals, result = f"{argument('given')} {text!r}", None, None
    if found := _SCORE.fullmatch(text):
        names, goals = (found[1], found[4]), (int(found[2]), int(found[3]))
    else:
        readings = (
            (result, re.fullmatch(rf"(.+?) (?:{verb}) (.+)", text, re.I)) for result, verb in _VERBS.items()
        )
        result, found = next(((result, found) for result, found in readings if found), (None, None))
        if found is None:
            raise InputError(f"{source}: write `A beats B`, `A draws B` or `A 2-1 B`.")
        names = found[1], found[2]
    first, second = (field.number(name, source) for name in names)
    if first == second:
        raise InputError(f"{source}: a team cannot play itself.")
    match = Match((first, second), source, goals=goals, result=result, assumed=True)
    return replace(match, precedence=ABOVE_ANY_FILE, either_order=True)


def on_the_day(matches: Sequence[Match], until: pd.Timestamp | None, each_hosts: bool) -> list[Match]:
    """The matches as they count that morning: each once, with what-ifs in place of the real results.

    The largest file has the lowest precedence. `each_hosts` says that the order of two teams tells their
    matches apart.
    """
    dated = any(match.day for match in matches)
    early = {match.precedence for match in matches if match.day and (until is None or match.day < until)}
    kept: list[Match] = []
    for match in sorted(matches, key=lambda match: (match.assumed, match.precedence)):
        if until is not None and match.goals and not (match.day or dated or match.assumed):
            raise match.error(f"this result has no date, which {argument('until')} needs. Add it.")
        is_result = match.goals is not None or match.result is not None
        assumed = is_result and (match.assumed or (dated and not match.day))
        twin = _twin(kept, match, assumed, each_hosts) if assumed or match.precedence else None
        if twin and is_result:
            differs = twin.goals is not None and twin.goals != match.listing(twin.teams).goals
            assumed |= differs or (until is not None and match.precedence not in early)
        elif twin:
            continue
        later = until is not None and match.day is not None and match.day >= until and not assumed
        match = replace(match, assumed=assumed, later=later) if assumed or later else match
        if twin:
            kept.remove(twin)
            match = in_place_of(match, twin) if assumed or twin.goals is None else twin
        kept.append(match)
    if cut := [match.source for match in kept if match.later and match.goals and match.precedence][:100]:
        note(
            f"Results from {until:%Y-%m-%d} on are left out: {list_some(cut, 3)}. "
            f"To assume one, leave out its date or use {argument('given')}."
        )
    return kept


def _twin(matches: Sequence[Match], match: Match, assumed: bool, each_hosts: bool) -> Match | None:
    """The same match in a larger file: the one of that day, or else for a what-if the next to come."""
    others = [other for other in matches if other.same_teams(match) and not other.assumed]
    others = [other for other in others if assumed or other.precedence < match.precedence]
    for other in others:
        if match.day and other.day and abs(match.day - other.day) <= SAME_MATCH:
            return other
    if each_hosts and not match.either_order:
        others = [other for other in others if other.teams == match.teams]
    coming = [other for other in others if not other.counts and (assumed or not (match.day and other.day))]
    return min(coming, key=lambda other: other.day or pd.Timestamp.max, default=None)


def in_place_of(match: Match, real: Match) -> Match:
    """The what-if with the real match's day, stage and ground."""
    if match.assumed and real.counts and real.goals != match.listing(real.teams).goals:
        note(f"{match.source} is assumed in place of the result at {real.source}.")
    facts = {"day": real.day or match.day, "stage": real.stage, "neutral": real.neutral}
    return replace(match.listing(real.teams), either_order=False, **facts)


def with_one_replaced(matches: list[Match], stuck: Match) -> list[Match] | None:
    """If a result has no place because another file or a what-if has the same match, one of the two goes."""

    def standing(match: Match) -> tuple[bool, int]:
        return match.assumed, match.precedence

    rivals = [
        other
        for other in matches
        if other.counts and other.same_teams(stuck) and standing(other) != standing(stuck)
    ]
    if not rivals:
        return None
    rival = max(
        rivals,
        key=lambda other: (stuck.either_order or other.teams == stuck.teams, other.day or pd.Timestamp.min),
    )
    real, what_if = sorted((rival, stuck), key=standing)
    same = real.goals == what_if.listing(real.teams).goals
    stands = real if same and not what_if.assumed else in_place_of(replace(what_if, assumed=True), real)
    return [stands if match is real else match for match in matches if match is not what_if]

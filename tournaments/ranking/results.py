"""Group results as the tie-breakers see them. A case is one group in one run."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from ...core.arrays import Bools, Floats, Ints, batches
from ...data.documents import Section
from .schedule import NO_MATCH, Schedule


class Points(Section):
    win: int = Field(default=3, ge=0, le=100)
    draw: int = Field(default=1, ge=0, le=100)
    loss: int = Field(default=0, ge=0, le=100)


@dataclass(frozen=True, eq=False)
class Facts:
    """What scores do not tell, by team. NaN is unknown."""

    cards: Floats  # disciplinary points
    ranking: Floats  # 0 for the best
    shootout: Floats  # 1 for the winner of a shoot-out after its last group match, 0 for the loser


@dataclass(frozen=True, eq=False)
class Results:
    scored: Ints  # (teams, matches, cases): each team's matches in the order of play; 0 if not played
    margins: Ints  # the same less the goals conceded
    played: Bools  # the same shape, or (teams, matches, 1)
    away: Bools  # (teams, matches, 1)
    mirror: Ints  # (teams, matches): where the opponent has the match, among all teams' matches in turn
    teams: Ints  # (teams, cases): numbers in the tournament's field
    facts: Facts
    points: Points
    largest: int  # no match has more goals for a side, or more points
    # (teams, cases) by tie-breaker: what does not come from these matches, such as carried or deducted points
    carried: Mapping[str, Ints] = field(default_factory=dict)
    # By tie-breaker, so that each is worked out only once.
    measures: dict[str, NDArray[Any]] = field(default_factory=dict, init=False)
    totals: dict[str, Ints] = field(default_factory=dict, init=False)

    @classmethod
    def of_records(cls, teams: Ints, facts: Facts, records: Mapping[str, Ints]) -> Self:
        """For teams that are compared by what they did elsewhere, with no matches among them."""
        none, no_flags = (
            np.zeros((len(teams), 0, teams.shape[1]), np.int8),
            np.zeros((len(teams), 0, 1), bool),
        )
        nowhere = np.zeros((len(teams), 0), int)
        return cls(none, none, no_flags, no_flags, nowhere, teams, facts, Points(), 0, records)

    @property
    def conceded(self) -> Ints:
        return self.scored - self.margins

    @property
    def opponents(self) -> Ints:
        """(teams, matches): positions on the first axis."""
        return self.mirror // max(self.mirror.shape[1], 1)

    @property
    def most_meetings(self) -> int:
        """Of any two teams."""
        return max(max(Counter(own).values()) for own in self.opponents.tolist())

    def total(self, values: NDArray[Any], counted: Bools | None = None) -> Ints:
        """The sum over each team's matches, or the counted ones, in as few bytes as cannot overflow."""
        if values.itemsize > 1:
            values = values if counted is None else values * counted
            return values.sum(axis=1, dtype=np.promote_types(values.dtype, np.int32))

        def in_one_byte(matches: slice) -> Ints:
            numbers = values.view(np.int8)[:, matches]
            if counted is None:
                return numbers.sum(axis=1, dtype=np.int8)
            return np.einsum("tmc,tmc->tc", numbers, counted.view(np.int8)[:, matches])

        step = 127 if values.dtype == bool else 127 // max(self.largest, 1)
        parts = [in_one_byte(matches) for matches in batches(max(values.shape[1], 1), step)]
        if len(parts) == 1:
            return parts[0]
        bound = sum(max(int(part.max()), -int(part.min())) for part in parts)
        return reduce(np.add, [part.astype(np.min_scalar_type(-1 - bound), copy=False) for part in parts])

    def take(self, cases: Ints) -> Self:
        scored = self.scored.take(cases, axis=-1)
        return replace(
            self,
            scored=scored,
            margins=margins_of(scored, self.mirror),  # far quicker than picking them out too
            played=self.played if self.played.shape[-1] == 1 else self.played.take(cases, axis=-1),
            teams=self.teams.take(cases, axis=-1),
            carried={name: values.take(cases, axis=-1) for name, values in self.carried.items()},
        )


def margins_of(scored: Ints, mirror: Ints) -> Ints:
    conceded = scored.reshape(-1, scored.shape[-1])[mirror]
    return np.subtract(scored, conceded, out=conceded)


def goal_type(most_goals: int) -> np.dtype[Any]:
    """The narrowest integer that holds a match's goals, and its points."""
    return np.min_scalar_type(-1 - most_goals)


def collect_results(
    schedule: Schedule,
    goals: Ints,
    teams: Ints,
    points: Points,
    facts: Facts,
    played: Bools | None = None,
    carried: Mapping[str, Ints] | None = None,
) -> Results:
    """`goals` is (matches, 2, cases) in the `goal_type`, and `played` is (matches, cases) unless all are."""
    own = schedule.appearances
    scored = goals.reshape(-1, goals.shape[-1])[own]
    counted = (own != NO_MATCH)[..., None]
    if played is not None:
        counted = counted & played[own // 2]
    if not counted.all():
        scored *= counted.view(np.int8)
    away, margins = (own % 2 == 1)[..., None], margins_of(scored, schedule.mirror)
    largest = max(int(goals.max()), points.win)
    return Results(
        scored, margins, counted, away, schedule.mirror, teams, facts, points, largest, carried or {}
    )

"""A table's fixtures, and the results, dates and hosts that are entered against them."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd

from ... import data
from ...core.arrays import Bools, Ints
from ...data.errors import InputError
from ..field import Field
from ..ranking.results import Facts
from ..ranking.schedule import Pairs, shared_schedules
from .matches import WIN2, Match

MAX_GROUP_MATCHES = 5000
Seat = tuple[int, int]  # a group, and a position in its list


@dataclass(frozen=True)
class Fixture:
    group: int
    seats: tuple[int, int]  # with `home_and_away`, the host first
    may_turn: bool = False  # whether the other side may turn out to be the host
    turned: bool = False  # whether a calendar or a file lists it the other way round, where that is all one
    day: pd.Timestamp | None = None
    match: Match | None = None  # with its teams in the order of `seats`

    @property
    def goals(self) -> tuple[int, int] | None:
        return self.match.goals if self.match and self.match.counts else None

    @property
    def assumed_result(self) -> int | None:
        return self.match.result if self.match else None


class FixtureList:
    """Finds the fixture that a match belongs to. Its teams' order matters only where each hosts the other."""

    def __init__(self, fixtures: list[Fixture], home_and_away: bool) -> None:
        self.fixtures, self.home_and_away = fixtures, home_and_away
        self.by_pair: dict[tuple[int, frozenset[int]], list[int]] = defaultdict(list)
        for number, fixture in enumerate(fixtures):
            self.by_pair[fixture.group, frozenset(fixture.seats)].append(number)

    def _find(
        self, first: Seat, second: Seat, is_free: Callable[[Fixture], bool], any_order: bool
    ) -> int | None:
        """The number of a free fixture, which is turned round if the match shows who its host is."""
        seats = first[1], second[1]
        numbers = self.by_pair.get((first[0], frozenset(seats)), []) if first[0] == second[0] else []
        free = [number for number in numbers if is_free(self.fixtures[number])]
        if any_order or not self.home_and_away:
            return min(
                free,
                key=lambda at: (self.fixtures[at].day or pd.Timestamp.max, self.fixtures[at].seats != seats),
                default=None,
            )
        for number in free:
            if self.fixtures[number].seats == seats:
                return number
        for number in free:
            if self.fixtures[number].may_turn:
                self.fixtures[number] = replace(self.fixtures[number], seats=seats)
                return number
        each_hosts = any(self.fixtures[number].seats == seats for number in numbers)
        return free[0] if free and not each_hosts else None

    def enter_calendar(
        self, calendar: Mapping[date, Sequence[str]], seat_of: Callable[[str], Seat | None]
    ) -> None:
        for day, matches in sorted(calendar.items()):
            for text in matches:
                seats = [seat_of(label) for label in re.split(r" +vs?\.? +", text)]
                number = None
                if len(seats) == 2 and seats[0] and seats[1]:
                    number = self._find(seats[0], seats[1], lambda fixture: not fixture.day, any_order=False)
                if number is None:
                    raise InputError(
                        f"calendar: {text!r} should be `A v B`, for a fixture that has no date yet."
                    )
                self._note(number, seats[0], day=pd.Timestamp(day))

    def enter(self, match: Match, first: Seat, second: Seat, has_home: Bools) -> bool:
        """Whether the match, between the teams in these seats, had a free fixture."""

        def is_free(fixture: Fixture) -> bool:
            return fixture.match is None

        number = self._find(first, second, is_free, match.either_order)
        if number is None and first[0] == second[0]:
            # Files often list the two sides of a match on neutral ground either way round.
            others = (
                self.fixtures[at].match
                for at in self.by_pair.get((first[0], frozenset((first[1], second[1]))), ())
            )
            if (
                any(each and each.neutral for each in (match, *others))
                or not has_home[list(match.teams)].all()
            ):
                number = self._find(first, second, is_free, any_order=True)
        if number is None:
            return False
        check_group_match(match)
        fixture = self.fixtures[number]
        listed = match.listing(match.teams if fixture.seats[0] == first[1] else match.turned)
        self._note(number, None if match.either_order else first, match=listed, day=match.day or fixture.day)
        return True

    def _note(self, number: int, listed_first: Seat | None, **facts: Any) -> None:
        fixture = self.fixtures[number]
        if listed_first and not self.home_and_away:
            facts["turned"] = listed_first[1] != fixture.seats[0]
        self.fixtures[number] = replace(fixture, **facts)


def check_group_match(match: Match) -> None:
    if match.counts and match.goals:
        if match.extra_time:
            raise match.error("a group match has no extra time. Remove it, or give the match's stage.")
        if match.shootout_winner is not None and match.goals[0] != match.goals[1]:
            raise match.error("this match has a shoot-out, but is not level. Correct one of them.")


class GroupResults:
    """The fixtures after reading, as the arrays that ranking needs."""

    def __init__(self, fixtures: list[Fixture], seated: list[list[int | None]], field: Field) -> None:
        self.fixtures, self.seated, self.field = fixtures, seated, field
        self.by_group: list[list[Fixture]] = [[] for _ in seated]
        for fixture in fixtures:
            self.by_group[fixture.group].append(fixture)
        self.schedules = shared_schedules([[fixture.seats for fixture in own] for own in self.by_group])

    def teams_of(self, fixture: Fixture) -> tuple[int, int] | None:
        first, second = (self.seated[fixture.group][seat] for seat in fixture.seats)
        return None if first is None or second is None else (first, second)

    @cached_property
    def keys(self) -> list[tuple[int, int]]:
        """Each fixture's schedule, and its flat position in that schedule's (matches, groups)."""
        by_group = {
            group: [(number, match * len(schedule.groups) + column) for match in range(len(schedule.pairs))]
            for number, schedule in enumerate(self.schedules)
            for column, group in enumerate(schedule.groups)
        }
        return [key for group in sorted(by_group) for key in by_group[group]]

    @cached_property
    def lineups(self) -> list[Ints]:
        """For each schedule, (seats, groups), with nobody in a seat that is still open."""
        filled = [[self.field.nobody if team is None else team for team in teams] for teams in self.seated]
        return [
            np.array([filled[group] for group in own.groups], self.field.dtype).T for own in self.schedules
        ]

    @cached_property
    def goals(self) -> list[Ints]:
        """For each schedule, (matches, 2, groups), with -1 for a match that has no score."""
        scores = [[fixture.goals or (-1, -1) for fixture in own] for own in self.by_group]
        return [
            np.array([scores[group] for group in own.groups]).transpose(1, 2, 0) for own in self.schedules
        ]

    @cached_property
    def finished(self) -> Bools:
        return np.array([all(fixture.goals for fixture in own) for own in self.by_group])

    @cached_property
    def begun(self) -> bool:
        return any(fixture.match and fixture.match.counts for fixture in self.fixtures) or any(
            len(own) < 6 for own in self.by_group
        )

    def results_left(self, group: int) -> dict[int, Sequence[int]]:
        """For each match of the group that has no score, the results that it may have."""
        return {
            number: range(3) if fixture.assumed_result is None else [fixture.assumed_result]
            for number, fixture in enumerate(self.by_group[group])
            if fixture.goals is None
        }

    def points_range(self, group: int, worth: tuple[int, int, int]) -> Ints:
        """(2, seats): the fewest and the most points. `worth` is that of a win, a draw and a loss."""
        fewest, most = ([0] * len(self.seated[group]) for _ in range(2))
        for fixture in self.by_group[group]:
            goals, result = fixture.goals, fixture.assumed_result
            if goals:
                result = 1 - (goals[0] > goals[1]) + (goals[0] < goals[1])
            for side, seat in enumerate(fixture.seats):
                earned = None if result is None else worth[WIN2 - result if side else result]
                fewest[seat] += worth[2] if earned is None else earned
                most[seat] += worth[0] if earned is None else earned
        return np.array([fewest, most])

    @cached_property
    def facts(self) -> Facts:
        cards, shootout = np.zeros(self.field.size), np.full(self.field.size, np.nan)
        for match in (fixture.match for fixture in self.fixtures if fixture.match and fixture.goals):
            for team, own in zip(match.teams, match.cards, strict=True):
                cards[team] += own
                if match.shootout_winner is not None:
                    shootout[team] = team == match.shootout_winner
        return Facts(cards.round(), self.field.ranking, shootout)

    @cached_property
    def final_facts(self) -> Facts:
        """A team with a match to come may yet get any cards."""
        done = np.zeros(self.field.size, bool)
        done[[team for teams in self.seated for team in teams if team is not None]] = True
        for fixture in self.fixtures:
            for seat in fixture.seats if fixture.goals is None else ():
                team = self.seated[fixture.group][seat]
                done[self.field.nobody if team is None else team] = False
        return replace(self.facts, cards=np.where(done, self.facts.cards, np.nan))


def listed_plans(
    fixtures: list[list[str]] | str,
    slot_of: Callable[[str], int],
    seat_of: Mapping[int, Seat],
    labels: Sequence[str],
) -> list[Pairs]:
    """Each group's matches, from a format's `fixtures`."""
    plans: dict[int, list[tuple[int, int]]] = {group: [] for group, _ in seat_of.values()}
    for name1, name2, key in _fixture_names(fixtures):
        try:
            first, second = (seat_of.get(slot_of(name)) for name in (name1, name2))
        except InputError as error:
            raise InputError(f"{key()}: {error}") from None
        if first is None or second is None or first[0] != second[0] or first == second:
            raise InputError(f"{key()}: {name1} and {name2} are not two teams of one group.")
        plans[first[0]].append((first[1], second[1]))
    for slot, (group, seat) in seat_of.items():
        if not any(seat in pair for pair in plans[group]):
            raise InputError(f"fixtures: {labels[slot]} has no match. List every match.")
    return list(plans.values())


def _fixture_names(fixtures: list[list[str]] | str) -> list[tuple[str, str, Callable[[], str]]]:
    """Each fixture's teams, and what a message calls it."""
    if not isinstance(fixtures, str):
        return [(a, b, partial("fixtures (item {})".format, item)) for item, (a, b) in enumerate(fixtures, 1)]
    table = data.read_matches(fixtures)
    if "team1" not in table or len(table) > MAX_GROUP_MATCHES:
        raise InputError(f"{fixtures} should name both teams of at most {MAX_GROUP_MATCHES:,} matches.")
    teams = len({*table["team1"], *table["team2"]})
    if table["goals1"].notna().all() and len(table) < teams * (teams - 1):
        data.note(
            f"{fixtures} has no match left to play, so the groups end after its {len(table):,}. "
            "If more are to come, list them too, or give `meetings` in place of `fixtures`."
        )
    if "date" in table:
        table = table.sort_values("date", kind="stable")
    sides = enumerate(zip(table["team1"], table["team2"], strict=True))
    return [(a, b, partial(data.locate, table, row)) for row, (a, b) in sides]

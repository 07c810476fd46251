"""Ranked groups, and the ways to look a team or a place up in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ...core.arrays import Bools, Ints, flat
from .ranks import merged
from .results import Results
from .schedule import Schedule
from .tie_breakers import in_matches, overall, with_carried

MAX_GROUP_SIZE = 64

# For each schedule, (seats, groups, runs).
BySeat = Sequence[Ints]
# Chooses (teams, runs) values from those by seat.
Picker = Callable[[BySeat], Ints]


def pick(values: Ints, chosen: np.ndarray) -> Ints:
    """The one chosen value along the first axis. Multiplying by a mask is many times faster than indexing."""
    return np.bitwise_or.reduce(values * chosen.view(np.uint8 if values.dtype.kind == "u" else np.int8))


def in_each_run(values: Ints, rows: Ints) -> Ints:
    """From (rows, runs) values, the ones that the (k, runs) or (k, 1) `rows` name."""
    return row_picker(rows)(values)


def row_picker(rows: Ints) -> Callable[[Ints], Ints]:
    """`in_each_run`, for several arrays with the same rows."""
    if rows.shape[-1] == 1:
        return lambda values: values[rows[..., 0]]
    places = flat(rows)
    return lambda values: values.take(places, mode="wrap")


@dataclass(frozen=True, eq=False)
class RankedGroups:
    """The groups of one schedule. The cases of `results` are the first group's runs, then the second's."""

    schedule: Schedule
    lineup: Ints  # (seats, groups, runs), or (seats, groups, 1) if it is the same in every run
    results: Results
    ranks: Ints  # (seats, groups, runs)
    _against: dict[int, Bools] = field(default_factory=dict)
    _records: dict[tuple[str, int], Ints] = field(default_factory=dict)

    def record(self, name: str, against_top: int | None) -> Ints:
        """(seats, groups, runs) by a tie-breaker's name."""
        if not against_top or against_top >= self.schedule.size:
            return overall(self.results, name).reshape(self.ranks.shape)
        if (name, against_top) not in self._records:
            earned = in_matches(self.results, name, self.against(against_top))
            self._records[name, against_top] = with_carried(self.results, name, earned)
        return self._records[name, against_top].reshape(self.ranks.shape)

    def margins(self, match: int, side: int) -> Ints:
        """(groups, runs): by how much that side won one of the schedule's matches."""
        ((seat, own),) = np.argwhere(self.schedule.appearances == 2 * match + side)
        return self.results.margins[seat, own].reshape(self.ranks.shape[1:])

    def against(self, top: int) -> Bools:
        """(seats, matches, cases): the matches against the first so many."""
        if top not in self._against:
            self._against[top] = (self.ranks.reshape(len(self.ranks), -1) < top)[self.results.opponents]
        return self._against[top]


@dataclass(frozen=True, eq=False)
class RankedTable:
    """All the groups of a stage. Its places are numbered through the first group, then the second."""

    blocks: Sequence[RankedGroups]
    places: Sequence[tuple[int, int]]  # each one's group and position
    field_size: int
    _teams: dict[tuple[int, int], Ints] = field(default_factory=dict)
    _merged: dict[tuple[tuple[str, ...], int | None], list[Ints]] = field(default_factory=dict)

    @cached_property
    def where(self) -> dict[int, tuple[int, int]]:
        """Each group's block, and its column there."""
        return {
            group: (number, column)
            for number, block in enumerate(self.blocks)
            for column, group in enumerate(block.schedule.groups)
        }

    def teams_in(self, outputs: Sequence[int]) -> Ints:
        return np.array([self._teams_at(*self.places[output]) for output in outputs])

    def _teams_at(self, group: int, position: int) -> Ints:
        number, column = self.where[group]
        if (number, position) not in self._teams:
            block = self.blocks[number]
            self._teams[number, position] = pick(block.lineup, block.ranks == position)
        return self._teams[number, position][column]

    def record(self, name: str, against_top: int | None = None) -> BySeat:
        """By a tie-breaker's name, or `position`, in which the last place of all is 1. More is better."""
        if name == "position":
            largest = max(block.schedule.size for block in self.blocks)
            return [(largest - block.ranks).view(np.int8) for block in self.blocks]
        return [block.record(name, against_top) for block in self.blocks]

    def at_places(self, outputs: Sequence[int]) -> Picker:
        wanted = [(*self.where[self.places[output][0]], self.places[output][1]) for output in outputs]
        masks = {(number, at): self.blocks[number].ranks == at for number, at in {w[::2] for w in wanted}}

        def picker(values: BySeat) -> Ints:
            picked = {(number, at): pick(values[number], mask) for (number, at), mask in masks.items()}
            return np.array([picked[number, at][column] for number, column, at in wanted])

        return picker

    def of_teams(self, teams: Ints) -> Picker:
        """For (k, runs) or (k, 1) teams. One that is not in the table gets 0."""
        of_seats = self._seat_picker(teams)
        return lambda values: of_seats(_all_seats(values))

    def standing_of(self, teams: Ints, names: tuple[str, ...], against_top: int | None) -> list[Ints]:
        """Measures that order the teams as these parts of their records do, but are quicker to look up."""
        if (names, against_top) not in self._merged:
            records = [_all_seats(self.record(name, against_top)) for name in names]
            self._merged[names, against_top] = merged(records)
        return list(map(self._seat_picker(teams), self._merged[names, against_top]))

    def _seat_picker(self, teams: Ints) -> Callable[[Ints], Ints]:
        seats = self._seat_rows()
        return row_picker(seats[:, 0].take(teams) if seats.shape[1] == 1 else in_each_run(seats, teams))

    def _seat_rows(self) -> Ints:
        """(teams, runs or 1): each team's seat, counted through all blocks."""
        runs = max(block.lineup.shape[-1] for block in self.blocks)
        lineups = [block.lineup.reshape(-1, block.lineup.shape[-1]) for block in self.blocks]
        seated = np.concatenate([np.broadcast_to(lineup, (len(lineup), runs)) for lineup in lineups])
        rows = np.full((self.field_size, runs), len(seated), np.uint16)
        rows.ravel()[flat(seated)] = np.arange(len(seated), dtype=np.uint16)[:, None]
        return rows


def _all_seats(values: BySeat) -> Ints:
    """(seats, runs) through all blocks, and last a row of zeros for any team that has no seat."""
    rows = [part.reshape(-1, part.shape[-1]) for part in values]
    return np.concatenate([*rows, np.zeros_like(rows[0][:1])])

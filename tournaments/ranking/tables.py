"""Ranked groups, and the ways to look a team or a place up in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ...core.arrays import Bools, Ints
from .results import Results
from .schedule import Schedule
from .tie_breakers import overall

MAX_GROUP_SIZE = 64

# For each schedule, (seats, groups, runs).
BySeat = Sequence[Ints]
# Chooses (teams, runs) values from those by seat.
Picker = Callable[[BySeat], Ints]


def pick(values: Ints, chosen: np.ndarray) -> Ints:
    """The one chosen value along the first axis. Multiplying by a mask is many times faster than indexing."""
    mask = chosen.view(np.uint8 if values.dtype.kind == "u" else np.int8)
    picked = values[0] * mask[0]
    for row, own in zip(values[1:], mask[1:], strict=True):
        picked += row * own
    return picked


def in_each_run(values: Ints, rows: Ints) -> Ints:
    """From (rows, runs) values, the ones that the (k, runs) or (k, 1) `rows` name."""
    runs = values.shape[1]
    if rows.shape[-1] == 1:
        return values[rows[..., 0]]
    return values.take(np.multiply(rows, runs, dtype=np.intp) + np.arange(runs), mode="wrap")


@dataclass(frozen=True)
class RankedGroups:
    """The groups of one schedule. The cases of `results` are the first group's runs, then the second's."""

    schedule: Schedule
    lineup: Ints  # (seats, groups, runs), or (seats, groups, 1) if it is the same in every run
    goals: Ints  # (matches, 2, groups, runs)
    results: Results
    ranks: Ints  # (seats, groups, runs)
    _against: dict[int, Results] = field(default_factory=dict)

    def record(self, name: str, against_top: int | None) -> Ints:
        """(seats, groups, runs) by a tie-breaker's name or `position`. More is better."""
        if name == "position":
            return (MAX_GROUP_SIZE - self.ranks).view(np.int8)
        if not against_top or against_top >= self.schedule.size:
            return overall(self.results, name).reshape(self.ranks.shape)
        if against_top not in self._against:
            self._against[against_top] = self.results.only(self.against(against_top))
        return overall(self._against[against_top], name).reshape(self.ranks.shape)

    def against(self, top: int) -> Bools:
        """(seats, matches, cases): the matches against the first so many."""
        return (self.ranks.reshape(len(self.ranks), -1) < top)[self.results.opponents]


@dataclass(frozen=True)
class RankedTable:
    """All the groups of a stage. Its places are numbered through the first group, then the second."""

    blocks: Sequence[RankedGroups]
    places: Sequence[tuple[int, int]]  # each one's group and position
    field_size: int
    _teams: dict[tuple[int, int], Ints] = field(default_factory=dict)

    @cached_property
    def where(self) -> dict[int, tuple[int, int]]:
        """Each group's block, and its column there."""
        return {
            group: (number, column)
            for number, block in enumerate(self.blocks)
            for column, group in enumerate(block.schedule.groups)
        }

    def teams_in(self, output: int) -> Ints:
        group, position = self.places[output]
        number, column = self.where[group]
        if (number, position) not in self._teams:
            block = self.blocks[number]
            self._teams[number, position] = pick(block.lineup, block.ranks == position)
        return self._teams[number, position][column]

    def record(self, name: str, against_top: int | None = None) -> BySeat:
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
        seats = self._seat_rows()
        rows = seats[teams, 0] if seats.shape[1] == 1 else in_each_run(seats, teams)

        def picker(values: BySeat) -> Ints:
            flat = [part.reshape(-1, part.shape[-1]) for part in values]
            return in_each_run(np.concatenate([*flat, np.zeros_like(flat[0][:1])]), rows)

        return picker

    def _seat_rows(self) -> Ints:
        """(teams, runs or 1): each team's seat, counted through all blocks."""
        runs = max(block.lineup.shape[-1] for block in self.blocks)
        lineups = [block.lineup.reshape(-1, block.lineup.shape[-1]) for block in self.blocks]
        seated = np.concatenate([np.broadcast_to(lineup, (len(lineup), runs)) for lineup in lineups])
        rows = np.full((self.field_size, runs), len(seated), np.uint16)
        np.put_along_axis(rows, seated, np.arange(len(seated), dtype=np.uint16)[:, None], axis=0)
        return rows

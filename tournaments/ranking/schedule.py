"""Who meets whom in a group. A team's seat is its position in its group's list."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from ...core.arrays import Ints

Pairs = Sequence[tuple[int, int]]
NO_MATCH = -1


@dataclass(frozen=True, eq=False)
class Schedule:
    """Groups of one size and one order of play, which can be ranked together."""

    groups: tuple[int, ...]
    pairs: Ints  # (matches, 2) seats, in the order of play

    @cached_property
    def size(self) -> int:
        return int(self.pairs.max()) + 1

    @cached_property
    def appearances(self) -> Ints:
        """(seats, most matches): each seat's places in `pairs.ravel()`, padded in front with NO_MATCH."""
        own = [np.flatnonzero(self.pairs.ravel() == seat).tolist() for seat in range(self.size)]
        most = max(map(len, own))
        return np.array([[NO_MATCH] * (most - len(places)) + places for places in own])

    @cached_property
    def mirror(self) -> Ints:
        """For each of `appearances`, where its other side is in them, flattened. Padding faces itself."""
        own = self.appearances.ravel().tolist()
        where = {side: place for place, side in enumerate(own)}
        facing = [place if side == NO_MATCH else where[side ^ 1] for place, side in enumerate(own)]
        return np.reshape(facing, self.appearances.shape)


def round_robin(size: int, meetings: int) -> Pairs:
    """Each cycle ends as a finals group does: first against last, second against last but one."""
    cycle = sorted(combinations(range(size), 2), key=lambda pair: sum(pair) == size - 1)
    # Alternating the hosts gives every team about as many home matches as away ones.
    cycle = [(a, b) if (a + b) % 2 else (b, a) for a, b in cycle]
    return [(b, a) if meeting % 2 else (a, b) for meeting in range(meetings) for a, b in cycle]


def shared_schedules(plans: Sequence[Pairs]) -> tuple[Schedule, ...]:
    """From each group's matches."""
    alike: dict[Pairs, list[int]] = defaultdict(list)
    for group, pairs in enumerate(plans):
        alike[tuple(pairs)].append(group)
    return tuple(Schedule(tuple(groups), np.array(pairs)) for pairs, groups in alike.items())

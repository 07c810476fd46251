"""The rules of a draw as bit masks of groups, and the room that is left in them as balls are placed."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from ...core.arrays import Bools, Ints, of_runs
from .matching import union


def scrambled(codes: Ints) -> Ints:
    """Hashes whose sum stands for a set of codes, whatever their order."""
    codes = (codes ^ codes >> 31) * np.uint64(0x9E3779B97F4A7C15)
    return codes ^ codes >> 29


def inverse(orders: Ints) -> Ints:
    """For (size, runs) permutations: the row in which each number stands."""
    numbers = np.arange(len(orders), dtype=np.uint8)[:, None]
    rows = (orders[:, None] == numbers).view(np.uint8)
    rows *= numbers[..., None]
    return np.bitwise_or.reduce(rows)


@dataclass(frozen=True, eq=False)
class Balls:
    members: Bools  # (limits, balls, runs or 1)
    allowed: Ints  # (balls, runs or 1)

    @property
    def vary(self) -> bool:
        return self.members.shape[-1] > 1 or self.allowed.shape[-1] > 1

    def of_runs(self, runs: Ints) -> "Balls":
        return Balls(of_runs(self.members, runs), of_runs(self.allowed, runs))

    @cached_property
    def counted(self) -> Bools:
        """(limits, balls): whether the ball counts toward the limit in any run."""
        return np.asarray(self.members.any(axis=2))


class Rules:
    """Seats and upper limits.

    A *room* is an array (rows, runs). A limit has a row for each count k, with the groups that can take more
    than k further members. The last row is empty.
    """

    def __init__(self, seats: Bools, caps: Ints) -> None:
        self.seats, self.caps = seats, caps
        self.groups = seats.shape[1]
        self.bits: Ints = (1 << np.arange(self.groups)).astype(np.min_scalar_type((1 << self.groups) - 1))
        self.pots = [slice(*ends) for ends in pairwise([0, *seats.sum(axis=1).cumsum().tolist()])]
        self.pot_of = np.repeat(np.arange(len(seats)), seats.sum(axis=1))
        depths = caps.max(axis=1, initial=1)
        self.first_rows = depths.cumsum() - depths
        self.limit_of = np.repeat(np.arange(len(caps)), depths)
        self.count_of = np.arange(depths.sum()) - self.first_rows[self.limit_of]
        deepest = self.count_of + 1 == depths[self.limit_of]
        self.next_rows = np.where(deepest, -1, np.arange(depths.sum()) + 1)
        self.empty_room = np.append(
            self.mask(caps[self.limit_of] > self.count_of[:, None]), self.bits[:1] * 0
        )

    def mask(self, groups: Bools) -> Ints:
        return (groups * self.bits).sum(axis=-1, dtype=self.bits.dtype)

    def start(self, balls: Balls) -> tuple[Ints, Balls]:
        """The room (rows, runs or 1) once the fixed balls are counted, and the balls with those left out."""
        allowed = balls.allowed.copy()
        fixed = np.bitwise_count(allowed) == 1
        room = np.repeat(self.empty_room[:, None], max(allowed.shape[1], balls.members.shape[2]), axis=1)
        fits = np.ones(room.shape[1], bool)
        for ball in np.flatnonzero(fixed.any(axis=1)):
            seat = balls.allowed[ball] * fixed[ball]
            taken = seat * balls.members[:, ball]
            fits &= ~(taken & ~room[self.first_rows]).any(axis=0)
            room = self.less(room, taken)
            pot = self.pots[self.pot_of[ball]]
            allowed[pot.start : ball] &= ~seat
            allowed[ball + 1 : pot.stop] &= ~seat
        members = balls.members & ~fixed if fixed.any() else balls.members
        return room, Balls(members, allowed if fits.all() else allowed * fits)

    def less(self, room: Ints, taken: Ints) -> Ints:
        """The room after each group in `taken` (limits, runs) has had one more member."""
        after = np.zeros(room.shape, room.dtype)
        after[:-1] = room[:-1] & ~taken[self.limit_of] | room[self.next_rows]
        return after

    def after(self, room: Ints, balls: Balls, among: slice, held: Ints) -> Ints:
        """The room after some balls of one pot have gone to the groups in `held` (balls, runs)."""
        taken = np.zeros((len(self.caps), room.shape[1]), room.dtype)
        for limit, counted in enumerate(balls.counted[:, among]):
            if counted.any():
                taken[limit] = union(_if_member(held[counted], balls.members[limit, among][counted]))
        return self.less(room, taken)

    def options(self, room: Ints, balls: Balls, among: slice) -> Ints:
        """(balls, runs): the groups in which each of these balls would break no limit."""
        options = np.empty((among.stop - among.start, room.shape[1]), room.dtype)
        options[:] = balls.allowed[among]
        full = ~room[self.first_rows]
        for limit, ball in np.argwhere(balls.counted[:, among]).tolist():
            options[ball] &= ~_if_member(full[limit], balls.members[limit, among.start + ball])
        return options


def _if_member(masks: Ints, members: Bools) -> Ints:
    """For balls that are members in some run, and so in all if the runs are alike."""
    return masks if members.shape[-1] == 1 else masks * members

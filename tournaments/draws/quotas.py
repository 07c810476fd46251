"""Counts that show early that the later pots will not fit.

A quota says that some later balls need so many seats. Each of this pot's *rivals* that goes to a *scarce*
group takes one of those away, and only the *spare* ones may be lost. Every legal draw meets every quota.
"""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Bools, Ints, of_runs
from .matching import union
from .rules import Balls, Rules


@dataclass(frozen=True, eq=False)
class LimitQuota:
    """The members of a limit in some of the later pots need as many seats in groups with room."""

    rows: Ints  # the limit's rows of the room
    more_seats: Ints  # (rows, 1): for each count k, the groups with more than k seats in those pots
    as_many_seats: Ints  # (rows, 1): those with exactly k
    needed: Ints  # (runs or 1,)
    rivals: Bools  # (balls, runs or 1)

    def measure(self, room: Ints, runs: Ints) -> tuple[Ints, Ints]:
        seats = np.bitwise_count(room[self.rows] & self.more_seats).sum(axis=0, dtype=np.int16)
        return ~union(room[self.rows] & self.as_many_seats), seats - of_runs(self.needed, runs)


@dataclass(frozen=True, eq=False)
class BallQuota:
    """A later ball that counts toward several limits of one needs a group that has none of them."""

    rows: Ints  # the first row of each of those limits
    members: Bools  # (rows, runs or 1)
    allowed: Ints  # (runs or 1,)
    rivals: Bools

    def measure(self, room: Ints, runs: Ints) -> tuple[Ints, Ints]:
        groups = of_runs(self.allowed, runs) & ~union(~room[self.rows] * of_runs(self.members, runs))
        return groups, np.bitwise_count(groups).astype(np.int16) - 1


@dataclass(frozen=True)
class Quotas:
    each: list[LimitQuota | BallQuota]

    @classmethod
    def after(cls, pot: int, rules: Rules, balls: Balls) -> "Quotas":
        """Those that the pots up to this one could break. Pot -1 stands for the start."""
        if pot < 0:
            dealt = slice(0, len(rules.pot_of))
            return cls([*_limit_quotas(0, dealt, rules, balls), *_ball_quotas(0, rules, balls)])
        dealt = slice(0, rules.pots[pot].stop)
        every = [*_limit_quotas(pot + 1, dealt, rules, balls), *_ball_quotas(dealt.stop, rules, balls)]
        return cls([quota for quota in every if quota.rivals[rules.pots[pot]].any()])

    def measure(self, room: Ints, runs: Ints) -> tuple[Ints, Ints]:
        """The scarce groups and the spare seats, (quotas, rooms). `runs` has the run of each room."""
        scarce = np.empty((len(self.each), room.shape[1]), room.dtype)
        spare = np.empty(scarce.shape, np.int16)
        for number, quota in enumerate(self.each):
            scarce[number], spare[number] = quota.measure(room, runs)
        return scarce, spare

    def are_met(self, room: Ints, runs: Ints) -> Bools:
        return self.measure(room, runs)[1].min(axis=0, initial=0) == 0


def vetoes(scarce: Ints, spare: Ints, free: Ints, is_rival: Bools, rivals_left: Ints) -> Ints:
    """The groups in which a ball would break a quota, or force the rest of its pot to."""
    crowding = rivals_left - np.bitwise_count(free & ~scarce)
    not_scarce, only_scarce = spare - is_rival < crowding.clip(0), spare < (crowding + 1).clip(0)
    return union(scarce * not_scarce | ~scarce * only_scarce)


def _limit_quotas(first: int, dealt: slice, rules: Rules, balls: Balls) -> list[LimitQuota]:
    """For each limit: every later pot alone, and the two, three, ... pots with most of its members."""
    quotas, pots = [], rules.pots[first:]
    allowed = np.bitwise_or.reduce(balls.allowed, axis=1)[:, None] & rules.bits != 0
    for limit, members in enumerate(balls.members):
        rows = np.flatnonzero(rules.limit_of == limit)
        counts = np.array([_count(members[pot]) for pot in pots])
        seats = np.array([allowed[pot][balls.counted[limit, pot]].any(axis=0) for pot in pots])
        most, most_dealt = counts.max(axis=1).astype(int), int(_count(members[dealt]).max())
        fullest = np.argsort(-most, kind="stable")[: np.count_nonzero(most)]
        for some in [*fullest[1:, None], *(fullest[: count + 1] for count in range(len(fullest)))]:
            offered, needed = seats[some].sum(axis=0), counts[some].sum(axis=0, dtype=np.int16)
            if np.minimum(offered, rules.caps[limit]).sum() - most_dealt < needed.max():
                depth = np.arange(len(rows))[:, None, None]
                more, as_many = rules.mask(offered > depth), rules.mask(offered == depth)
                quotas.append(LimitQuota(rows, more, as_many, needed, members))
    return quotas


def _count(members: Bools) -> Ints:
    return members.view(np.uint8).sum(axis=0, dtype=np.uint8)


def _ball_quotas(first: int, rules: Rules, balls: Balls) -> list[BallQuota]:
    allowed = np.bitwise_or.reduce(balls.allowed, axis=1)
    exclusive = balls.counted & (rules.mask(rules.caps > 1)[:, None] & allowed == 0)
    quotas = []
    for ball in first + np.flatnonzero(exclusive[:, first:].sum(axis=0) > 1):
        limits = np.flatnonzero(exclusive[:, ball])
        members = balls.members[limits, ball]
        rivals = np.logical_or.reduce(balls.members[limits] & members[:, None])
        quotas.append(BallQuota(rules.first_rows[limits], members, balls.allowed[ball], rivals))
    return quotas

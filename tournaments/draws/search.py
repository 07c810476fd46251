"""Finds the way out when the balls so far leave no place for the next pot.

Given the order of the balls, a ceremony ends in the alphabetically first legal draw. So the last few balls
are taken back and placed in every way, keeping the first so many partial draws of each run. Whatever was cut
comes later in the alphabet than all that was kept, so the first survivor is the exact answer.
"""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Bools, Ints
from ...data.errors import InputError
from .matching import any_matching, union
from .rules import Balls, Rules, of_runs, scrambled

# How many balls to take back, and how many partial draws to keep, in each attempt.
ATTEMPTS = ((3, 6), (5, 24), (8, 64), (13, 128), (26, 512), (52, 2048), (208, 8192), (208, 65536))
AT_ONCE = 1 << 16  # partial draws in memory
EFFORT, EFFORT_A_RUN = 3_000_000, 3_000  # partial draws that may be looked at
SALTS = np.random.default_rng(0).integers(1 << 63, size=128, dtype=np.uint64) * 2 + 1


class TooTight(InputError):
    def __init__(self) -> None:
        super().__init__(
            "The draw's limits are too tight to tell in good time where each team may go. "
            "Loosen a limit, or use `method: uniform`."
        )


@dataclass
class Search:
    """One batch's searches. `balls` are in the order in which each run draws them."""

    rules: Rules
    effort: int

    def way_out(self, balls: Balls, room: Ints, held: Ints) -> Ints:
        """The first seats for the whole pots in `held` (balls, runs) that let the next pot be dealt, or zeros.

        `room` is that before the first ball. Nothing earlier in the alphabet than `held` may be a way out.
        """
        found, runs = np.zeros_like(held), np.flatnonzero(self._has_hope(balls, room))
        for depth, width in ATTEMPTS:
            kept, unsolved = max(len(held) - depth, 0), [runs[:0]]
            for start in range(0, len(runs), AT_ONCE // width):
                some = runs[start : start + AT_ONCE // width]
                found[:, some], cut = self._beam(
                    balls.of_runs(some), room[:, some], held[:, some], kept, width
                )
                unsolved.append(some[(found[-1, some] == 0) & (cut | (kept > 0))])
            runs = np.concatenate(unsolved)
        if len(runs):
            raise TooTight
        return found

    def _has_hope(self, balls: Balls, room: Ints) -> Bools:
        hope = self.rules.has_room(room, balls.members.sum(axis=1), -1, np.zeros_like(room[0]))
        for pot in self.rules.pots:
            hope &= any_matching(self.rules.options(room, balls, pot))[0] != 0
        return hope

    def _beam(self, balls: Balls, room: Ints, held: Ints, kept: int, width: int) -> tuple[Ints, Bools]:
        """The first way out that keeps the first `kept` seats, and whether each run had partial draws cut."""
        rules, count = self.rules, held.shape[1]
        for pot in rules.pots[: rules.pot_of[kept] + 1]:
            among = slice(pot.start, min(pot.stop, kept))
            room = rules.after(room, balls, among, held[among])
        free = ~union(held[rules.pots[rules.pot_of[kept]].start : kept])
        codes = self._group_codes(balls, room, free, kept)
        waiting = balls.members[:, kept:].sum(axis=1, dtype=np.uint8)
        runs, cut, steps = np.arange(count), np.zeros(count, bool), []
        for ball in range(kept, len(held)):
            pot, members = int(rules.pot_of[ball]), balls.members[:, ball]
            if ball == rules.pots[pot].start:
                free = np.full_like(room[0], rules.mask(rules.seats[pot]))
            options = of_runs(rules.mask(rules.seats[pot]) & balls.allowed[ball], runs) & free
            options &= ~union(~room[rules.first_rows] * of_runs(members, runs))
            parents, groups = np.nonzero(options[:, None] & rules.bits)
            self._spend(len(parents))

            # Partial draws that differ only in the names of the groups have the same future.
            mark = SALTS[pot] + SALTS[8 : 8 + len(members)] @ (
                members & balls.counted[:, ball + 1 :].any(1)[:, None]
            )
            before = codes[parents, groups]
            code = before + of_runs(mark, runs[parents])
            whole = scrambled(codes).sum(axis=1) + runs.astype(np.uint64)
            distinct = np.sort(
                np.unique(whole[parents] - scrambled(before) + scrambled(code), return_index=True)[1]
            )
            parents, groups, code = parents[distinct], groups[distinct], code[distinct]

            runs, seat = runs[parents], rules.bits[groups]
            room = rules.less(room.take(parents, axis=1), seat * of_runs(members, runs))
            free, waiting = free[parents] ^ seat, waiting - members
            alive = np.flatnonzero(rules.has_room(room, of_runs(waiting, runs), pot, free))
            early = _places_in_run(runs[alive]) < width
            cut[runs[alive[~early]]] = True
            alive = alive[early]
            runs, room, free, codes = (
                runs[alive],
                room.take(alive, axis=1),
                free[alive],
                codes[parents[alive]],
            )
            codes[np.arange(len(alive)), groups[alive]] = code[alive]
            steps.append((parents[alive], seat[alive]))

        following = rules.pots[rules.pot_of[len(held)]]
        alive = np.flatnonzero(any_matching(rules.options(room, balls.of_runs(runs), following))[0])
        nodes = alive[_places_in_run(runs[alive]) == 0]
        solved, found = runs[nodes], np.zeros_like(held)
        found[:kept, solved] = held[:kept, solved]
        for ball, (parents, seats) in reversed(list(enumerate(steps, kept))):
            found[ball, solved], nodes = seats[nodes], parents[nodes]
        return found, cut

    def _group_codes(self, balls: Balls, room: Ints, free: Ints, kept: int) -> Ints:
        """(runs, groups): equal for groups that the balls from `kept` on cannot tell apart."""
        rules = self.rules
        live = balls.counted[:, kept:].any(axis=1)[rules.limit_of]
        codes = np.zeros((room.shape[1], rules.groups), np.uint64)
        allowed = balls.allowed[kept:]
        allowed = allowed[(allowed != rules.bits.sum()).any(axis=1)]
        for masks in (*room[:-1][live], *allowed, free):
            codes = scrambled(codes + 1 + (masks[:, None] & rules.bits != 0))
        return codes

    def _spend(self, effort: int) -> None:
        self.effort -= effort
        if self.effort < 0:
            raise TooTight


def _places_in_run(runs: Ints) -> Ints:
    """0, 1, 2, ... along each stretch of equal numbers."""
    index = np.arange(len(runs))
    return index - np.maximum.accumulate(index * (np.diff(runs, prepend=-1) != 0))

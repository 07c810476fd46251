"""Finds the way out when the balls so far leave no place for the later pots.

Given the order of the balls, a ceremony ends in the alphabetically first legal draw. So the last few balls
are taken back and placed in every way, keeping the first so many partial draws of each run. Whatever was cut
comes later in the alphabet than all that was kept, so the first survivor is the exact answer.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.arrays import Bools, Ints, batches, of_runs
from ...data.errors import InputError
from .matching import any_matching, union
from .quotas import Quotas, vetoes
from .rules import Balls, Rules, scrambled

# How many balls to take back, and how many partial draws to keep, in each attempt.
ATTEMPTS = ((4, 4), (8, 6), (26, 8), (26, 32), (52, 64), (208, 256), (208, 2048), (208, 16384))
THOROUGH = 32  # from this width on, each partial draw is worth a closer look
AT_ONCE = 1 << 15  # partial draws in memory
EFFORT, EFFORT_A_RUN = 5_000_000, 20_000  # partial draws that may be looked at
SALTS = scrambled(scrambled(np.arange(1, 256, dtype=np.uint64)))


class TooTight(InputError):
    def __init__(self) -> None:
        super().__init__(
            "The draw's limits are too tight to tell in good time where each team may go. "
            "Loosen a limit, or try `method: uniform`."
        )


@dataclass(eq=False)
class Beam:
    """Partial draws, run by run and in alphabetical order. The last axis of each array counts them."""

    runs: Ints
    room: Ints
    free: Ints  # the groups without a ball of this pot
    scarce: Ints
    spare: Ints
    codes: Ints  # (partial draws, groups), the exception: equal for groups that later balls cannot tell apart

    def take(self, some: Ints) -> "Beam":
        arrays = (self.runs, self.room, self.free, self.scarce, self.spare)
        return Beam(*(array.take(some, axis=-1) for array in arrays), codes=self.codes.take(some, axis=0))


@dataclass(eq=False)
class Search:
    """The searches of one batch."""

    rules: Rules
    balls: Balls
    order: Ints  # (balls, runs)
    start: Ints  # the room before the first ball
    quotas: list[Quotas]  # after each pot
    effort: int

    def way_out(self, runs: Ints, held: Ints) -> Ints:
        """The first seats for the whole pots of `held` (turns, runs) that leave hope, or zeros if none do.

        Nothing earlier in the alphabet than `held` may lead to a legal draw.
        """
        found = np.zeros_like(held)
        unsolved = np.flatnonzero(self._pots_fit(self.start.take(runs, axis=1), runs, self.rules.pots))
        for depth, width in ATTEMPTS:
            kept, size, left = max(len(held) - depth, 0), AT_ONCE // width, [unsolved[:0]]
            for some in (unsolved[part] for part in batches(len(unsolved), size)):
                found[:, some], cut = self._attempt(runs[some], held[:, some], kept, width)
                left.append(some[(found[-1, some] == 0) & (cut | (kept > 0))])
            unsolved = np.concatenate(left)
        if len(unsolved):
            raise TooTight
        return found

    def _pots_fit(self, room: Ints, runs: Ints, pots: list[slice]) -> Bools:
        balls = self.balls.of_runs(runs)
        return np.all([any_matching(self.rules.options(room, balls, pot))[0] for pot in pots], axis=0)

    def _rest_fit(self, beam: Beam, runs: Ints, balls: Balls, turn: int) -> Bools:
        """Whether the rest of this pot, and each later pot by itself, could still be seated."""
        rules, pot = self.rules, self.rules.pot_of[turn - 1]
        fit = self._pots_fit(beam.room, runs[beam.runs], rules.pots[pot + 1 :])
        if turn < rules.pots[pot].stop:
            rest = slice(turn, rules.pots[pot].stop)
            waiting = Balls(balls.members[:, rest], balls.allowed[rest]).of_runs(beam.runs)
            fit &= (
                any_matching(rules.options(beam.room, waiting, slice(0, rest.stop - turn)) & beam.free)[0]
                != 0
            )
        return fit

    def _attempt(self, runs: Ints, held: Ints, kept: int, width: int) -> tuple[Ints, Bools]:
        """The first way out that keeps the first `kept` seats, and whether a run had partial draws cut."""
        rules, order = self.rules, self.order.take(runs, axis=1)
        balls = Balls(_in_turn(self.balls.members, order, runs), _in_turn(self.balls.allowed, order, runs))
        beam, cut, steps = self._first_beam(runs, balls, held[:kept]), np.zeros(len(runs), bool), []
        for pot in range(rules.pot_of[kept], rules.pot_of[len(held)]):
            among, quotas = rules.pots[pot], self.quotas[pot]
            if among.start > kept:
                beam.free = np.full_like(beam.free, rules.mask(rules.seats[pot]))
            beam.scarce, beam.spare = quotas.measure(beam.room, runs[beam.runs])
            rivals: Bools = np.zeros((len(quotas.each), *order[among].shape), bool)
            for number, quota in enumerate(quotas.each):
                rivals[number] = _in_turn(quota.rivals, order[among], runs)
            for turn in range(max(kept, among.start), among.stop):
                parents, groups = self._choices(beam, balls, turn, rivals[:, turn - among.start :])
                marks = self._marks(balls, turn)
                parents, groups = _distinct(beam, parents, groups, marks)
                early = _places_in_run(beam.runs[parents]) < width
                cut[beam.runs[parents[~early]]] = True
                parents, groups = parents[early], groups[early]
                beam, seats = beam.take(parents), rules.bits[groups]
                beam.room = rules.less(beam.room, seats * balls.members[:, turn].take(beam.runs, axis=1))
                beam.spare -= rivals[:, turn - among.start].take(beam.runs, axis=1) & (
                    beam.scarce & seats != 0
                )
                beam.codes[np.arange(len(groups)), groups] += marks[beam.runs]
                beam.free ^= seats
                if width >= THOROUGH:
                    alive = np.flatnonzero(self._rest_fit(beam, runs, balls, turn + 1))
                    beam, parents, seats = beam.take(alive), parents[alive], seats[alive]
                steps.append((parents, seats))
        alive = np.flatnonzero(
            self._pots_fit(beam.room, runs[beam.runs], [rules.pots[rules.pot_of[len(held)]]])
        )
        firsts = alive[_places_in_run(beam.runs[alive]) == 0]
        solved, found = beam.runs[firsts], np.zeros_like(held)
        found[:kept, solved] = held[:kept, solved]
        for turn, (parents, seats) in reversed(list(enumerate(steps, kept))):
            found[turn, solved], firsts = seats[firsts], parents[firsts]
        return found, cut

    def _first_beam(self, runs: Ints, balls: Balls, held: Ints) -> Beam:
        rules, room, kept = self.rules, self.start.take(runs, axis=1), len(held)
        pot = rules.pot_of[kept]
        for among in rules.pots[: pot + 1]:
            room = rules.after(room, balls, slice(among.start, min(among.stop, kept)), held[among])
        free = rules.mask(rules.seats[pot]) & ~union(held[rules.pots[pot].start :])
        # Groups differ in their room for the limits that are still to come, and in who may go to them.
        live = balls.counted[rules.limit_of, kept:].any(axis=1)
        allowed = of_runs(self.balls.allowed[rules.pots[pot].start :], runs)
        allowed = np.unique(allowed, axis=0) if allowed.shape[1] == 1 else allowed
        codes = np.zeros((len(runs), rules.groups), np.uint64)
        for masks in (*allowed, *room[:-1][live], free):
            codes = scrambled(codes + 1 + (masks[:, None] & rules.bits != 0))
        return Beam(np.arange(len(runs)), room, free, room[:0], room[:0], codes)

    def _choices(self, beam: Beam, balls: Balls, turn: int, rivals: Bools) -> tuple[Ints, Ints]:
        """Each partial draw with each group that its next ball may go to."""
        members = balls.members[:, turn].take(beam.runs, axis=1)
        options = (
            balls.allowed[turn, beam.runs] & beam.free & ~union(~beam.room[self.rules.first_rows] * members)
        )
        left = rivals[:, 1:].sum(axis=1, dtype=np.int16).take(beam.runs, axis=1)
        options &= ~vetoes(beam.scarce, beam.spare, beam.free, rivals[:, 0].take(beam.runs, axis=1), left)
        parents, groups = np.divmod(
            np.flatnonzero(options[:, None] & self.rules.bits != 0), self.rules.groups
        )
        self.effort -= len(parents)
        if self.effort < 0:
            raise TooTight
        return parents, groups

    def _marks(self, balls: Balls, turn: int) -> Ints:
        """What each run's ball adds to a group's code: its pot, and the limits that still matter."""
        pot = self.rules.pot_of[turn]
        live = np.flatnonzero(self.balls.counted[:, self.rules.pots[pot].stop :].any(axis=1))
        return SALTS[-1 - pot] + SALTS[live] @ balls.members[live, turn]


def _in_turn(values: np.ndarray, order: Ints, runs: Ints) -> np.ndarray:
    """(..., balls, runs or 1) as (..., turns, those runs)."""
    return np.ascontiguousarray(values[..., order, runs if values.shape[-1] > 1 else 0])


def _distinct(beam: Beam, parents: Ints, groups: Ints, marks: Ints) -> tuple[Ints, Ints]:
    """Of the choices that differ only in the names of the groups, and so have the same future, the first."""
    hashes, codes = scrambled(beam.codes), beam.codes[parents, groups]
    keys = (hashes.sum(axis=1) + beam.runs.astype(np.uint64))[parents]
    keys += scrambled(codes + marks[beam.runs[parents]]) - hashes[parents, groups]
    firsts = np.flatnonzero(~pd.Index(keys).duplicated())
    return parents[firsts], groups[firsts]


def _places_in_run(runs: Ints) -> Ints:
    """0, 1, 2, ... along each stretch of equal numbers."""
    index = np.arange(len(runs))
    return index - np.maximum.accumulate(index * (np.diff(runs, prepend=-1) != 0))

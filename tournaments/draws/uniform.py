"""Draws with every legal draw equally likely.

Where the draws can be counted, or a small one repeated until it is legal, that is exact. Otherwise each run
starts from a random legal draw, and groups exchange balls at random unless that breaks a rule. An exchange is
as likely as its reverse, so the draw becomes uniform as it forgets its start.
"""

import math
from functools import reduce

import numpy as np

from ...core.arrays import Bools, Ints, flat
from .ceremony import Ceremony, shuffled
from .matching import union
from .rules import Balls, Rules, inverse, scrambled

SMALL, TRIED_AT_ONCE, WORTHWHILE = 24, 8192, 0.001  # balls; draws; the share of them that is legal
TWINS = 512  # runs with a second start, which shows what having forgotten the first looks like
MEMORY = 0.05  # of the start, seat by seat; that of a pair of teams fades twice as fast
STARTS = 5250  # where all runs have the same balls, any further runs use these again
LEAST_SWEEPS, EASY_SWEEPS, MOST_SWEEPS = 12, 30, 600


def uniform_draws(ceremony: Ceremony, runs: int, rng: np.random.Generator) -> Ints:
    """(balls, runs): the bit of each ball's group, or zeros in a run with no legal draw."""
    rules, balls = ceremony.rules, ceremony.given
    if runs > 1 and (catalogue := ceremony.catalogue(counting=True)):  # one run is not worth the wait
        return catalogue.uniform(runs, rng)
    starts = _legal_starts(ceremony, runs if balls.vary else min(runs, STARTS), rng)
    held = _repeated(starts, runs)
    rest = np.flatnonzero(held[0])
    if len(held) <= SMALL:
        rest = _redraw_until_legal(rules, balls, held, rest, rng)
    if len(rest):
        twins = min(runs, TWINS)
        seating = Seating(rules, balls, starts, runs)
        if balls.vary or runs < 2 * TWINS:
            few = Ceremony(rules, balls.of_runs(np.arange(twins))) if balls.vary else ceremony
            unrelated = Seating(rules, few.given, _legal_starts(few, twins, rng), twins).types(twins)
        else:
            unrelated = seating.types(2 * twins)[..., twins:]
        mixed = _exchange_until_forgotten(seating, unrelated, rng)
        if len(rest) == runs:
            return mixed
        held[:, rest] = mixed.take(rest, axis=1)
    return held


def _repeated(values: Ints, runs: int) -> Ints:
    """Along the last axis, until there are so many."""
    count = values.shape[-1]
    return np.concatenate([values[..., : runs - start] for start in range(0, runs, count)], axis=-1)


def _legal_starts(ceremony: Ceremony, runs: int, rng: np.random.Generator) -> Ints:
    order = shuffled(ceremony.rules, runs, rng)
    if ceremony.given.vary:
        return ceremony.hold(order)
    held = ceremony.improvise(order)
    stuck, legal = np.flatnonzero(held[0] == 0), np.flatnonzero(held[0])
    if not len(legal):
        return ceremony.hold(order)
    # The few that got stuck borrow a start, which they will forget like any other.
    held[:, stuck] = held.take(rng.choice(legal, len(stuck)), axis=1)
    return held


def _redraw_until_legal(rules: Rules, balls: Balls, held: Ints, runs: Ints, rng: np.random.Generator) -> Ints:
    """Overwrites those runs of `held`, and returns the ones in which it had no luck."""
    seats = np.broadcast_to(rules.bits, rules.seats.shape)[rules.seats]
    while len(runs):
        tried = np.resize(runs, max(len(runs), TRIED_AT_ONCE))
        some, dealt = balls.of_runs(tried), seats.take(shuffled(rules, len(tried), rng))
        room, legal = np.repeat(rules.empty_room[:, None], len(tried), axis=1), np.ones(len(tried), bool)
        for pot in rules.pots:
            legal &= (rules.options(room, some, pot) & dealt[pot]).all(axis=0)
            room = rules.after(room, some, pot, dealt[pot])
        done, first = np.unique(tried[legal], return_index=True)
        held[:, done] = dealt[:, np.flatnonzero(legal)[first]]
        runs = runs[~np.isin(runs, done)]
        if legal.mean() < WORTHWHILE:
            break
    return runs


def _exchange_until_forgotten(seating: "Seating", unrelated: Ints, rng: np.random.Generator) -> Ints:
    """Stops when seats hold the type that they started with no more often than an unrelated draw's."""
    pots, _, twins = unrelated.shape
    start, sweeps, enough = seating.types(twins), 0, MOST_SWEEPS
    while sweeps < enough:
        sweeps += 1
        for pot in range(pots):
            seating.exchange([pot], rng)
        if sweeps > EASY_SWEEPS:  # tight limits let balls move only in company
            for size in range(2, pots):
                seating.exchange(rng.permutation(pots)[:size].tolist(), rng)
        if enough == MOST_SWEEPS and sweeps >= LEAST_SWEEPS:
            now = seating.types(twins)
            if np.sum(now == start) - np.sum(now == unrelated) <= MEMORY * np.sum(start != unrelated):
                # Where the average ball is slow, some are much slower.
                enough = min(sweeps + 4 * max(sweeps - EASY_SWEEPS, 0), MOST_SWEEPS)
    return seating.held()


class Seating:
    """Who sits in each seat, as marks (pots, words, groups, runs).

    A group's counts share a few words, to which each of its balls adds its mark. A count that passes its
    limit carries into a bit of its own. The last word of a mark ends with the ball's number in its pot.
    """

    def __init__(self, rules: Rules, balls: Balls, held: Ints, runs: int) -> None:
        """`held` is (balls, starts), and the runs take those in turn."""
        self.rules = rules
        units, tops, self.number_shift = _counters(rules.caps.max(axis=1, initial=1), rules.groups)
        word = units.dtype
        self.broken = tops.sum(axis=1, dtype=word)[:, None, None]
        groups = np.bitwise_count(held - 1) * (held != 0)
        marks = np.einsum("wl,lbr->wbr", units, balls.members)
        self.marks = np.zeros((len(rules.pots), len(units), rules.groups, held.shape[1]), word)
        self.allowed = np.zeros((len(rules.pots), rules.groups, held.shape[1]), held.dtype)
        self.movable, self.choosy = rules.seats.copy(), []
        for number, pot in enumerate(rules.pots):
            seats, allowed = flat(groups[pot]), balls.allowed[pot]
            marks[-1, pot] += np.arange(len(seats), dtype=word)[:, None] << self.number_shift
            for seated, values in zip(self.marks[number], marks[:, pot], strict=True):
                seated.ravel()[seats] = values
            anywhere = np.bitwise_or.reduce(allowed, axis=1)
            fixed = np.bitwise_count(anywhere) == 1
            self.movable[number] &= union(anywhere[fixed]) & rules.bits == 0
            if (~allowed[~fixed] & rules.mask(self.movable[number])).any():
                self.choosy.append(number)
                self.allowed[number].ravel()[seats] = allowed
        self.marks, self.allowed = _repeated(self.marks, runs), _repeated(self.allowed, runs)
        empty = (tops - units)[..., None] - units[..., None] * rules.caps.astype(word)
        self.counts = self.marks.sum(axis=0, dtype=word) + empty.sum(axis=1, dtype=word)[..., None]

    def exchange(self, pots: list[int], rng: np.random.Generator) -> None:
        """Pairs the groups off, and lets most pairs exchange their balls of these pots."""
        groups = rng.permutation(np.flatnonzero(self.movable[pots].all(axis=0)))
        left, right = groups[: len(groups) // 2 * 2].reshape(2, -1)
        choosy, bits = [self.allowed[pot] for pot in pots if pot in self.choosy], self.rules.bits[:, None]
        gains = [self.marks[pot].take(right, axis=1) for pot in pots]
        for pot, gain in zip(pots, gains, strict=True):
            gain -= self.marks[pot].take(left, axis=1)
        gain, on_left, on_right = reduce(np.add, gains), self.counts.take(left, 1), self.counts.take(right, 1)
        on_left += gain
        on_right -= gain
        on_left |= on_right
        on_left &= self.broken
        agreed = reduce(np.bitwise_or, on_left) == 0
        agreed &= _mostly_true(agreed.shape, rng)
        for allowed in choosy:
            agreed &= (allowed[left] & bits[right] != 0) & (allowed[right] & bits[left] != 0)
        for allowed in choosy:
            _hand_over((allowed[right] - allowed[left]) * agreed, allowed, left, right)
        for pot, gain in zip(pots, gains, strict=True):
            gain *= agreed.astype(gain.dtype)
            _hand_over(gain, self.marks[pot], left, right)
            _hand_over(gain, self.counts, left, right)

    def types(self, runs: int) -> Ints:
        """(pots, groups, the first runs): equal for balls that the rules cannot tell apart."""
        words = self.marks[..., :runs].astype(np.uint64)
        words[:, -1] &= (1 << self.number_shift) - 1
        return scrambled(words.sum(axis=1)) + self.allowed[..., :runs]

    def held(self) -> Ints:
        """(balls, runs): the bit of each ball's group."""
        rules = self.rules
        held = np.zeros((len(rules.pot_of), self.marks.shape[-1]), rules.bits.dtype)
        for pot, marks, seats in zip(rules.pots, self.marks[:, -1], rules.seats, strict=True):
            numbers = (marks[seats] >> self.number_shift).astype(np.uint8)
            held[pot] = rules.bits[seats].take(inverse(numbers), mode="wrap")
        return held


def _hand_over(amounts: Ints, values: Ints, left: Ints, right: Ints) -> None:
    """Row by row, which copies nothing."""
    for pair, (to, source) in enumerate(zip(left.tolist(), right.tolist(), strict=True)):
        values[..., to, :] += amounts[..., pair, :]
        values[..., source, :] -= amounts[..., pair, :]


def _counters(caps: Ints, groups: int) -> tuple[Ints, Ints, int]:
    """For (words, limits), what a member adds and the bit that shows a broken limit. Then the bits used."""
    units, tops = np.zeros((2, len(caps) + 1, len(caps)), np.uint64)
    number_bits, word, used = (groups - 1).bit_length(), 0, 0
    for limit, cap in enumerate(caps.tolist()):
        width = cap.bit_length() + 1  # an exchange brings at most `cap` members, so a count stays in its bits
        if used + width + number_bits > 64:
            word, used = word + 1, 0
        units[word, limit], tops[word, limit] = 1 << used, 1 << used + width - 1
        used += width
    kind = np.uint64 if word else np.min_scalar_type((1 << used + number_bits) - 1)
    return units[: word + 1].astype(kind), tops[: word + 1].astype(kind), used


def _mostly_true(shape: tuple[int, ...], rng: np.random.Generator) -> Bools:
    """True seven times in eight. Some refusals are needed, or all runs would move in step."""
    count = math.prod(shape)
    first, second, third = rng.bit_generator.random_raw((3, count // 64 + 1))
    return np.unpackbits((first | second | third).view(np.uint8), count=count).view(bool).reshape(shape)

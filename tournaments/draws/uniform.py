"""Draws with every legal draw equally likely.

Where the draws can be counted, or a small one repeated until it is legal, that is exact. Otherwise each run
starts from a legal draw of its own, and groups exchange balls at random unless that breaks a rule. An
exchange is as likely as its reverse, so the draw becomes uniform as it forgets its start.
"""

import math
from functools import reduce

import numpy as np

from ...core.arrays import Bools, Ints
from .ceremony import Ceremony, shuffled
from .matching import union
from .rules import Balls, Rules, flat, scrambled

SMALL, TRIED_AT_ONCE, WORTHWHILE = 16, 8192, 0.0005  # balls; draws; the share of them that is legal
TWINS = 512  # runs with a second start, which shows what having forgotten the first looks like
MEMORY, SWEEPS_A_LOOK, EASY_SWEEPS, MOST_SWEEPS = 0.05, 2, 20, 600


def uniform(ceremony: Ceremony, runs: int, rng: np.random.Generator) -> Ints:
    """(balls, runs): the bit of each ball's group, or zeros in a run with no legal draw."""
    rules, balls = ceremony.rules, ceremony.given
    if runs > 1 and (catalogue := ceremony.catalogue(counting=True)):  # one run is not worth the wait
        return catalogue.uniform(runs, rng)
    held = _legal_starts(ceremony, runs, rng)
    rest = np.flatnonzero(held[0])
    if len(held) <= SMALL:
        rest = _redraw_until_legal(rules, balls, held, rest, rng)
    if len(rest):
        twins = min(runs, TWINS)
        few = Ceremony(rules, balls.of_runs(np.arange(twins))) if balls.vary else ceremony
        mixed = _exchange_until_forgotten(rules, balls, held, _legal_starts(few, twins, rng), rng)
        if len(rest) == runs:
            return mixed
        held[:, rest] = mixed.take(rest, axis=1)
    return held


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


def _exchange_until_forgotten(
    rules: Rules, balls: Balls, held: Ints, twin: Ints, rng: np.random.Generator
) -> Ints:
    """Stops when seats hold the type that they started with no more often than an unrelated draw's."""
    seating, pots, twins = Seating(rules, balls, held), len(rules.pots), twin.shape[1]
    start, unrelated = (
        seating.types(twins),
        Seating(rules, balls.of_runs(np.arange(twins)), twin).types(twins),
    )
    sweeps, enough = 0, MOST_SWEEPS
    while sweeps < enough:
        sweeps += 1
        for pot in range(pots):
            seating.exchange([pot], rng)
        if sweeps > EASY_SWEEPS:  # tight limits let balls move only in company
            for size in range(2, pots):
                seating.exchange(rng.permutation(pots)[:size].tolist(), rng)
        if enough == MOST_SWEEPS and sweeps % SWEEPS_A_LOOK == 0:
            now = seating.types(twins)
            if np.sum(now == start) - np.sum(now == unrelated) <= MEMORY * np.sum(start != unrelated):
                # Where the average ball is slow, some are much slower.
                enough = min(sweeps + 4 * max(sweeps - EASY_SWEEPS, 0), MOST_SWEEPS)
    return seating.held()


class Seating:
    """Who sits in each seat, as arrays (pots, groups, runs).

    A group's counts share a few words, to which each ball adds its mark. A count that passes its limit
    carries into a bit of its own.
    """

    def __init__(self, rules: Rules, balls: Balls, held: Ints) -> None:
        self.rules, runs = rules, held.shape[1]
        units, tops = _counters(rules.caps.max(axis=1, initial=1))
        self.broken = tops.sum(axis=1, dtype=units.dtype)[:, None, None]
        rows = rules.pot_of[:, None] * rules.groups + np.bitwise_count(held - 1) * (held != 0)
        seats = flat(rows)

        def by_seat(values: Ints) -> Ints:
            seated = np.zeros((*rules.seats.shape, runs), values.dtype)
            seated.ravel()[seats] = values
            return seated

        self.balls = by_seat(np.arange(len(held), dtype=np.uint8)[:, None])
        self.marks = np.stack(
            [by_seat(np.einsum("l,lbr->br", word, balls.members)) for word in units], axis=1
        )
        empty = ((tops - units)[..., None] - units[..., None] * rules.caps.astype(units.dtype)).sum(axis=1)
        self.counts = self.marks.sum(axis=0, dtype=units.dtype) + empty.astype(units.dtype)[..., None]
        fixed = (np.bitwise_count(balls.allowed) == 1).all(axis=1) & (
            balls.allowed == balls.allowed[:, :1]
        ).all(1)
        self.movable = rules.seats.copy()
        for ball in np.flatnonzero(fixed):
            self.movable[rules.pot_of[ball]] &= rules.bits != balls.allowed[ball, 0]
        choosy = (~balls.allowed & rules.mask(self.movable)[rules.pot_of, None]).any(axis=1) & ~fixed
        self.allowed = by_seat(balls.allowed) if choosy.any() else None

    def exchange(self, pots: list[int], rng: np.random.Generator) -> None:
        """Pairs the groups off, and lets most pairs exchange their balls of these pots."""
        groups = rng.permutation(np.flatnonzero(self.movable[pots].all(axis=0)))
        left, right = groups[: len(groups) // 2 * 2].reshape(2, -1)
        gain = reduce(np.add, [self.marks[pot][:, right] - self.marks[pot][:, left] for pot in pots])
        lefts, rights = self.counts[:, left], self.counts[:, right]
        agreed = union((lefts + gain | rights - gain) & self.broken) == 0
        agreed &= _mostly_true(agreed.shape, rng)
        carried = [self.balls, self.marks]
        if self.allowed is not None:
            carried.append(self.allowed)
            for pot in pots:
                agreed &= self.allowed[pot, left] & self.rules.bits[right, None] != 0
                agreed &= self.allowed[pot, right] & self.rules.bits[left, None] != 0
        gain = gain * agreed
        self.counts[:, left], self.counts[:, right] = lefts + gain, rights - gain
        for values in (by_seat[pot] for by_seat in carried for pot in pots):
            lefts, rights = values[..., left, :], values[..., right, :]
            change = (lefts ^ rights) * agreed.view(np.uint8)
            values[..., left, :], values[..., right, :] = lefts ^ change, rights ^ change

    def types(self, runs: int) -> Ints:
        """(pots, groups, the first runs): equal for balls that the rules cannot tell apart."""
        types = self.marks[..., :runs].sum(axis=1, dtype=np.uint64)
        return types if self.allowed is None else scrambled(types) + self.allowed[..., :runs]

    def held(self) -> Ints:
        """(balls, runs): the bit of each ball's group."""
        balls = self.balls[self.rules.seats]
        held = np.zeros_like(balls, self.rules.bits.dtype)
        held.ravel()[flat(balls)] = self.rules.bits[np.nonzero(self.rules.seats)[1], None]
        return held


def _counters(caps: Ints) -> tuple[Ints, Ints]:
    """Both (words, limits): what one member adds to each word, and the bit that shows a broken limit."""
    units, tops = np.zeros((2, len(caps) + 1, len(caps)), np.uint64)
    word = used = 0
    for limit, cap in enumerate(caps.tolist()):
        width = (
            cap.bit_length() + 1
        )  # an exchange brings at most `cap` members, so the count stays in its bits
        if used + width > 64:
            word, used = word + 1, 0
        units[word, limit], tops[word, limit] = 1 << used, 1 << used + width - 1
        used += width
    kind = np.min_scalar_type(tops.max(initial=0))
    return units[: word + 1].astype(kind), tops[: word + 1].astype(kind)


def _mostly_true(shape: tuple[int, ...], rng: np.random.Generator) -> Bools:
    """True seven times in eight. Some refusals are needed, or all runs would move in step."""
    count = math.prod(shape)
    first, second, third = rng.bit_generator.random_raw((3, count // 64 + 1))
    return np.unpackbits((first | second | third).view(np.uint8), count=count).view(bool).reshape(shape)

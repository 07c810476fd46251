"""Deals one pot: a matching of balls to groups, in many runs at once.

Sets of groups are bit masks. `options` (balls, runs) holds the groups that each ball may go to, and `held`
the one bit that it has, or 0. A pot has as many seats as balls.
"""

import numpy as np

from ...core.arrays import Bools, Ints


def lowest(masks: Ints) -> Ints:
    """The first group of each set."""
    return masks & -masks


def union(masks: Ints) -> Ints:
    return np.bitwise_or.reduce(masks, axis=0)


def any_matching(options: Ints) -> Ints:
    """Seats all the balls where that can be done, and none in the other runs."""
    held = _first_come(options)
    runs = _unfinished(held)
    held[:, runs] = _seat_the_rest(options.take(runs, axis=1), held.take(runs, axis=1))
    return held


def first_matching(options: Ints) -> Ints:
    """As `any_matching`, with each ball in turn in the first group that leaves the rest a seat.

    A quick pass that seats every ball has found this matching, so only the other runs need a slower one.
    """
    held = _first_come(options)
    if len(runs := _unfinished(held)):
        options = options.take(runs, axis=1)
        held[:, runs] = spared = _sparing(options)
        hard = _unfinished(spared)
        options = options.take(hard, axis=1)
        held[:, runs[hard]] = _move_forward(options, _seat_the_rest(options, spared.take(hard, axis=1)))
    return held


def _unfinished(held: Ints) -> Ints:
    return np.flatnonzero(held.min(axis=0) == 0)


def _sparing(options: Ints) -> Ints:
    """As `_first_come`, but a later ball's groups are spared once as many balls have nowhere else to go."""
    held, free, closed = np.empty_like(options), ~np.zeros_like(options[0]), ~options
    confined = [(groups & closed == 0).view(np.uint8) for groups in options]  # to each ball's groups
    waiting = sum(confined, np.zeros_like(confined[0]))
    for ball, groups in enumerate(options):
        waiting -= confined[ball]
        later = options[ball + 1 :] & free
        spared = union(later * (np.bitwise_count(later) <= waiting[ball + 1 :]))
        held[ball] = lowest(groups & free & ~spared)
        free ^= held[ball]
    return held


def _first_come(options: Ints) -> Ints:
    held, free = np.empty_like(options), ~np.zeros_like(options[0])
    for ball, groups in enumerate(options):
        held[ball] = lowest(groups & free)
        free ^= held[ball]
    return held


def _seat_the_rest(options: Ints, held: Ints) -> Ints:
    if not held.size:
        return held
    ball = _first_of(held == 0)
    held = _reseat(options, held, ball)
    seated = (held * ball).any(axis=0)
    held *= seated
    runs = np.flatnonzero(seated & ~held.all(axis=0))
    held[:, runs] = _seat_the_rest(options.take(runs, axis=1), held.take(runs, axis=1))
    return held


def _move_forward(options: Ints, held: Ints) -> Ints:
    """Finds the first ball that would rather have a later ball's group, settles it, and goes on."""
    envious, later = np.empty(held.shape, bool), np.zeros_like(held[0])
    for ball in reversed(range(len(held))):
        envious[ball] = options[ball] & later & (held[ball] - 1) != 0
        later |= held[ball]
    runs = np.flatnonzero(envious.any(axis=0))
    if len(runs):
        options, moved, envious = (rows.take(runs, axis=1) for rows in (options, held, envious))
        from_there = _from_first(envious)
        ball = _first_of(from_there)
        moved = _reseat(options * from_there, moved * ~ball, ball)
        held[:, runs] = _move_forward(options * (from_there ^ ball), moved)
    return held


def _reseat(options: Ints, held: Ints, ball: Bools) -> Ints:
    """Gives one ball of each run the first group that is free, or that a chain of moves can free."""
    within_reach, refuges = ~union(held), np.zeros_like(held)
    while True:
        refuges |= (options & within_reach) * (refuges == 0)
        wider = within_reach | union(held * (refuges != 0))
        if np.array_equal(wider, within_reach):
            break
        within_reach = wider
    wanted = lowest(union(options * ball) & within_reach)
    after = held | wanted * ball
    while wanted.any():
        displaced = held & wanted != 0
        refuge = lowest(union(refuges * displaced))
        after ^= (wanted | refuge) * displaced
        wanted = refuge
    return after


def _from_first(flags: Bools) -> Bools:
    """True from each column's first True on. NumPy's own accumulate is slow down columns."""
    flags = flags.copy()
    for row in range(1, len(flags)):
        flags[row] |= flags[row - 1]
    return flags


def _first_of(flags: Bools) -> Bools:
    first = flags.copy()
    first[1:] &= ~_from_first(flags[:-1])
    return first

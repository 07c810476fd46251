"""Draws ball by ball: each team goes to the first group that still lets all the others be placed."""

from collections.abc import Callable

import numpy as np

from ...core.arrays import Ints
from .catalogue import Catalogue
from .matching import first_matching
from .quotas import Quotas
from .rules import Balls, Rules, permutations
from .search import EFFORT, EFFORT_A_RUN, Search

WORTH_A_CATALOGUE = 64  # stuck runs


def shuffled(rules: Rules, runs: int, rng: np.random.Generator) -> Ints:
    """(balls, runs): the ball that comes out at each turn."""
    return np.concatenate([permutations(pot.stop - pot.start, runs, rng) + pot.start for pot in rules.pots])


def flat(rows: Ints) -> Ints:
    """Where those rows of each column are in a flattened array."""
    places = np.multiply(rows, rows.shape[1], dtype=np.intp)
    places += np.arange(rows.shape[1])
    return places


def hold(
    rules: Rules,
    balls: Balls,
    order: Ints,
    catalogue: Callable[[], Catalogue | None] = lambda: None,
    match: Callable[[Ints], Ints] = first_matching,
) -> Ints:
    """(balls, runs): the bit of each ball's group, or zeros in a run with no legal draw.

    Each pot is dealt with a look at its own balls only. If the draw can be finished from there, a longer look
    would have changed nothing. A run that gets stuck has its earlier pots dealt again, with the longer look.
    """
    runs = order.shape[1]
    start, balls = rules.start(balls)
    room = start = np.broadcast_to(start, (len(start), runs))
    quotas = [Quotas.after(pot, rules, balls) for pot in range(-1, len(rules.pots) - 1)]
    search = Search(rules, balls, order, start, quotas[1:], EFFORT + EFFORT_A_RUN * runs)
    held, hopeless = np.zeros(order.shape, room.dtype), np.zeros(runs, bool)

    def deal(pot: slice, balls: Balls, room: Ints, order: Ints) -> Ints:
        seats, turns = rules.options(room, balls, pot), flat(order[pot] - pot.start)
        seats.ravel()[turns] = match(seats.take(turns))
        return seats

    for number, pot in enumerate(rules.pots):
        held[pot] = deal(pot, balls, room, order)
        held[pot.start] *= quotas[number].are_met(room, np.arange(runs))
        stuck = np.flatnonzero((held[pot.start] == 0) & ~hopeless)
        if len(stuck) and number:
            some, turns, mended = balls.of_runs(stuck), order.take(stuck, axis=1), start.take(stuck, axis=1)
            earlier = turns[: pot.start]
            if len(stuck) >= WORTH_A_CATALOGUE and (listed := catalogue()):
                held[: pot.start, stuck] = listed.ceremony(earlier)
            else:
                held[earlier, stuck] = search.way_out(stuck, held[earlier, stuck])
            for dealt in rules.pots[:number]:
                mended = rules.after(mended, some, dealt, held[dealt].take(stuck, axis=1))
            room[:, stuck], held[pot, stuck] = mended, deal(pot, some, mended, turns)
        hopeless |= (held[pot.start] == 0) | (held[0] == 0)
        room = rules.after(room, balls, pot, held[pot])
    held[:, hopeless] = 0
    return held

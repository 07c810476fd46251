"""Draws ball by ball: each team goes to the first group that still lets all the others be placed."""

from collections.abc import Callable
from threading import Lock

import numpy as np

from ...core.arrays import Ints, flat
from ..engine.streams import permutations
from .catalogue import Catalogue, TooMany
from .matching import any_matching, first_matching
from .quotas import Quotas
from .rules import Balls, Rules
from .search import EFFORT, EFFORT_A_RUN, Search

WORTH_A_CATALOGUE = 64  # stuck runs


def shuffled(rules: Rules, runs: int, rng: np.random.Generator) -> Ints:
    """(balls, runs): the ball that comes out at each turn."""
    return np.concatenate([permutations(pot.stop - pot.start, runs, rng) + pot.start for pot in rules.pots])


class Ceremony:
    """A draw of these balls. Its results are (balls, runs): the bit of each ball's group, or zeros."""

    def __init__(self, rules: Rules, balls: Balls) -> None:
        self.rules, self.given = rules, balls
        self.start, self.balls = rules.start(balls)
        self.quotas = [Quotas.after(pot, rules, self.balls) for pot in range(-1, len(rules.pots) - 1)]
        self._catalogues: dict[bool, Catalogue | None] = {}
        self._lock = Lock()

    def catalogue(self, counting: bool) -> Catalogue | None:
        """None if the balls vary or there is too much to list."""
        with self._lock:
            if counting not in self._catalogues and not self.given.vary:
                try:
                    self._catalogues[counting] = Catalogue(self.rules, self.given, counting)
                except TooMany:
                    self._catalogues[counting] = None
            return self._catalogues.get(counting)

    def hold(self, order: Ints) -> Ints:
        """The draw for this order of the balls. Zeros mean that the run has no legal draw.

        Each pot is dealt with a look at its own balls only. If the draw can be finished from there, a longer
        look would have changed nothing. A run that gets stuck has its earlier pots dealt again.
        """
        rules, runs = self.rules, order.shape[1]
        room = start = np.broadcast_to(self.start, (len(self.start), runs))
        search = Search(rules, self.balls, order, start, self.quotas[1:], EFFORT + EFFORT_A_RUN * runs)
        held, hopeless = np.zeros(order.shape, room.dtype), np.zeros(runs, bool)
        for number, pot in enumerate(rules.pots):
            held[pot] = self._deal(pot, self.balls, room, order, first_matching)
            held[pot.start] *= self.quotas[number].are_met(room, np.arange(runs))
            stuck = np.flatnonzero((held[pot.start] == 0) & ~hopeless)
            if len(stuck) and number:
                some, turns = self.balls.of_runs(stuck), order.take(stuck, axis=1)
                earlier = self._way_out(
                    search, stuck, turns[: pot.start], held[: pot.start].take(stuck, axis=1)
                )
                mended = start.take(stuck, axis=1)
                for dealt in rules.pots[:number]:
                    mended = rules.after(mended, some, dealt, earlier[dealt])
                held[: pot.start, stuck], room[:, stuck] = earlier, mended
                held[pot, stuck] = self._deal(pot, some, mended, turns, first_matching)
            hopeless |= (held[pot.start] == 0) | (held[0] == 0)
            room = rules.after(room, self.balls, pot, held[pot])
        held[:, hopeless] = 0
        return held

    def improvise(self, order: Ints) -> Ints:
        """Some legal draw, with no look beyond each pot. Zeros mean that the run got stuck."""
        room = np.broadcast_to(self.start, (len(self.start), order.shape[1]))
        held = np.zeros(order.shape, room.dtype)
        for pot in self.rules.pots:
            held[pot] = self._deal(pot, self.balls, room, order, any_matching)
            room = self.rules.after(room, self.balls, pot, held[pot])
        return held * held.all(axis=0)

    def _deal(self, pot: slice, balls: Balls, room: Ints, order: Ints, match: Callable[[Ints], Ints]) -> Ints:
        seats, turns = self.rules.options(room, balls, pot), flat(order[pot] - pot.start)
        seats.ravel()[turns] = match(seats.take(turns))
        return seats

    def _way_out(self, search: Search, stuck: Ints, order: Ints, held: Ints) -> Ints:
        """The catalogue and the search lead to the same draw, so only speed depends on the choice."""
        if len(stuck) >= WORTH_A_CATALOGUE and (catalogue := self.catalogue(counting=False)):
            return catalogue.ceremony(order, held)
        turns = flat(order)
        held.ravel()[turns] = search.way_out(stuck, held.take(turns))
        return held

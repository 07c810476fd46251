"""Ways to assign the real matches to ties, and what they reveal about lots and draws.

A lot is anything that chance puts in order: the seats of a group, the teams of a comparison, or a pot of a
draw. Real pairings pin some of its items to places, and they may do so in several ways.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ...core.arrays import Bools, Ints
from .matches import Match

Lot = tuple[int, int]  # a stage's number, and the group or pot
Tie = tuple[int, int]  # a stage's number, and the tie's
FREE = -1
MAX_ASSIGNMENTS = 5000


@dataclass(frozen=True)
class Assignment:
    places: Mapping[Lot, Mapping[int, int]] = field(default_factory=dict)  # an item: its place
    legs: Mapping[Tie, tuple[Match, ...]] = field(default_factory=dict)
    inferred: Mapping[Tie, int] = field(default_factory=dict)  # winners known only from later matches
    weight: float = 1.0

    def pin(self, lot: Lot, item: int, place: int, possible: Bools) -> Iterator["Assignment"]:
        """This assignment with the item in that place, if the (items, places) allow it."""
        pinned = self.places.get(lot, {})
        if pinned.get(item) == place or (possible[item, place] and possible[item].sum() == 1):
            yield self
        elif item not in pinned and possible[item, place] and place not in pinned.values():
            options = len(set(np.flatnonzero(possible[item]).tolist()) - set(pinned.values()))
            places = {**self.places, lot: {**pinned, item: place}}
            yield replace(self, places=places, weight=self.weight / options)


class ResolvedLots:
    """The pins of all assignments, as arrays."""

    def __init__(self, assignments: Sequence[Assignment]) -> None:
        self.pins: dict[Lot, dict[int, Ints]] = defaultdict(dict)  # an item: its place in each assignment
        for number, assignment in enumerate(assignments):
            for lot, pinned in assignment.places.items():
                for item, place in pinned.items():
                    self.pins[lot].setdefault(item, np.full(len(assignments), FREE))[number] = place
        weights = np.array([assignment.weight for assignment in assignments])
        self.weights = weights / weights.sum()

    def choose(self, runs: int, rng: np.random.Generator) -> Ints:
        """The assignment that holds in each run."""
        if len(self.weights) == 1:
            return np.zeros(1, int)
        return rng.choice(len(self.weights), runs, p=self.weights)

    def impose(self, lot: Lot, ranks: Ints, chosen: Ints) -> None:
        """Swap pinned items into place in the (items, runs) ranks, which leaves the rest in random order."""
        for item, places in self.pins.get(lot, {}).items():
            step = (places[chosen].astype(np.uint8) - ranks[item]) * (places[chosen] != FREE)
            wanted = ranks[item] + step
            ranks -= (ranks == wanted) * step
            ranks[item] = wanted

    def narrow(self, lot: Lot, possible: Bools) -> Bools:
        """The part of the (items, places) that some assignment still allows."""
        if not self.pins.get(lot):
            return possible
        places = np.full((len(self.weights), len(possible), 1), FREE)
        for item, own in self.pins[lot].items():
            places[:, item, 0] = own
        pinned = places == np.arange(possible.shape[1])
        return np.any(pinned | (possible & (places == FREE) & ~pinned.any(axis=1, keepdims=True)), axis=0)

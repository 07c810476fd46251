"""Lists every way to deal every pot, where there are few enough.

Balls that count toward the same limits are of one *type*. Groups that can take the same balls from now on are
of one *kind*. A *state* says how many groups there are of each kind between two pots, and a *deal* how many
balls of each type go to each kind. Even a World Cup has only thousands of states, and tight limits leave
fewer. The list tells exactly which groups a ball may go to, and counting it gives exactly uniform draws.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.arrays import Bools, Floats, Ints, batches, flat, search_sorted
from ..engine.streams import permutations
from ..ranking.ranks import refine
from .matching import any_matching, lowest
from .rules import Balls, Rules, inverse, scrambled

MOST_KINDS, MOST_PARTIAL_DEALS, MOST_WORDS = 20_000, 1_000_000, 4_000_000
AT_ONCE = 1 << 17  # words of sets of deals
BITS = 48  # used of each word, so that the quickest test for an empty set, a sum, cannot overflow


class TooMany(Exception):
    pass


@dataclass(eq=False)
class Pot:
    types: Ints  # (balls,); the last type of all is for a seat that does not exist
    counts: Ints  # (types,)
    steps: Ints  # (kinds, types): the kind that a group becomes, or -1
    has_traps: bool = False  # whether a ball that breaks no limit yet can leave a group with no way on


@dataclass(eq=False)
class Deals:
    """The deals of one pot that can be finished, state by state. A state's groups are sorted by kind."""

    keys: Ints  # (states,) sorted hashes
    kinds: Ints  # (states, groups)
    states: Ints  # (deals,)
    types: Ints  # (deals, groups), sorted within a kind
    draws: Floats  # (deals,): in proportion to the whole draws that go on from each
    targets: Ints  # (deals,): the state that each leads to
    type_count: int
    has_dead_ends: bool  # whether any were left out

    def find(self, kinds: Ints) -> Ints:
        return self.keys.searchsorted(_keys(kinds))

    def choose(self, states: Ints, rng: np.random.Generator) -> Ints:
        """A deal of each state, as likely as the whole draws that go on from it are many."""
        chosen = search_sorted(self.ladder, states + rng.random(len(states)))
        return chosen.clip(self.bounds[states], self.bounds[states + 1] - 1)

    @cached_property
    def bounds(self) -> Ints:
        return self.states.searchsorted(np.arange(len(self.keys) + 1))

    @cached_property
    def words(self) -> int:
        return int(np.diff(self.bounds).max()) // BITS + 1

    @cached_property
    def ladder(self) -> Floats:
        """Rises from a state's number to the next, over its deals."""
        totals = np.bincount(self.states, self.draws)
        return (self.draws / totals[self.states]).cumsum() + (totals == 0).cumsum()[self.states]

    @cached_property
    def giving(self) -> Ints:
        """(states, groups, types, words): at a kind's nth group, the deals that give it n such balls."""
        sets = np.zeros((*self.kinds.shape, self.type_count, self.words), np.uint64)
        word, bit = np.divmod(np.arange(len(self.states)) - self.bounds[self.states], BITS)
        bits, slot = np.uint64(1) << bit.astype(np.uint64), np.full(len(word), -1)
        firsts = _kind_starts(self.kinds.T)[:, self.states]
        for group, types in enumerate(self.types.T):
            again = (firsts[group] < group) & (types == self.types[:, group - 1])
            slot = np.where(again, slot + 1, firsts[group])
            np.add.at(sets.ravel(), np.ravel_multi_index((self.states, slot, types, word), sets.shape), bits)
        return sets


class Catalogue:
    """Raises TooMany. The last pot is listed only for `counting`: a ceremony needs no look beyond it."""

    def __init__(self, rules: Rules, balls: Balls, counting: bool) -> None:
        self.rules = rules
        self.first_kinds, self.pots = _kinds_of_groups(rules, balls)
        states, listed = np.sort(self.first_kinds)[None][: int(self.first_kinds.min() >= 0)], []
        for pot in self.pots if counting else self.pots[:-1]:
            sources, types, ways = _all_deals(states, pot)
            reached = pot.steps[states[sources], types]
            _, firsts, targets = np.unique(_keys(reached.T), return_index=True, return_inverse=True)
            listed.append((pot, states, sources, types, ways, targets))
            states = np.sort(reached[firsts])
        draws = np.ones(len(states)) if counting else self._can_be_dealt(states, self.pots[-1])
        self.deals: list[Deals] = []
        for pot, states, sources, types, ways, targets in reversed(listed):
            ways = ways * draws[targets]
            draws, alive = np.bincount(sources, ways, len(states)), ways > 0
            self.deals.insert(
                0,
                Deals(
                    _keys(states.T),
                    states,
                    sources[alive],
                    types[alive],
                    ways[alive],
                    targets[alive],
                    len(pot.counts),
                    not alive.all(),
                ),
            )
        self.is_empty = not draws.any()
        if not (counting or self.is_empty) and any(
            deals.kinds.size * len(pot.counts) * deals.words > MOST_WORDS
            for deals, pot in zip(self.deals, self.pots, strict=False)
        ):
            raise TooMany

    def _can_be_dealt(self, states: Ints, pot: Pot) -> Bools:
        options = self.rules.mask((pot.steps >= 0).T[:, states])
        return any_matching(np.ascontiguousarray(options[pot.types]))[0] != 0

    def uniform(self, runs: int, rng: np.random.Generator) -> Ints:
        """(balls, runs): the bit of each ball's group, with every legal draw equally likely."""
        rules = self.rules
        held = np.zeros((len(rules.pot_of), runs), rules.bits.dtype)
        if self.is_empty:
            return held
        kinds, states = np.broadcast_to(self.first_kinds[:, None], (rules.groups, runs)), np.zeros(runs, int)
        for among, pot, deals in zip(rules.pots, self.pots, self.deals, strict=True):
            chosen = deals.choose(states, rng)
            types = deals.types.take(chosen * rules.groups + _places_with_lots(kinds, rng))
            seats = inverse(_places_with_lots(types, rng))[: len(pot.types)]
            held[among.start + pot.types.argsort()] = held.dtype.type(1) << seats
            kinds, states = pot.steps.take(kinds * len(pot.counts) + types), deals.targets[chosen]
        return held

    def ceremony(self, order: Ints, held: Ints) -> Ints:
        """Mends `held` (balls, runs), the seats of whole pots that were dealt with no look beyond each."""
        if self.is_empty:
            return np.zeros_like(held)
        kinds, trusted = np.repeat(self.first_kinds[:, None], order.shape[1], axis=1), True
        for among, pot, deals in zip(self.rules.pots, self.pots, self.deals, strict=False):
            if among.stop > len(order):
                break
            trusted = trusted and not (deals.has_dead_ends or pot.has_traps)
            if not trusted:
                for some in batches(order.shape[1], AT_ONCE // deals.words):
                    dealing = _Dealing(pot, deals, kinds[:, some], self.rules.bits)
                    for balls in order[among, some]:
                        held[:, some][balls, dealing.runs] = dealing.seat(pot.types[balls - among.start])
            received = np.full(kinds.shape, len(pot.counts) - 1)
            received.ravel()[flat(np.bitwise_count(held[among] - 1))] = pot.types[:, None]
            kinds = pot.steps.take(kinds * len(pot.counts) + received)
        return held


class _Dealing:
    """One pot, ball by ball in many runs. A *place* is an index into a flattened (groups, runs)."""

    def __init__(self, pot: Pot, deals: Deals, kinds: Ints, bits: Ints) -> None:
        groups, count = kinds.shape
        self.bits, self.runs, self.width = bits, np.arange(count), len(pot.counts)
        self.giving = deals.giving.reshape(-1, deals.words)
        self.alike = ((kinds[:, None] == kinds) * bits[:, None, None]).sum(axis=0, dtype=bits.dtype)
        self.accepting = ((pot.steps >= 0).T[:, kinds] * bits[:, None]).sum(axis=1, dtype=bits.dtype)
        # For each place, where its kind's entries start in `giving` and in `given`.
        starts = _kind_starts(kinds).astype(np.intp)
        self.sets = (deals.find(kinds) * groups + starts) * self.width
        self.counters = (self.runs * groups + starts) * self.width
        self.given = np.zeros(count * groups * self.width, np.intp)
        self.possible = np.full((count, deals.words), ~np.uint64(0))
        self.free = np.full(count, bits.sum(), bits.dtype)

    def seat(self, types: Ints) -> Ints:
        """Gives each run's next ball the first group that some deal still has for it."""
        options = self.accepting.take(types * len(self.runs) + self.runs) & self.free
        places, self.possible = self._first_that_fits(options, self.runs, types, self.possible)
        self.given[self.counters.take(places) + types] += 1
        seats = self.bits.take(places // len(self.runs))
        self.free ^= seats
        return seats

    def _first_that_fits(self, options: Ints, runs: Ints, types: Ints, possible: Ints) -> tuple[Ints, Ints]:
        places = np.bitwise_count(lowest(options) - 1) * np.intp(len(self.runs)) + runs
        given = self.given.take(self.counters.take(places) + types)
        left = self.giving.take(self.sets.take(places) + given * self.width + types, axis=0)
        left &= possible
        wrong = np.flatnonzero(np.einsum("rw->r", left) == 0)
        if len(wrong):
            others = options[wrong] & ~self.alike.take(places[wrong])
            places[wrong], left[wrong] = self._first_that_fits(
                others, runs[wrong], types[wrong], possible.take(wrong, axis=0)
            )
        return places, left


def _kinds_of_groups(rules: Rules, balls: Balls) -> tuple[Ints, list[Pot]]:
    """Follows a single group through the pots, then merges the kinds whose futures are the same."""
    limits, members = len(rules.caps), balls.members[..., 0].T
    allowed = balls.allowed & rules.bits != 0
    classes = np.unique(np.concatenate([allowed, rules.seats]), axis=1, return_inverse=True)[1].ravel()
    example = np.unique(classes, return_index=True)[1][classes]
    kinds, first_kinds = np.unique(np.column_stack([rules.caps.T, example]), axis=0, return_inverse=True)
    pots = []
    for among, seats in zip(rules.pots, rules.seats, strict=True):
        traits, types = np.unique(np.hstack([members[among], allowed[among]]), axis=0, return_inverse=True)
        traits = np.vstack([traits, np.concatenate([np.zeros(limits, bool), ~seats])])
        if len(kinds) * len(traits) > MOST_KINDS:
            raise TooMany
        after = np.repeat(kinds[:, None], len(traits), axis=1)
        after[..., :limits] -= traits[:, :limits]
        legal = (after >= 0).all(axis=2) & traits[:, limits:].T[kinds[:, -1]]
        after[..., :limits] = np.minimum(after[..., :limits], members[among.stop :].sum(axis=0))
        steps = np.full(legal.shape, -1, np.int32)
        kinds, reached = np.unique(after[legal], axis=0, return_inverse=True)
        steps[legal] = reached.ravel()
        pots.append(Pot(types.ravel(), np.append(np.bincount(types.ravel()), (~seats).sum()), steps))
    merged = np.zeros(len(kinds), np.int32)
    for pot in reversed(pots):
        futures = np.append(merged, -1)[pot.steps].astype(np.int32)
        pot.has_traps = bool((futures[pot.steps >= 0] < 0).any())
        pot.steps, merged = np.unique(futures, axis=0, return_inverse=True)
        merged = np.where((futures >= 0).any(axis=1), merged.ravel(), -1)
    return merged[first_kinds.ravel()].astype(np.int32), pots


def _all_deals(states: Ints, pot: Pot) -> tuple[Ints, Ints, Floats]:
    """Each deal's state, its types (deals, groups), and in how many ways like groups can share it out."""
    sources, choices = np.arange(len(states)), np.arange(len(pot.counts), dtype=np.int8)
    left = np.tile(pot.counts.astype(np.int8), (len(states), 1))
    last, streak, ways = np.zeros(len(states), np.int8), np.zeros(len(states), np.int8), np.ones(len(states))
    accepts, steps = pot.steps >= 0, []
    earlier_of_kind = np.arange(states.shape[1])[:, None] - _kind_starts(states.T)
    for kinds, earlier in zip(states.T, earlier_of_kind, strict=True):
        earlier = earlier[sources]
        legal = (
            accepts[kinds].take(sources, axis=0) & (left > 0) & (choices >= (last * (earlier > 0))[:, None])
        )
        if np.count_nonzero(legal) > MOST_PARTIAL_DEALS:
            raise TooMany
        parents, types = np.divmod(np.flatnonzero(legal), len(choices))
        earlier, sources, left = earlier[parents], sources[parents], left.take(parents, axis=0)
        left[np.arange(len(types)), types] -= 1
        streak = streak[parents] * ((earlier > 0) & (types == last[parents])) + 1
        ways, last = ways[parents] * (earlier + 1) / streak, types.astype(np.int8)
        steps.append((parents.astype(np.int32), last))
    deals, nodes = np.empty((len(sources), states.shape[1]), np.int8), np.arange(len(sources))
    for group, (parents, types) in reversed(list(enumerate(steps))):
        deals[:, group], nodes = types[nodes], parents[nodes]
    return sources, deals, ways


def _keys(kinds: Ints) -> Ints:
    """A hash of each column of (groups, states), whatever its order."""
    return (
        scrambled(scrambled(np.arange(1, kinds.max(initial=0) + 2, dtype=np.uint64))).take(kinds).sum(axis=0)
    )


def _kind_starts(kinds: Ints) -> Ints:
    """For (groups, states): where each group's kind would start if they were sorted."""
    return (kinds[:, None] < kinds).sum(axis=0, dtype=np.uint8)


def _places_with_lots(keys: Ints, rng: np.random.Generator) -> Ints:
    """For (groups, runs): where each would be if they were sorted, with equal ones shuffled."""
    return refine(keys, [~permutations(len(keys), keys.shape[1], rng)])

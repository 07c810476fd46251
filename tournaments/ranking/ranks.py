"""Ranks as (teams, cases) arrays. A rank is the number of teams ahead, so level teams share one."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from ...core.arrays import Bools, Ints, batches

PAIRS_AT_ONCE = 1 << 23


def refine(ranks: Ints | None, measures: Sequence[Ints]) -> Ints:
    """Split level teams by each measure in turn."""
    first, *others = merged(measures if ranks is None else [~ranks, *measures])
    ranks = count_pairs(np.greater, first, first)
    return refine(ranks, others) if others else ranks


def merged(measures: Sequence[Ints]) -> list[Ints]:
    """Fewer measures that put teams in the same order. Narrow ones are joined first, as that is quickest."""
    if len(measures) == 1:
        return list(measures)
    keys = [Key.of(values) for values in measures]
    for bits in (8, 16, 32):
        joined = keys[:1]
        for key in keys[1:]:
            if joined[-1].span * key.span < 1 << bits:
                joined[-1] = joined[-1].then(key)
            else:
                joined.append(key)
        keys = joined
    if len(keys) == len(measures):
        keys[:2] = [keys[0].then(keys[1])]
    return [key.values for key in keys]


class Key(NamedTuple):
    """A measure in whole numbers from 0, below `span`."""

    values: Ints
    span: int

    @classmethod
    def of(cls, measure: Ints) -> "Key":
        worst = int(measure.min())
        above = (measure - worst).view(f"u{measure.itemsize}")  # right even where the signed type overflows
        return cls(above, int(measure.max()) - worst + 1)

    def then(self, other: "Key") -> "Key":
        """By this one, which is overwritten, and where it is level by the other."""
        span = self.span * other.span
        # Converting first is quicker than arithmetic on mixed types.
        values = self.values.astype(np.min_scalar_type(span), copy=False)
        values *= other.span
        values += other.values.astype(values.dtype, copy=False)
        return Key(values, span)


def count_ahead(key: Ints) -> Ints:
    """The ranks by a key in which less is better."""
    return count_pairs(np.less, key, key)


def count_pairs(holds: np.ufunc, others: Ints, own: Ints) -> Ints:
    """For each of `own`, how many of its case's `others` the comparison holds with. Both are (n, cases).

    For a few teams and many cases, comparing all pairs is far quicker than sorting.
    """
    step = PAIRS_AT_ONCE // max(len(own) * max(own.shape[1], others.shape[1]), 1)
    parts = (holds(others[some, None], own) for some in batches(len(others), step))
    return reduce(np.add, (part.view(np.uint8).sum(axis=0, dtype=np.uint8) for part in parts))


def level_pairs(ranks: Ints) -> Ints:
    """(cases,): every pair of teams adds one to the sum of the ranks, unless it is level."""
    pairs = len(ranks) * (len(ranks) - 1) // 2
    return pairs - ranks.sum(axis=0, dtype=np.min_scalar_type(pairs))


def has_level_teams(ranks: Ints) -> Bools:
    return level_pairs(ranks) != 0


def level_with(ranks: Ints) -> Ints:
    """How many teams share each team's rank, itself included."""
    return count_pairs(np.equal, ranks, ranks)


def level_with_any(ranks: Ints, marked: Bools) -> Bools:
    """The teams that share a rank with a marked one, the marked included."""
    found = np.zeros(ranks.shape, bool)
    for team_rank, team_marked in zip(ranks, marked, strict=True):
        found |= (ranks == team_rank) & team_marked
    return found


def rank_span(ranks: Ints) -> Bools:
    """(teams, ranks): from each team's best to its worst rank in the (teams, cases)."""
    places = np.arange(len(ranks))
    return (ranks.min(axis=1)[:, None] <= places) & (places <= ranks.max(axis=1)[:, None])

"""Draws scores by inverting each fixture's distribution with one 32-bit number.

The number's leading bits pick a bucket. Nearly every bucket lies within one score, which makes the draw a
single look-up. Only for the few that hold a boundary are the last 16 bits drawn, and searched for.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, search_sorted
from .streams import RandomStreams

FEWEST_BITS, MOST_BITS = 8, 14  # that pick a bucket
TABLE_BITS = 23  # that number all fixtures' buckets together
CACHED_BUCKETS = 1 << 21
BUCKETS_A_RUN = 32
NEGLIGIBLE = 1e-13  # a thousand such scores together are less than one in 2^32


class Intervals(NamedTuple):
    """For each score that can be drawn."""

    ends: Ints  # its fixture's number times 2^32, plus the end of its interval
    goals1: Ints
    goals2: Ints


def score_intervals(grids: Floats, first_fixture: int = 0) -> Intervals:
    """`grids` is (fixtures, size, size). This is far smaller, so large jobs convert a few at a time."""
    goals1, goals2 = np.nonzero(grids.max(axis=0) > NEGLIGIBLE)
    # In the order of the margin, a small change in a model changes few results.
    order = np.argsort(goals1 - goals2, kind="stable")
    goals1, goals2 = (goals[order].astype(np.min_scalar_type(grids.shape[1])) for goals in (goals1, goals2))
    cumulative = np.ascontiguousarray(grids[:, goals1, goals2]).cumsum(axis=1)
    ends = np.rint(cumulative * (2.0**32 / cumulative[:, -1:])).astype(np.int64)
    fixture, cell = np.nonzero(np.diff(ends, axis=1, prepend=0) > 0)
    return Intervals(((fixture + first_fixture) << 32) + ends[fixture, cell], goals1[cell], goals2[cell])


class Buckets(NamedTuple):
    codes: Ints  # for each fixture's buckets in turn: both sides' goals in one number
    bits: int  # that pick one of a fixture's buckets

    def number(self, fixtures: Ints, leading: Ints) -> Ints:
        bucket = (leading >> (16 - self.bits)).astype(np.uint32)
        bucket += fixtures.astype(np.uint32, copy=False) << self.bits
        return bucket


class ScoreTables:
    def __init__(self, parts: Sequence[Intervals], runs: int) -> None:
        """More buckets make draws quicker, but take time to lay out, which only many runs repay."""
        self.ends, self.goals1, self.goals2 = map(np.concatenate, zip(*parts, strict=True))
        count = int(self.ends[-1] >> 32)
        self.most_goals = int(max(self.goals1.max(), self.goals2.max()))
        # In football both sides' goals fit in one byte, but for scores so rare that they can be searched for.
        routs = np.flatnonzero(np.maximum(parts[0].goals1, parts[0].goals2)[1:] >= 15)
        rare = (self.ends[routs + 1] - self.ends[routs]).sum() < 0.01 * parts[0].ends[-1]
        self.goal_bits = 4 if rare and self.most_goals < 256 else (self.most_goals + 1).bit_length()
        table_bits = min(TABLE_BITS, (runs * BUCKETS_A_RUN).bit_length())
        self.unsure = (1 << 2 * self.goal_bits) - 1
        self.fine = self._buckets(
            parts, int(np.clip(table_bits - count.bit_length(), FEWEST_BITS, MOST_BITS))
        )
        is_large = len(self.fine.codes) > CACHED_BUCKETS and self.fine.bits > FEWEST_BITS + 1
        self.coarse = self._buckets(parts, FEWEST_BITS) if is_large else None

    def _buckets(self, parts: Sequence[Intervals], bits: int) -> Buckets:
        narrow, width, tables = np.min_scalar_type(self.unsure), 32 - bits, []
        for part in parts:
            codes = part.goals1.astype(narrow) << self.goal_bits | part.goals2.astype(narrow)
            codes[np.maximum(part.goals1, part.goals2) >= (1 << self.goal_bits) - 1] = self.unsure
            ends = part.ends - ((part.ends[0] - 1) >> 32 << 32)
            bucket = ends >> width
            tables.append(np.repeat(codes, np.diff(bucket, prepend=0)))
            tables[-1][bucket[bucket << width != ends]] = self.unsure
        return Buckets(np.concatenate(tables), bits)

    def draw(self, fixtures: Ints, leading: Ints, streams: RandomStreams) -> tuple[Ints, Ints]:
        """Each side's goals, from 16-bit random numbers. `fixtures` has their shape, or one run."""
        # Where fixtures differ by run, look-ups jump about, and only a small table stays in the cache.
        first = self.coarse if self.coarse and fixtures.shape[-1] > 1 else self.fine
        bucket = first.number(fixtures, leading)
        codes = first.codes.take(bucket, mode="wrap")
        unsure = np.flatnonzero(codes == self.unsure)
        fixtures, leading = bucket.take(unsure) >> first.bits, leading.take(unsure)
        if first is not self.fine:
            codes.ravel()[unsure] = closer = self.fine.codes.take(self.fine.number(fixtures, leading))
            still = np.flatnonzero(closer == self.unsure)
            unsure, fixtures, leading = unsure[still], fixtures[still], leading[still]
        last = streams.rng.integers(1 << 16, size=len(unsure))
        found = search_sorted(self.ends, (fixtures.astype(np.int64) << 16 | leading) << 16 | last)
        goals1, goals2 = codes >> self.goal_bits, codes & ((1 << self.goal_bits) - 1)
        goals1.put(unsure, self.goals1[found])
        goals2.put(unsure, self.goals2[found])
        return goals1, goals2

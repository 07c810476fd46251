"""Draws scores by inverting each fixture's distribution with one 32-bit number.

The number's leading bits pick a bucket. Nearly every bucket lies within one score, which makes the draw a
single look-up. Only for the few that hold a boundary are the last 16 bits drawn, and searched for.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, search_sorted
from .streams import RandomStreams

MOST_BUCKET_BITS = 14
TABLE_BITS = 23  # all fixtures' buckets together should stay in the processor's cache
BUCKETS_A_RUN = 32
NEGLIGIBLE = 1e-13  # a thousand such scores together are less than one in 2^32


class Intervals(NamedTuple):
    """For each score that can be drawn."""

    ends: Ints  # its fixture's number times 2^32, plus the end of its interval
    goals1: Ints
    goals2: Ints


def score_intervals(grids: Floats, first_fixture: int = 0) -> Intervals:
    """`grids` is (fixtures, size, size). This is far smaller, so large jobs convert a few at a time."""
    goals1, goals2 = (goals.astype(np.int16) for goals in np.nonzero(grids.max(axis=0) > NEGLIGIBLE))
    # In the order of the margin, a small change in a model changes few results.
    order = np.argsort(goals1 - goals2, kind="stable")
    goals1, goals2 = goals1[order], goals2[order]
    cumulative = np.ascontiguousarray(grids[:, goals1, goals2]).cumsum(axis=1)
    ends = np.rint(cumulative * (2.0**32 / cumulative[:, -1:])).astype(np.int64)
    fixture, cell = np.nonzero(np.diff(ends, axis=1, prepend=0) > 0)
    return Intervals(((fixture + first_fixture) << 32) + ends[fixture, cell], goals1[cell], goals2[cell])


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
        self.bucket_bits = int(np.clip(table_bits - count.bit_length(), 8, MOST_BUCKET_BITS))
        self.unsure = (1 << 2 * self.goal_bits) - 1
        self.buckets = np.concatenate([self._buckets(part) for part in parts])

    def _buckets(self, part: Intervals) -> Ints:
        narrow = np.min_scalar_type(self.unsure)
        codes = part.goals1.astype(narrow) << self.goal_bits | part.goals2.astype(narrow)
        codes[np.maximum(part.goals1, part.goals2) >= (1 << self.goal_bits) - 1] = self.unsure
        ends, width = part.ends - ((part.ends[0] - 1) >> 32 << 32), 32 - self.bucket_bits
        bucket = ends >> width
        buckets = np.repeat(codes, np.diff(bucket, prepend=0))
        buckets[bucket[bucket << width != ends]] = self.unsure
        return buckets

    def draw(self, fixtures: Ints, leading: Ints, streams: RandomStreams) -> tuple[Ints, Ints]:
        """Each side's goals, from 16-bit random numbers. `fixtures` has their shape, or one run."""
        bucket = (leading >> (16 - self.bucket_bits)).astype(np.uint32)
        bucket += fixtures.astype(np.uint32) << self.bucket_bits
        codes = self.buckets.take(bucket, mode="wrap")
        goals1, goals2 = codes >> self.goal_bits, codes & ((1 << self.goal_bits) - 1)
        unsure = np.flatnonzero(codes == self.unsure)
        fixture = bucket.take(unsure).astype(np.int64) >> self.bucket_bits
        last = streams.rng.integers(1 << 16, size=len(unsure))
        found = search_sorted(self.ends, (fixture << 16 | leading.take(unsure)) << 16 | last)
        goals1.put(unsure, self.goals1[found])
        goals2.put(unsure, self.goals2[found])
        return goals1, goals2

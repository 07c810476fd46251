"""Draws scores by inverting each fixture's distribution with one 32-bit number.

The number's leading bits pick a bucket. Nearly every bucket lies within one score, which makes the draw a
single look-up. Only for the few that hold a boundary are the last 16 bits drawn, and searched for.
"""

from collections.abc import Iterable

import numpy as np

from ...core.arrays import Floats, Ints
from .streams import RandomStreams

MOST_BUCKET_BITS = 13
TABLE_BITS = 21  # all fixtures' buckets together should stay in the processor's cache

# For each score that can be drawn: its fixture and the end of its interval as one integer, and its goals.
Intervals = tuple[Ints, Ints, Ints]


def score_intervals(grids: Floats, first_fixture: int = 0) -> Intervals:
    """`grids` is (fixtures, size, size). This is far smaller, so large jobs convert a few at a time."""
    count, size = grids.shape[:2]
    goals1, goals2 = np.indices((size, size), np.int16).reshape(2, -1)
    # In the order of the margin, a small change in a model changes few results.
    order = np.argsort(goals1 - goals2, kind="stable")
    cumulative = grids.reshape(count, -1)[:, order].cumsum(axis=1)
    ends = np.rint(cumulative * (2.0**32 / cumulative[:, -1:])).astype(np.int64)
    fixture, cell = np.nonzero(np.diff(ends, axis=1, prepend=0) > 0)
    return ((fixture + first_fixture) << 32) + ends[fixture, cell], goals1[order[cell]], goals2[order[cell]]


class ScoreTables:
    def __init__(self, parts: Iterable[Intervals]) -> None:
        self.ends, goals1, goals2 = map(np.concatenate, zip(*parts, strict=True))
        count = int(self.ends[-1] >> 32)
        self.most_goals = int(max(goals1.max(), goals2.max()))
        self.goal_bits = (self.most_goals + 1).bit_length()
        self.bucket_bits = int(np.clip(TABLE_BITS - count.bit_length(), 8, MOST_BUCKET_BITS))
        self.unsure = (1 << 2 * self.goal_bits) - 1
        narrow = np.min_scalar_type(self.unsure)
        self.codes = goals1.astype(narrow) << self.goal_bits | goals2.astype(narrow)
        self.buckets = self._fill_buckets()

    def _fill_buckets(self) -> Ints:
        bucket, inside = np.divmod(self.ends, 1 << (32 - self.bucket_bits))
        buckets = np.repeat(self.codes, np.diff(bucket, prepend=0))
        buckets[bucket[inside > 0]] = self.unsure
        return buckets

    def draw(self, fixtures: Ints, leading: Ints, streams: RandomStreams) -> tuple[Ints, Ints]:
        """Each side's goals, from 16-bit random numbers. `fixtures` has their shape, or one run."""
        bucket = (leading >> (16 - self.bucket_bits)).astype(np.intp)
        bucket += np.left_shift(fixtures, self.bucket_bits, dtype=np.intp)
        codes = self.buckets.take(bucket, mode="wrap")
        unsure = np.flatnonzero(codes == self.unsure)
        fixture = bucket.take(unsure) >> self.bucket_bits
        numbers = (fixture << 16 | leading.take(unsure)) << 16 | streams.rng.integers(
            1 << 16, size=len(unsure)
        )
        codes.put(unsure, self.codes[self.ends.searchsorted(numbers, side="right")])
        return codes >> self.goal_bits, codes & ((1 << self.goal_bits) - 1)

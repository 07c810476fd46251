"""The logs of the chances below and above a count, with all their digits however small they are."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Ints
from ..autodiff import Dual, assemble, exp, log, log_sum_exp
from .base import MAX_COUNT, Margin, Step, count_column, similar_sizes

# A chance below this is summed term by term, since 1 minus the rest has lost digits.
_SMALL = 1e-3


def log_below(margin: Margin, counts: Ints, eta: Sequence[Dual], step: Step) -> Dual:
    """log P(Y < y). It is -inf at y = 0."""
    nil = counts == 0
    plain = log(step.below + nil)
    pieces: list[tuple[Ints | slice, Dual]] = [(slice(None), plain + np.where(nil, -np.inf, 0))]
    underflowing = np.flatnonzero((step.below.value < 1e-100) & ~nil)
    for batch in similar_sizes(counts[underflowing]):
        rows = underflowing[batch]
        size = int(counts[rows].max())
        table = margin.log_pmf_table(size, [predictor[rows] for predictor in eta])
        pieces.append((rows, log_sum_exp(table + np.where(count_column(size) < counts[rows], 0, -np.inf))))
    return assemble(len(counts), pieces)


def log_above(margin: Margin, counts: Ints, eta: Sequence[Dual], step: Step) -> Dual:
    """log P(Y > y)."""
    above = 1 - step.below - exp(step.log_pmf)
    pieces: list[tuple[Ints | slice, Dual]] = [(slice(None), log(above))]
    small = np.flatnonzero(above.value < _SMALL)
    for batch in similar_sizes(np.maximum(counts[small], 63)):
        rows = small[batch]
        pieces.append((rows, _sum_above(margin, counts[rows], [predictor[rows] for predictor in eta])))
    return assemble(len(counts), pieces)


def _sum_above(margin: Margin, counts: Ints, eta: Sequence[Dual]) -> Dual:
    """Lengthens the table until its last term adds nothing. NaN if the tail is too long for that."""
    size, values = 2 * int(counts.max()) + 32, [Dual(predictor.value) for predictor in eta]
    while size <= 4 * MAX_COUNT:
        table = margin.log_pmf_table(size, values).value
        negligible = table < table[counts + 1, np.arange(len(counts))] - 36
        if negligible[-1].all():
            higher = count_column(size) > counts
            size = int(np.flatnonzero((higher & ~negligible).any(axis=1))[-1]) + 1
            return log_sum_exp(margin.log_pmf_table(size, eta) + np.where(higher[:size], 0, -np.inf))
        if not np.isfinite(table[-1]).all():
            break
        size *= 2
    return Dual(np.full(len(counts), np.nan))

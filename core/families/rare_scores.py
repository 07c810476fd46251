"""The chance of a score so rare that the four corners of its cell cancel.

It is P(y1) times the mean, over side 1's step in u, of the conditional chance of side 2's step in v, or the
same with the sides exchanged. Everything stays on the log scale, so nothing cancels or underflows.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from .. import special
from ..arrays import Bools, Floats, Ints, batches
from ..autodiff import Dual, assemble, expm1, log, log_expit, log_sum_exp, logaddexp, where
from ..copulas.rotation import Rotated
from ..margins.base import Margin, Step
from ..margins.tails import log_above, log_below
from ..quadrature import gauss_legendre, tanh_sinh

_WIDTHS = 0.3, 4.0  # of intervals on the logit scale
_SLIVER = 2e-5  # as is a count in the valley between a zero-inflated margin's two peaks
_BATCH_NODES = 2**13


class Interval(NamedTuple):
    """A count's part of (0, 1): the logs of the chances below, within and above it."""

    below: Dual
    within: Dual
    above: Dual

    @classmethod
    def of(cls, margin: Margin, counts: Ints, eta: Sequence[Dual], step: Step) -> "Interval":
        return cls(log_below(margin, counts, eta, step), step.log_pmf, log_above(margin, counts, eta, step))

    def take(self, rows: Ints) -> "Interval":
        return Interval(*(part[rows] for part in self))

    def logit_at(self, position: Floats) -> Dual:
        """Logits of points in the interval, (points, n), from the logits of their positions within it."""
        lower, upper = special.log_expit(position)[:, None], special.log_expit(-position)[:, None]
        return logaddexp(self.below, self.within + lower) - logaddexp(self.above, self.within + upper)

    def ends(self) -> Dual:
        return self.logit_at(np.array([-np.inf, np.inf]))

    def end_values(self) -> Floats:
        return Interval(*(Dual(part.value) for part in self)).ends().value


def log_cell_chance(copula: Rotated, first: Interval, second: Interval, eta: Dual) -> Dual:
    ends1, ends2 = first.end_values(), second.end_values()
    over_first = _remoteness(ends1) <= _remoteness(ends2)
    given = Interval(*(where(over_first, one, two) for one, two in zip(first, second, strict=True)))
    other = Interval(*(where(over_first, two, one) for one, two in zip(first, second, strict=True)))
    needed = np.digitize(np.diff(np.where(over_first, ends1, ends2), axis=0)[0], _WIDTHS)
    pieces = []
    for number, rule in enumerate(_rules()):
        chosen = np.flatnonzero(needed == number)
        for rows in (chosen[batch] for batch in batches(len(chosen), _BATCH_NODES // len(rule[0]))):
            cell = given.take(rows), other.take(rows), eta[rows], over_first[rows]
            pieces.append((rows, _integrate(copula, rule, *cell)))
    return assemble(len(needed), pieces)


def _remoteness(ends: Floats) -> Floats:
    """The integral runs over the more central interval or, if both reach 0, over the shorter."""
    return np.where(ends[0] == -np.inf, 1e9 + ends[1], np.abs(ends).max(axis=0))


def _integrate(
    copula: Rotated,
    rule: tuple[Floats, Floats],
    given: Interval,
    other: Interval,
    eta: Dual,
    over_first: Bools,
) -> Dual:
    nodes, weights = rule
    ends, log_share = _widened(other)
    from_zero = ends.value[0] == -np.inf
    ends = ends.with_value(np.where(from_zero, ends.value[1], ends.value))
    logits = copula.conditional(given.logit_at(nodes), ends[:, None], eta, over_first)
    lower, upper = logits[0], logits[1]
    # expit(upper) - expit(lower) = expit(upper) expit(-lower) (1 - exp(lower - upper))
    gap = lower - upper
    gap = gap.with_value(np.minimum(gap.value, -1e-100))  # a node too flat to resolve adds nothing
    above_lower = where(from_zero, Dual(0.0), log_expit(-lower) + log(-expm1(gap)))
    mean = log_sum_exp(log_expit(upper) + above_lower + np.log(weights)[:, None])
    return given.within + mean + log_share


def _widened(interval: Interval) -> tuple[Dual, Dual]:
    """Ends far enough apart to take a difference, and the log of the interval's share of what they span."""
    ends = interval.ends()
    sliver = ends.value[1] - ends.value[0] < _SLIVER
    if not sliver.any():
        return ends, Dual(0.0)
    middle = (ends[0] + ends[1]) / 2
    log_share = interval.within - log_expit(middle) - log_expit(-middle) - np.log(_SLIVER)
    wider = middle + _SLIVER * np.array([[-0.5], [0.5]])
    return where(sliver, wider, ends), where(sliver, log_share, Dual(0.0))


@cache
def _rules() -> list[tuple[Floats, Floats]]:
    """The logits of nodes, and weights, for intervals up to each of the widths, and beyond."""
    nodes, weights = gauss_legendre(8)
    return [(special.logit(nodes), weights), tanh_sinh(1 / 8), tanh_sinh(1 / 32)]

"""How often each score occurs, and whether the two sides' goals depend on each other.

Dixon and Coles (1997) divided each score's frequency by what independent sides would give. But a strong side
both scores more and concedes less, so goals look dependent even if they are not in any one match. Given each
match's means, that part goes, and what is left is for a copula to explain.
"""

from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil

import numpy as np
import pandas as pd

from . import special
from .arrays import Floats, Ints

MOST_BANDS = 6


@dataclass(frozen=True)
class Bands:
    """Counts gathered into the rows of a small table. The last band has no upper end."""

    starts: tuple[int, ...]

    @classmethod
    def covering(cls, frequencies: Floats | Ints, most: int) -> "Bands":
        """A band for each number of goals, or wider ones for counts that spread as basketball's do."""
        low, high = map(int, np.searchsorted(np.cumsum(frequencies) / frequencies.sum(), [0.005, 0.99]))
        low = low if low > 2 else 0
        step = 1 if high - low < 2 * most else ceil((high + 1 - low) / most)
        return cls((0, *range(low + step, min(max(high, 5) + 1, len(frequencies)), step))[:most])

    @classmethod
    def gather(cls, grid: Floats, most: int) -> pd.DataFrame:
        """A grid of scores summed into at most `most` labelled bands each way."""
        rows, columns = (cls.covering(grid.sum(axis=other), most) for other in (1, 0))
        sums = np.add.reduceat(np.add.reduceat(grid, rows.starts, axis=0), columns.starts, axis=1)
        return pd.DataFrame(sums, rows.labels, columns.labels)

    @property
    def labels(self) -> list[str]:
        closed = [
            f"{start}-{end - 1}" if end > start + 1 else str(start) for start, end in pairwise(self.starts)
        ]
        return [*closed, f"{self.starts[-1]}+"]

    def of(self, counts: Ints) -> Ints:
        return np.searchsorted(self.starts, counts, side="right") - 1

    def poisson_chances(self, means: Floats) -> Floats:
        """(n, bands)."""
        reached = special.pdtrc(np.array(self.starts[1:]) - 1, means[:, None])
        return -np.diff(reached, prepend=1, append=0)


def ratio_table(goals: Ints, means: Floats | None = None) -> pd.DataFrame:
    """A row a score, from (2, n) goals: its frequency, and its ratio to that of independent sides.

    With (2, n) `means`, the `conditional` columns compare it with sides independent match by match.
    """
    rows, columns = (Bands.covering(np.bincount(side), MOST_BANDS) for side in goals)
    observed = np.zeros((len(rows.starts), len(columns.starts)))
    np.add.at(observed, (rows.of(goals[0]), columns.of(goals[1])), 1)
    table = pd.DataFrame(product(rows.labels, columns.labels), columns=["goals1", "goals2"])
    table["matches"], table["share"] = observed.ravel().astype(int), observed.ravel() / observed.sum()
    table["ratio"], table["std_error"] = ratios(observed, np.ones_like(observed))
    if means is not None:
        independent = rows.poisson_chances(means[0]).T @ columns.poisson_chances(means[1])
        table["conditional_ratio"], table["conditional_std_error"] = ratios(observed, independent)
    return table


def ratios(observed: Floats, pattern: Floats) -> tuple[Floats, Floats]:
    """Observed over expected counts, cell by cell, with standard errors by the delta method.

    The expected counts are `pattern` scaled to the observed margins, so that a margin which is not quite
    Poisson does not pass for dependence. A flat pattern gives the product of the margins.
    """
    expected, counts = rake(pattern, observed).ravel(), observed.ravel()
    height, width = observed.shape
    margins = np.hstack([np.eye(height).repeat(width, axis=0), np.tile(np.eye(width), (height, 1))])
    # How each log expected count moves with each observed count, through the margins.
    pull = margins @ np.linalg.pinv(margins.T * expected @ margins, rcond=1e-12, hermitian=True) @ margins.T
    inverse = 1 / np.where(expected > 0, expected, np.nan)
    ratio = counts * inverse
    slopes = np.diag(inverse) - ratio[:, None] * pull
    return ratio, np.where(counts > 0, np.sqrt(slopes**2 @ counts), np.nan)


def rake(pattern: Floats, observed: Floats) -> Floats:
    """Iterative proportional fitting: scale rows and columns in turn until both margins match."""
    table = np.maximum(pattern, 1e-100)
    for _ in range(1000):
        for axis in (0, 1):
            totals = table.sum(axis, keepdims=True)
            table = table * (observed.sum(axis, keepdims=True) / np.where(totals > 0, totals, 1))
        if np.allclose(table.sum(0), observed.sum(0), rtol=1e-10):
            break
    return table


def correlation(goals: Ints, means: Floats | None = None) -> float:
    """Of the two sides' goals, or with `means` of their Pearson residuals. NaN if a side never varies."""
    values = goals if means is None else (goals - means) / np.sqrt(means)
    return float(np.corrcoef(values)[0, 1]) if np.ptp(values, axis=1).all() else np.nan

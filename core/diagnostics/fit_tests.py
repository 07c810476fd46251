"""Tests of fit. Each asks whether some function of the score has, over all matches, the mean that it should.

These are conditional moment tests (Newey, 1985). A fit moves its residuals, in two ways:

- Estimates soak up part of any function that resembles their own score. That part is projected out, as in
  Neyman's C(alpha) tests, so the tests hold for any estimator.
- Each match draws the fit toward itself. To second order its score then seems to come from P - H:P'' / 2, for
  the leverage H. For Poisson dispersion this is the adjustment of Dean and Lawless (1989).

A forecast errs the other way. The true rates lie around it, so even under a true model its score comes from a
mixture of the model's distributions, which is wider than any of them.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from .. import special
from ..arrays import Bools, Floats, Ints
from ..evaluation.fitted_scores import FittedScores

_FEWEST_EXPECTED = 5  # matches in a band of counts
_BAND_EDGES = np.linspace(-2.5, 2.5, 9)  # normal scores
_STEP = 0.01  # of the predictors, for central differences
_NEGLIGIBLE_CHANCE = 1e-7
# With less than this share of its variance left, a function is one that the model has itself fitted.
_ABSORBED = 0.01
SIGNED_TESTS = ("goals", "dispersion", "dependence", "draws")


class _Side(NamedTuple):
    """One side's counts in bands. Routs share the top band, so that a single one cannot decide a test."""

    starts: Ints
    values: Floats  # the mean count in each band

    @classmethod
    def of(cls, expected: Floats) -> "_Side":
        """From the expected number of matches with each count."""
        total, below = expected.sum(), np.append(0, expected.cumsum())
        starts = [0]
        for start in np.unique(np.searchsorted(below, total * special.ndtr(_BAND_EDGES))).tolist():
            if min(below[start] - below[starts[-1]], total - below[start]) >= _FEWEST_EXPECTED:
                starts.append(start)
        totals = np.add.reduceat([expected * np.arange(len(expected)), expected], starts, axis=1)
        return cls(np.array(starts), totals[0] / totals[1])

    def band_of(self, counts: Ints) -> Ints:
        return np.searchsorted(self.starts, counts, side="right") - 1

    def thirds(self, expected: Floats) -> Ints:
        """Up to two bands that begin the middle and the top third of the counts: for goals, 1 and 2."""
        below = np.append(0, expected.cumsum())[self.starts] / expected.sum()
        return np.unique(np.abs(below - np.array([[0.3], [0.6]])).argmin(axis=1))


@dataclass(frozen=True, eq=False)
class _Cells:
    """Scores gathered by each side's band, and by whether they are draws."""

    expected: Floats  # (size, size) matches with each score

    @cached_property
    def sides(self) -> tuple[_Side, _Side]:
        return _Side.of(self.expected.sum(axis=1)), _Side.of(self.expected.sum(axis=0))

    @cached_property
    def keys(self) -> Ints:
        counts = np.arange(len(self.expected))
        return np.unique(self._key(counts[:, None], counts))

    @cached_property
    def bands(self) -> tuple[Ints, Ints]:
        return np.divmod(self.keys // 2, len(self.sides[1].starts))

    @property
    def drawn(self) -> Bools:
        return self.keys % 2 == 1

    def of(self, goals1: Ints, goals2: Ints) -> Ints:
        return np.searchsorted(self.keys, self._key(goals1, goals2)).clip(max=len(self.keys) - 1)

    def chances(self, grids: Floats) -> Floats:
        """(n, cells)."""
        counts, size = np.arange(grids.shape[1]), len(self.keys)
        places = self.of(counts[:, None], counts) + size * np.arange(len(grids))[:, None, None]
        sums = np.bincount(places.ravel(), grids.ravel(), size * len(grids))
        return np.asarray(sums, dtype=float).reshape(-1, size)

    def _key(self, goals1: Ints, goals2: Ints) -> Ints:
        first, second = self.sides
        return 2 * (first.band_of(goals1) * len(second.starts) + second.band_of(goals2)) + (goals1 == goals2)


def _test_functions(cells: _Cells, chances: Floats) -> dict[str, list[Floats]]:
    """Each test's functions of the score, which broadcast to (n, cells)."""

    def centred(values: Floats) -> Floats:
        return values - (chances * values).sum(axis=1, keepdims=True)

    counts, pearson, indicators, levels = [], [], [], []
    for side, bands, other in zip(cells.sides, cells.bands, (1, 0), strict=True):
        counts.append(centred(side.values[bands]))
        pearson.append(counts[-1] / np.sqrt((chances * counts[-1] ** 2).sum(axis=1, keepdims=True) + 1e-9))
        indicators.append([1.0 * (bands == band) for band in range(1, len(side.starts))])
        levels.append(
            [centred(1.0 * (bands >= band)) for band in side.thirds(cells.expected.sum(axis=other))]
        )
    return {
        "goals": [counts[0] + counts[1]],
        "dispersion": [pearson[0] ** 2 + pearson[1] ** 2],
        "margin1": indicators[0],
        "margin2": indicators[1],
        "dependence": [pearson[0] * pearson[1]],
        "dependence_shape": [first * second for first in levels[0] for second in levels[1]],
        "draws": [1.0 * cells.drawn],
    }


class _Sums(NamedTuple):
    """Over matches, for the test functions and then the scores of the parameters other than the rates."""

    excess: Floats  # observed less expected
    variance: Floats  # of the excess
    information: Floats  # the same, with each match's weight not squared
    unprojected: Floats  # each function's variance, had nothing been projected out


def _batch_sums(scores: FittedScores, cells: _Cells, rows: Ints) -> tuple[list[str], _Sums]:
    chances, weights = cells.chances(scores.grids(rows)), scores.weights[rows]

    def derivatives(direction: Floats) -> tuple[Floats, Floats]:
        """Along a direction of the predictors: the score of each cell, and the curvature of its chance."""
        up, down = (cells.chances(scores.grids(rows, step * direction)) for step in (_STEP, -_STEP))
        score = (up - down) / (2 * _STEP) / np.where(chances > _NEGLIGIBLE_CHANCE, chances, np.inf)
        return score, (up + down - 2 * chances) / _STEP**2

    def products(left: Floats, right: Floats, under: Floats = chances) -> Floats:
        return (left * under[:, None]) @ right.transpose(0, 2, 1)

    def principal_axes(matrices: Floats) -> tuple[Floats, Floats]:
        """Of (n, 2, 2) matrices for the log rates: (n, 2) sizes, and (2, predictors, n) directions."""
        sizes, axes = np.linalg.eigh(matrices)
        return sizes.clip(0), np.pad(axes.T, ((0, 0), (0, len(scores.eta) - 2), (0, 0)))

    named = _test_functions(cells, chances)
    others = [derivatives(unit[:, None])[0] for unit in np.eye(len(scores.eta))[_other_parameters(scores)]]
    each = [*(function for own in named.values() for function in own), *others]
    functions = np.stack([np.broadcast_to(function, chances.shape) for function in each], axis=1)
    functions -= functions @ chances[:, :, None]
    unprojected = weights**2 @ np.einsum("nqc,nc->nq", functions**2, chances)

    apparent = predictive = chances
    if scores.basis != "new":
        leverage = np.zeros((len(rows), 2, 2)) if scores.leverage is None else scores.leverage[rows]
        sizes, directions = principal_axes(leverage)
        rates, curvatures = np.stack([derivatives(direction) for direction in directions], axis=2)
        slopes = np.linalg.solve(products(rates, rates) + 1e-12 * np.eye(2), products(rates, functions))
        functions -= slopes.transpose(0, 2, 1) @ rates
        apparent = chances - np.einsum("nd,ndc->nc", sizes, curvatures) / 2

    shared_errors = 0.0
    if scores.rate_covariances is not None:
        # Four points with the mean and covariance of the true log rates.
        sizes, directions = principal_axes(scores.rate_covariances[rows])
        shifts = directions * np.sqrt(2 * sizes.T[:, None])
        points = [cells.chances(scores.grids(rows, shift)) for shift in (*shifts, *-shifts)]
        apparent = predictive = np.mean(points, axis=0)
        allowance = functions @ predictive[:, :, None]
        functions -= allowance
        if scores.basis == "cross-validated":
            # Folds learn from each other, so their squared errors sum to a chi-squared, whose variance is
            # twice its squared mean over its degrees of freedom. The bootstrap's estimate adds as much again.
            means = scores.family.means(scores.eta[:, rows])
            freedom = np.einsum("nss,sn->n", scores.rate_covariances[rows], means)
            shared_errors = 4 * allowance * allowance.transpose(0, 2, 1) / freedom[:, None, None]

    observed = functions[np.arange(len(rows)), :, cells.of(*scores.goals[:, rows])]
    excess = weights @ (observed - np.einsum("nqc,nc->nq", functions, apparent))
    covariances = products(functions, functions, predictive) + shared_errors
    variance, information = np.tensordot([weights**2, weights], covariances, axes=1)
    names = [name for name, own in named.items() for _ in own]
    return names, _Sums(excess, variance, information, unprojected)


def _other_parameters(scores: FittedScores) -> list[int]:
    """The estimated dispersion, dependence and inflation. One on its boundary has soaked up nothing."""
    if scores.basis == "new":
        return []
    return [
        position
        for position, (predictor, eta) in enumerate(zip(scores.family.predictors, scores.eta, strict=True))
        if predictor.role != "goals" and ((predictor.edges[0] < eta) & (eta < predictor.edges[1])).any()
    ]


def fit_tests(scores: FittedScores, expected: Floats) -> pd.DataFrame:
    """`test`, `statistic`, `p_value` and `df`, given the (size, size) expected matches with each score.

    A signed test's statistic is standard normal and has no `df`. The others are chi-squared.
    """
    cells = _Cells(expected)
    batches = [_batch_sums(scores, cells, rows) for rows in scores.batches()]
    names = np.array(batches[0][0])
    sums = _Sums(*(np.sum(parts, axis=0) for parts in zip(*(own for _, own in batches), strict=True)))

    tested, others = slice(len(names)), slice(len(names), None)
    units = 1 / np.sqrt(sums.information.diagonal()[others] + 1e-300)
    inverse = np.linalg.pinv(sums.information[others, others] * np.outer(units, units), 1e-6, hermitian=True)
    slopes = sums.information[tested, others] @ (inverse * np.outer(units, units))
    projection = np.hstack([np.eye(len(names)), -slopes]) / np.sqrt(sums.unprojected[tested, None] + 1e-9)
    excess, variance = projection @ sums.excess, projection @ sums.variance @ projection.T

    rows = []
    for name in dict.fromkeys(names.tolist()):
        own = names == name
        variances, axes = np.linalg.eigh(variance[np.ix_(own, own)])
        left = variances > _ABSORBED
        if not left.any() or (name == "goals" and scores.basis != "new"):
            continue
        chi_squared = float(((excess[own] @ axes[:, left]) ** 2 / variances[left]).sum())
        p_value = float(special.chdtrc(left.sum(), chi_squared))
        if name in SIGNED_TESTS:
            rows.append((name, float(np.copysign(chi_squared**0.5, excess[own][0])), p_value, None))
        else:
            rows.append((name, chi_squared, p_value, int(left.sum())))
    return pd.DataFrame(rows, columns=["test", "statistic", "p_value", "df"]).astype({"df": "Int64"})

"""What the families' score grids have in common: their size, and what is read from them."""

from collections.abc import Callable
from math import log

import numpy as np

from ...data.errors import InputError
from ..arrays import Floats, Ints, batches
from ..margins.base import MAX_COUNT, Margin
from .base import Family

# A score is made of at most three counts, so a grid leaves out less than 1e-9.
_LEFT_OUT = 3e-10
MAX_GRID_CELLS = 150_000_000
_BATCH_CELLS = 2**16


@np.errstate(all="ignore")
def count_chances(margin: Margin, eta: Floats, at_least: int = 2) -> Floats:
    """(size, n) chances of the counts from 0, as far as any match needs. Each column sums to 1."""
    if not np.isfinite(mean := margin.mean(eta)).all():
        raise InputError("A match's expected count is not a finite number. Check its covariates.")
    largest = float(mean.max(initial=0))
    size = max(int(largest + 7 * largest**0.5) + 9, at_least)
    while size <= MAX_COUNT and size * len(mean) <= MAX_GRID_CELLS // 8:
        chances = margin.pmf_table(size, eta)
        if (left_out := 1 - chances.sum(axis=0)).max(initial=0) < _LEFT_OUT:
            while size > at_least and (left_out := left_out + chances[size - 1]).max(initial=0) < _LEFT_OUT:
                size -= 1
            return chances[:size] * (1 / chances[:size].sum(axis=0))
        size *= 2
    raise InputError(
        f"Expected counts of up to {largest:,.4g} have too many possible values to list. "
        "Check the covariates of these matches, or count in larger units."
    )


def scaled_rates(eta: Floats, scale: float) -> Floats:
    """The predictors with the two scoring rates times `scale`."""
    return np.concatenate([eta[:2] + (log(scale) if scale else -100), eta[2:]])


def padded(chances: Floats, size: int) -> Floats:
    """The same (counts, n) chances with zeros added, as (size, n)."""
    if len(chances) == size:
        return chances
    return np.concatenate([chances, np.zeros((size - len(chances), chances.shape[1]))])


def check_grid_size(matches: int, size: int) -> None:
    if matches * size**2 > MAX_GRID_CELLS:
        raise InputError(
            f"The score grids would have {matches:,} x {size:,} x {size:,} cells, and the limit is "
            f"{MAX_GRID_CELLS:,}. Ask for fewer matches, check their covariates, or count in larger units."
        )


def independent_grids(first: Floats, second: Floats) -> Floats:
    """(n, size, size) from two sides' (size, n) chances."""
    check_grid_size(first.shape[1], len(first))
    return np.einsum("ni,nj->nij", np.ascontiguousarray(first.T), np.ascontiguousarray(second.T))


def independent_outcomes(first: Floats, second: Floats) -> Floats:
    """(3, n) chances of a win, a draw and a loss from two sides' (size, n) chances."""
    pairs = (first[1:], second[:-1].cumsum(axis=0)), (first, second), (first[:-1].cumsum(axis=0), second[1:])
    return np.array([np.einsum("kn,kn->n", *pair) for pair in pairs])


def batched_outcomes(family: Family, eta: Floats, outcomes: Callable[[Floats], Floats]) -> Floats:
    """`outcomes` of a few matches at a time, so that memory stays flat however many draws there are."""
    chances = np.empty((3, eta.shape[1]))
    for rows in batches(eta.shape[1], _BATCH_CELLS // _longest(family, eta)):
        chances[:, rows] = outcomes(eta[:, rows])
    return chances


def _longest(family: Family, eta: Floats) -> int:
    return int(rough_size(family.means(eta)).max(initial=20))


def rough_size(means: Floats) -> Ints:
    """About how many counts a side with each mean needs listed."""
    return np.fmin(means, MAX_COUNT).astype(np.intp) + 20


def grid_tau_b(family: Family, eta: Floats) -> Floats:
    """Kendall's tau-b of each match's score grid."""
    tau = np.empty(eta.shape[1])
    for rows in batches(len(tau), _BATCH_CELLS // _longest(family, eta) ** 2):
        grids = family.score_grids(eta[:, rows])
        fewer = grids.cumsum(axis=1) - grids  # side 1 scores fewer, and side 2 the same
        fewer_and_no_more = fewer.cumsum(axis=2)
        agree, disagree = fewer_and_no_more - fewer, fewer_and_no_more[:, :, -1:] - fewer_and_no_more
        untied = (1 - (grids.sum(axis=1) ** 2).sum(axis=1)) * (1 - (grids.sum(axis=2) ** 2).sum(axis=1))
        tau[rows] = 2 * (grids * (agree - disagree)).sum(axis=(1, 2)) / np.sqrt(np.maximum(untied, 1e-30))
    return tau

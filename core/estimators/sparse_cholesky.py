"""The Cholesky factor of a sparse matrix, by the multifrontal method (Duff and Reid 1983).

A club meets few others, so a league's own clubs are eliminated together, as one small dense front, and only
the clubs that link leagues are left for a large one. SciPy has no sparse Cholesky factor, and its LU cannot
give the cells of the inverse that degrees of freedom and the choice of shrinkage need.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import blas
from scipy.sparse.linalg import cg

from ...data import InputError
from ..arrays import Bools, Floats, Ints, Matrix
from .cholesky import LAPACK, invert

_BLAS: Any = blas
# A coefficient joins its neighbour's front if it widens that front by no more than this share.
WIDENING = 0.15
# Passing one cell on to a later front takes about as long as this many operations in a dense factor.
CELL_COST = 100
MAX_CONJUGATE_STEPS = 300


class Front(NamedTuple):
    """Coefficients that are eliminated together, numbered in the order of elimination."""

    own: slice
    border: Ints  # the later coefficients that they touch
    parent: int  # the front that holds all of the border, or -1 if there is no border
    places: Ints  # of the border within the parent's coefficients

    @property
    def members(self) -> Ints:
        return np.concatenate([np.arange(self.own.start, self.own.stop), self.border])


class Ordering:
    """An order of elimination for every matrix whose cells lie within one symmetric pattern."""

    def __init__(self, pattern: Matrix) -> None:
        pattern = pattern + sparse.eye_array(pattern.shape[0])
        groups = _minimum_degree(pattern)
        self.order = np.concatenate([own for own, _ in groups])
        self.ranks = np.argsort(self.order)
        self.pattern = self._upper(pattern, np.ones(len(self.order), dtype=bool))
        stops = np.cumsum([len(own) for own, _ in groups])
        self.fronts = [
            Front(slice(stop - len(own), stop), np.sort(self.ranks[border]), -1, border[:0])
            for (own, border), stop in zip(groups, stops.tolist(), strict=True)
        ]
        for number, front in enumerate(self.fronts):
            if len(front.border):
                parent = int(np.searchsorted(stops, front.border[0], side="right"))
                places = np.searchsorted(self.fronts[parent].members, front.border)
                self.fronts[number] = front._replace(parent=parent, places=places)

    def factorise(self, matrix: Matrix, free: Bools) -> "SparseFactor | None":
        """None if the matrix is not positive definite among the free coefficients."""
        upper = self._upper(matrix, free)
        updates: list[list[tuple[Ints, Floats]]] = [[] for _ in self.fronts]
        columns = []
        for front, received in zip(self.fronts, updates, strict=True):
            count = front.own.stop - front.own.start
            block = np.zeros((count + len(front.border),) * 2)
            entries, cells = _cells(upper, front)
            block[cells] = upper.data[entries]
            while received:
                places, update = received.pop()
                block[places[:, None], places] += update
            lower, failed = LAPACK.dpotrf(block[:count, :count].T, lower=True, overwrite_a=True)
            if failed:
                return None
            beside = _triangular_solve(lower, block[:count, count:])
            columns.append((lower, beside))
            if front.parent >= 0:
                updates[front.parent].append((front.places, block[count:, count:] - beside.T @ beside))
        return SparseFactor(self, columns, free)

    def _upper(self, matrix: Matrix, free: Bools) -> Matrix:
        """The upper triangle in the order of elimination, with a 1 for each coefficient that is not free."""
        cells = matrix.tocoo()
        rows, columns = self.ranks[cells.row], self.ranks[cells.col]
        kept = (rows <= columns) & free[cells.row] & free[cells.col] & (cells.data != 0)
        held = self.ranks[~free]
        values = np.append(cells.data[kept], np.ones(len(held)))
        places = np.append(rows[kept], held), np.append(columns[kept], held)
        return sparse.csr_array((values, places), shape=matrix.shape)


@dataclass(frozen=True, eq=False)
class SparseFactor:
    """A `cholesky.Factor`, L L', kept front by front."""

    ordering: Ordering
    columns: list[tuple[Floats, Floats]]  # each front's own triangle of L, and L' beside it: (own, border)
    free: Bools

    def solve(self, right: Floats) -> Floats:
        values = right.reshape(len(right), -1)[self.ordering.order]
        for front, (lower, beside) in zip(self.ordering.fronts, self.columns, strict=True):
            values[front.own] = _triangular_solve(lower, values[front.own])
            values[front.border] -= beside.T @ values[front.own]
        return self.correlated(values).reshape(right.shape)

    def correlated(self, noise: Floats) -> Floats:
        """x in L'x = noise, (size, draws). For standard normal noise, its covariance is the inverse."""
        values = noise.copy()
        for front, (lower, beside) in zip(self.ordering.fronts[::-1], self.columns[::-1], strict=True):
            right = values[front.own] - beside @ values[front.border]
            values[front.own] = _triangular_solve(lower, right, transposed=True)
        return values[self.ordering.ranks] * self.free[:, None]

    def inverse_columns(self, positions: Ints) -> Floats:
        units = np.zeros((len(self.free), len(positions)))
        units[positions, np.arange(len(positions))] = 1
        return self.solve(units)

    def inverse(self) -> Matrix:
        """The cells of the ordering's pattern, by Takahashi's recursion from the last front to the first."""
        fronts, upper = self.ordering.fronts, self.ordering.pattern.copy()
        parents = {front.parent for front in fronts}
        blocks: dict[int, Floats] = {}
        for number in reversed(range(len(fronts))):
            front, (lower, beside) = fronts[number], self.columns[number]
            block = invert(lower)
            if front.parent >= 0:
                border = blocks[front.parent][front.places[:, None], front.places]
                regression = _triangular_solve(lower, beside, transposed=True)
                across = -regression @ border
                block = np.block([[block - across @ regression.T, across], [across.T, border]])
            entries, cells = _cells(upper, front)
            upper.data[entries] = block[cells]
            if number in parents:
                blocks[number] = block
        whole = (upper + sparse.triu(upper, k=1).T)[self.ordering.ranks][:, self.ordering.ranks]
        return only_among(whole, self.free)

    def pivots(self) -> Floats:
        roots = np.concatenate([lower.diagonal() for lower, _ in self.columns])
        return roots[self.ordering.ranks] ** 2 * self.free


def factorise_precision(precision: Matrix, free: Bools | None = None) -> SparseFactor:
    """Among the free coefficients, of those that vary at all."""
    varies = precision.diagonal() > 0
    factor = Ordering(abs(precision)).factorise(precision, varies if free is None else varies & free)
    if factor is None:
        raise InputError("The model is damaged: its precision matrix is not positive definite. Fit it again.")
    return factor


def conjugate_gradients(matrix: Matrix, right: Floats, free: Bools) -> Floats | None:
    """A solution without a factor, whose cost grows with the cube of the clubs that link leagues.

    None if it is slow to come, or if the matrix shows that it is not positive definite.
    """
    diagonal = np.where(free, matrix.diagonal(), 1)
    if not np.all(diagonal > 0):
        return None
    scales = sparse.diags_array(free / np.sqrt(diagonal), format="csr")
    scaled, failed = cg(scales @ matrix @ scales, scales @ right, rtol=1e-9, maxiter=MAX_CONJUGATE_STEPS)
    solution = scales @ scaled
    return None if failed or not solution @ right >= 0 else solution


def only_among(matrix: Matrix, chosen: Bools) -> Matrix:
    """With zeros in the other rows and columns."""
    mask = sparse.diags_array(chosen.astype(float), format="csr")
    return matrix if chosen.all() else mask @ matrix @ mask


def _triangular_solve(lower: Floats, right: Floats, transposed: bool = False) -> Floats:
    return _BLAS.dtrsm(1.0, lower, right, lower=True, trans_a=transposed) if right.size else right.copy()


def _cells(upper: Matrix, front: Front) -> tuple[slice, tuple[Ints, Ints]]:
    """A front's own rows of a matrix: where they lie among its entries, and in the front's dense block."""
    starts = upper.indptr[front.own.start : front.own.stop + 1]
    entries = slice(starts[0], starts[-1])
    rows = np.repeat(np.arange(len(starts) - 1), starts[1:] - starts[:-1])
    return entries, (rows, np.searchsorted(front.members, upper.indices[entries]))


def _minimum_degree(pattern: Matrix) -> list[tuple[Ints, Ints]]:
    """Groups to eliminate in turn, each with its border: always around the coefficient with fewest links.

    Eliminating a group links its whole border. Each coefficient's links are a row of bits.
    """
    size, cells = pattern.shape[0], pattern.tocoo()
    links = np.zeros((size, size // 64 + 1), dtype="<u8")
    np.bitwise_or.at(links, (cells.row, cells.col // 64), np.uint64(1) << (cells.col % 64).astype(np.uint64))

    def counts(rows: Any) -> Ints:
        return np.bitwise_count(rows).sum(axis=-1, dtype=np.intp)

    def listed(bits: Any) -> Ints:
        return np.flatnonzero(np.unpackbits(bits.view(np.uint8), bitorder="little"))

    degrees, left, groups = counts(links), np.ones(size, dtype=bool), []
    while left.any():
        pivot = int(degrees.argmin())
        near = listed(links[pivot])
        allowed = WIDENING * len(near)
        own = near[counts(links[near] & ~links[pivot]) <= allowed]
        touched = np.bitwise_or.reduce(links[own])
        if counts(touched) > len(near) + 4 * allowed:  # each widens the front a little, and all of them a lot
            own, touched = near[counts(links[near] & ~links[pivot]) == 0], links[pivot].copy()
        border = np.setdiff1d(listed(touched), own, assume_unique=True)
        if CELL_COST * len(border) ** 2 > len(own) * np.count_nonzero(left) ** 2:
            return [*groups, (np.flatnonzero(left), border[:0])]
        groups.append((own, border))
        left[own] = False
        remaining = np.packbits(np.pad(left, (0, 64 - size % 64)), bitorder="little").view("<u8")
        links[border] = (links[border] | touched) & remaining
        degrees[border], degrees[own] = counts(links[border]), size + 1
    return groups

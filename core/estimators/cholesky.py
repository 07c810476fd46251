"""Cholesky factors straight from LAPACK: SciPy's wrappers cost more than a small fit's own algebra."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from scipy.linalg import lapack

from ..arrays import Bools, Floats, Matrix

LAPACK: Any = lapack


class Factor(Protocol):
    """Of a symmetric matrix among its `free` coefficients. Results have zeros for the others."""

    @property
    def free(self) -> Bools: ...

    def solve(self, right: Floats) -> Floats:
        """For (size,) or (size, columns)."""
        ...

    def inverse(self) -> Matrix:
        """Of a sparse matrix, only the cells that it can fill itself, which are all that traces need."""
        ...

    def pivots(self) -> Floats:
        """What is left of each diagonal entry once the coefficients before it are eliminated."""
        ...


@dataclass(frozen=True, eq=False)
class DenseFactor:
    lower: Floats
    free: Bools

    def solve(self, right: Floats) -> Floats:
        if len(self.lower) == len(right):
            return solve(self.lower, right)
        solution = np.zeros(right.shape)
        solution[self.free] = solve(self.lower, right[self.free])
        return solution

    def inverse(self) -> Floats:
        return embedded(invert(self.lower), self.free)

    def pivots(self) -> Floats:
        pivots = np.zeros(len(self.free))
        pivots[self.free] = self.lower.diagonal() ** 2
        return pivots


def factorise_dense(matrix: Floats, free: Bools) -> DenseFactor | None:
    lower = factor(among(matrix, free))
    return None if lower is None else DenseFactor(lower, free)


def factor(matrix: Floats) -> Floats | None:
    """The lower factor of a symmetric matrix, or None if it is not positive definite."""
    lower, failed = LAPACK.dpotrf(matrix.T, lower=True)
    return None if failed else lower


def solve(lower: Floats, right: Floats) -> Floats:
    return LAPACK.dpotrs(lower, right, lower=True)[0] if len(lower) else right


def invert(lower: Floats) -> Floats:
    if not len(lower):
        return lower
    triangle = LAPACK.dpotri(lower, lower=True)[0]
    inverse = triangle + triangle.T
    np.fill_diagonal(inverse, triangle.diagonal())
    return inverse


def among(matrix: Matrix, chosen: Bools) -> Floats:
    """The chosen rows and columns, as a dense matrix."""
    if not isinstance(matrix, np.ndarray):
        return matrix[chosen][:, chosen].toarray()
    return matrix if chosen.all() else matrix.compress(chosen, axis=0).compress(chosen, axis=1)


def embedded(matrix: Floats, chosen: Bools) -> Floats:
    """The reverse of `among`, with zeros elsewhere."""
    if len(matrix) == len(chosen):
        return matrix
    whole = np.zeros((len(chosen), len(chosen)))
    whole[chosen[:, None] & chosen] = matrix.ravel()
    return whole


def trace_of_product(first: Matrix, second: Matrix) -> float:
    """tr(AB) of two symmetric matrices."""
    if isinstance(first, np.ndarray):
        return float(np.vdot(first, second))
    return float((first * second).sum())

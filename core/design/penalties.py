"""Quadratic penalties, b'Sb / 2 times a multiplier: one mechanism for shrinkage, smoothness and equality."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ...data import InputError
from ..arrays import Floats, Ints, Matrix
from ..spec import ModelSpec
from ..spec.model import Equal
from ..spec.terms import Multiplier
from .matrix import Block, Design

# Below 1, so that a pool of teams with no link to the rest is still drawn to the average.
LIKE_OPPONENTS = 0.9


@dataclass(frozen=True, eq=False)
class Penalty:
    name: str
    positions: Ints  # the coefficients it acts on
    matrix: Matrix
    multiplier: Multiplier
    definite: bool = False  # known to penalise every direction

    @cached_property
    def fixes_each(self) -> bool:
        """Whether it alone would determine each coefficient that it touches."""
        return self.definite or np.count_nonzero(self.matrix) == np.count_nonzero(self.matrix.diagonal())

    @cached_property
    def cells(self) -> tuple[Ints, Ints] | tuple[slice, slice]:
        positions = self.positions.tolist()
        first, last = positions[0], positions[-1]
        if positions == list(range(first, last + 1)):
            return slice(first, last + 1), slice(first, last + 1)
        return self.positions[:, None], self.positions

    @cached_property
    def root(self) -> Floats:
        """R, where R R' is the matrix."""
        values, vectors = np.linalg.eigh(self.matrix)
        return vectors * np.sqrt(np.maximum(values, 0))

    def among_all(self, size: int) -> Matrix:
        """As a sparse matrix over every coefficient."""
        from scipy.sparse import coo_array

        own: Matrix = coo_array(self.matrix)
        places = self.positions[own.row], self.positions[own.col]
        return coo_array((own.data, places), shape=(size, size)).tocsr()


@dataclass(frozen=True)
class CustomPenalty:
    """A penalty matrix of the user's own, over terms named as (predictor, term) in `Model.coefficients`."""

    terms: Sequence[tuple[str, str]]
    matrix: ArrayLike
    strength: Multiplier = 1.0

    def on(self, design: Design) -> Penalty:
        positions = np.array([design.position_of(*term) for term in self.terms])
        if self.strength != "auto" and not (
            isinstance(self.strength, int | float) and 0 <= self.strength <= 1e12
        ):
            raise InputError("The penalty's strength must be 'auto' or a number from 0 to 1e12.")
        try:
            matrix = np.asarray(self.matrix, dtype=float)
        except (TypeError, ValueError):
            matrix = np.zeros(0)
        square = (
            matrix.shape == (len(set(self.terms)),) * 2 == (len(positions),) * 2 and np.isfinite(matrix).all()
        )
        if not (square and matrix.any() and np.allclose(matrix, matrix.T)):
            raise InputError(
                f"The penalty must be a symmetric matrix over its {len(positions)} different terms."
            )
        if np.linalg.eigvalsh(matrix)[0] < -1e-10 * np.abs(matrix).max():
            raise InputError(
                "The penalty matrix has a negative eigenvalue. It must be positive semidefinite."
            )
        return Penalty("custom", positions, matrix, self.strength)


def penalties_of(spec: ModelSpec, design: Design, weights: Floats, sparse: bool = False) -> list[Penalty]:
    own = _own(spec, design, weights, sparse)
    return [*own, *_ridges(spec, design, weights), *_equality(spec, design, weights)]


def _own(spec: ModelSpec, design: Design, weights: Floats, sparse: bool) -> Iterator[Penalty]:
    shrinkage = None
    for block, span in design.placed():
        for name, matrix, multiplier in block.roughness:
            if block.kind != "team":
                yield Penalty(f"{block.predictor} {name}", _range(span), matrix, multiplier)
                continue
            if shrinkage is None:
                shrinkage = _team_shrinkage(spec, block, weights, sparse)
            yield Penalty(name, _range(span), matrix.item() * shrinkage, multiplier, definite=True)


def _team_shrinkage(spec: ModelSpec, block: Block, weights: Floats, sparse: bool) -> Matrix:
    """A ridge, or the squared distance of each team from its opponents' mean: a spatial autoregressive prior.

    Teams mostly meet their own confederation or division, which a plain ridge would pull together.
    """
    count = len(block.names)
    if sparse:
        from scipy.sparse import eye_array

        identity: Matrix = eye_array(count, format="csr")
    else:
        identity = np.eye(count)
    if spec.goals.shrink_toward == "average":
        return identity
    first, second = (part.columns.astype(np.intp) for part in block.parts)
    if sparse:
        from scipy.sparse import csr_array

        meetings: Matrix = csr_array((weights, (first, second)), shape=(count, count))
    else:
        meetings = np.bincount(first * count + second, weights, count * count).reshape(count, count)
    meetings = meetings + meetings.T
    shares = meetings / np.maximum(meetings.sum(axis=1), 1e-300)[:, None]
    distances = identity - LIKE_OPPONENTS * shares
    return distances.T @ distances


def _range(span: slice) -> Ints:
    return np.arange(span.start, span.stop)


def _ridges(spec: ModelSpec, design: Design, weights: Floats) -> Iterator[Penalty]:
    ridged: dict[str, list[tuple[Block, slice]]] = {}
    for block, span in design.placed():
        if block.kind != "linear":
            continue
        # A side's own `ridge` comes first, then that of both sides.
        sections = [name for name in (block.predictor, block.role) if hasattr(spec, name)]
        section = next((name for name in sections if getattr(spec, name).ridge is not None), None)
        if section:
            ridged.setdefault(section, []).append((block, span))
    for section, placed in ridged.items():
        positions = np.concatenate([_range(span) for _, span in placed])
        variances = np.concatenate([block.standard_deviations(weights) ** 2 for block, _ in placed])
        yield Penalty(f"{section} ridge", positions, np.diag(variances), getattr(spec, section).ridge)


def _equality(spec: ModelSpec, design: Design, weights: Floats) -> Iterator[Penalty]:
    """The sum of w (b1 - b2)^2 over the chosen terms, with w the variance of the term's column."""
    pulled = [(block, span) for block, span in design.placed() if block.pulled_equal]
    if not pulled or not isinstance(spec.equal, Equal) or spec.equal.strength is None:
        return
    sides = [[(block, span) for block, span in pulled if block.side == side] for side in (1, 2)]
    positions = np.concatenate([_range(span) for side in sides for _, span in side])
    variances = [
        np.concatenate([block.standard_deviations(weights) ** 2 for block, _ in side]) for side in sides
    ]
    matrix = np.kron([[1, -1], [-1, 1]], np.diag(np.mean(variances, axis=0))).astype(float)
    yield Penalty("equal coefficients", positions, matrix, spec.equal.strength)

"""What every estimator is given: a family, a design, the scores and their weights, and the penalties."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import pairwise
from operator import add
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints, Matrix
from ..design.matrix import Design
from ..design.penalties import CustomPenalty, Penalty, penalties_of
from ..design.terms import fixed_coefficients
from ..families.base import Family
from ..spec import Spec
from .cholesky import Factor, factorise_dense

if TYPE_CHECKING:
    from .sparse_cholesky import Ordering

# Few enough rows that a family's temporaries stay in the cache, so time and memory grow only linearly.
CHUNK_ROWS = 8192
# With more team effects than this, sparse matrices repay their bookkeeping.
MOST_DENSE_TEAM_EFFECTS = 1000


class QuadraticApproximation(NamedTuple):
    """The unpenalised log-likelihood to second order."""

    at: Floats
    value: float
    gradient: Floats
    information: Matrix  # minus the Hessian


@dataclass(frozen=True, eq=False)
class Problem:
    family: Family
    design: Design
    goals: Ints  # (2, n)
    weights: Floats  # (n,): a count of repeated matches, times `fading`
    penalties: list[Penalty]
    held: Bools  # coefficients that are not to be estimated
    start: Floats  # with the held coefficients at their values
    fading: Floats | None = None  # (n,) the time weights
    offset: Floats | None = None  # (predictors, n), added to the linear predictors
    sparse: bool = False  # whether its matrices are

    @cached_property
    def mean_fading(self) -> float:
        """The weighted mean of the time weights, which is Kish's ratio of nominal to effective sample size.

        Time fades a match without making it noisier, so the score varies only about this share of what the
        information implies.
        """
        return 1.0 if self.fading is None else float(self.fading @ self.weights / self.weights.sum())

    def take(self, rows: slice | Ints) -> "Problem":
        return replace(
            self,
            design=self.design.take(rows),
            goals=self.goals[:, rows],
            weights=self.weights[rows],
            fading=None if self.fading is None else self.fading[rows],
            offset=None if self.offset is None else self.offset[:, rows],
        )

    def holding(self, held: Bools) -> "Problem":
        """The same problem with these coefficients held at 0, and with what has been worked out for it."""
        problem = replace(self, held=self.held | held, start=np.where(held & ~self.held, 0, self.start))
        kept = ("gram", "_chunks", "_ordering")
        vars(problem).update({name: vars(self)[name] for name in kept if name in vars(self)})
        return problem

    def predictors(self, coefficients: Floats) -> Floats:
        if self._chunks:
            return np.concatenate([chunk.predictors(coefficients) for chunk in self._chunks], axis=1)
        eta = self.design.predictors(coefficients)
        return eta if self.offset is None else eta + self.offset

    def log_likelihood(self, coefficients: Floats) -> float:
        if self._chunks:
            return sum(chunk.log_likelihood(coefficients) for chunk in self._chunks)
        return float(self.family.log_pmf(self.goals, self.predictors(coefficients)) @ self.weights)

    def approximate(self, coefficients: Floats) -> QuadraticApproximation:
        if self._chunks:
            return reduce(_added, (chunk.approximate(coefficients) for chunk in self._chunks))
        value, first, second = self.family.derivatives(self.goals, self.predictors(coefficients))
        return QuadraticApproximation(
            coefficients,
            float(value @ self.weights),
            self.design.gradient(first * self.weights),
            self.design.cross_product(second * -self.weights, self.sparse),
        )

    def step_norm(self, step: Floats) -> float:
        """The most that a step changes any linear predictor of any match."""
        return max(float(np.abs(part.design.predictors(step)).max()) for part in self._chunks or [self])

    @cached_property
    def gram(self) -> Matrix:
        return reduce(add, (part.design.gram(part.weights, self.sparse) for part in self._chunks or [self]))

    def total_penalty(self, multipliers: Floats) -> Matrix:
        """S: the sum of the penalties' matrices, each times its multiplier."""
        size = self.design.size
        if self.sparse:
            total = self.diagonal_matrix(np.zeros(size))
            for penalty, multiplier in zip(self.penalties, multipliers, strict=True):
                total = total + multiplier * penalty.among_all(size)
            return total
        total = np.zeros((size, size))
        for penalty, multiplier in zip(self.penalties, multipliers, strict=True):
            total[penalty.cells] += multiplier * penalty.matrix
        return total

    def diagonal_matrix(self, diagonal: Floats) -> Matrix:
        if not self.sparse:
            return np.diag(diagonal)
        from scipy.sparse import diags_array

        return diags_array(diagonal, format="csr")

    def factorise(self, matrix: Matrix, free: Bools) -> Factor | None:
        """The Cholesky factor among the free coefficients, or None if that is not positive definite."""
        return self._ordering.factorise(matrix, free) if self.sparse else factorise_dense(matrix, free)

    @cached_property
    def vanishing(self) -> list[tuple[int, int]]:
        """Each constant predictor whose parameter can reach 0: its coefficient, and `Predictor.vanishing`."""
        predictors = self.family.predictors
        if not any(predictor.vanishing for predictor in predictors):
            return []
        varying = {predictors[block.slot].role for block in self.design.blocks if block.kind != "intercept"}
        unusable = self.held.copy()
        for penalty in self.penalties:
            unusable[penalty.positions] = True
        return [
            (span.start, predictor.vanishing)
            for block, span in self.design.placed()
            if (predictor := predictors[block.slot]).vanishing
            and predictor.role not in varying
            and not unusable[span.start]
        ]

    @cached_property
    def _ordering(self) -> "Ordering":
        from .sparse_cholesky import Ordering

        penalised = abs(self.total_penalty(np.ones(len(self.penalties))))
        return Ordering(self.design.pattern() + penalised)

    @cached_property
    def _chunks(self) -> list["Problem"]:
        # Each chunk adds a whole matrix to the information, so wide designs take longer chunks.
        rows = 8 * CHUNK_ROWS if self.sparse else max(CHUNK_ROWS, self.design.size**2 // 16)
        count = self.design.rows // rows
        if count < 2:
            return []
        ends = np.linspace(0, self.design.rows, count + 1).astype(int)
        return [self.take(slice(start, end)) for start, end in pairwise(ends)]


def _added(one: QuadraticApproximation, other: QuadraticApproximation) -> QuadraticApproximation:
    return QuadraticApproximation(
        one.at, one.value + other.value, one.gradient + other.gradient, one.information + other.information
    )


def build_problem(
    spec: Spec,
    design: Design,
    goals: Ints,
    weights: Floats,
    fading: Floats | None = None,
    custom: CustomPenalty | None = None,
) -> Problem:
    sparse = spec.estimator.method == "ml" and len(design.positions("team")) > MOST_DENSE_TEAM_EFFECTS
    held, values = fixed_coefficients(spec.model, design)
    penalties = penalties_of(spec.model, design, weights, sparse)
    if custom:
        penalties.append(custom.on(design))
    family = spec.model.distribution
    problem = Problem(family, design, goals, weights, penalties, held, values, fading, sparse=sparse)
    return replace(problem, start=starting_values(problem))


def starting_values(problem: Problem) -> Floats:
    """The held coefficients, and intercepts that suit the scores."""
    start, weights = problem.start * problem.held, problem.weights
    constants = problem.family.start(problem.goals, weights)
    if start.any():  # a fixed term is an offset, whose mean the intercept must undo
        constants = constants - problem.predictors(start) @ weights / weights.sum()
    for block, span in problem.design.placed():
        if block.kind == "intercept" and not problem.held[span.start]:
            loadings = block.parts[0].loadings
            start[span] = constants @ loadings / sum(loadings)
    return start

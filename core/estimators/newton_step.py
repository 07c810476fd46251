"""One Newton step: the best move for the quadratic model of the penalised log-likelihood.

A parameter such as sigma = exp(e) is often best at 0, toward which Newton's method on e creeps by one
unit a step. The log-likelihood is nearly quadratic in sigma itself, so such a coefficient's step is a
relative change in sigma, which reaches the boundary at once and can as easily leave it.
"""

from collections.abc import Iterator
from math import copysign, exp, expm1, log1p
from typing import NamedTuple, Protocol

import numpy as np

from ...data import InputError
from ..arrays import Bools, Floats, Matrix
from .cholesky import Factor
from .problem import Problem, QuadraticApproximation

LOG_FLOOR = -25.0
NEAR_ZERO = 0.5

# Multiples of the design's own curvature. The first few only mend rounding on a flat boundary.
DAMPINGS = (1e-12, 1e-9, 1e-6, 1e-4, 1e-3, 1e-2, 1e-1, 1.0, 1e1, 1e2, 1e3, 1e4, 1e6, 1e9)


class NotConvergedError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "The fit did not converge, so there is no model. Too many terms for the matches is the usual "
            "cause: remove some, add `ridge: auto` beside them, or use a simpler family."
        )


class NonSmoothPenalty(Protocol):
    """A penalty with kinks, such as the LASSO's, which makes each step a proximal one."""

    def value(self, coefficients: Floats) -> float: ...

    def step(self, at: Floats, gradient: Floats, curvature: Floats, free: Bools) -> Floats:
        """The best step of the free coefficients for a quadratic model."""
        ...


class _Relative(NamedTuple):
    """A coefficient b whose step is the relative change in exp(sign b), and the least that this can be."""

    position: int
    sign: int
    least: float


class QuadraticModel:
    """The penalised log-likelihood around one point."""

    def __init__(self, problem: Problem, here: QuadraticApproximation, penalty: Matrix) -> None:
        self.problem, self.at, self.penalty = problem, here.at, penalty
        self.penalty_gradient: Floats = penalty @ here.at
        self.gradient: Floats = here.gradient - self.penalty_gradient
        self.curvature: Matrix = here.information + penalty
        self.relative: list[_Relative] = []
        self.moving: Bools = ~problem.held
        for position, sign in problem.vanishing:
            slope = sign * self.gradient[position]
            bend = self.curvature[position, position] + slope
            if bend > -0.1 * abs(slope):  # far above its best value, the log is the better scale
                self.curvature[position, position] = abs(bend)
                least = expm1(min(LOG_FLOOR - sign * here.at[position], 0))
                self.relative.append(_Relative(position, sign, least))
                self.moving[position] = least <= -1e-6 or slope > 0  # or else it rests on its boundary

    def gain(self, step: Floats) -> float:
        return float(step @ (self.gradient - self.curvature @ step / 2))

    def change(self, step: Floats) -> Floats:
        """In the coefficients."""
        change = step.copy()
        for position, sign, _ in self.relative:
            change[position] = sign * np.log1p(sign * step[position])
        return change

    def step_norm(self, step: Floats) -> float:
        """The most that a step changes a linear predictor.

        A fall to the boundary counts as 1 at most, and a parameter near 0 is measured on its own scale.
        """
        if self.relative:
            step = step.copy()
            for position, sign, _ in self.relative:
                relative = sign * step[position]
                own = abs(relative) * exp(min(sign * self.at[position], 0)) / NEAR_ZERO
                step[position] = sign * copysign(
                    min(own, log1p(relative) if relative > 0 else -relative), relative
                )
        return self.problem.step_norm(step)

    def steps(self, non_smooth: NonSmoothPenalty | None) -> Iterator[tuple[Floats, Factor | None]]:
        """Newton's step, then ever more damped ones, each with the factor of its curvature if it took one."""
        if self.problem.sparse:
            from .sparse_cholesky import conjugate_gradients

            step = conjugate_gradients(self.curvature, self.gradient, self.moving)
            if step is not None and not self._passing(step):
                yield step, None
        for curvature, factor in definite_curvatures(self.problem, self.curvature, self.moving):
            if (step := self._within_bounds(curvature, factor, non_smooth)) is not None:
                yield step, factor

    def _passing(self, step: Floats) -> list[_Relative]:
        return [own for own in self.relative if own.sign * step[own.position] < own.least]

    def _within_bounds(
        self, curvature: Matrix, factor: Factor | None, non_smooth: NonSmoothPenalty | None
    ) -> Floats | None:
        """Each parameter that would pass its boundary stops on it, and the others are solved for again."""
        stopped, gradient = np.zeros(len(self.at)), self.gradient
        while factor is not None:
            if non_smooth:
                step = stopped + non_smooth.step(self.at, gradient, curvature, factor.free)
            else:
                step = stopped + factor.solve(gradient)
            if not (passing := self._passing(step)):
                return step
            position, sign, least = min(passing, key=lambda own: own.least / (own.sign * step[own.position]))
            free = factor.free.copy()
            stopped[position], free[position] = sign * least, False
            gradient, factor = self.gradient - curvature @ stopped, self.problem.factorise(curvature, free)
        return None


def definite_curvatures(problem: Problem, curvature: Matrix, free: Bools) -> Iterator[tuple[Matrix, Factor]]:
    """The curvature and its factor, ever more damped, wherever it is positive definite."""
    if (factor := problem.factorise(curvature, free)) is not None:
        yield curvature, factor
    diagonal = problem.gram.diagonal()
    metric = problem.gram + problem.diagonal_matrix(1e-3 * diagonal + (diagonal == 0))  # even if too wide
    for damping in DAMPINGS:
        damped = curvature + damping * metric
        if (factor := problem.factorise(damped, free)) is not None:
            yield damped, factor


def definite_factor(problem: Problem, curvature: Matrix, free: Bools) -> Factor:
    """With the least damping that makes it positive definite."""
    for _, factor in definite_curvatures(problem, curvature, free):
        return factor
    raise NotConvergedError

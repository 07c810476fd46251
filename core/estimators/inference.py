"""From an optimum to an estimate: covariance, degrees of freedom, and an honest account of boundaries."""

from dataclasses import replace

import numpy as np

from ..arrays import Bools, Floats, Matrix
from .cholesky import Factor, trace_of_product
from .estimate import Estimate
from .newton import Optimum
from .newton_step import definite_factor
from .problem import Problem

# A coefficient with less than this much information a match has run off toward infinity.
FLAT = 1e-7


def estimate_at(problem: Problem, optimum: Optimum, multipliers: Floats) -> Estimate:
    penalty, free = problem.total_penalty(multipliers), ~problem.held
    factor, curvature = optimum.factor, optimum.approximation.information + penalty
    if np.any(factor.free & problem.held):  # as after a LASSO, whose zeros are now held
        factor = definite_factor(problem, curvature, free)
    covariance = factor.inverse()
    freedom = np.count_nonzero(free) - trace_of_product(covariance, penalty)

    on_boundary = _beyond_edges(problem, optimum.coefficients) | _flat(problem, covariance, penalty)
    if not np.array_equal(factor.free, free & ~on_boundary):  # the others' errors are given those values
        factor = definite_factor(problem, curvature, free & ~on_boundary)
        covariance = factor.inverse()

    sandwich = None
    if problem.fading is not None:
        excess = _excess_variability(problem, problem.fading, optimum.coefficients)
        freedom += trace_of_product(covariance, excess)  # which makes it Takeuchi's penalty
        sandwich = problem.mean_fading * _leading_covariance(problem, factor, excess)
    elif problem.sparse:
        sandwich = _leading_covariance(problem, factor, None)
    return Estimate(
        optimum.coefficients,
        optimum.log_likelihood,
        freedom,
        covariance=None if problem.sparse else covariance,
        precision=_precision(curvature, factor.free) if problem.sparse else None,
        sandwich=sandwich,
        has_errors=factor.free,
        on_boundary=on_boundary,
        tuning={p.name: float(value) for p, value in zip(problem.penalties, multipliers, strict=True)},
    )


def _excess_variability(problem: Problem, fading: Floats, coefficients: Floats) -> Matrix:
    """J / mean_fading - I, where J is the variance of the score and I the information.

    A match enters I with its time weight and J with the square of it. A count of repeats enters both once.
    """
    weights = problem.weights * (fading / problem.mean_fading - 1)
    return replace(problem, weights=weights).approximate(coefficients).information


def _leading_covariance(problem: Problem, factor: Factor, excess: Matrix | None) -> Floats:
    """V + V excess V among the coefficients before the team effects."""
    count = problem.design.size - len(problem.design.positions("team"))
    columns = factor.solve(np.eye(problem.design.size, count))
    plain = columns[:count]
    if excess is None:
        return plain
    sandwich = plain + columns.T @ (excess @ columns)
    # A few recent matches can have an observed information that is not positive, and so no variance.
    sound = np.all((sandwich.diagonal() > 0) | ~factor.free[:count])
    return sandwich if sound else plain


def _precision(curvature: Matrix, free: Bools) -> Matrix:
    from .sparse_cholesky import only_among

    return only_among(curvature, free)


def _beyond_edges(problem: Problem, coefficients: Floats) -> Bools:
    """The coefficients of predictors that are at the end of their range in every match."""
    beyond = np.zeros(problem.design.size, dtype=bool)
    lows, highs = np.array([predictor.edges for predictor in problem.family.predictors]).T
    if np.isinf(lows).all() and np.isinf(highs).all():
        return beyond
    eta = problem.predictors(coefficients)
    inside = ((eta > lows[:, None]) & (eta < highs[:, None])).any(axis=1)
    if inside.all():
        return beyond
    for block, span in problem.design.placed():
        beyond[span] = not any(np.dot(np.abs(part.loadings), inside) for part in block.parts)
    return beyond & ~problem.held


def _flat(problem: Problem, covariance: Matrix, penalty: Matrix) -> Bools:
    """Coefficients far less certain than their columns allow, such as a dummy for matches with no goals."""
    variances = covariance.diagonal()
    flat = variances * problem.gram.diagonal() * FLAT > 1
    if flat.any():  # which a column far from zero, such as the year, also passes
        least_squares = definite_factor(problem, problem.gram + penalty, ~problem.held).inverse()
        flat = variances * FLAT > least_squares.diagonal()
    return flat

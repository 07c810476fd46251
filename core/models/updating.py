"""A saved regression learns from new matches without its old ones, for which its covariance stands in."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints
from ..design.matrix import Design
from ..estimators import cholesky
from ..estimators.newton import maximise
from ..estimators.problem import Estimate, Expansion, Problem
from ..families.base import Family
from .uncertainty import covariance_root


@dataclass(frozen=True)
class _WithPrior(Problem):
    precision: Floats  # about `start`

    def expand(self, coefficients: Floats) -> Expansion:
        _, value, gradient, information = super().expand(coefficients)
        pull = self.precision @ (coefficients - self.start)
        cost = float(pull @ (coefficients - self.start)) / 2
        return Expansion(coefficients, value - cost, gradient - pull, information + self.precision)


def updated_estimate(estimate: Estimate, family: Family, design: Design, goals: Ints) -> Estimate:
    assert estimate.covariance is not None
    free = estimate.covariance.diagonal() > 0
    root = covariance_root(cholesky.among(estimate.covariance, free))
    precision = cholesky.embedded(cholesky.invert(root), free)
    problem = _WithPrior(
        family, design, goals, np.ones(design.rows), [], ~free, estimate.coefficients, precision
    )
    optimum = maximise(problem, np.zeros_like(precision))
    return replace(
        estimate,
        coefficients=optimum.coefficients,
        log_likelihood=estimate.log_likelihood + optimum.log_likelihood,
        covariance=cholesky.embedded(cholesky.invert(optimum.lower), free),
    )

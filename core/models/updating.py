"""A saved regression learns from new matches without its old ones, for which its covariance stands in."""

from dataclasses import replace

import numpy as np

from ..arrays import Floats, Ints
from ..design.matrix import Design
from ..design.penalties import Penalty
from ..estimators import cholesky
from ..estimators.estimate import Estimate
from ..estimators.newton import maximise
from ..estimators.problem import Problem
from ..families.base import Family
from .uncertainty import covariance_root


def updated_estimate(estimate: Estimate, family: Family, design: Design, goals: Ints) -> Estimate:
    """The old precision penalises the change in the coefficients."""
    sparse = estimate.covariance is None
    precision = estimate.precision if estimate.covariance is None else _inverse(estimate.covariance)
    problem = Problem(
        family,
        design,
        goals,
        np.ones(design.rows),
        [Penalty("prior", np.arange(design.size), precision, 1.0)],
        held=precision.diagonal() == 0,
        start=np.zeros(design.size),
        offset=design.predictors(estimate.coefficients),
        sparse=sparse,
    )
    optimum = maximise(problem, precision)
    change = optimum.coefficients
    gain = optimum.log_likelihood - float(change @ (precision @ change)) / 2
    estimate = replace(
        estimate,
        coefficients=estimate.coefficients + change,
        log_likelihood=estimate.log_likelihood + gain,
        bootstrap=None,  # the refits have not seen the new matches
    )
    if not sparse:
        return replace(estimate, covariance=optimum.factor.inverse())
    from ..estimators.sparse_cholesky import only_among

    return replace(
        estimate, precision=only_among(optimum.approximation.information + precision, ~problem.held)
    )


def _inverse(covariance: Floats) -> Floats:
    varies = covariance.diagonal() > 0
    return cholesky.embedded(cholesky.invert(covariance_root(cholesky.among(covariance, varies))), varies)

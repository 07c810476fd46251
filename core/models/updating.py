"""A saved regression learns from new matches without its old ones, for which its covariance stands in."""

from dataclasses import replace

import numpy as np

from ..arrays import Floats, Ints, Matrix
from ..design.matrix import Design
from ..design.penalties import Penalty
from ..estimators import cholesky
from ..estimators.estimate import Estimate
from ..estimators.newton import maximise
from ..estimators.problem import Problem
from ..families.base import Family
from ..spec import ModelSpec
from .uncertainty import covariance_root


def faded(estimate: Estimate, share: float, spec: ModelSpec, layout: Design) -> Estimate:
    """The estimate if every fitted match kept only this share of its weight.

    Penalties do not fade, so a ridge on the teams pulls harder. Others need the old matches, and so do fade.
    """
    precision = _precision(estimate)
    ridge = _team_ridge(estimate, spec, layout) * (1 - share)
    ridge[precision.diagonal() <= 0] = 0
    if estimate.covariance is None:
        from scipy.sparse import diags_array

        estimate = replace(estimate, precision=(share * precision + diags_array(ridge)).tocsr())
        pull = estimate.precision_factor.solve(ridge * estimate.coefficients)
    else:
        covariance = _inverse(share * precision + np.diag(ridge))
        estimate = replace(estimate, covariance=covariance)
        pull = covariance @ (ridge * estimate.coefficients)
    return replace(
        estimate, coefficients=estimate.coefficients - pull, log_likelihood=share * estimate.log_likelihood
    )


def _team_ridge(estimate: Estimate, spec: ModelSpec, layout: Design) -> Floats:
    """The diagonal of the penalty on team effects, if it is a plain ridge."""
    ridge = np.zeros(layout.size)
    for block, span in layout.placed():
        if block.kind == "team" and spec.goals.shrink_toward == "average":
            name, unit, multiplier = block.roughness[0]
            ridge[span] = unit.item() * estimate.tuning.get(name, 0 if multiplier == "auto" else multiplier)
    return ridge


def updated_estimate(
    estimate: Estimate, family: Family, design: Design, goals: Ints, weights: Floats
) -> Estimate:
    """The old precision penalises the change in the coefficients."""
    sparse = estimate.covariance is None
    precision = _precision(estimate)
    problem = Problem(
        family,
        design,
        goals,
        weights,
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


def past_second_order(old: Estimate, new: Estimate, share: float, layout: Design) -> Estimate:
    """The old matches' log-likelihood is not quadratic in a team effect that has moved far.

    The old precision holds the goals that each team was expected to score against each other, and with them
    the rest of a Poisson log-likelihood. One Newton step allows for it.
    """
    spans = {block.term: span for block, span in layout.placed() if block.kind == "team"}
    if len(spans) < 2:
        return new
    strength, style, precision = spans["strength"], spans["style"], _precision(old)
    expected = share * (precision[strength, style] - precision[strength, strength]) / 2
    teams, opponents = (expected > 0).nonzero()
    change = new.coefficients - old.coefficients
    intercepts = [
        span.start for block, span in layout.placed() if (block.role, block.kind) == ("goals", "intercept")
    ]
    attack, weakness = change[style] + change[strength], change[style] - change[strength]
    moved = attack[teams] + weakness[opponents] + change[intercepts].mean()
    excess = expected[teams, opponents] * (teams != opponents) * (np.expm1(moved) - moved)
    scored, conceded = (np.bincount(side, excess, len(attack)) for side in (teams, opponents))
    gradient = np.zeros(layout.size)
    gradient[strength], gradient[style] = conceded - scored, -conceded - scored
    gradient[intercepts] = -excess.sum() / len(intercepts)
    gradient[layout.positions("home")] = -excess.sum() / 2
    return replace(new, coefficients=new.coefficients + new.covariance_times(gradient))


def _precision(estimate: Estimate) -> Matrix:
    return estimate.precision if estimate.covariance is None else _inverse(estimate.covariance)


def _inverse(covariance: Floats) -> Floats:
    """Among the coefficients that vary. It turns a precision into a covariance too."""
    varies = covariance.diagonal() > 0
    return cholesky.embedded(cholesky.invert(covariance_root(cholesky.among(covariance, varies))), varies)

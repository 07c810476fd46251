"""The adaptive group LASSO, by proximal Newton steps along a warm-started path."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ...data import InputError
from ..arrays import Bools, Floats, Ints
from ..design.penalties import Penalty
from ..spec import EstimatorSpec
from .cholesky import trace_of_product
from .estimate import CoefficientPath, Estimate
from .group_penalty import GroupPenalty
from .identification import hold_redundant
from .inference import estimate_at
from .likelihood import maximum_likelihood
from .newton import Optimum, Tolerance, maximise
from .newton_step import NotConvergedError, definite_factor
from .problem import Problem
from .resampling import bootstrap
from .smoothing import maximise_marginal

ALONG_THE_PATH = Tolerance(gain=1e-4, step_norm=0.1)

REFIT_NOTE = (
    "The chosen terms were fitted again without the LASSO. Their standard errors take the choice as given, "
    "so they are too small for a term that was only just chosen."
)


class _Setting(NamedTuple):
    """What stays the same along a path."""

    problem: Problem
    unit: GroupPenalty  # at a penalty of 1
    multipliers: Floats  # of the quadratic penalties
    quadratic: Floats
    empty: Optimum  # the fit with every selectable term at zero
    largest: float  # the least penalty that gives that fit

    def at(self, penalty: float) -> GroupPenalty:
        return replace(self.unit, thresholds=self.unit.thresholds * penalty)


class _PathPoint(NamedTuple):
    coefficients: Floats
    log_likelihood: float
    degrees_of_freedom: float


def lasso(problem: Problem, spec: EstimatorSpec, folds: Ints) -> Estimate:
    if not _selectable(problem).any():
        raise InputError("The LASSO chooses among covariates, and this model has none. Use `method: ml`.")
    setting = _prepare(problem, spec)
    path = _choose_on_path(setting, spec, folds)
    penalty = float(path.positions[path.chosen])
    start = problem.approximate(path.coefficients[path.chosen])
    optimum = maximise(problem, setting.quadratic, start, setting.at(penalty))
    chosen = problem.holding(_dropped(problem, optimum))
    if spec.refit:
        chosen, notes = hold_redundant(chosen, selects=False)
        estimate = maximum_likelihood(chosen)
        estimate = replace(estimate, notes=(*notes, *estimate.notes, REFIT_NOTE))
    else:
        estimate = replace(estimate_at(chosen, optimum, setting.multipliers), has_errors=None)

    tuned = [replace(own, multiplier=estimate.tuning[own.name]) for own in problem.penalties]
    refits = bootstrap(replace(problem, penalties=tuned), spec, partial(_refit_resample, spec, penalty))
    return replace(estimate, tuning={**estimate.tuning, "lasso": penalty}, path=path, bootstrap=refits)


def _selectable(problem: Problem) -> Bools:
    """Linear terms. Intercepts, home advantage, smooths and team effects always stay."""
    linear = np.zeros(problem.design.size, dtype=bool)
    linear[problem.design.positions("linear")] = True
    return linear & ~problem.held


def _dropped(problem: Problem, optimum: Optimum) -> Bools:
    return _selectable(problem) & (optimum.coefficients == 0)


def _prepare(problem: Problem, spec: EstimatorSpec) -> _Setting:
    design, selectable = problem.design, _selectable(problem)
    groups = np.repeat(np.arange(len(design.blocks)), [len(block.names) for block in design.blocks])
    groups[~selectable] = len(design.blocks)  # one group, never penalised, for all the rest
    sizes = np.bincount(groups, selectable, len(design.blocks) + 1)
    scales = design.standard_deviations(problem.weights)
    unit, multipliers = GroupPenalty(groups, scales, np.sqrt(sizes)), np.zeros(0)
    if spec.adaptive or problem.penalties:
        pilot, multipliers = _pilot(problem, selectable, scales)
        if spec.adaptive:
            unit = replace(unit, thresholds=unit.thresholds / np.maximum(unit.norms(pilot * scales), 1e-8))
    quadratic = problem.total_penalty(multipliers)
    empty = maximise(problem.holding(selectable), quadratic)
    here = problem.approximate(empty.coefficients)
    slopes = unit.norms((here.gradient - quadratic @ here.at) / scales)
    largest = float(np.max(slopes[sizes > 0] / unit.thresholds[sizes > 0])) * (1 + 1e-6)
    return _Setting(problem, unit, multipliers, quadratic, empty._replace(approximation=here), largest)


def _pilot(problem: Problem, selectable: Bools, scales: Floats) -> tuple[Floats, Floats]:
    """The unpenalised estimate, or a ridge estimate where that does not exist, and the other multipliers."""
    few = np.count_nonzero(selectable) < problem.design.rows
    if few and not hold_redundant(problem, selects=True)[0].held[selectable].any():
        with suppress(NotConvergedError):
            optimum, multipliers = maximise_marginal(problem)
            on_boundary = estimate_at(problem, optimum, multipliers).on_boundary
            if on_boundary is not None and not on_boundary[selectable].any():
                return optimum.coefficients, multipliers
    ridge = Penalty("pilot", np.flatnonzero(selectable), np.diag(scales[selectable] ** 2), "auto")
    optimum, multipliers = maximise_marginal(replace(problem, penalties=[*problem.penalties, ridge]))
    return optimum.coefficients, multipliers[:-1]


def _choose_on_path(setting: _Setting, spec: EstimatorSpec, folds: Ints) -> CoefficientPath:
    fractions = np.linspace(1, 0, spec.path_length) ** 4
    penalties = setting.largest * fractions
    if spec.penalty is not None:
        penalties = np.append(penalties[penalties > spec.penalty], spec.penalty)
        points = _follow_path(setting, penalties, to_the_end=True)
        criterion, chosen = None, len(points) - 1
    else:
        points = _follow_path(setting, penalties)
        if spec.choose == "cv":
            criterion = _held_out_deviance(setting.problem, spec, fractions[: len(points)], folds)
        else:
            criterion = _information_criterion(setting.problem, spec, points)
        chosen = int(criterion.argmin())
    coefficients = np.array([point.coefficients for point in points])
    return CoefficientPath(
        "penalty", penalties[: len(points)], coefficients, criterion, chosen, setting.unit.scales
    )


def _follow_path(setting: _Setting, penalties: Floats, to_the_end: bool = False) -> list[_PathPoint]:
    """The path ends early once it has a coefficient for every match, or no longer converges."""
    problem, quadratic, optimum, points = setting.problem, setting.quadratic, setting.empty, []
    for penalty in penalties:
        try:
            optimum = maximise(problem, quadratic, optimum.approximation, setting.at(penalty), ALONG_THE_PATH)
        except NotConvergedError:
            if to_the_end or not points:
                raise
            break
        active = ~problem.held & ~_dropped(problem, optimum)
        freedom = float(np.count_nonzero(active))
        if problem.penalties:
            factor = definite_factor(problem, optimum.approximation.information + quadratic, active)
            freedom -= trace_of_product(factor.inverse(), quadratic)
        points.append(_PathPoint(optimum.coefficients, optimum.log_likelihood, freedom))
        if freedom >= problem.design.rows and not to_the_end:
            break
    return points


def _information_criterion(problem: Problem, spec: EstimatorSpec, points: list[_PathPoint]) -> Floats:
    fading = problem.mean_fading
    price = 2.0 if spec.choose == "aic" else np.log(problem.weights.sum() / fading)
    return np.array(
        [price * point.degrees_of_freedom - 2 * point.log_likelihood / fading for point in points]
    )


def _held_out_deviance(problem: Problem, spec: EstimatorSpec, fractions: Floats, folds: Ints) -> Floats:
    deviance = np.zeros(len(fractions))
    for fold in np.unique(folds):
        # Standardising and weighting happen afresh, so that the held-out matches shape nothing.
        inner = _prepare(problem.take(np.flatnonzero(folds != fold)), spec)
        held_out = problem.take(np.flatnonzero(folds == fold))
        points = _follow_path(inner, inner.largest * fractions)
        deviance[: len(points)] -= [2 * held_out.log_likelihood(point.coefficients) for point in points]
        deviance[len(points) :] = np.inf
    return np.where(np.isnan(deviance), np.inf, deviance / problem.mean_fading)


def _refit_resample(
    spec: EstimatorSpec, penalty: float, problem: Problem, rng: np.random.Generator
) -> Floats:
    """The terms are weighted and chosen afresh, at the same penalty."""
    setting = _prepare(problem, spec)
    optimum = maximise(problem, setting.quadratic, setting.empty.approximation, setting.at(penalty))
    chosen = problem.holding(_dropped(problem, optimum))
    if spec.refit:
        optimum = maximise_marginal(hold_redundant(chosen, selects=False)[0])[0]
    if not problem.penalties:
        return optimum.coefficients
    # Resampling misses what a shrunken effect owes to its prior: a team with no match would never vary.
    pull = np.zeros(problem.design.size)
    for own, multiplier in zip(problem.penalties, setting.multipliers, strict=True):
        pull[own.positions] += np.sqrt(multiplier) * own.root @ rng.standard_normal(len(own.positions))
    curvature = optimum.approximation.information + setting.quadratic
    return optimum.coefficients + definite_factor(problem, curvature, ~chosen.held).solve(pull)

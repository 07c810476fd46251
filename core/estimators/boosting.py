"""Boosting as an estimator: when to stop, and the estimate that the steps leave."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ...data import InputError
from ...data.errors import suggest
from ..arrays import Bools, Floats, Ints
from ..design.matrix import Design
from ..spec import EstimatorSpec
from .booster import Booster, Stops
from .estimate import CoefficientPath, Estimate
from .likelihood import joint_estimate
from .problem import Problem
from .resampling import bootstrap
from .stability import select_stable

MAX_PATH_POINTS = 1000
SWEEPS = 2
# The shares of the others' last step at which one predictor is tried.
EARLIER_STOPS = (0, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4)


class _CrossValidation(NamedTuple):
    deviance: Floats  # of the held-out matches, from step 0
    boosters: list[Booster]


def boost(problem: Problem, spec: EstimatorSpec, folds: Ints) -> Estimate:
    notes, frequencies = [], {}
    if spec.stability_selection:
        selection = select_stable(problem, spec, spec.stability_selection)
        problem, frequencies["stability"] = problem.holding(selection.unstable), selection.frequencies
        notes.append(selection.note)

    stops, validation = _choose_stops(problem, spec, folds)
    steps = max(stops.values())
    if validation:
        frequencies["share_of_folds"] = np.mean([own.selections(steps) > 0 for own in validation.boosters], 0)
        if steps == spec.max_steps:
            notes.append(f"Held-out matches fit best at the last step, {steps:,}. Raise `max_steps`.")

    # The path goes on past the last stopping step, to show what was passed over.
    last = len(validation.deviance) - 1 if validation else steps
    booster = Booster(problem, spec)
    booster.run({name: last if stop == steps else stop for name, stop in stops.items()})
    frequencies["share_of_steps"] = booster.selections(steps) / max(steps, 1)
    path = _path(problem, booster, steps, validation)

    coefficients, on_boundary = _refit_intercepts(problem, spec, path.coefficients[path.chosen])
    separate = spec.stopping == "separate" or isinstance(spec.steps, dict)
    return Estimate(
        coefficients,
        problem.log_likelihood(coefficients),
        float(np.count_nonzero((coefficients != 0) & ~problem.held)),
        on_boundary=on_boundary,
        tuning={f"steps: {name}": stop for name, stop in stops.items()} if separate else {"steps": steps},
        path=path,
        frequencies=frequencies,
        notes=tuple(notes),
        bootstrap=bootstrap(problem, spec, partial(_refit_resample, spec, stops)),
    )


def _choose_stops(
    problem: Problem, spec: EstimatorSpec, folds: Ints
) -> tuple[Stops, _CrossValidation | None]:
    predictors = problem.design.predictor_names
    if isinstance(spec.steps, int):
        return dict.fromkeys(predictors, spec.steps), None
    if spec.steps is not None:
        return _given_stops(spec.steps, predictors), None
    validation = _cross_validate(problem, spec, folds, dict.fromkeys(predictors, spec.max_steps))
    stops = dict.fromkeys(predictors, int(validation.deviance.argmin()))
    if spec.stopping == "joint" or len(predictors) == 1:
        return stops, validation
    stops = _separate_stops(problem, spec, folds, stops, float(validation.deviance.min()))
    return stops, _cross_validate(problem, spec, folds, stops)


def _given_stops(steps: Stops, predictors: list[str]) -> Stops:
    for name in steps:
        if name not in predictors:
            raise InputError(
                f"estimator.steps: the model has no predictor {name!r}. {suggest(name, predictors)}"
            )
    for name in predictors:
        if name not in steps:
            raise InputError(
                f"estimator.steps has no number for {name!r}. Add one, or give one number for all."
            )
    return {name: steps[name] for name in predictors}


def _cross_validate(problem: Problem, spec: EstimatorSpec, folds: Ints, stops: Stops) -> _CrossValidation:
    boosters = [Booster(problem, spec, left_out=folds == fold) for fold in np.unique(folds)]
    deviance = np.sum([booster.run(stops) for booster in boosters], axis=0)
    return _CrossValidation(deviance / problem.mean_fading, boosters)


def _separate_stops(problem: Problem, spec: EstimatorSpec, folds: Ints, stops: Stops, least: float) -> Stops:
    """From the best joint stop, move one predictor's at a time to wherever held-out matches fit best."""
    settled: set[str] = set()
    for name in SWEEPS * list(stops):
        if name in settled:
            continue
        # One run scores every stop after the others'. An earlier one changes their steps, so needs its own.
        others = max(stop for other, stop in stops.items() if other != name)
        later = _cross_validate(problem, spec, folds, {**stops, name: spec.max_steps}).deviance[others:]
        deviances = {others + int(later.argmin()): float(later.min())}
        for stop in {int(share * others) for share in EARLIER_STOPS} - {others, stops[name]}:
            deviances[stop] = float(_cross_validate(problem, spec, folds, {**stops, name: stop}).deviance[-1])
        best = min(sorted(deviances), key=deviances.__getitem__)
        if deviances[best] < least:
            stops, least, settled = {**stops, name: best}, deviances[best], set()
        settled.add(name)
    return stops


def _path(
    problem: Problem, booster: Booster, chosen: int, validation: _CrossValidation | None
) -> CoefficientPath:
    shown = np.union1d(np.linspace(0, booster.step, MAX_PATH_POINTS + 1).round().astype(int), [chosen])
    return CoefficientPath(
        "step",
        shown.astype(float),
        booster.coefficients(shown),
        validation.deviance[shown] if validation else None,
        int(np.searchsorted(shown, chosen)),
        problem.design.standard_deviations(problem.weights),
    )


def _refit_intercepts(problem: Problem, spec: EstimatorSpec, boosted: Floats) -> tuple[Floats, Bools | None]:
    """Maximum likelihood for the intercepts without a `start`, given the rest; and any on a boundary.

    A dispersion or dependence moves so slowly that boosting can stop well short of its best intercept.
    """
    roles = [predictor.role for predictor in problem.family.predictors]
    free = {
        span.start: block
        for block, span in problem.design.placed()
        if block.kind == "intercept" and not problem.held[span.start] and roles[block.slot] not in spec.start
    }
    if not (spec.refit_intercepts and free):
        return boosted, None
    eta, positions = problem.predictors(boosted), list(free)
    design = Design(list(free.values()))
    levels = np.array([eta[block.slot] @ problem.weights for block in free.values()]) / problem.weights.sum()
    constants = replace(
        problem,
        design=design,
        penalties=[],
        held=np.zeros(design.size, dtype=bool),
        start=levels,
        fading=None,
        offset=eta - design.predictors(levels),
    )
    coefficients, on_boundary = boosted.copy(), np.zeros(len(boosted), dtype=bool)
    estimate = joint_estimate(constants)
    coefficients[positions] += estimate.coefficients - levels
    on_boundary[positions] = estimate.on_boundary
    return coefficients, on_boundary


def _refit_resample(spec: EstimatorSpec, stops: Stops, problem: Problem, _: np.random.Generator) -> Floats:
    booster = Booster(problem, spec)
    booster.run(stops)
    return _refit_intercepts(problem, spec, booster.coefficients(np.array([booster.step]))[0])[0]

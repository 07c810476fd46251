"""Fitting a spec: rows become a design, an estimator finds its coefficients, and a model keeps them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ...data import Aliases, FileOptions, InputError, Source, TeamIndex, note, parse_date
from ...data.dates import Day
from ...data.gender import gender_of
from ...data.matches import already_read
from ...data.tables import Sources
from ..arrays import Floats, Ints
from ..design.inputs import DesignInfo, Inputs, check_size
from ..design.model_frame import checked_home_sides, learn_levels, learn_smooths, read_inputs, sided_columns
from ..design.penalties import CustomPenalty
from ..design.terms import build_design
from ..estimators.trees import grow_trees, tree_features
from ..models.fixed import fixed_model, needs_only_features
from ..models.fixtures import Lookups, extents_of, read_played
from ..models.info import FitInfo, typical_predictors
from ..models.model import Model
from ..models.orders import oriented
from ..models.regression import Regression
from ..models.storage import ModelSource, spec_of
from ..models.teams import record_teams
from ..models.trees import TreeModel
from ..spec import Spec, built_in_specs, load_spec
from ..state_space.fitting import run_filter
from ..state_space.model import StateSpaceModel
from .training import Training, covariates_of, matches_of, prepare, time_weights


def fit(
    spec: ModelSource,
    matches: Sources | None = None,
    covariates: Source | None = None,
    until: Day | None = None,
    *,
    played: Sources | None = None,
    penalty: CustomPenalty | None = None,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Model:
    """Fit a goal model.

    Parameters
    ----------
    spec : str, path, mapping, Spec or Model
        A built-in name such as "league" or "internationals", a YAML file, or its keys. A model, or the path
        of a saved one, stands for its spec.
    matches : DataFrame, or the paths of match files
        By default, the spec's own.
    covariates : DataFrame or path, optional
        Values by team.
    until : date, optional
        Only matches before this day are fitted.
    played : DataFrame, or the paths of match files, optional
        More results, which count whatever `until` and `data.where` say. Any that `matches` has
        too count once.
    penalty : CustomPenalty, optional
        A penalty matrix of your own.
    aliases, columns, encoding : optional
        How to read the files.

    Returns
    -------
    Model

    References
    ----------
    Dixon and Coles (1997); van der Wurp et al. (2020) for copulas; Koopman and Lit (2015) for moving
    strengths.
    """
    spec = spec_of(spec).reading(FileOptions(aliases, columns, encoding))
    if matches is None and not spec.data.matches and spec.model.fixed.coefficients and not spec.features.any:
        values = covariates_of(spec, covariates)
        spec = spec.for_columns(values)
        return fixed_model(spec, FitInfo(), Lookups(covariates=_used_columns(spec, values)))
    later = None if played is None else read_played(played, spec)
    model = fit_training(spec, training_of(spec, matches, covariates, until, later), penalty)
    for message in model.info.notes:
        note(message)
    return model


def training_of(
    spec: Spec,
    matches: Sources | None = None,
    covariates: Source | None = None,
    until: Day | None = None,
    played: pd.DataFrame | None = None,
) -> Training:
    """The rows that `fit` uses."""
    cut = None if until is None else parse_date(until)
    if matches is None and not spec.data.matches and played is not None:
        table = played.iloc[:0]
    else:
        table = already_read(matches, spec.data) or matches_of(spec, matches)
    return prepare(spec, table, covariates_of(spec, covariates), cut, team_effects_of, played)


def fit_training(spec: Spec, training: Training, penalty: CustomPenalty | None = None) -> Model:
    if penalty and not spec.estimator.takes_penalties:
        raise InputError(f"`method: {spec.estimator.method}` takes no penalty matrix. Use ml or lasso.")
    matches, weights = training.arrays, training.weights
    spec = spec.for_columns(matches.source, training.covariates)
    if spec.model.goals.home and len(matches) and not matches.home[0].any() and not _home_is_given(spec):
        raise InputError(
            "`home: true` needs matches with a side at home, and these have none. If team 1 is at home, "
            "set data.venue to home; or add a `neutral` or `host` column."
        )
    if spec.moving_strengths:
        info = _info(training, n=len(matches), weight=float(weights.sum()))
        return run_filter(spec, matches.table, weights, info).with_newcomers(training.unplayed_teams)
    lookups = Lookups(training.features, _used_columns(spec, training.covariates), training.fills)
    if needs_only_features(spec):
        return fixed_model(spec, _info(training), lookups)
    return _fit_on_covariates(spec, training, lookups, penalty)


def _fit_on_covariates(
    spec: Spec, training: Training, lookups: Lookups, penalty: CustomPenalty | None
) -> Model:
    matches, weights = training.arrays, training.weights
    design_info, inputs, goals = _learn(spec, training)
    names = design_info.teams
    record = record_teams(len(names), inputs, weights, matches.days)

    single = [name for name, levels in design_info.levels.items() if len(levels) == 1]
    notes = [f"{name!r} is constant, so it was left out." for name in single]
    all_at_home = design_info.home and bool(inputs.home_side.all())
    info = _info(training, n=len(matches), weight=float(weights.sum()), notes=notes, all_at_home=all_at_home)
    lookups = replace(lookups, extents=extents_of(spec.model, design_info, inputs))

    if spec.estimator.grows_trees:
        features = tree_features(spec.model, design_info, inputs)
        trees = grow_trees(features, goals, weights, spec.estimator)
        eta = trees.predictors(features)
        log_likelihood = float(spec.model.distribution.log_pmf(goals, eta) @ weights)
        return TreeModel(
            spec, info, lookups, typical_predictors(eta), design_info, record, trees, log_likelihood
        )

    # SciPy's linear algebra loads only now, so that a forecast from a saved model does not wait for it.
    from ..estimators import methods
    from ..estimators.problem import build_problem

    design = build_design(spec.model, design_info, inputs)
    with methods.blas_threads_for(design.size):
        problem = build_problem(spec, design, goals, weights, time_weights(spec, training), penalty)
        estimate = methods.estimate(problem, spec.estimator, matches)
        eta = problem.predictors(estimate.coefficients)
    info.notes.extend(estimate.notes)
    if spec.model.goals.team_effects:
        info.notes.extend(record.pool_notes(names))
    return Regression(spec, info, lookups, typical_predictors(eta), design_info, record, estimate)


def _info(training: Training, **of_the_fit: Any) -> FitInfo:
    days = training.arrays.days
    days = days[~np.isnat(days)]
    first, last = (days.min().item(), days.max().item()) if len(days) else (None, None)
    until = training.until and training.until.date()
    of_the_fit |= {"venue": training.venue, "gender": gender_of(training.arrays)}
    return FitInfo(first_match=first, last_match=last, until=until, **of_the_fit)


def _learn(spec: Spec, training: Training) -> tuple[DesignInfo, Inputs, Ints]:
    matches, table = training.arrays, training.arrays.source
    names, teams = matches.teams
    if spec.model.goals.team_effects and not names:
        raise InputError("`team_effects` need the columns team1 and team2, which these rows lack.")
    design_info = DesignInfo(teams=names, levels=learn_levels(training.needs, table))
    check_size(spec, design_info, len(table))
    as_listed = read_inputs(
        training.needs, table, checked_home_sides(matches.home[0], table), teams, design_info
    )
    inputs, goals = oriented(spec, as_listed, matches.goals.astype(np.intp))
    design_info.home = _has_home_advantage(spec, inputs)
    # Only neutral matches tell the visitors' handicap from the hosts' advantage.
    design_info.away = spec.model.goals.away and bool(inputs.home_side.any() and not inputs.home_side.all())
    learn_smooths(spec.model, inputs, training.weights, design_info)
    return design_info, inputs, goals


def _home_is_given(spec: Spec) -> bool:
    return "home" in spec.model.fixed.coefficients.get("goals", {})


def _has_home_advantage(spec: Spec, inputs: Inputs) -> bool:
    """Two free intercepts already hold it if every match has a home side."""
    if spec.model.goals.home is not None:
        return spec.model.goals.home
    equal = spec.model.equal
    one_intercept = equal if isinstance(equal, bool) else equal.covers("intercept")
    return one_intercept and bool(inputs.home_side.any())


def _used_columns(spec: Spec, covariates: pd.DataFrame | None) -> pd.DataFrame | None:
    used = [name for name in sided_columns(spec.model) if covariates is not None and name in covariates]
    if covariates is None or not used:
        return None
    return covariates[
        [name for name in dict.fromkeys(["team", "edition", "as_of", "year", *used]) if name in covariates]
    ]


def team_effects_of(name: str, matches: pd.DataFrame, until: pd.Timestamp, teams: list[str]) -> Floats:
    """For the `ability` feature. A team that has yet to play is a newcomer."""
    if name not in built_in_specs() or not (
        (spec := load_spec(name)).model.goals.team_effects or spec.moving_strengths
    ):
        raise InputError(
            f"features.ability.spec: {name!r} is no built-in spec with team effects. "
            "Use internationals or league."
        )
    model = fit_training(spec, prepare(spec, matches, None, until, team_effects_of)).with_newcomers(teams)
    assert isinstance(model, Regression | StateSpaceModel)
    return model.strengths_and_styles()[:, TeamIndex(model.teams).positions(teams)]

"""One fold: fit on what was known, then forecast matches that the fit has never seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...data import InputError, TeamIndex
from ...data.errors import argument
from ...data.match_arrays import MatchArrays
from ..arrays import Bools, Floats, Ints
from ..fitting.fit import fit_training, team_effects_of
from ..fitting.training import Training, prepare, rows_of
from ..models.fixtures import with_covariates
from ..models.model import Model
from ..spec import Spec
from ..spec.covariate import parse_covariate
from .folds import Fold, Plan
from .scores import outcomes_of, outcomes_only

# From a fold's model, its held-out matches and all the matches, anything else worth keeping.
Inspection = Callable[[Model, pd.DataFrame, pd.DataFrame], object]


@dataclass(frozen=True, eq=False)
class FoldResult:
    rows: Ints  # of the plan's `scored`; fewer than the fold's under `missing: drop`
    fitted: int
    forecasts: list[Floats]  # (rows, FORECAST_COLUMNS) from each spec
    base_rates: Floats
    newcomers: list[str]
    inspection: object = None


def refuse_leaks(spec: Spec, leave_out: bool) -> None:
    if not leave_out:
        return
    remedy = (
        f"Walk forward instead: give {argument('by')} a column or a stretch of the calendar, "
        f"with no {argument('leave_out')}."
    )
    if any(value for _, value in spec.features):
        raise InputError(
            f"The `features` of later matches would hold the results that are left out. {remedy}"
        )
    if spec.moving_strengths:
        raise InputError(f"Moving strengths would be those of days after the matches left out. {remedy}")
    if spec.data.half_life_days or spec.data.window_days:
        raise InputError(f"Time weights would count back from days after the matches left out. {remedy}")


def forecast_fold(
    specs: Sequence[Spec], plan: Plan, fold: Fold, inspect: Inspection | None = None
) -> FoldResult:
    """The other specs are fitted on the rows and features of the first."""
    try:
        return _forecast_fold(specs, plan, fold, inspect)
    except InputError as error:
        known = f", knowing only the days before {fold.cut_off:%Y-%m-%d}" if fold.cut_off else ""
        raise InputError(f"Forecasting {fold.name}{known}: {error}") from None


def _forecast_fold(specs: Sequence[Spec], plan: Plan, fold: Fold, inspect: Inspection | None) -> FoldResult:
    matches = plan.matches if fold.known is None else rows_of(plan.matches, fold.known)
    training = prepare(
        specs[0], matches, _known_covariates(plan.covariates, fold), fold.cut_off, team_effects_of
    )
    rows, held_out = fold.rows, _rows_at(plan.scored, fold.rows)
    if specs[0].data.missing == "drop":
        complete = _complete(specs[0], training, held_out)
        rows, held_out = rows[complete], held_out[complete]
    if not len(rows):
        nothing = outcomes_only(np.zeros((0, 3)))
        return FoldResult(rows, len(training.arrays), [nothing] * len(specs), nothing, [])
    models = [fit_training(spec, training) for spec in specs]
    newcomers = _newcomers(models[0], plan.arrays, rows)
    models = [model.with_newcomers(newcomers) if newcomers else model for model in models]
    fitted = training.arrays
    counts = outcome_counts(fitted.home[0].astype(int), fitted.goals.astype(int), training.weights).sum(
        axis=0
    )
    return FoldResult(
        rows,
        len(fitted),
        [model.assess(held_out) for model in models],
        outcomes_only(base_rates(counts, specs[0])[plan.home_sides[rows]]),
        newcomers,
        inspect and inspect(models[0], held_out, plan.matches),
    )


def _rows_at(table: pd.DataFrame, rows: Ints) -> pd.DataFrame:
    """Most folds are one stretch of rows, which need not be copied."""
    is_stretch = len(rows) > 0 and (np.diff(rows) == 1).all()
    return table.iloc[rows[0] : rows[-1] + 1] if is_stretch else table.take(rows)


def _known_covariates(covariates: pd.DataFrame | None, fold: Fold) -> pd.DataFrame | None:
    if covariates is None or fold.cut_off is None or "as_of" not in covariates:
        return covariates
    known = ~(covariates["as_of"] >= fold.cut_off).to_numpy()
    if not known.any():
        raise InputError(
            f"Every row of the covariates is dated later. Add earlier rows, "
            f"or start with {argument('since')}."
        )
    return rows_of(covariates, known)


def _complete(spec: Spec, training: Training, held_out: pd.DataFrame) -> Bools:
    """The matches that have all their covariates. Features and stated values are never missing."""
    spec = spec.for_columns(training.matches)
    held_out = with_covariates(held_out, spec, training.covariates)
    given = {*spec.model.forecast, *(() if training.features is None else training.features.columns)}
    complete = np.ones(len(held_out), dtype=bool)
    for view, covariate in spec.model.all_viewed():
        if (name := parse_covariate(covariate).column) in given:
            continue
        columns = [f"{name}1", f"{name}2"] if view != "match" and f"{name}1" in held_out else [name]
        for column in columns:
            complete &= column not in held_out or held_out[column].notna().to_numpy()
    return complete


def _newcomers(model: Model, scored: MatchArrays, rows: Ints) -> list[str]:
    features = model.lookups.features
    known = model.teams or (() if features is None else features["team"].tolist())
    names, sides = scored.teams
    if not (known and names):
        return []
    unseen = sorted({names[team] for team in sides[:, rows].ravel().tolist()}.difference(known))
    index = TeamIndex(known if unseen else (), model.aliases)
    return [team for team in unseen if index.find(team) is None]


def outcome_counts(home_side: Ints, goals: Ints, weights: Floats) -> Floats:
    """(matches, 3, 3): each match's weight, under its `home_side` and its outcome."""
    counts = np.zeros((len(weights), 3, 3))
    counts[np.arange(len(weights)), home_side] = weights[:, None] * outcomes_of(goals.T)
    return counts


def base_rates(counts: Floats, spec: Spec) -> Floats:
    """The share of each outcome for each `home_side`, from (..., 3, 3) counts. Each starts at one match."""
    neutral, first, second = np.moveaxis(counts, -2, 0)
    home = first + second[..., ::-1]
    if spec.data.venue != "as_listed":
        neutral = (neutral + neutral[..., ::-1]) / 2
    counts = 1 + np.stack([neutral, home, home[..., ::-1]], axis=-2)
    return counts / counts.sum(axis=-1, keepdims=True)

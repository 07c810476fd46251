"""The distribution that a model gives each match, and how much the match's own score helped to shape it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pandas as pd

from ...data import InputError, Source, TeamIndex, note, parse_date
from ...data.dates import Day
from ...data.errors import argument, list_some
from ...data.match_arrays import MatchArrays
from ...data.tables import Sources
from ..arrays import Bools, Floats, Ints
from ..design.inputs import exchange
from ..design.model_frame import home_sides
from ..families.base import Family
from ..families.grids import rough_size
from ..fitting.fit import fit_training, training_of
from ..fitting.training import Training, matches_of, rows_of
from ..margins.base import similar_sizes
from ..models.model import Model
from ..models.orders import goals_of
from ..models.regression import Regression
from ..models.trees import TreeModel
from ..state_space.model import StateSpaceModel

# Whether the model was fitted to these matches, or forecasts each from others among them, or never saw them.
Basis = Literal["fitted", "cross-validated", "one step ahead", "new"]

TREE_FOLDS = 5
# Draws of the coefficients times matches. With more matches, leverage matters less, and fewer draws will do.
_LEVERAGE_VALUES = 1_000_000


@dataclass(frozen=True, eq=False)
class FittedScores:
    family: Family
    eta: Floats  # (predictors, n)
    swapped: Bools  # the matches whose predictors have the sides the other way round
    goals: Ints  # (2, n), with the sides as listed
    weights: Floats
    basis: Basis
    # (n, 2, 2): each match's weight times the covariance of its two fitted log rates.
    leverage: Floats | None = None
    # (n, 2, 2), for forecasts: the covariance of the true log rates around them.
    rate_covariances: Floats | None = None

    def log_pmf(self) -> Floats:
        return self.family.log_pmf(exchange(self.goals, self.swapped), self.eta)

    def means(self) -> Floats:
        return exchange(self.family.means(self.eta), self.swapped)

    def grids(self, rows: Ints, shift: Floats | float = 0.0) -> Floats:
        """(rows, size, size) with the sides as listed, and with `shift` added to the predictors."""
        grids, swapped = self.family.score_grids(self.eta[:, rows] + shift), self.swapped[rows]
        grids[swapped] = grids[swapped].transpose(0, 2, 1)
        return grids

    def batches(self) -> Iterator[Ints]:
        """Matches whose grids are about as large, few enough at a time to keep memory flat."""
        return similar_sizes(rough_size(self.means().max(axis=0)) ** 2)


def new_scores(model: Model, matches: pd.DataFrame) -> FittedScores:
    """For matches that the model has never seen."""
    eta, orders = model.with_given_features().linear_predictors(matches)
    count = len(matches)
    goals = goals_of(matches)
    return FittedScores(model.family, eta[:, :count], orders.swap[:count], goals, np.ones(count), "new")


def own_scores(model: Model, training: Training) -> FittedScores:
    """The terms of the model's own log-likelihood. Moving strengths must be fresh from their fit."""
    table, weights = training.matches, training.weights
    if isinstance(model, StateSpaceModel):
        assert model.one_step_ahead
        (eta, covariances), swapped = model.one_step_ahead, home_sides(table) == 2
        eta = np.vstack([exchange(eta[:2], swapped), eta[2:]])  # the family takes the home side first
        covariances = np.where(swapped[:, None, None], covariances[:, ::-1, ::-1], covariances)
        scores = FittedScores(model.family, eta, swapped, goals_of(table), weights, "one step ahead")
        return replace(scores, rate_covariances=covariances)
    return replace(new_scores(model, table), weights=weights)


def training_scores(model: Model, training: Training) -> FittedScores:
    """For the matches that the model was fitted to, with what a test needs to allow for that."""
    scores = own_scores(model, training)
    if isinstance(model, TreeModel):
        held_out = replace(scores, eta=_cross_validated(model, training), basis="cross-validated")
        return replace(held_out, rate_covariances=_tree_covariances(model, training, scores, held_out))
    if isinstance(model, Regression):
        return replace(scores, basis="fitted", leverage=_leverage(model, training, scores))
    return scores


def _leverage(model: Regression, training: Training, scores: FittedScores) -> Floats:
    if model.spec.estimator.method != "ml":  # with no covariance, every count has an equal share
        variances = model.degrees_of_freedom / scores.goals.size / model.family.means(scores.eta)
        return variances.T[:, :, None] * np.eye(2)
    count = len(scores.weights)
    pairs = int(np.clip(_LEVERAGE_VALUES // count, 10, 100))
    draws = model.draw_coefficients(2 * pairs, np.random.default_rng(0))[::2]
    drawn, _ = model.with_given_features().linear_predictors(training.matches, draws)
    errors = drawn[:, :2, :count] - scores.eta[:2]
    return np.einsum("din,djn,n->nij", errors, errors, scores.weights / len(draws))


def _cross_validated(model: TreeModel, training: Training) -> Floats:
    """Trees all but learn their own matches by heart, so each match gets trees grown without it."""
    count = len(training.matches)
    folds = np.random.default_rng(model.spec.estimator.seed).permutation(count) % TREE_FOLDS
    eta = np.empty((2, count))
    for fold in np.unique(folds):
        held_out = folds == fold
        # With no weight a match teaches the trees nothing, but its factors' levels are still known.
        trees = fit_training(model.spec, replace(training, weights=training.weights * ~held_out))
        eta[:, held_out] = new_scores(trees, rows_of(training.matches, held_out)).eta
    return eta


def _tree_covariances(
    model: TreeModel, training: Training, fitted: FittedScores, held_out: FittedScores
) -> Floats:
    """A parametric bootstrap: on goals drawn from the fitted means, the errors of cross-validation are known.

    One draw says little of one match, so the errors are pooled, in units of each count's standard deviation.
    """
    goals1, goals2 = np.random.default_rng([model.spec.estimator.seed, 1]).poisson(fitted.means())
    drawn = replace(training, arrays=MatchArrays(training.matches.assign(goals1=goals1, goals2=goals2)))
    spreads = np.exp(held_out.eta / 2)
    errors = (np.exp(_cross_validated(model, drawn)) - np.exp(fitted.eta)) / spreads
    pooled = (errors * fitted.weights) @ errors.T / fitted.weights.sum()
    return pooled / np.einsum("in,jn->nij", spreads, spreads)


def scores_of_saved(
    model: Model, matches: Sources | None, covariates: Source | None, until: Day | None
) -> tuple[pd.DataFrame, FittedScores]:
    """The matches played after the model's own if there are any, and else all of them."""
    if matches is None and not model.spec.data.matches:
        raise InputError(f"A saved model does not hold its matches. Give them with {argument('matches')}.")
    table = matches_of(model.spec, matches)
    covariates = model.lookups.covariates if covariates is None else covariates
    unweighted = model.spec.changed({"data": {"half_life_days": None, "window_days": None}})
    last = model.last_match
    if last is None or "date" not in table or not _played_between(table, last, until):
        training = training_of(model.spec, table, covariates, until or model.until)
        same_end = last is None or "date" not in table or training.matches["date"].max() == last
        if len(training.matches) == model.info.n and same_end:
            if model.moving_strengths:  # only a fit gives the forecasts of these very rows
                model = fit_training(model.spec, training)
            return training.matches, training_scores(model, training)
        if model.info.n:
            note(f"These are not the {model.info.n:,} matches that were fitted, so they are taken to be new.")
        table = training_of(unweighted, table, covariates, until).matches
    else:
        table = training_of(unweighted, table, covariates, until).matches
        later = (table["date"] > last).to_numpy()
        if not later.all():
            note(
                f"Only the {later.sum():,} matches after {last:%Y-%m-%d} are checked, which the model has "
                f"not seen. For its own, set {argument('until')} to {last + pd.Timedelta(days=1):%Y-%m-%d}."
            )
        table = rows_of(table, later)
    return table, new_scores(_with_newcomers(model, table), table)


def _played_between(table: pd.DataFrame, last: pd.Timestamp, until: Day | None) -> bool:
    days = table.loc[table["goals1"].notna(), "date"]
    return bool(((days > last) & (until is None or days < parse_date(until))).any())


def _with_newcomers(model: Model, table: pd.DataFrame) -> Model:
    if "team1" not in table or not (model.teams or model.lookups.features is not None):
        return model
    known = TeamIndex(model.teams or model.lookups.teams, model.aliases)
    names = pd.concat([table["team1"], table["team2"]]).unique().tolist()
    if newcomers := [name for name in names if known.find(name) is None]:
        note(f"Teams that the model does not know are taken to be average: {list_some(newcomers)}.")
    return model.with_newcomers(newcomers)

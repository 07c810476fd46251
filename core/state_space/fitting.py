"""Fitting the state-space model: one pass of the filter through the matches."""

import numpy as np
import pandas as pd

from ...data import InputError
from ..arrays import Floats
from ..design.model_frame import number_sides
from ..models.fixtures import Lookups
from ..models.info import FitInfo, typical_predictors
from ..spec import Spec
from .estimation import estimate
from .model import OneStepAhead, StateSpaceModel
from .results import Results, results_of
from .settings import Settings
from .tracking import Tracker

A_SEASON_AND_MORE = 365  # days


def settings_of(spec: Spec) -> Settings:
    assert spec.moving_strengths
    settings = Settings().under(spec.moving_strengths)
    return settings.without_home_advantage() if spec.model.goals.home is False else settings


def read_results(spec: Spec, matches: pd.DataFrame, weights: Floats) -> tuple[list[str], Results]:
    assert spec.moving_strengths
    if "team1" not in matches:
        raise InputError("`moving_strengths` need the columns team1 and team2, which these rows lack.")
    names, teams = number_sides(matches) if len(matches) else ([], np.zeros((2, 0), dtype=np.intp))
    return names, results_of(matches, teams, weights, spec.moving_strengths, settings_of(spec))


def run_filter(spec: Spec, matches: pd.DataFrame, weights: Floats, info: FitInfo) -> StateSpaceModel:
    names, results = read_results(spec, matches, weights)
    competitions = results.competitions()
    tracker, before = Tracker.new(settings_of(spec), competitions, names).after(
        results, competitions.of_match
    )
    estimates = estimate(spec.model, before.log_rates, results, np.array([len(matches)]))
    shape, errors = estimates.shape[0], estimates.shape_errors[0]
    eta = np.vstack([estimates.log_rates, np.tile(shape[:, None], len(matches))])
    log_likelihood = (
        float(spec.model.distribution.log_pmf(results.goals, eta) @ results.weights) if names else 0.0
    )
    info = info.model_copy(update={"notes": _notes(results, dated="date" in matches)})
    covariances = np.einsum("kn,knst->nst", estimates.pace_weights, before.covariances)
    as_listed = np.argsort(results.order)
    forecasts = OneStepAhead(eta[:, as_listed], covariances[as_listed])
    return StateSpaceModel(
        spec, info, Lookups(), typical_predictors(eta), tracker, shape, errors, log_likelihood, forecasts
    )


def _notes(results: Results, dated: bool) -> list[str]:
    if not len(results.days):
        return ["There are no results yet, so every team is rated alike. Earlier seasons would help."]
    if not dated:
        return ["The matches have no dates, so strengths cannot move. Dates and earlier seasons would help."]
    if np.ptp(results.days) < A_SEASON_AND_MORE:
        return ["The ratings rest on one season at most. Earlier seasons would help."]
    return []

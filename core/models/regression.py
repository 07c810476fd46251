"""A regression whose coefficients were estimated, by maximum likelihood, the LASSO or boosting."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from ...data import TeamIndex, note
from ..arrays import Floats, Ints
from ..design.inputs import Inputs, no_inputs
from ..design.matrix import Design
from ..design.terms import build_design
from ..estimators.estimate import Estimate
from . import tables
from .covariate_model import CovariateModel
from .dependence import dependence_levels, kendall_tau_interval, rate_leverages
from .document import stored_estimate
from .orders import goals_of, oriented
from .uncertainty import draw_coefficients

RATING_DRAWS = 2000
_METHODS = {"lasso": ", by LASSO", "boosting": ", boosted"}


@dataclass(frozen=True, eq=False, repr=False)
class Regression(CovariateModel):
    estimate: Estimate

    @property
    def description(self) -> str:
        effects = " with team effects" if self.spec.model.goals.team_effects else ""
        estimator = self.spec.estimator
        method = _METHODS.get(estimator.method, "")
        if estimator.refit:
            method += " and refitted"
        if estimator.stability:
            method += " with stability selection"
        return f"{super().description}{effects}{method}"

    @property
    def teams(self) -> tuple[str, ...]:
        return tuple(self.design_info.teams) if self.spec.model.goals.team_effects else ()

    @property
    def log_likelihood(self) -> float:
        return self.estimate.log_likelihood

    @property
    def degrees_of_freedom(self) -> float:
        return self.estimate.degrees_of_freedom

    @property
    def mean_fading(self) -> float:
        return self.estimate.mean_fading

    @property
    def on_boundary(self) -> bool:
        return self.estimate.on_boundary is not None and bool(self.estimate.on_boundary.any())

    @property
    def penalties(self) -> dict[str, float]:
        return self.estimate.tuning

    @cached_property
    def layout(self) -> Design:
        """The design without rows: its blocks, and where their coefficients lie."""
        return build_design(self.spec.model, self.design_info, no_inputs(self.spec.model))

    @property
    def kendall_tau_interval(self) -> tuple[float, float]:
        roles, covariance = dependence_levels(self.layout, self.estimate)
        if not roles:
            return super().kendall_tau_interval
        return kendall_tau_interval(self.family, self.typical, roles, covariance, self.leverages)

    @cached_property
    def leverages(self) -> Floats:
        """The degrees of freedom a match that go to the gap between the two log rates, and to their sum."""
        weights = np.array(self.record.weight) + 1e-9
        return rate_leverages(self.layout, self.estimate, weights, self.effective_matches)

    @property
    def coefficients(self) -> pd.DataFrame:
        return tables.coefficient_table(self.layout, self.estimate)

    @property
    def smooths(self) -> pd.DataFrame:
        return tables.smooth_table(self.spec.model, self.design_info, self.layout, self.estimate)

    @property
    def path(self) -> pd.DataFrame:
        return tables.path_table(self.layout, self.estimate)

    def _rating_errors(self, weights: Floats) -> Floats:
        estimate = replace(self.estimate, bootstrap=None)
        if estimate.has_errors is None:
            return super()._rating_errors(weights)
        if self.record.latest:  # so covariates go into a rating too
            draws = draw_coefficients(estimate, self.layout, RATING_DRAWS, np.random.default_rng(1))
            ratings = np.add(*self._against_one_opponent(draws))
            errors = (ratings - np.average(ratings, axis=1, weights=weights)[:, None]).std(axis=0)
        else:  # a rating is twice a strength's distance from the mean
            span = next(span for block, span in self.layout.placed() if block.term == "strength")
            errors = 2 * np.sqrt(estimate.variances_about_mean(span, weights))
        return np.sqrt(estimate.mean_fading) * errors

    def inputs(self, fixtures: pd.DataFrame) -> Inputs:
        inputs = super().inputs(fixtures)
        if self.teams:
            for message in self.record.crossing_notes(self.design_info.teams, inputs.teams):
                note(message)
        return inputs

    def predictors(self, inputs: Inputs, coefficients: Floats | None = None) -> Floats:
        design = build_design(self.spec.model, self.design_info, inputs)
        return design.predictors(self.estimate.coefficients if coefficients is None else coefficients)

    def draw_coefficients(self, count: int, rng: np.random.Generator) -> Floats:
        if not (self.estimate.has_covariance or self.estimate.bootstrap):
            return super().draw_coefficients(count, rng)
        return draw_coefficients(self.estimate, self.layout, count, rng)

    def strengths_and_styles(self) -> Floats:
        """(2, teams). Each style takes half the intercept, so that two add up to their level of scoring."""
        values = self.estimate.coefficients
        strength, style = (values[span] for block, span in self.layout.placed() if block.kind == "team")
        return np.array([strength, style + values[self.layout.position_of("goals", "intercept")] / 2])

    def with_newcomers(self, teams: Iterable[str]) -> Self:
        names = list(dict.fromkeys(teams))
        model = super().with_newcomers(names)
        known = TeamIndex(self.teams, self.aliases)
        new = [name for name in names if known.find(name) is None]
        if not self.teams or not new:
            return model
        return model._with_teams([*self.teams, *new], np.append(np.arange(len(self.teams)), [-1] * len(new)))

    def _with_teams(self, teams: list[str], places: Ints) -> Self:
        positions: Ints = np.concatenate(
            [
                np.where(places < 0, -1, span.start + places)
                if block.kind == "team"
                else np.arange(span.start, span.stop)
                for block, span in self.layout.placed()
            ]
        )
        return replace(super()._with_teams(teams, places), estimate=self.estimate.take(positions))

    def _updated(self, played: pd.DataFrame, until: pd.Timestamp | None) -> Self:
        """This is very nearly a refit on the old matches and these, with the old penalties."""
        if not self.estimate.has_covariance or self.lookups.features is not None:
            return super()._updated(played, until)
        # SciPy's linear algebra loads only now, so that a forecast from a saved model does not wait for it.
        from .updating import faded, past_second_order, updated_estimate

        played = self.info.unseen(played)
        if played.empty:
            return self
        inputs, goals = oriented(self.spec, self.inputs(played), goals_of(played))
        design = build_design(self.spec.model, self.design_info, inputs)
        info, estimate, weights = self.info.after(played, until), self.estimate, np.ones(len(played))
        fading = 1.0
        half_life, today, then = self.spec.data.half_life_days, info.counted_from, self.info.counted_from
        if half_life and today is not None and then is not None and today > then:
            ages = (today - played["date"]).dt.days.fillna(0).to_numpy() if "date" in played else 0 * weights
            weights, fading = 0.5 ** (ages / half_life), 0.5 ** ((today - then).days / half_life)
            estimate = faded(estimate, fading, self.spec.model, self.layout)
            info = info.model_copy(update={"weight": fading * self.info.weight + weights.sum()})
        new = updated_estimate(estimate, self.family, design, goals, weights)
        return replace(self, estimate=past_second_order(self.estimate, new, fading, self.layout), info=info)

    def stored(self) -> dict[str, Any]:
        return {**super().stored(), "estimate": stored_estimate(self.estimate, self.layout.labels)}

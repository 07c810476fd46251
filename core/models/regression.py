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
from .document import stored_estimate
from .orders import oriented
from .uncertainty import draw_coefficients

_METHODS = {"lasso": ", by LASSO", "boosting": ", boosted"}


@dataclass(frozen=True, eq=False, repr=False)
class Regression(CovariateModel):
    estimate: Estimate

    @property
    def description(self) -> str:
        effects = " with team effects" if self.spec.model.goals.team_effects else ""
        return f"{super().description}{effects}{_METHODS.get(self.spec.estimator.method, '')}"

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
    def coefficients(self) -> pd.DataFrame:
        return tables.coefficient_table(self.layout, self.estimate)

    @property
    def smooths(self) -> pd.DataFrame:
        return tables.smooth_table(self.spec.model, self.design_info, self.layout, self.estimate)

    @property
    def path(self) -> pd.DataFrame:
        return tables.path_table(self.layout, self.estimate)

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

    def updated(self, played: pd.DataFrame) -> Self:
        """To second order this is a refit on the old matches and these, with the old penalties."""
        if not self.estimate.has_covariance or self.lookups.features is not None:
            return super().updated(played)
        # SciPy's linear algebra loads only now, so that a forecast from a saved model does not wait for it.
        from .updating import updated_estimate

        played = self.info.unseen(played)
        if played.empty:
            return self
        inputs, goals = oriented(self.spec, self.inputs(played), played)
        design = build_design(self.spec.model, self.design_info, inputs)
        estimate = updated_estimate(self.estimate, self.family, design, goals)
        return replace(self, estimate=estimate, info=self.info.after(played))

    def stored(self) -> dict[str, Any]:
        return {**super().stored(), "estimate": stored_estimate(self.estimate, self.layout.labels)}

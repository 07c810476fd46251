"""A fitted model: it turns fixtures into score grids."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from ...data import FileOptions, InputError, Source, TeamIndex, note, read_covariates
from ..arrays import Floats
from ..design.inputs import Inputs, Vocabulary, exchange, no_inputs
from ..design.matrix import Design
from ..design.terms import build_design
from ..estimators.problem import Estimate
from ..estimators.trees import Trees, tree_features
from ..families.base import Family
from ..spec import Spec
from . import tables
from .fixtures import Lookups, fixture_inputs
from .orders import Orders, goals_of
from .summary import Summary
from .teams import TeamRecord
from .uncertainty import deviations


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    spec: Spec
    vocabulary: Vocabulary
    estimate: Estimate
    summary: Summary
    record: TeamRecord
    lookups: Lookups
    typical: Floats  # (predictors, few): the linear predictors of an even sample of the fitted matches
    trees: Trees | None = None

    def __repr__(self) -> str:
        return f"<Model {self.name}: {self.description}, {self.summary.n:,} matches>"

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def description(self) -> str:
        method = {
            "lasso": ", by LASSO",
            "boosting": ", boosted",
            "forest": ", means by a random forest",
            "boosted_trees": ", means by boosted trees",
        }
        effects = " with team effects" if self.spec.model.goals.team_effects else ""
        return f"{self.spec.model.describe()}{effects}{method.get(self.spec.estimator.method, '')}"

    @property
    def family(self) -> Family:
        return self.spec.model.distribution

    @property
    def teams(self) -> tuple[str, ...]:
        """The teams that have effects of their own."""
        return tuple(self.vocabulary.teams) if self.spec.model.goals.team_effects else ()

    @property
    def aliases(self) -> dict[str, str]:
        return self.spec.data.aliases

    @property
    def first_match(self) -> pd.Timestamp | None:
        return self.summary.first_match and pd.Timestamp(self.summary.first_match)

    @property
    def last_match(self) -> pd.Timestamp | None:
        return self.summary.last_match and pd.Timestamp(self.summary.last_match)

    @property
    def until(self) -> pd.Timestamp | None:
        return self.summary.until and pd.Timestamp(self.summary.until)

    @property
    def log_likelihood(self) -> float:
        """Weighted, and without any penalty."""
        return self.estimate.log_likelihood

    @property
    def degrees_of_freedom(self) -> float:
        return self.estimate.degrees_of_freedom

    @property
    def aic(self) -> float:
        return 2 * self.degrees_of_freedom - 2 * self.log_likelihood

    @property
    def bic(self) -> float:
        return (
            float(np.log(self.summary.weight or np.nan)) * self.degrees_of_freedom - 2 * self.log_likelihood
        )

    @cached_property
    def kendall_tau(self) -> float:
        """The mean over the fitted matches."""
        return float(self.family.kendall_tau(self.typical).mean()) if self.typical.size else np.nan

    @cached_property
    def layout(self) -> Design:
        """The design without rows: its blocks, and where their coefficients lie."""
        return build_design(self.spec.model, self.vocabulary, no_inputs(self.spec.model))

    @cached_property
    def coefficients(self) -> pd.DataFrame:
        """`predictor`, `term`, `estimate` and `std_error` of all but team effects and smooths."""
        return tables.coefficient_table(self)

    @cached_property
    def ranking(self) -> pd.DataFrame:
        """Teams by their log scoring rates for and against an average team on neutral ground."""
        return tables.ranking_table(self)

    @cached_property
    def smooths(self) -> pd.DataFrame:
        return tables.smooth_table(self)

    @cached_property
    def path(self) -> pd.DataFrame:
        """The coefficients at each LASSO penalty or boosting step."""
        return tables.path_table(self)

    def score_grids(self, fixtures: pd.DataFrame, scale: float = 1.0, draws: Floats | None = None) -> Floats:
        return self._forecast(
            fixtures,
            draws,
            lambda eta: self.family.score_grids(eta, scale),
            lambda grids: grids.swapaxes(2, 3),
        )

    def outcome_chances(
        self, fixtures: pd.DataFrame, scale: float = 1.0, draws: Floats | None = None
    ) -> Floats:
        return self._forecast(
            fixtures, draws, lambda eta: self.family.outcome_chances(eta, scale).T, _reversed
        )

    def means(self, fixtures: pd.DataFrame) -> Floats:
        """Expected goals, (2, fixtures)."""
        return self._forecast(fixtures, None, lambda eta: self.family.means(eta).T, _reversed).T

    def assess(self, matches: pd.DataFrame) -> Floats:
        """(matches, 6): the three outcomes' chances, the two means, and the chance of the actual score."""
        inputs = self.inputs(matches)
        rows, swap, _ = self._orders(inputs)
        eta = self.predictors(inputs.rearranged(rows, swap))
        chances = np.exp(self.family.log_pmf(exchange(goals_of(matches)[:, rows], swap), eta))
        values = np.vstack([self.family.outcome_chances(eta, 1.0), self.family.means(eta), chances])
        values = np.where(swap, values[[2, 1, 0, 4, 3, 5]], values)
        return np.column_stack([np.bincount(rows, each) / np.bincount(rows) for each in values])

    def draw_coefficients(self, count: int, rng: np.random.Generator) -> Floats:
        if self.estimate.covariance is None:
            raise InputError(
                f"The model {self.name!r} ({self.description}) has no distribution for its coefficients. "
                "Fit one with `method: ml` or `method: lasso`."
            )
        return self.estimate.coefficients + deviations(self.estimate.covariance, self.layout, count, rng)

    def inputs(self, fixtures: pd.DataFrame) -> Inputs:
        inputs = fixture_inputs(fixtures, self.spec, self.vocabulary, self.lookups)
        for message in self.record.crossing_notes(self.vocabulary.teams, inputs.teams) if self.teams else ():
            note(message)
        return inputs

    def predictors(self, inputs: Inputs, coefficients: Floats | None = None) -> Floats:
        """(predictors, n), or (draws, predictors, n), with the sides as they are listed."""
        if self.trees:
            return self.trees.predictors(tree_features(self.spec.model, self.vocabulary, inputs))
        design = build_design(self.spec.model, self.vocabulary, inputs)
        return design.predictors(self.estimate.coefficients if coefficients is None else coefficients)

    def _orders(self, inputs: Inputs) -> Orders:
        # Counts without teams, such as two products' sales, have no other order.
        teamless = self.summary.n > 0 and not self.vocabulary.teams and self.spec.data.venue is None
        return Orders.of(inputs, self.spec.model.symmetric or self.spec.data.venue == "as_listed" or teamless)

    def _forecast(
        self,
        fixtures: pd.DataFrame,
        draws: Floats | None,
        of_predictors: Callable[[Floats], Floats],
        mirrored: Callable[[Floats], Floats],
    ) -> Floats:
        inputs = self.inputs(fixtures)
        orders = self._orders(inputs)
        eta = self.predictors(inputs.rearranged(orders.rows, orders.swap), draws)
        flat = of_predictors(eta if draws is None else np.concatenate(eta, axis=1))
        values = flat.reshape(1 if draws is None else len(draws), len(orders.rows), *flat.shape[1:])
        values = orders.averaged(values, mirrored)
        return values[0] if draws is None else values

    def reading(self, files: FileOptions) -> Self:
        """The same model, with aliases, columns and an encoding for the files that it is given."""
        return replace(self, spec=self.spec.reading(files)) if files else self

    def with_covariates(self, covariates: Source) -> Self:
        return replace(
            self, lookups=replace(self.lookups, covariates=read_covariates(covariates, self.spec.data))
        )

    def restricted_to(self, teams: Iterable[str]) -> "Model":
        """The same forecasts among these teams, from a far smaller file."""
        from .roster import with_teams

        index = TeamIndex(self.vocabulary.teams, self.aliases)
        return with_teams(
            self, [index.names[i] for i in np.unique(index.require(teams, "the model's teams"))]
        )

    def save(self, path: str | Path) -> None:
        from .storage import save_model

        save_model(self, path)


def _reversed(values: Floats) -> Floats:
    return values[..., ::-1]

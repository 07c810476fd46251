"""A model whose spec gives every coefficient, such as a published one. Matches only feed its features."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from ...data import InputError, Source
from ...data.errors import list_some
from ..arrays import Floats
from ..design.inputs import DesignInfo, Inputs, no_inputs
from ..design.matrix import Design
from ..design.terms import build_design, fixed_coefficients
from ..estimators.estimate import Estimate
from ..spec import Spec
from ..spec.terms import term_name
from .covariate_model import CovariateModel
from .document import stored_estimate
from .fixtures import Lookups, fixture_inputs
from .info import FitInfo
from .tables import coefficient_table
from .teams import TeamRecord


@dataclass(frozen=True, eq=False, repr=False)
class FixedCoefficients(CovariateModel):
    values: Floats

    @property
    def degrees_of_freedom(self) -> float:
        return 0

    @cached_property
    def layout(self) -> Design:
        return _layout(self.spec, self.design_info)

    @property
    def coefficients(self) -> pd.DataFrame:
        return coefficient_table(self.layout, Estimate(self.values, np.nan, 0))

    def with_covariates(self, covariates: Source) -> Self:
        model = super().with_covariates(covariates)
        return replace(model, spec=self.spec.for_columns(model.lookups.covariates))

    def inputs(self, fixtures: pd.DataFrame) -> Inputs:
        """With no fitted matches, only the fixtures may show that a name with a colon is a column's."""
        return fixture_inputs(fixtures, self.spec.for_columns(fixtures), self.design_info, self.lookups)

    def predictors(self, inputs: Inputs, coefficients: Floats | None = None) -> Floats:
        terms = self.spec.model.with_whole_names([*inputs.sided, *inputs.match])
        return build_design(terms, self.design_info, inputs).predictors(self.values)

    def stored(self) -> dict[str, Any]:
        estimate = stored_estimate(Estimate(self.values, np.nan, 0), self.layout.labels)
        return {**super().stored(), "estimate": estimate}


def fixed_model(spec: Spec, info: FitInfo, lookups: Lookups) -> FixedCoefficients:
    if missing := _unfixed_terms(spec):
        raise InputError(
            f"model.fixed does not give {list_some(map(repr, missing))}. Add it, or give matches to fit on; "
            "a factor always needs matches, for its levels."
        )
    design_info = _design_info(spec)
    _, values = fixed_coefficients(spec.model, _layout(spec, design_info))
    return FixedCoefficients(spec, info, lookups, np.zeros((0, 0)), design_info, TeamRecord(), values)


def needs_only_features(spec: Spec) -> bool:
    return spec.features.any and bool(spec.model.fixed.coefficients) and not _unfixed_terms(spec)


def _unfixed_terms(spec: Spec) -> list[str]:
    """What would have to be fitted."""
    model = spec.model
    if model.goals.team_effects or any(terms.smooth for terms in model.all_terms()):
        return ["team effects" if model.goals.team_effects else "smooths"]
    fixed = {term for terms in model.fixed.coefficients.values() for term in terms}
    listed = [term_name(*term) for terms in model.all_terms() for term in terms.linear()]
    if named := [name for name in listed if name not in fixed]:
        return named
    design = _layout(spec, _design_info(spec))
    return [" ".join(design.labels[i]) for i in np.flatnonzero(~fixed_coefficients(model, design)[0])]


def _design_info(spec: Spec) -> DesignInfo:
    goals = spec.model.goals
    home = "home" in spec.model.fixed.coefficients.get("goals", {}) or bool(goals.home)
    return DesignInfo(home=home, away=goals.away)


def _layout(spec: Spec, design_info: DesignInfo) -> Design:
    return build_design(spec.model, design_info, no_inputs(spec.model))

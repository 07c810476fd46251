"""Fixtures get what a model needs of them: its teams' positions, their covariates, and stated values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from ...data import InputError, TeamIndex, assign_home, join_covariates, note
from ...data.covariates import typical_value
from ...data.errors import list_some
from ...data.rows import IN_MEMORY, covariate, locate, require_column
from ...data.tables import with_columns
from ..arrays import Ints
from ..design.inputs import DesignInfo, Inputs
from ..design.model_frame import needs_of, read_inputs, sided_columns, with_knockout
from ..features import FEATURED
from ..features.elo import FIRST_RATING
from ..spec import ModelSpec, Spec
from ..spec.terms import term_name

SIDES = ("team1", "team2")
FAR = 5  # standard deviations
_NEWCOMER = {"elo": FIRST_RATING, "form_points": 1.0}


class Extent(NamedTuple):
    """The values that a term took in the fitted matches."""

    low: float
    high: float
    mean: float
    sd: float


@dataclass(frozen=True)
class Lookups:
    """Where a model finds the covariates that a fixture does not bring."""

    features: pd.DataFrame | None = None  # each team's last values
    covariates: pd.DataFrame | None = None
    fills: dict[str, float | str] = field(default_factory=dict)
    extents: dict[str, Extent] = field(default_factory=dict)  # by term

    @property
    def teams(self) -> list[str]:
        tables = [table for table in (self.features, self.covariates) if table is not None]
        return [team for table in tables for team in table["team"]]

    def typical_values(self, spec: Spec) -> dict[str, float | str]:
        """What stands in for a blank: as in the fitted matches or, with none, as in the covariates."""
        if self.fills or spec.data.missing != "fill" or (table := self.covariates) is None:
            return self.fills
        names = [name for name in sided_columns(spec.model) if name in table]
        return {
            f"{name}{side}": typical_value(covariate(table, name), name) for name in names for side in (1, 2)
        }

    def with_newcomers(self, teams: Iterable[str], aliases: Mapping[str, str]) -> "Lookups":
        """Teams that have no features yet get those of an average team."""
        if (features := self.features) is None:
            return self
        known = TeamIndex(features["team"], aliases)
        if not (new := [name for name in dict.fromkeys(teams) if known.find(name) is None]):
            return self
        usual = {**_NEWCOMER, "team": new, "style": features["style"].mean() if "style" in features else 0}
        values = pd.DataFrame({name: usual.get(name, 0.0) for name in features.columns})
        return replace(self, features=pd.concat([features, values], ignore_index=True))


def fixture_inputs(fixtures: pd.DataFrame, spec: Spec, design_info: DesignInfo, lookups: Lookups) -> Inputs:
    teams = np.zeros((2, len(fixtures)), dtype=np.intp)
    if spec.model.goals.team_effects:
        index = TeamIndex(design_info.teams, spec.data.aliases)
        teams = team_positions(fixtures, index, "the model's teams")
    table = with_knockout(assign_home(fixtures, spec.data.venue)[0], spec.model)
    stated = {"knockout": 0.0, **spec.model.forecast}
    table = with_columns(
        table, {name: np.full(len(table), v) for name, v in stated.items() if name not in table}
    )
    table = _with_team_values(table, spec, lookups)
    needs = needs_of(spec.model, table, lookups.covariates)
    for column in (column for need in needs for column in need.columns):
        table = _without_blanks(table, column, {**lookups.typical_values(spec), **stated}, spec)
    inputs = read_inputs(needs, table, teams, design_info)
    _tell_of_extrapolation(table, spec.model, design_info, inputs, lookups.extents)
    return inputs


def extents_of(model: ModelSpec, design_info: DesignInfo, inputs: Inputs) -> dict[str, Extent]:
    extents = {}
    for view, name in model.all_viewed():
        if name not in design_info.levels:
            values = inputs.columns(view, model.goals.components(view, name), design_info)
            extents[term_name(view, name)] = Extent(
                *map(float, (values.min(), values.max(), values.mean(), values.std()))
            )
    return extents


def _tell_of_extrapolation(
    table: pd.DataFrame, model: ModelSpec, design_info: DesignInfo, inputs: Inputs, extents: dict[str, Extent]
) -> None:
    """Fixed coefficients have no fitted matches, but their `scale` is a standard deviation too."""
    given = {
        term: Extent(0, 0, 0, sd) for term, sd in model.fixed.scale.items() if term.startswith("difference(")
    }
    for view, name in dict.fromkeys(model.all_viewed()):
        term = term_name(view, name)
        if not len(inputs) or (extent := extents.get(term, given.get(term))) is None or not extent.sd:
            continue
        values = inputs.columns(view, model.goals.components(view, name), design_info)[:, 0]
        outside = (values < extent.low - extent.sd) | (values > extent.high + extent.sd)
        distances = (np.abs(values - extent.mean) / extent.sd * outside).max(axis=0)
        if distances[row := int(distances.argmax())] > FAR:
            fixture = " v ".join(str(table[side].iloc[row]) for side in SIDES if side in table)
            note(
                f"{term} is far outside what the model was fitted on: {distances[row]:.0f} standard "
                f"deviations from its mean in {fixture or locate(table, row)}. Check the values."
            )


def team_positions(fixtures: pd.DataFrame, index: TeamIndex, among: str) -> Ints:
    """(2, fixtures). An unknown team is an error, which names its line if it comes from a file."""
    names = np.column_stack([require_column(fixtures, side) for side in SIDES]).ravel()
    try:
        return index.require(names, among).reshape(-1, 2).T.copy()
    except InputError as error:
        place = locate(fixtures, index.positions(names).argmin() // 2)
        raise error if place.startswith(IN_MEMORY) else InputError(f"{place}: {error}") from None


def _with_team_values(table: pd.DataFrame, spec: Spec, lookups: Lookups) -> pd.DataFrame:
    for values, among in (
        (lookups.features, "the model's teams"),
        (lookups.covariates, "the covariates' teams"),
    ):
        if values is None:
            continue
        # A file's own `elo1` is not the model's feature of that name, but does beat a covariate file.
        own = values is lookups.features and FEATURED not in table
        names = [
            name for name in sided_columns(spec.model) if name in values and (own or f"{name}1" not in table)
        ]
        if names and (values is lookups.features or spec.data.missing != "fill"):
            team_positions(table, TeamIndex(values["team"].unique(), spec.data.aliases), among)
        table = join_covariates(table, values, names, spec.data.max_age_days, spec.data.aliases)
    return table


def _without_blanks(
    table: pd.DataFrame, column: str, fills: dict[str, float | str], spec: Spec
) -> pd.DataFrame:
    blank = table[column].isna().to_numpy()
    if not blank.any():
        return table
    side = f"team{column[-1]}"
    whose = f" for {list_some(table.loc[blank, side].unique())}" if side in table else ""
    if column in fills:
        if whose:
            note(f"A typical value stands in for {column[:-1]}: there is none{whose}.")
        return table.fillna({column: fills[column]})
    first = table.iloc[int(blank.argmax())]
    when = [
        f" {word} {str(first[key]).removesuffix(' 00:00:00')}"
        for key, word in (("edition", "in"), ("date", "on"))
        if pd.notna(first.get(key))
    ]
    raise InputError(
        f"There is no value of {column[:-1] if whose else column!r}{whose}{''.join(when)}. "
        "Give --covariates a file with a row of that edition, or with an as_of date at most "
        f"{spec.data.max_age_days} days before."
    )

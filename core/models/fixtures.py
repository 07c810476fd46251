"""Fixtures get what a model needs of them: its teams' positions, their covariates, and stated values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd

from ... import data
from ...data import InputError, Source, TeamIndex, assign_home, join_covariates, note
from ...data.errors import argument
from ...data.rows import IN_MEMORY, covariate, locate, require_column
from ...data.tables import with_columns
from ..arrays import Ints
from ..design.inputs import DesignInfo, Inputs
from ..design.missing import Fills, Gap, fill_gaps, find_gaps, typical_value
from ..design.model_frame import home_sides, needs_of, read_inputs, sided_columns, with_knockout
from ..features import FIRST_RATING
from ..spec import ModelSpec, Spec
from ..spec.covariate import parse_covariate
from ..spec.terms import Component, term_name

SIDES = ("team1", "team2")
FAR = 5  # standard deviations
_NEWCOMER = {"elo": FIRST_RATING, "form_points": 1.0}


class Extent(NamedTuple):
    """The values that a term took in the fitted matches."""

    low: float
    high: float
    mean: float
    sd: float


@dataclass(frozen=True, eq=False)
class Lookups:
    """Where a model finds the covariates that a fixture does not bring."""

    features: pd.DataFrame | None = None  # each team's last values
    covariates: pd.DataFrame | None = None
    fills: Fills = field(default_factory=dict)
    extents: dict[str, Extent] = field(default_factory=dict)  # by term

    @property
    def teams(self) -> list[str]:
        tables = [table for table in (self.features, self.covariates) if table is not None]
        return [team for table in tables for team in table["team"]]

    def typical_values(self, spec: Spec) -> Fills:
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
    table = assign_home(fixtures, spec.data.venue)[0]
    viewed = {parse_covariate(name).column for _, name in spec.model.all_viewed()}
    stated = {**dict.fromkeys(viewed & {"knockout"}, 0.0), **spec.model.forecast}
    table = with_covariates(
        _with_features(table, spec, lookups.features), spec, lookups.covariates, spec.data.missing != "fill"
    )
    table = with_columns(
        table, {name: np.full(len(table), v) for name, v in stated.items() if name not in table}
    )
    needs = needs_of(spec.model, table, lookups.covariates)
    if gaps := find_gaps(table, needs):
        table = table.fillna({gap.column: stated[gap.column] for gap in gaps if gap.column in stated})
        gaps, fills = [gap for gap in gaps if gap.column not in stated], lookups.typical_values(spec)
        if unfilled := [gap for gap in gaps if gap.column not in fills]:
            raise _no_value(unfilled[0], table, spec)
        table = fill_gaps(table, gaps, fills)
    inputs = read_inputs(needs, table, home_sides(table), teams, design_info)
    _tell_of_extrapolation(table, spec.model, design_info, inputs, lookups.extents)
    return inputs


def read_played(played: Source | Sequence[Source], spec: Spec) -> pd.DataFrame:
    """Later results, with their home sides. A tournament's own rows have been read, and stay as they are."""
    if isinstance(played, pd.DataFrame):
        has_dates = "date" not in played or played["date"].dtype.kind == "M"
        if played.empty or ("home_side" in played and has_dates):
            return played
    table = data.read_matches(played, spec.data.for_other_files(), from_elsewhere=True)
    if (unplayed := table["goals1"].isna().to_numpy()).any():
        note(f"Fixtures without a score were left out: {locate(table, unplayed)}.")
    return assign_home(table[~unplayed].reset_index(drop=True), spec.data.venue)[0]


def extents_of(model: ModelSpec, design_info: DesignInfo, inputs: Inputs) -> dict[str, Extent]:
    extents = {}
    for view, name in model.all_viewed():
        if name not in design_info.levels:
            values = inputs.columns(view, [Component.alone(view, name)], design_info)
            extents[term_name(view, name)] = Extent(
                *map(float, (values.min(), values.max(), values.mean(), values.std()))
            )
    return extents


def _tell_of_extrapolation(
    table: pd.DataFrame, model: ModelSpec, design_info: DesignInfo, inputs: Inputs, extents: dict[str, Extent]
) -> None:
    """Fixed coefficients have no fitted matches, but their `scale` is a standard deviation too."""
    for view, name in dict.fromkeys(model.all_viewed()):
        term = term_name(view, name)
        extent = extents.get(term)
        if extent is None and view == "difference" and term in model.fixed.scale:
            extent = Extent(0, 0, 0, model.fixed.scale[term])
        if not len(inputs) or extent is None or not extent.sd:
            continue
        values = inputs.columns(view, [Component.alone(view, name)], design_info)[:, 0]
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
    sides = [require_column(fixtures, side).tolist() for side in SIDES]
    names = list(chain.from_iterable(zip(*sides, strict=True)))
    try:
        return index.require(names, among).reshape(-1, 2).T.copy()
    except InputError as error:
        place = locate(fixtures, index.positions(names).argmin() // 2)
        raise error if place.startswith(IN_MEMORY) else InputError(f"{place}: {error}") from None


def with_covariates(
    table: pd.DataFrame, spec: Spec, covariates: pd.DataFrame | None, know_everyone: bool = False
) -> pd.DataFrame:
    """Matches or fixtures with `knockout` and the teams' values, where those are needed and lacking."""
    table = with_knockout(table, spec.model)
    if covariates is None:
        return table
    names = [name for name in sided_columns(spec.model) if name in covariates and f"{name}1" not in table]
    if names and know_everyone:
        team_positions(
            table, TeamIndex(covariates["team"].unique(), spec.data.aliases), "the covariates' teams"
        )
    return join_covariates(table, covariates, names, spec.data.max_age_days, spec.data.aliases)


def _with_features(table: pd.DataFrame, spec: Spec, features: pd.DataFrame | None) -> pd.DataFrame:
    """A file's own `elo1` is not the model's feature of that name, and gives way to it."""
    if features is None or not (names := [name for name in sided_columns(spec.model) if name in features]):
        return table
    team_positions(table, TeamIndex(features["team"].unique(), spec.data.aliases), "the model's teams")
    return join_covariates(table, features, names, aliases=spec.data.aliases)


def _no_value(gap: Gap, table: pd.DataFrame, spec: Spec) -> InputError:
    fixture = table.iloc[int(gap.rows.argmax())]
    when = [
        f" {word} {str(fixture[key]).removesuffix(' 00:00:00')}"
        for key, word in (("edition", "in"), ("date", "on"))
        if pd.notna(fixture.get(key))
    ]
    return InputError(
        f"There is no value of {gap.name!r}{gap.whose}{''.join(when)}. "
        f"Give {argument('covariates')} a file with a row of that edition, "
        f"or with an as_of date at most {spec.data.max_age_days} days before."
    )

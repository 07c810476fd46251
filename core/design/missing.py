"""Blank covariates, in matches and fixtures alike: finding them, and filling them with typical values."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from ...data import InputError, locate, note
from ...data.cells import holds_numbers
from ...data.errors import list_some
from ...data.rows import covariate
from ...data.tables import was_read, with_columns
from ..arrays import Bools
from .model_frame import Need

Fills = dict[str, float | str]  # by column


class Gap(NamedTuple):
    """The blanks in one column."""

    name: str  # of the covariate, without a side's number
    column: str
    rows: Bools
    teams: list[str]  # whose values they are; none for a value of the match

    @property
    def whose(self) -> str:
        return f" for {list_some(self.teams)}" if self.teams else ""


def find_gaps(table: pd.DataFrame, needs: Sequence[Need]) -> list[Gap]:
    return list({gap.column: gap for need in needs for gap in _gaps_of(table, need)}.values())


def _gaps_of(table: pd.DataFrame, need: Need) -> Iterator[Gap]:
    for column, side in zip(need.columns, ("team1", "team2"), strict=False):
        if (rows := table[column].isna().to_numpy()).any():
            of_teams = len(need.columns) == 2 and side in table
            yield Gap(need.name, column, rows, list(table.loc[rows, side].unique()) if of_teams else [])


def fill_gaps(table: pd.DataFrame, gaps: Sequence[Gap], fills: Mapping[str, float | str]) -> pd.DataFrame:
    """The table with each column's typical value in its blanks, of which a note tells."""
    filled = {}
    for gap in gaps:
        value = fills[gap.column]
        shown = repr(value) if isinstance(value, str) else f"{value:.4g}"
        place = f" in {locate(table, gap.rows)}" if was_read(table) else ""
        cause = f": there is none{gap.whose}{place}" if gap.teams or place else " where it is blank"
        note(f"A typical value, {shown}, stands in for {gap.name}{cause}.")
        filled[gap.column] = table[gap.column].astype(object).mask(gap.rows, value).infer_objects()
    return with_columns(table, filled)


def typical_value(column: pd.Series, name: str) -> float | str:
    """The mean, or the commonest text."""
    values = column.dropna()
    if values.empty:
        raise InputError(f"{name} is blank in every match, so it cannot be filled. Add the values.")
    return float(values.mean()) if holds_numbers(values) else str(values.astype(str).mode().iloc[0])


def settle_missing(matches: pd.DataFrame, needs: Sequence[Need], policy: str) -> tuple[pd.DataFrame, Fills]:
    """Matches to fit with no blank covariate, by the policy stop, drop or fill; and each column's fill."""
    for column in dict.fromkeys(column for need in needs for column in need.columns):
        if (values := covariate(matches, column)).dtype != matches[column].dtype:
            matches = with_columns(matches, {column: values})
    gaps = find_gaps(matches, needs)
    if policy == "fill":
        fills = _typical_values(matches, needs)
        return fill_gaps(matches, gaps, fills), fills
    if not gaps:
        return matches, {}
    rows = np.any([gap.rows for gap in gaps], axis=0)
    teams = dict.fromkeys(team for gap in gaps for team in gap.teams)
    found = f"{list_some(gap.column for gap in gaps)} missing in {rows.sum():,} of {len(rows):,} matches"
    found += f" (for {list_some(teams)})" if teams else ""
    found += f": {locate(matches, rows)}"
    if policy == "drop" and not rows.all():
        note(f"Found {found}. Left those matches out.")
        return matches[~rows], {}
    remedy = "Add the values" if rows.all() else "Add the values, or set data.missing to drop or fill"
    raise InputError(f"Found {found}. {remedy}.")


def _typical_values(matches: pd.DataFrame, needs: Sequence[Need]) -> Fills:
    """Both sides get the same one, so that their order cannot matter."""
    fills: Fills = {}
    for need in needs:
        values = pd.concat([matches[column] for column in need.columns])
        fills |= dict.fromkeys(need.columns, typical_value(values, need.name))
    return fills

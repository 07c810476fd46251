"""Blanks and stray text in the columns that a model uses."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from .cells import Bools, holds_numbers
from .errors import InputError, list_some, note
from .rows import covariate, locate
from .tables import with_columns


def settle_missing(
    matches: pd.DataFrame, columns: Iterable[str], policy: str
) -> tuple[pd.DataFrame, dict[str, float | str]]:
    """The matches with no blank in `columns`, by the policy stop, drop or fill; and each column's fill."""
    names = list(dict.fromkeys(columns))
    for name in names:
        values = covariate(matches, name)
        if matches[name].dtype != values.dtype:
            matches = with_columns(matches, {name: values})
    blanks = {name: matches[name].isna().to_numpy() for name in names}
    gaps = {name: blank for name, blank in blanks.items() if blank.any()}
    fills = {name: _typical(matches, name, names) for name in names} if policy == "fill" else {}
    if not gaps:
        return matches, fills
    rows = np.any(list(gaps.values()), axis=0)
    found = f"{list_some(gaps)} missing in {rows.sum():,} of {len(rows):,} matches{_whose(matches, gaps)}"
    found += f": {locate(matches, rows)}"
    if policy == "fill":
        shown = (f"{name} = {fills[name]:{'' if isinstance(fills[name], str) else '.4g'}}" for name in gaps)
        note(f"Found {found}. Filled in {list_some(shown)}.")
        filled = {name: np.where(gaps[name], fills[name], matches[name].to_numpy()) for name in gaps}
        return with_columns(matches, filled), fills
    if policy == "drop" and not rows.all():
        note(f"Found {found}. Left those matches out.")
        return matches[~rows], fills
    remedy = "Add the values" if rows.all() else "Add the values, or set data.missing to drop or fill"
    raise InputError(f"Found {found}. {remedy}.")


def _typical(matches: pd.DataFrame, name: str, names: list[str]) -> float | str:
    """The same for both sides, so that their order cannot matter."""
    pair = [name[:-1] + side for side in "12"]
    sides = pair if name in pair and {*pair} <= {*names} else [name]
    return typical_value(pd.concat([matches[side] for side in sides]), name)


def typical_value(column: pd.Series, name: str) -> float | str:
    """The mean, or the commonest text."""
    values = column.dropna()
    if values.empty:
        raise InputError(f"{name} is blank in every match, so it cannot be filled. Add the values.")
    return float(values.mean()) if holds_numbers(values) else str(values.astype(str).mode().iloc[0])


def _whose(matches: pd.DataFrame, gaps: dict[str, Bools]) -> str:
    sides = [(f"team{name[-1]}", blank) for name, blank in gaps.items()]
    teams = dict.fromkeys(
        team for side, blank in sides if side in matches for team in matches[side][blank].unique()
    )
    return f" (for {list_some(teams)})" if teams else ""

"""Matches fall into periods: editions, seasons, match days or stretches of the calendar."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ...data import InputError, column_name
from ...data.dates import Days, days_of
from ...data.errors import argument
from ...data.rows import require_column
from ..arrays import Ints

# A football week runs from Tuesday to Monday, which keeps a weekend's round together.
CALENDAR = {"day": "D", "week": "W-MON", "month": "M", "year": "Y"}
USUAL_COLUMNS = ("edition", "season", "year")
RANDOM_FOLDS = "10"
LONGEST_BREAK = np.timedelta64(180, "D")


def usual_periods(matches: pd.DataFrame) -> list[str]:
    if column := next((name for name in USUAL_COLUMNS if name in matches), None):
        return [column]
    if "date" not in matches:
        return [RANDOM_FOLDS]
    return ["year" if matches["date"].max() - matches["date"].min() > pd.Timedelta(days=2000) else "month"]


def is_random(by: Sequence[str]) -> bool:
    return any(name.isdecimal() for name in by)


def number_periods(matches: pd.DataFrame, by: Sequence[str]) -> tuple[Ints, list[str]]:
    """Each match's period, or -1 if a column is blank, and the periods' names. They rise with the columns."""
    parts = [pd.factorize(_period_values(matches, name), sort=True) for name in by]
    codes = np.array([codes for codes, _ in parts])
    known = (codes >= 0).all(axis=0)
    periods = np.full(len(matches), -1)
    _, firsts, periods[known] = np.unique(
        np.ravel_multi_index(tuple(codes[:, known]), [max(len(values), 1) for _, values in parts]),
        return_index=True,
        return_inverse=True,
    )
    texts = [[_as_name(value) for value in values] for _, values in parts]
    names = [
        " ".join(part[code] for part, code in zip(texts, first, strict=True))
        for first in codes[:, known][:, firsts].T
    ]
    return periods, names


def _period_values(matches: pd.DataFrame, header: str) -> pd.Series:
    name = column_name(header)
    if header.isdecimal():
        if not 2 <= int(header) <= len(matches):
            raise InputError(
                f"{argument('by')} {header}: random folds number from 2 to the {len(matches):,} matches."
            )
        return pd.Series(np.random.default_rng(1).permutation(len(matches)) % int(header) + 1)
    # A column called `day` usually holds the day of the week.
    if name in CALENDAR and "date" in matches and (name == "day" or name not in matches):
        return matches["date"].dt.to_period(CALENDAR[name])
    return require_column(
        matches, name, f", which {argument('by')} names (it also takes {', '.join(CALENDAR)})"
    )


def _as_name(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, pd.Period | pd.Timestamp):
        return str(value).removesuffix(" 00:00:00").split("/")[0]  # a week is named for its first day
    return str(value)


def match_days(matches: pd.DataFrame) -> Days | None:
    return days_of(matches["date"]) if "date" in matches else None


def spells(rows: Ints, days: Days) -> list[Ints]:
    """A name that returns after a long break, as match day 1 or a World Cup does, starts a new period."""
    ordered = rows[np.argsort(days[rows], kind="stable")]
    return np.split(ordered, np.flatnonzero(np.diff(days[ordered]) > LONGEST_BREAK) + 1)

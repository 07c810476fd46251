"""Rows remember the file and line they came from, so that every complaint can name them."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from .cells import (
    Bools,
    Floats,
    as_floats,
    as_text,
    distinct,
    holds_numbers,
    is_ambiguous,
    parse_numbers,
    readings,
)
from .errors import InputError, columns_advice, list_some, suggest

ORIGIN = ("source_file", "source_line")
IN_MEMORY = "the DataFrame"

_AMOUNT = re.compile(r"\W{0,3}\d[\d.,]{0,30} ?(k|m|mio|bn)?\W{0,3}", re.IGNORECASE)
_HAS_NO_LINES = re.compile(rf"^{IN_MEMORY}$|\.(json|parquet)(\.gz)?$", re.IGNORECASE)
_LABELS = ("stage", "group", "edition", "team1", "team2")


def locate(matches: pd.DataFrame, rows: Any) -> str:
    """Where rows came from, such as "f.csv line 7". `rows` is a mask, some positions or one position."""
    given = np.atleast_1d(np.asarray(rows))
    positions = np.flatnonzero(given) if given.dtype == bool else given.astype(int)
    shown = positions[:5]
    if "source_line" in matches:
        files, lines = (matches[name].iloc[shown].tolist() for name in ORIGIN)
    else:
        files, lines = [IN_MEMORY] * len(shown), (shown + 1).tolist()
    by_file: dict[str, list[str]] = {}
    for file, line in zip(files, lines, strict=True):
        by_file.setdefault(file, []).append(as_text(line))
    places = " and ".join(
        f"{file} {'row' if _HAS_NO_LINES.search(file) else 'line'}{'s' * (len(found) > 1)} {list_some(found)}"
        for file, found in by_file.items()
    )
    return places + (f" and {len(positions) - len(shown):,} more" if len(positions) > len(shown) else "")


def file_of(table: pd.DataFrame) -> str:
    """What messages call the file that the first row came from."""
    return table["source_file"].iloc[0] if "source_file" in table and len(table) else "The table"


def refuse(table: pd.DataFrame, wrong: Bools, problem: str | Callable[[int], str]) -> None:
    """Stop at the first wrong row, if there is one. `problem` may be a function of its position."""
    if not wrong.any():
        return
    first, *others = np.flatnonzero(wrong).tolist()
    also = f" See also {locate(table, others)}." if others else ""
    if first == 0 and not others and len(table) > 1 and _has_figures(table, 1) > _has_figures(table, 0):
        also = " If it is a row of units or a second header, remove it."
    raise InputError(
        f"{locate(table, first)}: {problem if isinstance(problem, str) else problem(first)}{also}"
    )


def without_rows(table: pd.DataFrame, unwanted: Bools) -> pd.DataFrame:
    """The other rows, numbered afresh, in which no category is left over from those that went."""
    kept = table[~unwanted].reset_index(drop=True)
    for name in kept.select_dtypes("category"):
        kept[name] = kept[name].cat.remove_unused_categories()
    return kept


def _has_figures(table: pd.DataFrame, row: int) -> bool:
    cells = (as_text(column.iloc[row]) for name, column in table.items() if name not in ORIGIN)
    return any(cell.lstrip("-")[:1].isdigit() for cell in cells)


def quoted(table: pd.DataFrame, column: str, row: int) -> str:
    return repr(as_text(table[column].iloc[row])[:60])


def require_column(table: pd.DataFrame, column: str, purpose: str = "") -> pd.Series:
    if column not in table:
        known = [str(name) for name in table.columns if name not in (*ORIGIN, "home_side", "home_first")]
        advice = f"Add it, or name its header with {columns_advice({column: 'HEADER'})}."
        if column != "date":
            advice = suggest(column, known)
        raise InputError(f"{file_of(table)} has no column {column!r}{purpose}. {advice}")
    return table[column]


def numbers(matches: pd.DataFrame, column: str, decimal: str | None = None) -> Floats:
    """A column as floats, with NaN for blanks. Any other cell that is not a finite number is an error."""
    cells = require_column(matches, column)
    if holds_numbers(cells):
        values = as_floats(cells)
        wrong = np.isinf(values)
    else:
        codes, texts = distinct(cells)
        parsed, stray = parse_numbers(texts, decimal)
        values, wrong = parsed[codes], (stray | np.isinf(parsed))[codes]

    def problem(row: int) -> str:
        cell = f"{column} is {quoted(matches, column, row)}"
        if is_ambiguous(readings(as_text(cells.iloc[row]))):
            return f"{cell}, which may have decimals or thousands. Set data.decimal to point or comma."
        return f"{cell}, which is not a number. Correct it or leave it blank."

    refuse(matches, wrong, problem)
    return values


def covariate(table: pd.DataFrame, name: str) -> pd.Series:
    """A model's column. If it is mostly numbers it must be all numbers, or it would pass for categories."""
    column = require_column(table, name)
    if column.dtype.kind == "M" or name in _LABELS:
        return column
    if not holds_numbers(column):
        codes, texts = distinct(column)
        numeric = np.array([bool(readings(text) or _AMOUNT.fullmatch(text)) for text in texts])
        if 2 * numeric[codes[codes >= 0]].sum() < (codes >= 0).sum():
            return column
    return pd.Series(numbers(table, name), index=column.index, copy=False)

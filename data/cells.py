"""Cells as people type them. Each distinct value of a column is looked at once."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

_TEXT: Any = pd.Series([""]).dtype  # `object` before pandas 3
ARROW_TEXT = getattr(_TEXT, "storage", None) == "pyarrow"

BLANKS = frozenset({"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>"})
_NO_NUMBER = {"na", "n.a.", "none", "-", "--", "?", ".", "..", "\u2014"} | {text.lower() for text in BLANKS}
_FLAGS = dict.fromkeys(["true", "yes", "wahr", "vrai"], 1.0) | dict.fromkeys(
    ["false", "no", "falsch", "faux"], 0.0
)
# These count only in a column that is known to hold true and false.
_SHORT_FLAGS = dict.fromkeys(["t", "y", "x", "neutral", "ja", "oui", "si", "sí", "sim"], 1.0) | dict.fromkeys(
    ["f", "n", "nein", "nee", "non", "não"], 0.0
)
_SIGNS = str.maketrans({"\u2212": "-", "\u2013": "-", "\u2019": "'"} | dict.fromkeys("€$£\u200b\u200e", ""))

_MARKS = {"point": (".", ","), "comma": (",", ".")}
_PATTERNS = {
    name: re.compile(
        rf"[-+]?([1-9]\d{{0,2}}([{group}' ]\d{{3}})+([{mark}]\d*)?"  # with thousands set apart
        rf"|(\d+([{mark}]\d*)?|[{mark}]\d+)(e[-+]?\d+)?) ?%?",
        re.ASCII,
    )
    for name, (mark, group) in _MARKS.items()
}


def in_arrow(column: pd.Series) -> bool:
    """Whether this is text that Arrow holds, as pandas 3 has it where pyarrow is installed."""
    return ARROW_TEXT and column.dtype == _TEXT


def factorize(column: pd.Series) -> tuple[Ints, list[Any]]:
    """Codes into a list of the column's values. A blank's code is -1."""
    cells = column.array
    if isinstance(cells, pd.Categorical):
        return cells.codes, cells.categories.tolist()
    as_objects = column.dtype.kind == "O" and not in_arrow(column)
    codes, values = pd.factorize(np.asarray(cells)) if as_objects else cells.factorize()
    return codes, values.tolist()


def distinct(column: pd.Series) -> tuple[Ints, list[str]]:
    """Codes into a list of the column's values as text. A blank's code is -1, where the list has ""."""
    codes, values = factorize(column)
    return codes, as_texts(values)


def as_texts(values: list[Any]) -> list[str]:
    return [value.strip() if type(value) is str else as_text(value) for value in values] + [""]


def each_cell(column: pd.Series, read: Callable[[str], Any]) -> NDArray[Any]:
    """What `read` makes of each cell's text, with one call for each distinct value."""
    codes, texts = distinct(column)
    return np.array([read(text) for text in texts])[codes]


def as_text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value).strip()


def tidy(text: str) -> str:
    """Text with single spaces and composed accents, or "" for the usual ways of writing a blank."""
    return "" if text in BLANKS else " ".join(unicodedata.normalize("NFC", text).split())


def are_tidy(texts: list[str]) -> bool:
    """Whether no text has a stray space, a control character or a loose accent. It may stand for a blank."""
    joined = " ".join(["<", *filter(None, texts), ">"])
    return joined.isprintable() and "  " not in joined and unicodedata.is_normalized("NFC", joined)


def tidy_all(texts: list[str]) -> list[str]:
    if are_tidy(texts):
        return ["" if text in BLANKS else text for text in texts]
    return [tidy(text) for text in texts]


def spread(texts: list[str], codes: Ints) -> pd.Series:
    """The opposite of `distinct`."""
    values = pd.array([text or np.nan for text in texts], dtype=_TEXT)
    return pd.Series(values.take(codes), dtype=_TEXT, copy=False)


def readings(text: str) -> dict[str, float]:
    """The number that a cell stands for, under each decimal mark that makes it one."""
    plain = unicodedata.normalize("NFKC", text[:60]).translate(_SIGNS).strip().lower()
    if plain in _NO_NUMBER or plain in _FLAGS:
        return dict.fromkeys(_MARKS, _FLAGS.get(plain, np.nan))
    found = {}
    for name, (mark, group) in _MARKS.items():
        if _PATTERNS[name].fullmatch(plain):
            number = float(re.sub(f"[{group}' %]", "", plain).replace(mark, "."))
            found[name] = number / 100 if plain.endswith("%") else number
    return found


def decimal_mark(cells: Iterable[dict[str, float]]) -> str | None:
    """The mark shown by cells that can be read in only one way, if they agree."""
    marks = {mark for cell in cells if len(cell) == 1 for mark in cell}
    return marks.pop() if len(marks) == 1 else None


def is_ambiguous(cell: dict[str, float]) -> bool:
    return len(cell) == 2 and abs(cell["point"] - cell["comma"]) > 0


def parse_numbers(texts: list[str], decimal: str | None) -> tuple[Floats, Bools]:
    """The texts as numbers, and which of them are not numbers or could be two different ones."""
    cells = [readings(text) for text in texts]
    mark = decimal_mark(cells) or decimal
    stray = [not cell or (mark is None and is_ambiguous(cell)) for cell in cells]
    values = [cell.get(mark or "point", next(iter(cell.values()), np.nan)) for cell in cells]
    return np.where(stray, np.nan, values), np.array(stray)


def holds_numbers(column: pd.Series) -> bool:
    return column.dtype.kind in "biuf"


def as_floats(column: pd.Series) -> Floats:
    """A copy, which the caller may change."""
    plain = isinstance(column.dtype, np.dtype)
    return np.array(column.to_numpy() if plain else column.to_numpy(dtype=float, na_value=np.nan), float)


def flags(column: pd.Series) -> tuple[Floats, Bools]:
    """The column as 1, 0 or NaN for a blank, and which cells are none of these."""
    if column.dtype.kind == "b":
        return as_floats(column), np.zeros(len(column), bool)
    values = each_cell(column, lambda text: _SHORT_FLAGS.get(text.lower(), readings(text).get("point", -1)))
    return values, ~(np.isin(values, (0, 1)) | np.isnan(values))


def labels(column: pd.Series) -> pd.Series:
    """The column as tidy text, even where it looks like numbers."""
    codes, texts = distinct(column)
    return spread(tidy_all(texts), codes)


def typed(column: pd.Series, decimal: str | None) -> Floats | pd.Series:
    """The column as floats if all its cells are numbers, flags or blank, and else as tidy text."""
    if holds_numbers(column):
        return as_floats(column)
    if in_arrow(column):
        texts = column.array.unique().dropna().tolist()
        if not all(map(readings, texts)) and BLANKS.isdisjoint(texts) and are_tidy(texts):
            return column
    codes, texts = distinct(column)
    if all(map(readings, texts)):
        values, stray = parse_numbers(texts, decimal)
        if not stray.any():
            return values[codes]
    return spread(tidy_all(texts), codes)

"""Dates in the usual spellings. The time of day is dropped, and 01/02/2024 is never guessed."""

import datetime as dt
import re
from functools import cache
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .cells import BLANKS, distinct, in_arrow
from .errors import InputError
from .names import LANGUAGES
from .rows import quoted, refuse

Day = str | dt.date  # as a user gives it; a Timestamp is a date too
Days = NDArray[np.datetime64]

_MICROSECONDS_A_DAY = 86_400_000_000
_MONTH_NAMES = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTHS = {name[:size]: month for month, name in enumerate(_MONTH_NAMES, 1) for size in (3, 4, 9)}
_TIME = re.compile(r"[tT ,] ?[0-9][0-9]?:[0-9][0-9].*")
_NUMERIC = (
    r"(?:[12][0-9]{3}[-/.][0-9][0-9]?[-/.][0-9][0-9]?"  # year first
    r"|[0-9][0-9]?[-/.][0-9][0-9]?[-/.](?:[12][0-9])?[0-9][0-9])"
)
_ONE_NUMERIC, _ALL_NUMERIC = re.compile(_NUMERIC), re.compile(rf"(?:{_NUMERIC}\n)*+")
_REMARK = re.compile(r"\(\D*\)|\[\w*\]")  # (P) for postponed, or a footnote's mark
_WORDS = re.compile(r"[0-9]+|[^\W0-9]+")
_FILLER = re.compile(r"st|nd|rd|th|of|de|er|(mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_SPREADSHEET_EPOCH = dt.date(1899, 12, 30)
_MONTH_STARTS = np.arange("1800-01", "2200-02", dtype="datetime64[M]").astype("datetime64[D]")
_MOST_STRAYS = 3
_STRAY_GAP_DAYS = 730
_NO_DATE = "00-00-00"
_NAT = np.datetime64("NaT", "D")


def _in_figures(text: str) -> str:
    """Any spelling of a date as three numbers, with the year first where the order is certain."""
    if _ONE_NUMERIC.fullmatch(text):
        return text
    if re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", text):
        return str(_SPREADSHEET_EPOCH + dt.timedelta(int(text[:5])))
    if re.fullmatch(r"[0-9]{8}", text):
        text = f"{text[:4]} {text[4:6]} {text[6:]}"
    plain = _TIME.sub("", _REMARK.sub(" ", text[:60])).lower()
    words = [word for word in _WORDS.findall(plain) if not _FILLER.fullmatch(word)]
    digits = [word for word in words if word.isdecimal()]
    names = [word for word in words if not word.isdecimal()]
    months = [_MONTHS.get(name) or _foreign_months().get(name) for name in names] if len(digits) == 2 else []
    if len(months) == 1 and months[0]:
        day, year = reversed(digits) if len(digits[0]) == 4 else digits
        words = [str(_full_year(int(year))) if len(year) == 2 else year, str(months[0]), day]
    return figures if _ONE_NUMERIC.fullmatch(figures := "-".join(words)) else _NO_DATE


@cache
def _foreign_months() -> dict[str, int | None]:
    """Months by their names in other languages. A name that two months share has None."""
    from babel.dates import get_month_names

    months: dict[str, int | None] = {}
    for language, width in product(LANGUAGES, ("wide", "abbreviated")):
        for month, name in get_month_names(width, locale=language).items():
            word = name.lower().rstrip(".")
            months[word] = month if months.get(word, month) == month else None
    return months


def _full_year(year: Any) -> Any:
    """Two digits are a year from 1950 to 2049."""
    return year + (year < 100) * 1900 + (year < 50) * 100


def _calendar(year: np.ndarray, month: np.ndarray, day: np.ndarray) -> Days:
    real = (year >= 1800) & (year < 2200) & (month >= 1) & (month <= 12) & (day >= 1)
    position = np.where(real, (year - 1800) * 12 + month - 1, 0)
    days = _MONTH_STARTS[position] + (day - 1).astype("timedelta64[D]")
    return np.where(real & (days < _MONTH_STARTS[position + 1]), days, _NAT)


def _both_ways(texts: list[str]) -> tuple[Days, Days]:
    """The texts read day first and month first, with NaT where that gives no date."""
    # As one string, a column of plain dates is checked and split with no loop in Python.
    lines = "\n".join([text or _NO_DATE for text in texts]) + "\n"
    lines = _TIME.sub("", lines) if ":" in lines else lines
    if lines.count("\n") != len(texts) or not _ALL_NUMERIC.fullmatch(lines):
        lines = "\n".join(map(_in_figures, texts))
    spaced = lines.replace("-", " ").replace("/", " ").replace(".", " ")
    first, second, third = np.fromstring(spaced, np.int64, sep=" ").reshape(-1, 3).T
    year_first = first > 99
    year = np.where(year_first, first, _full_year(third))
    day_first = _calendar(year, second, np.where(year_first, third, first))
    return day_first, np.where(year_first, day_first, _calendar(year, first, second))


def parse_date(text: object) -> pd.Timestamp:
    """One date from a command line or a spec."""
    (day_first,), (month_first,) = _both_ways([str(text).strip()])
    days = {day for day in (day_first, month_first) if not np.isnat(day)}
    if len(days) != 1:
        problem = "could be day first or month first" if days else "is not a date"
        raise InputError(f"{str(text)[:60]!r} {problem}. Write it as year-month-day, such as 2024-06-14.")
    return pd.Timestamp(days.pop().astype("datetime64[us]"))


def dates(table: pd.DataFrame, column: str, order: str | None = None, usual_order: str | None = None) -> Days:
    """A column as dates. The order is `order`, else what the rows show, else the layout's `usual_order`."""
    cells = table[column]
    if cells.dtype.kind == "M":
        return days_of(cells if isinstance(cells.dtype, np.dtype) else cells.dt.tz_localize(None)).astype(
            "datetime64[us]"
        )
    if in_arrow(cells) and (days := _iso_days(cells)) is not None:
        return days
    codes, texts = distinct(_without_times(cells))
    day_first, month_first = _both_ways(texts)
    if order is None:
        shown = int(np.isnat(month_first).sum() - np.isnat(day_first).sum())
        order = usual_order if shown == 0 else "day_first" if shown > 0 else "month_first"
    days = month_first if order == "month_first" else day_first
    unread = np.isnat(days)
    unread[unread] = [texts[i] not in BLANKS for i in np.flatnonzero(unread)]
    reading = f" read {order.replace('_', ' ')}" if order else ""
    problem = f"is not a date{reading}. Write it as year-month-day, such as 2024-06-14."
    if order is None and not unread.any():
        unread = day_first.view(np.int64) != month_first.view(np.int64)
        problem = (
            "could be day first or month first, and no row settles it. "
            "Write dates as year-month-day, or in a spec set data.date_order to day_first or month_first."
        )
    refuse(table, unread[codes], lambda row: f"the {column} {quoted(table, column, row)} {problem}")
    return days.astype("datetime64[us]")[codes]


def _iso_days(cells: pd.Series) -> Days | None:
    """A column of nothing but dates such as 2024-06-14, which Arrow reads many times as fast."""
    import pyarrow as pa

    try:
        days = np.array(pa.array(cells.array).cast(pa.date32()).cast(pa.timestamp("us")))
    except ValueError:
        return None
    first, last = _MONTH_STARTS[[0, -1]].astype(days.dtype)
    return None if ((days < first) | (days >= last)).any() else days


def _without_times(cells: pd.Series) -> pd.Series:
    """Kick-off times make nearly every cell distinct, so the usual kind is cut off first."""
    if cells.empty or ":" not in str(cells.iloc[0]):
        return cells
    days = [
        cell[:10] if type(cell) is str and cell[13:14] == ":" and cell[10] in " T" else cell
        for cell in np.asarray(cells.array)
    ]
    return pd.Series(days, dtype=object)


def refuse_stray_years(matches: pd.DataFrame) -> None:
    """A few results years after all the others have a mistyped year, and would take all the weight."""
    days = days_of(matches["date"])
    scored = ~np.isnat(days) & ~np.isnan(matches["goals1"].to_numpy())
    numbers = days.view(np.int64)[scored]
    if len(numbers) < 5:
        return
    most = min(_MOST_STRAYS, len(numbers) // 5)
    if np.count_nonzero(numbers >= numbers.max() - _STRAY_GAP_DAYS) > most:
        return
    ordered = np.sort(numbers)
    gaps = np.diff(ordered)
    for at in range(len(gaps) - most, len(gaps)):
        if gaps[at] > max(_STRAY_GAP_DAYS, 3 * gaps[:at].max()):
            last = ordered[at].astype("datetime64[D]")
            refuse(
                matches,
                scored & (days > last),
                lambda row, last=last: (
                    f"{days[row]} is years after the other results, which end on {last}. "
                    "Correct the year; or, if it is right, give that match in a file of its own."
                ),
            )


def days_of(column: pd.Series) -> Days:
    moments = column.to_numpy()
    if moments.dtype != "datetime64[us]" or np.isnat(moments).any():
        return moments.astype("datetime64[D]")
    return (moments.view(np.int64) // _MICROSECONDS_A_DAY).view("datetime64[D]")  # several times as quick

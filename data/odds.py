"""Bookmakers' odds in any notation become decimal odds."""

import re
from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from .cells import Floats, as_floats, distinct, holds_numbers, parse_numbers
from .errors import InputError, note
from .rows import file_of, quoted, refuse

# The chances in a real book sum to a little over 1, and in the best prices of several to a little under.
MATCH_BOOK = (0.8, 1.5)
TITLE_BOOK = (0.8, 2.0)
NOTATIONS = "Write decimal odds (2.5), a fraction (3/2), American odds with their sign (+150), or 40%."

_USUAL_BOOK = 1.05
_FRACTION = re.compile(
    r"(\d{1,6}(?:\.\d+)?) ?(?:[-/:\u2013\u2044]|to) ?([1-9]\d{0,5}) ?(?:[jc]?f|fav)?", re.I
)
_EVENS = re.compile(r"ev(s|ens?)?", re.IGNORECASE)


def _from_american(prices: Floats) -> Floats:
    hundreds = np.where(np.abs(prices) >= 100, np.abs(prices) / 100, np.nan)
    return 1 + np.where(prices > 0, hundreds, 1 / hundreds)


# What bare numbers can be when they are not decimal odds. A spreadsheet drops the sign of +150.
_BARE: dict[str, Callable[[Floats], Floats]] = {
    "American odds": _from_american,
    "chances": lambda prices: 1 / prices,
    "percentages": lambda prices: 100 / prices,
    "hundredths": lambda prices: prices / 100,
}


def decimal_odds(table: pd.DataFrame, columns: Sequence[str], decimal: str | None = None) -> Floats:
    """Columns of odds as decimal odds: (columns, rows), with NaN for blanks.

    Fractions, percentages and American odds with a sign show their notation. Other numbers stay as they are.

    Parameters
    ----------
    table
        Cells as they were read.
    columns
        The columns that hold one bookmaker's odds.
    decimal
        The file's decimal mark, `point` or `comma`, if it is known.
    """
    prices, signs = zip(*(_prices(table, column, decimal) for column in columns), strict=True)
    odds = np.array(prices)
    if any(signs) or (odds <= -100).any():
        return np.where(np.abs(odds) >= 100, _from_american(odds), odds)
    return odds


def _prices(table: pd.DataFrame, column: str, decimal: str | None) -> tuple[Floats, bool]:
    """The column with fractions and percentages made decimal, and whether any number has a plus sign."""
    if holds_numbers(table[column]):
        return as_floats(table[column]), False
    codes, texts = distinct(table[column])
    numbers, stray = parse_numbers(texts, decimal)
    plus = np.array([text.startswith("+") for text in texts])
    percent = np.array([text.endswith("%") for text in texts])
    with np.errstate(divide="ignore"):
        prices = np.select([stray, percent], [np.array([*map(_from_fraction, texts)]), 1 / numbers], numbers)
    wrong = ((stray | percent) & ~(np.isfinite(prices) & (prices >= 1))) | (plus & (prices < 100))
    refuse(table, wrong[codes], lambda row: f"{column} is {quoted(table, column, row)}. {NOTATIONS}")
    if any(map(_FRACTION.fullmatch, texts)):
        refuse(
            table,
            np.array([text.isdigit() for text in texts])[codes],
            lambda row: (
                f"among fractions, {quoted(table, column, row)} could be decimal odds or so many to one. "
                "Write them all as fractions, such as 5/1."
            ),
        )
    return prices[codes], bool(plus.any())


def _from_fraction(text: str) -> float:
    if found := _FRACTION.fullmatch(text):
        return 1 + float(found[1]) / float(found[2])
    return 2.0 if _EVENS.fullmatch(text) else np.nan


def match_odds(table: pd.DataFrame, columns: Sequence[str], decimal: str | None = None) -> Floats:
    """(3, matches): the decimal odds of a win for team 1, a draw and a win for team 2."""
    odds = decimal_odds(table, columns, decimal)
    priced = np.flatnonzero((np.nan_to_num(odds) != 0).all(axis=0))
    if not len(priced):
        return odds
    sample = odds[:, priced[:: len(priced) // 200 + 1]]

    def book(convert: Callable[[Floats], Floats]) -> float:
        prices = convert(sample)
        return float(np.median(np.where(prices > 1, 1 / prices, np.inf).sum(axis=0)))

    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        if MATCH_BOOK[0] < book(lambda prices: prices) < MATCH_BOOK[1]:
            return odds
        notation = min(_BARE, key=lambda name: abs(book(_BARE[name]) - _USUAL_BOOK))
        if not MATCH_BOOK[0] < book(_BARE[notation]) < MATCH_BOOK[1]:
            raise InputError(
                f"{file_of(table)}: {', '.join(columns)} cannot be the odds of one match, as the chances "
                f"that they imply do not sum to about 100%. {NOTATIONS}"
            )
        note(f"{file_of(table)}: the match odds were read as {notation}.")
        return _BARE[notation](np.where(odds == 0, np.nan, odds))


def title_odds(table: pd.DataFrame, column: str, decimal: str | None = None) -> Floats:
    """The decimal odds of each team's title. The list need not have every team, so few guesses are safe."""
    (odds,) = decimal_odds(table, [column], decimal)
    given = odds[~np.isnan(odds)]
    if len(given) and (given > 0).all() and (given < 1).all():
        note(f"{file_of(table)}: {column} was read as chances.")
        return 1 / odds
    if len(given) > 1 and (given >= 100).all():
        american = _from_american(odds)
        if np.nansum(1 / american) >= 1:
            note(f"{file_of(table)}: {column} was read as American odds.")
            return american
    refuse(table, (odds < 1) | np.isinf(odds), lambda row: f"{column} is {odds[row]:g}. {NOTATIONS}")
    return odds


def check_book(odds: Floats, label: str, whole: bool = True) -> None:
    """Refuse title odds that no bookmaker could offer.

    Parameters
    ----------
    odds
        The decimal odds of the teams in one competition.
    label
        What a message calls them, such as the file's name.
    whole
        Whether every team has a price. If not, the chances may sum to less than 1.
    """
    total = float(np.nansum(1 / odds))
    if total > TITLE_BOOK[1] or (whole and total < TITLE_BOOK[0]):
        raise InputError(
            f"{label}: these cannot be the title odds of one competition, as the chances that they imply "
            f"sum to {total:.0%}. {NOTATIONS}"
        )

"""Bookmakers' decimal odds as chances, and what forecasts would have won at those odds."""

from typing import Literal, get_args

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ...data import InputError, locate, note, numbers
from ...data.columns import ODDS_COLUMNS
from ...data.errors import suggest
from ...data.odds import MATCH_BOOK
from ..arrays import Bools, Floats, Ints
from .scores import mean_interval, outcomes_of

OddsMethod = Literal["proportional", "shin"]
THRESHOLD = 1.1


def check_method(method: str) -> None:
    if method not in get_args(OddsMethod):
        raise InputError(
            f"{method!r} is no way to remove the margin. {suggest(method, get_args(OddsMethod))}"
        )


def remove_margin(odds: ArrayLike, method: str = "proportional") -> Floats:
    """Chances that sum to 1 along the last axis, which lists every outcome. A blank gives blanks."""
    check_method(method)
    odds = np.asarray(odds, dtype=float)
    if (odds < 1).any():
        raise InputError(f"Decimal odds are 1 or more, and {odds[odds < 1].flat[0]:g} is not.")
    chances = _shin(1 / odds) if method == "shin" else 1 / odds
    return chances / chances.sum(axis=-1, keepdims=True)


def _shin(implied: Floats) -> Floats:
    """The book guards against a share z of insiders, which loads its margin onto the long shots.

    The chances fall as z rises, so bisection finds where they sum to 1. A book with no margin has z = 0.
    """
    squares = implied**2 / implied.sum(axis=-1, keepdims=True)

    def chances(z: Floats) -> Floats:
        return 2 * squares / (np.sqrt(z**2 + 4 * (1 - z) * squares) + z)

    z = np.full((*implied.shape[:-1], 1), 0.5)
    for halving in range(2, 53):
        z += np.where(chances(z).sum(axis=-1, keepdims=True) > 1, 1, -1) * 0.5**halving
    return chances(z)


def is_book(odds: Floats) -> Bools:
    """Which rows of (matches, 3) decimal odds a bookmaker could offer."""
    book = (1 / np.maximum(odds, 1)).sum(axis=1)
    return (odds > 1).all(axis=1) & (book > MATCH_BOOK[0]) & (book < MATCH_BOOK[1])


def match_odds(matches: pd.DataFrame) -> Floats:
    """(matches, 3), with a row of NaN where a match has no whole and plausible set."""
    if not all(name in matches for name in ODDS_COLUMNS):
        return np.full((len(matches), 3), np.nan)
    odds = np.column_stack([numbers(matches, name) for name in ODDS_COLUMNS])
    usable = is_book(odds)
    if (wrong := ~usable & ~np.isnan(odds).any(axis=1)).any():
        note(f"These are not the decimal odds of one match, and were not used: {locate(matches, wrong)}.")
    return np.where(usable[:, None], odds, np.nan)


def betting_table(chances: Floats, odds: Floats, goals: Ints, threshold: float = THRESHOLD) -> pd.DataFrame:
    """Each rule backs at most one outcome a match: the one with the largest chance times odds.

    Kelly's stake is a share of one unit that is set aside for each match, so gains do not compound.
    """
    pick = np.arange(len(odds)), (chances * odds).argmax(axis=1)
    price, value = odds[pick], (chances * odds)[pick]
    stakes = {
        "unit stake": 1.0 * (value >= 1),
        f"threshold {threshold:g}": 1.0 * (value >= threshold),
        "Kelly": np.maximum(value - 1, 0) / (price - 1),
    }
    profit = outcomes_of(goals)[pick] * price - 1
    rows = [
        (rule, np.count_nonzero(stake), stake.sum(), *len(odds) * np.array(mean_interval(stake * profit)))
        for rule, stake in stakes.items()
    ]
    table = pd.DataFrame(rows, columns=["rule", "bets", "staked", "gain", "low", "high"])
    return table.assign(gain_per_unit=table["gain"] / table["staked"].where(table["staked"] > 0))

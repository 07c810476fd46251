"""Whether internationals are men's or women's. The public files have the same headers and team names."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd

from .errors import InputError
from .match_arrays import MatchArrays
from .teams import team_key

Gender = Literal["men", "women"]

_WOMEN = re.compile(r"wom[ae]n|ladies|frauen|f[eé]m[ei]n|femminil|vrouwen", re.IGNORECASE)
_NAMES_OF_COMPETITIONS = ("tournament", "competition", "edition", "league")


def says_women(title: str) -> bool:
    return bool(_WOMEN.search(title))


@cache
def _finals() -> dict[tuple[str, frozenset[str]], Gender]:
    lines = Path(__file__).with_name("finals.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(", ") for line in lines if not line.startswith("#")]
    return {
        (day, frozenset(map(team_key, teams))): "women" if gender == "women" else "men"
        for gender, day, *teams in rows
    }


@cache
def _final_days() -> np.ndarray:
    return np.unique(np.array([day for day, _ in _finals()], "datetime64[D]"))


def gender_of(matches: pd.DataFrame | MatchArrays) -> Gender | None:
    """Told by the famous finals that the matches include, or by a competition's name. None if unknown."""
    arrays = matches if isinstance(matches, MatchArrays) else MatchArrays(matches)
    table, found = arrays.source, _finals_among(arrays)
    if len(found) > 1:
        raise InputError(
            f"These matches mix men's teams ({found['men']}) with women's ({found['women']}), which go by "
            "the same names. Give only one kind."
        )
    if found:
        return next(iter(found))
    titles = [table[name].dropna().unique() for name in _NAMES_OF_COMPETITIONS if name in table]
    if any(len(names) and all(says_women(str(name)) for name in names) for names in titles):
        return "women"
    return None


def _finals_among(matches: MatchArrays) -> dict[Gender, str]:
    """One final of each gender that is there, in words."""
    if "team1" not in matches.source:
        return {}
    finals, final_days, days = _finals(), _final_days(), matches.days
    rows = np.flatnonzero(final_days.take(final_days.searchsorted(days), mode="clip") == days)
    found: dict[Gender, str] = {}
    for row in rows.tolist():
        day, (first, second) = str(days[row]), (names[codes[row]] for codes, names in matches.sides)
        if gender := finals.get((day, frozenset((team_key(first), team_key(second))))):
            found[gender] = f"{first} v {second} on {day}"
    return found

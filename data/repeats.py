"""The same match listed twice."""

import numpy as np
import pandas as pd

from .cells import Bools, Ints
from .dates import days_of
from .errors import note
from .rows import locate
from .sides import number_teams

_DAY = 1 << 32  # in a match's key


def match_keys(days: np.ndarray, sides: Ints) -> Ints:
    """One number for a date and two teams, in either order."""
    return days.view(np.int64) * _DAY + (sides.min(axis=0) << 16) + sides.max(axis=0)


def note_repeats(matches: pd.DataFrame) -> None:
    if "date" in matches and len(matches):
        find_repeats(matches, number_teams(matches, ("team1", "team2"), {})[1], [len(matches)], None)


def find_repeats(matches: pd.DataFrame, sides: Ints, sizes: list[int], window_days: float | None) -> Bools:
    """Which rows only copy a match from an earlier file. Any other repeat is kept, with a note if recent."""
    copies = np.zeros(len(matches), bool)
    days = days_of(matches["date"])
    keys = match_keys(days, sides)
    undated = np.flatnonzero(np.isnat(days))
    keys[undated] = np.iinfo(np.int64).min + undated
    repeated = _repeated(keys)
    if len(sizes) > 1:
        copies = _copies(matches, sides, keys, sizes)
        repeated = _repeated(keys[~copies])
    if copies.any():
        note(f"Matches that an earlier file also has count once: left out {locate(matches, copies)}.")
    if len(repeated) and window_days:
        repeated = repeated[keys.max() // _DAY - repeated // _DAY <= window_days]
    if len(repeated):
        latest = [locate(matches, (keys == key) & ~copies) for key in dict.fromkeys(repeated[:-3:-1])]
        more = f"; and {len(repeated) - 2:,} earlier" if len(repeated) > 2 else ""
        note(f"The same date and teams come twice, and both were kept: {'; '.join(latest)}{more}.")
    return copies


def _copies(matches: pd.DataFrame, sides: Ints, keys: Ints, sizes: list[int]) -> Bools:
    """The rows whose teams and score an earlier file has too, within a day, as time zones differ."""
    goals = np.nan_to_num(matches[["goals1", "goals2"]].to_numpy().T, nan=-1)
    rows = pd.DataFrame(np.where(sides[0] < sides[1], goals, goals[::-1]).T, columns=["low", "high"])
    rows = rows.assign(key=keys, file=np.repeat(np.arange(len(sizes)), sizes))
    match = ["key", "low", "high"]
    copies = (rows["file"] > rows.groupby(match)["file"].transform("min")).to_numpy(copy=True)
    dated = rows[matches["date"].notna().to_numpy()]
    for shift in (-_DAY, _DAY):
        neighbours = dated.assign(key=dated["key"] + shift).drop_duplicates()
        pairs = dated.reset_index(names="row").merge(neighbours, on=match, suffixes=("", "_of_neighbour"))
        earlier = pairs["row"][pairs["file_of_neighbour"] < pairs["file"]]
        # A file that has both days means two matches.
        twice = pairs["row"][pairs["file_of_neighbour"] == pairs["file"]]
        copies[np.setdiff1d(earlier, twice)] = True
    return copies


def _repeated(keys: Ints) -> Ints:
    ordered = np.sort(keys)
    return ordered[1:][ordered[1:] == ordered[:-1]]

"""Files with a row for each team, in which a match stands twice: once as each side saw it."""

from dataclasses import replace

import numpy as np
import pandas as pd

from .cells import Bools, Floats, Ints, distinct, each_cell, flags
from .columns import find_column, squeeze
from .errors import InputError, argument, note
from .rows import ORIGIN, locate, quoted, refuse, without_rows
from .sides import number_teams
from .tables import Table, with_columns

_HEADERS = {
    "team1": "team teamname club squad",
    "team2": "opponent opponents opp opposition opponentname opponentteam",
    "goals1": "gf goalsfor goalsscored scored teamgoals teamscore goals",
    "goals2": "ga goalsagainst goalsconceded conceded opponentgoals opponentscore oppgoals oppscore",
    "xg1": "xg xgfor",
    "xg2": "xga xgagainst",
}
_VENUE_HEADERS = ("venue", "ha", "homeaway", "homeoraway", "location", "side", "ishome", "washome", "home")
_HOME_SIDES = {"home": 1, "h": 1, "away": 2, "a": 2, "neutral": 0, "n": 0}


def has_team_rows(table: Table) -> bool:
    """Whether the second team is headed as the opponent."""
    headers = [table.header_of["team2"]] if "team2" in table.cells else table.headers
    return any(squeeze(header) in _HEADERS["team2"].split() for header in headers)


def lists_matches_twice(rows: pd.DataFrame) -> bool:
    """Whether most rows have a twin on the same day with the teams swapped."""
    if "date" not in rows:
        return False
    listed = set(rows[["date", "team1", "team2"]].dropna().itertuples(index=False, name=None))
    return 2 * sum((day, second, first) in listed for day, first, second in listed) > len(rows)


def with_team_roles(table: Table) -> Table:
    """The table with the team as team 1, and its opponent as team 2."""
    names = {name: name for name in table.header_of}
    if squeeze(table.header_of.get("team1", "")) == "home":  # which here says where the team played
        names["team1"] = "home"
    for role, headers in _HEADERS.items():
        if role not in names.values() and (found := find_column(names, headers.split())):
            names[found] = role
    if "xg2" not in names.values():
        names = {old: old if new == "xg1" else new for old, new in names.items()}
    header_of = {names[name]: header for name, header in table.header_of.items()}
    return replace(table, header_of=header_of, cells=table.cells.rename(columns=names))


def one_row_a_match(rows: pd.DataFrame, aliases: dict[str, str]) -> pd.DataFrame:
    """Each match once, with the home team first. A column on which the two rows differ becomes a pair."""
    venue, home_side = _home_sides(rows)
    mirror = _mirrors(rows, aliases, home_side)
    paired = mirror >= 0
    columns: dict[str, object] = {}
    own = [str(name) for name in rows if name not in (*ORIGIN, venue, "score") and not _is_sided(rows, name)]
    for name in own:
        codes = distinct(rows[name])[0]
        if (codes != codes[mirror])[paired].any() and name != "date":
            stem = {"sh": "shots", "sot": "shots_on_target"}.get(name, name)
            opponents = rows[name].iloc[mirror].set_axis(rows.index).where(paired)
            columns |= {f"{stem}1": rows[name], f"{stem}2": opponents}
            rows = rows.drop(columns=name)
    rows = _with_sides_swapped(with_columns(rows, columns), home_side == 2)
    if venue is not None:
        neutral = np.where(np.isnan(home_side), np.nan, home_side == 0)
        rows = rows.drop(columns=venue).assign(neutral=neutral)
    second = paired & (mirror < np.arange(len(rows)))
    if second.any():
        note(f"The file has a row for each team, so {len(rows):,} rows are {(~second).sum():,} matches.")
    return without_rows(rows, second)


def _home_sides(rows: pd.DataFrame) -> tuple[str | None, Floats]:
    """The column that says where each row's team played, and from it who was at home: 1, 2, 0 or NaN."""
    for name in map(str, rows):
        if squeeze(name) in _VENUE_HEADERS:
            sides = each_cell(rows[name], lambda text: _HOME_SIDES.get(squeeze(text), -1 if text else np.nan))
            if (sides > 0).any():
                refuse(rows, sides < 0, f"{name} should be home, away or neutral.")
                return name, sides
            at_home, stray = flags(rows[name])
            if not stray.any():
                return name, 2 - at_home
    return None, np.full(len(rows), np.nan)


def _mirrors(rows: pd.DataFrame, aliases: dict[str, str], home_side: Floats) -> np.ndarray:
    """The row in which the opponent lists each row's match, or -1."""
    sides = number_teams(rows, ("team1", "team2"), aliases)[1]
    lower_first = sides[0] < sides[1]
    goals = np.nan_to_num(rows[["goals1", "goals2"]].to_numpy().T, nan=-1)
    goals = np.where(lower_first, goals, goals[::-1])
    if "date" in rows:
        when = [rows["date"].to_numpy().view(np.int64)]
    else:
        when = [*goals, np.select([home_side == 1, home_side == 2], [sides[0], sides[1]], -1)]
    keys = [sides.min(axis=0), sides.max(axis=0), *when]
    positions = pd.Series(np.arange(len(rows)))
    meetings = positions.groupby([*keys, positions.groupby([*keys, lower_first]).cumcount().to_numpy()])
    others = (meetings.transform("sum") - positions).to_numpy()
    mirror = np.where(meetings.transform("size") == 2, others, -1)
    refuse(
        rows,
        (mirror >= 0) & (goals != goals[:, mirror]).any(axis=0),
        lambda row: f"{locate(rows, mirror[row])} gives this match another score. Correct one of them.",
    )
    if "date" in rows:
        _refuse_other_opponents(rows, sides, mirror < 0)
    return mirror


def _refuse_other_opponents(rows: pd.DataFrame, sides: Ints, single: Bools) -> None:
    """A team that is spelt one way in its own rows and another as an opponent would play each match twice."""
    days = rows["date"].to_numpy()
    single = single & ~np.isnat(days)
    own_rows = {(days[row], sides[0, row]): row for row in np.flatnonzero(single).tolist()}
    for row in np.flatnonzero(single).tolist():
        if (other := own_rows.get((days[row], sides[1, row]))) is not None:
            raise InputError(
                f"{locate(rows, [row, other])}: on one day {quoted(rows, 'team2', row)} plays "
                f"{quoted(rows, 'team1', row)} and {quoted(rows, 'team2', other)}. "
                f"If those are one team, join them with {argument('aliases')}."
            )


def _is_sided(rows: pd.DataFrame, name: object) -> bool:
    stem, side = str(name)[:-1], str(name)[-1:]
    return side in ("1", "2") and f"{stem}1" in rows and f"{stem}2" in rows


def _with_sides_swapped(rows: pd.DataFrame, swap: Bools) -> pd.DataFrame:
    columns = {}
    for name in (str(name) for name in rows if _is_sided(rows, name)):
        other = name[:-1] + {"1": "2", "2": "1"}[name[-1]]
        columns[name] = pd.Series(np.where(swap, rows[other], rows[name]), index=rows.index)
    if "shootout_winner" in rows:
        columns["shootout_winner"] = rows["shootout_winner"].mask(swap, 3 - rows["shootout_winner"])
    return with_columns(rows, columns)

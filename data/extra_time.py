"""Scores after 90 minutes, from scores that count extra time and the files that complete them."""

import re
from collections.abc import Mapping

import numpy as np
import pandas as pd

from .cells import Bools, Floats, Ints, distinct, each_cell, tidy
from .columns import MATCH_ROLES
from .dates import dates, days_of
from .errors import note
from .files import local_path
from .repeats import match_keys
from .rows import locate, quoted, refuse, require_column
from .sides import TEAMS, number_teams
from .spec import DataSpec
from .tables import Source, read_table, with_columns
from .teams import TeamIndex

# Stoppage time is sometimes written as minute 93, but a goal after this one shows that extra time was played.
_LAST_STOPPAGE_MINUTE = 100
_BETWEEN_LEGS = np.timedelta64(35, "D")
_MOST_BETWEEN_LEGS = np.timedelta64(200, "D")  # those of 2020 were five months apart
_ROLES = {role: MATCH_ROLES[role] for role in ("team1", "team2", "date")}
_MINUTE = re.compile(r"([0-9]{1,3})'?( ?\+ ?[0-9]+)?'?")


def beside(source: Source, name: str) -> str | None:
    """The file of that name in the source's folder, if there is one."""
    if isinstance(source, pd.DataFrame) or not local_path(source).is_file():
        return None
    paths = [local_path(source).with_name(name + suffix) for suffix in (".csv", ".csv.gz")]
    return next((str(path) for path in paths if path.is_file()), None)


def subtract_extra_time(matches: pd.DataFrame) -> pd.DataFrame:
    """For scores that count the goals which the table also lists in `et_goals1` and `et_goals2`."""
    goals = {name: matches[name] - matches[f"et_{name}"].fillna(0) for name in ("goals1", "goals2")}
    wrong = (goals["goals1"] < 0) | (goals["goals2"] < 0)
    refuse(
        matches,
        wrong.to_numpy(),
        "there are more goals in extra time than in all. Check data.extra_time_included.",
    )
    return matches.assign(**goals)


def level_after_ninety_minutes(matches: pd.DataFrame, aliases: Mapping[str, str]) -> pd.DataFrame:
    """The matches without the winning margin of those flagged `extra_time`, which were level before it."""
    flagged = (matches["extra_time"] == 1).to_numpy() & matches["goals1"].notna().to_numpy()
    if "et_goals1" in matches:
        flagged = flagged & matches["et_goals1"].isna().to_numpy()
    if not flagged.any():
        return matches
    goals = matches[["goals1", "goals2"]].to_numpy().T
    lead, is_first_leg = _previous_meetings(matches, aliases)
    margin = goals[0] - goals[1] + np.where(is_first_leg, lead, 0)
    extra = np.clip([margin, -margin], 0, goals)
    if (changed := flagged & extra.any(axis=0)).any():
        note(
            "Matches won in extra time were level after 90 minutes, so the winning margin was taken off: "
            f"{locate(matches, changed)}."
        )
    columns = {}
    for side, name in enumerate(("goals1", "goals2")):
        columns[name] = np.where(flagged, goals[side] - extra[side], goals[side])
        columns[f"et_{name}"] = np.where(flagged, extra[side], matches.get(f"et_{name}", np.nan))
    return with_columns(matches, columns)


def check_shootouts(matches: pd.DataFrame, aliases: Mapping[str, str]) -> None:
    """A shoot-out follows a level match or tie. Some files add its goals to the score."""
    lead = _leads(matches)
    unlevel = matches["shootout_winner"].notna().to_numpy() & (lead != 0)
    if unlevel.any():
        refuse(
            matches,
            unlevel & (lead + _previous_meetings(matches, aliases)[0] != 0),
            "this match has a shoot-out, but its score is not level. Take the penalties off the goals; or, "
            "if it is a second leg, add the first.",
        )


def _leads(matches: pd.DataFrame) -> Floats:
    """By how much team 1 led at the end of play."""
    lead = (matches["goals1"] - matches["goals2"]).to_numpy()
    if "et_goals1" in matches:
        return lead + np.nan_to_num((matches["et_goals1"] - matches["et_goals2"]).to_numpy())
    return lead


def _previous_meetings(matches: pd.DataFrame, aliases: Mapping[str, str]) -> tuple[Floats, Bools]:
    """Team 1's lead in the two teams' last meeting, if recent, and whether that looks like a first leg."""
    sides = number_teams(matches, TEAMS, aliases)[1]
    days = days_of(matches["date"]) if "date" in matches else np.zeros(len(matches), "datetime64[D]")
    labels = [distinct(matches[name])[0] for name in ("league", "tournament") if name in matches]
    order = np.argsort(days, kind="stable")
    keys = [key[order] for key in (sides.min(axis=0), sides.max(axis=0), *labels)]
    previous = pd.Series(order, index=order).groupby(keys).shift(fill_value=-1).sort_index().to_numpy()
    returned = (previous >= 0) & (sides[0, previous] == sides[1])
    long_ago = (previous < 0) | (days - days[previous] > _MOST_BETWEEN_LEGS)
    lead = np.where(long_ago, np.nan, np.where(returned, -1, 1) * _leads(matches)[previous])
    is_first_leg = returned & ~np.isnan(lead) & (days - days[previous] <= _BETWEEN_LEGS)
    if "stage" in matches:
        stages = distinct(matches["stage"])[0]
        is_first_leg &= stages[previous] == stages
    return lead, is_first_leg


class Completion:
    """Adds what files of shoot-outs and goal minutes know to the matches with the same date and teams."""

    def __init__(self, matches: pd.DataFrame, spec: DataSpec) -> None:
        names, sides = number_teams(matches, TEAMS, spec.aliases)
        self.matches, self.teams, self.sides = matches, TeamIndex(names, spec.aliases, exact=True), sides
        self.spec = DataSpec.model_construct(date_order=spec.date_order, encoding=spec.encoding)
        days = days_of(require_column(matches, "date", ", which data.goalscorers and data.shootouts need"))
        keys = pd.Index(match_keys(days, sides))
        self.rows = np.flatnonzero(~keys.duplicated(keep=False) & ~np.isnat(days))
        self.keys = keys[self.rows]

    def columns(self, shootouts: str | None, goalscorers: str | None) -> dict[str, Floats]:
        """The columns that these files add or correct."""
        added = {"shootout_winner": self.shootout_winners(shootouts)} if shootouts else {}
        if goalscorers:
            added |= self.ninety_minutes(goalscorers, added.get("shootout_winner", np.zeros(1)) > 0)
        return added

    def shootout_winners(self, path: str) -> Floats:
        shootouts = self._read(path, "winner")
        rows, side = self._find(shootouts, "winner")
        winners = self._column("shootout_winner")
        winners[rows[side >= 0]] = side[side >= 0] + 1
        return winners

    def ninety_minutes(self, path: str, shootout: np.ndarray) -> dict[str, Floats]:
        """The goals after 90 minutes and in extra time, where a match's list of goals is complete."""
        scorers = self._read(path, "team", "minute")
        minutes = _minutes(scorers)
        # Only the days with a late goal matter, which saves matching up tens of thousands of rows.
        relevant = scorers["date"].isin(scorers["date"][minutes > 90]).to_numpy()
        rows, side = self._find(scorers[relevant], "team")
        rows, side, minutes = rows[side >= 0], side[side >= 0], minutes[relevant][side >= 0]

        def count(chosen: np.ndarray) -> np.ndarray:
            cells = side[chosen] * len(self.matches) + rows[chosen]
            return np.bincount(cells, minlength=2 * len(self.matches)).reshape(2, -1)

        total = np.array([self._column("goals1"), self._column("goals2")])
        regular, late = count(minutes <= 90), count(minutes > 90)
        # A second leg can go to extra time without being level.
        played = (regular[0] == regular[1]) | count(minutes > _LAST_STOPPAGE_MINUTE).any(axis=0) | shootout
        extra = (
            played
            & late.any(axis=0)
            & (regular + late == total).all(axis=0)
            & (self._column("knockout") != 0)
        )
        if extra.any():
            note(f"Took extra time off {extra.sum():,} scores, from the goal minutes in {path}.")
        columns = {}
        for i, name in enumerate(("goals1", "goals2")):
            columns[name] = np.where(extra, regular[i], total[i])
            columns[f"et_{name}"] = np.where(extra, late[i], self._column(f"et_{name}"))
        return columns

    def _column(self, name: str) -> Floats:
        known = name in self.matches and self.matches[name].dtype == float
        return self.matches[name].to_numpy(float, copy=True) if known else np.full(len(self.matches), np.nan)

    def _read(self, path: str, *columns: str) -> pd.DataFrame:
        table = read_table(path, _ROLES | {name: [name] for name in columns}, self.spec, only_roles=True)
        for column in (*_ROLES, *columns):
            require_column(table.cells, column)
        return table.cells

    def _find(self, events: pd.DataFrame, column: str) -> tuple[Ints, Ints]:
        """Each event's match, and the side (0 or 1) that `column` names; side -1 if either is unknown."""
        first, second, named = (self._places(events[name]) for name in ("team1", "team2", column))
        days = dates(events, "date", self.spec.date_order).astype("datetime64[D]")
        found = self.keys.get_indexer(pd.Index(match_keys(days, np.array([first, second]))))
        rows = np.append(self.rows, 0)[found]
        side = np.select(
            [found < 0, named == self.sides[0, rows], named == self.sides[1, rows]], [-1, 0, 1], -1
        )
        return rows, side

    def _places(self, column: pd.Series) -> Ints:
        codes, texts = distinct(column)
        return self.teams.positions(texts)[codes]


def _minutes(scorers: pd.DataFrame) -> Floats:
    """The minute of each goal. "90+3" is the 90th."""

    def minute_of(text: str) -> float:
        found = _MINUTE.fullmatch(text)
        return float(found[1]) if found else -1 if tidy(text) else np.nan

    minutes = each_cell(scorers["minute"], minute_of)
    refuse(
        scorers,
        minutes < 0,
        lambda row: f"{quoted(scorers, 'minute', row)} is not a minute, such as 57 or 90+3.",
    )
    return minutes

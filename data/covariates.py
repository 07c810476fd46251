"""Values by team, joined to matches without looking into the future, and what to do where one is missing."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from .cells import Bools, Ints, distinct, holds_numbers, labels, spread
from .columns import COVARIATE_ROLES, TITLE_ODDS, TITLE_ODDS_ROLES, Roles, check_mapping, squeeze
from .dates import Days, dates, days_of
from .errors import InputError, columns_advice, list_some, note
from .odds import title_odds
from .rows import covariate, file_of, locate, numbers, refuse, require_column
from .sides import number_teams
from .spec import DEFAULTS, DataSpec
from .tables import Source, read_table, was_read, with_columns
from .teams import TeamIndex

_FOREVER = 1 << 40  # days


def read_covariates(source: Source, spec: DataSpec = DEFAULTS) -> pd.DataFrame:
    """A table of `team` and its values, with `edition`, `as_of` or `year` if the values change."""
    return _read_by_team(source, spec, COVARIATE_ROLES)


def read_title_odds(source: Source, spec: DataSpec = DEFAULTS) -> pd.DataFrame:
    """Covariates with decimal `outright_odds`, which the file may head `odds` and write in any notation."""
    table = _read_by_team(source, spec, TITLE_ODDS_ROLES)
    if TITLE_ODDS not in table:
        raise InputError(
            f"{file_of(table)} has no column 'odds'. Rename the one with the title odds, or name it with "
            f"{columns_advice({TITLE_ODDS: 'HEADER'})}."
        )
    return table


def _read_by_team(source: Source, spec: DataSpec, roles: Roles) -> pd.DataFrame:
    # The sheet and the mapped match columns describe the match files.
    mapping = {
        name: header for name, header in spec.columns.items() if name not in ("date", "team1", "team2")
    }
    table = read_table(source, roles, spec.model_copy(update={"sheet": None, "columns": mapping}))
    cells = table.cells
    if not was_read(source):
        check_mapping(mapping, ("team", "as_of"), table.header_of, table.label)
    if "team" not in cells:
        raise InputError(
            f"{table.label} has no column 'team'; its headers are {table.some_headers()}. "
            f"Rename one, or name it with {columns_advice({'team': 'HEADER'})}."
        )
    if cells.empty:
        raise InputError(f"{table.label} has a header but no rows. Add a row for each team.")
    names, (places,) = number_teams(cells, ["team"], spec.aliases)
    done: dict[str, object] = {"team": spread(names, places)}
    if "edition" in cells:
        done["edition"] = labels(cells["edition"])
    if "as_of" in cells:
        done["as_of"] = dates(cells, "as_of", spec.date_order)
    if TITLE_ODDS in cells:
        done[TITLE_ODDS] = title_odds(cells, TITLE_ODDS, table.decimal)
    return table.finish(done)


def join_covariates(
    matches: pd.DataFrame,
    covariates: pd.DataFrame,
    names: Iterable[str],
    max_age_days: int = 400,
    aliases: Mapping[str, str] | None = None,
) -> pd.DataFrame:
    """The matches with `x1` and `x2` for each x in `names`, blank where no row of the covariates applies."""
    values = {name: covariate(covariates, name) for name in names}
    if not values:
        return matches
    teams = TeamIndex(covariates["team"].unique(), aliases)
    sides = np.array(
        [teams.positions(require_column(matches, f"team{side}", " to join on")) for side in "12"]
    )
    join = _Join(matches, covariates, sides, teams.positions(covariates["team"]), list(values))
    rows = join.rows(max_age_days)
    joined = {
        f"{name}{side}": column.reset_index(drop=True).reindex(rows[side - 1]).set_axis(matches.index)
        for name, column in values.items()
        for side in (1, 2)
    }
    return with_columns(matches, joined)


class _Join:
    """Finds the row of the covariates for each side of each match: (2, matches), with -1 for none."""

    def __init__(
        self, matches: pd.DataFrame, covariates: pd.DataFrame, sides: Ints, owners: Ints, names: list[str]
    ) -> None:
        self.matches, self.covariates, self.names = matches, covariates, names
        self.sides, self.owners = sides, owners
        self.days = _days(matches, "date")
        self.as_of = _days(covariates, "as_of")

    def rows(self, max_age_days: int) -> Ints:
        matches, covariates = self.matches, self.covariates
        if "edition" in covariates and "edition" in matches and matches["edition"].notna().any():
            editions: dict[str, int] = {"": -1}
            return self.latest(
                _numbered(matches["edition"], editions), _numbered(covariates["edition"], editions)
            )
        has_days = not np.isnat(self.days).all()
        if (
            "year" in covariates
            and (has_days or "year" in matches)
            and not (has_days and "as_of" in covariates)
        ):
            years = numbers(matches, "year") if "year" in matches else matches["date"].dt.year.to_numpy(float)
            return self.latest(_whole(years), _whole(numbers(covariates, "year")))
        everyone = np.zeros(len(matches), int), np.zeros(len(covariates), int)
        if "as_of" not in covariates:
            return self.latest(*everyone)
        refuse(
            covariates, np.isnat(self.as_of), "as_of is blank. Give the date on which the values were known."
        )
        if "goals1" in matches:
            undated = np.isnat(self.days) & matches["goals1"].notna().to_numpy()
            refuse(
                matches, undated, "the match has no date, which joining covariates on as_of needs. Add it."
            )
        rows = self.latest(*everyone)
        return np.where(self.days - self.as_of[rows] > np.timedelta64(max_age_days, "D"), -1, rows)

    def latest(self, wanted: Ints, offered: Ints) -> Ints:
        """Each side's last row in the wanted period that is not dated after the match."""
        # Undated values come before every match, and undated fixtures after every value.
        known = np.where(np.isnat(self.as_of), -_FOREVER, self.as_of.view(np.int64))
        played = np.where(np.isnat(self.days), _FOREVER, self.days.view(np.int64))
        values = pd.DataFrame(
            {"period": offered, "team": self.owners, "day": known, "row": range(len(known))}
        )
        values = values[offered >= 0].sort_values("day", kind="stable")
        self.refuse_rivals(values)
        sides = pd.DataFrame(
            {"period": np.tile(wanted, 2), "team": self.sides.ravel(), "day": np.tile(played, 2)}
        )
        sides = sides.sort_values("day", kind="stable")
        rows = np.empty(len(sides), np.intp)
        rows[sides.index] = pd.merge_asof(sides, values, on="day", by=["period", "team"])["row"].fillna(-1)
        return rows.reshape(2, -1)

    def refuse_rivals(self, values: pd.DataFrame) -> None:
        """Two rows for one team and time must agree."""
        keys = ["period", "team", "day"]
        if not values.duplicated(keys).any():
            return
        earlier = values.groupby(keys)["row"].shift(fill_value=-1)
        pairs = np.array([earlier, values["row"]])[:, earlier >= 0]
        first, second = (self.covariates[self.names].iloc[rows].to_numpy() for rows in pairs)
        differ = ((first != second) & ~(pd.isna(first) & pd.isna(second))).any(axis=1)
        if differ.any():
            pair = pairs[:, differ.argmax()]
            team = self.covariates["team"].iloc[pair[0]]
            raise InputError(
                f"{locate(self.covariates, pair)}: {team!r} has two sets of values. "
                "Keep one, or tell them apart by an edition, as_of date or year that the matches have too."
            )


def _days(table: pd.DataFrame, column: str) -> Days:
    return days_of(table[column]) if column in table else np.full(len(table), "NaT", "datetime64[D]")


def _numbered(column: pd.Series, seen: dict[str, int]) -> Ints:
    """Editions as numbers, so that "EURO 2024" is "euro-2024"."""
    codes, texts = distinct(column)
    return np.array([seen.setdefault(squeeze(text), len(seen)) for text in texts])[codes]


def _whole(years: np.ndarray) -> Ints:
    return np.where(np.abs(years) < 10_000, years, -1).astype(int)


def settle_missing(
    matches: pd.DataFrame, columns: Iterable[str], policy: str
) -> tuple[pd.DataFrame, dict[str, float | str]]:
    """The matches with no blank in `columns`, by the policy stop, drop or fill; and each column's fill."""
    names = list(dict.fromkeys(columns))
    for name in names:
        values = covariate(matches, name)
        if matches[name].dtype != values.dtype:
            matches = with_columns(matches, {name: values})
    blanks = {name: matches[name].isna().to_numpy() for name in names}
    gaps = {name: blank for name, blank in blanks.items() if blank.any()}
    fills = {name: _typical(matches, name, names) for name in names} if policy == "fill" else {}
    if not gaps:
        return matches, fills
    rows = np.any(list(gaps.values()), axis=0)
    found = f"{list_some(gaps)} missing in {rows.sum():,} of {len(rows):,} matches{_whose(matches, gaps)}"
    found += f": {locate(matches, rows)}"
    if policy == "fill":
        shown = (f"{name} = {fills[name]:{'' if isinstance(fills[name], str) else '.4g'}}" for name in gaps)
        note(f"Found {found}. Filled in {list_some(shown)}.")
        filled = {name: np.where(gaps[name], fills[name], matches[name].to_numpy()) for name in gaps}
        return with_columns(matches, filled), fills
    if policy == "drop" and not rows.all():
        note(f"Found {found}. Left those matches out.")
        return matches[~rows], fills
    remedy = "Add the values" if rows.all() else "Add the values, or set data.missing to drop or fill"
    raise InputError(f"Found {found}. {remedy}.")


def _typical(matches: pd.DataFrame, name: str, names: list[str]) -> float | str:
    """The same for both sides, so that their order cannot matter."""
    pair = [name[:-1] + side for side in "12"]
    sides = pair if name in pair and {*pair} <= {*names} else [name]
    return typical_value(pd.concat([matches[side] for side in sides]), name)


def typical_value(column: pd.Series, name: str) -> float | str:
    """The mean, or the commonest text."""
    values = column.dropna()
    if values.empty:
        raise InputError(f"{name} is blank in every match, so it cannot be filled. Add the values.")
    return float(values.mean()) if holds_numbers(values) else str(values.astype(str).mode().iloc[0])


def _whose(matches: pd.DataFrame, gaps: dict[str, Bools]) -> str:
    sides = [(f"team{name[-1]}", blank) for name, blank in gaps.items()]
    teams = dict.fromkeys(
        team for side, blank in sides if side in matches for team in matches[side][blank].unique()
    )
    return f" (for {list_some(teams)})" if teams else ""

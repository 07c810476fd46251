"""Values by team, joined to matches without looking into the future."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from .cells import Ints, distinct, labels, spread
from .columns import COVARIATE_ROLES, TITLE_ODDS, TITLE_ODDS_ROLES, Roles, check_mapping, squeeze
from .dates import Days, dates, days_of
from .errors import InputError, columns_advice
from .odds import title_odds
from .options import Aliases, FileOptions
from .rows import covariate, file_of, locate, numbers, refuse, require_column
from .sides import number_teams
from .spec import DEFAULTS, DataSpec
from .tables import Source, read_table, was_read, with_columns
from .teams import TeamIndex

_FOREVER = 1 << 40  # days


def read_covariates(
    source: Source,
    spec: DataSpec = DEFAULTS,
    *,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Read and check a table of values by team.

    Parameters
    ----------
    source : DataFrame or path
    spec, aliases, columns, encoding : optional
        How to read it, as in `read_matches`.

    Returns
    -------
    DataFrame
        `team` and its values, with `edition`, `as_of` or `year` if the values change.
    """
    return _read_by_team(source, FileOptions(aliases, columns, encoding).over(spec), COVARIATE_ROLES)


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

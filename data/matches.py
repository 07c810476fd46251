"""Match files become one checked table."""

from collections.abc import Mapping, Sequence
from os import PathLike

import numpy as np
import pandas as pd

from .cells import Floats, distinct, each_cell, flags, holds_numbers, in_arrow, labels, spread, tidy
from .columns import MATCH_ROLES, check_mapping
from .dates import dates, refuse_stray_years
from .errors import InputError, argument, note
from .extra_time import Completion, beside, check_shootouts, level_after_ninety_minutes, subtract_extra_time
from .guesses import advice_on, guess_roles
from .layouts import complete, friendlies, layout_of, usual_date_order
from .match_arrays import MatchArrays
from .options import Aliases, FileOptions
from .repeats import find_repeats
from .rows import ORIGIN, quoted, refuse
from .scores import MAX_GOALS, read_scores
from .sides import TEAMS, number_spellings, spellings_in, without_placeholders
from .spec import DEFAULTS, DataSpec
from .status import only_finished_scores, without_clutter
from .tables import Source, Table, frame_of, read_table, was_read, with_columns
from .team_rows import has_team_rows, lists_matches_twice, one_row_a_match, with_team_roles
from .teams import TeamIndex
from .twins import Twins

_SOURCE_TYPES = (str, PathLike, pd.DataFrame)
# Any other column might hold scores under a header that is not known.
_OF_A_FIXTURE_LIST = {
    *(*TEAMS, *ORIGIN, "date", "time", "round", "matchday", "stage", "group"),
    *("league", "tournament", "season", "neutral", "host", "venue", "ground"),
}


def read_matches(
    source: Source | Sequence[Source],
    spec: DataSpec = DEFAULTS,
    *,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    from_elsewhere: bool = False,
    needs_teams: bool = True,
    played: bool = False,
) -> pd.DataFrame:
    """Read and check matches and fixtures.

    Parameters
    ----------
    source : DataFrame, path, or a list of them
    spec : DataSpec, optional
        A spec's `data` section, which says how to read them.
    aliases : mapping or path, optional
        Each other spelling of a team with its name.
    columns : mapping, optional
        The file's header for each of cupcast's columns, such as `{"team1": "Local"}`.
    encoding : str, optional
        Of files that are not Unicode.
    from_elsewhere : bool
        Whether the file may lack some of the headers that the spec maps.
    needs_teams : bool
        If not, a table of covariates alone lists fixtures of paired counts.
    played : bool
        Whether these are a tournament's results. They are from elsewhere, must have a score, and keep any
        repeats for the caller, who needs few rows.

    Returns
    -------
    DataFrame
        A row for each match, under cupcast's names for the columns. `goals1` and `goals2` are after 90
        minutes, and NaN for a fixture. `source_file` and `source_line` say where the row came from.
    """
    spec = FileOptions(aliases, columns, encoding).over(spec)
    sources = [source] if isinstance(source, _SOURCE_TYPES) else list(source)
    if isinstance(source, Mapping | pd.Series) or not all(
        isinstance(each, _SOURCE_TYPES) for each in sources
    ):
        raise InputError("Matches must be a DataFrame, the path of a file, or a list of those.")
    if not sources:
        raise InputError(
            f"No matches were given. Name a file with {argument('matches')}, or under data.matches."
        )
    if len(sources) == 1 and (clean := already_read(sources[0], spec)) is not None:
        return clean.source.copy(deep=False)
    parts = [_read_one(each, spec, from_elsewhere or played, played, needs_teams) for each in sources]
    again = len(sources) == 1 and was_read(sources[0])
    matches = _unify(_without_copies(parts), spec, again, quietly=again or (played and len(sources) == 1))
    roles = [name for name in ("date", *MATCH_ROLES) if name in matches]
    order = list(dict.fromkeys([*roles, *matches.columns]))
    return matches if order == list(matches.columns) else frame_of({name: matches[name] for name in order})


def already_read(source: object, spec: DataSpec) -> MatchArrays | None:
    """Our own output, unless an edit since has spoilt its goals, dates or teams."""
    if not isinstance(source, pd.DataFrame) or not was_read(source):
        return None
    if any(name not in source for name in (*TEAMS, "goals1", "goals2")):
        return None
    matches, index = MatchArrays(source, spec.venue), source.index
    in_order = isinstance(index, pd.RangeIndex) and (index.start, index.step) == (0, 1)
    if not in_order or matches.dates.dtype.kind != "M":
        return None
    return matches if _sound_goals(matches.goals) and _sound_teams(matches, spec) else None


def _sound_goals(goals: Floats) -> bool:
    if goals.dtype.kind != "f":
        return False
    whole = (goals >= 0) & (goals <= MAX_GOALS) & (goals == np.floor(goals))
    return bool(whole.all() or (whole.all(axis=0) | np.isnan(goals).all(axis=0)).all())


def _sound_teams(matches: MatchArrays, spec: DataSpec) -> bool:
    if not all(isinstance(name, str) for _, names in matches.sides for name in names):
        return False
    names, (first, second) = matches.teams
    return (
        all(name == tidy(name) != "" for name in names)
        and TeamIndex([*spec.aliases.values(), *names], spec.aliases).usual(names) == names
        and not (first == second).any()
    )


def _read_one(
    source: Source, spec: DataSpec, from_elsewhere: bool, played: bool, needs_teams: bool
) -> pd.DataFrame:
    """One source's matches, with team names still as typed."""
    if was_read(source):
        return _checked(read_table(source, MATCH_ROLES, spec), spec, None)
    table = read_match_table(source, spec)
    # A spec's mapping describes its own files. Fixtures or results from elsewhere may have other headers.
    own = not isinstance(source, pd.DataFrame) and str(source) in spec.matches
    if (own or not spec.matches) and not from_elsewhere:
        check_mapping(spec.columns, MATCH_ROLES, table.header_of, table.label, strict=own)
    _check_roles(table, played, needs_teams)
    if not from_elsewhere:
        _check_results(table, spec)
    table = only_finished_scores(without_clutter(table))
    layout = layout_of(table)
    matches = without_placeholders(complete(_checked(table, spec, layout), table, layout))
    if "date" in matches:
        refuse_stray_years(matches)
    if "team1" not in matches:
        return matches
    if has_team_rows(table) or ("team2" in spec.columns and lists_matches_twice(matches)):
        matches = one_row_a_match(matches, spec.aliases)
    return _after_ninety_minutes(matches, source, spec, layout, played)


def read_match_table(source: Source, spec: DataSpec) -> Table:
    """A source's cells, unchecked, with cupcast's names for the columns that it knows."""
    table = read_table(source, MATCH_ROLES, spec)
    return with_team_roles(table) if has_team_rows(table) else table


def _check_roles(table: Table, needs_score: bool, needs_teams: bool) -> None:
    cells = table.cells
    lacking = [name for name in TEAMS if name not in cells]
    if ("goals1" in cells or not needs_teams) and len(lacking) == 2:
        return  # paired counts
    if needs_score and not {"goals1", "goals2", "score"} & {*cells} and not {*cells} <= _OF_A_FIXTURE_LIST:
        lacking += ["goals1", "goals2"]
    if lacking:
        raise InputError(
            f"{table.label} has no column for {' or '.join(lacking)}; {advice_on(table, lacking)}"
        )


def _check_results(table: Table, spec: DataSpec) -> None:
    """What a fit would stumble on later, when the file's own headers are no longer at hand."""
    if not {"goals1", "goals2", "score"} & {*table.cells}:
        if {"goals1", "score"} & {*guess_roles(table).roles}:
            note(f"{table.label} was read as fixtures, with no scores; {advice_on(table, [])}")
    elif "date" not in table.cells and (spec.half_life_days or spec.window_days):
        raise InputError(
            f"{table.label} has no column 'date', which the model needs to weigh matches by their age; "
            f"{advice_on(table, ['date'])} Without dates, `cupcast init` drafts a spec that needs none."
        )


def _checked(table: Table, spec: DataSpec, layout: str | None) -> pd.DataFrame:
    cells = table.cells
    done: dict[str, object] = {}
    if "date" in cells:
        done["date"] = dates(cells, "date", spec.date_order, usual_date_order(layout))
    done |= {name: cells[name] for name in TEAMS if name in cells}
    done |= read_scores(table)
    if "neutral" in cells:
        done["neutral"] = _neutral(cells)
    done |= {name: labels(cells[name]) for name in ("stage", "group", "edition") if name in cells}
    if layout == "internationals" and "friendly" not in cells and "tournament" in cells:
        done |= friendlies(cells["tournament"])
    return table.finish(done)


def _neutral(cells: pd.DataFrame) -> Floats:
    neutral, wrong = flags(cells["neutral"])
    refuse(cells, wrong, lambda row: f"neutral is {quoted(cells, 'neutral', row)}. Write true or false.")
    if np.isnan(neutral).any() and not (neutral == 1).any():
        marked = each_cell(cells["neutral"], lambda text: text.upper() == "N")
        refuse(cells, marked, "among blanks, N could mean neutral or no. Write true or false under neutral.")
    return neutral


def _after_ninety_minutes(
    matches: pd.DataFrame, source: Source, spec: DataSpec, layout: str | None, played: bool
) -> pd.DataFrame:
    usual = layout == "internationals"
    shootouts = spec.shootouts or (beside(source, "shootouts") if usual else None)
    goalscorers = spec.goalscorers or (beside(source, "goalscorers") if usual else None)
    flagged = "extra_time" in matches and spec.extra_time_included is not False
    if spec.extra_time_included is False:
        goalscorers = None
    if "et_goals1" in matches:
        goalscorers = None
        matches = subtract_extra_time(matches) if spec.extra_time_included else matches
    elif spec.extra_time_included and not (goalscorers or flagged):
        note("The scores count extra time, and stay so: taking it off needs et_goals1/2 or data.goalscorers.")
    if "shootout_winner" in matches and not played:  # a tournament knows its ties, and checks them itself
        check_shootouts(matches, spec.aliases)
    if (shootouts or goalscorers) and not matches.empty:
        matches = with_columns(matches, Completion(matches, spec).columns(shootouts, goalscorers))
    return level_after_ninety_minutes(matches, spec.aliases) if flagged else matches


def _without_copies(parts: list[pd.DataFrame]) -> list[pd.DataFrame]:
    """The sources, less any that is an earlier one over again."""
    kept: list[pd.DataFrame] = []
    for part in parts:
        alike = (other for other in kept if other.shape == part.shape and len(part))
        if any(_content(other).equals(_content(part)) for other in alike):
            note(f"{part['source_file'].iloc[0]} repeats an earlier file, and counts once.")
        else:
            kept.append(part)
    return kept


def _content(part: pd.DataFrame) -> pd.DataFrame:
    return part.drop(columns="source_file")


def _unify(parts: list[pd.DataFrame], spec: DataSpec, again: bool, quietly: bool) -> pd.DataFrame:
    """One table, with one name for each team and each match once."""
    matches = _stack(parts)
    if "team1" not in matches:
        return matches
    spellings = [spellings_in(matches, side) for side in TEAMS]
    names, sides = number_spellings(matches, spellings, spec.aliases)
    refuse(
        matches,
        sides[0] == sides[1],
        lambda row: f"{names[sides[0, row]]!r} cannot play itself. Correct one side.",
    )
    sizes = [len(part) for part in parts]
    twins = Twins(names, sides, sizes, matches.get("date"))
    twins = twins if again else twins.joined()
    names, sides = twins.names, twins.sides
    kept = {names[team] for team in twins.teams}
    renamed = {
        side: spread(names, places)
        for side, places, given in zip(TEAMS, sides, spellings, strict=True)
        if not (given.were_tidy and kept.issuperset(given.texts[:-1]) and in_arrow(matches[side]))
    }
    if "host" in matches and not holds_numbers(matches["host"]):
        renamed["host"] = _as_teams(matches["host"], TeamIndex(names, spec.aliases, exact=True))
    matches = with_columns(matches, renamed)
    if quietly or "date" not in matches:
        return matches
    copies = find_repeats(matches, sides, sizes, spec.window_days)
    return matches[~copies].reset_index(drop=True) if copies.any() else matches


def _stack(parts: list[pd.DataFrame]) -> pd.DataFrame:
    parts = [part for part in parts if len(part)] or parts[:1]
    if len(parts) == 1:
        return parts[0]
    parts = [part.astype({name: object for name in TEAMS if name in part}) for part in parts]
    columns = {str(name): column for name, column in pd.concat(parts, ignore_index=True).items()}
    for name, column in columns.items():
        # Numbers in one file and text in another are text.
        if len({part[name].dtype for part in parts if name in part}) > 1:
            codes, texts = distinct(column)
            columns[name] = spread(texts, codes)
    return frame_of(columns)


def _as_teams(column: pd.Series, teams: TeamIndex) -> pd.Series:
    codes, texts = distinct(column)
    return spread(teams.usual(texts), codes)

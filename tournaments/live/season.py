"""A league that is read from the results file: which rows are the season, and who is in it."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
import pandas as pd

from ...core.arrays import Bools
from ...data.documents import validate
from ...data.errors import InputError, argument, list_some, nearest, note
from ...data.rows import file_of, locate
from ...data.teams import TeamIndex
from ..competition import Tournament, build_tournament
from ..formats.loading import built_in_names, extend, load_format
from ..formats.schema import Format
from ..formats.stage_list import LEAGUE
from ..stages.table import TableKeys
from .selection import LABEL_COLUMNS, WHAT_IF, label_column, labels_in, own_labels

SHORTEST_BREAK = pd.Timedelta(days=28)
STARTING_MONTHS = 4  # a season starts within this many, so a longer break at another time is within one
USUAL_LENGTH = pd.Timedelta(days=285)


def read_season(
    format: Format, matches: pd.DataFrame, until: pd.Timestamp | None, aliases: Mapping[str, str]
) -> tuple[Tournament, Bools]:
    """The season that `until` falls in, or else the last, and its rows."""
    format = format.model_copy(update={"title": format.title or format.name})
    in_league = _of_this_league(format, matches)
    kept, is_last = _one_season(format, matches, in_league, until)
    days = pd.DatetimeIndex(matches.reindex(columns=["date"])["date"])
    if days[kept].notna().any():
        format = as_it_was(format, days[kept].min())
    each = next(stage.matches_each for stage in format.stages if isinstance(stage, TableKeys))
    rows = np.flatnonzero(kept)
    rows = rows[days[rows].to_numpy().argsort(kind="stable")]
    pairs = _one_name_each(matches.iloc[rows], aliases)
    clubs, own = _clubs(format, matches.iloc[rows], pairs, has_qualifiers=each is not None)
    kept[rows[~own]] = False
    keys: dict[str, object] = {"groups": {LEAGUE: clubs}}
    if each:
        listed = _league_phase(matches, pairs[own], clubs, each)
        keys["group_stage"] = format.group_stage.model_copy(update={"fixtures": listed})
    if len(days := days[kept].dropna()):
        start, end = days.min(), max(days.max(), days.min() + USUAL_LENGTH) if is_last else days.max()
        years = f"{start.year}-{end.year % 100:02}" if end.year > start.year else start.year
        keys |= {"start": start.date(), "end": end.date(), "title": f"{format.title} {years}"}
    if (in_league & ~kept).any() or not in_league.all():
        note(f"{kept.sum():,} of the {len(kept):,} matches are this season's. The rest are history.")
    return build_tournament(format.model_copy(update=keys), aliases), kept


def as_it_was(format: Format, start: pd.Timestamp) -> Format:
    for day, keys in sorted(format.earlier.items(), reverse=True):
        if start.date() < day:
            label = f"{format.name}: earlier: {day}"
            format = validate(Format, extend(format, keys, label), label)
    return format


def _of_this_league(format: Format, matches: pd.DataFrame) -> Bools:
    column = label_column(matches.drop(columns="edition", errors="ignore"))
    if column is None:
        _refuse_another_league(format, matches)
        return np.ones(len(matches), bool)
    labels = labels_in(matches, column)
    own = own_labels(format) & set(labels)
    if not own and len(set(labels) - {"", WHAT_IF}) > 1:
        raise InputError(
            f"{file_of(matches)} has several competitions in `{column}`, and none is {format.title!r}: "
            f"{list_some(matches[column].dropna().unique(), 12)}. Keep only one, or give its label as "
            f"`competition` in a format that extends {format.name}."
        )
    return np.isin(labels, [*own, "", WHAT_IF]) | (not own)


def _refuse_another_league(format: Format, matches: pd.DataFrame) -> None:
    """A built-in league's rules and title would pass for those of the league that the file names."""
    labels = {label for column in LABEL_COLUMNS if column in matches for label in labels_in(matches, column)}
    if format.name not in built_in_names() or not labels or labels & own_labels(format):
        return
    for other in map(load_format, built_in_names()):
        if other.season and labels & own_labels(other):
            raise InputError(
                f"{file_of(matches)} holds matches of {other.title}, not {format.title}. "
                f"Name the competition {other.name}, or give another file."
            )


def _one_season(
    format: Format, matches: pd.DataFrame, rows: Bools, until: pd.Timestamp | None
) -> tuple[Bools, bool]:
    """The season's rows, with any that have no date, and whether it is the file's last."""
    assert format.season
    if "date" not in matches or not matches["date"][rows].notna().any():
        return rows.copy(), True
    days = pd.DatetimeIndex(matches["date"][rows].dropna().unique()).sort_values()
    after_a_break = np.diff(days) >= SHORTEST_BREAK
    in_season = (days.month[1:] - format.season.month) % 12 < STARTING_MONTHS
    starts = np.flatnonzero([True, *(after_a_break & in_season)])
    firsts, lasts = days[starts], days[[*(starts[1:] - 1), -1]]
    season = len(starts) - 1
    if until is not None:
        # Between two seasons, the new one counts from the earliest month in which it could start.
        openings = [pd.Timestamp(day.year, format.season.month, 1) for day in firsts[1:]]
        over = lasts[:-1] + pd.Timedelta(days=1) < until
        season = int((over & (pd.DatetimeIndex(openings) <= until)).sum())
    during = matches["date"].between(firsts[season], lasts[season]) | matches["date"].isna()
    return rows & during.to_numpy(), season == len(starts) - 1


def _one_name_each(matches: pd.DataFrame, aliases: Mapping[str, str]) -> np.ndarray:
    """(matches, 2) names. Two files may spell a club differently, and the commoner spelling stands."""
    pairs = matches[["team1", "team2"]].to_numpy(object)
    names = [name for name, _ in Counter(pairs.ravel()).most_common()]
    met = {frozenset(pair) for pair in pairs}
    usual: dict[str, str] = {}
    for name in names[:200]:
        known = list(dict.fromkeys(usual.values()))
        twin = TeamIndex(known, aliases).find(name)
        usual[name] = name if twin is None or frozenset((name, known[twin])) in met else known[twin]
    return np.array([usual.get(name, name) for name in pairs.ravel()], object).reshape(-1, 2)


def _clubs(
    format: Format, matches: pd.DataFrame, pairs: np.ndarray, has_qualifiers: bool
) -> tuple[list[str], Bools]:
    """The league's clubs, and which of the matches, in order of date, are between two of them."""
    assert format.season
    size, own = format.season.teams, np.ones(len(pairs), bool)
    if has_qualifiers:
        seen = set()
        for row in reversed(range(len(pairs))):
            seen.update(pairs[row])
            own[row] = len(seen) <= size
    counts = Counter(pairs[own].ravel()).most_common()
    clubs, others = [name for name, _ in counts[:size]], [name for name, _ in counts[size:]]
    if len(clubs) < size and has_qualifiers:
        raise InputError(
            f"{format.title} has {size} clubs in one table, but the season in {file_of(matches)} names only "
            f"{len(clubs)}. Add the fixtures that are still to come, with blank scores. A season that was "
            "played in groups needs a format of its own, with `groups` and `knockout`."
        )
    if len(clubs) < size:
        advice = "Add the fixtures that are still to come, with blank scores."
        if len(pairs) > len(clubs) / 2:  # more than part of the first round
            advice += (
                " If this league has another size, write a format with "
                f"`extends: {format.name}` and `season: {{teams: {len(clubs)}}}`."
            )
        raise InputError(
            f"{format.title} has {size} clubs, but the season in {file_of(matches)} names only {len(clubs)}. "
            f"{advice}"
        )
    outside = own & np.isin(pairs, others).any(axis=1)
    # Only once the league is complete can these be play-offs against another division.
    if outside.any() and outside.argmax() < size * (size - 1):
        hints = (f"{name} ({near[0]}?)" if (near := nearest(name, clubs)) else name for name in others)
        raise InputError(
            f"{locate(matches, outside.argmax())}: {format.title} has {size} clubs, but this season names "
            f"{len(counts)}. Those with the fewest matches are {list_some(hints, 12)}. "
            f"For another spelling, give {argument('aliases')} a table of `alias` and `team`. "
            "If this league has another size, write a "
            f"format with `extends: {format.name}` and `season: {{teams: {len(counts)}}}`."
        )
    if outside.any():
        note(f"Left out play-offs against clubs of another division: {locate(matches, outside)}.")
    return sorted(clubs), own & ~outside


def _league_phase(matches: pd.DataFrame, pairs: np.ndarray, clubs: list[str], each: int) -> list[list[str]]:
    """Each club's first so many opponents, none of whom it meets twice."""
    fixtures: dict[frozenset[str], list[str]] = {}
    counts = Counter[str]()
    for pair in pairs.tolist():
        if frozenset(pair) not in fixtures and max(counts[club] for club in pair) < each:
            fixtures[frozenset(pair)] = pair
            counts.update(pair)
    if short := [club for club in clubs if counts[club] < each]:
        raise InputError(
            f"Every club plays {each} matches, but {file_of(matches)} lists fewer for {list_some(short)}. "
            "Who meets whom was drawn, so add the fixtures that are still to come, with blank scores."
        )
    return list(fixtures.values())

"""The plan of a backtest: which matches are held out together, and what may be known about them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypedDict

import numpy as np
import pandas as pd

from ...data import (
    DataSpec,
    InputError,
    Source,
    assign_home,
    column_name,
    locate,
    note,
    parse_date,
    read_matches,
    select_rows,
    team_key,
    validate,
)
from ...data.dates import Day, Days
from ...data.errors import argument, list_some
from ...data.match_arrays import MatchArrays
from ...data.rows import refuse, require_column
from ...data.tables import Sources
from ..arrays import Bools, Ints
from ..design.model_frame import home_sides
from ..fitting.training import before, covariates_of, matches_of, rows_of, with_scores
from ..spec import Spec
from .periods import CALENDAR, is_random, match_days, number_periods, spells, usual_periods

MAX_FOLDS = 5000


@dataclass(frozen=True)
class Holdout:
    """Which matches to score, and how to split them."""

    by: str | Sequence[str] = ()  # columns, a stretch of the calendar, or a number of random folds
    leave_out: bool = False  # fit on all other periods, later ones included
    test: Sources | None = None  # score these matches in place of the fitted file's
    where: Mapping[str, Any] = field(default_factory=dict)
    since: Day | None = None
    until: Day | None = None

    @property
    def picks_matches(self) -> bool:
        return self.test is not None or self.since is not None or bool(self.where)

    @property
    def is_chosen(self) -> bool:
        """Whether anything is said beyond the last day."""
        return bool(self.by) or self.leave_out or self.picks_matches


class HoldoutKeys(TypedDict, total=False):
    by: str | Sequence[str]
    leave_out: bool
    test: Sources | None
    where: Mapping[str, Any]
    since: Day | None
    until: Day | None


@dataclass(frozen=True, eq=False)
class Fold:
    name: str
    rows: Ints  # of the plan's `scored`
    cut_off: pd.Timestamp | None = None  # nothing from this day on is known
    known: Bools | None = None  # or else these of the plan's `matches` are


@dataclass(frozen=True, eq=False)
class Plan:
    matches: pd.DataFrame
    covariates: pd.DataFrame | None
    scored: pd.DataFrame  # with home sides
    folds: list[Fold]
    by: list[str]
    leave_out: bool

    @property
    def description(self) -> str:
        if is_random(self.by):
            return "random folds"
        by = " and ".join(self.by)
        return f"leaving out one {by} at a time" if self.leave_out else f"walking forward by {by}"

    @cached_property
    def arrays(self) -> MatchArrays:
        """Of the scored matches."""
        return MatchArrays(self.scored)

    @cached_property
    def home_sides(self) -> Ints:
        return home_sides(self.scored)


def plan_folds(spec: Spec, matches: Sources | None, covariates: Source | None, holdout: Holdout) -> Plan:
    until = None if holdout.until is None else parse_date(holdout.until)
    table = scored = with_scores(before(matches_of(spec, matches), until))
    if holdout.test is not None:
        scored = with_scores(before(read_matches(holdout.test, spec.data.for_other_files()), until))
    scored = assign_home(scored, spec.data.venue)[0]
    wanted = _wanted(scored, spec.data, holdout)
    by = [holdout.by] if isinstance(holdout.by, str) else list(holdout.by)
    by = by or usual_periods(rows_of(scored, wanted))
    leave_out = holdout.leave_out or is_random(by)
    if holdout.test is not None and (leave_out or "date" not in scored or "date" not in table):
        raise InputError(
            f"{argument('test')} fits on the days before each period. It needs dates, "
            f"and no {argument('leave_out')}."
        )
    folds = _split(scored, wanted, by, leave_out)
    if holdout.test is not None and "team1" in table and "team1" in scored:
        folds = [_across_time_zones(fold, table, scored) for fold in folds]
    folds = _with_enough_history(
        folds, table, select_rows(table, spec.data.where), leave_out or holdout.picks_matches
    )
    return Plan(table, covariates_of(spec, covariates), scored, folds, by, leave_out)


def _split(scored: pd.DataFrame, wanted: Bools, by: list[str], leave_out: bool) -> list[Fold]:
    periods, names = number_periods(scored, by)
    if (blank := wanted & (periods < 0)).any():
        note(f"Matches with no {' or '.join(by)} were not scored: {locate(scored, blank)}.")
    numbers = np.unique(periods[wanted & ~blank])
    if len(numbers) > MAX_FOLDS:
        raise InputError(
            f"That makes {len(numbers):,} folds; the limit is {MAX_FOLDS:,}. Change {argument('by')}."
        )
    members = {number: np.flatnonzero(wanted & (periods == number)) for number in numbers}
    if leave_out:
        return [Fold(names[number], rows, known=periods != number) for number, rows in members.items()]
    if (days := match_days(scored)) is None:
        _require_order(scored, by)
        return [Fold(names[at], rows, known=(periods >= 0) & (periods < at)) for at, rows in members.items()]
    refuse(scored, wanted & np.isnat(days), "the match has no date, which walking forward needs. Add it.")
    folds = [fold for number, rows in members.items() for fold in _dated(names[number], rows, days)]
    return sorted(folds, key=lambda fold: days[fold.rows].min())


def _across_time_zones(fold: Fold, table: pd.DataFrame, scored: pd.DataFrame) -> Fold:
    """An evening match in the Americas falls a day later in European dates, and must not be seen."""

    def pairs(matches: pd.DataFrame) -> set[frozenset[str]]:
        return {
            frozenset(map(team_key, pair)) for pair in zip(matches["team1"], matches["team2"], strict=True)
        }

    assert fold.cut_off is not None
    eve, held_out = fold.cut_off - pd.Timedelta(days=1), scored.take(fold.rows)
    seen = pairs(table.loc[table["date"] == eve]) & pairs(held_out.loc[held_out["date"] == fold.cut_off])
    return replace(fold, cut_off=eve) if seen else fold


def _wanted(scored: pd.DataFrame, data: DataSpec, holdout: Holdout) -> Bools:
    """The spec's own conditions describe its own file, and give way to others on the same columns."""
    asked = validate(DataSpec, {"where": holdout.where}, argument("where"))
    named = set(map(column_name, asked.where))
    own = {key: value for key, value in data.where.items() if column_name(key) not in named}
    try:
        wanted = select_rows(scored, asked.where)
    except InputError as error:
        raise InputError(
            str(error).replace("data.where.", "data.where ").replace("data.where", argument("where"))
        ) from None
    if holdout.test is None:
        wanted &= select_rows(scored, own)
    if holdout.since is not None:
        days = require_column(scored, "date", f", which {argument('since')} needs")
        wanted &= ~(days < parse_date(holdout.since)).to_numpy()
    if not wanted.any():
        raise InputError(
            f"No match is left to score. "
            f"Loosen {argument('where')}, {argument('since')} or {argument('until')}."
        )
    return wanted


def _dated(name: str, rows: Ints, days: Days) -> Iterator[Fold]:
    parts = spells(rows, days)
    for part in parts:
        first = pd.Timestamp(days[part].min())
        yield Fold(name if len(parts) == 1 else f"{name} from {first:%Y-%m-%d}", part, first)


def _require_order(scored: pd.DataFrame, by: list[str]) -> None:
    if any(scored[column_name(name)].dtype.kind not in "fi" for name in by):
        raise InputError(
            f"Without dates, only numbers such as a year put the matches in order, and {' and '.join(by)} "
            f"holds text. Add a date column, or use {argument('leave_out')}."
        )


def _with_enough_history(folds: list[Fold], table: pd.DataFrame, fitted: Bools, chosen: bool) -> list[Fold]:
    """Unless the user has chosen what to score, the first third of the matches is only learnt from."""
    days = match_days(table)
    history = np.zeros(0, "datetime64[D]") if days is None else np.sort(days[fitted])

    def known(fold: Fold) -> int:
        if fold.known is not None:
            return int((fold.known & fitted).sum())
        return int(np.searchsorted(history, np.datetime64(fold.cut_off, "D")))

    counts = [known(fold) for fold in folds]
    least = max(1 if chosen else min(int(fitted.sum()) // 3, max(counts, default=0)), 1)
    kept = [fold for fold, count in zip(folds, counts, strict=True) if count >= least]
    if not kept:
        raise InputError(
            "No period has other matches to be fitted on. Give earlier matches, or shorter periods "
            f"with {argument('by')}: a column, or {', '.join(CALENDAR)}."
        )
    if early := [fold.name for fold, count in zip(folds, counts, strict=True) if count < least]:
        why = (
            "no match comes before"
            if chosen
            else f"they come too early; {argument('since')} chooses another start"
        )
        note(f"Not scored, as {why}: {list_some(early)}.")
    return kept

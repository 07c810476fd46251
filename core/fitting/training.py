"""From a spec's files to the rows that its model is fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...data import (
    DataSpec,
    InputError,
    Source,
    TeamIndex,
    assign_home,
    column_name,
    locate,
    match_weights,
    note,
    read_covariates,
    read_matches,
    select_rows,
    settle_missing,
)
from ...data.dates import Days, days_of
from ...data.errors import argument
from ...data.repeats import note_repeats
from ...data.rows import refuse, require_column
from ...data.tables import with_columns
from ..arrays import Bools, Floats, Ints
from ..design.model_frame import Need, needs_of, number_sides
from ..features import TeamEffects, add_features
from ..models.fixed import needs_only_features
from ..models.fixtures import with_covariates
from ..spec import Spec

TWINS = 0.8  # of undated results: if so many are their teams' latest meetings too, they are the same matches

Sources = Source | Sequence[Source]


@dataclass(frozen=True)
class Training:
    matches: pd.DataFrame  # with home sides, features and covariates
    weights: Floats
    needs: list[Need]
    venue: str  # where the home sides came from
    fills: dict[str, float | str]
    features: pd.DataFrame | None  # each team's last values
    covariates: pd.DataFrame | None
    until: pd.Timestamp | None
    unplayed_teams: Sequence[str] = ()  # of fixtures that have no result yet


def matches_of(spec: Spec, matches: Sources | None) -> pd.DataFrame:
    """The given matches, or else the spec's own."""
    return read_matches(spec.data.matches if matches is None else matches, spec.data)


def covariates_of(spec: Spec, covariates: Source | None) -> pd.DataFrame | None:
    source = spec.data.covariates if covariates is None else covariates
    return None if source is None else read_covariates(source, spec.data)


def prepare(
    spec: Spec,
    table: pd.DataFrame,
    covariates: pd.DataFrame | None,
    until: pd.Timestamp | None,
    effects: TeamEffects,
    played: pd.DataFrame | None = None,
) -> Training:
    """`played` are later matches, with their home sides, which count whatever `until` and `where` say."""
    played = None if played is None or played.empty else played
    # Before the cut, or a value that only later matches have would pass for a typo.
    wanted = select_rows(table, spec.data.where) if len(table) else np.ones(0, dtype=bool)
    known = _known_results(table, until, may_be_none=played is not None or spec.moving_strengths is not None)
    unplayed = (
        number_sides(table.loc[wanted & ~known])[0]
        if spec.moving_strengths and (wanted & ~known).any()
        else []
    )
    table, venue = assign_home(rows_of(table, known), spec.data.venue)
    wanted = wanted[known]
    if played is not None:
        table, wanted, until = _with_played(table, wanted, played, spec, covariates, until)
    if needs_only_features(spec):
        table, features = add_features(table, spec.features, np.zeros_like(wanted), until, effects)
        return Training(table, np.ones(len(table)), [], venue, {}, features, covariates, until)
    wanted = wanted & _recent(table, wanted, spec.data, until)
    table, features = add_features(table, spec.features, wanted, until, effects)
    table = rows_of(table, wanted)
    if spec.data.window_days and until is not None and "team1" in table:
        note_repeats(table)  # reading told only of those in the window before the file's last match
    weights = match_weights(table, spec.data, until)
    if not weights.any() and (known.any() or not spec.moving_strengths):
        raise InputError(
            "No match is left to fit. "
            f"Check {argument('until')}, and data.where, weight, half_life_days and window_days."
        )
    table, weights = rows_of(table, weights > 0), weights[weights > 0]

    table = with_covariates(table, spec, covariates)
    needs = needs_of(spec.model, table, covariates)
    fills: dict[str, float | str] = {}
    if needs:
        columns = [column for need in needs for column in need.columns]
        table, fills = settle_missing(table.reset_index(drop=True), columns, spec.data.missing)
        weights = weights[table.index]
    return Training(
        table.reset_index(drop=True), weights, needs, venue, fills, features, covariates, until, unplayed
    )


def _known_results(table: pd.DataFrame, until: pd.Timestamp | None, may_be_none: bool) -> Bools:
    earlier = _earlier(table, until, may_be_none) if len(table) else np.ones(0, dtype=bool)
    if may_be_none and not (earlier & _has_score(table)).any():
        return np.zeros(len(table), dtype=bool)
    return earlier & _scored(table, earlier)


def time_weights(spec: Spec, training: Training) -> Floats | None:
    """The part of each match's weight that comes from its age."""
    if not spec.data.half_life_days:
        return None
    return match_weights(training.matches, spec.data.model_copy(update={"weight": None}), training.until)


def rows_of(table: pd.DataFrame, keep: Bools) -> pd.DataFrame:
    return table if keep.all() else table.loc[keep].reset_index(drop=True)


def before(table: pd.DataFrame, until: pd.Timestamp | None) -> pd.DataFrame:
    return rows_of(table, _earlier(table, until, may_be_none=False))


def _earlier(table: pd.DataFrame, until: pd.Timestamp | None, may_be_none: bool) -> Bools:
    if until is None:
        return np.ones(len(table), dtype=bool)
    purpose = f"to fit only on matches before {until:%Y-%m-%d}"
    days = days_of(require_column(table, "date", f", which is needed {purpose}"))
    refuse(table, np.isnat(days) & _has_score(table), f"the match needs a date {purpose}. Add it.")
    earlier = days < np.datetime64(until, "D")
    if not (earlier.any() or may_be_none):
        raise InputError(
            f"No match was played before {until:%Y-%m-%d}. Give earlier matches or a later date; "
            f"or, to simulate from the results so far, {argument('played')} with {argument('update')}."
        )
    return earlier


def _has_score(table: pd.DataFrame) -> Bools:
    return ~np.isnan(table["goals1"].to_numpy())


def with_scores(table: pd.DataFrame) -> pd.DataFrame:
    return rows_of(table, _scored(table, np.ones(len(table), dtype=bool)))


def _scored(table: pd.DataFrame, among: Bools) -> Bools:
    played = _has_score(table)
    if not (played & among).any():
        raise InputError("No match has a score. Check the columns goals1 and goals2.")
    if (blank := among & ~played).any():
        note(f"Fixtures without a score were left out: {locate(table, blank)}.")
    return played


def _recent(table: pd.DataFrame, wanted: Bools, data: DataSpec, until: pd.Timestamp | None) -> Bools:
    if data.window_days is None or not wanted.any():
        return wanted
    days = days_of(require_column(table, "date", ", which data.window_days needs"))
    refuse(table, np.isnat(days) & wanted, "the match has no date, which data.window_days needs. Add it.")
    end = days[wanted].max() if until is None else np.datetime64(until, "D")
    return (end - days).astype(float) <= data.window_days


def _with_played(
    table: pd.DataFrame,
    wanted: Bools,
    played: pd.DataFrame,
    spec: Spec,
    covariates: pd.DataFrame | None,
    until: pd.Timestamp | None,
) -> tuple[pd.DataFrame, Bools, pd.Timestamp | None]:
    spellings = TeamIndex(number_sides(table)[0] if len(table) else (), spec.data.aliases)
    renamed = {side: spellings.usual(played[side].tolist()) for side in ("team1", "team2")}
    ones = {column_name(spec.data.weight): 1.0} if spec.data.weight else {}
    played = played.assign(**{**ones, **spec.model.forecast, **dict(played.items()), **renamed})
    twice = _held_twice(table, played)
    if "date" in table or "date" in played:
        played = _dated(played, table, twice, until)
    if until is not None and "date" in played:
        until = max(until, played["date"].max() + pd.Timedelta(days=1))
    # The played row wins, but keeps what only its twin has, such as the league, xG or odds.
    twins = table.reset_index(drop=True).reindex(twice).set_axis(played.index)
    same_way = (twins["team1"] == played["team1"]).to_numpy()
    extras = [name for name in table if name not in played] if same_way.any() else []
    played = with_columns(played, {name: twins[name].where(same_way) for name in extras})
    single = ~np.isin(np.arange(len(table)), twice)
    table, wanted = rows_of(table, single), wanted[single]
    # Each is joined by itself, as one may have a year, an edition or values of its own that the other lacks.
    both = pd.concat(
        [with_covariates(part, spec, covariates) for part in (table, played) if len(part)], ignore_index=True
    )
    return both, np.append(wanted, np.ones(len(played), dtype=bool)), until


def _held_twice(table: pd.DataFrame, played: pd.DataFrame) -> Ints:
    """For each played match, its row in the table, or -1. Time zones can put the two a day apart."""
    rows = np.full(len(played), -1)
    earlier = table.loc[table["team1"].isin([*played["team1"], *played["team2"]])]
    meetings: dict[tuple[str, str], list[int]] = {}
    for row, *pair in zip(
        table.index.get_indexer(earlier.index), earlier["team1"], earlier["team2"], strict=True
    ):
        meetings.setdefault((pair[0], pair[1]), []).append(row)
    days, own_days = _days(table), _days(played)
    goals, own_goals = (part[["goals1", "goals2"]].to_numpy(dtype=float) for part in (table, played))
    undated = np.isnat(own_days) | np.isnat(days).all()
    for at, (team1, team2) in enumerate(zip(played["team1"], played["team2"], strict=True)):
        same_way = meetings.get((team1, team2), [])
        if undated[at]:
            latest = sorted(same_way, key=days.__getitem__)[-1:]
            twins = [row for row in latest if (goals[row] == own_goals[at]).all()]
        else:
            either_way = [*same_way, *meetings.get((team2, team1), [])]
            twins = [row for row in either_way if abs(days[row] - own_days[at]) <= np.timedelta64(1, "D")]
        rows[at] = twins[0] if twins else -1
    if undated.any() and (rows[undated] >= 0).mean() < TWINS:
        rows[undated] = -1
    return rows


def _dated(
    played: pd.DataFrame, table: pd.DataFrame, twins: Ints, until: pd.Timestamp | None
) -> pd.DataFrame:
    """A result with no date takes its twin's, or else the latest day that is known."""
    days, own = _days(table), _days(played)
    own = np.where(np.isnat(own), np.append(days, np.datetime64("NaT", "D"))[twins], own)
    today = pd.Series(np.append(days, own)).max() if until is None else until
    if pd.isna(today):
        return played.drop(columns="date", errors="ignore")
    return played.assign(date=pd.Series(own, played.index).fillna(today))


def _days(matches: pd.DataFrame) -> Days:
    return days_of(matches["date"]) if "date" in matches else np.full(len(matches), "NaT", "datetime64[D]")

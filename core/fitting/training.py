"""From a spec's files to the rows that its model is fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ...data import (
    DataSpec,
    InputError,
    Source,
    locate,
    match_weights,
    note,
    read_covariates,
    read_matches,
    select_rows,
)
from ...data.dates import days_of
from ...data.errors import argument
from ...data.match_arrays import MatchArrays
from ...data.repeats import note_repeats
from ...data.rows import refuse, require_column
from ...data.tables import Sources
from ..arrays import Bools, Floats
from ..design.missing import Fills, settle_missing
from ..design.model_frame import Need, needs_of, number_sides
from ..features import TeamEffects, add_features
from ..models.fixed import needs_only_features
from ..models.fixtures import with_covariates
from ..spec import Spec
from .played import reconcile


@dataclass(frozen=True, eq=False)
class Training:
    arrays: MatchArrays
    weights: Floats
    needs: list[Need]
    venue: str  # where the home sides came from
    fills: Fills
    features: pd.DataFrame | None  # each team's last values
    covariates: pd.DataFrame | None
    until: pd.Timestamp | None
    unplayed_teams: Sequence[str] = ()  # of fixtures that have no result yet

    @property
    def matches(self) -> pd.DataFrame:
        """With home sides, features and covariates."""
        return self.arrays.table


def matches_of(spec: Spec, matches: Sources | None) -> pd.DataFrame:
    """The given matches, or else the spec's own."""
    return read_matches(spec.data.matches if matches is None else matches, spec.data)


def covariates_of(spec: Spec, covariates: Source | None) -> pd.DataFrame | None:
    source = spec.data.covariates if covariates is None else covariates
    return None if source is None else read_covariates(source, spec.data)


def prepare(
    spec: Spec,
    given: pd.DataFrame | MatchArrays,
    covariates: pd.DataFrame | None,
    until: pd.Timestamp | None,
    effects: TeamEffects,
    played: pd.DataFrame | None = None,
) -> Training:
    """`played` are later matches, with their home sides, which count whatever `until` and `where` say."""
    played = None if played is None or played.empty else played
    matches = given if isinstance(given, MatchArrays) else MatchArrays(given, spec.data.venue)
    spec = spec.for_columns(matches.source, covariates, played)
    # Before the cut, or a value that only later matches have would pass for a typo.
    wanted = select_rows(matches.source, spec.data.where) if len(matches) else np.ones(0, dtype=bool)
    known = _known_results(
        matches, until, may_be_none=played is not None or spec.moving_strengths is not None
    )
    unplayed: list[str] = []
    if spec.moving_strengths and (coming := wanted & ~known).any():
        unplayed = number_sides(rows_of(matches.source, coming))[0]
    if not known.all():
        matches, wanted = MatchArrays(rows_of(matches.source, known), spec.data.venue), wanted[known]
    venue = matches.home[1]
    if played is not None:
        single, played = reconcile(matches.table, played, spec, until)
        if until is not None and "date" in played:
            until = max(until, played["date"].max() + pd.Timedelta(days=1))
        # Each is joined by itself, as one may have a year, an edition or values that the other lacks.
        parts = [part for part in (rows_of(matches.table, single), played) if len(part)]
        joined = [with_covariates(part, spec, covariates) for part in parts]
        matches = MatchArrays(pd.concat(joined, ignore_index=True))
        wanted = np.append(wanted[single], np.ones(len(played), dtype=bool))
    if needs_only_features(spec):
        table, features = add_features(matches.table, spec.features, np.zeros_like(wanted), until, effects)
        return Training(MatchArrays(table), np.ones(len(table)), [], venue, {}, features, covariates, until)
    wanted, features = wanted & _recent(matches.source, wanted, spec.data, until), None
    if spec.features.any:
        table, features = add_features(matches.table, spec.features, wanted, until, effects)
        matches = MatchArrays(table)
    matches = matches.take(wanted)
    if spec.data.window_days and until is not None and "team1" in matches.source:
        note_repeats(matches.source)  # reading told only of those in the window before the file's last match
    weights = match_weights(matches.table if spec.data.weight else matches.source, spec.data, until)
    if not weights.any() and (known.any() or not spec.moving_strengths):
        raise InputError(
            "No match is left to fit. "
            f"Check {argument('until')}, and data.where, weight, half_life_days and window_days."
        )
    matches, weights = matches.take(weights > 0), weights[weights > 0]
    return _with_terms(spec, Training(matches, weights, [], venue, {}, features, covariates, until, unplayed))


def _with_terms(spec: Spec, training: Training) -> Training:
    """With the covariates that the spec names, and their blanks filled or their rows dropped."""
    if not any(spec.model.all_viewed()):
        return training
    table = with_covariates(training.matches, spec, training.covariates)
    needs = needs_of(spec.model, table, training.covariates)
    table, fills = settle_missing(table.reset_index(drop=True), needs, spec.data.missing)
    matches = MatchArrays(table.reset_index(drop=True))
    return replace(training, arrays=matches, weights=training.weights[table.index], needs=needs, fills=fills)


def _known_results(matches: MatchArrays, until: pd.Timestamp | None, may_be_none: bool) -> Bools:
    earlier = _earlier(matches, until, may_be_none) if len(matches) else np.ones(0, dtype=bool)
    if may_be_none and not (earlier & _has_score(matches)).any():
        return np.zeros(len(matches), dtype=bool)
    return earlier & _scored(matches, earlier)


def time_weights(spec: Spec, training: Training) -> Floats | None:
    """The part of each match's weight that comes from its age."""
    if not spec.data.half_life_days:
        return None
    return match_weights(
        training.arrays.source, spec.data.model_copy(update={"weight": None}), training.until
    )


def rows_of(table: pd.DataFrame, keep: Bools) -> pd.DataFrame:
    return table if keep.all() else table.loc[keep].reset_index(drop=True)


def before(table: pd.DataFrame, until: pd.Timestamp | None) -> pd.DataFrame:
    return rows_of(table, _earlier(MatchArrays(table), until, may_be_none=False))


def _earlier(matches: MatchArrays, until: pd.Timestamp | None, may_be_none: bool) -> Bools:
    if until is None:
        return np.ones(len(matches), dtype=bool)
    purpose = f"to fit only on matches before {until:%Y-%m-%d}"
    days = days_of(require_column(matches.source, "date", f", which is needed {purpose}"))
    refuse(matches.source, np.isnat(days) & _has_score(matches), f"the match needs a date {purpose}. Add it.")
    earlier = days < np.datetime64(until, "D")
    if not (earlier.any() or may_be_none):
        raise InputError(
            f"No match was played before {until:%Y-%m-%d}. Give earlier matches or a later date; "
            f"or, to simulate from the results so far, {argument('played')} with {argument('update')}."
        )
    return earlier


def _has_score(matches: MatchArrays) -> Bools:
    return ~np.isnan(matches.goals[0])


def with_scores(table: pd.DataFrame) -> pd.DataFrame:
    return rows_of(table, _scored(MatchArrays(table), np.ones(len(table), dtype=bool)))


def _scored(matches: MatchArrays, among: Bools) -> Bools:
    played = _has_score(matches)
    if not (played & among).any():
        raise InputError("No match has a score. Check the columns goals1 and goals2.")
    if (blank := among & ~played).any():
        note(f"Fixtures without a score were left out: {locate(matches.source, blank)}.")
    return played


def _recent(table: pd.DataFrame, wanted: Bools, data: DataSpec, until: pd.Timestamp | None) -> Bools:
    if data.window_days is None or not wanted.any():
        return wanted
    days = days_of(require_column(table, "date", ", which data.window_days needs"))
    refuse(table, np.isnat(days) & wanted, "the match has no date, which data.window_days needs. Add it.")
    end = days[wanted].max() if until is None else np.datetime64(until, "D")
    return (end - days).astype(float) <= data.window_days

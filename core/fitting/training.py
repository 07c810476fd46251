"""From a spec's files to the rows that its model is fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...data import (
    DataSpec,
    InputError,
    Source,
    assign_home,
    column_name,
    join_covariates,
    locate,
    match_weights,
    note,
    read_covariates,
    read_matches,
    select_rows,
    settle_missing,
    team_key,
)
from ...data.dates import days_of
from ...data.repeats import note_repeats
from ...data.rows import refuse, require_column
from ...data.tables import with_columns
from ..arrays import Bools, Floats
from ..design.model_frame import Need, needs_of, number_sides, sided_columns, with_knockout
from ..features import TeamEffects, add_features
from ..models.fixed import needs_only_features
from ..spec import Spec

_WANTED = "source_wanted"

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
    if spec.data.where:  # before the cut, or a value that only later matches have would pass for a typo
        table = with_columns(table, {_WANTED: select_rows(table, spec.data.where)})
    table, venue = assign_home(_results(table, until, may_be_none=played is not None), spec.data.venue)
    wanted = table.pop(_WANTED).to_numpy() if spec.data.where else np.ones(len(table), dtype=bool)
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
    if not weights.any():
        raise InputError(
            "No match is left to fit. Check --until, and data.where, weight, half_life_days and window_days."
        )
    table, weights = rows_of(table, weights > 0), weights[weights > 0]

    table = with_covariates(table, spec, covariates)
    needs = needs_of(spec.model, table, covariates)
    fills: dict[str, float | str] = {}
    if needs:
        table = with_columns(table, {"source_weight": weights})
        columns = [column for need in needs for column in need.columns]
        table, fills = settle_missing(table, columns, spec.data.missing)
        weights = table.pop("source_weight").to_numpy()
    return Training(table, weights, needs, venue, fills, features, covariates, until)


def _results(table: pd.DataFrame, until: pd.Timestamp | None, may_be_none: bool) -> pd.DataFrame:
    earlier = before(table, until, may_be_none)
    return earlier if earlier.empty and may_be_none else with_scores(earlier)


def with_covariates(table: pd.DataFrame, spec: Spec, covariates: pd.DataFrame | None) -> pd.DataFrame:
    """The matches with `knockout` and the teams' values, where the model needs them and they lack them."""
    table = with_knockout(table, spec.model)
    if covariates is None or table.empty:
        return table
    names = [name for name in sided_columns(spec.model) if name in covariates and f"{name}1" not in table]
    return join_covariates(table, covariates, names, spec.data.max_age_days, spec.data.aliases)


def time_weights(spec: Spec, training: Training) -> Floats | None:
    """The part of each match's weight that comes from its age."""
    if not spec.data.half_life_days:
        return None
    return match_weights(training.matches, spec.data.model_copy(update={"weight": None}), training.until)


def rows_of(table: pd.DataFrame, keep: Bools) -> pd.DataFrame:
    return table if keep.all() else table.loc[keep].reset_index(drop=True)


def before(table: pd.DataFrame, until: pd.Timestamp | None, may_be_none: bool = False) -> pd.DataFrame:
    if until is None:
        return table
    purpose = f"to fit only on matches before {until:%Y-%m-%d}"
    days = days_of(require_column(table, "date", f", which is needed {purpose}"))
    refuse(table, np.isnat(days) & _has_score(table), f"the match needs a date {purpose}. Add it.")
    earlier = days < np.datetime64(until, "D")
    if not (earlier.any() or may_be_none):
        raise InputError(
            f"No match was played before {until:%Y-%m-%d}. Give earlier matches or a later date; "
            "or, to simulate from the results so far, --played with --update."
        )
    return rows_of(table, earlier)


def _has_score(table: pd.DataFrame) -> Bools:
    return ~np.isnan(table["goals1"].to_numpy())


def with_scores(table: pd.DataFrame) -> pd.DataFrame:
    played = _has_score(table)
    if not played.any():
        raise InputError("No match has a score. Check the columns goals1 and goals2.")
    if not played.all():
        note(f"Fixtures without a score were left out: {locate(table, ~played)}.")
    return rows_of(table, played)


def _recent(table: pd.DataFrame, wanted: Bools, data: DataSpec, until: pd.Timestamp | None) -> Bools:
    if data.window_days is None:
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
    spellings = {team_key(name): name for name in number_sides(table)[0]}
    renamed = {
        side: [spellings.get(team_key(name), name) for name in played[side]] for side in ("team1", "team2")
    }
    ones = {column_name(spec.data.weight): 1.0} if spec.data.weight else {}
    played = played.assign(**{**ones, **spec.model.forecast, **dict(played.items()), **renamed})
    if "date" in table:
        today = table["date"].max() if until is None else until
        played = played.assign(date=played["date"].fillna(today) if "date" in played else today)
        until = None if until is None else max(until, played["date"].max() + pd.Timedelta(days=1))
        # With hindsight the matches may hold the played ones already.
        twice = _identities(table).isin(_identities(played))
        table, wanted = rows_of(table, ~twice), wanted[~twice]
    # Each is joined by itself, as one may have a year, an edition or values of its own that the other lacks.
    both = pd.concat([with_covariates(part, spec, covariates) for part in (table, played)], ignore_index=True)
    return both, np.append(wanted, np.ones(len(played), dtype=bool)), until


def _identities(matches: pd.DataFrame) -> pd.MultiIndex:
    teams = np.sort(matches[["team1", "team2"]].to_numpy(dtype=object), axis=1)
    return pd.MultiIndex.from_arrays([days_of(matches["date"]), *teams.T])

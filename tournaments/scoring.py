"""Tournament RPS: the mean squared error of the chances of reaching each stage, over teams and stages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from .. import data
from ..core.arrays import Floats
from ..core.forecaster import Forecaster
from ..data.columns import squeeze
from ..data.errors import InputError, list_some, note
from ..data.rows import refuse, require_column
from ..data.tables import Source, Sources
from .competition import Tournament
from .formats.loading import built_in_names, load_tournament
from .live.selection import within_dates
from .simulation import simulate
from .state import find_situation

RUNS = 50_000  # chance then moves a score by about 0.0001
MOST_MATCHES = 200

_built_in = cache(load_tournament)


@dataclass(frozen=True, eq=False)
class EditionForecast:
    """Two tables of `team` and the stages: the chances before kick-off, and 1 or 0 for what happened."""

    edition: str
    survival: pd.DataFrame
    reached: pd.DataFrame


def stages_reached(tournament: Tournament, played: Sources, model: Forecaster) -> pd.DataFrame:
    """What happened, from all the results. Any model will do, as nothing is left to play."""
    situation = find_situation(tournament, played)
    if not situation.is_over:
        raise InputError(f"The results of {tournament.name} are not complete.")
    return simulate(situation, model, 1, jobs=1).survival[["team", *tournament.outcomes]]


def tournament_rps(survival: pd.DataFrame, reached: pd.DataFrame) -> float:
    """NaN unless `survival` has a chance for every team and stage of `reached`."""
    stages = list(reached.columns.drop("team"))
    chances = np.full((len(reached), len(stages)), np.nan)
    rows = data.TeamIndex(reached["team"]).require(survival["team"], "the tournament's teams")
    for column, stage in enumerate(stages):
        if stage in survival:
            chances[rows, column] = _chances(survival, stage)
    return float(np.mean((chances - reached[stages].to_numpy()) ** 2))


def _chances(survival: pd.DataFrame, stage: str) -> Floats:
    chances = data.numbers(survival, stage)
    refuse(survival, (chances < 0) | (chances > 1 + 1e-9), f"{stage} should be a chance from 0 to 1.")
    return chances


def forecast_edition(
    model: Forecaster, held_out: pd.DataFrame, matches: pd.DataFrame
) -> EditionForecast | None:
    """For `backtest(inspect=...)`: simulates a fold that is the whole of a built-in tournament."""
    tournament = _edition_of(held_out)
    if tournament is None:
        return None
    try:
        # A backtest has kept the edition from its model, even where it has shown it later ones.
        forecast = simulate(tournament, model, RUNS, jobs=1, hindsight=True)
        return EditionForecast(
            tournament.name, forecast.survival, _outcome(tournament, model, held_out, matches)
        )
    except InputError as error:
        note(f"No tournament RPS for {tournament.name}: {error}")
        return None


def _outcome(
    tournament: Tournament, model: Forecaster, held_out: pd.DataFrame, matches: pd.DataFrame
) -> pd.DataFrame:
    """A file of 90-minute scores may not say who won the final, where the fitted matches do."""
    try:
        return stages_reached(tournament, held_out, model)
    except InputError:
        if "date" not in matches or not (during := within_dates(tournament, matches)).any():
            raise
        return stages_reached(tournament, _between_its_teams(tournament, matches[during]), model)


def _between_its_teams(tournament: Tournament, matches: pd.DataFrame) -> pd.DataFrame:
    first, second = (tournament.field.index.positions(matches[side]) for side in ("team1", "team2"))
    return matches.take(np.flatnonzero((first >= 0) & (second >= 0)))


def _edition_of(held_out: pd.DataFrame) -> Tournament | None:
    if "team1" not in held_out or "date" not in held_out or len(held_out) > MOST_MATCHES:
        return None
    first, last = held_out["date"].min(), held_out["date"].max()
    if not pd.Timedelta(days=14) < last - first < pd.Timedelta(days=60):
        return None
    # An edition may be played in the year after the one that it is named for.
    for name in filter(re.compile(f".*-({first.year}|{first.year - 1})").fullmatch, built_in_names()):
        tournament = _built_in(name)
        own = _between_its_teams(tournament, held_out[within_dates(tournament, held_out)])
        if len(own) == len(held_out) == tournament.match_count:
            return tournament
    return None


def tournament_scores(
    editions: Sequence[EditionForecast], rivals: pd.DataFrame | None = None
) -> pd.DataFrame:
    """`edition`, `forecaster` and `trps`, best first: the model, equal chances and any rivals."""
    rows = [
        (edition.edition, name, tournament_rps(survival, edition.reached))
        for edition in editions
        for name, survival in _forecasters(edition, rivals)
    ]
    table = pd.DataFrame(rows, columns=["edition", "forecaster", "trps"])
    if (partial := table["trps"].isna()).any():
        names = list_some(table.loc[partial, "forecaster"].unique())
        note(f"Forecasts that lack some teams or stages were not scored: {names}.")
    order = np.lexsort((table["trps"], pd.factorize(table["edition"])[0]))
    return table.take(order).dropna().reset_index(drop=True)


def read_rivals(source: Source) -> pd.DataFrame:
    """Other people's forecasts: `edition`, `forecaster`, `team` and a column for each stage."""
    rivals = data.read_covariates(source)
    for name in ("edition", "forecaster"):
        require_column(rivals, name, ", which rival forecasts need")
    twice = rivals.duplicated(["edition", "forecaster", "team"]).to_numpy()
    refuse(rivals, twice, "this forecaster has the team twice in one edition. Keep one row.")
    return rivals


def _forecasters(edition: EditionForecast, rivals: pd.DataFrame | None) -> Iterator[tuple[str, pd.DataFrame]]:
    yield "model", edition.survival
    stages = edition.reached.columns.drop("team")
    yield "equal_chances", edition.reached.assign(**{name: edition.reached[name].mean() for name in stages})
    if rivals is not None:
        own = rivals[rivals["edition"].astype(str).map(squeeze) == squeeze(edition.edition)]
        yield from ((str(name), rows) for name, rows in own.groupby("forecaster", sort=False))

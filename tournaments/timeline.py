"""A forecast for each day of play, and the change between two."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from ..core.forecaster import Forecaster
from ..data.errors import InputError, argument
from .engine.batches import Report
from .simulation import simulate
from .state import DAY, TournamentState, state_on
from .summaries.forecast import Forecast

RUNS_A_DAY = 100_000


def daily_forecasts(
    situation: TournamentState,
    model_on: Callable[[TournamentState], Forecaster | None],
    runs: int = RUNS_A_DAY,
    progress: Report | None = None,
    **settings: Any,
) -> dict[pd.Timestamp, Forecast]:
    """The forecast on the eve of the first match, and after each day of play. Assumed results play no part.

    Parameters
    ----------
    situation
        The competition with its results, from `find_situation`.
    model_on
        Gives the model for an earlier morning, or None to leave that day out.
    runs
        For each day.
    progress
        Called with the days done, and all days.
    settings
        For `simulate`.
    """
    real = [match for match in situation.matches if not match.assumed]
    if not real:
        raise InputError(f"Chances day by day need results. Give them with {argument('played')}.")
    for match in real:
        if match.day is None:
            raise match.error("this result has no date, which chances day by day need. Add it.")
    days = sorted({match.day for match in real if match.day})
    listed = [replace(match, later=False, precedence=0) for match in situation.entered if not match.assumed]
    first_assumed = min(
        (match.day for match in situation.matches if match.assumed and match.day), default=None
    )
    days = [days[0] - DAY, *(day for day in days if not first_assumed or day < first_assumed)]
    forecasts = {}
    for done, day in enumerate(days, 1):
        then = state_on(replace(situation.record, matches=listed), day + DAY)
        if (model := model_on(then)) is not None:
            forecasts[day] = simulate(then, model, runs, **settings)
            forecasts[day].engine.release()
        if progress:
            progress(done, len(days))
    return forecasts


def day_by_day(forecasts: dict[pd.Timestamp, Forecast], for_people: bool = False) -> pd.DataFrame:
    """`date`, `team`, and the chance of each stage at the end of that day."""
    tables = []
    for day, forecast in forecasts.items():
        survival = forecast.for_people("survival") if for_people else forecast.survival
        tables.append(survival.assign(date=day)[["date", "team", *forecast.stages]])
    return pd.concat(tables, ignore_index=True)


def change_since(forecast: Forecast, earlier: Forecast | pd.DataFrame | str | Path) -> pd.DataFrame:
    """`team`, `group`, and each stage's chance less the one in an earlier survival table."""
    return forecast.change(earlier)

"""Plays a competition many times under a model."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from .. import core
from ..core.forecaster import Forecaster
from ..core.knockout import Deciders
from ..data.dates import Day
from ..data.errors import InputError, argument
from ..data.tables import Sources
from .engine.batches import Engine, Report
from .engine.probabilities import MatchProbabilities
from .formats.loading import TournamentSource
from .model_choice import ModelChoice, refuse_hindsight
from .state import TournamentState, find_situation
from .summaries.forecast import Forecast, tallies_for

RUNS = 1_000_000
MAX_RUNS = 100_000_000


def simulate(
    tournament: TournamentSource | TournamentState,
    model: Forecaster | str | Path,
    runs: int = RUNS,
    *,
    seed: int = 1,
    jobs: int | None = None,
    played: Sources | None = None,
    until: Day | None = None,
    uncertain: bool | None = None,
    extra_time_rate: float = Deciders.extra_time_rate,
    penalties: float = Deciders.penalties,
    hindsight: bool = False,
    show: Iterable[str] = (),
    progress: Report | None = None,
) -> Forecast:
    """Play a competition under a model that is ready. `forecast` also chooses and fits the model.

    Parameters
    ----------
    tournament
        A built-in name, a format file, a loaded tournament, or the result of `find_situation`.
    model
        Anything with the methods of `Forecaster`, or the name or file of a saved model or a spec.
    runs
        How often to play it.
    seed
        One seed gives one forecast, for any `jobs`.
    jobs
        Threads; by default the cores, up to 4.
    played
        Results so far.
    until
        Replay this morning: later results are left out.
    uncertain
        Whether strengths vary across the runs. By default they do in a league, if they move.
    extra_time_rate
        Scoring rates in extra time, as a share of those in 90 minutes.
    penalties
        The chance that the stronger side wins a shoot-out.
    hindsight
        Allow a model that has seen the days that are simulated.
    show
        Tables to count at once. Any other takes a second pass when it is first used.
    progress
        Called with the runs done, and all runs.

    Returns
    -------
    Forecast
    """
    check_runs(runs)
    deciders = Deciders(extra_time_rate, penalties)
    if not isinstance(tournament, TournamentState):
        state = find_situation(tournament, played, until)
    elif played is None and until is None:
        state = tournament
    else:
        raise InputError("A situation already has its results. Leave out `played` and `until`.")
    rules = state.tournament
    if isinstance(model, str | Path | core.Spec):
        model = ModelChoice(rules, model, until=state.until, hindsight=hindsight).model_on(state)
    if not hindsight:
        refuse_hindsight(state, model)
    moves = rules.is_league if uncertain is None else uncertain
    moving = getattr(model, "moving_strengths", None) if moves else None
    day = state.covariate_day
    if moving and day is None:
        day = state.today or getattr(model, "last_match", None) or pd.Timestamp.today().normalize()
    probabilities = MatchProbabilities(rules.field, rules.name, day, model, deciders, moving=moving)
    engine = Engine(state, probabilities, runs, seed, jobs, redraws=bool(uncertain) and moving is None)
    engine.count(tallies_for(state, show), progress)
    return Forecast(engine)


def check_runs(runs: int) -> None:
    if not 1 <= runs <= MAX_RUNS:
        raise InputError(f"{argument('runs')} must be from 1 to the limit of {MAX_RUNS:,}, not {runs:,}.")

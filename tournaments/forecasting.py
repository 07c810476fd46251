"""The one way in: from a competition's name and the user's files to its forecast, or its standings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from .. import core, data
from ..core.forecaster import Forecaster
from ..core.knockout import Deciders
from ..core.knowledge.adjustments import Adjustments
from ..core.knowledge.informed import applied_to
from ..core.knowledge.knowledge import Knowledge
from ..data.dates import Day
from ..data.errors import InputError, argument, note, suggest
from ..data.files import real_path
from ..data.tables import Sources
from .built_in_ratings import require_covariance
from .competition import Tournament, build_tournament
from .engine.batches import Report
from .formats.loading import TournamentSource, load_tournament
from .formats.schema import Format
from .informing import Informer, model_from_elo
from .live.record import Deduct, Record
from .model_choice import ModelChoice, ModelSource, data_spec_of
from .simulation import RUNS, check_runs, simulate
from .state import TournamentState, find_situation, state_on
from .summaries.forecast import FURTHER_NEEDS, SUMMARIES, Forecast, check_table
from .summaries.standings import require_standings
from .summaries.title_odds import title_odds
from .timeline import RUNS_A_DAY, daily_forecasts, day_by_day


def forecast(
    tournament: TournamentSource,
    model: ModelSource | Forecaster | None = None,
    *,
    matches: Sources | None = None,
    covariates: data.Source | None = None,
    played: Sources | None = None,
    until: Day | None = None,
    given: Sequence[str] | str = (),
    deduct: Deduct = (),
    odds: Sources | None = None,
    ratings: data.Source | None = None,
    adjust: Adjustments | None = None,
    update: bool | None = None,
    uncertain: bool | None = None,
    runs: int | None = None,
    seed: int = 1,
    jobs: int | None = None,
    extra_time_rate: float = Deciders.extra_time_rate,
    penalties: float = Deciders.penalties,
    hindsight: bool = False,
    aliases: data.Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    show: Iterable[str] | str = (),
    progress: Report | None = None,
) -> Forecast:
    """Forecast a competition, as `cupcast simulate` does.

    With neither `model` nor `matches`, national teams get the built-in ratings. Clubs get the spec `league`,
    fitted on `matches` and `played` together.

    Parameters
    ----------
    tournament
        A built-in name such as `euro-2024` or `premier-league`, or a format file.
    model
        A fitted model, or the name or file of a saved model or of a spec to fit.
    matches
        Files or DataFrames of earlier results, to fit on.
    covariates
        A table of values for each team.
    played
        The competition's results so far. Where two files have a match, the smaller is a what-if.
    until
        Replay this morning: later results are left out.
    given
        Results to assume, as "A beats B", "A draws B" or "A 2-1 B".
    deduct
        Points to take away, as `{"Everton": 8}`.
    odds
        Title odds (`team`, `odds`) to blend in, or odds that coming matches follow, or a list of both.
    ratings
        An Elo list (`team`, `elo`) to rate the teams by. With it, clubs need no matches.
    adjust
        Changes such as "France=-10%", or a mapping such as `{"France": -0.1}`.
    update
        Whether the model also learns from `played`. By default, only for clubs.
    uncertain
        Whether strengths vary across the runs. By default they do in a league, if they move.
    runs
        How often to play it: a million, and 100,000 for each of `days`.
    seed
        One seed gives one forecast, for any `jobs`.
    jobs
        Threads; by default the cores, up to 4.
    extra_time_rate
        Scoring rates in extra time, as a share of those in 90 minutes.
    penalties
        The chance that the stronger side wins a shoot-out.
    hindsight
        Allow a model that has seen the days that are simulated.
    aliases
        Each other spelling of a team with its name, or a file of such pairs.
    columns
        The files' header for each of cupcast's columns, such as `{"team1": "Local"}`.
    encoding
        Of files that are not Unicode.
    show
        Tables that must apply, or `all`, to count at once. Any other takes one more pass.
    progress
        Called with the work done, and all the work.

    Returns
    -------
    Forecast
        The forecast, whose `survival` is the main table.

    Examples
    --------
    >>> forecast("euro-2024", given="Scotland beats Germany", runs=5000).survival
    """
    check_runs(RUNS if runs is None else runs)
    show = _table_names(show)
    files, rules = data.FileOptions(aliases, columns, encoding), load_tournament(tournament)
    matches, played = _listed(matches), _listed(played)
    if rules.needs_season and not played:
        matches, played = [], matches
    source = model if isinstance(model, core.Model | core.Spec | str | Path | Mapping) else None
    spec = files.over(_spec_of_played(source, matches, played))
    state = find_situation(rules, played, until, spec, given=given, deduct=deduct)
    knowledge = Knowledge.read(odds, ratings, adjust, spec.for_other_files())
    is_ready = source is None and model is not None  # the user's own forecaster
    if is_ready and knowledge:
        raise InputError(
            "Odds, ratings and adjustments need a cupcast model, whose scoring rates they shift."
        )
    if model is None and not matches:
        source = model_from_elo(knowledge, state)
    choice = ModelChoice(state.tournament, source, matches, covariates, state.until, update, hindsight, files)
    choice = replace(choice, has_elo_list=ratings is not None)
    fitted: Any = model if is_ready else choice.model_on(state)
    if not is_ready:
        _note_unused_results(choice, state)
    if choice.built_in and uncertain:
        require_covariance(fitted)
    settings = {"seed": seed, "jobs": jobs, "uncertain": uncertain, "hindsight": hindsight or not is_ready}
    settings |= {"extra_time_rate": extra_time_rate, "penalties": penalties}
    informer = Informer(knowledge, state, settings)
    further: dict[str, Callable[[Forecast, bool], Any]] = {}
    if any(not match.assumed for match in state.matches):
        model_on = (lambda _: fitted) if is_ready else choice.model_by_then
        further["daily"] = lambda *_: daily_forecasts(
            state,
            lambda then: informer.by_then(model_on(then), then),
            runs or RUNS_A_DAY,
            progress,
            **settings,
        )
        further["days"] = lambda made, for_people: day_by_day(made.daily, for_people)
    if undrawn := _before_the_draw(state.tournament):
        further["draw_luck"] = lambda made, _: _draw_luck(
            made, build_tournament(undrawn, spec.aliases), settings
        )
    if knowledge.title_odds is not None:
        further["odds"] = lambda made, _: informer.odds_table(made)
    elif covariates is not None:
        further["odds"] = lambda made, _: title_odds(made, data.read_title_odds(covariates, spec))
    for name in show:
        if name != "all" and name not in further:
            check_table(state, name)
    tables = SUMMARIES if "all" in show else show
    informed = informer.today(fitted)
    result = simulate(state, informed, runs or RUNS, show=tables, progress=progress, **settings)
    result = replace(
        result, built_in=choice.built_in and not is_ready, applied=applied_to(informed), further=further
    )
    for name in further.keys() & show:
        result.table(name)
    return result


def standings(
    tournament: TournamentSource,
    played: Sources,
    until: Day | None = None,
    *,
    deduct: Deduct = (),
    aliases: data.Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """The tables as they stand, ranked by the code that the simulator uses.

    Parameters
    ----------
    tournament, played, until, deduct, aliases, columns, encoding
        As for `forecast`.

    Returns
    -------
    DataFrame
        A row for each team in each table whose teams are known. `tied` marks teams that only unknown cards,
        rankings, shoot-outs or lots would part; they are listed as in the format. `by_pairing` marks those
        whose real pairings show their place.
    """
    spec = data.FileOptions(aliases, columns, encoding).over()
    state = find_situation(tournament, played, until, spec, deduct=deduct)
    if state.assumed:
        note(f"These standings assume: {'; '.join(map(str, state.assumed))}.")
    return require_standings(state)


def _listed(sources: Sources | None) -> list[data.Source]:
    if isinstance(sources, str | Path | pd.DataFrame):
        return [sources]
    return list(sources or ())


def _table_names(show: Iterable[str] | str) -> list[str]:
    names, known = [show] if isinstance(show, str) else list(show), [*SUMMARIES, *FURTHER_NEEDS, "all"]
    for name in names:
        if name not in known:
            raise InputError(f"{argument('show')}: there is no table {name!r}. {suggest(name, known)}")
    return names


def _spec_of_played(
    model: ModelSource | None, matches: Sequence[data.Source], played: Sequence[data.Source]
) -> data.DataSpec:
    """The model's headers and aliases hold for any played file; its sheet and extra time, for its own."""
    spec = data_spec_of(model)
    own = {real_path(name) for name in matches or spec.matches if not isinstance(name, pd.DataFrame)}
    is_own = all(not isinstance(name, pd.DataFrame) and real_path(name) in own for name in played)
    return spec if is_own else spec.for_other_files()


def _note_unused_results(choice: ModelChoice, state: TournamentState) -> None:
    cut_at_start = not (choice.saved or choice.follows_the_season or choice.hindsight)
    if cut_at_start and choice.update is None and state.last_played and state.tournament.start:
        note(
            f"The model is fitted on results before the opening day, {state.tournament.start}. "
            f"To learn from later ones too, give {argument('update')}."
        )


def _before_the_draw(tournament: Tournament) -> Format | None:
    """The same format without the groups that came out of its draw."""
    format, first = tournament.format, next(iter(tournament.tables), None)
    if first is None or first.drawn or not first.keys.drawn_by:
        return None
    undone = {"groups": {}, "calendar": {}, "fixtures": None, "venues": []}
    stages = [
        stage.model_copy(update=undone) if stage.name == first.name else stage for stage in format.stages
    ]
    group_stage = format.group_stage.model_copy(
        update={key: undone[key] for key in undone.keys() - {"groups"}}
    )
    return format.model_copy(update={"groups": {}, "stages": stages, "group_stage": group_stage})


def _draw_luck(made: Forecast, undrawn: Tournament, settings: dict[str, Any]) -> pd.DataFrame:
    """Both forecasts are of the eve of the first match, under the same model."""
    settings = {**settings, "hindsight": True}
    after, before = (
        simulate(state_on(Record(rules), None), made.model, made.runs, **settings)
        for rules in (made.tournament, undrawn)
    )
    luck = after.change(before)
    return luck.iloc[luck[made.stages].sum(axis=1).to_numpy().argsort()[::-1]].reset_index(drop=True)

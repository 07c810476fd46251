"""Match forecasts from whatever the user brings: all that `cupcast predict` does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, ParamSpec, get_args

import pandas as pd

from .. import core
from ..core.arrays import Floats
from ..core.knockout import Deciders
from ..core.knowledge.adjustments import Adjustments
from ..core.knowledge.informed import applied_to
from ..core.knowledge.knowledge import Knowledge
from ..core.knowledge.occasion import Occasion
from ..core.models.prediction import forecast_table, read_fixtures, under_index_of
from ..core.models.storage import is_saved
from ..core.spec import SpecSource, built_in_specs
from ..data import Aliases, FileOptions, InputError, Source, TeamIndex, parse_date, read_matches
from ..data.dates import Day
from ..data.errors import argument, list_some, suggest
from ..data.gender import Gender, gender_of
from ..data.rows import require_column
from ..data.sides import without_placeholders
from ..data.spec import DataSpec
from ..data.tables import Sources
from .built_in_ratings import SPEC, national_teams, ratings_before, require_covariance, what_to_bring

P = ParamSpec("P")
ModelSource = core.Model | SpecSource
CLUB_SPEC = "league"
MODEL_FILES = (".json", ".yaml", ".yml")


@dataclass(frozen=True, repr=False, eq=False)
class MatchForecast:
    """Forecasts of matches, with what made them.

    Attributes
    ----------
    table
        A row for each fixture, as `predict` returns it.
    fixtures
        The fixtures as they were read.
    model
        The model, with any odds, ratings and adjustments.
    built_in
        Whether it stands on the built-in ratings.
    venue
        How the side at home was chosen.
    """

    table: pd.DataFrame
    fixtures: pd.DataFrame
    model: core.Model
    built_in: bool
    venue: str

    def __repr__(self) -> str:
        return f"<MatchForecast of {len(self.table):,} by {self.model.name}>"

    @property
    def applied(self) -> tuple[str, ...]:
        """A sentence for each of the odds, ratings and adjustments."""
        return applied_to(self.model)

    @cached_property
    def score_grid(self) -> Floats:
        """The first fixture's, with team 1 on the rows, for `score_table`, `totals` or `handicaps`."""
        return self.model.score_grids(self.fixtures.iloc[:1])[0]


def forecast_matches(
    first: ModelSource | Sources | None = None,
    second: Sources | None = None,
    /,
    *,
    fixtures: Sources | None = None,
    home: str | None = None,
    knockout: bool = False,
    date: Day | None = None,
    model: ModelSource | None = None,
    matches: Sources | None = None,
    covariates: Source | None = None,
    until: Day | None = None,
    gender: str | None = None,
    odds: Sources | None = None,
    ratings: Source | None = None,
    adjust: Adjustments | None = None,
    uncertain: bool = False,
    seed: int = 1,
    extra_time_rate: float = Deciders.extra_time_rate,
    penalties: float = Deciders.penalties,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> MatchForecast:
    """Forecast one match, or a list of fixtures.

    Parameters
    ----------
    first, second
        Two teams, or the fixtures alone, or a model and the fixtures.
    fixtures
        Match files or a DataFrame, with or without scores.
    home
        For two teams, the one at home. By default the ground is neutral.
    knockout
        For two teams, whether a draw goes to extra time and penalties.
    date
        For two teams, the match day. It picks covariates, and later matches are not used.
    model
        A model, a saved one's path, or a spec to fit, by name or path. With only `matches` it is
        `internationals` for national teams and `league` for clubs; with neither, the built-in ratings.
    matches, covariates
        What a spec is fitted on.
    until
        Use only matches before this day.
    gender
        "men" or "women". It picks the built-in ratings, and any other model must agree with it.
    odds
        Title odds, or the odds of these matches, or a list of both.
    ratings
        An Elo list, with `team` and `elo`.
    adjust
        Changes such as "France=-10%", or a mapping such as {"France": -0.1}.
    uncertain
        Add 95% intervals, such as `win1_low` and `win1_high`.
    seed
        For the draws behind those intervals.
    extra_time_rate
        The scoring in extra time, as a share of that in 90 minutes.
    penalties
        The chance that the stronger side wins a shoot-out.
    aliases, columns, encoding
        How to read the files.

    Returns
    -------
    MatchForecast
        `forecast_matches` gives a `MatchForecast`, and `predict` its table. That has a row for each fixture,
        under a DataFrame's own index: `team1`, `team2`, `win1`, `draw`, `win2`, `mean1`, `mean2`, more
        markets, `at_home` and any `date`. Its `attrs` name the `model`, the `venue` rule and what was
        `applied`.
    """
    deciders, files = Deciders(extra_time_rate, penalties), FileOptions(aliases, columns, encoding)
    teams, model, fixtures = _sorted_out(first, second, model, fixtures)
    if teams and fixtures is None:
        fixtures = _one_fixture(*teams, home, knockout, date, files)
    elif fixtures is None:
        raise InputError(f"Name two teams, such as Spain and Argentina, or give {argument('fixtures')}.")
    elif teams or home or knockout or date:
        options = ", ".join(map(argument, ("home", "knockout", "date")))
        raise InputError(
            f"A file of fixtures has its own teams, dates and venues, in columns such as `neutral`. "
            f"Leave out the teams, {options}."
        )
    day = min((parse_date(each) for each in (until, date) if each), default=None)

    # A model's own spec says how to read the files, and without one the files say which model is needed.
    if isinstance(model, str | Path) and is_saved(model):
        model = core.load_model(model)
    spec = (model.spec if isinstance(model, core.Model) else core.load_spec(model or SPEC)).reading(files)
    listed = read_matches(fixtures, spec.data.for_other_files(), from_elsewhere=True, needs_teams=not model)
    knowledge = Knowledge.read(odds, ratings, adjust, spec.data.for_other_files())
    if gender not in (None, *get_args(Gender)):
        raise InputError(f"{argument('gender')} is men or women, not {gender!r}.")
    gender = gender or gender_of(listed)
    built_in = False
    if model is None:
        occasion = _occasion(without_placeholders(listed, national_teams()), day, spec.data.aliases)
        if isinstance(matches, pd.DataFrame) or matches:
            model = SPEC if occasion.national_teams else CLUB_SPEC
        elif knowledge.elo_list is not None and not occasion.national_teams:
            model = knowledge.model_of_its_own()
        else:
            model, built_in = _built_in_ratings(occasion, knowledge, day, gender, spec.data), True
    fitted = core.choose_model(model, matches, covariates, day, files=files)
    _check_model(fitted, parse_date(until) if until else None, gender)
    if built_in and uncertain:
        require_covariance(fitted)

    table, venue = read_fixtures(listed, fitted.spec, fitted.known_teams)
    if knowledge:
        fitted = knowledge.apply(fitted, _occasion(table, day, fitted.aliases))
    frame = under_index_of(fixtures, table, forecast_table(fitted, table, deciders, uncertain, seed))
    frame.attrs = {"model": fitted.name, "venue": venue, "applied": list(applied_to(fitted))}
    return MatchForecast(frame, table, fitted, built_in, venue)


def _giving_its_table(forecast: Callable[P, MatchForecast]) -> Callable[P, pd.DataFrame]:
    @wraps(forecast, assigned=("__module__", "__doc__"))
    def predict(*arguments: P.args, **options: P.kwargs) -> pd.DataFrame:
        return forecast(*arguments, **options).table

    return predict


predict = _giving_its_table(forecast_matches)


def _sorted_out(
    first: Any, second: Any, model: ModelSource | None, fixtures: Sources | None
) -> tuple[tuple[str, str] | None, ModelSource | None, Sources | None]:
    """The two teams, the model and the fixtures, whichever of them came by position."""
    names_model = not isinstance(first, str) or first in built_in_specs() or first.endswith(MODEL_FILES)
    if first is None:
        return None, model, fixtures
    if second is None:
        return (None, model, first) if fixtures is None else (None, first, fixtures)
    if names_model or not isinstance(second, str):
        return None, first, second
    return (first, second), model, fixtures


def _one_fixture(
    team1: str, team2: str, home: str | None, knockout: bool, date: Day | None, files: FileOptions
) -> pd.DataFrame:
    """On neutral ground, unless `home` names a side."""
    teams = TeamIndex([team1, team2], files.over().aliases)
    if teams.find(team2) == 0:
        raise InputError(f"{team1!r} cannot play itself. Name two different teams.")
    side = 0 if home is None else 1 + teams.require([home], "the two teams, so it cannot be at home")[0]
    day = {"date": parse_date(date)} if date else {}
    return pd.DataFrame(
        [{"team1": team1, "team2": team2, "home_side": side, "knockout": 1.0 * knockout, **day}]
    )


def _occasion(fixtures: pd.DataFrame, day: pd.Timestamp | None, aliases: Mapping[str, str]) -> Occasion:
    teams = pd.concat([require_column(fixtures, side) for side in ("team1", "team2")]).unique().tolist()
    if day is None and "date" in fixtures:
        coming = fixtures["date"][fixtures["goals1"].isna()]
        day = (coming if len(coming) else fixtures["date"]).min()
    editions = fixtures["edition"].dropna().unique() if "edition" in fixtures else []
    countries = int((national_teams(aliases).positions(teams) >= 0).sum())
    return Occasion(
        teams,
        fixtures,
        None if pd.isna(day) else day,
        editions[0] if len(editions) == 1 else None,
        national_teams=2 * countries >= len(teams),
    )


def _built_in_ratings(
    occasion: Occasion, knowledge: Knowledge, day: pd.Timestamp | None, gender: str | None, spec: DataSpec
) -> Path:
    if not occasion.national_teams:
        known = national_teams(spec.aliases)
        unknown = [team for team in occasion.teams if known.find(team) is None]
        raise InputError(
            f"The built-in ratings do not know {list_some(unknown)}. "
            f"{suggest(unknown[0], known.names)} {what_to_bring()}"
        )
    teams = [*occasion.teams, *knowledge.teams(occasion, spec)]
    return ratings_before(day, teams, gender or "men", spec.aliases)


def _check_model(model: core.Model, until: pd.Timestamp | None, gender: str | None) -> None:
    if until and model.last_match and model.last_match >= until:
        raise InputError(
            f"The model is already fitted, on matches up to {model.last_match:%Y-%m-%d}. "
            f"For {argument('until')}, give {argument('matches')} and a spec."
        )
    if gender and model.info.gender not in (None, gender):
        raise InputError(
            f"The forecast is for {gender}'s teams, but the model's matches are {model.info.gender}'s. "
            f"Give the {gender}'s results, which `cupcast download` gets."
        )

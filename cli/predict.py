"""`cupcast predict`: the chances in one match, or in a list of fixtures."""

from pathlib import Path
from typing import Annotated

import typer

from .knowledge_options import Adjust, ExtraTimeRate, Odds, Penalties, Ratings
from .options import (
    Aliases,
    Columns,
    Covariates,
    Encoding,
    Format,
    Matches,
    ModelOption,
    Outputs,
    Seed,
    Until,
    column_mapping,
)
from .render import emit, progress
from .tournament_options import LanguageOption
from .wording import note_unused, tables_named

SHOW_HELP = (
    "For one match, what to show: result, scores, grid, totals or handicaps. "
    "May be repeated; CSV holds the first."
)


def predict(
    team1: Annotated[
        str | None, typer.Argument(metavar="TEAM1", help="The first side.", show_default=False)
    ] = None,
    team2: Annotated[
        str | None, typer.Argument(metavar="TEAM2", help="The second side.", show_default=False)
    ] = None,
    home: Annotated[
        str | None, typer.Option("--home", metavar="TEAM", help="The side at home; by default, neither.")
    ] = None,
    knockout: Annotated[
        bool, typer.Option("--knockout", help="A draw goes to extra time and penalties.")
    ] = False,
    date: Annotated[
        str | None,
        typer.Option("--date", metavar="DATE", help="The match day, for covariates and to cut a fit."),
    ] = None,
    fixtures: Annotated[
        list[Path] | None, typer.Option("--fixtures", metavar="FILE", help="Predict each match in this file.")
    ] = None,
    model: ModelOption = None,
    matches: Matches = None,
    covariates: Covariates = None,
    until: Until = None,
    gender: Annotated[
        str | None,
        typer.Option("--gender", metavar="WHO", help="Whose built-in ratings to use: men or women."),
    ] = None,
    odds: Odds = None,
    ratings: Ratings = None,
    adjust: Adjust = None,
    uncertain: Annotated[
        bool, typer.Option("--uncertain", help="Add 95% intervals, from the uncertainty of the model.")
    ] = False,
    seed: Seed = 1,
    extra_time_rate: ExtraTimeRate = 1 / 3,
    penalties: Penalties = 0.5,
    show: Annotated[list[str] | None, typer.Option("--show", metavar="TABLE", help=SHOW_HELP)] = None,
    language: LanguageOption = None,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    format: Format = "table",
    outputs: Outputs = None,
) -> None:
    """Forecast matches: the result, scores, totals, handicaps and fair odds.

    With neither --model nor --matches, the built-in ratings of national teams are used.

    Examples:
      cupcast predict Spain Argentina
      cupcast predict England Brazil --home England --knockout -o grid.png
      cupcast predict Spain England --gender women --uncertain
      cupcast predict Arsenal Chelsea --home Arsenal --ratings clubelo.csv --adjust "Arsenal=-10%"
      cupcast predict --fixtures weekend.csv --model league --matches seasons.csv -o chances.csv
    """
    from ..data import InputError
    from ..tournaments import forecast_matches
    from .prediction_output import TABLES, PredictionOutput
    from .render.language import find_language

    if bool(team1) != bool(team2) and not fixtures:
        raise InputError("Name two teams, as in `cupcast predict Spain Argentina`, or give --fixtures.")
    if fixtures and (team1 or show):
        raise InputError("--fixtures gives one table, of its own matches. Leave out the teams and --show.")
    names, readers = tables_named(show or [], TABLES) or TABLES, find_language(language)
    with progress("Fitting"):
        forecast = forecast_matches(
            team1,
            team2,
            fixtures=fixtures or None,
            home=home,
            knockout=knockout,
            date=date,
            model=model,
            matches=matches,
            covariates=covariates,
            until=until,
            gender=gender,
            odds=odds,
            ratings=ratings,
            adjust=adjust,
            uncertain=uncertain,
            seed=seed,
            extra_time_rate=extra_time_rate,
            penalties=penalties,
            aliases=aliases,
            columns=column_mapping(columns),
            encoding=encoding,
        )
    note_unused(covariates, forecast.model)
    result = PredictionOutput(forecast, readers)
    emit(result.of_fixtures(format) if fixtures else result.of_match(names, format), format, outputs)

"""`cupcast predict`: the chances in one match, or in a list of fixtures."""

from pathlib import Path
from typing import Annotated

import typer

from .options import (
    Aliases,
    Columns,
    Covariates,
    Encoding,
    Format,
    Matches,
    ModelOption,
    Outputs,
    Until,
    column_mapping,
)
from .render import emit, progress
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
    show: Annotated[list[str] | None, typer.Option("--show", metavar="TABLE", help=SHOW_HELP)] = None,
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
      cupcast predict --fixtures weekend.csv --model league --matches seasons.csv -o chances.csv
    """
    from .. import core
    from ..core.models.markets import fixtures_for, one_fixture
    from ..data import FileOptions, InputError, parse_date
    from ..tournaments import default_ratings
    from .prediction_output import TABLES, PredictionOutput

    if fixtures and (team1 or home or knockout or date or show):
        raise InputError(
            "--fixtures takes teams, dates and venues from its file, in columns such as `neutral`. "
            "Leave out the teams, --home, --knockout, --date and --show."
        )
    if not fixtures and not (team1 and team2):
        raise InputError("Name two teams, as in `cupcast predict Spain Argentina`, or give --fixtures.")
    names = tables_named(show or [], TABLES) or TABLES
    files = FileOptions(aliases, column_mapping(columns), encoding)
    with progress("Fitting"):
        fitted = core.choose_model(
            model, matches, covariates, until or date, default=default_ratings(), files=files
        )
    if until and fitted.last_match and fitted.last_match >= parse_date(until):
        raise InputError(
            f"The model is already fitted, on matches up to {fitted.last_match:%Y-%m-%d}. "
            "For --until, give --matches and a spec."
        )
    note_unused(covariates, fitted)
    table = fixtures or one_fixture(fitted, team1 or "", team2 or "", home, knockout, date)
    result = PredictionOutput(fitted, fixtures_for(fitted, table), built_in=model is None and not matches)
    emit(result.of_fixtures(format) if fixtures else result.of_match(names, format), format, outputs)

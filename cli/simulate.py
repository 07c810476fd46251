"""`cupcast simulate`: each team's chance of reaching each stage."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from .knowledge_options import Adjust, ExtraTimeRate, Odds, Penalties, Ratings
from .options import (
    Aliases,
    Columns,
    Covariates,
    Encoding,
    Format,
    Jobs,
    Matches,
    ModelOption,
    PageOutputs,
    Seed,
    column_mapping,
)
from .render import emit, progress
from .tournament_options import (
    Byline,
    Deduct,
    Embed,
    LanguageOption,
    PlayedOption,
    ReplayDay,
    Title,
    TournamentName,
    request,
)
from .wording import note_unused

if TYPE_CHECKING:
    from ..core import Model

SHOW_HELP = (
    "What to show in place of the survival table: survival, positions, orders, bracket, finals, opponents, "
    "podium, matches, stakes, standings, results, group_opponents, draw, odds, change, days or all. "
    "May be repeated; CSV and pictures hold the first."
)


def simulate(
    tournament: TournamentName,
    model: ModelOption = None,
    matches: Matches = None,
    covariates: Covariates = None,
    played: PlayedOption = None,
    until: ReplayDay = None,
    given: Annotated[
        list[str] | None,
        typer.Option(
            "--given", metavar="RESULT", help='Assume "A beats B", "A draws B" or "A 2-1 B". May be repeated.'
        ),
    ] = None,
    deduct: Deduct = None,
    odds: Odds = None,
    ratings: Ratings = None,
    adjust: Adjust = None,
    update: Annotated[
        bool | None,
        typer.Option(
            "--update/--no-update", show_default="for clubs", help="Learn from the played matches too."
        ),
    ] = None,
    uncertain: Annotated[
        bool | None,
        typer.Option(
            "--uncertain/--no-uncertain", show_default="for leagues", help="Vary strengths across the runs."
        ),
    ] = None,
    show: Annotated[list[str] | None, typer.Option("--show", metavar="TABLE", help=SHOW_HELP)] = None,
    team: Annotated[
        str | None, typer.Option("--team", metavar="TEAM", help="Say what this team needs; show its rows.")
    ] = None,
    since: Annotated[
        Path | None,
        typer.Option("--since", metavar="FILE", help="Show the change since this survival table."),
    ] = None,
    runs: Annotated[
        int | None,
        typer.Option(
            "--runs", metavar="N", help="Tournaments to play: 1000000, or 100000 for each of `days`."
        ),
    ] = None,
    seed: Seed = 1,
    jobs: Jobs = None,
    extra_time_rate: ExtraTimeRate = 1 / 3,
    penalties: Penalties = 0.5,
    hindsight: Annotated[
        bool, typer.Option("--hindsight", help="Allow a model that has seen the days being simulated.")
    ] = False,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    language: LanguageOption = None,
    title: Title = None,
    byline: Byline = None,
    embed: Embed = None,
    format: Format = "table",
    outputs: PageOutputs = None,
) -> None:
    """Forecast a tournament: each team's chance of reaching each stage.

    With neither --model nor --matches, the built-in ratings are used.

    Examples:
      cupcast simulate worldcup-2026
      cupcast simulate euro-2024 --matches results.csv -o table.csv -o report.html
      cupcast simulate euro-2016 --model model.json --covariates teams.csv
      cupcast simulate euro-2024 --played results.csv --until 2024-06-27 --since before.csv
      cupcast simulate worldcup-2026 --show bracket -o bracket.png
      cupcast simulate worldcup-2026 --odds odds.csv --adjust "France=-10%"
      cupcast simulate premier-league --played E0.csv
      cupcast simulate worldcup-2026 --given "Scotland beats Haiti" --show stakes
    """
    from .. import tournaments
    from .forecast.output import forecast_output
    from .forecast.presentation import Presentation
    from .forecast.tables import ForecastTables
    from .render.language import find_language

    asked, readers = request(show or [], team, since, embed, outputs or []), find_language(language)
    with progress("Simulating") as report:
        forecast = tournaments.forecast(
            tournament,
            model,
            matches=matches,
            covariates=covariates,
            played=played,
            until=until,
            given=given or (),
            deduct=deduct or (),
            odds=odds,
            ratings=ratings,
            adjust=adjust,
            update=update,
            uncertain=uncertain,
            runs=runs,
            seed=seed,
            jobs=jobs,
            extra_time_rate=extra_time_rate,
            penalties=penalties,
            hindsight=hindsight,
            aliases=aliases,
            columns=column_mapping(columns),
            encoding=encoding,
            show=asked.to_count,
            progress=report,
        )
    rules, names = forecast.tournament, asked.to_show(forecast)
    focus = None if team is None else rules.teams[rules.field.number(team, "--team")]
    shown = Presentation(forecast, readers, title, byline)
    note_unused(None if "odds" in names else covariates, cast("Model", forecast.model))
    output = forecast_output(ForecastTables(shown, focus, since), names, format, outputs or [], embed)
    emit(output, format, outputs)

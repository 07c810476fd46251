"""`cupcast backtest`: how well a spec forecasts matches that it has not seen."""

from pathlib import Path
from typing import Annotated

import typer

from .holdout_options import By, LeaveOut, Since, SpecName, Test, Where, conditions
from .options import (
    Aliases,
    Columns,
    Covariates,
    Encoding,
    Format,
    Jobs,
    Matches,
    Outputs,
    Until,
    column_mapping,
)
from .render import emit, progress

SHOW_HELP = (
    "What to show: scores, differences, bets, tournaments, folds, calibration, forecasts or all. "
    "May be repeated; CSV holds the first. A picture shows the calibration."
)


def backtest(
    spec: SpecName,
    matches: Matches = None,
    covariates: Covariates = None,
    by: By = None,
    leave_out: LeaveOut = False,
    test: Test = None,
    where: Where = None,
    since: Since = None,
    until: Until = None,
    show: Annotated[list[str] | None, typer.Option("--show", metavar="TABLE", help=SHOW_HELP)] = None,
    poisson: Annotated[
        bool, typer.Option(help="Also fit independent Poisson in each fold, as a baseline.")
    ] = True,
    margin: Annotated[
        str, typer.Option(metavar="METHOD", help="How the odds lose their margin: proportional or shin.")
    ] = "proportional",
    threshold: Annotated[
        float, typer.Option(metavar="VALUE", min=1, help="The least chance x odds of a threshold bet.")
    ] = 1.1,
    rivals: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Other forecasts of the tournaments, to score beside the model."),
    ] = None,
    jobs: Jobs = None,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    format: Format = "table",
    outputs: Outputs = None,
) -> None:
    """Score a spec on matches that it has not seen, beside baselines and the odds.

    The model is fitted and tuned afresh before each period, on earlier days only.

    Examples:
      cupcast backtest league --matches seasons.csv --by week --since 2023-07-01
      cupcast backtest internationals --matches results.csv --test finals.csv --by edition
      cupcast backtest internationals --matches results.csv --where tournament=Friendly --since 2020-01-01
      cupcast backtest spec.yaml --by year --leave-out -o calibration.png
      cupcast backtest spec.yaml --show forecasts -o forecasts.csv
    """
    from .. import core
    from ..tournaments import scoring
    from .backtest_output import backtest_output, tables_wanted

    names = tables_wanted(show or [])
    others = None if rivals is None else scoring.read_rivals(rivals)
    holdout = core.Holdout(by or (), leave_out, test or None, conditions(where), since, until)
    with progress("Backtesting") as report:
        result = core.backtest(
            spec,
            matches or None,
            covariates,
            holdout,
            poisson=poisson,
            aliases=aliases,
            columns=column_mapping(columns),
            encoding=encoding,
            margin=margin,
            jobs=jobs,
            progress=report,
            inspect=scoring.forecast_edition if "tournaments" in names else None,
        )
    emit(backtest_output(result, names, margin, threshold, others), format, outputs)

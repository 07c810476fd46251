"""`cupcast diagnose`: how well a model fits some matches, and what to try."""

from typing import Annotated

import typer

from .options import (
    Aliases,
    Columns,
    Covariates,
    Encoding,
    Format,
    Matches,
    Outputs,
    Seed,
    Until,
    column_mapping,
)
from .render import emit

SHOW_HELP = (
    "What to show: tests, outcomes, scores, surprises, rootogram, residuals or all. May be repeated; CSV "
    "holds the first. A picture shows the residuals, the rootogram or the scores, or else all three."
)


def diagnose(
    model: Annotated[
        str, typer.Argument(metavar="SPEC_OR_MODEL", help="A built-in spec, a YAML file or a saved model.")
    ],
    matches: Matches = None,
    covariates: Covariates = None,
    until: Until = None,
    show: Annotated[list[str] | None, typer.Option("--show", metavar="TABLE", help=SHOW_HELP)] = None,
    seed: Seed = 1,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    format: Format = "table",
    outputs: Outputs = None,
) -> None:
    """Check a model's fit: tests, residuals, surprises, and what to try.

    A spec is fitted first. A saved model is checked on the matches played after its own, if there are any.

    Examples:
      cupcast diagnose league --matches seasons.csv
      cupcast diagnose spec.yaml -o checks.png
      cupcast diagnose model.json --matches results.csv --show residuals -o residuals.csv
    """
    from .. import core
    from .diagnose_output import diagnosis_output, tables_wanted

    names = tables_wanted(show or [])
    files = {"aliases": aliases, "columns": column_mapping(columns), "encoding": encoding}
    diagnosis = core.diagnose(model, matches or None, covariates, until, seed=seed, **files)
    emit(diagnosis_output(diagnosis, names), format, outputs)

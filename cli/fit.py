"""`cupcast fit`: a model's estimates and its ranking of teams."""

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
    Save,
    Until,
    column_mapping,
)
from .render import emit, progress
from .wording import tables_named

SHOW_HELP = (
    "What to show: coefficients, ranking, ratings, smooths, path or copula. May be repeated; "
    "CSV and pictures hold the first."
)


def fit(
    spec: Annotated[
        str, typer.Argument(metavar="SPEC", help="A built-in name such as internationals, or a YAML file.")
    ],
    matches: Matches = None,
    covariates: Covariates = None,
    until: Until = None,
    save: Save = None,
    show: Annotated[list[str] | None, typer.Option("--show", metavar="TABLE", help=SHOW_HELP)] = None,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    format: Format = "table",
    outputs: Outputs = None,
) -> None:
    """Fit a goal model, and show its estimates and a ranking of teams.

    SPEC may also be a saved model, which is then shown again.

    Examples:
      cupcast fit internationals --matches results.csv
      cupcast fit spec.yaml --until 2016-06-10 --save model.json
      cupcast fit spec.yaml --show ranking -o ranking.csv
      cupcast fit league --matches seasons.csv --show ratings -o ratings.png
      cupcast fit lasso.yaml --show path -o path.png
    """
    from ..core.fitting.choosing import choose_model
    from ..core.models.storage import is_saved
    from ..data import FileOptions, InputError
    from .model_output import NEEDS, ModelOutput

    names = tables_named(show or [], NEEDS)
    if save and not is_saved(save):
        raise InputError(f"--save {save}: a saved model's name must end in .json.")
    if save in (outputs or ()):
        raise InputError(f"--save and -o both name {save}. Give each a file of its own.")
    if until and is_saved(spec):
        raise InputError("A saved model is already fitted, so --until would do nothing. Give its spec.")
    with progress("Fitting"):
        model = choose_model(
            spec, matches, covariates, until, files=FileOptions(aliases, column_mapping(columns), encoding)
        )
    emit(ModelOutput(model).output(names), format, outputs, {save: model.to_json()} if save else None)

"""`cupcast explore`: what was read, how often each score occurs, and whether the sides' goals depend."""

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
from .render import emit


def explore(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Match files, or a spec that names them.")
    ] = None,
    model: ModelOption = None,
    matches: Matches = None,
    covariates: Covariates = None,
    until: Until = None,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    format: Format = "table",
    outputs: Outputs = None,
) -> None:
    """Look at a match file: its columns, its scores and their dependence.

    Each score's frequency is compared with that of independent sides, first raw and then given each match's
    expected goals. Those come from --model, or else from an attack and a defence for each team.

    Examples:
      cupcast explore results.csv
      cupcast explore spec.yaml -o scores.png
      cupcast explore results.csv --model internationals --until 2024-06-14
    """
    from ..core.explore import explore as explored
    from .explore_output import exploration_output

    sources = [*(files or ()), *(matches or ())]
    if sources and model is None and sources[0].suffix.lower() in (".yaml", ".yml"):
        model = str(sources.pop(0))
    found = explored(
        sources or None,
        model,
        covariates,
        until,
        aliases=aliases,
        columns=column_mapping(columns),
        encoding=encoding,
    )
    emit(exploration_output(found), format, outputs)

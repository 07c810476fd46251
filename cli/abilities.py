"""`cupcast abilities`: bookmakers' title odds as team abilities."""

from pathlib import Path
from typing import Annotated

import typer

from .options import Aliases, Columns, Encoding, Format, Jobs, Seed, TableOutputs, column_mapping
from .render import Output, Table, emit, progress


def abilities(
    tournaments: Annotated[
        list[str], typer.Argument(metavar="TOURNAMENT...", help="Built-in names or YAML files.")
    ],
    covariates: Annotated[
        Path, typer.Option("--covariates", metavar="FILE", help="Each team's decimal `outright_odds`.")
    ],
    margin: Annotated[
        str, typer.Option("--margin", metavar="METHOD", help="How to remove it: proportional or shin.")
    ] = "proportional",
    seed: Seed = 1,
    jobs: Jobs = None,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    format: Format = "table",
    outputs: TableOutputs = None,
) -> None:
    """Turn title odds into abilities, by simulating the tournament backwards.

    The table is a covariate file: any spec can use its `odds_ability`.

    Examples:
      cupcast abilities worldcup-2026 --covariates odds.csv -o abilities.csv
      cupcast simulate worldcup-2026 --model bookmakers --covariates abilities.csv
    """
    import pandas as pd

    from ..data import FileOptions, read_covariates
    from ..tournaments import load_tournament, odds_abilities

    reading = FileOptions(aliases, column_mapping(columns), encoding).over()
    odds, frames = read_covariates(covariates, reading), []
    for rules in [load_tournament(name) for name in tournaments]:
        with progress(f"Simulating {rules.name}") as report:
            frames.append(
                odds_abilities(
                    rules, odds, margin=margin, seed=seed, jobs=jobs, progress=report, aliases=reading.aliases
                )
            )
    frame = pd.concat(frames, ignore_index=True)
    table = Table(
        "abilities",
        frame,
        "Abilities behind the title odds",
        {"outright_odds": 1, "odds_ability": 3, "bookmakers": "chance", "simulated": "chance"},
        "A difference in ability is added to one side's log scoring rate and taken from the other's.",
        frame.drop(columns=["as_of", "edition"] if len(frames) == 1 else ["as_of"], errors="ignore"),
        "edition" if len(frames) > 1 else "",
    )
    emit(Output([table], {"margin": margin, "seed": seed}), format, outputs)

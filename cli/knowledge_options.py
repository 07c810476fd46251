"""Options that `predict` and `simulate` share: what the user knows, and how level ties are settled."""

from pathlib import Path
from typing import Annotated

import typer

Odds = Annotated[
    list[Path] | None,
    typer.Option(
        "--odds",
        metavar="FILE",
        help="Title odds (team, odds) to blend in, or odds that coming matches follow. May be repeated.",
    ),
]
Ratings = Annotated[
    Path | None,
    typer.Option("--ratings", metavar="FILE", help="An Elo list (team, elo) to rate the teams by."),
]
Adjust = Annotated[
    list[str] | None,
    typer.Option(
        "--adjust",
        metavar="TEAM=N%",
        help='"France=-10%" scores 10% fewer goals and concedes 10% more. May be repeated.',
    ),
]
ExtraTimeRate = Annotated[
    float, typer.Option(metavar="SHARE", show_default="0.333", help="Extra time's goals over 90 minutes'.")
]
Penalties = Annotated[
    float, typer.Option(metavar="CHANCE", help="The chance that the stronger side wins a shoot-out.")
]

"""Arguments that the commands about tournaments share, and the choice of tables."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ..data.errors import InputError
from .wording import tables_named

TournamentName = Annotated[
    str, typer.Argument(metavar="TOURNAMENT", help="A built-in name such as worldcup-2026, or a YAML file.")
]
PLAYED = typer.Option("--played", metavar="FILE", help="Results so far, real or what-if. May be repeated.")
PlayedOption = Annotated[list[Path] | None, PLAYED]
ReplayDay = Annotated[
    str | None, typer.Option("--until", metavar="DATE", help="Replay this morning: use only earlier results.")
]
Deduct = Annotated[
    list[str] | None,
    typer.Option("--deduct", metavar="TEAM=N", help='Take points away, as "Everton=8". May be repeated.'),
]

# `all` is those of the first kind that apply. The others need more runs, other files, or much room.
USUAL_TABLES = ("survival", "change", "positions", "orders", "bracket", "finals", "podium", "opponents")
OTHER_TABLES = ("matches", "stakes", "group_opponents", "draw", "odds", "days")


def tables_asked(show: Sequence[str], team: str | None, since: Path | None) -> list[str]:
    names = tables_named(show, [*USUAL_TABLES, *OTHER_TABLES, "all"]) or ["opponents" if team else "survival"]
    if since is None and "change" in names:
        raise InputError("The table `change` needs an earlier table: give --since.")
    return list(dict.fromkeys([*names, "change"] if since else names))


def in_python(table: str) -> str:
    """The forecast's table that one of --show is made from."""
    return {"change": "survival", "draw": "draw_luck"}.get(table, table)

"""Options that several commands take. Each is checked as it is parsed, before any long work."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ..data.errors import InputError
from .render import FORMATS, PAGES, PICTURES, TABLES


def known_format(name: str) -> str:
    if name.lower() not in FORMATS:
        raise typer.BadParameter(f"{name!r} is not one of {', '.join(FORMATS)}. For a file, use -o.")
    return name.lower()


def writable(path: Path | None) -> Path | None:
    if path is None:
        return None
    folder = path.parent
    try:
        if path.is_dir():
            raise typer.BadParameter(f"{str(path)!r} is a folder. Name a file in it.")
        if not folder.is_dir():
            raise typer.BadParameter(f"there is no folder {str(folder)!r}. Create it first.")
    except OSError as error:
        raise typer.BadParameter(f"{str(path)!r}: {error.strerror}.") from None
    if not os.access(folder, os.W_OK):
        raise typer.BadParameter(f"you may not write in {str(folder)!r}. Choose another folder.")
    return path


def column_mapping(options: Sequence[str] | None) -> dict[str, str]:
    """What `--columns` says. One option may hold several pairs: "team1=Local,team2=Visitante"."""
    mapping: dict[str, str] = {}
    for option in options or ():
        for pair in re.split(r"[,;](?=[^,;=]+=)", option):
            name, _, header = (part.strip() for part in pair.partition("="))
            if not name or not header:
                raise InputError(f"--columns {option!r} should be like team1=Local.")
            if mapping.setdefault(name, header) != header:
                raise InputError(f"--columns gives {name} twice. Keep one.")
    return mapping


def output_option(extensions: Sequence[str]) -> Any:
    endings = " ".join(extensions)

    def check(paths: list[Path] | None) -> list[Path]:
        for path in paths or ():
            if path.suffix.lower() not in extensions:
                raise typer.BadParameter(f"{str(path)!r} must end in one of {endings}")
            writable(path)
        return paths or []

    about = f"Also write a file, by its extension: {endings}. May be repeated."
    return typer.Option("--output", "-o", metavar="FILE", callback=check, help=about)


TableOutputs = Annotated[list[Path] | None, output_option(TABLES)]
Outputs = Annotated[list[Path] | None, output_option(TABLES + PICTURES)]
PageOutputs = Annotated[list[Path] | None, output_option(TABLES + PICTURES + PAGES)]
Format = Annotated[
    str,
    typer.Option(
        "--format",
        metavar="FORMAT",
        callback=known_format,
        autocompletion=lambda: list(FORMATS),
        help=f"What to print: {', '.join(FORMATS)}.",
    ),
]
Save = Annotated[
    Path | None, typer.Option("--save", metavar="FILE", callback=writable, help="Save the model as JSON.")
]
Matches = Annotated[
    list[Path] | None,
    typer.Option("--matches", metavar="FILE", help="Match results; - is standard input. May be repeated."),
]
Covariates = Annotated[
    Path | None, typer.Option("--covariates", metavar="FILE", help="A table of values for each team.")
]
Aliases = Annotated[
    Path | None,
    typer.Option(
        "--aliases", metavar="FILE", help="Other spellings of teams: a table of `alias` and `team`."
    ),
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--columns", metavar="NAME=HEADER", help="A file's own header, as in team1=Local. May be repeated."
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="Of files that are not Unicode, such as cp1250."),
]
ModelOption = Annotated[
    str | None,
    typer.Option("--model", metavar="MODEL", help="A saved model, or a spec (name or file) to fit first."),
]
Until = Annotated[
    str | None, typer.Option("--until", metavar="DATE", help="Use only matches before this day.")
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, max=1024, help="Cores to use; by default all, and up to 4 to simulate."
    ),
]
Seed = Annotated[int, typer.Option("--seed", metavar="N", min=0, help="The same seed gives the same result.")]

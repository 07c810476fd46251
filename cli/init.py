"""`cupcast init`: a first spec."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ..data.errors import list_some, note
from .options import Aliases, Columns, Encoding, column_mapping


def init(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Your match file; leave out for the example.")
    ] = None,
    to: Annotated[Path, typer.Option(metavar="FOLDER", help="Where to write.")] = Path(),
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
) -> None:
    """Write an example that runs offline, or draft a spec for your file.

    The example is the 2018 World Cup. A draft is named after the file, and maps its columns. No existing file
    is changed.

    Examples:
      cupcast init
      cupcast init --to example
      cupcast init my_results.csv
      cupcast init "seasons.xlsx#2024-25"
    """
    from ..data.drafts import write_draft, write_example

    if file is not None:
        spec = write_draft(file, to, aliases=aliases, columns=column_mapping(columns), encoding=encoding)
        print(spec.read_text(encoding="utf-8"), end="")
        note(f"Wrote {spec}. Check it, then run: cupcast fit {shlex.quote(str(spec))}")
        return
    spec, *others = write_example(to)
    print(f"Wrote {list_some([spec, *others])}: the 2018 World Cup, to be fitted after the event. Now run:\n")
    print(f"  cupcast fit {shlex.quote(str(spec))} --save model.json")
    print("  cupcast simulate worldcup-2018 --model model.json --hindsight")

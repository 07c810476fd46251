"""First specs: the bundled example, and a draft for the user's own file."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from .columns import MATCH_ROLES
from .dates import dates
from .errors import InputError, list_some
from .files import STDIN, write_atomically
from .guesses import guess_roles
from .layouts import layout_of, usual_date_order
from .options import Aliases, FileOptions
from .spec import DataSpec
from .tables import Table, read_table

EXAMPLE = Path(__file__).with_name("example")
EXAMPLE_FILES = ("spec.yaml", "matches.csv", "teams.csv", "credit.txt")


def write_example(folder: Path) -> list[Path]:
    return _write_new({folder / name: (EXAMPLE / name).read_bytes() for name in EXAMPLE_FILES})


def write_draft(
    source: Path,
    folder: Path,
    *,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Path:
    """Write a spec for the match file, named after it."""
    if str(source) == STDIN:
        raise InputError("A spec names its match file, so save standard input to a file first.")
    spec = FileOptions(aliases, columns, encoding).over()
    table = read_table(source, MATCH_ROLES, spec)
    path = folder / f"{source.name.partition('.')[0] or 'spec'}.yaml"
    file = Path(table.label).expanduser().resolve()
    nearby = file.is_relative_to(folder.resolve().parent)  # then the two can be moved together
    lines = _draft(table, os.path.relpath(file, folder.resolve()) if nearby else str(file), spec)
    return _write_new({path: "".join(f"{line}\n" for line in lines).encode()})[0]


def _write_new(files: Mapping[Path, bytes]) -> list[Path]:
    """Write all the files, or none if that would change one that exists."""
    if taken := [path for path, content in files.items() if path.exists() and path.read_bytes() != content]:
        raise InputError(f"That would overwrite {list_some(taken)}. Choose another folder with --to.")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
    return list(files)


def _draft(table: Table, matches: str, spec: DataSpec) -> Iterator[str]:
    roles = guess_roles(table)
    # A repeated header cannot be named in a mapping, and is found by its place.
    mapped = {role: name for role, name in roles.items() if table.headers.count(table.header_of[name]) == 1}
    has_teams = "team1" in roles
    yield "# Drafted from the file's headers and cells. Check the columns before you fit it."
    yield "data:"
    yield f"  matches: {_scalar(matches)}"
    if spec.encoding:
        yield f"  encoding: {spec.encoding}"
    if spec.aliases:
        yield "  aliases:"
        yield from (f"    {_scalar(other)}: {_scalar(name)}" for other, name in spec.aliases.items())
    yield _commented("  columns:", "cupcast's name: the file's header")
    yield from (f"    {_scalar(role)}: {_scalar(table.header_of[name])}" for role, name in mapped.items())
    needed = ("team1", "team2") if "score" in roles else ("team1", "team2", "goals1", "goals2")
    yield from (
        _commented(f"    # {role}:", "not found: give its header") for role in needed if role not in roles
    )
    if "date" in roles:
        if not _dates_are_clear(table, roles["date"]):
            yield _commented("  # date_order: day_first", "or month_first: the file does not show which")
        yield _commented("  half_life_days: 900", "a match this old counts half")
    if has_teams and "neutral" not in roles and "host" not in roles:
        if _has_return_matches(table, roles):
            yield _commented("  venue: home", "the teams meet both ways round, as in a league")
        else:
            yield _commented("  # venue: home", "if team 1 is at home; or neutral")
    yield ""
    yield "model:"
    yield _commented("  family: independent", "or dixon_coles, bivariate_poisson, copula")
    yield _commented("  goals:", "the log of one side's scoring rate")
    if has_teams:
        yield _commented("    team_effects: true", "an attack and a defence for each team")
    names = [*roles, *(name for name in table.header_of if name not in roles.values())]
    stems = [
        name[:-1]
        for name in names
        if name.endswith("1") and f"{name[:-1]}2" in names and name not in MATCH_ROLES
    ]
    if stems:
        yield f"    # difference: [{', '.join(map(_scalar, stems[:6]))}]  # keep those known before kick-off"


def _dates_are_clear(table: Table, column: str) -> bool:
    try:
        dates(table.cells, column, None, usual_date_order(layout_of(table)))
    except InputError as error:
        return "date_order" not in str(error)
    return True


def _has_return_matches(table: Table, roles: Mapping[str, str]) -> bool:
    pairs = set(zip(table.cells[roles["team1"]], table.cells[roles["team2"]], strict=True))
    return len(pairs & {pair[::-1] for pair in pairs}) > 0.8 * len(pairs)


def _commented(line: str, comment: str) -> str:
    return f"{line:<30}  # {comment}"


def _scalar(text: str) -> str:
    """The text as YAML that can only be read as that text."""
    plain = re.fullmatch(r"[\w./]+([ -][\w./]+)*", text) and text != "null"
    return text if plain else json.dumps(text, ensure_ascii=not text.isprintable())

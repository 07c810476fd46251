"""First specs: the bundled example, and a draft for the user's own file."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from .columns import MATCH_ROLES, check_mapping
from .dates import dates
from .errors import InputError, argument, list_some, note
from .files import STDIN, real_path, write_atomically
from .guesses import Guesses, guess_roles
from .layouts import has_return_matches, layout_of, usual_date_order
from .matches import read_match_table
from .options import Aliases, FileOptions
from .spec import DataSpec
from .status import without_clutter
from .tables import Table

_OPEN = "CHOOSE"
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
    """Write a spec for the match file, named after it. Where a column is in doubt, it says CHOOSE."""
    if str(source) == STDIN:
        raise InputError("A spec names its match file, so save standard input to a file first.")
    spec = FileOptions(aliases, columns, encoding).over()
    table = without_clutter(read_match_table(source, spec))
    check_mapping(spec.columns, MATCH_ROLES, table.header_of, table.label)
    guesses = guess_roles(table)
    path = folder / f"{source.name.partition('.')[0] or 'spec'}.yaml"
    file, home = real_path(table.label), real_path(folder)
    nearby = file.is_relative_to(home.parent)  # then the two can be moved together
    lines = [
        *_data_section(table, guesses, os.path.relpath(file, home) if nearby else str(file), spec),
        "",
        *_model_section(table, guesses),
    ]
    _write_new({path: "".join(f"{line}\n" for line in lines).encode()})
    if guesses.doubts:
        note(f"The file does not settle every column. {path} will not run until you replace each {_OPEN}.")
    return path


def _write_new(files: Mapping[Path, bytes]) -> list[Path]:
    """Write all the files, or none if that would change one that exists."""
    if taken := [path for path, content in files.items() if path.exists() and path.read_bytes() != content]:
        raise InputError(
            f"That would overwrite {list_some(taken)}. Choose another folder with {argument('to')}."
        )
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
    return list(files)


def _data_section(table: Table, guesses: Guesses, matches: str, spec: DataSpec) -> Iterator[str]:
    roles = guesses.roles
    yield "# Drafted from the file's headers and cells. Check the columns before you fit it."
    yield "data:"
    yield f"  matches: {_scalar(matches)}"
    if spec.encoding:
        yield f"  encoding: {spec.encoding}"
    if spec.aliases:
        yield "  aliases:"
        yield from (f"    {_scalar(other)}: {_scalar(name)}" for other, name in spec.aliases.items())
    yield _commented("  columns:", "cupcast's name: the file's header")
    yield from _columns(table, guesses)
    if guesses.extra_time:
        yield _commented("  # extra_time_included: true", "if the score counts those goals too")
    if "date" in roles:
        if not _dates_are_clear(table, roles["date"]):
            yield _commented("  # date_order: day_first", "or month_first: the file does not show which")
        yield _commented("  half_life_days: 900", "a match this old counts half")
    if "team1" in roles and "neutral" not in roles and "host" not in roles:
        if has_return_matches(table.cells[roles["team1"]], table.cells[roles["team2"]]):
            yield _commented("  venue: home", "the teams meet both ways round, as in a league")
        else:
            yield _commented("  # venue: home", "if team 1 is at home; or neutral")


def _columns(table: Table, guesses: Guesses) -> Iterator[str]:
    for role, name in guesses.roles.items():
        # A repeated header cannot be named in a mapping, and is found by its place.
        if table.headers.count(table.header_of[name]) == 1:
            yield f"    {_scalar(role)}: {_scalar(table.header_of[name])}"
    for candidates in guesses.doubts:
        options = [
            ", ".join(f"{role}: {_scalar(table.header_of[name])}" for role, name in choice.items())
            for choice in candidates
        ]
        yield from (
            f"    # {'or' if number else 'Either'} {option}" for number, option in enumerate(options[:8])
        )
        yield from (f"    {role}: {_OPEN}" for role in candidates[0])
    for role, name in guesses.extra_time.items():
        yield _commented(
            f"    # {role}: {_scalar(table.header_of[name])}", "if these are goals in extra time"
        )
    named = {*guesses.roles, *(role for candidates in guesses.doubts for role in candidates[0])}
    for role in ("team1", "team2") if "score" in named else ("team1", "team2", "goals1", "goals2"):
        if role not in named:
            yield _commented(f"    # {role}:", "not found: give its header")


def _model_section(table: Table, guesses: Guesses) -> Iterator[str]:
    roles = guesses.roles
    has_teams = "team1" in roles or any("team1" in candidates[0] for candidates in guesses.doubts)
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


def _commented(line: str, comment: str) -> str:
    return f"{line:<30}  # {comment}"


def _scalar(text: str) -> str:
    """The text as YAML that can only be read as that text."""
    plain = re.fullmatch(r"[\w./]+([ -][\w./]+)*", text) and text != "null"
    return text if plain else json.dumps(text, ensure_ascii=not text.isprintable())

"""`cupcast tournaments`: lists, shows and checks formats."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..data.errors import InputError, suggest
from .options import Format, Matches, TableOutputs
from .render import Output, Table, emit, tell

if TYPE_CHECKING:
    from ..tournaments import Tournament

ACTIONS = ("list", "show", "check", "copy", "rebuild-ratings")


def tournaments(
    action: Annotated[str, typer.Argument(metavar="[ACTION]", help=f"One of {', '.join(ACTIONS)}.")] = "list",
    tournament: Annotated[
        str | None, typer.Argument(metavar="[TOURNAMENT]", help="A built-in name or a YAML file.")
    ] = None,
    matches: Matches = None,
    format: Format = "table",
    outputs: TableOutputs = None,
) -> None:
    """List the built-in tournaments, or show, check or copy a format.

    `rebuild-ratings` refits the built-in ratings on --matches, and replaces them in this installation.

    Examples:
      cupcast tournaments
      cupcast tournaments show worldcup-2026
      cupcast tournaments copy euro-2028 > mine.yaml
      cupcast tournaments check mine.yaml
      cupcast tournaments rebuild-ratings --matches results.csv
    """
    from ..tournaments import built_in_names, load_tournament

    if tournament is None and (action in built_in_names() or Path(action).suffix):
        action, tournament = "show", action
    if action not in ACTIONS:
        raise InputError(
            f"There is no action or tournament {action!r}. {suggest(action, [*ACTIONS, *built_in_names()])}"
        )
    if action == "list":
        emit(
            overview([load_tournament(name) for name in built_in_names()], "Built-in tournaments"),
            format,
            outputs,
        )
    elif action == "rebuild-ratings":
        rebuild(matches)
    elif tournament is None:
        raise InputError(f"Name a tournament or a file, as in `cupcast tournaments {action} worldcup-2026`.")
    elif action == "copy":
        copy(tournament)
    elif action == "check":
        emit(overview([load_tournament(tournament)], f"{tournament} is a valid format"), format, outputs)
    else:
        emit(description(load_tournament(tournament)), format, outputs)


def rebuild(matches: list[Path] | None) -> None:
    from ..tournaments import rebuild_ratings

    if not matches:
        raise InputError("Give the internationals' results.csv with --matches. `cupcast download` gets it.")
    for path in rebuild_ratings(matches):
        tell(f"Wrote {path}")


def copy(tournament: str) -> None:
    from ..data import read_text
    from ..tournaments.formats.loading import find_format

    sys.stdout.write(read_text(find_format(tournament, Path())))


def overview(every: list["Tournament"], title: str) -> Output:
    from ..tournaments.formats.description import outline

    return Output([Table("tournaments", outline(every), title)])


def description(rules: "Tournament") -> Output:
    from ..tournaments.formats.description import group_table, rule_table, tie_table

    tables = [
        Table("rules", rule_table(rules), rules.title),
        Table("groups", group_table(rules), "Groups", sections="stage"),
        Table("ties", tie_table(rules), "Knockout stage", sections="stage"),
    ]
    return Output([table for table in tables if len(table.frame)], {"tournament": rules.name})

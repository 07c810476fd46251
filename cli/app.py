"""The `cupcast` program and its list of commands."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from .command import Command
from .render.record import version

# Each is a function in the file of the same name. `--help` lists them in this order.
COMMANDS: list[str] = [
    "simulate",
    "predict",
    "fit",
    "standings",
    "abilities",
    "tournaments",
    "explore",
    "diagnose",
    "compare",
    "backtest",
    "init",
    "download",
    "schema",
]

# Plain help starts in half the time of rich help, and leaves brackets in the examples alone.
app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"cupcast {version()}")
        raise typer.Exit


@app.callback()
def cupcast(
    _: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Forecast football tournaments from match results.

    \b
    Examples:
      cupcast simulate worldcup-2026
      cupcast simulate euro-2024 --matches results.csv -o report.html
      cupcast predict Spain Argentina
      cupcast simulate --help
    """


for name in COMMANDS:
    app.command(cls=Command)(getattr(import_module(f".{name}", __package__), name))


def run() -> None:
    """Typer would build every command, and only one is needed."""
    named = [
        each
        for each in app.registered_commands
        if each.callback and [each.callback.__name__] == sys.argv[1:2]
    ]
    app.registered_commands = named or app.registered_commands
    app(prog_name="cupcast")

"""How cupcast speaks to its user: errors for mistakes, notes for what it did on their behalf."""

import logging
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from difflib import get_close_matches

NOTES = logging.getLogger("cupcast")
ON_COMMAND_LINE = ContextVar("on_command_line", default=False)


class InputError(ValueError):
    """A user's mistake. The message names the file, line or key, and the remedy."""


def note(message: str) -> None:
    NOTES.warning("%s", message)


def argument(name: str) -> str:
    """An argument as the user gives it: `--extra-time-rate` to a command, `extra_time_rate=` in Python."""
    return f"--{name.replace('_', '-')}" if ON_COMMAND_LINE.get() else f"`{name}=`"


def columns_advice(mapping: Mapping[str, str]) -> str:
    """How the user gives these headers: `--columns "team1=Local"` to a command, or `columns=` in Python."""
    if ON_COMMAND_LINE.get():
        return '--columns "' + ",".join(f"{name}={header}" for name, header in mapping.items()) + '"'
    return f"`columns={dict(mapping)}`"


def nearest(name: str, known: Iterable[str]) -> list[str]:
    """Up to three known names that are like this one, the likest first."""
    by_folded = {option.casefold(): option for option in known}
    return [by_folded[option] for option in get_close_matches(name[:100].casefold(), by_folded, cutoff=0.6)]


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest known names, or listing them when they are few."""
    options = list(dict.fromkeys(known))
    if near := nearest(name, options):
        return f"Did you mean {' or '.join(map(repr, near))}?"
    return f"Choose from {list_some(options, 24)}." if options else "There are none."


def list_some(items: Iterable[object], most: int = 5) -> str:
    """The first few items, and how many more there are."""
    names = [str(item) for item in items]
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more

"""How cupcast speaks to its user: errors for mistakes, notes for what it did on their behalf."""

import logging
from collections.abc import Iterable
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


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest known names, or listing them when they are few."""
    by_folded = {option.casefold(): option for option in known}
    near = get_close_matches(name[:100].casefold(), by_folded, n=3, cutoff=0.6)
    if near:
        return f"Did you mean {' or '.join(repr(by_folded[option]) for option in near)}?"
    return f"Choose from {list_some(by_folded.values(), 24)}." if by_folded else "There are none."


def list_some(items: Iterable[object], most: int = 5) -> str:
    """The first few items, and how many more there are."""
    names = [str(item) for item in items]
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more

"""Slots, and the labels that a format names them by.

A slot is a place that some team fills. Slots are numbered: first the teams themselves, and then the outputs
of each stage in turn.
"""

import re
from collections.abc import Iterable, Sequence

from ..data.errors import InputError

FROM_A_TIE = re.compile(r"(winner|loser) +(?:(.+?) +)?([0-9]{1,4})", re.IGNORECASE)
FROM_A_STAGE = re.compile(r"(winners|losers|in|reach) +(.+)", re.IGNORECASE)
FINAL_PLACES = re.compile(r"place +((?:[0-9]|last).*)", re.IGNORECASE)
_POSITIONS = re.compile(r"(?:last(?: +([0-9]{1,3})\b)?|([0-9]{1,4})(?: *[-\u2013] *([0-9]{1,4}))?) *(.*)")


def is_bye(label: str) -> bool:
    return label.casefold() == "bye"


def looks_like_slot(label: str, stages: Iterable[str], after_a_table: bool) -> bool:
    """Whether a label is meant as a slot, and not as a team's name. `stages` are those that came before."""
    found = FROM_A_STAGE.fullmatch(label)
    return bool(
        label.casefold() in ("bye", "everyone")
        or FROM_A_TIE.fullmatch(label)
        or (found and (found[2] in stages or found[1].lower() in ("winners", "losers")))
        or any(label == name or label.startswith(f"{name} ") for name in stages)
        or (after_a_table and (FINAL_PLACES.fullmatch(label) or re.fullmatch(r"[0-9]+ ?\S{0,3}", label)))
    )


class Unfilled(InputError):
    """A label names no slot. The message is the reason."""


def positions_in(text: str, size: int, holder: str) -> range:
    """Positions from 0, for a text such as "3", "1-4" or "last 2"."""
    found = _POSITIONS.fullmatch(text)
    if not found or found[4]:
        raise Unfilled("write a position such as 1, a range such as 1-4, or `last 2`")
    positions = _positions(found, size)
    if not positions or positions.start < 0 or positions.stop > size:
        raise Unfilled(f"{holder} has {size} teams")
    return positions


def _positions(found: re.Match[str], size: int) -> range:
    if found[2] is None:
        return range(size - int(found[1] or 1), size)
    return range(int(found[2]) - 1, int(found[3] or found[2]))


def places_in(text: str, groups: dict[str, Sequence[int]]) -> list[int]:
    """The slots for a text such as "1A", "2" or "1-2 A B*", from each group's slots in order."""
    found = _POSITIONS.fullmatch(text or "1-9999")
    if not found:
        raise Unfilled("write a group place such as 1A, `best`, `winner 1`, `bye` or one of `teams`")
    names = _groups_named(found[4], list(groups))
    sizes = {name: len(groups[name]) for name in names}
    largest = max(names, key=sizes.__getitem__)
    wanted = _positions(found, sizes[largest])
    if text and (not wanted or wanted.start < 0 or wanted.stop > sizes[largest]):
        raise Unfilled(f"group {largest} has {sizes[largest]} teams")
    return [
        groups[name][position]
        for position in range(sizes[largest])
        for name in names
        if position < sizes[name] and position in _positions(found, sizes[name])
    ]


def _groups_named(text: str, names: list[str]) -> list[str]:
    if not text or text in names:
        return [text] if text else names
    chosen = []
    for word in text.split():
        fitting = [name for name in names if name == word or (word[-1] == "*" and name.startswith(word[:-1]))]
        if not fitting:
            raise Unfilled(f"the groups are {', '.join(names)}")
        chosen += fitting
    return list(dict.fromkeys(chosen))

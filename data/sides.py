"""Team columns: checked, and with one readable spelling for each team."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from .cells import Ints, as_texts, distinct, each_cell, factorize, tidy_all
from .errors import InputError, note
from .rows import file_of, locate, quoted, refuse, without_rows
from .teams import TeamIndex

TEAMS = ("team1", "team2")
MAX_TEAMS = 5_000
MAX_NAME_LENGTH = 100

_UNDECIDED = re.compile(
    r"tb[acd]|to be (announced|confirmed|decided|determined)|\?+"
    r"|(sieger|verlierer|ganador|perdedor|vencedor|vainqueur|perdant|vincente|perdente) .+"
    r"|.+ (group|grupo|gruppe|groupe|girone) [a-l](/[a-l])*"
    r"|(group \w+ )?(winner|loser|runners?[- ]up)s?\b(?! f\.?c).*|.* (winner|loser|runner[- ]up)( \w)?"
    r"|(best )?(1st|2nd|3rd|third)[- ](of |in |place[d]? )?(group|place|best).*|.*\bplay-?offs?\b.*",
    re.IGNORECASE,
)
# A place in a bracket, such as 1A, 3ABCDF, 3C/D/E, B2, W49 or RU101. A club can have such a name too.
_SLOT = re.compile(r"[1-4](st|nd|rd)?[ .]?[A-L]([/ ]?[A-L])*|[A-L][1-4]|(W|L|RU)[ -]?([QS]F|M|R)?-?\d{1,3}")


def without_placeholders(matches: pd.DataFrame, known: TeamIndex | None = None) -> pd.DataFrame:
    """The matches without the fixtures whose teams are not yet decided, of which a note tells.

    Parameters
    ----------
    matches
        As `read_matches` gives them.
    known
        The real teams. With these, codes such as 1A and W49 count as placeholders too.
    """
    waiting = np.isnan(matches["goals1"].to_numpy())
    if "team1" not in matches or not waiting.any():
        return matches

    def is_placeholder(name: str) -> bool:
        if known is None:
            return bool(_UNDECIDED.fullmatch(name))
        return bool(_SLOT.fullmatch(name)) and known.find(name) is None

    sides = [matches[side] for side in TEAMS]
    undecided = np.array([each_cell(side[waiting], is_placeholder) for side in sides])
    if not undecided.any():
        return matches
    have_played = {name for side in sides for name in distinct(side[~waiting].astype(object))[1]}
    undecided &= [each_cell(side[waiting], lambda name: name not in have_played) for side in sides]
    waiting[waiting] = undecided.any(axis=0)
    if not waiting.any():
        return matches
    note(f"Left out fixtures whose teams are not yet known: {locate(matches, waiting)}.")
    return without_rows(matches, waiting)


class Spellings(NamedTuple):
    """A column of names, as codes into its tidy texts."""

    codes: Ints
    texts: list[str]
    were_tidy: bool


def number_teams(
    table: pd.DataFrame, columns: Sequence[str], aliases: Mapping[str, str]
) -> tuple[list[str], Ints]:
    """The teams, and each row's places in that list: (columns, rows)."""
    return number_spellings(table, [spellings_in(table, column) for column in columns], aliases)


def number_spellings(
    table: pd.DataFrame, sides: Sequence[Spellings], aliases: Mapping[str, str]
) -> tuple[list[str], Ints]:
    uses: dict[str, int] = {}
    for codes, texts, _ in sides:
        for text, count in zip(texts, np.bincount(codes, minlength=len(texts)).tolist(), strict=True):
            if count:
                uses[text] = uses.get(text, 0) + count
    # A team goes by the name its alias gives, else by its commonest spelling in ordinary letter case.
    given = map(TeamIndex((), aliases).renamed, aliases.values())
    ranked = [*given, *sorted(uses, key=lambda text: (_is_hasty(text), -uses[text]))]
    index = TeamIndex(ranked, aliases, exact=True)
    places = {text: index.find(text) for text in uses}
    _check_count(len(set(places.values())), table)
    numbered = np.empty((len(sides), len(table)), np.intp)
    for row, (codes, texts, _) in zip(numbered, sides, strict=True):
        np.array([places.get(text, -1) for text in texts], np.intp).take(codes, out=row, mode="wrap")
    return ranked, numbered


def _is_hasty(name: str) -> bool:
    return name.islower() or (name.isupper() and len(name) > 3)


def spellings_in(table: pd.DataFrame, column: str) -> Spellings:
    codes, values = factorize(table[column])
    _check_count(len(values) // 4, table)  # a first look, which leaves room for several spellings of each
    texts = tidy_all(as_texts(values))
    spellings = Spellings(codes, texts, texts[:-1] == values)
    lengths = np.array([len(text) for text in texts])
    if lengths[:-1].all() and lengths.max() <= MAX_NAME_LENGTH and codes.min(initial=0) >= 0:
        return spellings
    refuse(table, (lengths == 0)[codes], f"{column} is blank. Name the team, or remove the line.")
    refuse(
        table,
        (lengths > MAX_NAME_LENGTH)[codes],
        lambda row: (
            f"{quoted(table, column, row)}... is over the limit of {MAX_NAME_LENGTH} letters for a name."
        ),
    )
    return spellings


def _check_count(count: int, table: pd.DataFrame) -> None:
    if count > MAX_TEAMS:
        raise InputError(
            f"{file_of(table)} is over the limit of {MAX_TEAMS:,} teams. Keep only the matches you need."
        )

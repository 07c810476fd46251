"""Team columns: checked, and with one readable spelling for each team."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from .cells import Bools, Ints, distinct, tidy_all
from .errors import InputError
from .rows import file_of, quoted, refuse
from .teams import TeamIndex

MAX_TEAMS = 5_000
MAX_NAME_LENGTH = 100

_UNDECIDED = re.compile(r"tb[acd]|to be (announced|confirmed|decided|determined)", re.IGNORECASE)


def undecided(column: pd.Series) -> Bools:
    """Where a schedule has no team yet."""
    codes, texts = distinct(column)
    return np.array([bool(_UNDECIDED.fullmatch(text)) for text in texts])[codes]


def number_teams(
    table: pd.DataFrame, columns: Sequence[str], aliases: Mapping[str, str]
) -> tuple[list[str], Ints]:
    """The teams, and each row's places in that list: (columns, rows)."""
    sides = [_spellings(table, column) for column in columns]
    uses: dict[str, int] = {}
    for codes, texts in sides:
        for text, count in zip(texts, np.bincount(codes, minlength=len(texts)).tolist(), strict=True):
            if count:
                uses[text] = uses.get(text, 0) + count
    # A team goes by the name its alias gives, else by its commonest spelling in ordinary letter case.
    ranked = [*aliases.values(), *sorted(uses, key=lambda text: (_is_hasty(text), -uses[text]))]
    index = TeamIndex(ranked, aliases)
    _check_count(len(set(index.positions(uses).tolist())), table)
    return ranked, np.array([index.positions(texts)[codes] for codes, texts in sides])


def _is_hasty(name: str) -> bool:
    return name.islower() or (name.isupper() and len(name) > 3)


def _spellings(table: pd.DataFrame, column: str) -> tuple[Ints, list[str]]:
    codes, texts = distinct(table[column])
    _check_count(len(texts) // 4, table)  # a first look, which leaves room for several spellings of each
    texts = tidy_all(texts)
    lengths = np.array([len(text) for text in texts])
    refuse(table, (lengths == 0)[codes], f"{column} is blank. Name the team, or remove the line.")
    refuse(
        table,
        (lengths > MAX_NAME_LENGTH)[codes],
        lambda row: (
            f"{quoted(table, column, row)}... is over the limit of {MAX_NAME_LENGTH} letters for a name."
        ),
    )
    return codes, texts


def _check_count(count: int, table: pd.DataFrame) -> None:
    if count > MAX_TEAMS:
        raise InputError(
            f"{file_of(table)} is over the limit of {MAX_TEAMS:,} teams. Keep only the matches you need."
        )

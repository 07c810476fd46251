"""Guesses at the columns of an unknown layout. They only ever go into a draft or into advice."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations, pairwise

import numpy as np
import pandas as pd

from .cells import distinct, typed
from .columns import MATCH_ROLES, column_name
from .dates import dates
from .errors import InputError, columns_advice
from .rows import ORIGIN
from .scores import MAX_GOALS, parse_score
from .sides import TEAMS
from .tables import Table

Columns = dict[str, pd.Series]
Choice = dict[str, str]  # for each of one or two roles, a column

_SIDES = [
    *(("home", away) for away in ("away", "guest", "visitor")),
    *((home, "visitante") for home in ("local", "mandante", "casa")),
    *[("heim", "gast"), ("heim", "auswärts"), ("domicile", "extérieur"), ("domicile", "exterieur")],
    *[("casa", "fora"), ("casa", "ospite"), ("casa", "trasferta"), ("thuis", "uit"), ("ホーム", "アウェイ")],
]
_TEAM_WORDS = re.compile(r"(team|club|clube|equipo|equipe|équipe|time|squadra|mannschaft|verein)?(_?name)?")
_GOAL_WORDS = re.compile(r"goal|score|tor|gol|but|placar|points|pts")
_EXTRA_TIME_WORDS = re.compile(r"extra|overtime|(^|_)(et|ex|ot)(_|\d|$)")
_NOT_FULL_TIME_WORDS = re.compile(r"half|halb|(^|_)(ht|hz|pk)|pen|xg|agg|" + _EXTRA_TIME_WORDS.pattern)
_MOST_GOALS_A_SIDE = 5  # on average, in a column whose header does not say what it counts


@dataclass
class Guesses:
    """Columns by cupcast's name for them, and in `doubts` the candidates that nothing decides between."""

    roles: Choice
    doubts: list[list[Choice]] = field(default_factory=list)
    extra_time: Choice = field(default_factory=dict)  # columns that seem to hold its goals


def guess_roles(table: Table) -> Guesses:
    """The roles that the headers show, and those that the headers and cells together suggest."""
    cells = table.cells.head(5000)
    guesses = Guesses({role: role for role in MATCH_ROLES if role in cells})
    roles = guesses.roles
    if not all(side in roles for side in TEAMS):
        for side in TEAMS:
            roles.pop(side, None)
    free = {
        str(name): pd.Series(typed(column, table.decimal))
        for name, column in cells.items()
        if name not in (*roles, *ORIGIN)
    }

    def settle(candidates: list[Choice]) -> None:
        if len(candidates) == 1:
            roles.update(candidates[0])
        elif candidates:
            guesses.doubts.append(candidates)
        for name in {name for choice in candidates for name in choice.values()}:
            del free[name]

    if "date" not in roles:
        settle([{"date": name} for name in free if _holds_dates(free[name])])
    if "team1" not in roles:
        settle(_team_columns(free))
    if "goals1" not in roles and "score" not in roles:
        settle(_result_columns(free, of_teams="team1" in roles))
    for stem, (first, second) in _side_pairs(list(free)).items():
        if _EXTRA_TIME_WORDS.search(stem):
            guesses.extra_time = {"et_goals1": first, "et_goals2": second}
        elif (
            stem not in ("", "odds", "odd")
            and f"{stem}1" not in (*roles, *free)
            and first in free
            and second in free
        ):
            settle([{f"{stem}1": first, f"{stem}2": second}])
    return guesses


def advice_on(table: Table, lacking: list[str]) -> str:
    """The file's headers, and how to name the lacking columns, with the likely headers filled in."""
    guessed = guess_roles(table).roles
    basic = [role for role in ("date", *TEAMS, "goals1", "goals2", "score") if role not in table.cells]
    mapping = {role: table.header_of[guessed[role]] for role in basic if role in guessed}
    unknown = [
        role for role in lacking if role not in mapping and not ("goals" in role and "score" in mapping)
    ]
    advice = columns_advice(mapping | dict.fromkeys(unknown, "HEADER"))
    return f"its headers are {table.some_headers()}. Say which is which, as in {advice}."


def _values(column: pd.Series) -> set[str]:
    return set(distinct(column)[1]) - {""}


def _holds_dates(column: pd.Series) -> bool:
    with suppress(InputError):
        return (
            column.dtype != float
            and not np.isnat(dates(column.to_frame("date"), "date", None, "day_first")).all()
        )
    return False


def _team_columns(columns: Columns) -> list[Choice]:
    """Pairs of columns of words that share values, yet differ in each row. Coaches do so too."""
    names = {name: _values(column) for name, column in columns.items() if column.dtype != float}
    names = {name: values for name, values in names.items() if any(value[0].isalpha() for value in values)}
    by_header = _side_pairs(list(names))
    if headed := [pair for stem, pair in by_header.items() if _TEAM_WORDS.fullmatch(stem)]:
        return [dict(zip(TEAMS, pair, strict=True)) for pair in headed]
    pairs = [
        (second, first) if (second, first) in by_header.values() else (first, second)
        for first, second in combinations(list(names)[:50], 2)
        if (np.asarray(columns[first]) == np.asarray(columns[second])).mean() < 0.05
    ]
    sharing = [(first, second) for first, second in pairs if names[first] & names[second]]
    return [dict(zip(TEAMS, pair, strict=True)) for pair in sharing or pairs]


def _result_columns(columns: Columns, of_teams: bool) -> list[Choice]:
    """Columns of scores and pairs headed as goals; failing those, neighbouring columns of like counts."""
    columns = {name: column for name, column in columns.items() if not _NOT_FULL_TIME_WORDS.search(name)}
    means = {
        name: column.mean()
        for name, column in columns.items()
        if column.dtype == float and column.notna().any() and column.dropna().isin(range(MAX_GOALS + 1)).all()
    }
    named = [name for name in means if _GOAL_WORDS.search(name)]
    pairs = list(_side_pairs(named).values()) or list(zip(named[::2], named[1::2], strict=False))
    scores = [{"score": name} for name, column in columns.items() if _holds_scores(column)]
    if not pairs and not scores:
        few = [name for name, mean in means.items() if mean <= _MOST_GOALS_A_SIDE or not of_teams]
        pairs = [pair for pair in pairwise(few) if 0.4 < (means[pair[0]] + 1) / (means[pair[1]] + 1) < 2.5]
    return [{"goals1": first, "goals2": second} for first, second in pairs] + scores


def _holds_scores(column: pd.Series) -> bool:
    values = _values(column)
    kick_offs = all(re.fullmatch(r"\d\d?:\d\d", value) for value in values)
    seasons = all(re.match(r"\d{4}|\d\d-\d\d$", value) for value in values)
    scores = [parse_score(value) for value in values]
    return (
        not kick_offs and not seasons and all(scores) and any(score and score.goals1 >= 0 for score in scores)
    )


def _side_pairs(names: list[str]) -> dict[str, tuple[str, str]]:
    """`x` for each two columns such as `home_x` and `away_x`."""
    pairs = {}
    for name in names:
        for home, away in _SIDES:
            if home in name and (other := name.replace(home, away)) in names:
                pairs[column_name(name.replace(home, " ").replace("_", " "))] = name, other
    return pairs

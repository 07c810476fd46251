"""Which header plays which role."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import Any

from .errors import InputError, columns_advice, note, suggest

Roles = Mapping[str, Sequence[str]]


# The words for each side, which stand before or after what is counted: `home_goals`, `GoalsHome`, `goals1`.
_SIDE_WORDS = ("1 home hometeam homeclub team1", "2 away awayteam awayclub team2 guest visitor")


def _roles(**headers: str) -> dict[str, list[str]]:
    return {role: [squeeze(role), *others.split()] for role, others in headers.items()}


def _paired_roles(role: str, stems: str, first: str = "", second: str = "") -> dict[str, list[str]]:
    """Both sides' roles: the headers that are listed for each, then each stem beside a word for the side."""
    roles = _roles(**{f"{role}1": first, f"{role}2": second})
    for headers, words in zip(roles.values(), _SIDE_WORDS, strict=True):
        for stem, word in product(stems.split(), words.split()):
            headers += [stem + word] if word.isdigit() else [word + stem, stem + word]
    return roles


@lru_cache(maxsize=4096)
def squeeze(header: str) -> str:
    """A header without case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", header).casefold())


# The first header found wins, so beside `team1` a column called `home` is only a covariate.
MATCH_ROLES = {
    **_paired_roles(
        "team",
        "team",
        "hometeam hometeamname teamhome teama home ht homeclubname homeclub homename team1name teamshomename",
        "awayteam awayteamname teamaway teamb away guest visitor at awayclubname awayclub awayname team2name "
        "teamsawayname",
    ),
    **_paired_roles(
        "goals",
        "score90 score goals goal goalcount ftscore scoreft ftgoals scorefulltime",
        "homescore homegoals fthg hgft hg hgoal goalsa scorea",
        "awayscore awaygoals ftag agft ag agoal vgoal goalsb scoreb",
    ),
    **_roles(
        score="result ft scoreft ftscore fulltime",
        date="matchdate datetime datum utcdate dateutc fixturedate",
        status="matchstatus matchstate gamestatus statusshort fixturestatusshort",
        neutral="neutralvenue neutralground neutralsite neutralfield neutrallocation isneutral",
        host="",
        stage="stagename",
        group="groupname",
        edition="",
        extra_time="aet afterextratime isextratime wenttoextratime overtime",
    ),
    **_roles(et_goals1="hget", et_goals2="aget"),
    **_paired_roles(
        "pens",
        "pens penalties penalty pen pk pso shootout shootoutscore scorepenalties scorepenalty penaltyscore "
        "penscore scorepen scorep shootoutgoals",
        "hgp",
        "agp hgp1",
    ),
    **_roles(
        shootout_winner="penaltywinner penaltieswinner penswinner",
        cards1="",
        cards2="",
        odds_win1="",
        odds_draw="",
        odds_win2="",
    ),
}
# What a model may learn from beside the goals. These are added, and the file's own columns keep their names.
STATISTICS = {
    **_paired_roles("xg", "xg expectedgoals", "hxg", "axg"),
    **_paired_roles("nsxg", "nsxg"),
    **_paired_roles("shots", "shots", "hs", "as"),
    **_paired_roles("shots_on_target", "shotsontarget sot", "hst", "ast"),
}
LEAGUE_HEADERS = ("div", "division", "leaguename", "competition", "competitionname", "comp", "competitionid")
ODDS_COLUMNS = ("odds_win1", "odds_draw", "odds_win2")
COVARIATE_ROLES = _roles(team="teamname club country nation name", edition="", as_of="date rankdate", year="")
TITLE_ODDS = "outright_odds"
TITLE_ODDS_ROLES = COVARIATE_ROLES | _roles(outright_odds="titleodds odds price")


def find_column(names: Iterable[Any], spellings: Iterable[str]) -> str | None:
    """The column that has the first of these squeezed spellings."""
    by_squeezed = {squeeze(name): name for name in names}
    return next((by_squeezed[spelling] for spelling in spellings if spelling in by_squeezed), None)


def column_name(header: str) -> str:
    """What a header is called once read: "Market Value 1" is `market_value1`."""
    words = unicodedata.normalize("NFKC", header).replace("\ufeff", "").lower().split()
    return re.sub(r"(?<=[^\d_])_([12])$", r"\1", "_".join(words))


def name_columns(
    headers: Sequence[str], roles: Roles, mapping: Mapping[str, str], label: str
) -> dict[int, str]:
    """The name of each column to keep, by position. A column with no header is left out."""
    names = _distinct_names(headers, roles, label)
    mapped = {}
    for wanted, header in mapping.items():
        for position, name in names.items():
            if name == column_name(header):
                mapped[position] = column_name(wanted)
    free = {position: name for position, name in names.items() if position not in mapped}
    by_squeezed = {squeeze(name): position for position, name in reversed(free.items())}
    if "at" not in by_squeezed:
        by_squeezed.pop("ht", None)  # which by itself is half-time, not the home team
    for role, spellings in roles.items():
        found = [by_squeezed[spelling] for spelling in spellings if spelling in by_squeezed]
        if found and role not in mapped.values():
            mapped[found[0]] = role
    taken = set(mapped.values())
    return {at: mapped.get(at, f"{name}_in_file" if name in taken else name) for at, name in names.items()}


def _distinct_names(headers: Sequence[str], roles: Roles, label: str) -> dict[int, str]:
    names: dict[int, str] = {}
    seen: dict[str, int] = {}
    for position, header in enumerate(headers):
        name = column_name(header)
        if not squeeze(name):
            continue
        seen[name] = repeats = seen.get(name, -1) + 1
        # football-data.co.uk heads both sides' penalties HGP, and FBref both sides' expected goals xG.
        if repeats and name not in ("hgp", "xg"):
            if any(squeeze(name) in spellings for spellings in roles.values()):
                raise InputError(f"{label} has two columns called {header!r}. Rename or remove one.")
            note(f"{label} has two columns called {header!r}; the later one is now {name}.{repeats}.")
        names[position] = f"{name}.{repeats}" if repeats else name
    return names


def check_mapping(
    mapping: Mapping[str, str],
    roles: Collection[str],
    header_of: Mapping[str, str],
    label: str,
    strict: bool = True,
) -> None:
    """A mapped role needs its header, unless the file uses cupcast's own name for it.

    Unless `strict`, the mapping may be meant for another file, if this one has none of its headers.
    """
    present = {column_name(header) for header in header_of.values()}
    for_this_file = strict or any(column_name(header) in present for header in mapping.values())
    for wanted, header in mapping.items():
        role = column_name(wanted)
        if column_name(header) in roles and role in present - {*roles}:
            raise InputError(
                f"The columns are the wrong way round. Write {columns_advice({header: wanted})}."
            )
        if role not in roles or present & {role, column_name(header)}:
            continue
        if for_this_file:
            hint = suggest(header, header_of.values())
            raise InputError(f"{label} has no column {header!r}, which is given for {wanted}. {hint}")
        found = f"{role} was read from {header_of[role]!r}" if role in header_of else f"it has no {role}"
        note(f"{label} has no column {header!r}, so {found}.")

"""What the well-known files mean beyond their headers."""

import re

import numpy as np
import pandas as pd

from .cells import (
    Floats,
    as_floats,
    as_texts,
    distinct,
    each_cell,
    factorize,
    holds_numbers,
    in_arrow,
    parse_numbers,
    spread,
    tidy_all,
)
from .columns import LEAGUE_HEADERS, ODDS_COLUMNS, STATISTICS, find_column, squeeze
from .errors import note
from .names import are_national_teams
from .odds import match_odds
from .tables import Table, with_columns

_SIGNATURES = {
    "internationals": [{"hometeam", "awayteam", "homescore", "tournament", "neutral"}],
    "football-data workbook": [{"hgft", "agft"}, {"hg", "ag", "havg"}],
    "football-data": [{"fthg", "ftag"}, {"div", "hometeam"}, {"hg", "ag", "res"}],
    "fixturedownload": [{"roundnumber", "hometeam", "awayteam"}],
}
_GROUP_WORD = re.compile(r"^group |^not applicable$", re.IGNORECASE)
_GROUP = re.compile("groupe?|grupo|gruppe|girone", re.IGNORECASE)
_STAGE_HEADER = re.compile("stage|round|phase|fase|runde")
_VENUE_HEADERS = ("venue", "site", "location", "ground")
_COUNTRY_HEADERS = ("country", "countryname", "hostcountry", "venuecountry")
_ODDS_HEADERS = [
    "oddswin1 oddsdraw oddswin2",
    "oddshome oddsdraw oddsaway",
    "oddshome oddsdraw oddsguest",
    "homeodds drawodds awayodds",
    "oddhome odddraw oddaway",
    "oddsh oddsd oddsa",
    "odds1 oddsx odds2",
]
# football-data.co.uk's prices, best first: market averages, then single bookmakers. {} is H, D or A.
_PRICES = "avg{} bbav{} {}avg avgc{} b365{} ps{} psc{} wh{} bw{} iw{} lb{} gb{}"


def layout_of(table: Table) -> str | None:
    headers = {squeeze(header) for header in table.headers}
    return next((name for name, signs in _SIGNATURES.items() if any(sign <= headers for sign in signs)), None)


def usual_date_order(layout: str | None) -> str | None:
    return None if layout in (None, "internationals") else "day_first"


def friendlies(tournament: pd.Series) -> dict[str, object]:
    """The internationals' `tournament` as tidy text, and `friendly`, from one pass over the column."""
    codes, values = factorize(tournament)
    names = tidy_all(as_texts(values))
    return {
        "tournament": tournament if in_arrow(tournament) and names[:-1] == values else spread(names, codes),
        "friendly": np.array([name.lower() == "friendly" for name in names], float).take(codes),
    }


def complete(matches: pd.DataFrame, table: Table, layout: str | None) -> pd.DataFrame:
    """The matches with the columns that their layout implies."""
    added: dict[str, object] = {}
    if {"hg1st", "hg2nd", "ag1st", "ag2nd"} <= set(matches.columns):
        added |= _sum_of_halves(matches, table.label)
    if "group" in matches:
        codes, groups = distinct(matches["group"])
        if any(map(_GROUP_WORD.match, groups)):
            added["group"] = spread([_GROUP_WORD.sub("", group) for group in groups], codes)
    if layout == "fixturedownload" and "stage" not in matches and "round_number" in matches:
        codes, rounds = distinct(matches["round_number"])
        if any(name[:1].isalpha() for name in rounds):
            added["stage"] = spread(["group" if name.isdigit() else name for name in rounds], codes)
    added |= _odds(table) | _statistics(matches)
    matches = with_columns(matches, added)
    return with_columns(matches, _venues(matches, table))


def _venues(matches: pd.DataFrame, table: Table) -> dict[str, object]:
    """What a file says of who is at home, where it has no `neutral`."""
    if "team1" not in matches or ("neutral" in matches and not matches["neutral"].hasnans):
        return {}
    found: dict[str, object] = {}
    country = find_column(table.header_of, _COUNTRY_HEADERS)
    if (
        country
        and not {"host", "neutral"} & {*matches}
        and are_national_teams(distinct(matches["team1"])[1][:-1])
    ):
        found["host"] = matches[country]
    if "neutral" not in matches and (venue := find_column(matches, _VENUE_HEADERS)):
        neutral = each_cell(matches[venue], lambda place: place.lower() in ("neutral", "n"))
        if neutral.any():
            found["neutral"] = np.where(neutral, 1.0, np.nan)
    if _lists_home_first(table) and not _are_finals(matches):
        found["home_first"] = np.ones(len(matches))
    return found


def _lists_home_first(table: Table) -> bool:
    headers = {squeeze(header) for header in table.headers}
    if "team1" in headers:
        return {"round", "ft"} <= headers  # footballcsv
    says_home = "div" in headers or "home" in squeeze(table.header_of["team1"])
    return says_home and "hgft" not in headers  # which marks the World Cup workbook


def _are_finals(matches: pd.DataFrame) -> bool:
    """Whether there are groups without return matches. There, "home" only means the team listed first."""
    in_groups = np.zeros(len(matches), bool)
    for name in map(str, matches):
        if _GROUP.fullmatch(name):
            in_groups |= matches[name].notna().to_numpy()
        elif _STAGE_HEADER.search(name):
            in_groups |= each_cell(matches[name], lambda label: bool(_GROUP.search(label)))
    return bool(in_groups.any()) and not has_return_matches(
        matches["team1"][in_groups], matches["team2"][in_groups]
    )


def has_return_matches(first: pd.Series, second: pd.Series) -> bool:
    """Whether nearly all pairs of teams meet both ways round."""
    pairs = set(zip(first, second, strict=True))
    return len(pairs & {pair[::-1] for pair in pairs}) > 0.8 * len(pairs)


def _lenient(column: pd.Series) -> Floats:
    if holds_numbers(column):
        return as_floats(column)
    codes, texts = distinct(column)
    return parse_numbers(texts, None)[0][codes]


def _best_prices(matches: pd.DataFrame) -> dict[str, Floats]:
    by_squeezed = {squeeze(str(name)): name for name in matches.columns}
    offered = [[by_squeezed.get(pattern.format(outcome)) for outcome in "hda"] for pattern in _PRICES.split()]
    if not any(map(all, offered)):
        return {}
    odds = np.full((3, len(matches)), np.nan)
    for names in filter(all, offered):
        if np.isnan(odds[0]).any():
            prices = np.array([_lenient(matches[name]) for name in names])
            odds = np.where(np.isnan(odds[0]) & (prices > 1).all(axis=0), prices, odds)
    return {} if np.isnan(odds).all() else dict(zip(ODDS_COLUMNS, odds, strict=True))


def _sum_of_halves(matches: pd.DataFrame, label: str) -> dict[str, Floats]:
    """The workbook's full-time score sometimes counts extra time or a shoot-out. Its halves never do."""
    given = matches[["goals1", "goals2"]].to_numpy().T
    halves = np.array([_lenient(matches[f"{side}g1st"]) + _lenient(matches[f"{side}g2nd"]) for side in "ha"])
    longer = (halves <= given).all(axis=0) & (halves < given).any(axis=0) & (halves >= 0).all(axis=0)
    if "et_goals1" not in matches or not (longer := longer & matches["et_goals1"].notna().to_numpy()).any():
        return {}
    note(
        f"{label}: {longer.sum()} full-time scores ran past 90 minutes, and were replaced by the two halves."
    )
    return dict(zip(("goals1", "goals2"), np.where(longer, halves, given), strict=True))


def _odds(table: Table) -> dict[str, Floats]:
    by_squeezed = {squeeze(name): name for name in table.header_of}
    for headers in _ODDS_HEADERS:
        if all(header in by_squeezed for header in headers.split()):
            odds = match_odds(table.cells, [by_squeezed[header] for header in headers.split()], table.decimal)
            return dict(zip(ODDS_COLUMNS, odds, strict=True))
    return _best_prices(table.cells)


def _statistics(matches: pd.DataFrame) -> dict[str, pd.Series]:
    """`league`, and both sides' expected goals and shots, under cupcast's names."""
    names = matches.columns.tolist()
    found = {role: find_column(names, headers) for role, headers in STATISTICS.items()}
    if "xg" in matches and "xg.1" in matches:
        found |= {"xg1": "xg", "xg2": "xg.1"}
    found = {role: name for role, name in found.items() if found[role[:-1] + "1"] and found[role[:-1] + "2"]}
    found["league"] = find_column(names, LEAGUE_HEADERS)
    return {role: matches[name] for role, name in found.items() if name and role not in matches}

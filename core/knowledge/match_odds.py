"""Odds for coming matches: each match gets the two scoring rates that give the bookmakers' chances."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...data import InputError, TeamIndex, assign_home, locate, note, numbers
from ...data.columns import ODDS_COLUMNS
from ...data.dates import days_of
from ...data.errors import argument, suggest
from ...data.rows import file_of, refuse, require_column
from ..arrays import Bools, Floats
from ..evaluation.odds import is_book, remove_margin
from ..models.model import Model
from ..models.orders import Orders
from .informed import Informed, Scoring, inform, public_name, with_shifts
from .occasion import Occasion

DAYS_APART = 3  # sources date a match by different clocks, and a round's matches move within its weekend
NEWTON_STEPS = 20
LONGEST_STEP = 0.5
LARGEST_SHIFT = 3.0  # from an even match. It stops the search where a family cannot give the chances


@dataclass(frozen=True)
class _Match:
    """Teams are positions among the occasion's, and -1 is nobody."""

    first: int
    second: int
    host: int
    knockout: bool
    day: np.datetime64

    @property
    def pair(self) -> frozenset[int]:
        return frozenset((self.first, self.second))

    @property
    def meeting(self) -> tuple[frozenset[int], int, bool]:
        return self.pair, self.host, self.knockout

    def days_from(self, other: "_Match") -> int:
        """0 if either has no date."""
        return 0 if np.isnat(self.day) or np.isnat(other.day) else abs((self.day - other.day).astype(int))


def _matches_of(table: pd.DataFrame, teams: TeamIndex) -> list[_Match]:
    first, second = (teams.positions(table[side]) for side in ("team1", "team2"))
    side = table["home_side"].to_numpy() if "home_side" in table else np.zeros(len(table))
    host = np.select([side == 1, side == 2], [first, second], -1)
    knockout = numbers(table, "knockout") == 1 if "knockout" in table else np.zeros(len(table), bool)
    # A simulation's `date` is that of the covariates, and its `match_day` the match's own.
    dates = next((table[name] for name in ("match_day", "date") if name in table), None)
    days = np.full(len(table), "NaT", "datetime64[D]") if dates is None else days_of(dates)
    return list(map(_Match, first.tolist(), second.tolist(), host.tolist(), knockout.tolist(), days))


@dataclass(frozen=True, eq=False)
class MatchOdds:
    """A layer. For each meeting it has every open match of that kind, with its chances or None."""

    teams: TeamIndex
    meetings: dict[tuple[frozenset[int], int, bool], list[tuple[_Match, Floats | None]]]

    def shifts(self, fixtures: pd.DataFrame, orders: Orders, family: Scoring, eta: Floats) -> Floats:
        wanted = np.full((3, len(fixtures)), np.nan)
        for row, fixture in enumerate(_matches_of(fixtures, self.teams)):
            if candidates := self.meetings.get(fixture.meeting):
                match, chances = min(candidates, key=lambda each: each[0].days_from(fixture))
                if chances is not None:
                    wanted[:, row] = chances if match.first == fixture.first else chances[::-1]
        wanted = np.where(orders.swap, wanted[::-1, orders.rows], wanted[:, orders.rows])
        priced, shifts = ~np.isnan(wanted[0]), np.zeros((2, eta.shape[1]))
        if priced.any():
            shifts[:, priced] = shifts_for_outcomes(family, eta[:, priced], wanted[:, priced])
        return shifts


def shifts_for_outcomes(family: Scoring, eta: Floats, wanted: Floats) -> Floats:
    """(2, n) changes of the log rates that give (3, n) chances, by Newton's method on each win's log odds."""

    def misfit(shifts: Floats) -> Floats:
        ratios = np.log(np.maximum(family.outcome_chances(with_shifts(eta, shifts)), 1e-300) / wanted)
        return ratios[[0, 2]] - ratios[1]

    even, nudge = eta[:2].mean(axis=0) - eta[:2], 1e-4
    shifts = even
    for _ in range(NEWTON_STEPS):
        errors = misfit(shifts)
        if np.abs(errors).max() < 1e-7:
            break
        slopes = np.array([misfit(shifts + nudge * side[:, None]) - errors for side in np.eye(2)]) / nudge
        step = -(np.linalg.pinv(slopes.T) @ errors.T[..., None])[..., 0].T
        shifts = shifts + step * LONGEST_STEP / np.maximum(np.abs(step).max(axis=0), LONGEST_STEP)
        shifts = shifts.clip(even - LARGEST_SHIFT, even + LARGEST_SHIFT)
    return shifts


def with_match_odds(model: Model, table: pd.DataFrame, occasion: Occasion) -> Informed:
    """The occasion's open matches follow their odds in `table`, less the margin."""
    label = file_of(table)
    for name in ODDS_COLUMNS:
        require_column(table, name, ", which the odds of matches need")
    odds = np.column_stack([numbers(table, name) for name in ODDS_COLUMNS])
    priced, coming = ~np.isnan(odds).all(axis=1), table["goals1"].isna().to_numpy()
    teams = TeamIndex(occasion.teams, model.aliases)
    _refuse_misspelt(table, priced & coming, TeamIndex([*occasion.teams, *model.known_teams], model.aliases))

    matches = _matches_of(occasion.matches, teams)
    quotes = _matches_of(assign_home(table, model.spec.data.venue)[0], teams)
    # An undated match with a score is over, and its odds are not those of the teams' next meeting.
    usable = priced & (coming | ~np.isnat([quote.day for quote in quotes]))
    rows = _quote_of_each(
        matches, {row: quotes[row] for row in np.flatnonzero(usable).tolist()}, occasion, table
    )
    used = np.isin(np.arange(len(table)), list(rows.values()))
    refuse(table, used & ~is_book(odds), "these are not the three odds of one match. Correct or clear them.")
    if (unused := priced & coming & ~used).any():
        note(f"Odds that are for no open match of this forecast were not used: {locate(table, unused)}.")

    meetings = defaultdict(list)
    for place, match in enumerate(matches):
        chances = None
        if place in rows:
            chances = remove_margin(odds[rows[place]])
            chances = chances if quotes[rows[place]].first == match.first else chances[::-1]
        meetings[match.meeting].append((match, chances))
    follow = "1 match follows its" if len(rows) == 1 else f"{len(rows):,} matches follow their"
    return inform(model, MatchOdds(teams, dict(meetings)), f"{follow} odds in {public_name(label)}.")


def _refuse_misspelt(table: pd.DataFrame, coming: Bools, known: TeamIndex) -> None:
    """Two unknown teams are of another competition, but one is a mistake."""
    unknown = np.array([known.positions(table[side]) < 0 for side in ("team1", "team2")])

    def problem(row: int) -> str:
        name = table["team1" if unknown[0, row] else "team2"].iloc[row]
        return f"{name!r} is not a known team. {suggest(name, known.names)} {argument('aliases')} can say so."

    refuse(table, coming & (unknown.sum(axis=0) == 1), problem)


def _quote_of_each(
    matches: list[_Match], quotes: dict[int, _Match], occasion: Occasion, table: pd.DataFrame
) -> dict[int, int]:
    """For each match that has odds, their row. A row goes to the first match that it can be."""
    by_pair = defaultdict(list)
    for place, match in enumerate(matches):
        by_pair[match.pair].append(place)
    rows: dict[int, int] = {}
    for row, quote in quotes.items():
        fitting = [
            place
            for place in by_pair.get(quote.pair, ())
            if quote.days_from(matches[place]) <= DAYS_APART
            and (
                occasion.at_finals
                or min(quote.host, matches[place].host) < 0
                or quote.host == matches[place].host
            )
        ]
        free = [place for place in fitting if place not in rows]
        if fitting and not free:
            places = locate(table, [rows[fitting[0]], row])
            raise InputError(f"{places}: one match has two sets of odds. Keep one.")
        if free:
            rows[min(free, key=lambda place: matches[place].first != quote.first)] = row
    return rows

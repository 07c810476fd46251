"""The filter: it walks through the weeks, moves teams between divisions, and learns from their matches."""

from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...data import InputError
from ..arrays import Floats, Ints
from .evidence import Evidence
from .pool import (
    CENTRE,
    LONG_BREAK,
    PER_TEAM,
    SHARED,
    SHORT_BREAK,
    STRENGTHS,
    Pool,
    Projection,
    RatingErrors,
)
from .settings import Settings

UNKNOWN = -1  # the competition of a match that does not name one that the filter has met
MATCHES_AT_ONCE = 32
MOST_TEAMS_IN_A_POOL = 600
LARGE_STEP = 0.5  # an update that moves a log rate further is linearised again
MOST_ITERATIONS = 20
FOOTBALL_GOALS = 4  # if the losers of the first matches score more, they and not the default set the level
_VENUES = np.array([[0, 0], [0.5, -0.5], [-0.5, 0.5]])


def week_of(days: Ints) -> Ints:
    """From days since 1970. A football week runs from Tuesday to Monday."""
    return (days + 2) // 7


class Schedule(NamedTuple):
    """Who plays whom, where, when and in what."""

    teams: Ints  # (2, matches)
    home_side: Ints
    weeks: Ints
    competition: Ints

    def take(self, rows: slice | np.ndarray) -> "Schedule":
        return Schedule(self.teams[:, rows], self.home_side[rows], self.weeks[rows], self.competition[rows])


class Step(NamedTuple):
    """A division after a week's matches, for the table of ratings over time."""

    rows: Ints
    code: int
    slots: Ints
    pool: Pool  # without its covariance
    errors: RatingErrors


class Beforehand(NamedTuple):
    """What the filter expected of each match, at each pace, before it learnt from it."""

    log_rates: Floats  # (paces, matches, 2)
    covariances: Floats  # (paces, matches, 2, 2)


@dataclass(eq=False)
class Filter:
    settings: Settings
    competitions: list[tuple[str, bool]]  # each one's name, and whether it is a cup
    pool_of: Ints  # by team: the competition whose pool it is in or was last in, or -1
    slot_of: Ints  # and its place there, or -1 if it has none
    standing: Floats  # and how far above that pool's average it was at the last break, or NaN
    pools: dict[int, Pool] = field(default_factory=dict)

    @classmethod
    def new(cls, settings: Settings, competitions: list[tuple[str, bool]], teams: int) -> "Filter":
        return cls(settings, competitions, np.full(teams, -1), np.full(teams, -1), np.full(teams, np.nan))

    def copy(self, more_teams: int = 0) -> "Filter":
        pool_of, slot_of = (
            np.append(values, np.full(more_teams, -1)) for values in (self.pool_of, self.slot_of)
        )
        pools = {code: copy(pool) for code, pool in self.pools.items()}
        standing = np.append(self.standing, np.full(more_teams, np.nan))
        return replace(self, pool_of=pool_of, slot_of=slot_of, standing=standing, pools=pools)

    def learn(self, schedule: Schedule, evidence: Evidence, history: list[Step] | None = None) -> Beforehand:
        """Take in matches that are in order of time."""
        order, batches = _batches(schedule)
        schedule, evidence = schedule.take(order), evidence.take(order)
        venues, paces = _VENUES[schedule.home_side], len(self.settings.paces)
        before: list[Floats] = [np.empty((paces, 0, 2))]
        covariances: list[Floats] = [np.empty((paces, 0, 2, 2))]
        for rows, week, code in batches:
            teams, seen = schedule.teams[:, rows], evidence.take(rows)
            slots_by_pool = self._slots_by_pool(teams)
            if self._is_an_ordinary_week(code, week, seen, slots_by_pool):
                self.pools[code].played = week
            else:
                self._open_batch(schedule.take(rows), code, week, seen)
                slots_by_pool = self._slots_by_pool(teams)
            pools, loadings = [], []
            for code, slots in slots_by_pool.items():
                pool = self.pools[code]
                pool.play(slots, week, self.settings)
                pools.append(pool)
                loadings.append(pool.loadings(slots, venues[rows]))
            rates = Projection(pools, loadings)
            covariances.append(rates.covariance.reshape(paces, -1).take(_blocks(teams.shape[1]), 1))
            before.append(_observe(rates, seen, self.settings.level))
            if history is not None:
                for pool, (code, slots) in zip(pools, slots_by_pool.items(), strict=True):
                    history.append(Step(order[rows], code, slots, pool.means_only(), pool.rating_errors()))
        as_given = np.argsort(order)
        return Beforehand(*(np.hstack(parts).take(as_given, axis=1) for parts in (before, covariances)))

    def forecast(self, schedule: Schedule) -> Floats:
        """(paces, fixtures, 2) log rates. A new season or a new team is allowed for, and then forgotten."""
        hosts = self._hosts(schedule)
        moves = np.array([*(not is_cup for _, is_cup in self.competitions), False])[schedule.competition]
        away = self.pool_of[schedule.teams] != hosts
        newcomers = ((self.slot_of[schedule.teams] < 0) | (away & moves)).any(axis=0)
        new_season = np.zeros(len(hosts), dtype=bool)
        for host in self.pools.keys() & set(hosts.tolist()):
            pool, weeks = self.pools[host], schedule.weeks
            over = pool.season_is_over(weeks) & ~away.any(axis=0)
            new_season |= (hosts == host) & (over | (newcomers & (weeks - pool.played >= SHORT_BREAK)))
        cases = np.where(newcomers | new_season, 4 * hosts + 2 * new_season + moves, -1)
        log_rates = np.empty((len(self.settings.paces), len(hosts), 2))
        for case in set(cases.tolist()):
            rows, state = np.flatnonzero(cases == case), self
            if case >= 0:
                first, state = rows[0], self.copy()
                week = int(schedule.weeks[rows].min())
                state.enter(
                    int(hosts[first]),
                    schedule.teams[:, rows],
                    week,
                    bool(new_season[first]),
                    bool(moves[first]),
                )
            log_rates[:, rows] = state._log_rates(schedule.take(rows))
        return log_rates

    def enter(self, code: int, teams: Ints, week: int, new_season: bool, moves: bool) -> None:
        """Bring a pool to this week, with any of these teams that has no pool or, if it `moves`, another."""
        pool = self._pool(code, week, self.settings.level)
        pool.drift_to(week, self.settings)
        if new_season:
            own, mean = self.pool_of[pool.teams] == code, pool.mean.mean(axis=0)
            self.standing[pool.teams[own]] = mean[STRENGTHS][own] - mean[CENTRE]
            pool.start_season(week, self.settings)
            self.renumber(code)
        entering = self.slot_of.take(teams) < 0
        if moves:
            entering |= self.pool_of.take(teams) != code
        if np.count_nonzero(entering):
            self._admit(code, np.unique(teams[entering]), week)

    def at(self, teams: Ints, week: int) -> "Filter":
        """A copy in which these teams have ratings for this week, after any summer break."""
        state = self.copy()
        hosts = np.where(self.slot_of[teams] >= 0, self.pool_of[teams], self.main_pool(teams))
        for code in np.unique(hosts).tolist():
            over = code in self.pools and bool(self.pools[code].season_is_over(week))
            state.enter(code, teams[hosts == code], week, new_season=over, moves=False)
        return state

    def main_pool(self, teams: Ints) -> int:
        """The division with most of these teams, or else the one that played last."""
        divisions = [code for code, pool in self.pools.items() if not pool.is_cup]
        counts = np.bincount(self.pool_of[teams] + 1, minlength=len(self.competitions) + 1)[1:]
        return max(divisions, key=lambda code: (counts[code], self.pools[code].played), default=0)

    def _hosts(self, schedule: Schedule) -> Ints:
        """For each match, the pool that a team without one would join."""
        if (known := schedule.competition != UNKNOWN).all():
            return schedule.competition
        pools, placed = self.pool_of[schedule.teams], self.slot_of[schedule.teams] >= 0
        hosts = np.where(placed[0], pools[0], np.where(placed[1], pools[1], pools.max(axis=0)))
        hosts[hosts < 0] = self.main_pool(schedule.teams.ravel())
        return np.where(known, schedule.competition, hosts)

    def _pool(self, code: int, week: int, level: float) -> Pool:
        if code not in self.pools:
            self.pools[code] = Pool.new(self.competitions[code][1], week, level, self.settings)
        return self.pools[code]

    def _is_an_ordinary_week(self, code: int, week: int, seen: Evidence, slots: dict[int, Ints]) -> bool:
        """Whether it follows no break, and brings no other team and no other kind of evidence."""
        if len(slots) > 1 or code not in slots or (pool := self.pools.get(code)) is None:
            return False
        is_next = 0 <= week - pool.played < SHORT_BREAK and seen.most_detail == pool.detail
        return is_next and -1 not in slots[code].ravel().tolist()

    def _open_batch(self, schedule: Schedule, code: int, week: int, seen: Evidence) -> None:
        if code != UNKNOWN:
            self._open_week(code, schedule.teams, week, seen, moves=True)
            return
        hosts = self._hosts(schedule)
        for host in np.unique(hosts).tolist():
            self._open_week(host, schedule.teams[:, hosts == host], week, seen, moves=False)

    def _open_week(self, code: int, teams: Ints, week: int, seen: Evidence, moves: bool) -> None:
        if (pool := self.pools.get(code)) is None:
            goals = seen.goals.min(axis=1).mean()
            pool = self._pool(code, week, np.log(goals) if goals > FOOTBALL_GOALS else self.settings.level)
        pause = week - pool.played
        new_season = pause >= LONG_BREAK or (pause >= SHORT_BREAK and bool(pool.season_is_over(week)))
        self.enter(code, teams, week, new_season, moves and not pool.is_cup)
        pool.played, pool.detail = max(week, pool.played), seen.most_detail

    def _admit(self, code: int, teams: Ints, week: int) -> None:
        pool = self.pools[code]
        if len(pool.teams) + len(teams) > MOST_TEAMS_IN_A_POOL:
            raise InputError(
                f"More than {MOST_TEAMS_IN_A_POOL:,} teams play in one competition, which is the limit for "
                "moving strengths. Name each match's division in a `league` column, or use league-static."
            )
        origins = np.where(self.slot_of[teams] >= 0, self.pool_of[teams], -1)
        old_states = SHARED + PER_TEAM * self.slot_of[teams]
        sources = {origin: origins == origin for origin in np.unique(origins[origins >= 0]).tolist()}
        from_above = np.zeros(len(teams), dtype=bool)
        for origin, movers in sources.items():  # those who leave a division from its bottom go down
            old = self.pools[origin]
            standing = (old.mean[:, old_states[movers]] - old.mean[:, [CENTRE]]).mean()
            from_above[movers] = standing < 0 and not old.is_cup
        pool.admit(
            teams,
            from_above,
            np.where(self.pool_of[teams] == code, self.standing[teams], np.nan),
            self.settings,
        )
        self.pool_of[teams] = code
        self.renumber(code)
        for origin, movers in sources.items():
            self.pools[origin].drift_to(week, self.settings)
            self._link(
                pool, SHARED + PER_TEAM * self.slot_of[teams[movers]], self.pools[origin], old_states[movers]
            )

    def _link(self, new: Pool, new_states: Ints, old: Pool, old_states: Ints) -> None:
        """A club that changes division keeps about its strength, which also compares the two divisions."""
        loadings = [np.eye(new.mean.shape[1])[new_states], -np.eye(old.mean.shape[1])[old_states]]
        change = Projection([new, old], loadings)
        precision = np.linalg.inv(change.covariance + self.settings.move_sd**2 * np.eye(len(new_states)))
        change.update(precision, -change.mean[:, None] @ precision)

    def renumber(self, code: int) -> None:
        """A team that has moved stays in its old pool for a while, where it helps to define the average."""
        teams = self.pools[code].teams
        self.slot_of[self.pool_of == code] = -1
        own = np.flatnonzero(self.pool_of[teams] == code)
        self.slot_of[teams[own]] = own

    def _slots_by_pool(self, teams: Ints) -> dict[int, Ints]:
        """For each pool of these teams, their slots in it, with -1 for those of another."""
        pools, slots = self.pool_of.take(teams), self.slot_of.take(teams)
        codes = sorted(set(pools.ravel().tolist()))
        if len(codes) == 1:
            return {codes[0]: slots}
        return {code: np.where(pools == code, slots, -1) for code in codes}

    def _log_rates(self, schedule: Schedule) -> Floats:
        log_rates = np.zeros((len(self.settings.paces), len(schedule.weeks), 2))
        for code, slots in self._slots_by_pool(schedule.teams).items():
            log_rates += self.pools[code].log_rates(
                slots, _VENUES[schedule.home_side], schedule.weeks, self.settings
            )
        return log_rates


@cache
def _blocks(matches: int) -> Ints:
    """(matches, 2, 2): the flat cells of each match's own block in the covariance of a batch's log rates."""
    sides = np.arange(2 * matches).reshape(-1, 2)
    return 2 * matches * sides[:, :, None] + sides[:, None]


def _observe(rates: Projection, evidence: Evidence, usual: float) -> Floats:
    """An extended Kalman update, iterated after a surprise. Gives the log rates before it."""
    paces, size = rates.mean.shape
    point = prior = rates.mean.reshape(paces, -1, 2)
    for iteration in range(1, MOST_ITERATIONS + 1):
        distance, variance, covariance = evidence.linearised(point, usual)
        total = rates.covariance.copy()
        cells = total.reshape(paces, -1)
        diagonal = cells[:, :: size + 1]
        diagonal += variance.reshape(paces, size)
        if covariance is not None:
            cells[:, 1 :: 2 * size + 2] += covariance
            cells[:, size :: 2 * size + 2] += covariance
        precision = np.linalg.inv(total)
        if iteration > 1:
            distance += point - prior
        pull = distance.reshape(paces, 1, size) @ precision
        step = pull @ rates.covariance
        if iteration > 1:
            step -= (point - prior).reshape(step.shape)
        if not np.count_nonzero(np.abs(step) > LARGE_STEP) or iteration == MOST_ITERATIONS:
            rates.update(precision, pull)
            break
        point = point + step.reshape(prior.shape).clip(-2 * LARGE_STEP, 2 * LARGE_STEP)
    return prior


def _batches(schedule: Schedule) -> tuple[Ints, list[tuple[slice, int, int]]]:
    """An order for the matches, and in it each batch's rows, week and competition.

    A batch is a few matches of one competition in one week. Batches follow in the order in which they begin.
    """
    keys = schedule.weeks * (schedule.competition.max(initial=0) + 2) + schedule.competition
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    order, by_start = np.argsort(firsts[groups], kind="stable"), np.argsort(firsts)
    spans = pairwise([0, *np.bincount(groups)[by_start].cumsum().tolist()])
    weeks, codes = (values[firsts[by_start]].tolist() for values in (schedule.weeks, schedule.competition))
    return order, [
        (slice(first, min(first + MATCHES_AT_ONCE, end)), week, code)
        for (start, end), week, code in zip(spans, weeks, codes, strict=True)
        for first in range(start, end, MATCHES_AT_ONCE)
    ]

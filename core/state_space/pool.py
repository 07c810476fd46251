"""One division's state: a joint normal distribution of its level, home advantage and teams.

Each array has a first axis for the paces at which the filter runs. A step replaces arrays and never writes
into them, so a shallow copy of a pool is a snapshot.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from ..arrays import Bools, Floats, Ints
from .settings import Detail, Motion, Settings

# The state's first entries. A strength, a style and a form follow for each team.
LEVEL, HOME, CENTRE, PROMOTED, RELEGATED, SHARED = range(6)
PER_TEAM = 3
STRENGTHS, STYLES, FORMS = (slice(SHARED + at, None, PER_TEAM) for at in range(PER_TEAM))

WEEKS_A_YEAR = 365.25 / 7
SHORT_BREAK, LONG_BREAK, SUMMER, NEARLY_A_SEASON, SEASON = 4, 7, 11, 30, 44  # in weeks
ACTIVE_WEEKS = 12  # a team that has played this recently is in the current season
GONE_WEEKS, GONE_FROM_CUP_WEEKS = 36, 156  # one that has been away this long comes back as a newcomer
SEASON_UNDER_WAY = 0.7  # the share of a pool that has played in it
LARGEST_CACHED = 50

Built = TypeVar("Built")
_NOTHING = np.zeros(0)


@dataclass(eq=False)
class Pool:
    """The teams of a division or, for a cup, those that are in no division."""

    is_cup: bool
    mean: Floats  # (paces, size)
    covariance: Floats  # (paces, size, size)
    teams: Ints
    last_played: Ints  # each team's last week
    week: int  # that the state is for
    played: int  # the week of the last match
    season_start: int
    first_season: bool = True
    detail: int = Detail.GOALS  # of the last matches

    @classmethod
    def new(cls, is_cup: bool, week: int, level: float, settings: Settings) -> "Pool":
        mean = [level, settings.home, 0, settings.promoted, settings.relegated]
        sds = [settings.level_sd, settings.home_sd, settings.league_sd, *[settings.newcomer_gap_sd] * 2]
        paces, nobody = len(settings.paces), np.zeros(0, dtype=np.intp)
        covariance = np.tile(np.diag(np.square(sds)), (paces, 1, 1))
        return cls(is_cup, np.tile(mean, (paces, 1)), covariance, nobody, nobody, week, week, week)

    def season_is_over(self, week: int | Ints) -> np.ndarray:
        """Whether a match in this week would follow a break at the end of a whole season."""
        return np.logical_and(week - self.played >= SHORT_BREAK, week - self.season_start >= SEASON)

    def would_start_season(self, week: int, newcomers: bool) -> bool:
        """For a league's field in this week. Two signs are enough, and a very long pause is two."""
        pause, length = week - self.played, self.played - self.season_start
        signs = [newcomers, length >= NEARLY_A_SEASON, pause >= SHORT_BREAK, pause >= SUMMER]
        return pause >= 0 and sum(signs) >= 2

    def playing(self) -> Bools:
        """The teams that have played this season, or lately, if the season has hardly begun."""
        if self.is_cup:
            return self.last_played >= self.last_played.max() - WEEKS_A_YEAR
        this_season = self.last_played >= self.season_start
        if this_season.sum() >= SEASON_UNDER_WAY * len(this_season):
            return this_season
        return self.last_played >= self.last_played[~this_season].max() - ACTIVE_WEEKS

    def drift_to(self, week: int, settings: Settings) -> None:
        if week > self.week:
            decay, shrinking, noise = _drift(len(self.teams), week - self.week, settings.motions[self.detail])
            self.mean, self.covariance = self.mean * decay, self.covariance * shrinking
            self.covariance += noise
            self.week = week

    def play(self, slots: Ints, week: int, settings: Settings) -> None:
        """Go to the week in which the teams in these slots play. A slot of -1 is a team of another pool."""
        self.drift_to(week, settings)
        self.last_played = self.last_played.copy()
        self.last_played.put(slots[slots >= 0], week)

    def means_only(self) -> "Pool":
        """A snapshot that does not keep the covariance in memory."""
        snapshot = Pool(**vars(self))  # in half the time of `copy`
        snapshot.covariance = _NOTHING
        return snapshot

    def start_season(self, week: int, settings: Settings) -> None:
        """Teams that have gone are dropped. The others' strengths jump, and their styles fade."""
        dynamics, idle = settings.dynamics[self.detail], self.played - self.last_played
        self.keep(idle <= (GONE_FROM_CUP_WEEKS if self.is_cup else GONE_WEEKS))
        self.season_start = self.played = max(week, self.played)
        if not len(self.teams):
            return
        active = self.last_played >= self.last_played.max() - (WEEKS_A_YEAR if self.is_cup else ACTIVE_WEEKS)
        transition = np.eye(self.mean.shape[1])
        transition[CENTRE] = 0
        transition[CENTRE, STRENGTHS] = active / active.sum()
        transition[STRENGTHS] += (1 - dynamics.stretch) * (transition[CENTRE] - transition[STRENGTHS])
        # What the styles have in common is the division's level of scoring, which does not fade.
        usual_style = np.zeros(len(transition))
        usual_style[STYLES] = transition[CENTRE, STRENGTHS]
        transition[LEVEL] += 2 * usual_style
        transition[STYLES] = settings.style_persistence * (transition[STYLES] - usual_style)
        noise = np.zeros_like(self.mean)
        noise[:, STRENGTHS] = np.square(dynamics.jump * np.array(settings.paces))[:, None]
        noise[:, STYLES] = settings.style_sd**2 * (1 - settings.style_persistence**2) / 2
        self._transform(transition, noise)
        self.first_season = False

    def admit(self, teams: Ints, from_above: Bools, old_standing: Floats, settings: Settings) -> None:
        """In the first season a new team is like any other. Later it has been promoted or relegated.

        `old_standing` is how far above the average it was when it left this pool, or NaN.
        """
        self.keep((self.teams[:, None] != teams).all(axis=1))
        size = self.mean.shape[1]
        transition = np.eye(size + PER_TEAM * len(teams), size)
        strengths = size + PER_TEAM * np.arange(len(teams))
        transition[strengths, CENTRE] = 1
        strength_sd, dynamics = settings.strength_sd, settings.dynamics[self.detail]
        is_new = np.isnan(old_standing)
        if not self.first_season:
            gaps = np.where(from_above, RELEGATED, PROMOTED)
            transition[strengths, gaps] = np.where(is_new, 1, 1 - settings.memory)
            strength_sd = dynamics.newcomer_sd
        noise = np.zeros((len(self.mean), len(transition)))
        noise[:, strengths] = (settings.outsider_sd if self.is_cup else strength_sd) ** 2
        noise[:, strengths + 1] = settings.style_sd**2
        noise[:, strengths + 2] = np.square(dynamics.form_sd * np.array(settings.paces))[:, None]
        self._transform(transition, noise)
        self.mean[:, strengths] += np.where(is_new, 0, settings.memory * old_standing)
        self.teams = np.append(self.teams, teams)
        self.last_played = np.append(self.last_played, np.full(len(teams), self.week))

    def keep(self, wanted: Bools) -> None:
        if not wanted.all():
            states = np.flatnonzero(np.append(np.ones(SHARED, dtype=bool), wanted.repeat(PER_TEAM)))
            self.mean, self.covariance = self.mean[:, states], self.covariance.take(states, 1).take(states, 2)
            self.teams, self.last_played = self.teams[wanted], self.last_played[wanted]

    def loadings(self, slots: Ints, venue: Floats) -> Floats:
        """(2 matches, size): what this pool adds to each log rate, from the sides' (2, matches) slots in it.

        A side from another pool has slot -1. Each side brings half its own level and home advantage.
        `venue` is (matches, 2): 1/2 at home, -1/2 away and 0 on neutral ground.
        """
        as_first, as_second = _team_loadings(len(self.teams))
        loadings = as_first.take(slots[0], axis=0)
        loadings += as_second.take(slots[1], axis=0)
        np.multiply(venue, loadings[..., LEVEL], out=loadings[..., HOME])
        return loadings.reshape(-1, loadings.shape[-1])

    def log_rates(self, slots: Ints, venue: Floats, weeks: Ints, settings: Settings) -> Floats:
        """(paces, matches, 2): the mean in these weeks times `loadings`, without the cost of that matrix."""
        present = slots >= 0
        strength, style, form = (self.mean[:, at][:, slots] * present for at in (STRENGTHS, STYLES, FORMS))
        strength += form * settings.dynamics[self.detail].form_left(np.maximum(weeks - self.week, 0))
        shared = self.mean[:, LEVEL, None, None] + self.mean[:, HOME, None, None] * venue
        gap, total = strength[:, 0] - strength[:, 1], style.sum(axis=1)
        return shared * (present.sum(axis=0) / 2)[:, None] + total[..., None] + gap[..., None] * [1, -1]

    def rating_errors(self) -> "RatingErrors":
        covariance, (cells, average) = self.covariance[len(self.mean) // 2], _rating_layout(len(self.teams))
        return RatingErrors(covariance.take(cells), covariance.dot(average))

    def _transform(self, transition: Floats, noise: Floats) -> None:
        self.mean = self.mean @ transition.T
        self.covariance = transition @ self.covariance @ transition.T
        self.covariance.reshape(len(noise), -1)[:, :: len(transition) + 1] += noise


class RatingErrors(NamedTuple):
    """As much of a pool's covariance, at the middle pace, as the errors of its ratings need."""

    own: Floats  # (3, teams): the variances of each team's strength and form, and their covariance
    with_average: Floats  # (size,): each state's covariance with the teams' mean strength plus form

    def variances(self) -> Floats:
        """Of each team's strength plus form, less the mean of them all."""
        shared = self.with_average[STRENGTHS] + self.with_average[FORMS]
        return self.own[0] + self.own[1] + 2 * self.own[2] - 2 * shared + shared.mean()


class Projection:
    """Some linear functions of several pools' states, and the Kalman update for a noisy sight of them.

    The update is exact, except that the covariance that it creates between pools is not kept.
    """

    def __init__(self, pools: Sequence[Pool], loadings: Sequence[Floats]) -> None:
        self.pools, self.cross = pools, list[Floats]()  # each pool's (paces, functions, size)
        means, covariances = [], []
        for pool, rows in zip(pools, loadings, strict=True):
            cross = rows @ pool.covariance
            self.cross.append(cross)
            means.append(pool.mean.dot(rows.T))
            covariances.append(cross.reshape(-1, rows.shape[1]).dot(rows.T))  # all paces in one product
        self.mean: Floats = sum(means[1:], means[0])
        self.covariance: Floats = sum(covariances[1:], covariances[0]).reshape(*self.mean.shape, -1)

    def update(self, precision: Floats, pull: Floats) -> None:
        """From the inverse of the innovation's covariance, and the innovation times that as a row."""
        precision = precision + precision.swapaxes(1, 2)  # or rounding errors would grow
        precision *= 0.5
        for pool, cross in zip(self.pools, self.cross, strict=True):
            pool.mean = pool.mean + (pull @ cross).reshape(pool.mean.shape)
            explained = cross.swapaxes(1, 2) @ (precision @ cross)
            pool.covariance = np.subtract(pool.covariance, explained, out=explained)


def _cached_if_small(build: Callable[..., Built]) -> Callable[..., Built]:
    """For arrays that depend on a number of teams. A league needs the same ones every week."""
    cached = lru_cache(maxsize=32)(build)
    return lambda teams, *others: (cached if teams <= LARGEST_CACHED else build)(teams, *others)


@_cached_if_small
def _team_loadings(teams: int) -> tuple[Floats, Floats]:
    """(teams + 1, 2, size): a team's part in both log rates, as team 1 and as team 2. The last is empty."""
    loadings, slots = np.zeros((teams + 1, 2, SHARED + PER_TEAM * teams)), np.arange(teams)
    loadings[:-1, :, LEVEL] = 0.5
    loadings[:, :, STRENGTHS][slots, :, slots] = loadings[:, :, FORMS][slots, :, slots] = 1, -1
    loadings[:, :, STYLES][slots, :, slots] = 1
    return loadings, loadings[:, ::-1].copy()


@_cached_if_small
def _rating_layout(teams: int) -> tuple[Ints, Floats]:
    """The flat cells of `RatingErrors.own` in a covariance, and the loadings of the average rating."""
    size = SHARED + PER_TEAM * teams
    strengths, forms, average = np.arange(size)[STRENGTHS], np.arange(size)[FORMS], np.zeros(size)
    average[strengths] = average[forms] = 1 / teams
    return np.ravel_multi_index(
        ([strengths, forms, strengths], [strengths, forms, forms]), (size, size)
    ), average


@_cached_if_small
def _drift(teams: int, weeks: int, motion: Motion) -> tuple[Floats, Floats, Floats]:
    """What so many weeks multiply the mean and the covariance by, and what they add to the covariance."""
    dynamics, paces = motion.dynamics, np.array(motion.paces)[:, None]
    years, left = weeks / WEEKS_A_YEAR, dynamics.form_left(weeks)
    decay, together = np.ones(SHARED + PER_TEAM * teams), np.zeros(SHARED + PER_TEAM * teams)
    decay[FORMS] = left
    together[CENTRE] = together[STRENGTHS] = motion.league
    variances = np.zeros((len(paces), len(decay)))
    variances[:, [LEVEL, HOME]] = motion.level**2 * years, motion.home**2 * years
    variances[:, STRENGTHS] = (dynamics.drift * paces) ** 2 * years
    variances[:, STYLES] = dynamics.style_drift**2 * years
    variances[:, FORMS] = (dynamics.form_sd * paces) ** 2 * (1 - left**2)
    noise = variances[:, None] * np.eye(len(decay)) + years * np.outer(together, together)
    # A copy for each pace, as arithmetic that broadcasts is slower.
    return np.tile(decay, (len(paces), 1)), np.tile(np.outer(decay, decay), (len(paces), 1, 1)), noise

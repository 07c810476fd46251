"""The state-space model as a forecaster."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...data import InputError, TeamIndex, assign_home, note
from ...data.dates import days_of
from ...data.errors import list_some, suggest
from ..arrays import Floats, Ints
from ..design.inputs import exchange
from ..design.model_frame import home_sides
from ..models.dependence import TAU_ROLES, kendall_tau_interval
from ..models.fixtures import team_positions
from ..models.model import Model
from ..models.orders import Orders
from ..spec import ModelSpec
from ..spec.moving import SIGNAL_NAMES, Signal
from . import tables
from .competitions import SAME_LEAGUE
from .estimation import shape_terms
from .kalman import Schedule, week_of
from .results import labels_of, results_of
from .stored import StateSpaceDocument, restored_tracker, stored_tracker
from .tracking import Tracker
from .uncertainty import draw_paths


class OneStepAhead(NamedTuple):
    """Each fitted match's forecast from the weeks before it, with the matches and their sides as listed."""

    predictors: Floats  # (predictors, matches)
    rate_covariances: Floats  # (matches, 2, 2): of the true log rates around the first two predictors


@dataclass(frozen=True, eq=False, repr=False)
class StateSpaceModel(Model):
    """Team strengths that drift in time and jump between seasons.

    Its log-likelihood is that of each match's forecast from the weeks before it.
    """

    tracker: Tracker
    shape: Floats  # the family's predictors after the two log rates
    shape_errors: Floats
    predictive_log_likelihood: float
    one_step_ahead: OneStepAhead | None = None  # not saved, and not added to by an update

    @classmethod
    def restored(cls, document: StateSpaceDocument) -> Self:
        """From its saved form. A damaged one raises ValueError."""
        others = len(document.spec.model.distribution.predictors) - 2
        shape, errors = np.reshape([document.shape, document.shape_errors], (2, others))
        if document.spec.moving_strengths is None:
            raise ValueError("its ratings do not match its spec")
        tracker = restored_tracker(document.state)
        return cls(*document.shared_fields(), tracker, shape, errors, document.log_likelihood)

    @property
    def description(self) -> str:
        *others, last = [SIGNAL_NAMES[name] for name in self.tracker.learned_from] or ["no matches"]
        signals = f"{', '.join(others)} and {last}" if others else last
        return f"{super().description} with moving strengths, learnt from {signals}"

    @property
    def signals(self) -> tuple[Signal, ...]:
        return tuple(name for name in self.tracker.learned_from if name != "goals")

    @property
    def teams(self) -> tuple[str, ...]:
        return tuple(self.tracker.teams)

    @property
    def moving_strengths(self) -> Self:
        return self

    @property
    def log_likelihood(self) -> float:
        return self.predictive_log_likelihood if self.info.n else np.nan

    @property
    def degrees_of_freedom(self) -> float:
        return len(shape_terms(self.spec.model))

    @property
    def kendall_tau_interval(self) -> tuple[float, float]:
        others = self.family.predictors[2:] if self.typical.size else ()
        places = {each.role: at for at, each in enumerate(others) if each.role in TAU_ROLES}
        variances = np.diag(self.shape_errors[list(places.values())] ** 2)
        return kendall_tau_interval(self.family, self.typical, list(places), variances)

    @property
    def settings(self) -> dict[str, float]:
        state = self.tracker.filter
        pool = state.pools.get(state.main_pool(np.arange(len(self.teams))))
        dynamics = state.settings.dynamics[pool.detail if pool else 0]
        pace = float(self.tracker.pace_weights @ state.settings.paces)
        return {
            "drift": pace * dynamics.drift,
            "jump": pace * dynamics.jump,
            "form_sd": pace * dynamics.form_sd,
        }

    @property
    def coefficients(self) -> pd.DataFrame:
        rows = tables.division_terms(self.tracker)
        for name, at in shape_terms(self.spec.model).items():
            rows.append((name, "intercept", self.shape[at], self.shape_errors[at]))
        return pd.DataFrame(rows, columns=["predictor", "term", "estimate", "std_error"])

    @property
    def ranking(self) -> pd.DataFrame:
        return tables.ranking(self.tracker)

    @property
    def ratings_over_time(self) -> pd.DataFrame:
        return tables.ratings_over_time(self.tracker, dated=self.last_match is not None)

    def linear_predictors(self, fixtures: pd.DataFrame, draws: Floats | None = None) -> tuple[Floats, Orders]:
        schedule = self._schedule(fixtures)
        log_rates = np.einsum("k,kns->sn", self.tracker.pace_weights, self.tracker.filter.forecast(schedule))
        if draws is not None:
            scoring, conceding = np.split(draws, 2, axis=1)
            log_rates = log_rates + scoring[:, schedule.teams] + conceding[:, schedule.teams[::-1]]
        return ordered_predictors(self.spec.model, log_rates, self.shape[:, None], schedule.home_side)

    def log_rates(self, fixtures: pd.DataFrame) -> Floats:
        eta, orders = self.linear_predictors(fixtures)
        return exchange(eta[:2], orders.swap)[:, : len(fixtures)]

    def grids_at(self, log_rates: Floats, scale: float = 1.0) -> Floats:
        shape = np.tile(self.shape[:, None], log_rates.shape[1])
        return self.family.score_grids(np.vstack([log_rates, shape]), scale)

    def draw_shifts(
        self, teams: Sequence[str], dates: Sequence[pd.Timestamp], count: int, rng: np.random.Generator
    ) -> NDArray[np.float32]:
        places, weeks = self._index.require(teams, "the model's teams"), self._weeks(pd.Series(dates))
        state = self.tracker.filter
        shifts = draw_paths(state, self.tracker.pace_weights, places, weeks, count, rng)
        shifts *= state.settings.season_spread
        return shifts

    def draw_coefficients(self, count: int, rng: np.random.Generator) -> Floats:
        """Shifts in each team's log rate of scoring, and then of conceding, as they are uncertain today."""
        tracker, everyone = self.tracker, np.arange(len(self.teams))
        shifts = draw_paths(
            tracker.filter, tracker.pace_weights, everyone, np.array([tracker.week]), (count + 1) // 2, rng
        )
        half = shifts.reshape(2 * len(everyone), -1).T
        return np.stack([half, -half], axis=1).reshape(-1, half.shape[1])[:count].astype(float)

    def strengths_and_styles(self) -> Floats:
        """(2, teams). Each style takes half the level, so that two add up to their level of scoring."""
        everyone = np.arange(len(self.teams))
        state = self.tracker.filter.at(everyone, self.tracker.week)
        return tables.strengths_and_styles(state, self.tracker.pace_weights)

    def with_newcomers(self, teams: Iterable[str]) -> Self:
        return replace(self, tracker=self.tracker.with_teams(teams, self.aliases))

    def entering(self, teams: Iterable[str], day: pd.Timestamp | None) -> Self:
        names = list(teams)
        model = self.with_newcomers(names)
        if day is None and not self.tracker.filter.pools:  # with no date at all, the fixtures will bring one
            return model
        field, state = model._index.positions(names), model.tracker.filter.copy()
        code, week = state.main_pool(field), int(model._weeks(pd.Series([day]))[0])
        rated = state.pool_of[field[state.slot_of[field] >= 0]]
        if np.count_nonzero(rated == code) < SAME_LEAGUE * len(rated):  # a cup between several leagues
            cups = [at for at, pool in state.pools.items() if pool.is_cup]
            code = max(cups, key=lambda at: np.count_nonzero(rated == at), default=code)
            state.enter(code, field, week, new_season=False, moves=False)
        else:
            newcomers = bool(np.count_nonzero(rated == code) < len(field))
            new_season = code in state.pools and state.pools[code].would_start_season(week, newcomers)
            state.enter(code, field, week, new_season, moves=True)
        model = replace(model, tracker=replace(model.tracker, filter=state))
        model._tell_of_newcomers(field, code)
        return model

    def _tell_of_newcomers(self, field: Ints, code: int) -> None:
        """A name that is spelt in two ways would otherwise pass for a promoted club."""
        pool, entries = self.tracker.filter.pools[code], self.tracker.history.entries
        earlier = entries["team"][pool.is_cup | (week_of(entries["day"]) < pool.season_start)]
        new = [self.teams[team] for team in np.setdiff1d(field, earlier)]
        if not new or not len(earlier):
            return
        absent = [self.teams[team] for team in np.setdiff1d(pool.teams, field)]
        remedy = "If one is another spelling of a team in the matches, give an alias."
        if len(new) > len(field) / 2 and absent:
            raise InputError(
                f"Most of the teams have no earlier match: {list_some(new)}. {suggest(new[0], absent)} "
                "Give matches of this league, or aliases for the names that are spelt in another way."
            )
        note(f"With no earlier match, these are rated as newcomers: {list_some(new, 8)}. {remedy}")

    def _updated(self, played: pd.DataFrame, until: pd.Timestamp | None) -> Self:
        """The filter carries on from where it stopped."""
        played = self.info.unseen(played)
        if played.empty:
            return self
        assert self.spec.moving_strengths
        model = self.with_newcomers([*played["team1"], *played["team2"]])
        tracker, played = model.tracker, assign_home(played, self.spec.data.venue)[0]
        if self._is_timeless:
            played = played.drop(columns="date", errors="ignore")
        elif self.last_match:
            played = played.assign(
                date=played["date"].fillna(self.last_match) if "date" in played else self.last_match
            )
        teams, weights = team_positions(played, model._index, "the model's teams"), np.ones(len(played))
        settings = tracker.filter.settings
        results = results_of(played, teams, weights, self.spec.moving_strengths, settings, tracker.totals)
        competition = tracker.competitions_of(results.labels, results.label_names)
        tracker, (log_rates, _) = tracker.after(results, competition)
        eta = np.vstack([log_rates.T @ tracker.pace_weights, np.tile(self.shape[:, None], len(played))])
        total = self.predictive_log_likelihood + float(self.family.log_pmf(results.goals, eta).sum())
        return replace(model, tracker=tracker, info=self.info.after(played), predictive_log_likelihood=total)

    def stored(self) -> dict[str, Any]:
        return {
            "state": stored_tracker(self.tracker),
            "shape": self.shape.tolist(),
            "shape_errors": self.shape_errors.tolist(),
            "log_likelihood": self.predictive_log_likelihood,
        }

    @property
    def _is_timeless(self) -> bool:
        """If the model's own matches had no dates, time stands still."""
        return self.info.n > 0 and self.last_match is None

    @cached_property
    def _index(self) -> TeamIndex:
        return TeamIndex(self.tracker.teams, self.aliases)

    def _schedule(self, fixtures: pd.DataFrame) -> Schedule:
        teams = team_positions(fixtures, self._index, "the model's teams")
        self._tell_of_crossings(teams)
        dates = fixtures["date"] if "date" in fixtures else pd.Series(pd.NaT, fixtures.index)
        sides = home_sides(assign_home(fixtures, self.spec.data.venue)[0])
        return Schedule(teams, sides, self._weeks(dates), self.tracker.competitions_of(*labels_of(fixtures)))

    def _weeks(self, dates: pd.Series) -> Ints:
        """A missing date is the model's latest."""
        days = days_of(dates if dates.dtype.kind == "M" else pd.to_datetime(dates))
        undated = np.isnat(days) | self._is_timeless
        return np.where(undated, self.tracker.week, week_of(days.astype(np.intp)))

    def _tell_of_crossings(self, teams: Ints) -> None:
        state, (first, second) = self.tracker.filter, self.tracker.network[teams]
        pools = state.pool_of[teams]
        crossing = (first != second) & (pools[0] != pools[1]) & (pools >= 0).all(axis=0)
        for pair in teams.T[crossing][:1]:
            names = " and ".join(self.teams[team] for team in pair)
            note(f"No chain of results links {names}, so their forecast is a guess.")


def ordered_predictors(
    model: ModelSpec, log_rates: Floats, shape: Floats, home_side: Ints
) -> tuple[Floats, Orders]:
    """From (..., 2, fixtures) log rates, and the other predictors for each fixture or for all."""
    orders = Orders.of(home_side, model.symmetric)
    rates = log_rates[..., orders.rows]
    shape = np.broadcast_to(shape, (*rates.shape[:-2], len(shape), len(home_side)))[..., orders.rows]
    return np.concatenate([np.where(orders.swap, rates[..., ::-1, :], rates), shape], axis=-2), orders

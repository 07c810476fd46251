"""Any model with its scoring rates shifted by what the user knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...data import InputError, TeamIndex
from ..arrays import Floats
from ..design.inputs import exchange
from ..families.base import Family
from ..forecaster import MovingStrengths
from ..models.model import Model
from ..models.orders import Orders
from ..spec.moving import Signal

MOST_CORRECTIONS = 30


class Scoring(Protocol):
    """What a layer needs of a family."""

    def means(self, eta: Floats) -> Floats: ...

    def outcome_chances(self, eta: Floats) -> Floats: ...


class Layer(Protocol):
    """One piece of knowledge."""

    def shifts(self, fixtures: pd.DataFrame, orders: Orders, family: Scoring, eta: Floats) -> Floats:
        """(2, rows) to add to the log scoring rates in `eta`, whose rows `orders` describes."""
        ...


@dataclass(frozen=True, eq=False, repr=False)
class Informed(Model):
    """A model under layers of knowledge. Its uncertainty, and the drift of its strengths, are its base's.

    Attributes
    ----------
    base : Model
        The model without the knowledge.
    applied : tuple of str
        A sentence for each thing that was applied.
    """

    base: Model
    layers: tuple[Layer, ...] = ()
    applied: tuple[str, ...] = ()

    @property
    def description(self) -> str:
        return f"{self.base.description}, with the user's knowledge"

    @property
    def signals(self) -> tuple[Signal, ...]:
        return self.base.signals

    @property
    def teams(self) -> tuple[str, ...]:
        return self.base.teams

    @property
    def known_teams(self) -> list[str]:
        return self.base.known_teams

    @property
    def moving_strengths(self) -> MovingStrengths | None:
        moving = self.base.moving_strengths
        return moving and _ShiftedStrengths(moving, self)

    def draw_coefficients(self, count: int, rng: np.random.Generator) -> Floats:
        return self.base.draw_coefficients(count, rng)

    def linear_predictors(self, fixtures: pd.DataFrame, draws: Floats | None = None) -> tuple[Floats, Orders]:
        eta, orders, shifts = self.shifted(fixtures, self.family)
        if draws is not None:
            eta = self.base.linear_predictors(fixtures, draws)[0]
        return with_shifts(eta, shifts), orders

    def shifted(self, fixtures: pd.DataFrame, family: Scoring) -> tuple[Floats, Orders, Floats]:
        """The base's estimated predictors, their rows, and all that the layers add to the two log rates."""
        eta, orders = self.base.linear_predictors(fixtures)
        shifts = np.zeros((2, eta.shape[1]))
        for layer in self.layers:
            shifts += layer.shifts(fixtures, orders, family, with_shifts(eta, shifts))
        return eta, orders, shifts

    def stored(self) -> dict[str, Any]:
        raise InputError("Odds, ratings and adjustments are not saved. Save the model without them.")


def inform(model: Model, layer: Layer | None, sentence: str) -> Informed:
    """The model with one more layer, or with only a word on why there is none."""
    base, layers, applied = model, (), ()
    if isinstance(model, Informed):
        base, layers, applied = model.base, model.layers, model.applied
    layers = layers if layer is None else (*layers, layer)
    return Informed(base.spec, base.info, base.lookups, base.typical, base, layers, (*applied, sentence))


def applied_to(model: object) -> tuple[str, ...]:
    """The sentences that name what a model has been told, for every output to show."""
    return model.applied if isinstance(model, Informed) else ()


def public_name(label: str) -> str:
    """A file without its folders, which a published forecast should not give away."""
    return PurePath(label).name


def with_shifts(eta: Floats, shifts: Floats) -> Floats:
    shifted = eta.copy()
    shifted[..., :2, :] += shifts
    return shifted


@dataclass(frozen=True)
class _ShiftedStrengths:
    moving: MovingStrengths
    model: Informed

    def log_rates(self, fixtures: pd.DataFrame) -> Floats:
        _, orders, shifts = self.model.shifted(
            fixtures, _AcrossRuns(self.model.family, self.moving, fixtures)
        )
        return self.moving.log_rates(fixtures) + exchange(shifts, orders.swap)[:, : len(fixtures)]

    def grids_at(self, log_rates: Floats, scale: float = 1.0) -> Floats:
        return self.moving.grids_at(log_rates, scale)

    def draw_shifts(
        self, teams: Sequence[str], dates: Sequence[pd.Timestamp], count: int, rng: np.random.Generator
    ) -> NDArray[np.float32]:
        return self.moving.draw_shifts(teams, dates, count, rng)


@dataclass(frozen=True, eq=False)
class _AcrossRuns:
    """A family's chances over runs that have strengths of their own, which even a match out a little."""

    family: Family
    moving: MovingStrengths
    fixtures: pd.DataFrame

    def means(self, eta: Floats) -> Floats:
        return self.family.means(eta)

    def outcome_chances(self, eta: Floats) -> Floats:
        return np.mean(
            [self.family.outcome_chances(with_shifts(eta, point)) for point in self._points], axis=0
        )

    @cached_property
    def _points(self) -> Floats:
        """(4, 2, 1) shifts of the two log rates, with the covariance that a typical match's have."""
        teams = pd.unique(self.fixtures[["team1", "team2"]].to_numpy().ravel()).tolist()
        days = [self.fixtures["date"].min()]
        scored, conceded = self.moving.draw_shifts(teams, days, 500, np.random.default_rng(0))[0]
        rates = np.array([scored + np.roll(conceded, 1, axis=0), conceded + np.roll(scored, 1, axis=0)])
        variances, axes = np.linalg.eigh(np.cov(rates.reshape(2, -1)))
        steps = (axes * np.sqrt(2 * variances.clip(0))).T
        return np.vstack([steps, -steps])[..., None]


@dataclass(frozen=True, eq=False)
class TeamShifts:
    """A layer that changes the logs of the goals that some teams are expected to score and concede."""

    teams: TeamIndex
    scored: Floats
    conceded: Floats
    at_home: float = 0.0  # added to the strength of whoever is at home

    @classmethod
    def of_strengths(cls, teams: TeamIndex, strengths: Floats, at_home: float = 0.0) -> "TeamShifts":
        return cls(teams, strengths, -strengths, at_home)

    def shifts(self, fixtures: pd.DataFrame, orders: Orders, family: Scoring, eta: Floats) -> Floats:
        sides = np.array([self.teams.positions(fixtures[side]) for side in ("team1", "team2")])
        # Position -1, of any other team, finds the zero.
        wanted = np.append(self.scored, 0)[sides] + np.append(self.conceded, 0)[sides[::-1]]
        if self.at_home and "home_side" in fixtures:
            hosting = np.array([0, 1, -1])[fixtures["home_side"].to_numpy(int)]
            wanted += self.at_home * np.array([hosting, -hosting])
        return _shifts_of_rates(exchange(wanted[:, orders.rows], orders.swap), family, eta)


def _shifts_of_rates(shifts_of_means: Floats, family: Scoring, eta: Floats) -> Floats:
    """The two are equal, except where a mean is more than its rate, as in the bivariate Poisson."""
    wanted, shifts = np.log(family.means(eta)) + shifts_of_means, shifts_of_means
    for _ in range(MOST_CORRECTIONS):
        shortfall = wanted - np.log(family.means(with_shifts(eta, shifts)))
        if np.abs(shortfall).max(initial=0) < 1e-9:
            break
        shifts = shifts + shortfall
    return shifts

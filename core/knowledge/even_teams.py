"""What lies under an Elo list when there is no model: club football between teams that are equal so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...data import InputError, TeamIndex, assign_home
from ..arrays import Floats
from ..design.model_frame import home_sides
from ..models.fixtures import Lookups, team_positions
from ..models.info import FitInfo
from ..models.model import Model
from ..models.orders import Orders
from ..spec import load_spec

# From a Dixon-Coles fit to ClubElo's ratings before 12,189 matches of seven leagues, 2010/11 to 2014/15.
USUAL_SCALE = 0.00184  # strength for each Elo point
LOG_RATE = 0.274
HOME_ADVANTAGE = 0.146
DEPENDENCE = -0.065
# How far a club's strength over one of those seasons lay from its Elo at the start, beyond the luck of goals.
STRENGTH_ERROR = 0.115


@dataclass(frozen=True, eq=False, repr=False)
class EvenTeams(Model):
    """Each team's strength is 0, give or take an Elo rating's error. Every run draws errors of its own."""

    names: tuple[str, ...]

    @classmethod
    def of(cls, teams: Sequence[str]) -> Self:
        spec = load_spec({"name": "elo", "data": {"venue": "home"}, "model": {"family": "dixon_coles"}})
        return cls(spec, FitInfo(), Lookups(), np.zeros((0, 0)), tuple(dict.fromkeys(teams)))

    @property
    def teams(self) -> tuple[str, ...]:
        return self.names

    @property
    def moving_strengths(self) -> Self:
        return self

    def linear_predictors(self, fixtures: pd.DataFrame, draws: Floats | None = None) -> tuple[Floats, Orders]:
        first, second = team_positions(fixtures, TeamIndex(self.teams, self.aliases), "the rated teams")
        sides = home_sides(assign_home(fixtures, self.spec.data.venue)[0])
        lead = HOME_ADVANTAGE * np.array([0, 1, -1])[sides]
        if draws is not None:
            lead = lead + draws[:, first] - draws[:, second]
        eta = np.stack([LOG_RATE + lead, LOG_RATE - lead, np.full_like(lead, DEPENDENCE)], axis=-2)
        return eta, Orders.of(sides, as_listed=True)

    def draw_coefficients(self, count: int, rng: np.random.Generator) -> Floats:
        half = rng.normal(0, STRENGTH_ERROR, ((count + 1) // 2, len(self.teams)))
        return np.stack([half, -half], axis=1).reshape(-1, len(self.teams))[:count]

    def log_rates(self, fixtures: pd.DataFrame) -> Floats:
        return self.linear_predictors(fixtures)[0][:2]

    def grids_at(self, log_rates: Floats, scale: float = 1.0) -> Floats:
        return self.family.score_grids(np.vstack([log_rates, np.full(log_rates.shape[1], DEPENDENCE)]), scale)

    def draw_shifts(
        self, teams: Sequence[str], dates: Sequence[pd.Timestamp], count: int, rng: np.random.Generator
    ) -> NDArray[np.float32]:
        errors = STRENGTH_ERROR * rng.standard_normal((len(teams), count), np.float32)
        return np.tile([errors, -errors], (len(dates), 1, 1, 1))

    def stored(self) -> dict[str, Any]:
        raise InputError("An Elo list makes no model to save. Keep the list itself.")

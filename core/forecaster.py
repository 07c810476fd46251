"""What the simulator and the backtests ask of a model."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .arrays import Floats


class Forecaster(Protocol):
    """What `simulate` asks of a model. Every `Model` is one, and so is any object with these methods.

    A table of fixtures has `team1`, `team2`, `home_side` (1, 2, or 0 on neutral ground) and `knockout`
    (0 or 1), and where they are known `date` and `edition`. Any other column is a match covariate.
    """

    def score_grids(self, fixtures: pd.DataFrame, scale: float = 1.0, draws: Floats | None = None) -> Floats:
        """Chances of each score, with team 1's goals on the rows and the scoring rates times `scale`.

        The shape is (fixtures, size, size), or (draws, fixtures, size, size) for a batch of coefficients.
        """
        ...

    def outcome_chances(
        self, fixtures: pd.DataFrame, scale: float = 1.0, draws: Floats | None = None
    ) -> Floats:
        """Team 1's chances to win, draw and lose: (fixtures, 3), or (draws, fixtures, 3)."""
        ...

    def draw_coefficients(self, count: int, rng: np.random.Generator) -> Floats:
        """(count, coefficients) from the estimate's distribution. Rows 2k and 2k + 1 are mirror images."""
        ...


class MovingStrengths(Protocol):
    """What a forecaster offers as `moving_strengths` if every run should have strengths of its own."""

    def log_rates(self, fixtures: pd.DataFrame) -> Floats:
        """(2, fixtures): each side's log scoring rate at the estimated strengths."""
        ...

    def grids_at(self, log_rates: Floats, scale: float = 1.0) -> Floats:
        """(n, size, size): the score grids for (2, n) log scoring rates, with the rates times `scale`."""
        ...

    def draw_shifts(
        self, teams: Sequence[str], dates: Sequence[pd.Timestamp], count: int, rng: np.random.Generator
    ) -> NDArray[np.float32]:
        """(dates, 2, teams, count): independent paths of how far the true strengths lie from the estimates.

        Row 0 adds to the log rate at which a team scores, and row 1 to the log rate at which it concedes.
        """
        ...

"""Scores of match forecasts. Chances are (matches, 3): a win for team 1, a draw, a win for team 2."""

from typing import NamedTuple

import numpy as np

from .. import special
from ..arrays import Floats, Ints

OUTCOMES = ("win1", "draw", "win2")
# What a forecaster says of each match. One that gives only the outcomes has NaN for the rest.
FORECAST_COLUMNS = (*OUTCOMES, "mean1", "mean2", "score_chance")
LOSSES = ("rps", "log_loss", "brier", "score_log_loss")
CALIBRATION_BINS = 10


class Interval(NamedTuple):
    mean: float
    low: float
    high: float


class Calibration(NamedTuple):
    """One value for each outcome and bin of chances that holds a forecast."""

    outcome: np.ndarray
    forecast: Floats
    observed: Floats
    matches: np.ndarray

    @property
    def error(self) -> float:
        return float(np.average(np.abs(self.forecast - self.observed), weights=self.matches))


def outcomes_of(goals: Ints) -> Floats:
    """From (matches, 2) goals, 1 for what happened and 0 for the other two."""
    return 1.0 * (np.sign(goals[:, :1] - goals[:, 1:]) == [1, 0, -1])


def outcomes_only(chances: Floats) -> Floats:
    return np.hstack([chances, np.full((len(chances), len(FORECAST_COLUMNS) - 3), np.nan)])


def match_scores(forecasts: Floats, goals: Ints) -> dict[str, Floats]:
    """Each score for each match. Its mean over the matches is the forecaster's."""
    chances, means, score_chance = forecasts[:, :3], forecasts[:, 3:5], forecasts[:, 5]
    happened = outcomes_of(goals)
    errors, likelihood = chances - happened, (chances * happened).sum(axis=1)
    # Joint favourites share the credit, so that the order of the teams cannot matter.
    favourite = chances >= chances.max(axis=1, keepdims=True) - 1e-12
    return {
        "rps": (errors.cumsum(axis=1)[:, :2] ** 2).sum(axis=1) / 2,
        "log_loss": _surprise(likelihood),
        "brier": (errors**2).sum(axis=1),
        "likelihood": likelihood,
        "classification_rate": (favourite * happened).sum(axis=1) / np.maximum(favourite.sum(axis=1), 1),
        "mean_distance": np.hypot(*(means - goals).T),
        "score_log_loss": _surprise(score_chance),
    }


def _surprise(chances: Floats) -> Floats:
    return -np.log(np.maximum(chances, np.finfo(float).tiny))


def mean_interval(values: Floats) -> Interval:
    """The mean with Student's 95% interval."""
    mean, count = float(values.mean()), len(values)
    half_width = (
        float(special.stdtrit(count - 1, 0.975) * values.std(ddof=1) / np.sqrt(count))
        if count > 1
        else np.nan
    )
    return Interval(mean, mean - half_width, mean + half_width)


def calibrate(chances: Floats, goals: Ints) -> Calibration:
    """How often each outcome came, among forecasts that gave it about the same chance."""
    tenths = np.minimum((chances * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    bins = (tenths + CALIBRATION_BINS * np.arange(3)).ravel()
    counts = np.bincount(bins)
    used = np.flatnonzero(counts)
    forecast, observed = (
        np.bincount(bins, values.ravel())[used] / counts[used] for values in (chances, outcomes_of(goals))
    )
    return Calibration(np.array(OUTCOMES)[used // CALIBRATION_BINS], forecast, observed, counts[used])

"""Draws of how far the true strengths lie from the filter's estimates, now and on later days."""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints
from .kalman import Filter
from .pool import FORMS, LEVEL, STRENGTHS, STYLES, WEEKS_A_YEAR, Pool
from .settings import Settings


def draw_paths(
    state: Filter, pace_weights: Floats, teams: Ints, weeks: Ints, count: int, rng: np.random.Generator
) -> NDArray[np.float32]:
    """(weeks, 2, teams, count): shifts in the log rates at which the teams score and concede."""
    state = state.at(teams, int(weeks.min()))
    codes = np.unique(state.pool_of[teams]).tolist()
    shifts = np.empty((len(weeks), 2, len(teams), count), np.float32)
    for code in codes:
        own = np.flatnonzero(state.pool_of[teams] == code)
        covariance = path_covariance(
            state.pools[code], state.slot_of[teams[own]], weeks, pace_weights, state.settings
        )
        root = np.linalg.cholesky(covariance + 1e-10 * np.eye(len(covariance)))
        root = root.reshape(1 + len(weeks), len(own), -1).astype(np.float32)
        style, strength = root[0], root[1:]
        if len(codes) == 1:  # only differences matter
            strength = strength - strength.mean(axis=1, keepdims=True)
        loadings = np.stack([style + strength, style - strength], axis=1).reshape(-1, len(covariance))
        drawn = loadings @ rng.standard_normal((len(covariance), count), np.float32)
        if len(codes) == 1:
            return drawn.reshape(shifts.shape)
        shifts[:, :, own] = drawn.reshape(len(weeks), 2, len(own), count)
    return shifts


def path_covariance(pool: Pool, slots: Ints, weeks: Ints, pace_weights: Floats, settings: Settings) -> Floats:
    """Of the teams' styles, each with half the level, and then of their strengths plus form in each week.

    Styles are held at their first week's: they move slowly, and hardly change who wins.
    """
    dynamics, ahead = settings.dynamics[pool.detail], np.maximum(weeks - pool.week, 0)
    units, left = np.eye(pool.mean.shape[1]), dynamics.form_left(ahead)
    abilities = [units[STRENGTHS][slots] + share * units[FORMS][slots] for share in left]
    loadings = np.vstack([units[STYLES][slots] + units[LEVEL] / 2, *abilities])
    covariance = loadings @ np.tensordot(pace_weights, pool.covariance, 1) @ loadings.T
    walk = dynamics.drift**2 * np.minimum.outer(ahead, ahead) / WEEKS_A_YEAR
    form = dynamics.form_sd**2 * (dynamics.form_left(np.abs(ahead[:, None] - ahead)) - np.outer(left, left))
    coming = (walk + form) * (pace_weights @ np.square(settings.paces))
    covariance[len(slots) :, len(slots) :] += np.kron(coming, np.eye(len(slots)))
    return covariance

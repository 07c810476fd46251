"""Draws of how far the true strengths lie from the filter's estimates, now and on later days."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints
from .kalman import Filter
from .pool import LEVEL, SHARED, WEEKS_A_YEAR


def team_covariance(state: Filter, pace_weights: Floats, teams: Ints) -> Floats:
    """Of these teams' strengths and then their styles. A style holds half its division's level."""
    covariance = np.zeros((2 * len(teams), 2 * len(teams)))
    for code in np.unique(state.pool_of[teams]).tolist():
        pool, own = state.pools[code], np.flatnonzero(state.pool_of[teams] == code)
        strengths = SHARED + 2 * state.slot_of[teams[own]]
        loadings = np.eye(pool.mean.shape[1])[np.append(strengths, strengths + 1)]
        loadings[len(own) :, LEVEL] = 0.5
        places = np.append(own, len(teams) + own)
        mixed = np.tensordot(pace_weights, pool.covariance, 1)
        covariance[np.ix_(places, places)] = loadings @ mixed @ loadings.T
    return covariance


def draw_paths(
    state: Filter, pace_weights: Floats, teams: Ints, weeks: Ints, count: int, rng: np.random.Generator
) -> NDArray[np.float32]:
    """(weeks, 2, teams, count): shifts in the log rates at which the teams score and concede.

    The first week has all that is uncertain by then. From there each strength takes a random walk.
    """
    order = np.argsort(weeks, kind="stable")
    state, size, settings = state.at(teams, int(weeks.min())), len(teams), state.settings
    root = np.linalg.cholesky(team_covariance(state, pace_weights, teams) + 1e-10 * np.eye(2 * size))
    strength, style = root[:size] - root[:size].mean(axis=0), root[size:]  # only differences matter
    loadings = np.vstack([style + strength, style - strength]).astype(np.float32)
    shifts = np.empty((len(weeks), 2, size, count), np.float32)
    np.matmul(
        loadings, rng.standard_normal((2 * size, count), np.float32), out=shifts[order[0]].reshape(-1, count)
    )

    pools = [state.pools[code] for code in state.pool_of[teams].tolist()]
    drift = np.array([settings.dynamics[pool.detail].drift for pool in pools])
    weekly_variance = drift**2 * (pace_weights @ np.square(settings.paces)) / WEEKS_A_YEAR
    elapsed = np.maximum(weeks[:, None], [pool.week for pool in pools])
    for last, this in pairwise(order):
        step = rng.standard_normal((size, count), np.float32)
        step *= np.sqrt(weekly_variance * (elapsed[this] - elapsed[last]), dtype=np.float32)[:, None]
        np.add(shifts[last, 0], step, out=shifts[this, 0])
        np.subtract(shifts[last, 1], step, out=shifts[this, 1])
    return shifts

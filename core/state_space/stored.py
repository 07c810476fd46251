"""The state-space model's own section of a saved model."""

from base64 import b64decode, b64encode
from dataclasses import asdict, astuple
from typing import Annotated, Any

import numpy as np
from pydantic import Field, NonNegativeInt, PositiveFloat

from ..models.document import Document, Stored, packed
from ..spec.moving import Signal
from .kalman import Filter
from .pool import PER_TEAM, SHARED, Pool
from .settings import Detail, Settings
from .tracking import ENTRY, History, Tracker

Week = Annotated[int, Field(ge=-100_000, le=1_000_000)]
Moderate = Annotated[float, Field(ge=-50, le=50)]


class StoredPool(Stored):
    competition: NonNegativeInt
    teams: list[NonNegativeInt]
    last_played: list[Week]
    week: Week
    played: Week
    season_start: Week
    first_season: bool
    detail: Detail
    mean: list[list[Moderate]]
    covariance: str  # each pace's lower triangle by rows, as little-endian 64-bit floats in base 64


class StoredTracker(Stored):
    settings: Settings  # all of them, so that a later change of a default changes no forecast
    teams: list[str]
    pool_of: list[int]
    standing: list[Moderate | None]
    network: list[NonNegativeInt]
    competitions: list[tuple[str, bool]] = Field(min_length=1)
    labels: dict[str, NonNegativeInt]
    pools: list[StoredPool]
    pace_log_likelihoods: list[float]
    totals: dict[str, dict[Signal, tuple[PositiveFloat, PositiveFloat]]]
    learned_from: dict[Signal, NonNegativeInt]
    history: str  # `ENTRY` records, in base 64


class StateSpaceDocument(Document):
    state: StoredTracker
    shape: list[Moderate]
    shape_errors: list[float]
    log_likelihood: float


def stored_tracker(tracker: Tracker) -> dict[str, Any]:
    state = tracker.filter
    return {
        "settings": asdict(state.settings),
        "teams": tracker.teams,
        "pool_of": state.pool_of.tolist(),
        "standing": [None if np.isnan(value) else value for value in state.standing.tolist()],
        "network": tracker.network.tolist(),
        "competitions": state.competitions,
        "labels": tracker.labels,
        "pools": [_stored_pool(code, pool) for code, pool in state.pools.items()],
        "pace_log_likelihoods": tracker.pace_log_likelihoods.tolist(),
        "totals": tracker.totals,
        "learned_from": tracker.learned_from,
        "history": b64encode(tracker.history.entries.tobytes()).decode(),
    }


def _stored_pool(code: int, pool: Pool) -> dict[str, Any]:
    plain = ("week", "played", "season_start", "first_season", "detail")
    return {
        "competition": code,
        **{name: getattr(pool, name).tolist() for name in ("teams", "last_played", "mean")},
        **{name: getattr(pool, name) for name in plain},
        "covariance": packed(pool.covariance[:, np.tri(pool.mean.shape[1], dtype=bool)], "<f8"),
    }


def restored_tracker(saved: StoredTracker) -> Tracker:
    """Whatever would fail later, in a forecast, raises a ValueError or a LookupError here."""
    teams, paces = len(saved.teams), len(saved.settings.paces)
    if not paces or not _is_sound(astuple(saved.settings)) or not saved.settings.has_scales:
        raise ValueError("its settings are out of range")
    state = Filter.new(saved.settings, saved.competitions, teams)
    state.pool_of[:] = np.reshape(saved.pool_of, teams)
    state.standing[:] = np.array(saved.standing, dtype=float).reshape(teams)
    for pool in saved.pools:
        state.pools[pool.competition] = _restored_pool(pool, saved.competitions[pool.competition][1], paces)
        state.renumber(pool.competition)
    entries = np.frombuffer(b64decode(saved.history), ENTRY)
    pools = {*saved.pool_of, *entries["pool"].tolist()} - {-1}
    numbers = np.append(entries["team"], saved.network)
    labelled = all(code < len(saved.competitions) for code in saved.labels.values())
    if not (pools <= state.pools.keys() and labelled and ((numbers >= 0) & (numbers < teams)).all()):
        raise ValueError("its ratings do not match its teams")
    return Tracker(
        state,
        saved.teams,
        np.array(saved.network, dtype=np.intp).reshape(teams),
        saved.labels,
        np.reshape(saved.pace_log_likelihoods, paces),
        saved.totals,
        saved.learned_from,
        History(entries),
    )


def _is_sound(setting: Any) -> bool:
    return all(map(_is_sound, setting)) if isinstance(setting, tuple) else abs(setting) <= 100


def _restored_pool(saved: StoredPool, is_cup: bool, paces: int) -> Pool:
    size = SHARED + PER_TEAM * len(saved.teams)
    mean = np.reshape(saved.mean, (paces, size))
    triangles = np.frombuffer(b64decode(saved.covariance), "<f8").reshape(paces, size * (size + 1) // 2)
    covariance, (rows, columns) = np.zeros((paces, size, size)), np.tril_indices(size)
    covariance[:, rows, columns] = covariance[:, columns, rows] = triangles
    if not (np.abs(triangles) < 100).all() or np.linalg.eigvalsh(covariance).min() < -1e-11:
        raise ValueError("its covariance is not one")
    teams, last_played = np.array([saved.teams, saved.last_played], dtype=np.intp)
    when = saved.week, saved.played, saved.season_start
    return Pool(is_cup, mean, covariance, teams, last_played, *when, saved.first_season, saved.detail)

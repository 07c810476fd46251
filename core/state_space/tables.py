"""The state-space model's estimates as tables."""

import numpy as np
import pandas as pd

from ..arrays import Floats
from ..models.teams import numbered_by_size, ranking_table, rating_errors, with_interval
from .kalman import Filter
from .pool import (
    FORMS,
    HOME,
    LEVEL,
    PROMOTED,
    RELEGATED,
    STRENGTHS,
    STYLES,
    Pool,
)
from .tracking import Tracker


def division_terms(tracker: Tracker) -> list[tuple[str, str, float, float]]:
    """Each division's log rate between average teams, its home advantage, and where its newcomers start."""
    state, rows = tracker.filter, []
    divisions = {code: pool for code, pool in state.pools.items() if not pool.is_cup}
    for code, pool in divisions.items():
        mean, covariance = _mixed(pool, tracker.pace_weights)
        units = np.eye(len(mean))
        terms = {"intercept": units[LEVEL], "home": units[HOME]}
        terms["intercept"][STYLES] = 2 / max(len(pool.teams), 1)
        for name, place in (("promoted", PROMOTED), ("relegated", RELEGATED)):
            if covariance[place, STRENGTHS].any():
                terms[name] = units[place]
        where = f"[{state.competitions[code][0]}]" if len(divisions) > 1 else ""
        rows += [
            ("goals", name + where, at @ mean, np.sqrt(at @ covariance @ at)) for name, at in terms.items()
        ]
    return rows


def strengths_and_styles(state: Filter, pace_weights: Floats) -> Floats:
    """(2, teams), or 0 for no rating. A strength includes form, and a style half its division's level."""
    values = np.zeros((2, len(state.pool_of)))
    for code, pool in state.pools.items():
        mean, own = pace_weights @ pool.mean, state.pool_of[pool.teams] == code
        values[:, pool.teams[own]] = (mean[STRENGTHS] + mean[FORMS])[own], mean[STYLES][own] + mean[LEVEL] / 2
    return values


def ranking(tracker: Tracker) -> pd.DataFrame:
    """A team that has left has no rank. Errors are those of the distance from the division's average."""
    state = tracker.filter
    if not len(teams := np.flatnonzero(state.slot_of >= 0)):
        return pd.DataFrame()
    errors, current = np.zeros(len(tracker.teams)), np.zeros(len(tracker.teams), dtype=bool)
    for code, pool in state.pools.items():
        if (own := state.pool_of[pool.teams] == code).any():
            playing, covariance = (
                own & pool.playing(),
                _ability_covariance(pool, tracker.pace_weights),
            )
            errors[pool.teams[own]] = rating_errors(covariance, playing + 1e-9)[own]
            current[pool.teams[own]] = playing[own]
    strength, style = strengths_and_styles(state, tracker.pace_weights)[:, teams]
    table = pd.DataFrame({"team": np.array(tracker.teams, dtype=object)[teams]})
    table = table.assign(attack=strength + style, defence=strength - style)
    table["matches"] = np.bincount(tracker.history.entries["team"], minlength=len(current))[teams]
    if len(state.pools) > 1:
        table["league"] = [state.competitions[code][0] for code in state.pool_of[teams]]
    networks = tracker.network[[state.pools[code].teams[0] for code in state.pool_of[teams]]]
    return ranking_table(
        table, errors[teams], 1.0 * current[teams], current[teams], numbered_by_size(networks)
    )


def ratings_over_time(tracker: Tracker, dated: bool) -> pd.DataFrame:
    entries, competitions = tracker.history.entries, tracker.filter.competitions
    strength, style, sd = (entries[name].astype(float) for name in ("strength", "style", "sd"))
    table = pd.DataFrame(
        {
            "date": entries["day"].astype("datetime64[D]") if dated else pd.NaT,
            "team": np.array(tracker.teams, dtype=object)[entries["team"]],
            "league": np.array([name for name, _ in competitions], dtype=object)[entries["pool"]],
            "rating": 2 * strength,
            "attack": strength + style,
            "defence": strength - style,
        }
    )
    return with_interval(table if len(competitions) > 1 else table.drop(columns="league"), "rating", 2 * sd)


def _mixed(pool: Pool, pace_weights: Floats) -> tuple[Floats, Floats]:
    return pace_weights @ pool.mean, np.tensordot(pace_weights, pool.covariance, 1)


def _ability_covariance(pool: Pool, pace_weights: Floats) -> Floats:
    covariance = _mixed(pool, pace_weights)[1]
    rows = covariance[STRENGTHS] + covariance[FORMS]
    return rows[:, STRENGTHS] + rows[:, FORMS]

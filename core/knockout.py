"""The exact chance of going through a knockout tie: one leg or two, extra time and penalties."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, Self

import numpy as np
import pandas as pd

from ..data.errors import InputError
from .arrays import Floats
from .forecaster import Forecaster

ExtraTime = Literal["full", "none", "golden_goal", "silver_goal"]


@dataclass(frozen=True)
class Deciders:
    """How extra time and penalties are modelled."""

    extra_time_rate: float = 1 / 3  # scoring rates in extra time, as a share of those in 90 minutes
    penalties: float = 0.5  # the chance that the stronger side wins a shoot-out

    def __post_init__(self) -> None:
        if not 0 <= self.extra_time_rate <= 1:
            raise InputError(f"The extra-time rate must be from 0 to 1, not {self.extra_time_rate}.")
        if not 0 <= self.penalties <= 1:
            raise InputError(f"The chance of winning on penalties must be from 0 to 1, not {self.penalties}.")


@dataclass(frozen=True, eq=False)
class Leg:
    """A batch of matches, as functions of the share of 90 minutes' scoring that is played."""

    score_grids: Callable[[float], Floats]  # (..., size, size), with team 1's goals on the rows
    outcome_chances: Callable[[float], Floats]  # (..., 3): team 1 wins, draws and loses

    @classmethod
    def of_fixtures(cls, model: Forecaster, fixtures: pd.DataFrame, draws: Floats | None = None) -> Self:
        return cls(
            lambda scale: model.score_grids(fixtures, scale, draws),
            lambda scale: model.outcome_chances(fixtures, scale, draws),
        )

    def knowing(self, grids: Floats) -> Self:
        """The same matches, whose score grids over 90 minutes are at hand."""
        return replace(self, score_grids=lambda scale: grids if scale == 1 else self.score_grids(scale))


def outcomes_of(grids: Floats) -> Floats:
    """(..., 3) chances that team 1 wins, draws and loses, from (..., size, size) score grids."""
    goals1, goals2 = np.indices(grids.shape[-2:])
    regions = np.stack([goals1 > goals2, goals1 == goals2, goals1 < goals2], axis=-1)
    return np.tensordot(grids, regions.astype(float), axes=2)


def chance_to_advance(
    last_leg: Leg,
    deciders: Deciders,
    *,
    extra_time: ExtraTime = "full",
    first_leg: Leg | None = None,
    first_score: tuple[int, int] | None = None,
    away_goals: bool = False,
) -> Floats:
    """The chance that team 1 goes through.

    Parameters
    ----------
    last_leg
        The only match, or the second of two, which team 2 hosts. Both legs list team 1 first.
    deciders
        The scoring rate in extra time, and the stronger side's chance in a shoot-out.
    extra_time
        What follows a level tie, before penalties.
    first_leg
        The first of two legs, which team 1 hosts.
    first_score
        The first leg's goals for team 1 and team 2, once it has been played.
    away_goals
        Whether they settle a tie of two legs that is level on aggregate.

    Returns
    -------
    array
        With the legs' leading shape, such as (matches,) or (draws, matches).
    """
    if first_leg is None:
        win, level, lose = np.moveaxis(last_leg.outcome_chances(1.0), -1, 0)
        edge = win - lose
    else:
        second = last_leg.score_grids(1.0).swapaxes(-2, -1)
        win, level = _over_two_legs(first_leg.score_grids(1.0), second, away_goals)
        edge = 2 * win + level - 1  # the stronger side is the favourite before the first leg
        if first_score is not None:
            win, level = _over_two_legs(_certain_score(first_score), second, away_goals)
    on_penalties = 0.5 + (deciders.penalties - 0.5) * np.sign(edge.round(9))
    win_later, still_level = _in_extra_time(last_leg, extra_time, deciders.extra_time_rate, away_goals)
    return win + level * (win_later + still_level * on_penalties)


def _in_extra_time(leg: Leg, kind: ExtraTime, rate: float, away_goals: bool) -> tuple[Floats, Floats]:
    """Team 1's chance to win in extra time, and the chance of a shoot-out."""
    if kind == "none" or rate == 0:
        return np.zeros(1), np.ones(1)
    if kind == "golden_goal":
        grids = leg.score_grids(rate)
        own, other = np.indices(grids.shape[-2:])
        # Of the goals that all of extra time would bring, each is as likely as any other to come first.
        return (grids * (own / np.maximum(own + other, 1))).sum(axis=(-2, -1)), grids[..., 0, 0]
    scale = rate / 2 if kind == "silver_goal" else rate
    win, level, _ = np.moveaxis(leg.outcome_chances(scale), -1, 0)
    if away_goals:
        goalless = leg.score_grids(scale)[..., 0, 0]
        win, level = win + level - goalless, goalless
    if kind == "silver_goal":
        return win + level * win, level * level
    return win, level


def _over_two_legs(first: Floats, second: Floats, away_goals: bool) -> tuple[Floats, Floats]:
    """The chances that the first leg's host is ahead, and level. Each grid has its own host on the rows."""
    size = max(first.shape[-1], second.shape[-1])
    margin1, margin2 = _margins(first, size), _margins(second, size)
    ahead = (margin1 * _below(margin2)).sum(axis=-1)
    if not away_goals:
        return ahead, (margin1 * margin2).sum(axis=-1)
    first, second = _widened(first, size), _widened(second, size)
    together = partial(np.einsum, "...ij,...ij->...", second)
    return ahead + together(_fewer_goals(first)), together(first)


def _margins(grids: Floats, size: int) -> Floats:
    """(..., the host's margin from 1 - size)"""
    chances, own = np.zeros((*grids.shape[:-2], 2 * size - 1)), grids.shape[-1]
    for goals in range(own):
        chances[..., size - own + goals : size + goals] += grids[..., goals, ::-1]
    return chances


def _fewer_goals(grids: Floats) -> Floats:
    """For each score, the chance of the same margin with fewer goals."""
    chances = np.zeros_like(grids)
    for goals in range(1, grids.shape[-1]):
        chances[..., goals, 1:] = chances[..., goals - 1, :-1] + grids[..., goals - 1, :-1]
    return chances


def _widened(grids: Floats, size: int) -> Floats:
    added = (0, size - grids.shape[-1])
    return np.pad(grids, [(0, 0)] * (grids.ndim - 2) + [added, added]) if added[1] else grids


def _below(chances: Floats) -> Floats:
    return chances.cumsum(axis=-1) - chances


def _certain_score(goals: tuple[int, int]) -> Floats:
    grid = np.zeros((max(goals) + 1, max(goals) + 1))
    grid[goals] = 1
    return grid

"""The exact chance of winning a knockout tie, so that one random number can settle it."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Ints
from ...data.errors import InputError
from ..rules.bracket import TieRule
from .pricing import Pricing

GRIDS_AT_ONCE = 512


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


def chance_to_advance(
    pricing: Pricing, ties: Ints, rule: TieRule, deciders: Deciders, first_leg: tuple[int, int] | None = None
) -> Floats:
    """(draws, ties) for team 1, with `ties` as in `Pricing`. Team 1 hosts the first of two legs."""
    if ties.shape[1] > GRIDS_AT_ONCE and (rule.legs == 2 or rule.extra_time == "golden_goal"):
        halves = np.array_split(ties, 2, axis=1)
        return np.hstack([chance_to_advance(pricing, half, rule, deciders) for half in halves])
    if rule.legs == 1:
        last_match = ties
        win, level, lose = pricing.outcomes(ties)
        edge = win - lose
    else:
        last_match = np.array([ties[0], ties[1], np.full_like(ties[2], 2)])
        first, second = pricing.grids(ties, True), pricing.grids(last_match, True).swapaxes(2, 3)
        win, level = over_two_legs(first, second, rule.away_goals)
        edge = 2 * win + level - 1
        if first_leg is not None:
            win, level = over_two_legs(certain_score(first_leg), second, rule.away_goals)
    on_penalties = 0.5 + (deciders.penalties - 0.5) * np.sign(edge.round(9))
    win_later, still_level = in_extra_time(pricing, last_match, rule, deciders.extra_time_rate)
    return win + level * (win_later + still_level * on_penalties)


def in_extra_time(pricing: Pricing, matches: Ints, rule: TieRule, rate: float) -> tuple[Floats, Floats]:
    """Team 1's chance to win in extra time, and the chance of a shoot-out."""
    if rule.extra_time == "none" or rate == 0:
        return np.zeros(1), np.ones(1)
    if rule.extra_time == "golden_goal":
        grids = pricing.grids(matches, True, rate)
        own, other = np.indices(grids.shape[2:])
        # Of the goals that all of extra time would bring, each is as likely as any other to come first.
        return (grids * (own / np.maximum(own + other, 1))).sum(axis=(2, 3)), grids[..., 0, 0]
    halves = rule.extra_time == "silver_goal"
    scale = rate / 2 if halves else rate
    win, level, _ = pricing.outcomes(matches, scale)
    if rule.away_goals:
        goalless = pricing.grids(matches, True, scale)[..., 0, 0]
        win, level = win + level - goalless, goalless
    return (win + level * win, level * level) if halves else (win, level)


def over_two_legs(first: Floats, second: Floats, away_goals: bool) -> tuple[Floats, Floats]:
    """The chances that the first leg's host is ahead, and level. Each grid has its own host on the rows."""
    size = max(first.shape[-1], second.shape[-1])
    first, second = by_margin(first, size), by_margin(second, size)
    margin1, margin2 = first.sum(axis=-1), second.sum(axis=-1)
    ahead = (margin1 * below(margin2)).sum(axis=-1)
    if not away_goals:
        return ahead, (margin1 * margin2).sum(axis=-1)
    return ahead + (second * below(first)).sum(axis=(-2, -1)), (first * second).sum(axis=(-2, -1))


def by_margin(grids: Floats, size: int) -> Floats:
    """(..., the host's margin from 1 - size, the visitor's goals)"""
    home, away = np.indices(grids.shape[-2:])
    chances = np.zeros((*grids.shape[:-2], 2 * size - 1, size))
    chances[..., home - away + size - 1, away] = grids
    return chances


def below(chances: Floats) -> Floats:
    return chances.cumsum(axis=-1) - chances


def certain_score(goals: tuple[int, int]) -> Floats:
    grid = np.zeros((1, 1, max(goals) + 1, max(goals) + 1))
    grid[0, 0, *goals] = 1
    return grid

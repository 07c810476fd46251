"""The scoring rates that a match's odds imply."""

import numpy as np

from ..arrays import Floats

RHO = -0.07  # Dixon and Coles's correction, as markets price it
MOST_GOALS = 12
LOG_RATES = (-2.5, 1.7)  # odds that need rates beyond these say little more than "a mismatch"
NEWTON_STEPS = 4


def power_chances(odds: Floats) -> Floats:
    """The inverse odds, (matches, 3), raised to the power that makes each row sum to 1.

    That takes more of the margin from long shots, where bookmakers put it.
    """
    logs, power = -np.log(odds.T), np.ones(len(odds))
    for _ in range(NEWTON_STEPS):
        chances = np.exp(logs * power)
        power -= np.log(chances.sum(axis=0)) * chances.sum(axis=0) / (chances * logs).sum(axis=0)
    chances = np.exp(logs * power)
    return (chances / chances.sum(axis=0)).T


def implied_log_rates(odds: Floats) -> Floats:
    """(matches, 2) from the decimal odds of a win, a draw and a defeat, by Newton's method."""
    wins = power_chances(odds).T[::2]
    log_rates = 0.25 + 0.22 * np.log(wins / wins[::-1])
    for _ in range(NEWTON_STEPS):
        rates = np.exp(log_rates := log_rates.clip(*LOG_RATES))
        chances, level, ahead_by_one = _win_chances(rates)
        # A win gains from a side's own rate at a level score, and loses to the other's at one ahead.
        own, cross, miss = level * rates, ahead_by_one * rates[::-1], wins - chances
        step = (own[::-1] * miss + cross * miss[::-1]) / (own.prod(axis=0) - cross.prod(axis=0))
        log_rates += step.clip(-0.5, 0.5)
    return log_rates.clip(*LOG_RATES).T


def _win_chances(rates: Floats) -> tuple[Floats, Floats, Floats]:
    """Each side's chance to win, (2, matches); and, for plain Poisson counts, of a draw and a lead of one."""
    pmf, cdf = np.exp(-rates), np.zeros_like(rates)
    wins, level, ahead_by_one = RHO * (pmf * rates).prod(axis=0) + cdf, pmf[0] * pmf[1], np.zeros_like(rates)
    for goals in range(1, MOST_GOALS + 1):
        fewer, pmf = pmf[::-1], pmf * rates / goals
        cdf += fewer
        wins += pmf * cdf
        level += pmf[0] * pmf[1]
        ahead_by_one += pmf * fewer
    return wins, level, ahead_by_one

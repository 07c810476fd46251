"""What each match says about its two scoring rates: through goals, chances and the bookmakers' odds."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import pandas as pd

from ...data import numbers
from ...data.rows import refuse
from ..arrays import Bools, Floats, Ints
from ..evaluation.odds import match_odds
from ..spec.moving import SIGNALS, Signal
from .market import implied_log_rates
from .settings import Count, Detail, Settings

# Counts are rescaled to goals by their ratio so far in the competition. The usual ratio counts for this many.
PRIOR_GOALS = 150.0

# By competition and signal: the goals in the matches that had the signal, and the signal's own total.
Totals = dict[str, dict[Signal, tuple[float, float]]]


class Evidence(NamedTuple):
    """A row for each match. Every array but `detail` has a column for each side."""

    goals: Floats  # the weighted mean of the goals and of the chances, rescaled to goals
    weight: Floats
    slope: Floats
    market: Floats  # the log rates that the odds imply
    market_precision: Floats  # the diagonal of their 2 by 2 precision, and 0 without odds
    market_coupling: Floats  # and its other entry
    detail: Ints

    def take(self, rows: slice | Ints) -> "Evidence":
        return Evidence._make([values[rows] for values in self])

    @property
    def most_detail(self) -> int:
        return max(self.detail.tolist())

    def linearised(self, log_rates: Floats, usual: float) -> tuple[Floats, Floats, Floats | None]:
        """A normal observation with the likelihood's slope and curvature at (paces, matches, 2) log rates.

        It gives the observation's distance from them, its variances, and the covariance of the two sides,
        which only odds bring.
        """
        expected = np.exp(usual + self.slope * (log_rates - usual))
        firmness, surprise, change = self.weight * self.slope, self.goals - expected, self.slope * expected
        if self.most_detail != Detail.ODDS:
            return surprise / change, np.reciprocal(firmness * change), None
        score, information = firmness * surprise, firmness * change
        miss = self.market - log_rates
        score += self.market_precision * miss + self.market_coupling * miss[..., ::-1]
        information += self.market_precision
        other = information[..., ::-1]
        determinant = information * other - self.market_coupling**2
        variance, covariance = other / determinant, -self.market_coupling / determinant
        return variance * score + covariance * score[..., ::-1], variance, covariance[..., 0]


class Observed(NamedTuple):
    evidence: Evidence
    used: dict[Signal, Bools]  # the matches that had each signal
    totals: Totals


def observe(
    matches: pd.DataFrame,
    order: Ints,
    labels: tuple[Ints, list[str]],
    weights: Floats,
    wanted: Collection[Signal],
    settings: Settings,
    totals: Totals,
) -> Observed:
    """The evidence of the matches in `order`, which is that of time. No row depends on a later one.

    `labels` gives each one's competition in that order, and `totals` are those of any earlier matches.
    """
    goals = _pair(matches, "goals")[order]
    ratios = _RunningRatios(goals.sum(axis=1), *labels, totals)
    signals: dict[Signal, Floats] = {
        name: _pair(matches, name)[order] for name in SIGNALS[1:-1] if name in wanted
    }
    used: dict[Signal, Bools] = {name: values.sum(axis=1) > 0 for name, values in signals.items()}
    for name in used:
        if name in ("shots", "shots_on_target") and "xg" in used:  # expected goals already weigh every shot
            used[name] &= ~used["xg"]
    has_chances = np.any([np.zeros(len(goals), dtype=bool), *used.values()], axis=0)

    weight = np.where(has_chances, settings.goals_beside_chances, settings.goals.weight)
    count, slope = goals * weight[:, None], weight * settings.goals.slope
    for name, rows in used.items():
        kind: Count = getattr(settings, name)
        values = np.where(rows[:, None], signals[name], 0) * kind.goals_each
        count += kind.weight * values * ratios.of(name, values, rows)
        weight, slope = weight + kind.weight * rows, slope + kind.weight * kind.slope * rows

    odds = match_odds(matches)[order] if "odds" in wanted else np.full((len(goals), 3), np.nan)
    used["odds"] = has_odds = ~np.isnan(odds[:, 0])
    market = np.zeros_like(goals)
    if has_odds.any():
        implied = implied_log_rates(odds[has_odds])
        total = implied.mean(axis=1, keepdims=True)
        market[has_odds] = total + settings.odds_gap_scale * (implied - total)
        market += np.log(ratios.of("odds", np.exp(market) * has_odds[:, None], has_odds))
    gap, total = (has_odds * weights / (2 * sd) ** 2 for sd in (settings.odds_gap_sd, settings.odds_total_sd))

    evidence = Evidence(
        count / weight[:, None],
        _for_both(weight * weights * np.where(has_odds, settings.counts_beside_odds, 1)),
        _for_both(slope / weight),
        market,
        _for_both(total + gap),
        _for_both(total - gap),
        np.where(has_odds, Detail.ODDS, np.where(has_chances, Detail.CHANCES, Detail.GOALS)),
    )
    return Observed(evidence, {"goals": np.ones(len(goals), dtype=bool), **used}, ratios.totals)


def _for_both(values: Floats) -> Floats:
    """(matches, 2). On a week's few matches, arithmetic that broadcasts a column takes twice as long."""
    return np.column_stack([values, values])


def _pair(matches: pd.DataFrame, name: str) -> Floats:
    """(matches, 2), blank unless there is a column for each side."""
    if f"{name}1" not in matches or f"{name}2" not in matches:
        return np.full((len(matches), 2), np.nan)
    values = np.column_stack([numbers(matches, f"{name}{side}") for side in (1, 2)])
    refuse(
        matches,
        (values[:, 0] < 0) | (values[:, 1] < 0),
        f"{name} cannot be negative. Correct it, or leave it blank.",
    )
    return values


class _RunningRatios:
    def __init__(self, goals: Floats, codes: Ints, names: list[str], totals: Totals) -> None:
        self.goals, self.codes, self.names = goals, codes, names
        self.totals = {name: dict(sums) for name, sums in totals.items()}

    def of(self, signal: Signal, values: Floats, present: Bools) -> Floats:
        """(matches, 1): goals for each unit of the signal, in the competition's matches up to each one."""
        ratios = np.ones((len(values), 1))
        for code in np.unique(self.codes[present]):
            rows = np.flatnonzero(present & (self.codes == code))
            sums = self.totals.setdefault(self.names[code], {})
            goals, signalled = sums.get(signal, (PRIOR_GOALS, PRIOR_GOALS))
            goals, signalled = goals + self.goals[rows].cumsum(), signalled + values[rows].sum(1).cumsum()
            ratios[rows, 0] = goals / signalled
            sums[signal] = float(goals[-1]), float(signalled[-1])
        return ratios

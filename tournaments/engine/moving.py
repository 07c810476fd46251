"""Sampling when every run has strengths of its own, which drift over the season.

Runs stay independent, so the usual standard error holds. A match's two log scoring rates are rounded to a
fine lattice, whose score tables all matches share. A tie's log odds are taken as linear in the gap
between the two sides' strengths.
"""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints
from ...core.knockout import outcomes_of
from ..ranking.tables import in_each_run
from .probabilities import EPOCH, UNDATED, MatchProbabilities, Pairings, day_number
from .sampling import ANY_RESULT, OpenMatches, SamplingTables, TieChances, TieLayout, given_results
from .scores import Intervals, ScoreTables, score_intervals
from .streams import RandomStreams

PERIODS = 3  # strengths are drawn for this many days, and each match takes the nearest
STEP = 0.1  # of the lattice. Rounding to it adds under 0.1% to a rate on average
FRACTION_BITS = 6  # log rates are integers, in this many binary places of a step
REACH = 4.5  # standard deviations that the lattice covers
MOST_POINTS = 80  # along each side of the lattice
TILT = 0.4
SPARE_DRAWS = 3  # times the runs, from which those that suit the assumed results are chosen


class MovingTables:
    def __init__(
        self,
        matches: OpenMatches,
        probabilities: MatchProbabilities,
        today: pd.Timestamp,
        end: pd.Timestamp,
        runs: int,
    ) -> None:
        assert probabilities.moving
        self.strengths, self.teams = probabilities.moving, probabilities.field.names
        self.ties = TieChances.of(matches, replace(probabilities, tilts=(0.0, -TILT, TILT)))
        self.log_odds: dict[int, tuple[Floats, Floats]] = {}
        self.matches, self.results = spread_undated(matches.matches, today, end), matches.assumed_results
        days = self.matches.day if len(self.results) else np.array([day_number(today)])
        middles = np.unique(np.quantile(days, (np.arange(PERIODS) + 0.5) / PERIODS).round())
        self.dates = [EPOCH + pd.Timedelta(days=day) for day in middles]
        self.periods = np.abs(self.matches.day[:, None] - middles).argmin(axis=1)
        self.rows, self.scores, self.step = matches.rows, {}, STEP
        if len(self.results):
            lattice = self._lay_lattice(probabilities.log_rates(self.matches, knockout=False))
            self.scores = dict.fromkeys(self.rows, ScoreTables(lattice, runs))

    def _lay_lattice(self, rates: Floats) -> list[Intervals]:
        trial = self.strengths.draw_shifts(self.teams, self.dates, 256, np.random.default_rng(0))
        margin = REACH * np.sqrt(2 * trial.var(axis=-1).mean(axis=1).max())
        lowest, highest = rates.min() - margin, rates.max() + margin
        # High scores need a finer lattice, as their own noise is a smaller share of the rate.
        self.step = max(min(STEP, 0.2 * np.exp(-rates.max() / 2)), (highest - lowest) / MOST_POINTS)
        self.points = int((highest - lowest) / self.step) + 2
        self.rates = self.as_integers(rates - lowest)
        lattice = lowest + self.step * np.indices((self.points, self.points)).reshape(2, -1)
        kinds, self.kind_of = np.unique(self.results, return_inverse=True)
        parts, chances = [], []
        for start in range(0, self.points**2, 4 * self.points):
            grids = self.strengths.grids_at(lattice[:, start : start + 4 * self.points])
            chances.append(outcomes_of(grids))
            for kind, result in enumerate(kinds):
                given = given_results(grids + 1e-300, np.full(len(grids), result))
                parts.append(score_intervals(given, kind * self.points**2 + start))
        self.outcome_chances = np.concatenate(chances)
        return sorted(parts, key=lambda part: part.ends[0])

    def as_integers(self, log_rates: Floats) -> Ints:
        scaled = np.rint(log_rates * log_rates.dtype.type((1 << FRACTION_BITS) / self.step))
        return scaled.clip(-10_000, 10_000).astype(np.int16)

    def for_batch(self, runs: int, streams: RandomStreams) -> "MovingBatch":
        assumed = np.flatnonzero(self.results != ANY_RESULT)
        count = runs * SPARE_DRAWS if len(assumed) else runs
        drawn = self.strengths.draw_shifts(self.teams, self.dates, count, streams.rng)
        shifts = self.as_integers(drawn)
        # Each run rounds up from a threshold of its own, so that rounding favours no team.
        shifts[:, 0] += streams.rng.integers(1 << FRACTION_BITS, size=count, dtype=np.int16)
        batch = MovingBatch(self.scores, self.ties, tables=self, shifts=shifts)
        if not len(assumed):
            return batch
        # An assumed win is also news about strengths, so draws are kept in proportion to its chance.
        chances = self.outcome_chances[batch.lattice_points(assumed[:, None]), self.results[assumed, None]]
        log_weights = np.log(chances + 1e-300).sum(axis=0)
        weights = np.exp(log_weights - log_weights.max()).cumsum()
        kept = weights.searchsorted((np.arange(runs) + streams.rng.random()) * weights[-1] / runs)
        return replace(batch, shifts=batch.shifts.take(kept, axis=-1, mode="clip"))


@dataclass(frozen=True, kw_only=True, eq=False)
class MovingBatch(SamplingTables):
    tables: MovingTables
    shifts: Ints  # (periods, scoring or conceding, teams, runs)

    def lattice_points(self, rows: Ints) -> Ints:
        tables, size = self.tables, self.shifts.shape[2]
        shifts, period = self.shifts.reshape(-1, self.shifts.shape[-1]), tables.periods[rows] * 2 * size
        first, second = period + tables.matches.first[rows], period + tables.matches.second[rows]
        sides = []
        for rates, (own, other) in zip(tables.rates, ((first, second), (second, first)), strict=True):
            rate = in_each_run(shifts, own)
            rate += in_each_run(shifts, other + size)
            rate += rates[rows]
            rate >>= FRACTION_BITS
            sides.append(rate.clip(np.int16(0), np.int16(tables.points - 1), out=rate))
        return sides[0] * tables.points + sides[1]

    def draw_scores(self, stage: int, rows: Ints, numbers: Ints, streams: RandomStreams) -> tuple[Ints, Ints]:
        rows = rows + self.tables.rows[stage].start
        points = self.lattice_points(rows)
        if self.tables.kind_of.any():
            points = points + self.tables.kind_of[rows] * self.tables.points**2
        return super().draw_scores(stage, points, numbers, streams)

    def thresholds(self, stage: int, layout: TieLayout, cells: Ints, first: Ints, second: Ints) -> Ints:
        if stage not in self.tables.log_odds:
            self.tables.log_odds[stage] = log_odds_and_slopes(layout(self.ties))
        log_odds, slopes = self.tables.log_odds[stage]
        strengths = self.shifts[-1, 0] - self.shifts[-1, 1]
        edge = in_each_run(strengths, first) - in_each_run(strengths, second)
        edge = edge * np.float32(self.tables.step / (1 << FRACTION_BITS))
        chances = 1 + np.tanh((log_odds.take(cells) + slopes.take(cells) * edge) / 2)
        return (chances * 2**30).astype(np.uint32)


def log_odds_and_slopes(chances: Floats) -> tuple[Floats, Floats]:
    """From the chances at the estimates, and tilted down and up. A decided tie stays decided."""
    chances = np.nan_to_num(chances).clip(1e-15, 1 - 1e-15)
    middle, down, up = np.log(chances / (1 - chances)).astype(np.float32)
    return middle, (up - down) / (2 * TILT)


def spread_undated(matches: Pairings, today: pd.Timestamp, end: pd.Timestamp) -> Pairings:
    """Matches with no date fall evenly over the rest of the season, whatever order they are listed in."""
    first, last = day_number(today), day_number(max(end, today))
    evenly = first + (last - first) * (np.arange(len(matches.day)) * (5**0.5 - 1) / 2 % 1)
    return matches._replace(day=np.where(matches.day == UNDATED, evenly.astype(int), matches.day.clip(first)))

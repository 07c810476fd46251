"""The scores of a table's matches in every run: those that were played, and drawn ones for the rest."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...core.arrays import Bools, Ints, batches
from ..engine.probabilities import Pairings
from ..engine.sampling import OpenMatches
from ..ranking.results import goal_type
from ..ranking.schedule import Schedule
from .base import Batch

SCORES_AT_ONCE = 1 << 18  # so that the working arrays stay in the cache


@dataclass(frozen=True, eq=False)
class PairRows:
    """Where the matches are in the score tables whose teams depend on the run."""

    rows: Ints  # (teams, teams)
    shared: bool  # whether both orders of a pair have one row, which lists the lower number first

    @classmethod
    def add(cls, matches: OpenMatches, stage: int, needed: Bools, home_sides: Ints, shared: bool) -> Self:
        """List the (teams, teams) pairs that can meet among the open matches."""
        needed = np.triu(needed | needed.T) if shared else needed
        first, second = np.nonzero(needed[:-1, :-1] & ~np.eye(len(needed) - 1, dtype=bool))
        rows = np.zeros(needed.shape, np.uint32)
        rows[first, second] = matches.add_matches(
            stage, Pairings.of(first, second, home_sides[first, second])
        )
        return cls(rows + rows.T if shared else rows, shared)


@dataclass(frozen=True, eq=False)
class GroupScores:
    """For the groups of one schedule."""

    stage: int
    schedule: Schedule
    known: Ints  # (matches, 2, groups) goals, or -1
    rows: Ints  # (matches, groups) in the score tables, or -1 where it depends on the run
    pairs: PairRows

    def draw(self, batch: Batch, lineup: Ints) -> Ints:
        """(matches, 2, groups, runs) goals, for a (seats, groups, runs or 1) lineup."""
        known = self.known
        most_goals = max(int(known.max()), batch.sampling.most_goals)
        goals = np.empty((*known.shape, batch.runs), goal_type(most_goals))
        for some in batches(len(goals), SCORES_AT_ONCE // goals[0, 0].size):
            # Played matches use up numbers too, so the same seed gives the open ones the same luck every day.
            numbers = batch.streams.numbers(goals[some, 0].shape, np.uint16)
            is_open = np.any(known[some, 0] < 0, axis=1)
            if is_open.all():
                goals[some, 0], goals[some, 1] = self._draw_open(batch, lineup, some, numbers)
            elif is_open.any():
                own = some.start + np.flatnonzero(is_open)
                goals[own, 0], goals[own, 1] = self._draw_open(batch, lineup, own, numbers[is_open])
        goals[known >= 0] = known[known >= 0, None]
        return goals

    def _draw_open(
        self, batch: Batch, lineup: Ints, matches: slice | Ints, numbers: Ints
    ) -> tuple[Ints, Ints]:
        rows = self.rows[matches, :, None]
        if lineup.shape[-1] == 1:
            return batch.sampling.draw_scores(self.stage, rows.clip(0), numbers, batch.streams)
        first, second = lineup[self.schedule.pairs[matches].T]
        by_run, varies = self.pairs.rows.take(batch.field.pair_numbers(first, second), mode="wrap"), rows < 0
        rows = by_run if varies.all() else np.where(varies, by_run, rows)
        goals1, goals2 = batch.sampling.draw_scores(self.stage, rows, numbers, batch.streams)
        if not self.pairs.shared:
            return goals1, goals2
        turned = (first > second).view(np.uint8) * varies.view(np.uint8)
        change = (goals1 ^ goals2) * turned
        return goals1 ^ change, goals2 ^ change

"""All that the runs need from a model: score tables for the groups, and each possible tie's chance."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...data.errors import InputError
from .probabilities import MatchProbabilities, Pairings, TieRule
from .scores import Intervals, ScoreTables, score_intervals
from .streams import RandomStreams

ANY_RESULT = -1
SecondLeg = tuple[TieRule, int, int, tuple[int, int]]  # the first leg's host, its visitor and its score


class OpenMatches:
    """The matches that can still be played. The stages list them once, for every version of a model."""

    def __init__(self, field_size: int) -> None:
        self._parts: list[Ints] = [np.zeros((5, 0), np.intp)]
        self.rows: dict[int, range] = {}  # of each stage that has group matches
        self.ties: dict[TieRule, Bools] = defaultdict(lambda: np.zeros((field_size, field_size, 3), bool))
        self.second_legs: list[SecondLeg] = []

    def add_matches(self, stage: int, matches: Pairings, results: Ints | int = ANY_RESULT) -> Ints:
        """Group matches, perhaps with assumed results. Returns their rows in the stage's score tables."""
        start = sum(part.shape[1] for part in self._parts)
        first = self.rows[stage].start if stage in self.rows else start
        self.rows[stage] = range(first, start + len(matches.first))
        self._parts.append(np.array([*matches, np.broadcast_to(results, matches.first.shape)]))
        return start - first + np.arange(len(matches.first))

    @cached_property
    def matches(self) -> Pairings:
        return Pairings(*np.hstack(self._parts)[:4])

    @cached_property
    def assumed_results(self) -> Ints:
        return np.hstack(self._parts)[4]


def given_results(grids: Floats, results: Ints) -> Floats:
    """The (..., matches, size, size) grids, with only the scores that give each match's assumed result."""
    if (results == ANY_RESULT).all():
        return grids
    goals1, goals2 = np.indices(grids.shape[-2:])
    wanted = results[:, None, None]
    grids = grids * ((wanted == ANY_RESULT) | (wanted == 1 - np.sign(goals1 - goals2)))
    totals = grids.sum(axis=(-2, -1), keepdims=True)
    if not totals.all():
        raise InputError("The model gives an assumed result no chance at all. Assume a score instead.")
    return grids / totals


@dataclass(frozen=True, eq=False)
class TieChances:
    """Team 1's chance of going through, with a first axis for the model's versions."""

    fresh: Mapping[TieRule, Floats]  # (versions, team 1, team 2, home side); NaN for a tie that cannot be
    second_legs: Mapping[SecondLeg, Floats]
    versions: int

    @classmethod
    def of(cls, matches: OpenMatches, probabilities: MatchProbabilities) -> Self:
        fresh, has_home = {}, probabilities.field.has_home
        for rule, needed in matches.ties.items():
            fresh[rule] = np.full((probabilities.versions, *needed.shape), np.nan)
            if needed.any():
                fresh[rule][:, needed] = probabilities.to_advance(Pairings.of(*np.nonzero(needed)), rule)
        second_legs = {
            (rule, a, b, score): probabilities.to_advance(Pairings.of(a, b, has_home[a]), rule, score)[:, 0]
            for rule, a, b, score in matches.second_legs
        }
        return cls(fresh, second_legs, probabilities.versions)

    def version(self, number: int) -> Self:
        fresh = {rule: chances[[number]] for rule, chances in self.fresh.items()}
        return type(self)(fresh, {key: chances[[number]] for key, chances in self.second_legs.items()}, 1)


# A round's (versions, cells) chances, laid out as it looks them up.
TieLayout = Callable[[TieChances], Floats]


@dataclass(frozen=True, eq=False)
class SamplingTables:
    """For strengths that are the same in every run."""

    scores: Mapping[int, ScoreTables]  # for each stage with open group matches
    ties: TieChances
    _thresholds: dict[int, Ints] = field(default_factory=dict)

    @property
    def most_goals(self) -> int:
        return max((tables.most_goals for tables in self.scores.values()), default=0)

    def for_batch(self, runs: int, streams: RandomStreams) -> "SamplingTables":
        return self

    def draw_scores(self, stage: int, rows: Ints, numbers: Ints, streams: RandomStreams) -> tuple[Ints, Ints]:
        """Each side's goals in the stage's open matches `rows`, from 16-bit random numbers."""
        return self.scores[stage].draw(rows, numbers, streams)

    def thresholds(self, stage: int, layout: TieLayout, cells: Ints, first: Ints, second: Ints) -> Ints:
        """Team 1 goes through if a 31-bit random number is below this."""
        if stage not in self._thresholds:
            self._thresholds[stage] = as_thresholds(layout(self.ties)[0])
        return self._thresholds[stage].take(cells, mode="wrap")


def as_thresholds(chances: Floats) -> Ints:
    """Against 31-bit numbers, so that a chance of exactly 1 fits."""
    return np.rint(np.nan_to_num(chances).clip(0, 1) * 2**31).astype(np.uint32)


def sampling_tables(
    matches: OpenMatches, probabilities: MatchProbabilities, runs: int
) -> list[SamplingTables]:
    """One for each version of the model, each for about so many runs."""
    scores: list[dict[int, ScoreTables]] = [{} for _ in range(probabilities.versions)]
    for stage, rows in matches.rows.items():
        own = slice(rows.start, rows.stop)
        intervals: list[list[Intervals]] = [[] for _ in scores]
        for part, grids in probabilities.grids_in_parts(matches.matches.take(own), knockout=False):
            grids = given_results(grids, matches.assumed_results[own][part])
            for version, grid in zip(intervals, grids, strict=True):
                version.append(score_intervals(grid, part.start))
        for version in scores if rows else ():
            version[stage] = ScoreTables(intervals.pop(0), runs)
    ties = TieChances.of(matches, probabilities)
    return [SamplingTables(own, ties.version(version)) for version, own in enumerate(scores)]

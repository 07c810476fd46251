"""Splits the runs into batches, plays them on threads, and adds up what is counted.

The split and each batch's numbers depend on the seed and the number of runs, never on the threads or on what
is counted. So a table that is asked for later is counted from the very same runs.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial, reduce

import numpy as np
import pandas as pd

from ...core.arrays import Floats
from ...data.memory import reuse_freed_memory
from ..live.season import USUAL_LENGTH
from ..stages.base import Batch
from ..state import TournamentState
from .moving import MovingTables
from .probabilities import MatchProbabilities
from .sampling import OpenMatches, SamplingTables, sampling_tables
from .streams import RandomStreams
from .tallies import Counts, PlayedBatch, Tally, count_outcomes

MATCHES_A_BATCH = 4_350_000  # smaller batches would have the threads queue for the interpreter
MANY_STAGES = 12  # each has a fixed cost in each batch, so a format with more takes batches twice as large
MOST_RUNS_A_BATCH = 42_000
USUAL_THREADS = 4  # each takes 50 to 200 MB

# With uncertain coefficients, runs share mirrored pairs of draws.
RUNS_A_PAIR = 16_384
FEWEST_PAIRS = 32
MOST_PAIRS = 512

# Each use of the seed has a stream of its own.
BATCH, COEFFICIENTS = 0, 2

Report = Callable[[int, int], None]


@dataclass(frozen=True)
class Part:
    runs: int
    counts: dict[Tally, Counts]

    def __add__(self, other: "Part") -> "Part":
        added = {
            tally: {key: values + other.counts[tally][key] for key, values in own.items()}
            for tally, own in self.counts.items()
        }
        return Part(self.runs + other.runs, added)


Task = Callable[[], Part]


class Engine:
    """The runs of one forecast."""

    def __init__(
        self,
        state: TournamentState,
        probabilities: MatchProbabilities,
        runs: int,
        seed: int,
        jobs: int | None,
        redraws: bool,
    ) -> None:
        self.state, self.probabilities, self.runs, self.seed, self.jobs = (
            state,
            probabilities,
            runs,
            seed,
            jobs,
        )
        tournament = state.tournament
        self.open_matches = OpenMatches(tournament.field.size)
        self.prepared = {
            stage: stage.prepare(state.progress, self.open_matches) for stage in tournament.stages
        }
        matches = MATCHES_A_BATCH * (2 if len(tournament.stages) > MANY_STAGES else 1)
        self.batch_size = min(matches // max(tournament.match_count, 1), MOST_RUNS_A_BATCH)
        self.pairs = (
            min(int(np.clip(runs // RUNS_A_PAIR, FEWEST_PAIRS, MOST_PAIRS)), (runs + 1) // 2)
            if redraws
            else 0
        )
        self.counts: dict[Tally, Counts] = {}
        self.errors: Floats = np.zeros(0)  # (outcomes, teams) standard errors

    def counted(self, tally: Tally) -> Counts:
        self.count([tally])
        return self.counts[tally]

    def count(self, tallies: Iterable[Tally], progress: Report | None = None) -> None:
        """Play all the runs, unless these have been counted already."""
        tallies = [tally for tally in dict.fromkeys([count_outcomes, *tallies]) if tally not in self.counts]
        if not tallies:
            return
        reuse_freed_memory()
        tasks = self._draw_pairs(tallies) if self.pairs else self._batches(self._tables, tallies, self.runs)
        total, clusters = None, []
        for part in in_order(tasks, thread_count(self.jobs)):
            total = part if total is None else total + part
            if self.pairs and count_outcomes in tallies:
                clusters.append((part.counts[count_outcomes]["hits"], part.runs))
            if progress:
                progress(total.runs, self.runs)
        assert total is not None
        self.counts |= total.counts
        if count_outcomes in tallies:
            self.errors = standard_errors(
                total.counts[count_outcomes]["hits"] / self.runs, self.runs, clusters
            )

    def release(self) -> None:
        """Free the sampling tables, which are made again if another tally is asked for."""
        self.__dict__.pop("_tables", None)

    @cached_property
    def _tables(self) -> SamplingTables | MovingTables:
        if self.probabilities.moving is None:
            return sampling_tables(self.open_matches, self.probabilities, self.runs)[0]
        today, end = self.state.today or self.probabilities.covariate_day, self.state.tournament.format.end
        assert today is not None
        end = pd.Timestamp(end) if end else (self.probabilities.covariate_day or today) + USUAL_LENGTH
        return MovingTables(self.open_matches, self.probabilities, today, end, self.runs)

    def _play(
        self, tables: SamplingTables | MovingTables, tallies: Sequence[Tally], runs: int, *key: int
    ) -> Part:
        streams = RandomStreams(self.seed, BATCH, *key)
        batch = Batch(self.state.progress, tables.for_batch(runs, streams), runs, streams)
        batch.play(self.prepared)
        played = PlayedBatch(self.state, batch)
        return Part(runs, {tally: tally(played) for tally in tallies})

    def _batches(
        self, tables: SamplingTables | MovingTables, tallies: Sequence[Tally], runs: int, *key: int
    ) -> Iterator[Task]:
        for batch, start in enumerate(range(0, runs, self.batch_size)):
            yield partial(self._play, tables, tallies, min(self.batch_size, runs - start), *key, batch)

    def _draw_pairs(self, tallies: Sequence[Tally]) -> Iterator[Task]:
        """One task for each mirrored pair of coefficient draws. Pairs are independent; their runs are not."""
        rng = RandomStreams(self.seed, COEFFICIENTS).rng
        draws = self.probabilities.model.draw_coefficients(2 * self.pairs, rng)

        def play_pair(pair: int) -> Part:
            mirrored = self.probabilities.with_draws(draws[2 * pair : 2 * pair + 2])
            both = sampling_tables(self.open_matches, mirrored, self.runs // len(draws))
            shares = [(self.runs + len(draws) - 1 - draw) // len(draws) for draw in (2 * pair, 2 * pair + 1)]
            tasks = (
                task
                for half in (0, 1)
                for task in self._batches(both[half], tallies, shares[half], pair, half)
            )
            return reduce(Part.__add__, (task() for task in tasks))

        return (partial(play_pair, pair) for pair in range(self.pairs))


def standard_errors(shares: Floats, runs: int, clusters: Sequence[tuple[np.ndarray, int]]) -> Floats:
    """Of shares of independent runs, or of independent clusters of them, each with its hits and its runs."""
    errors = np.sqrt(shares * (1 - shares) / runs)
    if not clusters:
        return errors
    squares = np.sum([(hits - shares * own) ** 2 for hits, own in clusters], axis=0)
    between = np.sqrt(squares * len(clusters) / max(len(clusters) - 1, 1)) / runs
    return np.maximum(errors, between) * (errors > 0)


def thread_count(jobs: int | None) -> int:
    """Threads beyond the cores would only take memory."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(jobs or USUAL_THREADS, cores))


def in_order(tasks: Iterable[Task], jobs: int) -> Iterator[Part]:
    """Few tasks are begun ahead of the awaited one, so memory stays flat and Ctrl-C is prompt."""
    if jobs == 1:
        yield from (task() for task in tasks)
        return
    pool = ThreadPoolExecutor(jobs)
    begun: deque[Future[Part]] = deque()
    try:
        for task in tasks:
            begun.append(pool.submit(task))
            if len(begun) > 2 * jobs:
                yield begun.popleft().result()
        yield from (future.result() for future in begun)
    finally:
        pool.shutdown(cancel_futures=True)

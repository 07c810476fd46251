"""What is counted from the runs. A tally is a function of a played batch, and batches' counts add up."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np

from ...core.arrays import Ints, batches
from ..competition import Tournament
from ..ranking.tables import RankedTable
from ..stages.base import Batch
from ..stages.comparison import Comparison
from ..stages.table import Table
from ..state import TournamentState
from .bits import as_bits, count_bits, runs_by_team

LARGEST_ORDERED_GROUP = 6
SLOTS_AT_ONCE = 32

Counts = dict[Hashable, Any]


class PlayedBatch:
    def __init__(self, state: TournamentState, batch: Batch) -> None:
        self.state, self.tournament, self.batch = state, state.tournament, batch
        self._hits: Ints | None = None

    @property
    def hits(self) -> Ints:
        """(outcomes, teams, words): the runs in which each team achieves each outcome."""
        if self._hits is None:
            outcomes = [set(slots) for slots in self.tournament.outcomes.values()]
            alike: dict[tuple[bool, ...], list[int]] = {}
            for slot in sorted(set().union(*outcomes)):
                alike.setdefault(tuple(slot in slots for slots in outcomes), []).append(slot)
            self._hits = np.repeat(self.runs_by_team([])[None], len(outcomes), axis=0)
            for counts_for, slots in alike.items():
                present = self.runs_by_team(slots)
                for outcome in np.flatnonzero(counts_for):
                    self._hits[outcome] |= present
        return self._hits

    def runs_by_team(self, slots: Sequence[int]) -> Ints:
        """(teams, words): the runs in which each team is in one of the slots."""
        teams, runs = len(self.tournament.field), self.batch.runs
        found = np.zeros((teams, -(-runs // 64)), np.uint64)
        for some in batches(len(slots), SLOTS_AT_ONCE):
            found |= runs_by_team(self.batch.teams(slots[some]), teams)
        # The last word's spare bits would count for the first team.
        found[:, -1] &= as_bits(np.ones((runs - 1) % 64 + 1, bool))
        return found


Tally = Callable[[PlayedBatch], Counts]


def count_outcomes(played: PlayedBatch) -> Counts:
    return {"hits": count_bits(played.hits)}


def count_places(played: PlayedBatch) -> Counts:
    """Each team's final position in its league or first group, and its points."""
    places = [count_bits(played.runs_by_team(slots)) for slots in played.tournament.places]
    return {"places": np.array(places).T, "points": summed_over_runs(final_points(played))}


def summed_over_runs(values: Ints) -> Ints:
    """A batch's sum of small numbers fits in 32 bits, which are quicker; that of all batches may not."""
    return values.sum(axis=-1, dtype=np.int32).astype(np.int64)


def final_points(played: PlayedBatch) -> Ints:
    """(teams, runs): in a league's last table, or in the first groups."""
    tournament = played.tournament
    everyone = np.arange(len(tournament.field))[:, None]
    points = np.zeros((len(everyone), played.batch.runs), np.int16)
    for table in tournament.tables if tournament.is_league else tournament.tables[:1]:
        ranked: RankedTable = played.batch.played[table]
        of_teams = ranked.of_teams(everyone)
        points *= (of_teams(ranked.record("position")) == 0).view(np.int8)
        points += of_teams(ranked.record("points"))
    return points


def count_orders(played: PlayedBatch) -> Counts:
    """For each group or comparison, its summed ranks; for a small group, how often each order came out."""
    counts: Counts = {}
    for stage, result in played.batch.played.items():
        if isinstance(stage, Comparison) and stage.table:
            failed = result.ranks >= (stage.keys.advance or 0)
            counts[stage, 0] = summed_over_runs(np.array([failed, result.ranks], np.uint8))
        for block in result.blocks if isinstance(stage, Table) else ():
            seats = block.schedule.size
            for column, group in enumerate(block.schedule.groups):
                ranks = block.ranks[:, column]
                if block.lineup.shape[-1] == 1 and seats <= LARGEST_ORDERED_GROUP:
                    codes = np.zeros(ranks.shape[1], np.uint16)
                    for own in ranks:
                        codes = codes * seats + own
                    counts[stage, group, "orders"] = np.bincount(codes, minlength=seats**seats).reshape(
                        [seats] * seats
                    )
                counts[stage, group] = summed_over_runs(ranks)[None]
    return counts


def count_meetings(played: PlayedBatch) -> Counts:
    """For each round, (winner, loser)."""
    size, counts = played.tournament.field.size, {}
    for round in played.tournament.rounds:
        ties = played.batch.played[round]
        pairs = played.tournament.field.pair_numbers(ties.winners, ties.losers)
        met = pairs.ravel() if ties.met is None else pairs[ties.met]
        counts[round] = np.bincount(met, minlength=size**2).reshape(size, size)[:-1, :-1]
    return counts


def drawn_table(tournament: Tournament) -> Table:
    """The first whose groups are still to be drawn, or else the first."""
    return next((table for table in tournament.tables if table.drawn), tournament.tables[0])


def count_group_mates(played: PlayedBatch) -> Counts:
    size, runs = played.tournament.field.size, played.batch.runs
    counts = np.zeros(size**2, np.int64)
    for block in played.batch.played[drawn_table(played.tournament)].blocks:
        for seat, teams in enumerate(block.lineup[:-1], 1):
            pairs = played.tournament.field.pair_numbers(teams, block.lineup[seat:])
            counts += np.bincount(pairs.ravel(), minlength=size**2) * (runs // teams.shape[1])
    together = counts.reshape(size, size)[:-1, :-1]
    return {"together": together + together.T}

"""The likeliest bracket: each group in its likeliest order, and the favourite winning every tie."""

from dataclasses import replace

import numpy as np
import pandas as pd

from ...core.arrays import Ints
from ..engine.sampling import sampling_tables
from ..engine.streams import RandomStreams
from ..ranking.ranks import count_ahead
from ..stages.base import Batch, Stage
from ..stages.comparison import Comparison
from ..stages.table import Table
from .groups import likeliest_ranks
from .view import View

COLUMNS = ["stage", "match", "team1", "team2", "winner", "chance"]


class NoLuck(RandomStreams):
    """Leaves a draw without limits as the format lists it, and gives each tie to its favourite."""

    def numbers(self, shape: tuple[int, ...], kind: type[np.unsignedinteger] = np.uint32) -> Ints:
        return np.full(shape, np.iinfo(kind).max // 2, kind)

    def lots(self, shape: tuple[int, ...]) -> Ints:
        return np.indices(shape)[0]

    def orders(self, size: int, runs: int) -> Ints:
        return np.indices((size, runs), np.uint8)[0]


class LikeliestRun(Batch):
    def __init__(self, view: View) -> None:
        (tables,) = sampling_tables(
            view.engine.open_matches, replace(view.engine.probabilities, tilts=(0.0,)), runs=1
        )
        super().__init__(view.state.progress, tables, 1, NoLuck(view.engine.seed))
        self.view, self.assignment = view, self.progress.lots.weights.argmax(keepdims=True)

    def settle(self, stage: Stage, lot: int, teams: Ints, ranks: Ints) -> None:
        by_results = (
            isinstance(stage, Comparison)
            and stage.table
            and set(stage.by) - {"position", "listed", "ranking"}
        )
        if isinstance(stage, Table) or by_results:
            absent = teams == self.field.nobody
            ranks[:] = count_ahead(likeliest_ranks(self.view, stage, lot)[:, None] + absent * len(teams))
        super().settle(stage, lot, teams, ranks)


def bracket_table(view: View) -> pd.DataFrame:
    run, rows = LikeliestRun(view), []
    run.play(view.engine.prepared)
    for round in (round for round in view.tournament.rounds if not round.table):
        ties = run.played[round]
        chances = round.chances(view.engine.prepared[round], run.sampling.ties).take(
            round.cells(ties.first, ties.second)
        )
        chances = np.where(ties.first_won, chances, 1 - chances)
        for tie, teams in enumerate(np.hstack([ties.first, ties.second, ties.winners])):
            if run.field.nobody not in teams:
                rows.append((round.name, tie + 1, *view.names[teams], chances[tie, 0]))
    return pd.DataFrame(rows, columns=COLUMNS)

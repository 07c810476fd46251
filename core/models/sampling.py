"""Scores drawn at random from a model's forecasts."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ...data import InputError, Source
from ...data.errors import argument
from .prediction import MatchModel, read_fixtures, under_index_of

FIXTURES_AT_ONCE = 256
MOST_SCORES = 50_000_000


def sample(
    model: MatchModel, fixtures: Source | Sequence[Source], size: int, seed: int | None
) -> pd.DataFrame:
    table, _ = read_fixtures(fixtures, model.spec, model.known_teams)
    if not 1 <= size <= MOST_SCORES // len(table):
        raise InputError(
            f"For these fixtures, {argument('size')} runs from 1 to {MOST_SCORES // len(table):,}."
        )
    rng, goals = np.random.default_rng(seed), np.empty((2, size, len(table)), dtype=np.intp)
    for first in range(0, len(table), FIXTURES_AT_ONCE):
        for row, grid in enumerate(model.score_grids(table.iloc[first : first + FIXTURES_AT_ONCE]), first):
            cumulative = grid.cumsum()
            cells = cumulative.searchsorted(rng.random(size) * cumulative[-1], side="right")
            goals[:, :, row] = np.divmod(cells, len(grid))
    named = under_index_of(fixtures, table, table.filter(["date", "team1", "team2"]))
    return named.take(np.tile(np.arange(len(table)), size)).assign(
        goals1=goals[0].ravel(), goals2=goals[1].ravel(), sample=np.arange(size).repeat(len(table))
    )

"""The runs as every table sees them: as plain shares, or with 0 and 1 only for what is proved."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ...core.arrays import Bools, Floats, Ints
from ..competition import Tournament
from ..engine.batches import Engine
from ..engine.tallies import Tally, count_outcomes, count_places
from ..state import TournamentState

MARGIN = 1e-9
FEWEST_RUNS = 200  # a share of fewer has a standard error of over 3.5 points, and is withheld


@dataclass(frozen=True, eq=False)
class View:
    engine: Engine
    for_people: bool

    @property
    def state(self) -> TournamentState:
        return self.engine.state

    @property
    def tournament(self) -> Tournament:
        return self.state.tournament

    @property
    def runs(self) -> int:
        return self.engine.runs

    @cached_property
    def names(self) -> np.ndarray:
        return np.array(self.tournament.teams, object)

    @cached_property
    def outcomes(self) -> np.ndarray:
        return np.array(list(self.tournament.outcomes), object)

    @property
    def hits(self) -> Ints:
        """(outcomes, teams)"""
        return self.engine.counted(count_outcomes)["hits"]

    @cached_property
    def chances(self) -> Floats:
        """(outcomes, teams)"""
        return self.shown(self.hits / self.runs, *self.state.open_outcomes)

    def shown(self, shares: Floats, can_happen: Bools | bool, can_fail: Bools | bool) -> Floats:
        """For people, shares stay just inside 0 and 1 wherever the other outcome is still possible."""
        return np.clip(shares, MARGIN * can_happen, 1 - MARGIN * can_fail) if self.for_people else shares

    @cached_property
    def favourites(self) -> Ints:
        """The teams' numbers in the order of the survival table."""
        tournament = self.tournament
        keys = []
        if order_tallies(tournament):
            places = self.engine.counted(count_places)["places"]
            keys.append(places @ np.arange(places.shape[1]))
        if tournament.final or not tournament.is_league:
            headline = list(tournament.outcomes).index(tournament.headline)
            keys += [*-np.delete(self.hits, headline, axis=0), -self.hits[headline]]
        return np.lexsort(keys)

    def by_favourites(self, columns: dict[str, object]) -> pd.DataFrame:
        table = pd.DataFrame({"team": self.names} | columns)
        return table.iloc[self.favourites].reset_index(drop=True)


def order_tallies(tournament: Tournament) -> list[Tally]:
    """What the order of the teams needs, besides their chances."""
    return [count_places] if tournament.tables and (tournament.is_league or not tournament.final) else []


def share_of(hits: Ints, runs: Ints) -> Floats:
    """NaN where it would rest on too few runs."""
    return hits / np.where(runs >= FEWEST_RUNS, runs, np.nan)

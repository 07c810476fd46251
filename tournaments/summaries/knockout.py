"""A forecast's tables about the knockout rounds."""

import numpy as np
import pandas as pd

from ...core.arrays import Bools, Ints
from ..competition import CHAMPION
from ..engine.tallies import count_meetings
from ..stages.round import Round
from .view import FEWEST_RUNS, View


def _wins(view: View) -> Ints:
    """(rounds, winner, loser)"""
    counts = view.engine.counted(count_meetings)
    return np.array([counts[round] for round in view.tournament.rounds])


def _sure_meetings(view: View) -> tuple[Bools, Bools]:
    """(rounds, teams, teams): the pairs that are bound to meet, and those whose tie is decided."""
    rounds, size = view.tournament.rounds, len(view.names)
    sure, decided = np.zeros((2, len(rounds), size, size), bool)
    for known in view.state.known:
        if isinstance(known.stage, Round):
            cell = rounds.index(known.stage), *known.teams
            sure[cell], decided[cell] = True, decided[cell] or known.winner is not None
    return sure | sure.swapaxes(1, 2), decided | decided.swapaxes(1, 2)


def opponent_table(view: View) -> pd.DataFrame:
    wins, (sure, decided) = _wins(view), _sure_meetings(view)
    met = wins + wins.swapaxes(1, 2)
    round, team, other = cells = np.nonzero(met)
    win = view.shown(wins[cells] / met[cells], ~decided[cells], ~decided[cells])
    columns = {
        "team": view.names[team],
        "stage": np.array([round.name for round in view.tournament.rounds], object)[round],
        "opponent": view.names[other],
        "chance": view.shown(met[cells] / view.runs, True, ~sure[cells]),
        "win": np.where(view.for_people & (met[cells] < FEWEST_RUNS) & ~decided[cells], np.nan, win),
    }
    order = np.lexsort((-met[cells], round, view.favourites.argsort()[team]))
    return pd.DataFrame(columns).iloc[order].reset_index(drop=True)


def opponent_share_table(view: View) -> pd.DataFrame:
    meetings = opponent_table(view)
    playing = meetings.groupby(["team", "stage"])["chance"].transform("sum")
    sure = opponent_table(View(view.engine, True))["chance"] == 1
    shares = view.shown((meetings["chance"] / playing).to_numpy(), True, ~sure.to_numpy())
    table = meetings[["team", "stage", "opponent"]].assign(share=shares)
    return table[sure | (playing * view.runs >= FEWEST_RUNS)].reset_index(drop=True)


def final_table(view: View) -> pd.DataFrame:
    meetings, final = opponent_table(view), view.tournament.final
    assert final
    rank = dict(zip(view.names, view.favourites.argsort(), strict=True))
    favourite_first = meetings["team"].map(rank) < meetings["opponent"].map(rank)
    finals = meetings[(meetings["stage"] == final.name) & favourite_first].drop(columns="stage")
    finals = finals.rename(columns={"team": "team1", "opponent": "team2", "win": "win1"})
    return finals.sort_values("chance", ascending=False, kind="stable", ignore_index=True)


def podium_table(view: View) -> pd.DataFrame:
    tournament, counts, columns = view.tournament, view.engine.counted(count_meetings), {}
    deciding = {tournament.final: (CHAMPION, "runner_up"), tournament.third_place_round: ("third", "fourth")}
    for round, names in deciding.items():
        for name, axis, slot in zip(names, (1, 0), round.outputs, strict=True) if round else ():
            able = view.state.progress.holders[slot, :-1]
            columns[name] = view.shown(counts[round].sum(axis=axis) / view.runs, able, able.sum() > 1)
    return view.by_favourites(columns)

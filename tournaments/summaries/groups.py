"""A forecast's tables about the groups."""

import numpy as np
import pandas as pd

from ...core.arrays import Ints
from ..engine.tallies import count_group_mates, count_orders, count_places, drawn_table
from ..stages.base import Stage
from .view import View


def position_table(view: View) -> pd.DataFrame:
    tournament, progress, counts = view.tournament, view.state.progress, view.engine.counted(count_places)
    shares = counts["places"] / view.runs
    possible = np.array([progress.maybe_in(slots)[:-1] for slots in tournament.places]).T
    chances = view.shown(shares, possible, possible.sum(axis=1, keepdims=True) > 1)
    table = pd.DataFrame(
        {
            "group": view.state.group_labels,
            "team": view.names,
            "expected_points": counts["points"] / view.runs,
        }
        | {f"position_{number}": column for number, column in enumerate(chances.T, 1)}
    )
    first = tournament.tables[0]
    groups = (
        np.zeros(len(table))
        if first.drawn
        else pd.Index(first.group_names).get_indexer(pd.Index(table["group"]))
    )
    order = np.lexsort((shares @ np.arange(shares.shape[1]), groups))
    return table.iloc[order[possible[order].any(axis=1)]].reset_index(drop=True)


def likeliest_ranks(view: View, stage: Stage, lot: int) -> Ints:
    """Each item's rank. A group too large to count its orders goes by mean position."""
    counts = view.engine.counted(count_orders)
    if (orders := counts.get((stage, lot, "orders"))) is not None:
        return np.array(np.unravel_index(orders.argmax(), orders.shape))
    return np.lexsort(counts[stage, lot][::-1]).argsort()


def order_table(view: View) -> pd.DataFrame:
    progress, counts, rows = view.state.progress, view.engine.counted(count_orders), []
    # The latest groups whose teams are known.
    tables = [
        table
        for table in view.tournament.tables
        if any((table, group, "orders") in counts for group in range(len(table.sizes)))
    ]
    for table in tables[-1:]:
        for group, (name, slots) in enumerate(table.groups.items()):
            if (orders := counts.get((table, group, "orders"))) is not None:
                teams = np.array(table.results(progress).seated[group])[
                    likeliest_ranks(view, table, group).argsort()
                ]
                chance = view.shown(
                    orders.max() / view.runs, True, bool(progress.holders[slots].sum() > len(slots))
                )
                rows += [(name, position, view.names[team], chance) for position, team in enumerate(teams, 1)]
    return pd.DataFrame(rows, columns=["group", "position", "team", "chance"])


def group_opponent_table(view: View) -> pd.DataFrame:
    progress, table = view.state.progress, drawn_table(view.tournament)
    together = view.engine.counted(count_group_mates)["together"]
    inside = progress.maybe_in(table.inputs)[:-1]
    listed = together > 0 if view.for_people or not table.drawn else np.outer(inside, inside)
    team, other = cells = np.nonzero(listed & ~np.eye(len(inside), dtype=bool))
    sure = np.array([progress.surely_in(seats)[:-1] for seats in table.seats.values()])
    chances = view.shown(together[cells] / view.runs, True, ~(sure.T @ sure)[cells])
    order = np.lexsort((-together[cells], view.favourites.argsort()[team]))
    return (
        pd.DataFrame({"team": view.names[team], "opponent": view.names[other], "chance": chances})
        .iloc[order]
        .reset_index(drop=True)
    )

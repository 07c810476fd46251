"""Played results join the matches that are fitted, and a match that is in both counts once."""

import numpy as np
import pandas as pd

from ...data import TeamIndex, column_name
from ...data.dates import Days, days_of
from ...data.tables import with_columns
from ..arrays import Bools, Ints
from ..design.model_frame import number_sides
from ..spec import Spec

TWINS = 0.8  # of undated results: if so many repeat their teams' latest score, they are the same matches


def reconcile(
    table: pd.DataFrame, played: pd.DataFrame, spec: Spec, until: pd.Timestamp | None
) -> tuple[Bools, pd.DataFrame]:
    """The rows of the table that were not played too, and the played ones in the table's terms."""
    spellings = TeamIndex(number_sides(table)[0] if len(table) else (), spec.data.aliases)
    renamed = {side: spellings.usual(played[side].tolist()) for side in ("team1", "team2")}
    ones = {column_name(spec.data.weight): 1.0} if spec.data.weight else {}
    played = played.assign(**{**ones, **spec.model.forecast, **dict(played.items()), **renamed})
    twice = _held_twice(table, played)
    if "date" in table or "date" in played:
        played = _dated(played, table, twice, until)
    # The played row wins, but keeps what only its twin has, such as the league, xG or odds.
    twins = table.reset_index(drop=True).reindex(twice).set_axis(played.index)
    same_way = (twins["team1"] == played["team1"]).to_numpy()
    extras = [str(name) for name in table if name not in played] if same_way.any() else []
    played = with_columns(played, {name: twins[name].where(same_way) for name in extras})
    return ~np.isin(np.arange(len(table)), twice), played


def _held_twice(table: pd.DataFrame, played: pd.DataFrame) -> Ints:
    """For each played match, its row in the table, or -1. Time zones can put the two a day apart."""
    rows = np.full(len(played), -1)
    earlier = table.loc[table["team1"].isin([*played["team1"], *played["team2"]])]
    meetings: dict[tuple[str, str], list[int]] = {}
    for row, *pair in zip(
        table.index.get_indexer(earlier.index), earlier["team1"], earlier["team2"], strict=True
    ):
        meetings.setdefault((pair[0], pair[1]), []).append(int(row))
    days, own_days = _days(table), _days(played)
    goals, own_goals = (part[["goals1", "goals2"]].to_numpy(dtype=float) for part in (table, played))
    undated = np.isnat(own_days) | np.isnat(days).all()
    for at, (team1, team2) in enumerate(zip(played["team1"], played["team2"], strict=True)):
        same_way = meetings.get((team1, team2), [])
        if undated[at]:
            latest = sorted(same_way, key=days.__getitem__)[-1:]
            twins = [row for row in latest if (goals[row] == own_goals[at]).all()]
        else:
            either_way = [*same_way, *meetings.get((team2, team1), [])]
            twins = [row for row in either_way if abs(days[row] - own_days[at]) <= np.timedelta64(1, "D")]
        rows[at] = twins[0] if twins else -1
    if undated.any() and (rows[undated] >= 0).mean() < TWINS:
        rows[undated] = -1
    return rows


def _dated(
    played: pd.DataFrame, table: pd.DataFrame, twins: Ints, until: pd.Timestamp | None
) -> pd.DataFrame:
    """A result with no date takes its twin's, or else the latest day that is known."""
    days, own = _days(table), _days(played)
    own = np.where(np.isnat(own), np.append(days, np.datetime64("NaT", "D"))[twins], own)
    today = pd.Series(np.append(days, own)).max() if until is None else until
    if pd.isna(today):
        return played.drop(columns="date", errors="ignore")
    return played.assign(date=pd.Series(own, played.index).fillna(today))


def _days(matches: pd.DataFrame) -> Days:
    return days_of(matches["date"]) if "date" in matches else np.full(len(matches), "NaT", "datetime64[D]")

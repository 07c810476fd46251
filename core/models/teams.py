"""What a fit records about each team, and the ranking of the teams."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, NonNegativeFloat, NonNegativeInt

from ...data.dates import Days
from ...data.errors import list_some
from ..arrays import Bools, Floats, Ints
from ..components import components
from ..design.inputs import Inputs

# A few stray teams are no news until a forecast pairs one with the rest.
STRAY_SHARE = 0.02
ENOUGH_MATCHES = 5
NORMAL_975 = 1.959964


class TeamRecord(BaseModel):
    """One value for each team of the design, for the ranking."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    matches: list[NonNegativeInt] = []
    weight: list[NonNegativeFloat] = []
    pool: list[int] = []  # teams that matches link, numbered from 1 by size
    latest: dict[str, list[float]] = {}  # each covariate in the team's last match

    def well_known(self) -> Bools:
        """The teams whose results are enough to rank them by."""
        weights = np.array(self.weight)
        return (weights >= min(ENOUGH_MATCHES, np.median(weights) / 2)) & (np.array(self.matches) > 1)

    def pool_notes(self, names: list[str]) -> list[str]:
        outside = [name for name, pool in zip(names, self.pool, strict=True) if pool > 1]
        if len(outside) <= STRAY_SHARE * len(names):
            return []
        return [
            f"The teams form {max(self.pool)} unconnected pools, and no result compares one pool with "
            f"another. Outside the largest: {list_some(outside)}."
        ]

    def crossing_notes(self, names: list[str], teams: Ints) -> list[str]:
        """For fixtures, (2, n), between teams that no chain of results links. A newcomer is in no pool."""
        pools = np.array(self.pool)[teams]
        crossing = teams[:, (pools[0] != pools[1]) & pools.all(axis=0)]
        pairs = [f"{names[first]} and {names[second]}" for first, second in crossing.T[:1]]
        return [f"No chain of results links {pair}, so their forecast is a guess." for pair in pairs]

    def take(self, positions: Ints) -> "TeamRecord":
        """Position -1 is a newcomer, who has zeros."""

        def taken(values: list) -> list:
            return np.append(values, 0)[positions].tolist()

        latest = {name: taken(values) for name, values in self.latest.items()}
        return TeamRecord(
            matches=taken(self.matches), weight=taken(self.weight), pool=taken(self.pool), latest=latest
        )


def record_teams(count: int, inputs: Inputs, weights: Floats, days: Days) -> TeamRecord:
    if not count:
        return TeamRecord()
    teams = inputs.teams.T.ravel()
    return TeamRecord(
        matches=np.bincount(teams, minlength=count).tolist(),
        weight=np.bincount(teams, weights.repeat(2), count).tolist(),
        pool=numbered_by_size(components(inputs.teams, count)).tolist(),
        latest=_latest_values(count, inputs, days) if inputs.sided else {},
    )


def _latest_values(count: int, inputs: Inputs, days: Days) -> dict[str, list[float]]:
    order, last = np.argsort(days, kind="stable"), np.zeros(count, dtype=np.intp)
    np.maximum.at(last, inputs.teams[:, order].T.ravel(), np.arange(2 * len(order)))
    return {name: values[last % 2, order[last // 2]].tolist() for name, values in inputs.sided.items()}


def numbered_by_size(labels: Ints) -> Ints:
    """1 for the commonest label, 2 for the next, and so on."""
    return np.argsort(np.argsort(-np.bincount(labels), kind="stable"))[labels] + 1


def rating_errors(covariance: Floats, weights: Floats) -> Floats:
    """From the strengths' covariance. A rating is twice a strength's distance from the weighted mean."""
    shares = weights / weights.sum()
    with_mean = covariance @ shares
    return 2 * np.sqrt((covariance.diagonal() - 2 * with_mean + with_mean @ shares).clip(0))


def with_interval(table: pd.DataFrame, column: str, errors: ArrayLike) -> pd.DataFrame:
    """With `low` and `high`, the ends of a normal 95% interval."""
    margin = NORMAL_975 * np.asarray(errors)
    return table.assign(low=table[column] - margin, high=table[column] + margin)


def ranking_table(
    teams: pd.DataFrame, errors: Floats, weights: Floats, ranked: Bools, pools: Ints
) -> pd.DataFrame:
    """From `team`, `attack`, `defence` and `matches`. Ratings are measured from their mean under `weights`.

    Each pool is ranked by itself, and the teams that are not `ranked` come last.
    """
    if not ranked.any():
        return pd.DataFrame()
    attack, defence = (
        teams[name] - np.average(teams[name], weights=weights + 1e-9) for name in ("attack", "defence")
    )
    table = teams.assign(attack=attack, defence=defence)
    table.insert(1, "rating", attack + defence)
    if len(set(pools[ranked])) > 1:
        table["pool"] = pools
    if not np.isnan(errors).all():
        table = with_interval(table, "rating", errors)
    order = np.lexsort(
        (-table["rating"].round(12) * ranked, np.where(ranked, pools, -table["matches"]), ~ranked)
    )
    table = table.iloc[order].reset_index(drop=True)
    ranks = table.groupby(pools[order]).cumcount() + 1
    table.insert(0, "rank", ranks.where(ranked[order]).astype("Int64"))
    return table

"""What a fit records about each team, and the ranking of the teams."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, NonNegativeFloat, NonNegativeInt

from ...data.errors import list_some
from ..arrays import Floats, Ints
from ..components import components
from ..design.inputs import Inputs

# A few stray teams are no news until a forecast pairs one with the rest.
STRAY_SHARE = 0.02
ENOUGH_MATCHES = 5


class TeamRecord(BaseModel):
    """One value for each team of the design, for the ranking."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    matches: list[NonNegativeInt] = []
    weight: list[NonNegativeFloat] = []
    pool: list[int] = []  # teams that matches link, numbered from 1 by size
    latest: dict[str, list[float]] = {}  # each covariate in the team's last match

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


def record_teams(count: int, inputs: Inputs, weights: Floats, order: Ints) -> TeamRecord:
    """`order` lists the matches from first to last."""
    if not count:
        return TeamRecord()
    teams = inputs.teams.T.ravel()
    labels = components(inputs.teams, count)
    by_size = np.argsort(-np.bincount(labels, minlength=count), kind="stable")
    last = np.zeros(count, dtype=np.intp)
    np.maximum.at(last, inputs.teams[:, order].T.ravel(), np.arange(len(teams)))
    return TeamRecord(
        matches=np.bincount(teams, minlength=count).tolist(),
        weight=np.bincount(teams, np.repeat(weights, 2), count).tolist(),
        pool=(np.argsort(by_size)[labels] + 1).tolist(),
        latest={name: values[last % 2, order[last // 2]].tolist() for name, values in inputs.sided.items()},
    )


def ranking_table(
    names: Sequence[str], attack: Floats, defence: Floats, record: TeamRecord, by_results: bool
) -> pd.DataFrame:
    """If teams are rated `by_results`, each pool is ranked by itself, and too few matches give no rank."""
    weights = np.array(record.weight)
    attack, defence = (values - np.average(values, weights=weights + 1e-9) for values in (attack, defence))
    known = np.ones(len(names), dtype=bool)
    if by_results:
        known = (weights >= min(ENOUGH_MATCHES, np.median(weights) / 2)) & (np.array(record.matches) > 1)
    if not known.any():
        return pd.DataFrame()
    table = pd.DataFrame({"team": names, "rating": attack + defence, "attack": attack, "defence": defence})
    table["matches"] = record.matches
    pools = np.array(record.pool) if by_results else np.ones(len(names), dtype=int)
    if len(set(pools[known])) > 1:
        table["pool"] = pools
    order = np.lexsort(
        (-table["rating"].round(12) * known, np.where(known, pools, -table["matches"]), ~known)
    )
    table = table.iloc[order].reset_index(drop=True)
    ranks = table.groupby(pools[order]).cumcount() + 1
    table.insert(0, "rank", ranks.where(known[order]).astype("Int64"))
    return table

"""Which side comes first, for models in which that matters: the home side, and else each in turn."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..arrays import Bools, Floats, Ints
from ..design.inputs import Inputs, exchange
from ..families.base import Family
from ..spec import Spec


def goals_of(matches: pd.DataFrame) -> Ints:
    return np.array([matches["goals1"].to_numpy(), matches["goals2"].to_numpy()], dtype=np.intp)


def oriented(spec: Spec, inputs: Inputs, goals: Ints) -> tuple[Inputs, Ints]:
    """The inputs and the goals to fit."""
    swap = inputs.home_side == 2
    if spec.model.symmetric or not swap.any():
        return inputs, goals
    return inputs.rearranged(np.arange(len(inputs)), swap), exchange(goals, swap)


class Orders(NamedTuple):
    """The rows to forecast: every fixture, and then any that are also taken the other way round."""

    rows: Ints
    swap: Bools
    fixtures: int

    @classmethod
    def of(cls, home_side: Ints, as_listed: bool) -> "Orders":
        rows = np.arange(len(home_side))
        if as_listed:
            return cls(rows, np.zeros(len(rows), dtype=bool), len(rows))
        neutral = np.flatnonzero(home_side == 0)
        swap = np.append(home_side == 2, np.ones(len(neutral), dtype=bool))
        return cls(np.append(rows, neutral), swap, len(rows))

    def averaged(self, values: Floats, mirrored: Callable[[Floats], Floats]) -> Floats:
        """(draws, fixtures, ...) with the sides as listed, from (draws, rows, ...), which is overwritten."""
        if self.swap.any():
            values[:, self.swap] = mirrored(values[:, self.swap])
            twice = self.rows[self.fixtures :]
            values[:, twice] = (values[:, twice] + values[:, self.fixtures :]) / 2
        return values[:, : self.fixtures]


def assess_scores(family: Family, eta: Floats, orders: Orders, goals: Ints) -> Floats:
    """(matches, 6): the three outcomes' chances, the two means, and the chance of these goals."""
    rows, swap, _ = orders
    chances = np.exp(family.log_pmf(exchange(goals[:, rows], swap), eta))
    values = np.vstack([family.outcome_chances(eta, 1.0), family.means(eta), chances])
    values = np.where(swap, values[[2, 1, 0, 4, 3, 5]], values)
    return np.column_stack([np.bincount(rows, each) / np.bincount(rows) for each in values])

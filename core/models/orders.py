"""Which side comes first, for models in which that matters: the home side, and else each in turn."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..arrays import Bools, Floats, Ints
from ..design.inputs import Inputs, exchange
from ..spec import Spec


def goals_of(matches: pd.DataFrame) -> Ints:
    return np.array([matches["goals1"].to_numpy(), matches["goals2"].to_numpy()], dtype=np.intp)


def oriented(spec: Spec, inputs: Inputs, matches: pd.DataFrame) -> tuple[Inputs, Ints]:
    """The inputs and the goals to fit."""
    goals, swap = goals_of(matches), inputs.home_side == 2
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

"""The columns that every fit needs, each read into an array once.

On a season of matches, taking columns out of a DataFrame and adding one cost as much as the fit itself.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .cells import Bools, Floats, Ints
from .dates import Days
from .selection import find_home
from .sides import TEAMS
from .tables import with_columns

# Up to this many rows, a dictionary numbers the teams sooner than pandas does.
FEW_ROWS = 1000


@dataclass(frozen=True, eq=False)
class MatchArrays:
    source: pd.DataFrame  # which may lack `home_side`
    venue: str | None = None  # as `data.venue`

    def __len__(self) -> int:
        return len(self.source)

    @cached_property
    def goals(self) -> Floats:
        """(2, n), with NaN for a fixture."""
        return np.array([self.source["goals1"].to_numpy(), self.source["goals2"].to_numpy()])

    @cached_property
    def dates(self) -> NDArray[Any]:
        """(n,), with NaT for no date."""
        if "date" not in self.source:
            return np.full(len(self), "NaT", "datetime64[D]")
        return self.source["date"].to_numpy()

    @cached_property
    def days(self) -> Days:
        return self.dates.astype("datetime64[D]")

    @cached_property
    def sides(self) -> list[tuple[Ints, list[Any]]]:
        """Each team column as positions in its distinct values, of which a blank is one."""
        return [_factorise(self.source[side]) for side in TEAMS]

    @cached_property
    def teams(self) -> tuple[list[str], Ints]:
        """The teams in alphabetical order, and each side's position among them, (2, n)."""
        if "team1" not in self.source:
            return [], np.zeros((2, len(self)), dtype=np.intp)
        names = sorted({name for _, distinct in self.sides for name in distinct})
        positions = {name: position for position, name in enumerate(names)}
        return names, np.array(
            [
                np.array([positions[name] for name in distinct], np.intp)[codes]
                for codes, distinct in self.sides
            ]
        )

    @cached_property
    def home(self) -> tuple[Ints, str]:
        """Each match's `home_side`, and where that came from."""
        return find_home(self.source, self.venue)

    @cached_property
    def table(self) -> pd.DataFrame:
        """The matches with their `home_side`."""
        return with_columns(self.source, {"home_side": self.home[0]})

    def take(self, keep: Bools) -> "MatchArrays":
        return self if keep.all() else MatchArrays(self.table.loc[keep].reset_index(drop=True))


def _factorise(column: pd.Series) -> tuple[Ints, list[Any]]:
    if len(column) > FEW_ROWS:
        codes, distinct = column.array.factorize(use_na_sentinel=False)
        return codes, distinct.tolist()
    cells = np.asarray(column.array).tolist()
    positions = {cell: position for position, cell in enumerate(dict.fromkeys(cells))}
    return np.fromiter(map(positions.__getitem__, cells), np.intp, len(cells)), list(positions)

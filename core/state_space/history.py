"""Each team's rating after each of its matches."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats
from .kalman import Step
from .pool import FORMS, STRENGTHS, STYLES
from .results import Results

# As a saved model holds it. Strength includes form, and is measured from the division's average.
ENTRY = np.dtype(
    [("day", "<i4"), ("team", "<i4"), ("pool", "<i4"), ("strength", "<f4"), ("style", "<f4"), ("sd", "<f4")]
)


@dataclass(frozen=True)
class History:
    """The filter's steps become entries only when they are asked for, which most fits never are."""

    earlier: np.ndarray
    later: tuple[tuple[list[Step], Results, Floats], ...] = ()

    def then(self, steps: list[Step], results: Results, pace_weights: Floats) -> "History":
        return History(self.earlier, (*self.later, (steps, results, pace_weights)))

    @cached_property
    def entries(self) -> np.ndarray:
        return np.concatenate([self.earlier, *(_entries(*run) for run in self.later)])


def _entries(steps: list[Step], results: Results, pace_weights: Floats) -> np.ndarray:
    entries = np.zeros(results.teams.shape, ENTRY)
    entries["day"], entries["team"] = results.days, results.teams
    for rows, code, slots, pool, variances in steps:
        sides, matches = np.nonzero(slots >= 0)
        own, places, mean = slots[sides, matches], (sides, rows[matches]), pace_weights @ pool.mean
        entries["pool"][places] = code
        playing = pool.playing()
        for name, values in (("strength", mean[STRENGTHS] + mean[FORMS]), ("style", mean[STYLES])):
            entries[name][places] = values[own] - values[playing].mean()
        entries["sd"][places] = np.sqrt(variances[own].clip(0))
    return entries.T.ravel()

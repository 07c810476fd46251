"""The filter with the names of what it tracks, what it has learnt from, and each team's past ratings."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...data import TeamIndex
from ..arrays import Floats, Ints
from ..components import components
from ..spec.moving import Signal
from .competitions import Competitions
from .estimation import pace_log_likelihoods, pace_weights
from .evidence import Totals
from .kalman import UNKNOWN, Beforehand, Filter, Step
from .pool import FORMS, STRENGTHS, STYLES
from .results import Results
from .settings import Settings

# As a saved model holds it. Strength includes form, and is measured from the division's average.
ENTRY = np.dtype(
    [("day", "<i4"), ("team", "<i4"), ("pool", "<i4"), ("strength", "<f4"), ("style", "<f4"), ("sd", "<f4")]
)


@dataclass(frozen=True, eq=False)
class History:
    """Each team's rating after each match, worked out from the filter's steps only if it is asked for."""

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
    for rows, code, slots, pool, errors in steps:
        sides, matches = np.nonzero(slots >= 0)
        own, places, mean = slots[sides, matches], (sides, rows[matches]), pace_weights @ pool.mean
        entries["pool"][places] = code
        playing = pool.playing()
        for name, values in (("strength", mean[STRENGTHS] + mean[FORMS]), ("style", mean[STYLES])):
            entries[name][places] = values[own] - values[playing].mean()
        entries["sd"][places] = np.sqrt(errors.variances()[own].clip(0))
    return entries.T.ravel()


@dataclass(frozen=True, eq=False)
class Tracker:
    filter: Filter
    teams: list[str]
    network: Ints  # for each team, the first that a chain of matches or divisions links it to
    labels: dict[str, int]  # the competition that each value of `league` stands for
    pace_log_likelihoods: Floats
    totals: Totals
    learned_from: dict[Signal, int]  # how many matches had each
    history: History

    @classmethod
    def new(cls, settings: Settings, competitions: Competitions, teams: list[str]) -> "Tracker":
        state = Filter.new(settings, competitions.kinds, len(teams))
        evenly, nothing = np.zeros(len(settings.paces)), History(np.zeros(0, ENTRY))
        return cls(state, teams, np.arange(len(teams)), competitions.of_label, evenly, {}, {}, nothing)

    @cached_property
    def pace_weights(self) -> Floats:
        return pace_weights(self.pace_log_likelihoods)

    @property
    def week(self) -> int:
        """The latest that the filter has reached."""
        return max((pool.week for pool in self.filter.pools.values()), default=0)

    def with_teams(self, teams: Iterable[str], aliases: Mapping[str, str]) -> "Tracker":
        """Any that are new get a name, and a rating once it is known where they play."""
        known = TeamIndex(self.teams, aliases)
        unknown = TeamIndex([name for name in teams if known.find(name) is None], aliases)
        if not (new := list(dict.fromkeys(unknown.usual(unknown.names)))):
            return self
        network = np.append(self.network, len(self.teams) + np.arange(len(new)))
        return replace(self, filter=self.filter.copy(len(new)), teams=[*self.teams, *new], network=network)

    def competitions_of(self, codes: Ints, labels: list[str]) -> Ints:
        return np.array([self.labels.get(label, UNKNOWN) for label in labels], dtype=np.intp)[codes]

    def after(self, results: Results, competition: Ints) -> tuple["Tracker", Beforehand]:
        """With these later matches learnt from, and what was expected of them."""
        state, steps = self.filter.copy(), list[Step]()
        before = state.learn(results.schedule(competition), results.observed.evidence, steps)
        gains = pace_log_likelihoods(before.log_rates, results)[:, results.settled]
        likelihoods = self.pace_log_likelihoods + gains
        counts = Counter({name: int(rows.sum()) for name, rows in results.observed.used.items()})
        links = [results.teams, [np.arange(len(self.teams)), self.network]]
        links += [[pool.teams, np.roll(pool.teams, 1)] for pool in state.pools.values()]
        return replace(
            self,
            filter=state,
            network=components(np.hstack(links), len(self.teams)),
            pace_log_likelihoods=likelihoods,
            totals=results.observed.totals,
            learned_from=dict(Counter(self.learned_from) + counts),
            history=self.history.then(steps, results, pace_weights(likelihoods)),
        ), before

"""Puts matches to the model, each once however many times and in whichever order it is needed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from ...core.arrays import Bools, Floats, Ints, batches
from ...core.forecaster import Forecaster, MovingStrengths
from ...core.knockout import Deciders, ExtraTime, Leg, chance_to_advance, outcomes_of
from ...data.errors import InputError
from ..field import Field

UNDATED = -1
MATCHES_AT_ONCE = 8192
CELLS_AT_ONCE = 1 << 20  # of score grids, whose size only the model knows
FEW_MATCHES, SAMPLE = 128, 16  # of more than the first, the second are asked for to learn that size


class Pairings(NamedTuple):
    """Each is (matches,)."""

    first: Ints
    second: Ints
    home_side: Ints
    day: Ints  # days since 1900, or UNDATED

    @classmethod
    def of(
        cls, first: Ints | int, second: Ints | int, home_side: Ints | int, day: Ints | int = UNDATED
    ) -> Self:
        return cls(*np.array(np.broadcast_arrays(first, second, home_side, day), np.intp).reshape(4, -1))

    def take(self, rows: slice | Ints) -> Self:
        return type(self)(*(values[rows] for values in self))


EPOCH = pd.Timestamp("1900-01-01")


def day_number(day: pd.Timestamp | None) -> int:
    return UNDATED if day is None else (day - EPOCH).days


@dataclass(frozen=True)
class TieRule:
    legs: int
    away_goals: bool
    extra_time: ExtraTime


@dataclass(frozen=True, eq=False)
class MatchProbabilities:
    """Answers have a first axis for the model's versions: its draws, its tilts, or just itself."""

    field: Field
    edition: str
    covariate_day: pd.Timestamp | None
    model: Forecaster
    deciders: Deciders
    draws: Floats | None = None
    moving: MovingStrengths | None = None
    tilts: tuple[float, ...] = (0.0,)  # with `moving`: added to team 1's log rate less team 2's

    @property
    def versions(self) -> int:
        return len(self.tilts) if self.draws is None else len(self.draws)

    def grids(self, matches: Pairings, knockout: bool, scale: float = 1.0) -> Floats:
        """(versions, matches, size, size)"""
        if self.moving:
            rates = self.log_rates(matches, knockout)
            tilted = np.hstack([rates + np.array([[tilt], [-tilt]]) / 2 for tilt in self.tilts])
            grids = self.moving.grids_at(tilted, scale)
            return grids.reshape(len(self.tilts), -1, *grids.shape[1:])
        fixtures, source, turned = self._distinct(matches, knockout)
        grids = self._checked(self.model.score_grids(fixtures, scale, self.draws))[:, source]
        grids[:, turned] = grids[:, turned].swapaxes(2, 3)
        return grids

    def grids_in_parts(self, matches: Pairings, knockout: bool) -> Iterator[tuple[slice, Floats]]:
        """The same, in parts that take little memory."""
        for rows in batches(len(matches.first), self._grids_at_once(matches, knockout)):
            yield rows, self.grids(matches.take(rows), knockout)

    def _grids_at_once(self, matches: Pairings, knockout: bool) -> int:
        count = len(matches.first)
        if count <= FEW_MATCHES:
            return count
        sample = self.grids(matches.take(slice(0, count, count // SAMPLE)), knockout)
        return min(CELLS_AT_ONCE // sample[:, 0].size, MATCHES_AT_ONCE)

    def outcomes(self, matches: Pairings, scale: float = 1.0) -> Floats:
        """(versions, matches, 3): team 1's chances to win, draw and lose a knockout match."""
        if self.moving:
            return outcomes_of(self.grids(matches, True, scale))
        fixtures, source, turned = self._distinct(matches, knockout=True)
        chances = self._checked(self.model.outcome_chances(fixtures, scale, self.draws))[:, source]
        return np.where(turned[:, None], chances[..., ::-1], chances)

    def log_rates(self, matches: Pairings, knockout: bool) -> Floats:
        """(2, matches) under moving strengths."""
        assert self.moving
        fixtures, source, turned = self._distinct(matches, knockout)
        rates = self.moving.log_rates(fixtures)[:, source]
        return np.where(turned, rates[::-1], rates)

    def to_advance(self, ties: Pairings, rule: TieRule, first_score: tuple[int, int] | None = None) -> Floats:
        """(versions, ties) for team 1, who hosts the first of two legs."""
        needs_grids = rule.legs == 2 or rule.extra_time == "golden_goal" or self.moving
        # A tie and its reverse have the same two legs, so they go into the same part.
        order = np.lexsort(np.sort([ties.first, ties.second], axis=0))
        chances = np.empty((self.versions, len(order)))
        for part in batches(len(order), self._grids_at_once(ties, True) if needs_grids else MATCHES_AT_ONCE):
            chances[:, order[part]] = self._to_advance(ties.take(order[part]), rule, first_score)
        return chances

    def _to_advance(self, ties: Pairings, rule: TieRule, first_score: tuple[int, int] | None) -> Floats:
        first_leg, last_leg = None, self._leg(ties)
        if rule.legs == 2:
            first_leg, last_leg = self._two_legs(ties)
        return chance_to_advance(
            last_leg,
            self.deciders,
            extra_time=rule.extra_time,
            first_leg=first_leg,
            first_score=first_score,
            away_goals=rule.away_goals,
        )

    def _leg(self, matches: Pairings) -> Leg:
        return Leg(
            lambda scale: self.grids(matches, True, scale), lambda scale: self.outcomes(matches, scale)
        )

    def _two_legs(self, ties: Pairings) -> tuple[Leg, Leg]:
        """Their 90 minutes are put to the model together, each with its host first."""
        returns = Pairings.of(ties.second, ties.first, self.field.has_home[ties.second].astype(int))
        first, second = np.split(self.grids(Pairings(*np.hstack([ties, returns])), True), 2, axis=1)
        last_leg = self._leg(ties._replace(home_side=2 * returns.home_side))
        return self._leg(ties).knowing(first), last_leg.knowing(second.swapaxes(2, 3))

    def with_draws(self, draws: Floats) -> Self:
        return replace(self, draws=draws)

    def _distinct(self, matches: Pairings, knockout: bool) -> tuple[pd.DataFrame, Ints, Bools]:
        """The fixtures with any home side first, each match's row among them, and whether it was turned."""
        first, second, home, day = matches
        turned = (home == 2) | ((home == 0) & (first > second))
        keys = (day - UNDATED, np.where(turned, second, first), np.where(turned, first, second), home > 0)
        shape = (int(keys[0].max()) + 1, self.field.size, self.field.size, 2)
        distinct, source = np.unique(np.ravel_multi_index(keys, shape), return_inverse=True)
        day, first, second, home = np.unravel_index(distinct, shape)
        return self.fixtures(Pairings(first, second, home, day + UNDATED), knockout), source, turned

    def fixtures(self, matches: Pairings, knockout: bool) -> pd.DataFrame:
        """The table that a model is given. Its `date` is that of the covariates, unless strengths move."""
        names = np.array(self.field.names, object)
        count = len(matches.first)
        texts = {
            "team1": names[matches.first],
            "team2": names[matches.second],
            "edition": np.full(count, self.edition, object),
        }
        # Left to itself, pandas would convert the texts, and the model would convert them back.
        columns: dict[str, object] = {name: pd.Series(own, dtype=object) for name, own in texts.items()}
        columns |= {"home_side": matches.home_side, "knockout": np.full(count, int(knockout))}
        if self.covariate_day:
            columns["date"] = np.full(count, self.covariate_day.to_datetime64())
        dated = matches.day != UNDATED
        if dated.any():
            columns["match_day"] = days = (EPOCH + pd.to_timedelta(matches.day, "D")).where(dated)
            if self.moving:
                columns["date"] = days.fillna(self.covariate_day or days.min())
        return pd.DataFrame(columns, copy=False)

    def _checked(self, chances: Floats) -> Floats:
        if not np.isfinite(chances).all():
            raise InputError("The model gives some fixture no finite chances. Check its fit and covariates.")
        return chances[None] if self.draws is None else chances

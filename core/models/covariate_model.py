"""A model whose scoring rates are a function of each fixture's covariates and teams."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from ...data import TeamIndex
from ..arrays import Floats, Ints
from ..design.inputs import DesignInfo, Inputs, check_size, no_inputs
from ..spec.covariate import FACTOR, TRANSFORMS, parse_covariate
from .fixtures import fixture_inputs
from .model import Model
from .orders import Orders
from .teams import TeamRecord, ranking_table


@dataclass(frozen=True, eq=False, repr=False)
class CovariateModel(Model):
    design_info: DesignInfo
    record: TeamRecord

    @abstractmethod
    def predictors(self, inputs: Inputs, coefficients: Floats | None = None) -> Floats:
        """(predictors, n), or (draws, predictors, n), with the sides as they are listed."""

    @property
    def known_teams(self) -> list[str]:
        return [*self.design_info.teams, *self.lookups.teams]

    def inputs(self, fixtures: pd.DataFrame) -> Inputs:
        return fixture_inputs(fixtures, self.spec, self.design_info, self.lookups)

    def linear_predictors(self, fixtures: pd.DataFrame, draws: Floats | None = None) -> tuple[Floats, Orders]:
        inputs, venue = self.inputs(fixtures), self.spec.data.venue
        # Counts without teams, such as two products' sales, have no other order.
        teamless = self.info.n > 0 and not self.design_info.teams and venue is None
        orders = Orders.of(inputs.home_side, self.spec.model.symmetric or venue == "as_listed" or teamless)
        inputs = inputs.rearranged(orders.rows, orders.swap)
        if not self.info.all_at_home or inputs.home_side.all():
            return self.predictors(inputs, draws), orders
        # With no neutral match to learn from, neutral ground is half way between the two homes.
        homes = (
            replace(inputs, home_side=np.where(inputs.home_side, inputs.home_side, side)) for side in (1, 2)
        )
        return np.mean([self.predictors(each, draws) for each in homes], axis=0), orders

    def restricted_to(self, teams: Iterable[str]) -> Self:
        index = TeamIndex(self.design_info.teams, self.aliases)
        places = np.unique(index.require(teams, "the model's teams"))
        return self._with_teams([index.names[place] for place in places], places)

    def _with_teams(self, teams: list[str], places: Ints) -> Self:
        """`places` are the teams' positions in this model, with -1 for a newcomer."""
        design_info = self.design_info.model_copy(update={"teams": teams})
        return replace(self, design_info=design_info, record=self.record.take(places))

    @cached_property
    def ranking(self) -> pd.DataFrame:  # pyright: ignore[reportIncompatibleMethodOverride]
        if not self.design_info.teams or not (self.teams or self.record.latest):
            return pd.DataFrame()
        attack, defence = self._against_one_opponent()
        record, weights = self.record, np.array(self.record.weight) + 1e-9
        table = pd.DataFrame(
            {"team": self.design_info.teams, "attack": attack, "defence": defence, "matches": record.matches}
        )
        ranked, pools = np.ones(len(table), dtype=bool), np.ones(len(table), dtype=np.intp)
        if self.teams:
            ranked, pools = record.well_known(), np.array(record.pool)
        return ranking_table(table, self._rating_errors(weights), weights, ranked, pools)

    def _rating_errors(self, weights: Floats) -> Floats:
        """The standard error of each team's distance from the weighted mean rating."""
        return np.full(len(weights), np.nan)

    def _against_one_opponent(self, coefficients: Floats | None = None) -> tuple[Floats, Floats]:
        """Each team's log scoring rate, and minus its opponent's, over both orders of a neutral match."""
        count = len(self.design_info.teams)
        teams = np.array([np.arange(count), np.full(count, np.argmax(self.record.weight))])
        sided = {}
        for name, latest in self._latest_values().items():
            average = np.full(count, latest.mean())
            sided[name] = latest[teams] if name in self.design_info.levels else np.array([latest, average])
        match = {name: np.zeros(count) for view, name in self.spec.model.all_viewed() if view == "match"}
        neutral = Inputs(np.zeros(count, dtype=np.intp), teams, sided, match)
        inputs = neutral.rearranged(np.tile(np.arange(count), 2), swap=np.arange(2 * count) >= count)
        first, second = np.moveaxis(self.predictors(inputs, coefficients)[..., :2, :], -2, 0)
        scored = first[..., :count] + second[..., count:]
        conceded = second[..., :count] + first[..., count:]
        return scored / 2, -conceded / 2

    def _latest_values(self) -> dict[str, Floats]:
        """Covariates as in each team's last match, and features as after it."""
        latest = {name: np.array(values) for name, values in self.record.latest.items()}
        if (features := self.lookups.features) is not None:
            by_team = features.set_index("team").reindex(self.design_info.teams)
            for name in latest:
                column, transform = parse_covariate(name)
                if column in by_team and transform != FACTOR:
                    values = by_team[column].to_numpy(dtype=float)
                    latest[name] = TRANSFORMS[transform](values) if transform else values
        return latest

    def stored(self) -> dict[str, Any]:
        return {"vocabulary": self.design_info.model_dump(), "record": self.record.model_dump()}

    def check(self) -> None:
        """For a model from a file: whatever would fail later, in a forecast, raises a ValueError here."""
        check_size(self.spec, self.design_info, 0)
        record, teams = self.record, self.design_info.teams
        sided = set(no_inputs(self.spec.model).sided)
        lists = [record.matches, record.weight, record.pool, *record.latest.values()]
        if any(len(values) != len(teams) for values in lists) or (teams and set(record.latest) != sided):
            raise ValueError("its records do not match its teams")

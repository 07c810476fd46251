"""The covariates of some matches as arrays, and what a model must remember to read new matches alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field

from ...data import InputError
from ..arrays import Bools, Floats, Ints
from ..spec import ModelSpec, Spec
from ..spec.terms import Component, Terms, View

MAX_COEFFICIENTS = 6000  # in a dense matrix, which holds all but the team effects of `method: ml`
MAX_TEAM_EFFECTS = 12_000
MAX_CELLS = 100_000_000  # columns times matches; team effects take no room


class DesignInfo(BaseModel):
    """What must be remembered of the fitted rows to give new rows the same columns."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    home: bool = False
    away: bool = False
    teams: list[str] = []
    levels: dict[str, list[str]] = {}  # by covariate; the first level is the baseline
    ranges: dict[str, tuple[float, float]] = Field(default_factory=dict)  # by smoothed term
    centres: dict[str, list[float]] = Field(default_factory=dict)  # the mean of each smooth's basis

    def levels_of(self, components: Sequence[Component]) -> list[list[str]]:
        """For each factor in a term, the levels that have a column."""
        factors = [own for own in components if own.covariate in self.levels]
        return [self.levels[own.covariate][own.has_baseline :] for own in factors]


@dataclass(frozen=True, eq=False)
class Inputs:
    """Each covariate's values, or for a factor the positions of its levels."""

    home_side: Ints  # (n,): 1, 2, or 0 on neutral ground
    teams: Ints  # (2, n) positions in `DesignInfo.teams`
    sided: dict[str, NDArray[Any]]  # (2, n)
    match: dict[str, NDArray[Any]]  # (n,)

    def __len__(self) -> int:
        return len(self.home_side)

    def at_home(self) -> Floats:
        return np.array([self.home_side == 1, self.home_side == 2], dtype=float)

    def columns(self, view: View, components: Sequence[Component], design_info: DesignInfo) -> Floats:
        """(2, columns, n): a term as each side sees it."""
        values = self._own_values(components[0], design_info)
        for component in components[1:]:
            products = values[:, :, None] * self._own_values(component, design_info)[:, None]
            values = products.reshape(2, products.shape[1] * products.shape[2], len(self))
        if view in ("own", "match"):
            return values
        if view == "opponent":
            return values[::-1]
        difference = values - values[::-1]
        return difference if view == "difference" else np.abs(difference)

    def _own_values(self, component: Component, design_info: DesignInfo) -> Floats:
        """(2, columns, n), with a dummy for each of a factor's levels."""
        covariate, level, has_baseline = component
        if level == "home":
            return self.at_home()[:, None]
        values = self.match[covariate][None, None] if level == "match" else self.sided[covariate][:, None]
        if covariate in design_info.levels:
            levels = np.arange(int(has_baseline), len(design_info.levels[covariate]))
            values = (values == levels[:, None]).astype(float)
        return np.broadcast_to(values, (2, *values.shape[1:])) if level == "match" else values

    def rearranged(self, rows: Ints, swap: Bools) -> "Inputs":
        """These rows, with the two sides exchanged where `swap` is true."""
        home_side = self.home_side[rows]
        return Inputs(
            np.where(swap & (home_side > 0), 3 - home_side, home_side),
            exchange(self.teams[:, rows], swap),
            {name: exchange(values[:, rows], swap) for name, values in self.sided.items()},
            {name: values[rows] for name, values in self.match.items()},
        )


def exchange(sides: NDArray[Any], swap: Bools) -> NDArray[Any]:
    return np.where(swap, sides[::-1], sides)


def no_inputs(spec: ModelSpec) -> Inputs:
    viewed = list(spec.all_viewed())
    sided = {name: np.zeros((2, 0)) for view, name in viewed if view != "match"}
    match = {name: np.zeros(0) for view, name in viewed if view == "match"}
    return Inputs(np.zeros(0, dtype=np.intp), np.zeros((2, 0), dtype=np.intp), sided, match)


def check_size(spec: Spec, design_info: DesignInfo, rows: int) -> None:
    """A design too large to fit is refused before it is built."""
    model = spec.model
    two_sided = _columns(model.goals, design_info) + _columns(model.dispersion, design_info)
    one_sided = sum(_columns(terms, design_info) for terms in (model.goals1, model.goals2, model.dependence))
    size = (1 if model.equal is True else 2) * two_sided + one_sided
    cells = (2 * two_sided + one_sided) * rows
    team_effects = {False: 0, "ability": 1, True: 2}[model.goals.team_effects] * len(design_info.teams)
    if team_effects > MAX_TEAM_EFFECTS:
        raise InputError(
            f"This model has {team_effects:,} team effects, over the limit of {MAX_TEAM_EFFECTS:,}. "
            "Use fewer teams."
        )
    if spec.estimator.method != "ml":
        size += team_effects
    if size > MAX_COEFFICIENTS:
        remedy = "Use fewer levels or smooths."
        if spec.estimator.method != "ml" and team_effects:
            remedy = "Use fewer teams, levels or smooths, or `method: ml`, whose team effects do not count."
        raise InputError(
            f"This model has about {size:,} coefficients, over the limit of {MAX_COEFFICIENTS:,}. {remedy}"
        )
    if cells > MAX_CELLS:
        raise InputError(
            f"This model's columns for {rows:,} matches have {cells:,} values, over the limit of "
            f"{MAX_CELLS:,}. Use fewer matches, levels or smooths."
        )


def _columns(terms: Terms, design_info: DesignInfo) -> int:
    levels = {name: len(names) for name, names in design_info.levels.items()}
    linear = sum(prod(map(len, design_info.levels_of(terms.components(*term)))) for term in terms.linear())
    return linear + sum(levels.get(s.by or "", 1) * s.basis_size ** len(s.viewed()) for s in terms.smooth)

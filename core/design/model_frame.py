"""The model frame: the columns of a table of matches or fixtures that a spec needs, read into arrays."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...data import InputError, locate, numbers
from ...data.errors import argument, suggest
from ...data.match_arrays import MatchArrays
from ...data.rows import ORIGIN
from ...data.stages import is_knockout
from ...data.tables import was_read
from ..arrays import Floats, Ints
from ..spec import ModelSpec
from ..spec.covariate import FACTOR, TRANSFORMS, parse_covariate, split_interaction
from ..spec.terms import View
from .inputs import DesignInfo, Inputs
from .splines import curves_of, learn_curve

MAX_LEVELS = 2000
LARGEST_VALUE = 1e30


class Need(NamedTuple):
    """A covariate, and the one or two columns of a table that hold it."""

    covariate: str
    sided: bool
    columns: tuple[str, ...]

    @property
    def name(self) -> str:
        """Without any transform."""
        return parse_covariate(self.covariate).column


def sided_columns(spec: ModelSpec) -> list[str]:
    """The spec's covariates that have a value for each team, without their transforms."""
    return list(
        dict.fromkeys(parse_covariate(name).column for view, name in spec.all_viewed() if view != "match")
    )


def with_knockout(table: pd.DataFrame, spec: ModelSpec) -> pd.DataFrame:
    """A file with a `stage` needs no `knockout` column of its own."""
    if "knockout" in table or "stage" not in table or ("match", "knockout") not in spec.all_viewed():
        return table
    return table.assign(knockout=knockout_flags(table))


def knockout_flags(table: pd.DataFrame) -> Floats:
    """1 where the stage is named as a knockout round, 0 for another stage, and NaN for none."""
    if "stage" not in table:
        return np.full(len(table), np.nan)
    codes, stages = pd.factorize(table["stage"])
    return np.array([*(is_knockout(str(stage)) for stage in stages), np.nan])[codes]


def needs_of(spec: ModelSpec, table: pd.DataFrame, covariates: pd.DataFrame | None) -> list[Need]:
    """The columns of `covariates` only serve as suggestions."""
    present, elsewhere = set(table.columns), [] if covariates is None else list(map(str, covariates.columns))
    needs = []
    for view, covariate in spec.all_viewed():
        try:
            needs.append(_need(view, covariate, present, elsewhere))
        except InputError as error:
            raise InputError(f"{error}{_why_no_interaction(spec, covariate)}") from None
    _check_interactions(spec, needs)
    return list(dict.fromkeys(needs))


def _check_interactions(spec: ModelSpec, needs: list[Need]) -> None:
    """A ready-made difference says nothing of the product of each side's own values."""
    ready_made = {need.covariate for need in needs if need.sided and len(need.columns) == 1}
    if not ready_made:
        return
    for terms in spec.all_terms():
        for view, term in terms.linear():
            by_side = [own.covariate for own in terms.components(view, term) if own.level != "match"]
            if len(by_side) > 1 and (lone := sorted(ready_made.intersection(by_side))):
                raise InputError(
                    f"{term!r} needs each side's {lone[0]}, as {lone[0]}1 and {lone[0]}2. "
                    "If it has one value for the match, list it under `match` too."
                )


def _need(view: View, covariate: str, present: set[str], elsewhere: list[str]) -> Need:
    column, transform = parse_covariate(covariate)
    pair = (f"{column}1", f"{column}2")
    if view != "match" and present.issuperset(pair):
        return Need(covariate, True, pair)
    ready_made = view in ("difference", "abs_difference") and transform is None
    if column in present and (view == "match" or ready_made):
        return Need(covariate, view != "match", (column,))
    pairs = [name[:-1] for name in sorted(present) if name.endswith("1") and f"{name[:-1]}2" in present]
    if view == "match" and column in (*pairs, *elsewhere):
        raise InputError(f"{column!r} has a value for each team. List it under own, opponent or difference.")
    if view == "match":
        own = sorted(name for name in present if name not in (*ORIGIN, "home_side", "goals1", "goals2"))
        raise InputError(
            f"The model needs the column {column!r}, which these matches lack. Add it, or for forecasts give "
            f"its value in the spec, as in `forecast: {{{column}: 0}}`. {suggest(column, own)}"
        )
    if column in present:
        raise InputError(
            f"{column!r} has one value for the match. List it under `match`, even for an interaction, "
            f"or give each side's value as {pair[0]} and {pair[1]}."
        )
    known = [name for name in (*pairs, *elsewhere) if name not in ("team", "goals", "pens", "et_goals")]
    advice = f" {suggest(column, known)}" if known else ""
    raise InputError(
        f"The model needs the covariate {column!r}: give a file that has it with {argument('covariates')}, "
        f"or the columns {pair[0]} and {pair[1]} beside the matches.{advice}"
    )


def _why_no_interaction(spec: ModelSpec, covariate: str) -> str:
    """For a name with a colon that was taken for a column's."""
    try:
        joins_several = len(split_interaction(covariate)) > 1
    except ValueError as error:
        return f" Nor is it an interaction: {error}"
    smoothed = {name for terms in spec.all_terms() for smooth in terms.smooth for _, name in smooth.viewed()}
    if joins_several and covariate in smoothed:
        return (
            " Note that a smooth takes no interaction. For a surface, write {own: [elo, age]}; or use `by`."
        )
    return ""


def number_sides(matches: pd.DataFrame) -> tuple[list[str], Ints]:
    """The teams in alphabetical order, and each side's position among them, (2, n)."""
    return MatchArrays(matches).teams


def home_sides(table: pd.DataFrame) -> Ints:
    return checked_home_sides(table["home_side"].to_numpy(), table)


def checked_home_sides(sides: NDArray[Any], table: pd.DataFrame) -> Ints:
    if (wrong := (sides != 0) & (sides != 1) & (sides != 2)).any():
        raise InputError(f"{_place(table, wrong)}: home_side should be 1, 2, or 0 for nobody.")
    return sides.astype(np.intp, copy=False)


def read_inputs(
    needs: list[Need], table: pd.DataFrame, home_side: Ints, teams: Ints, design_info: DesignInfo
) -> Inputs:
    inputs = Inputs(home_side, teams, {}, {})
    for need in needs:
        if need.covariate in design_info.levels:
            values = _level_positions(need, table, design_info.levels[need.covariate])
        else:
            values = _numbers(need, table)
        if not need.sided:
            inputs.match[need.covariate] = values[0]
        else:
            # A ready-made difference is half for one side and half against the other.
            inputs.sided[need.covariate] = values if len(values) == 2 else values * [[0.5], [-0.5]]
    return inputs


def learn_levels(needs: list[Need], table: pd.DataFrame) -> dict[str, list[str]]:
    """Text becomes dummies, and so do numbers inside factor(...)."""
    levels = {}
    for need in needs:
        transform = parse_covariate(need.covariate).transform
        if transform != FACTOR and table[need.columns[0]].dtype.kind == "M":
            raise InputError(
                f"{need.covariate!r} holds dates, which are not numbers. Add a column such as the year."
            )
        is_text = any(table[column].dtype.kind not in "fiub" for column in need.columns)
        if transform != FACTOR and (transform or not is_text or (need.sided and len(need.columns) == 1)):
            continue
        names = sorted({name for _, distinct in _factorised(need, table) for name in distinct})
        if len(names) > MAX_LEVELS:
            raise InputError(f"{need.covariate!r} has {len(names):,} levels; the limit is {MAX_LEVELS:,}.")
        levels[need.covariate] = list({name.casefold(): name for name in names}.values())
    return levels


def learn_smooths(spec: ModelSpec, inputs: Inputs, weights: Floats, design_info: DesignInfo) -> None:
    for terms in spec.all_terms():
        for curve in curves_of(terms.smooth, design_info):
            learn_curve(curve, inputs, weights, design_info)


def _factorised(need: Need, table: pd.DataFrame) -> Iterator[tuple[Ints, list[str]]]:
    for column in need.columns:
        codes, distinct = pd.factorize(table[column])
        yield codes, [f"{value:.15g}" if isinstance(value, float) else str(value) for value in distinct]


def _level_positions(need: Need, table: pd.DataFrame, levels: list[str]) -> NDArray[Any]:
    positions = {level.casefold(): position for position, level in enumerate(levels)}
    sides = []
    for codes, distinct in _factorised(need, table):
        for code, name in enumerate(distinct):
            if name.casefold() not in positions:
                raise InputError(
                    f"{_place(table, codes == code)}: the model was not fitted on {need.covariate} {name!r}. "
                    f"{suggest(name, levels)}"
                )
        sides.append(np.array([positions[name.casefold()] for name in distinct], dtype=np.intp)[codes])
    return np.array(sides)


def _numbers(need: Need, table: pd.DataFrame) -> NDArray[Any]:
    given = values = np.array([numbers(table, column) for column in need.columns])
    if (transform := parse_covariate(need.covariate).transform) in TRANSFORMS:
        with np.errstate(all="ignore"):
            values = TRANSFORMS[transform](given)
    if (bad := ~(np.abs(values) < LARGEST_VALUE)).any():
        side, row = np.argwhere(bad)[0]
        raise InputError(
            f"{_place(table, bad[side])}: {need.covariate} is not a usable number where "
            f"{need.columns[side]} is {given[side, row]:g}. Correct the value, or choose another transform."
        )
    return values


def _place(table: pd.DataFrame, rows: NDArray[np.bool_]) -> str:
    first = table.iloc[int(rows.argmax())]
    teams = [f"{first['team1']} v {first['team2']}"] if "team1" in table else []
    return ", ".join([locate(table, rows), *teams] if was_read(table) else teams) or "A fixture"

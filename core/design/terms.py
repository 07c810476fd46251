"""A spec's terms become the blocks of a design."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple, get_args

import numpy as np

from ...data import InputError
from ...data.errors import suggest
from ..arrays import Bools, Floats
from ..families.base import Role
from ..spec import ModelSpec
from ..spec.model import Equal
from ..spec.terms import Terms, term_name
from .inputs import DesignInfo, Inputs
from .matrix import Block, Design, Kind, Part, Roughness
from .splines import curve_columns, curve_roughness, curves_of


class Term(NamedTuple):
    name: str
    covariate: str
    kind: Kind
    names: tuple[str, ...]
    columns: Floats  # (2, columns, n), as each side sees them
    mirror: int  # side 2's columns are side 1's times this, or 0 if they are unrelated
    roughness: tuple[Roughness, ...] = ()


def build_design(spec: ModelSpec, design_info: DesignInfo, inputs: Inputs) -> Design:
    predictors = spec.distribution.predictors
    units = list(zip(predictors, np.eye(len(predictors)), strict=True))
    constant = Term("intercept", "intercept", "intercept", ("intercept",), np.ones((2, 1, len(inputs))), 1)

    def slots(role: Role) -> dict[int, Floats]:
        """The loadings of each side's predictor in this role. Dependence is seen from side 1."""
        return {predictor.side or 1: unit for predictor, unit in units if predictor.role == role}

    def terms_of(terms: Terms, intercept: bool = True) -> list[Term]:
        listed = list(_terms(terms, design_info, inputs))
        return [constant, *listed] if intercept else listed

    goals, dispersion = slots("goals"), slots("dispersion")
    blocks = list(_two_sided("goals", terms_of(spec.goals), goals, spec.equal))
    at_home = inputs.at_home()[:, None]
    for name, wanted, columns in (
        ("home", design_info.home, at_home),
        ("away", design_info.away, at_home[::-1]),
    ):
        if wanted:
            blocks.append(_shared("goals", Term(name, name, "home", (name,), columns, 0), goals))
    for side, terms in ((1, spec.goals1), (2, spec.goals2)):
        blocks += [_one_sided("goals", term, side, goals) for term in terms_of(terms, intercept=False)]
    if dispersion:
        same_margins = len(set(spec.margins)) == 1
        blocks += _two_sided("dispersion", terms_of(spec.dispersion), dispersion, same_margins and spec.equal)
    if dependence := slots("dependence"):
        blocks += [_of_the_match("dependence", term, dependence) for term in terms_of(spec.dependence)]
    if inflation := slots("inflation"):
        blocks += [_of_the_match("inflation", term, inflation) for term in terms_of(Terms.model_construct())]
    blocks.sort(key=lambda block: (_ROLES.index(block.role), block.side or 0, block.kind != "intercept"))
    _check_equal(blocks, spec)
    return Design([*blocks, *_team_effects(spec, design_info, inputs, goals)])


_ROLES = get_args(Role)
_MIRROR = {"own": 0, "opponent": 0, "difference": -1, "abs_difference": 1, "match": 1}


def _terms(terms: Terms, design_info: DesignInfo, inputs: Inputs) -> Iterator[Term]:
    for view, term in terms.linear():
        name, components = term_name(view, term), terms.components(view, term)
        names = (name,)
        if factors := design_info.levels_of(components):
            names = tuple(f"{name}[{':'.join(levels)}]" for levels in product(*factors))
        if names:
            yield Term(
                name, term, "linear", names, inputs.columns(view, components, design_info), _MIRROR[view]
            )
    for curve in curves_of(terms.smooth, design_info):
        columns = curve_columns(curve, inputs, design_info)
        names = tuple(f"{curve.name}.{i + 1}" for i in range(columns.shape[1]))
        yield Term(curve.name, curve.term, "smooth", names, columns, 0, curve_roughness(curve, design_info))


def _two_sided(
    role: Role, terms: list[Term], slots: dict[int, Floats], equal: bool | Equal
) -> Iterator[Block]:
    for term in terms:
        alike = equal if isinstance(equal, bool) else equal.covers(term.name, term.covariate)
        if alike and (isinstance(equal, bool) or equal.strength is None):
            yield _shared(role, term, slots)
        else:
            yield from (_one_sided(role, term, side, slots, alike) for side in slots)


def _shared(role: Role, term: Term, slots: dict[int, Floats]) -> Block:
    if term.mirror:
        parts = (Part(tuple(slots[1] + term.mirror * slots[2]), term.columns[0]),)
    else:
        parts = tuple(Part(tuple(slots[side]), term.columns[side - 1]) for side in slots)
    return Block(role, term.name, term.kind, term.names, parts, term.roughness)


def _one_sided(role: Role, term: Term, side: int, slots: dict[int, Floats], pulled: bool = False) -> Block:
    part = Part(tuple(slots[side]), term.columns[side - 1])
    return Block(role, term.name, term.kind, term.names, (part,), term.roughness, side, pulled)


def _of_the_match(role: Role, term: Term, slots: dict[int, Floats]) -> Block:
    return replace(_one_sided(role, term, 1, slots), side=None)


def _team_effects(
    spec: ModelSpec, design_info: DesignInfo, inputs: Inputs, goals: dict[int, Floats]
) -> list[Block]:
    """Attack is strength + style and defence is strength - style.

    Good teams both score and keep goals out, so strength varies far more than style, and each gets
    its own shrinkage. With the same shrinkage on both, this is a ridge on attack and defence.
    """
    if not spec.goals.team_effects:
        return []
    gap, total = goals[1] - goals[2], goals[1] + goals[2]
    effects = {"strength": (gap, -gap)}
    if spec.goals.team_effects is True:
        effects["style"] = (total, total)
    ridge = np.full((1, 1), float(len(effects)))
    return [
        Block(
            "goals",
            effect,
            "team",
            tuple(f"{effect}[{team}]" for team in design_info.teams),
            tuple(Part(tuple(loading), teams) for loading, teams in zip(loadings, inputs.teams, strict=True)),
            (Roughness(effect, ridge, spec.goals.shrinkage_of(effect)),),
        )
        for effect, loadings in effects.items()
    ]


def _check_equal(blocks: list[Block], spec: ModelSpec) -> None:
    if isinstance(spec.equal, Equal):
        known = {block.term for block in blocks} | {covariate for _, covariate in spec.all_viewed()}
        known |= {term for terms in spec.all_terms() for _, term in terms.linear()}
        for name in {*(spec.equal.terms or ()), *spec.equal.apart} - known:
            raise InputError(f"model.equal: there is no term {name!r}. {suggest(name, sorted(known))}")


def fixed_coefficients(spec: ModelSpec, design: Design) -> tuple[Bools, Floats]:
    """Which coefficients are fixed, and their values on the covariates' own scale."""
    held, values = np.zeros(design.size, dtype=bool), np.zeros(design.size)
    fixed = [term for terms in spec.fixed.coefficients.values() for term in terms]
    for term in spec.fixed.scale:
        if term not in fixed:
            raise InputError(f"model.fixed.scale: {term!r} has no fixed coefficient. {suggest(term, fixed)}")
    for predictor, terms in spec.fixed.coefficients.items():
        for term, value in terms.items():
            position = design.position_of(predictor, term)
            held[position], values[position] = True, value / spec.fixed.scale.get(term, 1)
    return held, values

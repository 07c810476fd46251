"""A spec's `compare:` section becomes a list of alternatives: every combination that makes sense, once."""

import json
import re
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ...data import InputError
from ...data.errors import suggest
from ..copulas import COPULAS, ROTATABLE
from ..families import FAMILIES
from ..margins import MARGINS
from ..spec import EstimatorSpec, ModelSpec, Spec
from .variants import variant

MAX_COMBINATIONS = 5000
FAMILY, COPULA, ROTATION, MARGIN = "model.family", "model.copula", "model.rotation", "model.margins"
EVERY: dict[str, list[Any]] = {
    FAMILY: list(FAMILIES),
    COPULA: [*COPULAS, *(f"{name} {angle}" for name in ROTATABLE for angle in (90, 180, 270))],
    MARGIN: list(MARGINS),
}
# The files are read once for all alternatives, so only what happens afterwards can differ.
DATA_KEYS = ("half_life_days", "window_days", "weight", "where", "missing", "max_age_days")
OTHER_SECTIONS = ("features", "moving_strengths")


class Alternative(NamedTuple):
    spec: Spec
    settings: dict[str, str]  # its family, copula and margins, and its value of each other key


def alternatives(spec: Spec) -> list[Alternative]:
    listed = spec.compare or _usual_grid(spec)
    grid = {_full_key(key): _values(key, values) for key, values in listed.items()}
    if len(grid) < len(listed):
        raise InputError("compare lists one key twice, with and without its section. Keep one.")
    if COPULA in grid:
        grid.setdefault(FAMILY, ["copula"])
    elif "copula" in grid.get(FAMILY, ()) and spec.model.copula is None:
        grid[COPULA] = ["frank", "gaussian"]
    if (count := prod(map(len, grid.values()))) > MAX_COMBINATIONS:
        raise InputError(f"compare lists {count:,} combinations; the limit is {MAX_COMBINATIONS:,}.")
    distinct: dict[str, Alternative] = {}
    for values in product(*grid.values()):
        changes = dict(zip(grid, values, strict=True))
        changed = variant(spec, _with_rotation(changes), f"{spec.name}: compare")
        written = changed.model_dump(exclude_unset=True)
        settings = _distribution(changed.model) | {
            heading: _as_text(value) if _is_set(written, key) else ""
            for (key, value), heading in zip(changes.items(), listed, strict=False)
            if key not in (*EVERY, ROTATION)
        }
        distinct.setdefault(changed.model_dump_json(), Alternative(changed, settings))
    for key, heading in zip(grid, listed, strict=False):
        if key not in (*EVERY, ROTATION) and not any(each.settings[heading] for each in distinct.values()):
            raise InputError(f"compare.{heading} applies to none of these families and methods. Add one.")
    return list(distinct.values())


def _distribution(model: ModelSpec) -> dict[str, str]:
    copula = f"{model.copula} {model.rotation}" if model.rotation else model.copula or ""
    return {"family": model.family, "copula": copula, "margins": ", ".join(dict.fromkeys(model.margins))}


def _usual_grid(spec: Spec) -> dict[str, list[Any]]:
    if spec.estimator.grows_trees:
        return {"method": ["ml", "forest", "boosted_trees"]}
    return {"family": ["all"], "copula": ["all"]}


def _full_key(key: str) -> str:
    """A key of `model` or `estimator` needs no prefix, and nor does one of `data`."""
    sections = {"model": ModelSpec.model_fields, "estimator": EstimatorSpec.model_fields, "data": DATA_KEYS}
    owners = {name: section for section, names in sections.items() for name in names}
    first, _, rest = key.partition(".")
    if first in owners:
        return f"{owners[first]}.{key}"
    if first == "data" and rest.partition(".")[0] not in DATA_KEYS:
        raise InputError(f"compare.{key}: of `data`, only {', '.join(DATA_KEYS)} can be compared.")
    if first not in (*sections, *OTHER_SECTIONS):
        raise InputError(f"compare: there is no key {first!r}. {suggest(first, [*owners, *OTHER_SECTIONS])}")
    return key


def _values(key: str, values: list[Any]) -> list[Any]:
    if not values:
        raise InputError(f"compare.{key} lists nothing. Give it alternatives, or remove it.")
    every = EVERY.get(_full_key(key))
    return [each for value in values for each in (every if every and value == "all" else [value])]


def _with_rotation(changes: dict[str, Any]) -> dict[str, Any]:
    """`clayton 90` names its own rotation. A listed `rotation` applies to the copulas that have one."""
    if COPULA not in changes:
        return changes
    named = re.fullmatch(r"(\w+?)[ _-]?(90|180|270)", str(changes[COPULA]))
    listed = changes.get(ROTATION, 0) if changes[COPULA] in ROTATABLE else 0
    return {
        **changes,
        COPULA: named[1] if named else changes[COPULA],
        ROTATION: named[2] if named else listed,
    }


def _is_set(section: Any, key: str) -> bool:
    for name in key.split("."):
        if not isinstance(section, dict) or name not in section:
            return False
        section = section[name]
    return True


def _as_text(value: Any) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False, default=str).replace('"', "")

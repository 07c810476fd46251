"""A covariate as a spec names it: a column, perhaps inside one transform, or a product of such."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import AfterValidator

from ...data import column_name
from ...data.errors import suggest
from ..arrays import Floats

FACTOR = "factor"
MOST_IN_A_PRODUCT = 4
TRANSFORMS: dict[str, Callable[[Floats], Floats]] = {
    "abs": np.abs,
    "inverse": np.reciprocal,
    "log": np.log,
    "log1p": np.log1p,
    "logit": lambda chance: np.log(chance) - np.log1p(-chance),
    "sqrt": np.sqrt,
    "square": np.square,
}


class Covariate(NamedTuple):
    column: str
    transform: str | None

    def __str__(self) -> str:
        return f"{self.transform}({self.column})" if self.transform else self.column


@lru_cache(maxsize=4096)
def parse_covariate(text: str) -> Covariate:
    call = re.fullmatch(r"(\w+)\((.+)\)", text.strip())
    if call is None:
        return Covariate(column_name(text), None)
    transform, known = call[1].lower(), [*TRANSFORMS, FACTOR]
    if transform not in known:
        raise ValueError(f"unknown transform {call[1]!r}. {suggest(transform, known)}")
    return Covariate(column_name(call[2]), transform)


def _checked(text: str) -> str:
    covariate = parse_covariate(text)
    if re.fullmatch(r"(goals|et_goals|pens)[12]?|shootout_winner", covariate.column):
        raise ValueError(f"{covariate.column!r} is known only after the match, so it cannot be a covariate.")
    return str(covariate)


CovariateName = Annotated[str, AfterValidator(_checked)]


def split_interaction(term: str) -> list[str]:
    """The covariates that colons join, as in `elo:promoted`. A ValueError says why they cannot be joined."""
    parts = re.split(r"(?:_:_|:_?)(?![^()]*\))", term)  # spaces have become underscores
    if len(parts) > MOST_IN_A_PRODUCT or not all(parts):
        raise ValueError(f"an interaction joins 2 to {MOST_IN_A_PRODUCT} covariates, as in elo:promoted.")
    return [_checked(part) for part in parts]


@lru_cache(maxsize=4096)
def covariates_in(term: str) -> tuple[str, ...]:
    """Those of an interaction. A name that cannot be one, such as `goals:shots`, can only be a column's."""
    try:
        return tuple(split_interaction(term))
    except ValueError:
        return (term,)

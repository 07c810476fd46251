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


def covariates_in(term: str) -> list[str]:
    """The one covariate of a plain term, or those of an interaction such as `elo:promoted`."""
    return re.split(r":(?![^()]*\))", term)


def _checked_covariate(text: str) -> str:
    if len(covariates_in(text)) > 1:
        raise ValueError(f"{text!r} is an interaction, where one covariate is needed.")
    covariate = parse_covariate(text)
    if re.fullmatch(r"(goals|et_goals|pens)[12]?|shootout_winner", covariate.column):
        raise ValueError(f"{covariate.column!r} is known only after the match, so it cannot be a covariate.")
    return str(covariate)


def _checked_term(text: str) -> str:
    covariates = covariates_in(text)
    if len(covariates) > 1 and (len(covariates) > MOST_IN_A_PRODUCT or not all(map(str.strip, covariates))):
        raise ValueError(f"an interaction joins 2 to {MOST_IN_A_PRODUCT} covariates, as in elo:promoted.")
    return ":".join(map(_checked_covariate, covariates))


CovariateName = Annotated[str, AfterValidator(_checked_covariate)]
TermName = Annotated[str, AfterValidator(_checked_term)]

"""The `estimator:` section of a spec."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ...data import Section, column_name
from ..families.base import Role
from .terms import Amount

Method = Literal["ml", "lasso", "boosting", "forest", "boosted_trees"]

_RESAMPLING = {"folds", "seed", "resamples"}
_STOPPING = {"steps", "max_steps", "stopping"}
_INTERCEPTS = {"start", "refit_intercepts"}
KEYS_OF: dict[Method, set[str]] = {
    "ml": set(),
    "lasso": {"choose", "adaptive", "penalty", "path_length", "refit", *_RESAMPLING},
    "boosting": {"cyclic", "step_length", "centre", "stability", *_INTERCEPTS, *_STOPPING, *_RESAMPLING},
    "forest": {"trees", "min_leaf", "seed"},
    "boosted_trees": {"trees", "min_leaf", "step_length", "seed"},
}

Folds = Annotated[
    Annotated[int, Field(ge=2, le=1000)] | Annotated[str, AfterValidator(column_name)],
    Field(union_mode="left_to_right"),
]
Steps = Annotated[int, Field(ge=0, le=100_000)]


class Stability(Section):
    """Stability selection for boosting."""

    terms: int | None = Field(
        default=None, ge=1, description="How many terms each half of the matches chooses"
    )
    cutoff: float = Field(default=0.75, gt=0.5, le=1, description="The share of halves that keeps a term")
    pairs: int = Field(default=50, ge=1, le=1000, description="How often the matches are halved")


class EstimatorSpec(Section):
    method: Method = "ml"
    folds: Folds = Field(default=10, description="A number of random folds, or a column such as edition")
    seed: int = Field(default=1, ge=0, lt=2**32)
    resamples: int = Field(default=100, ge=0, le=10_000, description="The refits that --uncertain draws from")

    choose: Literal["aic", "bic", "cv"] = Field(
        default="aic", description="How the LASSO's penalty is chosen"
    )
    adaptive: bool = Field(default=True, description="Weigh each term by 1 / its unpenalised size")
    penalty: Amount | None = Field(default=None, description="A fixed LASSO penalty")
    path_length: int = Field(default=100, ge=2, le=1000)
    refit: bool = Field(default=False, description="Fit the chosen terms again, without the LASSO")

    cyclic: bool = Field(default=False, description="Update every predictor in turn, or only the best")
    steps: Steps | dict[str, Steps] | None = Field(
        default=None, description="A fixed number of steps, or one for each predictor"
    )
    stopping: Literal["joint", "separate"] = Field(
        default="joint", description="Whether resampling chooses one stopping step, or one for each predictor"
    )
    stability: bool | Stability = Field(default=False, description="Keep only terms that are chosen steadily")
    max_steps: int = Field(default=1000, ge=1, le=100_000, description="The most that resampling may choose")
    step_length: float = Field(default=0.1, gt=0, le=1)
    centre: bool = Field(default=True, description="Centre each column before it is boosted")
    start: dict[Role, float] = Field(default={}, description="Where each predictor's boosting starts")
    refit_intercepts: bool = Field(default=False, description="End with the intercepts' maximum likelihood")

    trees: int = Field(default=300, ge=1, le=5000)
    min_leaf: int | None = Field(default=None, ge=1, description="The fewest scores in a leaf")

    @model_validator(mode="after")
    def _keys_suit_the_method(self) -> Self:
        for key in sorted(self.model_fields_set - KEYS_OF[self.method] - {"method"}):
            methods = " or ".join(method for method, keys in KEYS_OF.items() if key in keys)
            raise ValueError(f"{key!r} does nothing with `method: {self.method}`. It belongs to {methods}.")
        if self.steps is not None and self.stopping == "separate":
            raise ValueError(
                "`stopping: separate` chooses the steps, which `steps` fixes. Remove one of them."
            )
        return self

    @property
    def stability_selection(self) -> Stability | None:
        if isinstance(self.stability, Stability):
            return self.stability
        return Stability() if self.stability else None

    @property
    def takes_penalties(self) -> bool:
        return self.method in ("ml", "lasso")

    @property
    def grows_trees(self) -> bool:
        return self.method in ("forest", "boosted_trees")

"""The terms of one linear predictor, as a spec lists them."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from ...data import Section
from .covariate import CovariateName, covariates_in

# How a covariate enters: the scoring side's value, the other side's, their difference, or one for the match.
View = Literal["own", "opponent", "difference", "abs_difference", "match"]
VIEWS: tuple[View, ...] = get_args(View)

MAX_SMOOTH_COLUMNS = 400

Amount = Annotated[float, Field(ge=0, le=1e12)]
Multiplier = Amount | Literal["auto"]  # of a penalty: its lambda


def listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Covariates = Annotated[
    list[CovariateName],
    BeforeValidator(listed, json_schema_input_type=str | list[str]),
    Field(max_length=5000),
]


class Views(Section):
    own: Covariates = Field(default=[], description="The scoring side's value")
    opponent: Covariates = Field(default=[], description="The other side's value")
    difference: Covariates = Field(default=[], description="Own minus opponent")
    abs_difference: Covariates = Field(default=[], description="The size of the difference")
    match: Covariates = Field(default=[], description="One value for the whole match")

    def viewed(self) -> list[tuple[View, str]]:
        if self.model_fields_set.isdisjoint(VIEWS):  # as in most sections, which a fit asks many times
            return []
        return list(dict.fromkeys((view, name) for view in VIEWS for name in getattr(self, view)))


class Smooth(Views):
    """A penalised spline of one covariate, or a tensor product of two or three."""

    by: CovariateName | None = Field(default=None, description="A match factor: one curve for each level")
    size: int | None = Field(default=None, ge=4, le=40, description="Basis functions along each covariate")
    smoothing: Multiplier = Field(default="auto", description="The multiplier of the roughness penalty")

    @property
    def basis_size(self) -> int:
        return self.size or (10 if len(self.viewed()) == 1 else 5)

    @model_validator(mode="after")
    def _small_enough(self) -> Self:
        if not 1 <= len(self.viewed()) <= 3:
            raise ValueError("a smooth takes one to three covariates, as in {own: age}.")
        if self.basis_size ** len(self.viewed()) > MAX_SMOOTH_COLUMNS:
            raise ValueError(f"a smooth is limited to {MAX_SMOOTH_COLUMNS} basis functions. Lower `size`.")
        return self


class Component(NamedTuple):
    """A covariate within a linear term, which is the product of its components."""

    covariate: str
    level: Literal["team", "match", "home"]  # where its values come from; `home` is 1 for the side at home
    has_baseline: bool  # whether a factor leaves out its first level

    @classmethod
    def alone(cls, view: View, covariate: str) -> Self:
        return cls(covariate, "match" if view == "match" else "team", has_baseline=True)


class Terms(Views):
    smooth: list[Smooth] = Field(default=[], max_length=100)
    ridge: Multiplier | None = Field(default=None, description="A ridge on the standardised linear terms")
    whole: Covariates = Field(default=[], description="Names with a colon that are no interactions")

    @model_validator(mode="after")
    def _each_smooth_once(self) -> Self:
        smoothed = [(*smooth.viewed(), smooth.by) for smooth in self.smooth]
        if len(set(smoothed)) < len(smoothed):
            raise ValueError("`smooth` lists the same covariates twice. Remove one entry.")
        return self

    def linear(self) -> list[tuple[View, str]]:
        """A smooth is centred within each level of `by`, so the levels need means of their own."""
        if not self.smooth:
            return self.viewed()
        levels: list[tuple[View, str]] = [("match", smooth.by) for smooth in self.smooth if smooth.by]
        return list(dict.fromkeys([*self.viewed(), *levels]))

    def interactions(self) -> list[str]:
        return [term for _, term in self.viewed() if len(self._covariates_in(term)) > 1]

    def _covariates_in(self, term: str) -> tuple[str, ...]:
        if ":" not in term or term in self.whole or any(smooth.by == term for smooth in self.smooth):
            return (term,)
        return covariates_in(term)

    def components(self, view: View, term: str) -> list[Component]:
        """As in R, a factor has a baseline only if the term without it is there to serve as one."""
        covariates = self._covariates_in(term)
        if len(covariates) == 1:
            return [Component.alone(view, term)]
        listed = [(own, self._covariates_in(name)) for own, name in self.linear()]
        margins = [{"home"}, *(set(names) for own, names in listed if own in (view, "match"))]
        of_the_match = {"knockout", *(name for own, names in listed if own == "match" for name in names)}
        components = []
        for covariate in covariates:
            level = "match" if covariate in of_the_match else "team"
            if covariate == "home" and level == "team" and (view, "home") not in self.viewed():
                level = "home"
            components.append(Component(covariate, level, set(covariates) - {covariate} in margins))
        return components

    def all_viewed(self) -> Iterator[tuple[View, str]]:
        """Each covariate that the terms need, and how."""
        for view, term in self.linear():
            for covariate, level, _ in self.components(view, term):
                if level != "home":
                    yield "match" if level == "match" else view, covariate
        for smooth in self.smooth:
            yield from smooth.viewed()


class Shrinkage(Section):
    strength: Multiplier = "auto"
    style: Multiplier = "auto"


class GoalTerms(Terms):
    """The log of one side's scoring rate."""

    home: bool | None = Field(default=None, description="Home advantage; on if shared and a side is at home")
    away: bool = Field(default=False, description="A separate effect on the visitors' goals")
    team_effects: bool | Literal["ability"] = Field(default=False, description="Attack and defence, or one")
    shrinkage: Multiplier | Shrinkage = Field(default="auto", description="1 / variance of the team effects")
    shrink_toward: Literal["average", "opponents"] = Field(
        default="average", description="What a team with few matches is taken to resemble"
    )

    def shrinkage_of(self, effect: str) -> Multiplier:
        return getattr(self.shrinkage, effect) if isinstance(self.shrinkage, Shrinkage) else self.shrinkage


def term_name(view: View, covariate: str) -> str:
    return covariate if view == "match" else f"{view}({covariate})"

"""The `model:` section of a spec."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ...data import Section, column_name
from ..copulas import COPULAS
from ..families import FamilyName, make_family
from ..families.base import Family
from ..families.inflated import DiagonalInflated
from ..margins import MARGINS
from .terms import GoalTerms, Multiplier, Terms, View, listed

_MARGIN_WORDS = {"poisson": "Poisson", "com_poisson": "COM-Poisson", "weibull": "Weibull count"}

Names = Annotated[list[str], BeforeValidator(listed, json_schema_input_type=str | list[str])]


def _number_or_text(value: Any) -> Any:
    flags = {"true": 1.0, "false": 0.0}
    return flags.get(value.lower(), value) if isinstance(value, str) else value


Value = Annotated[float | str, Field(union_mode="left_to_right"), BeforeValidator(_number_or_text)]


class Equal(Section):
    """Which coefficients the two sides share, and how firmly."""

    terms: Names | None = Field(default=None, description="The terms to share; all by default")
    apart: Names = Field(default=[], description="Terms that stay free, such as the intercept")
    strength: Multiplier | None = Field(default=None, description="A finite penalty; exact by default")

    def covers(self, *names: str) -> bool:
        """Whether a term, known by any of these names, is to be equal."""
        chosen = self.terms is None or any(name in self.terms for name in names)
        return chosen and not any(name in self.apart for name in names)


class Fixed(Section):
    """Coefficients that are given instead of fitted, named as `fit` names them."""

    coefficients: dict[str, dict[str, float]] = Field(default={}, description="predictor: {term: value}")
    scale: dict[str, Annotated[float, Field(gt=0)]] = Field(
        default={}, description="term: what its covariate was divided by for the given coefficient"
    )


class ModelSpec(Section):
    family: FamilyName = "independent"
    copula: str | None = Field(default=None, examples=list(COPULAS))
    rotation: int = Field(default=0, examples=[0, 90, 180, 270])
    degrees_of_freedom: float = Field(default=3, ge=0.25, le=250, description="Of the Student's t copula")
    margins: Names = Field(default=["poisson"], min_length=1, max_length=2, examples=list(MARGINS))
    diagonal_inflation: bool = Field(default=False, description="A share of matches is certain to be drawn")
    equal: bool | Equal = Field(default=True, description="Whether both sides share coefficients")
    goals: GoalTerms = GoalTerms.model_construct()
    goals1: Terms = Field(default=Terms.model_construct(), description="More terms, for side 1 only")
    goals2: Terms = Field(default=Terms.model_construct(), description="More terms, for side 2 only")
    dispersion: Terms = Terms.model_construct()
    dependence: Terms = Terms.model_construct()
    fixed: Fixed = Fixed.model_construct()
    forecast: dict[Annotated[str, AfterValidator(column_name)], Value] = Field(
        default={}, description="The value that a match covariate takes in a forecast"
    )

    @model_validator(mode="after")
    def _known_distribution(self) -> Self:
        if self.family != "copula" and (self.copula is not None or self.rotation):
            raise ValueError("`copula` and `rotation` need `family: copula`.")
        self._make_family()  # which checks the names, and that they go together
        return self

    @model_validator(mode="after")
    def _terms_have_a_parameter(self) -> Self:
        if self.family == "independent" and any(self.dependence.all_viewed()):
            raise ValueError("the independent family has no `dependence`. Remove it, or change `family`.")
        if set(self.margins) == {"poisson"} and any(self.dispersion.all_viewed()):
            raise ValueError("Poisson margins have no `dispersion`. Remove it, or change `margins`.")
        return self

    @cached_property
    def distribution(self) -> Family:
        return self._make_family()

    def _make_family(self) -> Family:
        margins = (self.margins[0], self.margins[-1])
        plain = make_family(self.family, self.copula, self.rotation, margins, self.degrees_of_freedom)
        return DiagonalInflated(plain) if self.diagonal_inflation else plain

    @property
    def symmetric(self) -> bool:
        """Whether the order in which the teams are listed cannot matter."""
        one_sided = any(terms.viewed() or terms.smooth for terms in (self.goals1, self.goals2))
        viewed = [*self.dependence.viewed(), *self.dependence.all_viewed()]
        ordered = any(view not in ("abs_difference", "match") for view, _ in viewed)
        return self.equal is True and self.distribution.symmetric and not one_sided and not ordered

    def all_terms(self) -> tuple[Terms, ...]:
        return self.goals, self.goals1, self.goals2, self.dispersion, self.dependence

    def all_viewed(self) -> Iterator[tuple[View, str]]:
        for terms in self.all_terms():
            yield from terms.all_viewed()

    def with_whole_names(self, names: Collection[str]) -> Self:
        """The same model, in which a term with one of these names is a covariate and no interaction."""
        changed = {
            section: terms.model_copy(update={"whole": [*terms.whole, *whole]})
            for section, terms in self
            if isinstance(terms, Terms)
            and (whole := [term for term in terms.interactions() if term in names])
        }
        return self.model_copy(update=changed)

    def interactions(self) -> list[str]:
        return [term for terms in self.all_terms() for term in terms.interactions()]

    def describe(self) -> str:
        plain = self._describe_plain()
        return f"diagonal-inflated {plain}" if self.diagonal_inflation else plain

    def _describe_plain(self) -> str:
        if self.family == "bivariate_poisson":
            return "bivariate Poisson"
        if self.family == "dixon_coles":
            return "Dixon-Coles"
        margins = " and ".join(_MARGIN_WORDS.get(name, name) for name in dict.fromkeys(self.margins))
        if self.family == "independent":
            return f"independent {margins}"
        rotation = f" rotated {self.rotation}" if self.rotation else ""
        return f"{self.copula} copula{rotation} on {margins} margins"

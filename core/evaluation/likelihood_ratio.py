"""The likelihood-ratio test: whether one model is nested in another, and whether it is enough."""

from dataclasses import dataclass
from itertools import compress
from math import comb
from typing import NamedTuple

import numpy as np

from .. import special
from ..arrays import Floats
from ..copulas import COPULAS
from ..margins import MARGINS
from ..models.dependence import flattery
from ..models.model import Model
from ..models.regression import Regression
from ..spec import ModelSpec, Spec
from ..state_space.estimation import shape_terms
from ..state_space.model import StateSpaceModel

Label = tuple[str, str]  # a coefficient's predictor and term

_NO_GAIN = 1e-5  # as when the larger model ends on the boundary where the smaller lies
_SAME_SHAPE = 1e-6  # the standard deviation of a log ratio of chances


@dataclass(frozen=True, eq=False)
class Likelihood:
    """What a likelihood-ratio test needs of a maximum likelihood fit."""

    spec: Spec
    value: float
    degrees_of_freedom: float
    estimated: frozenset[Label]
    no_neutral_matches: bool
    matches: float
    typical: Floats  # the predictors of a middling match
    leverages: Floats | None  # with team effects, which are many enough to flatter the fit

    @classmethod
    def of(cls, model: Model, no_neutral_matches: bool) -> "Likelihood | None":
        leverages = None
        if isinstance(model, StateSpaceModel):
            estimated = [(name, "intercept") for name in shape_terms(model.spec.model)]
        elif isinstance(model, Regression) and model.spec.estimator.method == "ml":
            estimate = model.estimate
            assert estimate.has_errors is not None and estimate.on_boundary is not None
            estimated = compress(model.layout.labels, estimate.has_errors | estimate.on_boundary)
            leverages = model.leverages if model.spec.model.goals.team_effects else None
        else:
            return None
        return cls(
            model.spec,
            model.effective_log_likelihood,
            model.degrees_of_freedom,
            frozenset(estimated),
            no_neutral_matches,
            model.effective_matches,
            np.median(model.typical, axis=1),
            leverages,
        )

    def covers(self, label: Label) -> bool:
        """Whether this fit can give a coefficient of another any value."""
        predictor, term = label
        if label in self.estimated:
            return True
        if label == ("goals", "home") and self.no_neutral_matches:
            term = "intercept"  # two of them hold the home advantage
        return {(f"{predictor}1", term), (f"{predictor}2", term)} <= self.estimated


class LikelihoodRatio(NamedTuple):
    statistic: float
    df: int
    p_value: float


def likelihood_ratio(smaller: Likelihood, larger: Likelihood) -> LikelihoodRatio | None:
    """None unless the larger model is the smaller one with more coefficients, and those have no penalty.

    Where the smaller lies on the larger's boundary, the statistic is a mixture of chi-squares (Self and
    Liang, 1987), since each such parameter stays there half the time.
    """
    df = len(larger.estimated) - len(smaller.estimated)
    if df <= 0 or not all(map(larger.covers, smaller.estimated)) or not _nested(smaller.spec, larger.spec):
        return None
    at_boundary = _boundary_predictors(smaller.spec.model, larger.spec.model)
    terms = [term for predictor, term in larger.estimated if predictor in at_boundary]
    if set(terms) - {"intercept"}:  # on the boundary, its covariates have no effect that could be estimated
        return None
    # The two fits may choose different shrinkage, which changes the likelihood as it does the freedom.
    extra_freedom = larger.degrees_of_freedom - smaller.degrees_of_freedom - df
    statistic = max(2 * (larger.value - smaller.value - extra_freedom), 0.0)
    if statistic >= _NO_GAIN:
        root = statistic**0.5 - _root_bias(smaller, larger)
        statistic = 0.0 if terms and root < 0 else root**2  # no estimate can pass a boundary
    if statistic < _NO_GAIN:
        return LikelihoodRatio(0.0, df, 1.0)
    mixture = [(comb(len(terms), held) / 2 ** len(terms), df - held) for held in range(len(terms) + 1)]
    p_value = sum(share * special.chdtrc(free, statistic) for share, free in mixture if free)
    return LikelihoodRatio(statistic, df, float(p_value))


def _root_bias(smaller: Likelihood, larger: Likelihood) -> float:
    """How far leverage moves the statistic's square root toward the larger model's shape of distribution.

    Team effects take up variance, so a fit to few matches favours steadier counts than the true ones. This
    is the mean z that it gives the log ratio of the two models' chances, in a middling match.
    """
    added = {predictor for predictor, _ in larger.estimated - smaller.estimated}
    if smaller.leverages is None or any(predictor.startswith("goals") for predictor in added):
        return 0.0
    goals, chances, slopes, change = flattery(
        smaller.spec.model.distribution, smaller.typical, smaller.leverages
    )
    eta = np.concatenate([smaller.typical[:2], larger.typical[2:]])
    log_pmf = larger.spec.model.distribution.log_pmf(goals, np.tile(eta[:, None], len(chances)))
    # Only what the smaller model's own estimates could not have soaked up.
    roots = np.sqrt(chances)
    absorbed, log_ratio = np.vstack([roots, slopes * roots]).T, (log_pmf - np.log(chances)) * roots
    left = log_ratio - absorbed @ np.linalg.lstsq(absorbed, log_ratio)[0]
    if not _SAME_SHAPE < (spread := np.linalg.norm(left)) < np.inf:
        return 0.0
    return float(smaller.matches**0.5 * (change / roots) @ left / spread)


def _nested(smaller: Spec, larger: Spec) -> bool:
    """Whether the distributions nest, and the matches and penalties are the same."""
    small, large = smaller.model, larger.model
    if small.family == "independent":
        families = large.copula is None or COPULAS[large.copula].independence != "never"
    else:
        keys = {"family", "copula", "rotation", "degrees_of_freedom"}
        families = small.model_dump(include=keys) == large.model_dump(include=keys)
    margins = all(small.margins[side] in ("poisson", large.margins[side]) for side in (0, -1))
    sections = {"data", "features", "moving_strengths"}
    same_otherwise = smaller.model_dump(include=sections) == larger.model_dump(include=sections)
    return families and margins and same_otherwise and _penalties(small) == _penalties(large)


def _penalties(model: ModelSpec) -> list[object]:
    goals = model.goals
    penalised = [terms for terms in model.all_terms() if terms.ridge is not None]
    smooths = [terms.smooth for terms in model.all_terms()]
    pulled_equal = not isinstance(model.equal, bool) and model.equal.strength is not None
    sharing = model.equal if penalised or any(smooths) or pulled_equal else None
    shrinkage = (goals.team_effects, goals.shrinkage, goals.shrink_toward)
    return [penalised, smooths, sharing, goals if pulled_equal else None, shrinkage, model.fixed]


def _boundary_predictors(small: ModelSpec, large: ModelSpec) -> set[str]:
    """The larger model's predictors that give the smaller at an end of their range."""
    predictors = set() if small.diagonal_inflation else {"inflation"}
    one_sided = large.copula is not None and COPULAS[large.copula].independence == "boundary"
    if small.family == "independent" and (one_sided or large.family == "bivariate_poisson"):
        predictors.add("dependence")
    for side, position in ((1, 0), (2, -1)):
        dispersion = MARGINS[large.margins[position]].dispersion
        if small.margins[position] == "poisson" and dispersion and dispersion.boundary_is_poisson:
            predictors |= {"dispersion", f"dispersion{side}"}
    return predictors

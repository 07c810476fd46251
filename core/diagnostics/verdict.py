"""What the tests come to, in words: what fits badly, and what to try."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ..evaluation.scores import OUTCOMES
from ..spec import Spec

LEVEL = 0.05
# With fewer matches, the tests miss faults large enough to matter.
FEW_MATCHES = 300


def failing_tests(tests: pd.DataFrame) -> pd.DataFrame:
    """The worst first. By Holm's rule, a true model fails any of them no more than 5% of the time."""
    ranked = tests.sort_values("p_value", kind="stable")
    below = ranked["p_value"].to_numpy() * np.arange(len(ranked), 0, -1) < LEVEL
    return ranked.loc[np.logical_and.accumulate(below)]


def verdict(spec: Spec, tests: pd.DataFrame, rootogram: pd.DataFrame, outcomes: pd.DataFrame) -> list[str]:
    """A sentence or two for each fault."""
    if tests.empty:
        return ["The matches are too few to test the model."]
    failing = failing_tests(tests)
    if failing.empty:
        few = outcomes["observed"].sum() < FEW_MATCHES
        caveat = " With so few matches, only a large fault would show." if few else ""
        return [f"No test finds fault with the model.{caveat}"]
    statistics = dict(zip(failing["test"], failing["statistic"], strict=True))
    faults = list(_faults(spec, statistics, rootogram, outcomes))
    if spec.estimator.grows_trees:
        faults.append(
            "Trees have independent Poisson counts, so other margins or families need `method: ml`."
        )
    # Errors in strengths widen each side's goals, and move the two sides' against each other.
    if spec.moving_strengths and (statistics.get("dispersion", 0) < 0 or statistics.get("dependence", 0) > 0):
        faults.append(
            "The tests allow for errors in the ratings. In forecasts those errors offset steadier goals, and "
            "goals that rise together, so a remedy may gain little. Check it with `compare`."
        )
    return faults


def _faults(
    spec: Spec, statistics: dict[str, float], rootogram: pd.DataFrame, outcomes: pd.DataFrame
) -> Iterator[str]:
    """The worst first. A test of shape goes unmentioned if a plainer and stronger finding explains it."""
    for place, (test, statistic) in enumerate(statistics.items()):
        worse = list(statistics)[:place]
        if test == "goals":
            more = "more" if statistic > 0 else "fewer"
            yield f"There are {more} goals than the model expects. Fit it again with these matches."
        elif test == "dispersion":
            yield _dispersion(spec, too_varied=statistic > 0)
        elif test in ("margin1", "margin2") and "goals" not in worse and "dispersion" not in worse:
            yield _margin(spec, rootogram[rootogram["side"] == int(test[-1])])
        elif test == "dependence":
            yield _dependence(spec, together=statistic > 0)
        elif test == "dependence_shape" and "dependence" not in worse:
            other = "`family: copula`" if spec.model.family == "dixon_coles" else "`family: dixon_coles`"
            yield (
                "The two sides' goals depend on each other in a pattern that the model lacks. "
                f"Try {other}, or let `compare` rank every family and copula."
            )
        elif test == "draws":
            yield _draws(spec, outcomes.iloc[OUTCOMES.index("draw")], too_many=statistic > 0)


def _other_margins(spec: Spec, *names: str) -> str:
    untried = [name for name in names if name not in spec.model.margins]
    family = " with `family: copula`" if spec.model.family in ("dixon_coles", "bivariate_poisson") else ""
    return " or ".join(f"`margins: {name}`" for name in untried[:2]) + family


def _dispersion(spec: Spec, too_varied: bool) -> str:
    if not too_varied:
        margins = _other_margins(spec, "com_poisson", "weibull") or "covariates under `dispersion`"
        return f"Goals vary less than the model expects. Try {margins}."
    fault = (
        f"Goals vary more than the model expects. Try {_other_margins(spec, 'nb1', 'com_poisson', 'pig')}."
    )
    if spec.moving_strengths:
        return fault
    terms = "more covariates" if spec.model.goals.team_effects else "`team_effects: true` or more covariates"
    return f"{fault} Or it may miss what sets matches apart: try {terms}."


def _margin(spec: Spec, counts: pd.DataFrame) -> str:
    gaps = np.sqrt(counts["observed"].to_numpy()) - np.sqrt(counts["expected"].to_numpy())
    worst = counts.iloc[int(np.abs(gaps).argmax())]
    extra_zeros = worst["goals"] == "0" and worst["observed"] > worst["expected"]
    margins = _other_margins(spec, *(["zip"] if extra_zeros else []), "com_poisson", "weibull", "nb1")
    return (
        f"Side {worst['side']}'s goals have the wrong shape: it scored {worst['goals']} in "
        f"{worst['observed']:,.0f} matches, and the model expects {worst['expected']:,.0f}. Try {margins}."
    )


def _dependence(spec: Spec, together: bool) -> str:
    fault = "rise and fall together" if together else "move against each other"
    remedy = "Try `family: copula` with `copula: frank`."
    if spec.model.family != "independent":
        remedy = "Let `compare` rank every family and copula."
    return f"The two sides' goals {fault} more than the model expects. {remedy}"


def _draws(spec: Spec, draws: pd.Series, too_many: bool) -> str:
    if too_many and not spec.model.diagonal_inflation:
        remedy = "Try `diagonal_inflation: true`."
    else:
        remedy = "Let `compare` rank every family and copula."
    fault = f"There are too {'many' if too_many else 'few'} draws"
    if too_many != (draws["observed"] > draws["expected"]):
        return f"{fault}, once the fit's own estimates are allowed for. {remedy}"
    return f"{fault}: {draws['observed']:,.0f}, where the model expects {draws['expected']:,.0f}. {remedy}"

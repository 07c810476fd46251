"""How well the matches pin down Kendall's tau."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..design.matrix import Design
from ..estimators.estimate import Estimate
from ..families.base import Family

_Z = 1.959964
_STEP = 1e-3
TAU_ROLES = ("dependence", "inflation")


def kendall_tau_interval(
    family: Family, typical: Floats, roles: Sequence[str], covariance: Floats
) -> tuple[float, float]:
    """At 95%, by the delta method, from the covariance of the levels of the predictors with these roles.

    It is NaN if there are none, as on a boundary.
    """
    if not roles:
        return np.nan, np.nan
    all_roles = [predictor.role for predictor in family.predictors]
    rows = [all_roles.index(role) for role in roles]

    def tau_with(row: int, values: Floats | float) -> float:
        eta = typical.copy()
        eta[row] = values
        return float(family.kendall_tau(eta).mean())

    tau = float(family.kendall_tau(typical).mean())
    slopes = np.array([tau_with(row, typical[row] + _STEP) - tau for row in rows]) / _STEP
    half_width = _Z * float(np.sqrt(slopes @ covariance @ slopes))
    # A one-sided copula cannot pass independence, and some reach only so far.
    edges = family.predictors[rows[0]].edges if sum(role in TAU_ROLES for role in all_roles) == 1 else ()
    ends = [tau_with(rows[0], edge) for edge in edges if np.isfinite(edge)]
    low = max([tau - half_width, -1, *(end for end in ends if end < tau)])
    return low, min([tau + half_width, 1, *(end for end in ends if end > tau)])


def dependence_levels(layout: Design, estimate: Estimate) -> tuple[list[str], Floats]:
    """The roles that move tau and have standard errors, and the covariance of their levels.

    A level's variance is the intercept's, given the coefficients of any covariates beside it.
    """
    positions = np.flatnonzero([predictor in TAU_ROLES for predictor, _ in layout.labels])
    positions = positions[estimate.standard_errors(positions) > 0]
    labels = [layout.labels[position] for position in positions]
    intercepts = [at for at, (_, term) in enumerate(labels) if term == "intercept"]
    if not intercepts:
        return [], np.zeros((0, 0))
    precision = np.linalg.inv(estimate.error_covariance(positions))[np.ix_(intercepts, intercepts)]
    return [labels[at][0] for at in intercepts], np.linalg.inv(precision)

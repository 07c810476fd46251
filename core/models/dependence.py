"""How well the matches pin down Kendall's tau."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..design.matrix import Design
from ..estimators.estimate import Estimate
from ..families.base import Family

_Z = 1.959964
_STEP = 1e-3
_RARE = 1e-6
TAU_ROLES = ("dependence", "inflation")


def kendall_tau_interval(
    family: Family,
    typical: Floats,
    roles: Sequence[str],
    covariance: Floats,
    leverages: Floats | None = None,
) -> tuple[float, float]:
    """At 95%, by the delta method, from the covariance of the levels of the predictors with these roles.

    It is NaN if there are none, as on a boundary. With the `leverages` of `rate_leverages`, it allows for the
    bias that many coefficients give the estimate.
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
    centre = tau
    if leverages is not None:
        centre -= float(slopes @ _bias(family, np.median(typical, axis=1), leverages)[rows])
        half_width /= float(np.sqrt(1 - min(leverages.mean(), 0.5)))
    # A one-sided copula cannot pass independence, and some reach only so far.
    edges = family.predictors[rows[0]].edges if sum(role in TAU_ROLES for role in all_roles) == 1 else ()
    ends = [tau_with(rows[0], edge) for edge in edges if np.isfinite(edge)]
    low = max([min(centre - half_width, tau), -1, *(end for end in ends if end < tau)])
    return low, min([max(centre + half_width, tau), 1, *(end for end in ends if end > tau)])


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


def rate_leverages(layout: Design, estimate: Estimate, team_weights: Floats, matches: float) -> Floats:
    """The degrees of freedom a match that go to the gap between the two log rates, and to their sum."""
    variances = {"strength": 0.0, "style": 0.0}
    for block, span in layout.placed():
        if block.kind == "team":
            variances[block.term] = float(estimate.variances_about_mean(span, team_weights) @ team_weights)
    others = sum(len(block.names) for block in layout.blocks if block.kind != "team")
    of_teams = max(estimate.degrees_of_freedom - others, 0)
    shares = np.array([variances["strength"], variances["style"]]) / (sum(variances.values()) or 1)
    return (of_teams * shares + (estimate.degrees_of_freedom - of_teams) / 2) / matches


class Flattery(NamedTuple):
    """How a fit changes the apparent chances of one match's scores."""

    goals: Ints  # (2, scores)
    chances: Floats
    slopes: Floats  # (predictors, scores): of the log chances
    change: Floats


def flattery(family: Family, eta: Floats, leverages: Floats) -> Flattery:
    """Each score draws its own fitted rates toward it, and so seems to come from P - H:P'' / 2, where H is
    the covariance of those rates.
    """
    grid = family.score_grids(eta[:, None])[0]
    goals = np.array(np.nonzero(grid > _RARE * grid.max()))
    chances = grid[tuple(goals)]
    _, score, hessian = family.derivatives(goals, np.tile(eta[:, None], len(chances)))
    information = (score * chances) @ score.T
    directions = np.array([[1, -1], [1, 1]])
    variances = leverages / np.einsum("da,ab,db->d", directions, information[:2, :2], directions)
    curvatures = hessian[:2, :2] + score[:2, None] * score[:2]
    change = -chances * np.einsum("d,da,db,abc->c", variances, directions, directions, curvatures) / 2
    return Flattery(goals, chances, score, change)


def _bias(family: Family, eta: Floats, leverages: Floats) -> Floats:
    """Of each predictor's estimate, in one typical match: the Newton step toward the apparent chances."""
    _, chances, slopes, change = flattery(family, eta, leverages)
    return np.linalg.lstsq((slopes * chances) @ slopes.T, slopes @ change, rcond=1e-9)[0]

"""A copula joins two uniform variables. Its formulas take the linear predictor `eta` and apply the link."""

from collections.abc import Callable
from dataclasses import dataclass
from math import atanh
from typing import Literal

from ..arrays import Floats
from ..autodiff import Dual
from ..margins.base import Step

Formula = Callable[[Dual, Dual, Dual], Dual]

# Past this predictor, tanh is within 1e-5 of 1.
TANH_EDGES = (-6.0, 6.0)


@dataclass(frozen=True, eq=False)
class Copula:
    """An exchangeable copula: C(u, v) = C(v, u)."""

    theta: Callable[[Dual], Dual]
    # C(u, v) from (u, v, eta), with 0 < u, v < 1. Only its absolute error matters.
    cdf: Formula
    # logit P(V <= v | U = u) from (logit u, logit v, eta). It must keep its digits far into the tails.
    conditional: Formula
    kendall_tau: Callable[[Floats], Floats]
    # A predictor that gives roughly this tau.
    start: Callable[[float], float]
    edges: tuple[float, float]
    rotatable: bool = False
    # Where in its range the copula is that of independence, if anywhere.
    independence: Literal["inside", "boundary", "never"] = "inside"
    # If a closed form has no cancellation: the log chance of a cell, from the two sides' steps and eta.
    log_cell: Callable[[Step, Step, Dual], Dual] | None = None


def tanh_start(theta: float) -> float:
    return atanh(min(max(theta, -0.9), 0.9))


def positive(tau: float) -> float:
    """Where a copula with no negative dependence starts: far enough from its edge to feel the slope."""
    return max(tau, 0.05)


def mirrored(cdf: Formula) -> Formula:
    """The whole copula from a formula for eta >= 0, where negating eta is a quarter turn."""

    def whole(u: Dual, v: Dual, eta: Dual) -> Dual:
        turned = eta.value < 0
        if not turned.any():
            return cdf(u, v, eta)
        sign = 1.0 - 2 * turned
        return u * turned + cdf(u, v * sign + turned, eta * sign) * sign

    return whole

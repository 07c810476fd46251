"""Plackett: the copula whose odds ratio is theta = exp eta at every point."""

from math import atanh

import numpy as np

from ..arrays import Floats
from ..autodiff import Dual, arcsinh, exp, expit, expm1, sqrt, where
from ..quadrature import at_few_points, gauss_legendre
from .base import Copula, mirrored


def _cdf_above_one(u: Dual, v: Dual, eta: Dual) -> Dual:
    """(s - root) / (2 theta - 2), multiplied through by s + root so that theta = 1 is no special case."""
    excess = expm1(eta)
    s_u, s_v = excess * u, excess * v
    gap = s_u - s_v
    root = sqrt(1 + 2 * s_u + 2 * s_v * (1 - 2 * u) + gap * gap)
    return (2 * exp(eta) * u) * v / (1 + s_u + s_v + root)


def conditional(x: Dual, y: Dual, eta: Dual) -> Dual:
    """2 asinh(w / (2 sqrt(theta v (1 - v)))), where w = (theta + 1) v - (theta - 1) u - 1."""
    u, not_u, theta = expit(x), expit(-x), exp(eta)
    # Far out the result rises one for one with y, and the quotient would overflow.
    near = where(np.abs(y.value) < 200, y, Dual(200 * np.sign(y.value)))
    v, not_v = expit(near), expit(-near)
    w = v * (theta * not_u + u) - not_v * (theta * u + not_u)
    return 2 * arcsinh(w / (2 * sqrt(theta * v * not_v))) + (y - near)


def kendall_tau(eta: Floats) -> Floats:
    """4 E[C(U, V)] - 1. V is drawn from its conditional quantile t, which leaves a smooth integrand."""
    nodes, weights = gauss_legendre(48)
    u, t = (part.reshape(-1, 1) for part in np.meshgrid(nodes, nodes))
    weights, spread = np.outer(weights, weights).ravel(), t * (1 - t)

    def tau(eta: Floats) -> Floats:
        theta = np.exp(np.abs(eta))
        middle = 2 * spread * (u * theta**2 + 1 - u) + theta * (1 - 2 * spread)
        root = np.sqrt(theta * (theta + 4 * spread * u * (1 - u) * (theta - 1) ** 2))
        v = (middle - (1 - 2 * t) * root) / (2 * theta + 2 * spread * (theta - 1) ** 2)
        return np.sign(eta) * (4 * weights @ _cdf_above_one(Dual(u), Dual(v), Dual(np.abs(eta))).value - 1)

    return at_few_points(tau, eta)


PLACKETT = Copula(
    theta=exp,
    cdf=mirrored(_cdf_above_one),
    conditional=conditional,
    kendall_tau=kendall_tau,
    start=lambda tau: 4.5 * atanh(tau),
    edges=(-12.0, 12.0),
)

"""Rules for integrals over (0, 1)."""

from collections.abc import Callable

import numpy as np

from . import special
from .arrays import Floats

_MOST_POINTS = 64


def tanh_sinh(step: float) -> tuple[Floats, Floats]:
    """Logits of nodes on (0, 1) and their weights. They crowd at both ends, where copulas are singular."""
    t = np.arange(-round(3.2 / step), round(3.2 / step) + 1) * step
    logits = np.pi * np.sinh(t)
    weights = np.cosh(t) * special.expit(logits) * special.expit(-logits)
    return logits, weights / weights.sum()


def gauss_legendre(count: int) -> tuple[Floats, Floats]:
    """Nodes on (0, 1) and their weights."""
    nodes, weights = np.polynomial.legendre.leggauss(count)
    return (nodes + 1) / 2, weights / 2


def integrate_each(integrand: Callable[[Floats, Floats], Floats], eta: Floats) -> Floats:
    """For each eta, the integral of `integrand(t, eta)` over t."""
    logits, weights = tanh_sinh(1 / 16)
    return at_few_points(lambda eta: weights @ integrand(special.expit(logits)[:, None], eta), eta)


def at_few_points(function: Callable[[Floats], Floats], eta: Floats) -> Floats:
    """A costly smooth function of eta: at each distinct value or, if they are many, by interpolation."""
    distinct, positions = np.unique(eta, return_inverse=True)
    if len(distinct) <= _MOST_POINTS:
        return function(distinct)[positions]
    scaled = np.arcsinh(eta)
    span = scaled.min() - 0.01, scaled.max() + 0.01
    return np.polynomial.Chebyshev.interpolate(lambda x: function(np.sinh(x)), _MOST_POINTS, span)(scaled)

"""Farlie-Gumbel-Morgenstern: C = uv (1 + theta (1 - u)(1 - v)), theta = tanh eta."""

import numpy as np

from ..autodiff import Dual, expit, log1p, tanh
from .base import TANH_EDGES, Copula, tanh_start


def cdf(u: Dual, v: Dual, eta: Dual) -> Dual:
    return u * v + (tanh(eta) * u * (1 - u)) * (v * (1 - v))


def conditional(x: Dual, y: Dual, eta: Dual) -> Dual:
    tilt = tanh(eta) * (1 - 2 * expit(x))
    return y + log1p(tilt * expit(-y)) - log1p(-tilt * expit(y))


FGM = Copula(
    theta=tanh,
    cdf=cdf,
    conditional=conditional,
    kendall_tau=lambda eta: 2 * np.tanh(eta) / 9,
    start=lambda tau: tanh_start(4.5 * tau),
    edges=TANH_EDGES,
)

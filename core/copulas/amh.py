"""Ali-Mikhail-Haq: C = uv / (1 - theta (1 - u)(1 - v)), theta = tanh eta."""

import numpy as np

from .. import special
from ..arrays import Floats
from ..autodiff import Dual, expit, log, tanh
from .base import TANH_EDGES, Copula, tanh_start


def cdf(u: Dual, v: Dual, eta: Dual) -> Dual:
    theta = tanh(eta)
    return u * v / (_one_minus_tanh(eta) + theta * u + theta * (1 - u) * v)


def conditional(x: Dual, y: Dual, eta: Dual) -> Dual:
    u, not_u, v, not_v = expit(x), expit(-x), expit(y), expit(-y)
    minus, plus = _one_minus_tanh(eta), _one_minus_tanh(-eta)
    root = u + minus * not_u
    return y + log((v + minus * not_v) / (not_v * root * root + v * (plus * u + minus * not_u)))


def _one_minus_tanh(eta: Dual) -> Dual:
    return 2 * expit(-2 * eta)


def kendall_tau(eta: Floats) -> Floats:
    """The closed form cancels near 0, where its hypergeometric series serves."""
    theta = np.tanh(eta)
    closed = 1 - 2 * (theta + special.xlog1py((1 - theta) ** 2, -theta)) / (3 * theta**2)
    return np.where(np.abs(theta) < 0.1, 2 * theta / 9 * special.hyp2f1(1, 1, 4, theta), closed)


AMH = Copula(
    theta=tanh,
    cdf=cdf,
    conditional=conditional,
    kendall_tau=kendall_tau,
    start=lambda tau: tanh_start(4.5 * tau),
    edges=TANH_EDGES,
)

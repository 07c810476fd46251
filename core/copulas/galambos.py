"""Galambos: C = uv exp(m), where m = (a^-theta + b^-theta)^(-1 / theta), a = -log u and b = -log v.

theta = exp eta. Dependent in the upper tail.
"""

import math

import numpy as np

from .. import special
from ..arrays import Floats
from ..autodiff import Dual, exp, log, log_softplus, logaddexp, softplus
from ..quadrature import integrate_each
from .base import Copula, positive
from .log_scale import log_log, log_not, logit_from_log_log


def cdf(u: Dual, v: Dual, eta: Dual) -> Dual:
    power, log_u, log_v = -exp(eta), log(u), log(v)
    return exp(log_u + log_v + exp(logaddexp(power * log(-log_u), power * log(-log_v)) / power))


def conditional(x: Dual, y: Dual, eta: Dual) -> Dual:
    """-log h = b (1 - m / b) - log(1 - (m / a)^(theta + 1))."""
    log_b = log_log(y)
    gap = exp(eta) * (log_b - log_log(x))
    first = log_b + log_not(log_softplus(gap) - eta)
    second = log_softplus(logit_from_log_log(softplus(-eta) + log_softplus(-gap)))
    return logit_from_log_log(logaddexp(first, second))


def kendall_tau(eta: Floats) -> Floats:
    """The integral of t (1 - t) A'' / A for Pickands's A, over s = t^theta / (t^theta + (1 - t)^theta)."""

    def integrand(twice_s: Floats, eta: Floats) -> Floats:
        s, inverse = twice_s / 2, np.exp(-eta)  # it is symmetric about s = 1/2
        m = special.expit(special.logit(s) * inverse) * (1 - s) ** inverse
        return (1 + inverse) * m / (1 - m)

    return integrate_each(integrand, eta)


GALAMBOS = Copula(
    theta=exp,
    cdf=cdf,
    conditional=conditional,
    kendall_tau=kendall_tau,
    start=lambda tau: math.log(1 / (1 - positive(tau)) - 0.75),
    edges=(-3.0, 4.0),  # the dependence falls as 2^(-1 / theta), which is 1e-6 at the lower edge
    rotatable=True,
    independence="boundary",
)

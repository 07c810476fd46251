"""Joe: C = 1 - (p + q - pq)^(1 / theta), with p = (1 - u)^theta, q = (1 - v)^theta and theta = 1 + exp eta.

Dependent in the upper tail.
"""

import math

import numpy as np

from .. import special
from ..arrays import Floats
from ..autodiff import Dual, exp, expm1, log1p, log_expit, log_softplus, logaddexp, softplus
from ..margins.base import LOG_NEGLIGIBLE
from .base import Copula, positive
from .log_scale import log_either, log_log, logit_from_log_log


def theta(eta: Dual) -> Dual:
    return 1 + exp(eta)


def cdf(u: Dual, v: Dual, eta: Dual) -> Dual:
    power = theta(eta)
    return -expm1(log_either(power * log1p(-u), power * log1p(-v)) / power)


def conditional(x: Dual, y: Dual, eta: Dual) -> Dual:
    """-log h = -log(1 - q) + (1 - 1 / theta) log(1 + q (1 - p) / p)."""
    logit_p, logit_q = (logit_from_log_log(softplus(eta) + log_log(-z)) for z in (x, y))
    shared = log_expit(eta) + log_softplus(log_expit(logit_q) - logit_p)
    return logit_from_log_log(logaddexp(log_softplus(logit_q), shared))


def kendall_tau(eta: Floats) -> Floats:
    """The series 1 - 4 sum 1 / (k (theta k + 2)(theta k - theta + 2)), summed with digamma functions."""
    x = 2 * special.expit(-eta)  # 2 / theta
    near_two = np.abs(x - 1) < 1e-5
    slope = np.where(
        near_two, special.polygamma(1, (x + 3) / 2), (special.digamma(x + 1) - special.digamma(2)) / (x - 1)
    )
    return 1 - x * slope


JOE = Copula(
    theta=theta,
    cdf=cdf,
    conditional=conditional,
    kendall_tau=kendall_tau,
    start=lambda tau: math.log(1.8 * positive(tau) / (1 - positive(tau))),
    edges=(LOG_NEGLIGIBLE, 5.0),
    rotatable=True,
    independence="boundary",
)

"""Clayton: C = (u^-theta + v^-theta - 1)^(-1 / theta), theta = exp eta. Dependent in the lower tail."""

import math

from .. import special
from ..autodiff import Dual, exp, log, log_expit, log_softplus, log_softplus_inverse, softplus
from ..margins.base import LOG_NEGLIGIBLE
from .base import Copula, positive
from .log_scale import log_either, log_log, logit_from_log_log


def cdf(u: Dual, v: Dual, eta: Dual) -> Dual:
    """uv (p + q - pq)^(-1 / theta) with p = u^theta and q = v^theta, which is exact as theta goes to 0."""
    theta, log_u, log_v = exp(eta), log(u), log(v)
    return exp(log_u + log_v + log_either(theta * log_u, theta * log_v) * -exp(-eta))


def conditional(x: Dual, y: Dual, eta: Dual) -> Dual:
    """-log h = (1 + 1 / theta) log(1 + u^theta (v^-theta - 1))."""
    log_term = exp(eta) * log_expit(x) + log_softplus_inverse(eta + log_log(y))
    return logit_from_log_log(softplus(-eta) + log_softplus(log_term))


CLAYTON = Copula(
    theta=exp,
    cdf=cdf,
    conditional=conditional,
    kendall_tau=lambda eta: special.expit(eta - math.log(2)),  # theta / (theta + 2)
    start=lambda tau: math.log(2 * positive(tau) / (1 - positive(tau))),
    edges=(LOG_NEGLIGIBLE, 5.0),
    rotatable=True,
    independence="boundary",
)

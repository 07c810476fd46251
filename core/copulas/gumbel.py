"""Gumbel: C = exp(-(a^theta + b^theta)^(1 / theta)), with a = -log u, b = -log v and theta = 1 + exp eta.

Dependent in the upper tail. Hougaard's is the same copula with parameter 1 / theta, and so at -eta.
"""

from .. import special
from ..autodiff import Dual, exp, expit, log, log_softplus, log_softplus_inverse, logaddexp, softplus
from ..margins.base import LOG_NEGLIGIBLE
from .base import Copula, positive
from .log_scale import log_log, logit_from_log_log


def theta(eta: Dual) -> Dual:
    return 1 + exp(eta)


def cdf(u: Dual, v: Dual, eta: Dual) -> Dual:
    power = theta(eta)
    return exp(-exp(logaddexp(power * log(-log(u)), power * log(-log(v))) / power))


def conditional(x: Dual, y: Dual, eta: Dual) -> Dual:
    """-log h = a (exp r - 1) + (theta - 1) r, where r = log(1 + (b / a)^theta) / theta."""
    log_a = log_log(x)
    log_r = log_softplus(theta(eta) * (log_log(y) - log_a)) - softplus(eta)
    return logit_from_log_log(logaddexp(log_a + log_softplus_inverse(log_r), eta + log_r))


GUMBEL = Copula(
    theta=theta,
    cdf=cdf,
    conditional=conditional,
    kendall_tau=lambda eta: special.expit(eta),  # 1 - 1 / theta
    start=lambda tau: special.logit(positive(tau)),
    edges=(LOG_NEGLIGIBLE, 4.0),
    rotatable=True,
    independence="boundary",
)

HOUGAARD = Copula(
    theta=expit,
    cdf=lambda u, v, eta: GUMBEL.cdf(u, v, -eta),
    conditional=lambda x, y, eta: GUMBEL.conditional(x, y, -eta),
    kendall_tau=lambda eta: GUMBEL.kendall_tau(-eta),  # 1 - theta
    start=lambda tau: -GUMBEL.start(tau),
    edges=(-GUMBEL.edges[1], -GUMBEL.edges[0]),
    independence="boundary",
)

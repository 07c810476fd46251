"""Hougaard: Gumbel's copula with parameter 1 / theta, theta = expit eta. That is Gumbel's at -eta."""

from ..autodiff import expit
from .base import Copula
from .gumbel import GUMBEL

HOUGAARD = Copula(
    theta=expit,
    cdf=lambda u, v, eta: GUMBEL.cdf(u, v, -eta),
    conditional=lambda x, y, eta: GUMBEL.conditional(x, y, -eta),
    kendall_tau=lambda eta: GUMBEL.kendall_tau(-eta),  # 1 - theta
    start=lambda tau: -GUMBEL.start(tau),
    edges=(-GUMBEL.edges[1], -GUMBEL.edges[0]),
)

"""Poisson mixed over a gamma. The variance is mu + sigma mu^2 in NB I and mu (1 + sigma) in NB II."""

import numpy as np

from ..autodiff import Dual, exp, log1prel, softplus
from .base import count_column, log_factorial
from .mixed_poisson import MixedPoisson


def _table(size: int, log_mu: Dual, log_w: Dual) -> Dual:
    """For variance mu + w mu^2: P(y) = (1 + w mu)^(-1/w - y) mu^y / y! times the product of 1 + k w, k < y.

    The usual ratio of gamma functions loses every digit as w goes to 0; the product does not.
    """
    counts = count_column(size)
    log_excess = log_w + log_mu
    terms = np.maximum(counts - 1, 0) * np.exp(log_w.value)
    log_product = log_w.chain(
        np.log1p(terms).cumsum(axis=0),
        lambda: ((share := terms / (1 + terms)).cumsum(axis=0), (share / (1 + terms)).cumsum(axis=0)),
    )
    log_zero = -exp(log_mu) * log1prel(exp(log_excess))
    return log_zero + (log_mu - softplus(log_excess)) * counts + log_product - log_factorial(counts)


def _table_linear_variance(size: int, log_mu: Dual, log_sigma: Dual) -> Dual:
    return _table(size, log_mu, log_sigma - log_mu)


NB1 = MixedPoisson(_table, power=2)
NB2 = MixedPoisson(_table_linear_variance, power=1)

"""Probabilities on scales that keep their digits near both 0 and 1."""

from ..autodiff import Dual, expm1, log, log1p, log_softplus, log_softplus_inverse, logaddexp, softplus, where


def log_log(logit: Dual) -> Dual:
    """log(-log p) from logit p."""
    return log_softplus(-logit)


def logit_from_log_log(x: Dual) -> Dual:
    return -log_softplus_inverse(x)


def log_either(log_p: Dual, log_q: Dual) -> Dual:
    """log(p + q - pq), whether that is near 0 or near 1."""
    not_p = -expm1(log_p)
    minus_neither = not_p * expm1(log_q)
    near_one = minus_neither.value > -0.99
    if near_one.all():
        return log1p(minus_neither)
    return where(near_one, log1p(minus_neither), logaddexp(log_p, log_q + log(not_p)))


def log_not(log_log_p: Dual) -> Dual:
    """log(1 - p) from log(-log p)."""
    return -softplus(logit_from_log_log(log_log_p))

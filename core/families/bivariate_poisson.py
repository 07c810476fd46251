"""The scores are X1 + X3 and X2 + X3, for independent Poisson counts with rates lambda1, lambda2, lambda3.

P(y1, y2) = exp(-lambda1 - lambda2 - lambda3) lambda1^y1 lambda2^y2 times the sum over k = X3 of
z^k / ((y1 - k)! (y2 - k)! k!), where z = lambda3 / (lambda1 lambda2).
"""

from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..arrays import Floats, Ints
from ..margins.base import LOG_NEGLIGIBLE, log_factorial
from ..margins.poisson import POISSON
from .base import Derivatives, Predictor
from .grids import check_grid_size, grid_tau_b
from .independent import Independent, moments

_UNSHARED = Independent((POISSON, POISSON))
_LOG_Z = np.array([-1.0, -1.0, 1.0])  # log z from the three predictors
_SUM = np.ones(3)  # on few matches, `dot` is twice as quick as `sum` or broadcasting
_BATCH_TERMS = 2**17


@dataclass(frozen=True)
class BivariatePoisson:
    predictors = (
        Predictor("lambda1", "goals", 1),
        Predictor("lambda2", "goals", 2),
        Predictor("lambda3", "dependence", edges=(LOG_NEGLIGIBLE, inf)),
    )
    symmetric = True

    def start(self, goals: Ints, weights: Floats) -> Floats:
        means, covariance = moments(goals, weights)
        shared = np.clip(covariance[0, 1], 0.05 * means.min(), 0.8 * means.min())
        return np.log([*(means - shared), shared])

    def log_pmf(self, goals: Ints, eta: Floats) -> Floats:
        return self.score(goals, eta)[0]

    @np.errstate(all="ignore")
    def score(self, goals: Ints, eta: Floats) -> tuple[Floats, Floats]:
        value, gradient = _evaluate(goals, eta, np.exp(eta), with_variance=False)
        return value, gradient

    @np.errstate(all="ignore")
    def derivatives(self, goals: Ints, eta: Floats) -> Derivatives:
        rates = np.exp(eta)
        value, gradient, variance = _evaluate(goals, eta, rates, with_variance=True)
        hessian = np.multiply.outer(np.outer(_LOG_Z, _LOG_Z), variance)
        for i, rate in enumerate(rates):
            hessian[i, i] -= rate
        return Derivatives(value, gradient, hessian)

    @np.errstate(over="ignore")
    def means(self, eta: Floats) -> Floats:
        return np.exp(eta[:2]) + np.exp(eta[2])

    @np.errstate(invalid="ignore")
    def score_grids(self, eta: Floats, scale: float = 1.0) -> Floats:
        largest = np.logaddexp(eta[:2], eta[2]).max(axis=1, initial=-100, keepdims=True)
        size = len(_UNSHARED.chances(largest, scale)[0])
        check_grid_size(eta.shape[1], size)
        shared = _UNSHARED.chances(eta[[2, 2]], scale)[0]
        first, second = (_shifted(own, len(shared), size) for own in _UNSHARED.chances(eta, scale))
        first *= shared.T[:, :, None]
        first /= np.einsum("nki,nk->n", first, second.sum(axis=2))[:, None, None]
        return first.transpose(0, 2, 1) @ second

    def outcome_chances(self, eta: Floats, scale: float = 1.0) -> Floats:
        return _UNSHARED.outcome_chances(eta, scale)  # shared goals do not change the margin of victory

    def kendall_tau(self, eta: Floats) -> Floats:
        return grid_tau_b(self, eta)


def _shifted(chances: Floats, shifts: int, size: int) -> Floats:
    """(n, shifts, size): at [k, y], the chance of the count y - k."""
    led_by_zeros = np.zeros((chances.shape[1], shifts - 1 + size))
    led_by_zeros[:, shifts - 1 :][:, : len(chances)] = chances[:size].T
    return sliding_window_view(led_by_zeros, size, axis=1)[:, ::-1].copy()


class _Terms(NamedTuple):
    """The terms of every match's sum with k >= 1, end to end, relative to its term for k = 0."""

    match: Ints
    k: Floats
    log_coefficient: Floats
    counts: Floats  # (3, n): X1, X2 and X3 for k = 0
    log_factorials: Floats  # (n,): log(y1! y2!)


@lru_cache(maxsize=16)
def _terms(packed_goals: bytes) -> _Terms | None:
    """None if they are too many for one batch. Cached, since boosting asks thousands of times."""
    goals = np.frombuffer(packed_goals, np.intp).reshape(2, -1)
    most = goals.min(axis=0)
    if most.sum() > _BATCH_TERMS and len(most) > 1:
        return None
    match = np.repeat(np.arange(len(most)), most)
    k = np.arange(1, len(match) + 1) - (most.cumsum() - most)[match]
    log_factorials = log_factorial(goals).sum(axis=0)
    divisor = log_factorial(goals.take(match, axis=1) - k).sum(axis=0) + log_factorial(k)
    counts = np.vstack([goals, np.zeros(len(most))]).astype(float)
    return _Terms(match, k.astype(float), log_factorials[match] - divisor, counts, log_factorials)


def _evaluate(goals: Ints, eta: Floats, rates: Floats, with_variance: bool) -> tuple[Floats, ...]:
    """The log-probability, its gradient, and if asked the variance of X3 given the score."""
    terms = _terms(goals.astype(np.intp, copy=False).tobytes())
    count = eta.shape[1]
    if terms is None:
        halves = slice(count // 2), slice(count // 2, None)
        parts = [_evaluate(goals[:, h], eta[:, h], rates[:, h], with_variance) for h in halves]
        return tuple(np.concatenate(pair, axis=-1) for pair in zip(*parts, strict=True))
    log_terms = terms.log_coefficient + terms.k * _LOG_Z.dot(eta).take(terms.match)
    value = _SUM.dot(terms.counts * eta - rates) - terms.log_factorials
    term_zero = 1.0
    if not log_terms.max(initial=0) < 600:  # exp would overflow
        largest = np.zeros(count)
        np.maximum.at(largest, terms.match, log_terms)
        log_terms, term_zero, value = log_terms - largest[terms.match], np.exp(-largest), value + largest
    weights = np.exp(log_terms)
    total = np.bincount(terms.match, weights, count) + term_zero
    mean = np.bincount(terms.match, weights * terms.k, count) / total
    gradient = terms.counts - rates + _LOG_Z[:, None].dot(mean[None])
    if not with_variance:
        return value + np.log(total), gradient
    variance = np.bincount(terms.match, weights * terms.k**2, count) / total - mean**2
    return value + np.log(total), gradient, variance

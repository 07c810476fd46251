"""The Weibull count of McShane, Adrian, Bradlow and Fader (2008), with rate mu and shape c under log links.

It counts the goals in one match if the wait for each outlasts t with chance exp(-mu t^c). So c = 1 is
Poisson, and a larger c is steadier.

The paper's series alternates, and loses its digits in the tails. Conditioning on the time x of the first
goal gives an integral of positive terms instead:

    P(y; mu) = integral over (0, 1) of mu c x^(c - 1) exp(-mu x^c) P(y - 1; mu (1 - x)^c) dx.

log(P(y) / mu^y) is smooth in mu and c, so it is worked out once, as a Chebyshev series in both.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
from numpy.polynomial.chebyshev import chebder, chebpts1, chebvander

from ...data.errors import InputError
from .. import special
from ..arrays import Floats, Ints
from ..autodiff import Dual, chain_two, clip, exp, variables
from ..quadrature import tanh_sinh
from .base import Dispersion, SummedMargin

MAX_MEAN = 12
_MOST_COUNTS = 512
_MOST_LOG_SHAPE = 1.24
_SHAPE_NODES = 12


class _Span(NamedTuple):
    """A series covers the rates from 0 to `top`, and one panel of log shapes."""

    top: float
    nodes: int
    panel_width: float
    quadrature_step: float

    def position(self, rates: Floats) -> Floats:
        return rates * (2 / self.top) - 1


_SPANS = _Span(8, 22, 1 / 2, 1 / 16), _Span(64, 44, 1 / 8, 1 / 32)


@dataclass(frozen=True)
class WeibullCount(SummedMargin):
    dispersion = Dispersion("shape", edges=(-1.2, 1.2), boundary_is_poisson=False)

    def start(self, mean: float, variance: float) -> list[float]:
        if mean > MAX_MEAN:
            raise InputError(
                f"`margins: weibull` is for counts that average up to {MAX_MEAN}, and these average "
                f"{mean:,.0f}. Use com_poisson."
            )
        return [log(mean), 0.0]

    @np.errstate(all="ignore")
    def mean(self, eta: Floats) -> Floats:
        means, rows, size = np.full(eta.shape[1], np.nan), np.arange(eta.shape[1]), 32
        while len(rows) and size <= _MOST_COUNTS:
            chances = np.exp(self.log_pmf_table(size, variables(eta[:, rows], 0)).value)
            longer = chances.sum(axis=0) < 1 - 1e-10
            means[rows[~longer]] = np.arange(size) @ chances[:, ~longer]
            rows, size = rows[longer], 2 * size
        return means

    def log_pmf_at(self, counts: Ints, rows: Ints, eta: Sequence[Dual]) -> Dual:
        """NaN past the highest rate or count."""
        log_mu, log_shape = eta[0], clip(eta[1], -_MOST_LOG_SHAPE, _MOST_LOG_SHAPE)
        mu, size = exp(log_mu), int(counts.max(initial=0)) + 1
        kinds = 6 if log_mu.first else 1
        if size > _MOST_COUNTS:
            return Dual(np.full(np.broadcast(counts, rows).shape, np.nan))
        within = mu.value <= _SPANS[-1].top
        span = _SPANS[0] if mu.value.max(initial=0, where=within) <= _SPANS[0].top else _SPANS[-1]
        tables = _tables(span, size, kinds, np.where(within, mu.value, np.nan), log_shape.value)
        value, *derivatives = tables.reshape(kinds, -1).take(counts * len(within) + rows, axis=1)
        return chain_two(mu[rows], log_shape[rows], value, lambda: derivatives) + log_mu[rows] * counts


def _tables(span: _Span, size: int, kinds: int, rates: Floats, log_shapes: Floats) -> Floats:
    """(kinds, size, n): log(P(y) / mu^y), and then any derivatives, in the order of `chain_two`."""
    panels = np.rint(log_shapes / span.panel_width)
    by_rate = chebvander(span.position(rates), span.nodes - 1).T
    by_shape = 2 * (log_shapes / span.panel_width - panels)

    def series(panel: float) -> Floats:
        return chebyshev_series(span, int(panel), max(32, 1 << (size - 1).bit_length()))[:kinds, :size]

    if len(panels) and (log_shapes == log_shapes[0]).all():  # as in most models
        return series(panels[0]) @ chebvander(by_shape[0], _SHAPE_NODES - 1)[0] @ by_rate
    tables = np.full((kinds, size, len(rates)), np.nan)
    for panel in np.unique(panels[np.isfinite(panels)]):
        rows = np.flatnonzero(panels == panel)
        products = by_rate[:, None, rows] * chebvander(by_shape[rows], _SHAPE_NODES - 1).T
        tables[:, :, rows] = np.tensordot(series(panel), products)
    return tables


@lru_cache(maxsize=32)
def chebyshev_series(span: _Span, panel: int, size: int) -> Floats:
    """(6, size, rate nodes, shape nodes): the coefficients of the function and of its five derivatives."""
    shapes = np.exp((panel + chebpts1(_SHAPE_NODES) / 2) * span.panel_width)
    series = np.stack([_recursion(span, shape, size) for shape in shapes], axis=-1)
    series = series @ _interpolation(_SHAPE_NODES).T
    derivatives = np.zeros((6, *series.shape))
    for kind, (rate, shape) in enumerate([(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2)]):
        derived = chebder(chebder(series, rate, 2 / span.top, axis=1), shape, 2 / span.panel_width, axis=2)
        derivatives[kind, :, : span.nodes - rate, : _SHAPE_NODES - shape] = derived
    return derivatives


def _recursion(span: _Span, shape: float, size: int) -> Floats:
    """(size, nodes): for each count, the Chebyshev coefficients in the rate of log(P(y) / mu^y)."""
    logits, weights = tanh_sinh(span.quadrature_step / (1 if size <= 64 else 2))
    log_t, rates = special.log_expit(logits), span.top * (chebpts1(span.nodes)[:, None] + 1) / 2
    # With x^c = t^(1 + c), the nodes t reach the earliest first goals that matter, whatever the shape.
    log_first = np.log(weights * (1 + shape)) + shape * log_t - rates * np.exp((1 + shape) * log_t)
    log_left = shape * np.log(-np.expm1((1 + 1 / shape) * log_t))  # of (1 - x)^c
    at_rates_left = chebvander(span.position(rates * np.exp(log_left)), span.nodes - 1)
    interpolation = _interpolation(span.nodes)
    series = [interpolation @ -rates[:, 0]]
    for earlier in range(size - 1):
        terms = log_first + earlier * log_left + at_rates_left @ series[-1]
        largest = terms.max(axis=1)
        series.append(interpolation @ (np.log(np.exp(terms - largest[:, None]).sum(axis=1)) + largest))
    return np.array(series)


def _interpolation(nodes: int) -> Floats:
    """Turns values at the Chebyshev nodes into coefficients."""
    return np.linalg.inv(chebvander(chebpts1(nodes), nodes - 1))


WEIBULL = WeibullCount()

"""Elementary functions of dual numbers, written to keep their digits near zero and far out."""

from math import factorial

import numpy as np

from .. import special
from ..arrays import Floats
from .dual import Dual

# Within this distance of zero, the second derivatives of exprel and log1prel come from their series.
_NEAR_ZERO = 0.02
_EXPREL_BEND = [1 / (factorial(k) * (k + 3)) for k in reversed(range(7))]
_LOG1PREL_BEND = [(-1) ** k * (k + 1) * (k + 2) / (k + 3) for k in reversed(range(9))]
# Below this x, log(1 + exp x) and expm1(exp x) both equal exp x to the last digit.
_FAR_BELOW = -40.0


def exp(x: Dual) -> Dual:
    value = np.exp(x.value)
    return x.chain(value, lambda: (value, value))


def expm1(x: Dual) -> Dual:
    return x.chain(np.expm1(x.value), lambda: (slope := np.exp(x.value), slope))


def log(x: Dual) -> Dual:
    return x.chain(np.log(x.value), lambda: (slope := 1 / x.value, -slope * slope))


def log1p(x: Dual) -> Dual:
    return x.chain(np.log1p(x.value), lambda: (slope := 1 / (1 + x.value), -slope * slope))


def sqrt(x: Dual) -> Dual:
    value = np.sqrt(x.value)
    return x.chain(value, lambda: (slope := 0.5 / value, -0.5 * slope / x.value))


def sinh(x: Dual) -> Dual:
    value = np.sinh(x.value)
    return x.chain(value, lambda: (np.cosh(x.value), value))


def cosh(x: Dual) -> Dual:
    value = np.cosh(x.value)
    return x.chain(value, lambda: (np.sinh(x.value), value))


def tanh(x: Dual) -> Dual:
    value = np.tanh(x.value)
    return x.chain(value, lambda: (slope := np.cosh(x.value) ** -2, -2 * value * slope))


def arcsinh(x: Dual) -> Dual:
    return x.chain(np.arcsinh(x.value), lambda: (slope := 1 / np.hypot(1, x.value), -x.value * slope**3))


def expit(x: Dual) -> Dual:
    value, rest = special.expit(x.value), special.expit(-x.value)
    return x.chain(value, lambda: (slope := value * rest, slope * (rest - value)))


def softplus(x: Dual) -> Dual:
    """log(1 + exp x)."""
    small = np.exp(-np.abs(x.value))
    value = np.maximum(x.value, 0) + np.log1p(small)
    return x.chain(value, lambda: (np.where(x.value > 0, 1, small) / (1 + small), small / (1 + small) ** 2))


def log_expit(x: Dual) -> Dual:
    return -softplus(-x)


def log_softplus(x: Dual) -> Dual:
    """log(log(1 + exp x)). For x = -logit(u) it is log(-log u), however near u is to 1."""
    near = np.maximum(x.value, _FAR_BELOW)
    inner = np.logaddexp(0, near)
    value = np.log(inner) + (x.value - near)
    return x.chain(
        value, lambda: (slope := special.expit(near) / inner, slope * (special.expit(-near) - slope))
    )


def log_softplus_inverse(x: Dual) -> Dual:
    """log(exp(exp x) - 1)."""
    near = np.maximum(x.value, _FAR_BELOW)
    inner = np.exp(near)
    share = -np.expm1(-inner)
    value = inner + np.log(share) + (x.value - near)
    return x.chain(value, lambda: (slope := inner / share, slope * (1 - slope * np.exp(-inner))))


def logaddexp(x: Dual, y: Dual) -> Dual:
    """log(exp x + exp y). One of the two may be -inf."""
    gap = x - y
    x_share, y_share = special.expit(gap.value), special.expit(-gap.value)
    curvature = gap.chain(gap.value, lambda: (0.0, x_share * y_share))
    return (x * x_share + y * y_share + curvature).with_value(np.logaddexp(x.value, y.value))


def log_sum_exp(x: Dual) -> Dual:
    """The log of the sum of exp x along the first axis."""
    largest = x.value.max(axis=0)
    return log(exp(x - largest).linear(lambda part: part.sum(axis=0))) + largest


def exprel(x: Dual) -> Dual:
    """(exp x - 1) / x, which is 1 at 0."""
    rise = np.expm1(x.value)
    value = np.where(x.value == 0, 1.0, rise / x.value)
    return x.chain(value, lambda: _quotient_derivatives(x.value, value, rise + 1, rise + 1, _EXPREL_BEND))


def log1prel(x: Dual) -> Dual:
    """log(1 + x) / x, which is 1 at 0."""
    value = np.where(x.value == 0, 1.0, np.log1p(x.value) / x.value)
    slope = 1 / (1 + x.value)
    return x.chain(value, lambda: _quotient_derivatives(x.value, value, slope, -(slope**2), _LOG1PREL_BEND))


def _quotient_derivatives(
    x: Floats, value: Floats, top_slope: Floats, top_bend: Floats, bend_series: list[float]
) -> tuple[Floats, Floats]:
    """f' and f'' for f = g / x with g(0) = 0, from g' = f + x f' and g'' = 2 f' + x f''."""
    bend = (top_bend - 2 * (top_slope - value) / x) / x
    near = np.flatnonzero(np.abs(x) < _NEAR_ZERO)
    bend.put(near, np.polyval(bend_series, x.take(near)))
    slope = (top_slope - value) / x
    slope.put(near, (top_bend.take(near) - x.take(near) * bend.take(near)) / 2)
    return slope, bend

"""Frank: C = -log(1 + (exp(-theta u) - 1)(exp(-theta v) - 1) / (exp(-theta) - 1)) / theta, theta = eta."""

import numpy as np

from .. import special
from ..arrays import Floats
from ..autodiff import Dual, clip, exp, expit, exprel, log, log1prel, where
from ..margins.base import Step
from ..quadrature import integrate_each
from .base import Copula, mirrored

# Soon after this, where tau is 0.98, the derivatives overflow. A fit to equal counts stops here.
_STRONGEST = 200.0


def link(eta: Dual) -> Dual:
    return clip(eta, -_STRONGEST, _STRONGEST)


def _cdf_of_negated(u: Dual, v: Dual, theta: Dual) -> Dual:
    """C with parameter -theta. exprel and log1prel are 1 at 0, so theta = 0 is no special case."""
    k = (u * exprel(theta * u) / exprel(theta)) * (v * exprel(theta * v))
    return k * log1prel(theta * k)


def cdf(u: Dual, v: Dual, eta: Dual) -> Dual:
    # For a large positive theta the argument of the log cancels to 0; for a negative one it never does.
    return mirrored(_cdf_of_negated)(u, v, -link(eta))


def log_cell(first: Step, second: Step, eta: Dual) -> Dual:
    """The logs of the four corners join into one, in which every term is positive.

    With t = -theta >= 0 and A(u) = (exp(t u) - 1) / t, the cell from (u', v') to (u, v) has the chance
    log(1 + t k) / t, where k = A(1) (A(u) - A(u')) (A(v) - A(v')) / (D(u', v) D(u, v')) and
    D(u, v) = A(1) + t A(u) A(v). For a positive theta, v is reflected.
    """
    theta = link(eta)
    reflected = theta.value > 0
    t = where(reflected, theta, -theta)
    chance_u, chance_v, start_v = exp(first.log_pmf), exp(second.log_pmf), second.below
    if reflected.any():
        start_v = where(reflected, 1 - start_v - chance_v, start_v)
    below_u, through_u, log_rise_u = _cell_side(first.below, chance_u, first.log_pmf, t)
    below_v, through_v, log_rise_v = _cell_side(start_v, chance_v, second.log_pmf, t)
    whole = exprel(t)
    log_divisor = log(whole + (t * below_u) * through_v) + log(whole + (t * through_u) * below_v)
    log_k = (log(whole) + log_rise_u) + log_rise_v - log_divisor
    return log_k + log(log1prel(t * exp(log_k)))


def _cell_side(start: Dual, width: Dual, log_width: Dual, t: Dual) -> tuple[Dual, Dual, Dual]:
    """A at the two ends of an interval, and the log of their difference."""
    exponent = t * start
    log_rise = log_width + exponent + log(exprel(t * width))
    below = start * exprel(exponent)
    return below, below + exp(log_rise), log_rise


def conditional(x: Dual, y: Dual, eta: Dual) -> Dual:
    theta, u, v, not_v = link(eta), expit(x), expit(y), expit(-y)
    return y + log(exprel(theta * v) / exprel(-theta * not_v)) - theta * u


def kendall_tau(theta: Floats) -> Floats:
    """1 - 4 (1 - Debye1(theta)) / theta, or its series near 0."""
    debye = integrate_each(lambda t, theta: 1 / special.exprel(t * theta), np.abs(theta))
    series = theta / 9 - theta**3 / 900 + theta**5 / 52920
    return np.where(np.abs(theta) < 0.05, series, np.sign(theta) - 4 * (1 - debye) / theta)


FRANK = Copula(
    theta=link,
    cdf=cdf,
    conditional=conditional,
    kendall_tau=kendall_tau,
    start=lambda tau: 9 * tau / (1 - tau**2),
    edges=(-_STRONGEST / 2, _STRONGEST / 2),
    log_cell=log_cell,
)

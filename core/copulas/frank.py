"""Frank: C = -log(1 + (exp(-theta u) - 1)(exp(-theta v) - 1) / (exp(-theta) - 1)) / theta, theta = eta."""

import numpy as np

from .. import special
from ..arrays import Bools, Floats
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
    below_u, through_u, log_rise_u = _cell_side(first, t, np.zeros(1, dtype=bool))
    below_v, through_v, log_rise_v = _cell_side(second, t, reflected)
    whole = exprel(t)
    log_divisor = log(whole + (t * below_u) * through_v) + log(whole + (t * through_u) * below_v)
    log_k = (log(whole) + log_rise_u) + log_rise_v - log_divisor
    return log_k + log(log1prel(t * exp(log_k)))


def _cell_side(step: Step, t: Dual, reflected: Bools) -> tuple[Dual, Dual, Dual]:
    """A(u'), A(u) and the log of their difference."""
    chance = exp(step.log_pmf)
    start = where(reflected, 1 - step.below - chance, step.below) if reflected.any() else step.below
    exponent = t * start
    log_rise = step.log_pmf + exponent + log(exprel(t * chance))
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

"""Frank: C = -log(1 + (exp(-theta u) - 1)(exp(-theta v) - 1) / (exp(-theta) - 1)) / theta, theta = eta."""

import numpy as np

from .. import special
from ..arrays import Floats
from ..autodiff import Dual, expit, exprel, log, log1prel, where
from .base import Copula, mirrored
from .quadrature import integrate_each

# Soon after this, where tau is 0.98, the derivatives overflow. A fit to equal counts stops here.
_STRONGEST = 200.0


def link(eta: Dual) -> Dual:
    return where(np.abs(eta.value) > _STRONGEST, Dual(_STRONGEST * np.sign(eta.value)), eta)


def _cdf_of_negated(u: Dual, v: Dual, theta: Dual) -> Dual:
    """C with parameter -theta. exprel and log1prel are 1 at 0, so theta = 0 is no special case."""
    k = (u * exprel(theta * u) / exprel(theta)) * (v * exprel(theta * v))
    return k * log1prel(theta * k)


def cdf(u: Dual, v: Dual, eta: Dual) -> Dual:
    # For a large positive theta the argument of the log cancels to 0; for a negative one it never does.
    return mirrored(_cdf_of_negated)(u, v, -link(eta))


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
)

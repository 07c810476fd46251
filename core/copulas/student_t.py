"""Student's t copula: the bivariate t distribution function at the t quantiles of u and v."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import pi

import numpy as np

from .. import special
from ..arrays import Floats
from ..autodiff import Dual, arcsinh, cosh, exp, log, logaddexp, sinh, sqrt, tanh, where
from ..quadrature import gauss_legendre
from .base import Copula
from .elliptical import Elliptical, SymmetricDistribution

# Below this, the square of a quantile can overflow.
FEWEST_DEGREES = 0.25
_NODES, _WEIGHTS = gauss_legendre(12)
_PANEL = 1.5  # with these nodes, each panel of Owen's integral is right to about 1e-15


@dataclass(frozen=True)
class StudentAngle(SymmetricDistribution):
    """Student's t as s = asinh(t / sqrt nu), whose density is proportional to cosh(s)^-nu.

    Its tails are exponential, so quantiles that would overflow as t are modest numbers as s.
    """

    nu: float

    def log_density(self, x: Floats) -> Floats:
        return -self.nu * _log_cosh(x) - special.betaln(self.nu / 2, 0.5)

    def log_density_slope(self, x: Floats) -> Floats:
        return -self.nu * np.tanh(x)

    def log_tail(self, x: Floats) -> Floats:
        log_tail = np.log(special.stdtr(self.nu, -(self.nu**0.5) * np.sinh(x)))
        if (far := (x > 20) | (log_tail < -600)).any():
            # The density over nu tanh s, times 2F1(1, 1/2; nu/2 + 1; -1 / sinh^2 s).
            s, series = x[far], 1.0
            for k in reversed(range(8)):
                series = 1 - (k + 0.5) / (k + 1 + self.nu / 2) / np.sinh(s) ** 2 * series
            log_tail[far] = self.log_density(s) + np.log(series / (self.nu * np.tanh(s)))
        return log_tail

    def upper_quantile(self, logit: Floats) -> Floats:
        """Newton's method with a second-order term. From the table, one step is nearly always enough."""
        x = np.interp(logit, *self._table)
        for _ in range(30):
            reached = self.logit(Dual(x)).value
            slope, bend = self.logit_derivatives(x, reached)
            step = (logit - reached) / slope
            x = x + step * (1 - np.clip(step * bend / (2 * slope), -0.1, 0.1))
            if not (np.abs(logit - reached) > 1e-5).any():
                break
        return x

    @cached_property
    def _table(self) -> tuple[Floats, Floats]:
        """Logits up to about 40, and their quantiles."""
        x = np.linspace(0, 1, 2000) ** 2 * (40 / self.nu + np.sqrt(80 / self.nu))
        return self.logit(Dual(x)).value, x


def _log_cosh(x: Floats) -> Floats:
    size = np.abs(x)
    return np.log1p(2 * np.sinh(np.minimum(size, 20) / 2) ** 2) + np.maximum(size - 20, 0)


class StudentT(Elliptical):
    """X is t / sqrt(nu). Given X, Z sqrt((nu + 1) / (1 + X^2)) is t with nu + 1 degrees of freedom."""

    def __init__(self, nu: float) -> None:
        self.nu = nu
        self.angle, self.angle_given = StudentAngle(nu), StudentAngle(nu + 1)

    def quantile(self, logit: Dual) -> Dual:
        return sinh(self.angle.quantile(logit))

    def chance_given(self, x: Dual, z: Dual) -> Dual:
        ratio = z / sqrt(1 + x * x)
        spread, constant = 1 + ratio.value**2, special.beta((self.nu + 1) / 2, 0.5)
        chance = _t_cdf(self.nu + 1, ratio.value)
        return ratio.chain(chance, lambda: (spread ** (-self.nu / 2 - 1) / constant, None))

    def beyond(self, squared_radius: Dual) -> Dual:
        return exp(log(1 + squared_radius) * (-self.nu / 2))

    def owens_t(self, h: Floats, a: Floats) -> Floats:
        """The integral of beyond(h^2 cosh^2 s) / (2 pi cosh s) from 0 to asinh a, panel by panel."""
        ends = np.minimum(np.arcsinh(np.abs(a)), 40)
        total, rows, start = np.zeros(len(h)), np.arange(len(h)), 0.0
        while len(rows):
            width, squared_h = np.minimum(ends[rows] - start, _PANEL), h[rows] ** 2
            grown = np.exp(start + np.outer(_NODES, width))
            cosh_s = (grown + 1 / grown) / 2
            total[rows] += width * (_WEIGHTS @ (self.beyond(Dual(squared_h * cosh_s**2)).value / cosh_s))
            start += _PANEL
            rows = rows[ends[rows] > start]
        return np.copysign(total, a) / (2 * pi)

    def conditional(self, logit_u: Dual, logit_v: Dual, eta: Dual) -> Dual:
        """With X = sinh s and Y = sinh t, the angle of Z is asinh(Z / cosh s)."""
        s, t = self.angle.quantile(logit_u), self.angle.quantile(logit_v)
        log_ratio = logaddexp(t, -t) - logaddexp(s, -s)  # of cosh t to cosh s
        near = where(log_ratio.value < 50, log_ratio, Dual(50.0))  # past this, asinh is a logarithm
        angle = arcsinh(tanh(t) * cosh(eta) * exp(near) - tanh(s) * sinh(eta))
        return self.angle_given.logit(angle + (log_ratio - near) * np.sign(t.value))


def _t_cdf(nu: float, x: Floats) -> Floats:
    """P(t <= x sqrt nu). An even nu, which the default copula needs, has a quick finite series."""
    if nu % 2 or nu > 30:
        return special.stdtr(nu, x * nu**0.5)
    squared_cos, series = 1 / (1 + x * x), 1.0
    for k in range(int(nu) - 2, 0, -2):
        series = 1 + (k - 1) / k * squared_cos * series
    return 0.5 + 0.5 * x * np.sqrt(squared_cos) * series


def t_copula(degrees_of_freedom: float = 3.0) -> Copula:
    return replace(StudentT(degrees_of_freedom).copula(), independence="never")

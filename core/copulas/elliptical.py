"""What the Gaussian and Student's t copulas share. Their correlation is theta = tanh eta."""

from abc import ABC, abstractmethod
from math import pi, sin

import numpy as np

from ..arrays import Floats
from ..autodiff import Dual, cosh, from_partials, log, sinh, tanh
from .base import TANH_EDGES, Copula, tanh_start


class SymmetricDistribution(ABC):
    """Seen on the logit scale, so that both of its tails keep their digits."""

    @abstractmethod
    def log_tail(self, x: Floats) -> Floats:
        """log P(X > x), for x >= 0."""

    @abstractmethod
    def upper_quantile(self, logit: Floats) -> Floats:
        """The x at which logit F(x) has this value, for logit >= 0."""

    @abstractmethod
    def log_density(self, x: Floats) -> Floats: ...

    @abstractmethod
    def log_density_slope(self, x: Floats) -> Floats: ...

    def logit(self, x: Dual) -> Dual:
        """logit F(x)."""
        log_tail = self.log_tail(np.abs(x.value))
        logit = np.copysign(np.log1p(-np.exp(log_tail)) - log_tail, x.value)
        return x.chain(logit, lambda: self.logit_derivatives(x.value, logit))

    def quantile(self, logit: Dual) -> Dual:
        """The inverse of `logit`."""
        x = np.copysign(self.upper_quantile(np.abs(logit.value)), logit.value)

        def derivatives() -> tuple[Floats, Floats]:
            slope, bend = self.logit_derivatives(x, logit.value)
            return 1 / slope, -bend / (slope * slope * slope)

        return logit.chain(x, derivatives)

    def logit_derivatives(self, x: Floats, logit: Floats) -> tuple[Floats, Floats]:
        slope = np.exp(self.log_density(x) + np.abs(logit)) * (1 + np.exp(-np.abs(logit))) ** 2
        return slope, slope * (self.log_density_slope(x) + slope * np.tanh(logit / 2))


class Elliptical(ABC):
    """The copula of X and Y, where X and Z = Y cosh eta - X sinh eta have circular contours."""

    @abstractmethod
    def quantile(self, logit: Dual) -> Dual:
        """The quantile of X, from the logit of a chance."""

    @abstractmethod
    def chance_given(self, x: Dual, z: Dual) -> Dual:
        """P(Z <= z | X = x), to first order."""

    @abstractmethod
    def beyond(self, squared_radius: Dual) -> Dual:
        """P(X^2 + Z^2 > squared_radius)."""

    @abstractmethod
    def owens_t(self, h: Floats, a: Floats) -> Floats:
        """P(X > |h|, 0 < Z < a X), with the sign of a."""

    @abstractmethod
    def conditional(self, logit_u: Dual, logit_v: Dual, eta: Dual) -> Dual: ...

    def copula(self) -> Copula:
        return Copula(
            theta=tanh,
            cdf=self.cdf,
            conditional=self.conditional,
            kendall_tau=lambda eta: 2 * np.arcsin(np.tanh(eta)) / pi,
            start=lambda tau: tanh_start(sin(pi * tau / 2)),
            edges=TANH_EDGES,
        )

    def cdf(self, u: Dual, v: Dual, eta: Dual) -> Dual:
        """Owen's formula gives the value. The partial derivatives have closed forms."""
        x, y = (_off_zero(self.quantile(log(p / (1 - p)))) for p in (u.first_order(), v.first_order()))
        stretch, shear = cosh(eta.first_order()), sinh(eta.first_order())
        z_x, z_y = x * stretch - y * shear, y * stretch - x * shear
        value = self._owens_formula(u.value, v.value, x.value, y.value, z_x.value, z_y.value)
        if not max(u.order, v.order, eta.order):
            return Dual(value)
        by_eta = self.beyond(x * x + z_y * z_y) / (2 * pi * stretch)
        return from_partials(
            value, [(u, self.chance_given(x, z_y)), (v, self.chance_given(y, z_x)), (eta, by_eta)]
        )

    def _owens_formula(self, *arrays: Floats) -> Floats:
        u, v, x, y, z_x, z_y = np.broadcast_arrays(*arrays)
        value = np.minimum(u, v)  # right to the last digit where u or v is 0 or 1, as it is at every nil
        inside = (value > 2e-16) & (np.maximum(u, v) < 1 - 2e-16)
        u, v, x, y, z_x, z_y = (part[inside] for part in (u, v, x, y, z_x, z_y))
        value[inside] = (u + v - (x * y < 0)) / 2 - self.owens_t(x, z_y / x) - self.owens_t(y, z_x / y)
        return value


def _off_zero(x: Dual) -> Dual:
    """Owen's formula divides by the quantiles."""
    return x.with_value(np.where(x.value == 0, 1e-17, x.value))

"""What the Gaussian and Student's t copulas share. Their correlation is theta = tanh eta."""

from abc import ABC, abstractmethod
from math import pi, sin

import numpy as np

from ..arrays import Floats
from ..autodiff import Dual, cosh, from_partials, log, sinh, tanh
from .base import TANH_EDGES, Copula, tanh_start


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

"""Rotation by quarter turns, for any copula: 90 reflects u, 270 reflects v, and 180 reflects both."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats
from ..autodiff import Dual
from .base import Copula

_SIGNS = {0: (1, 1), 90: (-1, 1), 180: (-1, -1), 270: (1, -1)}
ROTATIONS = tuple(_SIGNS)
# Formulas see u and v this far inside the unit square, which changes C by no more than its rounding.
_MARGIN = 2.0**-53


@dataclass(frozen=True)
class Rotated:
    copula: Copula
    degrees: int = 0

    @property
    def exchangeable(self) -> bool:
        return self.degrees in (0, 180)

    @property
    def tau_sign(self) -> int:
        return 1 if self.exchangeable else -1

    @np.errstate(all="ignore")
    def cdf(self, u: Dual, v: Dual, eta: Dual) -> Dual:
        u, v = (p.with_value(np.clip(p.value, _MARGIN, 1 - _MARGIN)) for p in (u, v))
        match self.degrees:
            case 90:
                return v - self.copula.cdf(1 - u, v, eta)
            case 180:
                return u + v - 1 + self.copula.cdf(1 - u, 1 - v, eta)
            case 270:
                return u - self.copula.cdf(u, 1 - v, eta)
        return self.copula.cdf(u, v, eta)

    def conditional(self, given: Dual, other: Dual, eta: Dual, first_is_given: Bools) -> Dual:
        """The logit of one variable's distribution function, given the other. Both arrive as logits."""
        first, second = _SIGNS[self.degrees]
        given_sign = np.where(first_is_given, first, second)
        other_sign = np.where(first_is_given, second, first)
        return self.copula.conditional(given * given_sign, other * other_sign, eta) * other_sign

    @np.errstate(all="ignore")
    def kendall_tau(self, eta: Floats) -> Floats:
        return self.tau_sign * self.copula.kendall_tau(eta)

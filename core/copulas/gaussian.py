"""The Gaussian copula: the bivariate normal distribution function at the normal quantiles of u and v."""

from math import log, pi

import numpy as np

from .. import special
from ..arrays import Floats
from ..autodiff import Dual, cosh, exp, sinh
from .elliptical import Elliptical, SymmetricDistribution


class Normal(SymmetricDistribution):
    def log_tail(self, x: Floats) -> Floats:
        return special.log_ndtr(-x)

    def upper_quantile(self, logit: Floats) -> Floats:
        return -special.ndtri_exp(-logit - np.log1p(np.exp(-logit)))

    def log_density(self, x: Floats) -> Floats:
        return -(x * x + log(2 * pi)) / 2

    def log_density_slope(self, x: Floats) -> Floats:
        return -x


_NORMAL = Normal()


class Gaussian(Elliptical):
    def quantile(self, logit: Dual) -> Dual:
        return _NORMAL.quantile(logit)

    def chance_given(self, x: Dual, z: Dual) -> Dual:
        return z.chain(special.ndtr(z.value), lambda: (np.exp(_NORMAL.log_density(z.value)), None))

    def beyond(self, squared_radius: Dual) -> Dual:
        return exp(squared_radius * -0.5)

    def owens_t(self, h: Floats, a: Floats) -> Floats:
        return special.owens_t(h, a)

    def conditional(self, logit_u: Dual, logit_v: Dual, eta: Dual) -> Dual:
        return _NORMAL.logit(self.quantile(logit_v) * cosh(eta) - self.quantile(logit_u) * sinh(eta))


GAUSSIAN = Gaussian().copula()

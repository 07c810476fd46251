"""A symmetric distribution, seen on the logit scale so that both of its tails keep their digits."""

from abc import ABC, abstractmethod

import numpy as np

from ..arrays import Floats
from ..autodiff import Dual


class Bell(ABC):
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

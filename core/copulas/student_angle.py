"""Student's t as s = asinh(t / sqrt nu), whose density is proportional to cosh(s)^-nu.

Its tails are exponential, so quantiles that would overflow as t are modest numbers as s.
"""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

import numpy as np

from .. import special
from ..arrays import Floats
from ..autodiff import Dual
from .bell import Bell


@dataclass(frozen=True)
class StudentAngle(Bell):
    nu: float

    def log_density(self, x: Floats) -> Floats:
        return -self.nu * _log_cosh(x) - special.betaln(self.nu / 2, 0.5)

    def log_density_slope(self, x: Floats) -> Floats:
        return -self.nu * np.tanh(x)

    def log_tail(self, x: Floats) -> Floats:
        log_tail = np.log(special.stdtr(self.nu, -sqrt(self.nu) * np.sinh(x)))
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
        x = np.linspace(0, 1, 2000) ** 2 * (40 / self.nu + sqrt(80 / self.nu))
        return self.logit(Dual(x)).value, x


def _log_cosh(x: Floats) -> Floats:
    size = np.abs(x)
    return np.log1p(2 * np.sinh(np.minimum(size, 20) / 2) ** 2) + np.maximum(size - 20, 0)

"""The group LASSO's penalty, and the exact minimum of a quadratic under it."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from . import cholesky

MAX_PIVOTS = 500


@dataclass(frozen=True, eq=False)
class GroupPenalty:
    """The sum over groups of threshold x |standardised coefficients|."""

    groups: Ints  # each coefficient's group
    scales: Floats  # each column's standard deviation
    thresholds: Floats  # by group; 0 leaves a group unpenalised

    def norms(self, values: Floats) -> Floats:
        return np.sqrt(np.bincount(self.groups, values * values, len(self.thresholds)))

    def value(self, coefficients: Floats) -> float:
        return float(self.thresholds @ self.norms(coefficients * self.scales))

    def step(self, at: Floats, gradient: Floats, curvature: Floats, free: Bools) -> Floats:
        if free.all():
            return self._active_set_step(at, gradient, curvature)
        own, step = GroupPenalty(self.groups[free], self.scales[free], self.thresholds), np.zeros(len(at))
        step[free] = own._active_set_step(at[free], gradient[free], cholesky.among(curvature, free))
        return step

    def _active_set_step(self, at: Floats, gradient: Floats, curvature: Floats) -> Floats:
        """Move groups in or out, then take a Newton step among those that are in."""
        hessian = curvature / np.outer(self.scales, self.scales)
        x = at * self.scales
        linear = gradient / self.scales + hessian @ x
        slack = 1e-9 * (self.thresholds + np.sqrt(hessian.diagonal().max()))
        for pivot in range(MAX_PIVOTS):
            residual = linear - hessian @ x
            sizes = self.norms(x)
            out = (sizes == 0) & (self.thresholds > 0)
            entering = out & (self.norms(residual) > self.thresholds + slack)
            if (
                pivot
                and not entering.any()
                and np.all(out | (self.norms(residual - self._penalty_gradient(x, sizes)) < slack))
            ):
                break
            for group in np.flatnonzero(entering).tolist():
                self._enter(group, x, residual, hessian)
            x = self._newton(x, linear, hessian)
        # Written so that a coefficient which leaves is exactly zero after the step.
        return np.where(x == 0, -at, x / self.scales - at)

    def _penalty_gradient(self, x: Floats, sizes: Floats) -> Floats:
        return x * (self.thresholds / np.where(sizes > 0, sizes, 1))[self.groups]

    def _enter(self, group: int, x: Floats, residual: Floats, hessian: Floats) -> None:
        """The best move of one group from zero along its gradient, in place."""
        members = np.flatnonzero(self.groups == group)
        force = float(np.linalg.norm(residual[members]))
        if force > self.thresholds[group]:
            direction = residual[members] / force
            bend = direction @ hessian[members]
            length = (force - self.thresholds[group]) / (bend[members] @ direction)
            x[members] = length * direction
            residual -= length * bend

    def _newton(self, x: Floats, linear: Floats, hessian: Floats) -> Floats:
        """A step among the active groups, which stops where one of them would pass through zero."""
        sizes = self.norms(x)
        active = ((sizes > 0) | (self.thresholds == 0))[self.groups]
        safe = np.where(sizes > 0, sizes, 1)
        groups = self.groups[active]
        unit = x[active] / safe[groups]
        across = (np.eye(len(groups)) - np.outer(unit, unit)) * (groups[:, None] == groups)
        lower = cholesky.factor(cholesky.among(hessian, active) + across * (self.thresholds / safe)[groups])
        if lower is None:
            return x
        change = np.zeros(len(x))
        change[active] = cholesky.solve(
            lower, (linear - hessian @ x - self._penalty_gradient(x, sizes))[active]
        )
        inward = -np.bincount(self.groups, x * change, len(sizes)) * (self.thresholds > 0)
        crossings = np.divide(sizes**2, inward, out=np.full(len(sizes), np.inf), where=inward > 0)

        def objective(point: Floats) -> float:
            return float(point @ (hessian @ point / 2 - linear) + self.thresholds @ self.norms(point))

        first = int(crossings.argmin())
        length, before = min(1.0, crossings[first]), objective(x)
        before += 1e-13 * abs(before)
        if crossings[first] <= 1:
            dropped = np.where(self.groups == first, 0, x + length * change)
            if objective(dropped) <= before:
                return dropped
        while objective(x + length * change) > before and length > 1e-12:
            length /= 2
        return x + length * change

"""What every estimator gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints, Matrix

if TYPE_CHECKING:
    from .sparse_cholesky import SparseFactor


class CoefficientPath(NamedTuple):
    """Coefficients along a LASSO path or over boosting steps."""

    label: str
    positions: Floats  # (points,) penalties or step numbers
    coefficients: Floats  # (points, size)
    criterion: Floats | None  # (points,) what was minimised to choose
    chosen: int
    standard_deviations: Floats  # (size,) of the columns


@dataclass(frozen=True, eq=False)
class Bootstrap:
    """Refits on resamples. They are costly, so they wait until a simulation or a saved file needs them."""

    refit: Callable[[], Floats]

    @cached_property
    def coefficients(self) -> Floats:
        """(resamples, size), with no rows if too few refits converged."""
        return self.refit()

    def take(self, positions: Ints) -> Floats:
        return np.pad(self.coefficients, ((0, 0), (0, 1)))[:, positions]


@dataclass(frozen=True, eq=False)
class Estimate:
    """Coefficients, and what is known of their uncertainty.

    Simulations draw from V, the inverse of the penalised information. It is kept as `covariance` or, for many
    teams, as its sparse inverse `precision`. Either has zeros for a coefficient that does not vary.
    """

    coefficients: Floats
    log_likelihood: float
    degrees_of_freedom: float
    covariance: Floats | None = None
    has_errors: Bools | None = None  # the coefficients whose standard errors mean something
    on_boundary: Bools | None = None
    tuning: dict[str, float] = field(default_factory=dict)  # penalties' multipliers, and stopping steps
    path: CoefficientPath | None = None
    frequencies: dict[str, Floats] = field(default_factory=dict)  # of selection, for each coefficient
    notes: tuple[str, ...] = ()
    precision: Matrix | None = None
    sandwich: Floats | None = None  # in place of V for errors, among the coefficients before the team effects
    mean_fading: float = 1.0  # see `Problem.mean_fading`
    bootstrap: Bootstrap | None = None

    @property
    def has_covariance(self) -> bool:
        return self.covariance is not None or self.precision is not None

    def covariance_of(self, positions: Ints) -> Floats:
        """V among these coefficients, or NaN if there is none."""
        if self.covariance is not None:
            return self.covariance[np.ix_(positions, positions)]
        if self.precision is not None:
            return self.precision_factor.inverse_columns(positions)[positions]
        return np.full((len(positions),) * 2, np.nan)

    def covariance_times(self, vector: Floats) -> Floats:
        return self.precision_factor.solve(vector) if self.covariance is None else self.covariance @ vector

    def variances_about_mean(self, span: slice, weights: Floats) -> Floats:
        """Under V, of each of these coefficients less their weighted mean, with no dense matrix of them."""
        shares = np.zeros(len(self.coefficients))
        shares[span] = weights / weights.sum()
        variances = (
            self.precision_factor.inverse() if self.covariance is None else self.covariance
        ).diagonal()
        with_mean = self.covariance_times(shares)
        return (variances - 2 * with_mean + with_mean @ shares)[span].clip(0)

    def error_covariance(self, positions: Ints) -> Floats:
        """The covariance behind errors and intervals, which the scale of time weights leaves alone."""
        if self.sandwich is not None and np.all(positions < len(self.sandwich)):
            return self.sandwich[np.ix_(positions, positions)]
        return self.mean_fading * self.covariance_of(positions)

    def standard_errors(self, positions: Ints) -> Floats:
        """NaN where an error would mean nothing: on a boundary, or after selection."""
        if self.has_errors is None:
            return np.full(len(positions), np.nan)
        errors = np.sqrt(self.error_covariance(positions).diagonal())
        return np.where(self.has_errors[positions], errors, np.nan)

    @cached_property
    def precision_factor(self) -> "SparseFactor":
        from .sparse_cholesky import factorise_precision

        return factorise_precision(self.precision)

    def take(self, positions: Ints) -> "Estimate":
        """The same estimate with other team effects. Position -1 is a new one, fixed at zero."""

        def taken(values: Any) -> Any:
            if values is None:
                return None
            return np.pad(values, (0, 1))[np.ix_(*[positions] * values.ndim)]

        covariance, precision, old = taken(self.covariance), None, positions >= 0
        if self.precision is not None and np.count_nonzero(old) == len(self.coefficients):
            precision = (self.precision[positions][:, positions] * old[:, None] * old).tocsr()
        elif self.precision is not None:  # leaving teams out links all the others
            covariance = self.covariance_of(positions) * np.outer(old, old)
        return replace(
            self,
            coefficients=taken(self.coefficients),
            covariance=covariance,
            precision=precision,
            has_errors=taken(self.has_errors),
            on_boundary=taken(self.on_boundary),
            path=None,
            frequencies={name: taken(shares) for name, shares in self.frequencies.items()},
            bootstrap=self.bootstrap and Bootstrap(partial(self.bootstrap.take, positions)),
        )

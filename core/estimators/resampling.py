"""Folds for choosing a penalty or a stopping step, and refits that show a fit's uncertainty."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from ...data import InputError
from ...data.errors import suggest
from ..arrays import Floats, Ints
from ..spec import EstimatorSpec
from .estimate import Bootstrap
from .newton_step import NotConvergedError
from .problem import Problem

# With a smaller share, the refits that are left would understate the uncertainty.
FEWEST_CONVERGED = 0.9

# Coefficients from a resampled problem.
Refit = Callable[[Problem, np.random.Generator], Floats]


def assign_folds(spec: EstimatorSpec, matches: pd.DataFrame) -> Ints:
    """Each match's fold, from 0: at random, or one for each value of a column such as `edition`."""
    if isinstance(spec.folds, int):
        return np.random.default_rng(spec.seed).permutation(len(matches)) % spec.folds
    if spec.folds not in matches:
        raise InputError(
            f"estimator.folds is a number from 2 to 1,000 or a column; there is no column {spec.folds!r}. "
            f"{suggest(spec.folds, matches.columns)}"
        )
    folds, values = pd.factorize(matches[spec.folds], use_na_sentinel=False)
    if not 2 <= len(values) <= 1000:
        raise InputError(f"estimator.folds: {spec.folds!r} has {len(values):,} values, and needs 2 to 1,000.")
    return folds


def bootstrap(problem: Problem, spec: EstimatorSpec, refit: Refit) -> Bootstrap | None:
    """Rubin's (1981) Bayesian bootstrap, which reweighs the matches and so loses no team or level."""
    return Bootstrap(partial(_refits, problem, spec, refit)) if spec.resamples else None


def _refits(problem: Problem, spec: EstimatorSpec, refit: Refit) -> Floats:
    """A weight w is drawn with mean and variance w, as is the sum over w repeated matches."""
    rng, refits = np.random.default_rng(spec.seed), []
    for _ in range(spec.resamples):
        weights = np.maximum(rng.gamma(problem.weights), 1e-12 * problem.weights)
        with suppress(NotConvergedError):
            refits.append(refit(replace(problem, weights=weights), rng))
    if len(refits) < FEWEST_CONVERGED * spec.resamples:
        return np.zeros((0, problem.design.size))
    return np.array(refits)

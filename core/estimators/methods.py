"""The estimators by name, and the notes that all of them owe."""

from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache

import numpy as np
from threadpoolctl import ThreadpoolController

from ...data.errors import InputError, list_some
from ...data.match_arrays import MatchArrays
from ..spec import EstimatorSpec
from .boosting import boost
from .estimate import Estimate
from .identification import hold_redundant
from .lasso import lasso
from .likelihood import maximum_likelihood
from .problem import Problem
from .resampling import assign_folds

SELECTING = {"lasso": lasso, "boosting": boost}
# On matrices up to this wide, BLAS threads lose more by waiting for each other than they gain.
ONE_THREAD_UP_TO = 1500


def blas_threads_for(coefficients: int) -> AbstractContextManager[object]:
    return _blas().limit(limits=1 if coefficients <= ONE_THREAD_UP_TO else None)


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


def estimate(problem: Problem, spec: EstimatorSpec, matches: MatchArrays) -> Estimate:
    problem, notes = hold_redundant(problem, selects=spec.method in SELECTING)
    if spec.method in SELECTING and len(matches) < 2:
        raise InputError(f"`method: {spec.method}` cannot choose terms from one match. Give more matches.")
    if spec.method in SELECTING:
        result = SELECTING[spec.method](problem, spec, assign_folds(spec, matches.table))
    else:
        result = maximum_likelihood(problem)
    if result.on_boundary is not None and result.on_boundary.any():
        names = list_some(
            repr(" ".join(problem.design.labels[i])) for i in np.flatnonzero(result.on_boundary)
        )
        notes.append(f"The best fit lies on the boundary of {names}, so no standard error is given there.")
    return replace(result, notes=(*notes, *result.notes), mean_fading=problem.mean_fading)

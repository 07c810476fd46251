"""A regression's estimates as tables."""

import numpy as np
import pandas as pd

from ..arrays import Floats, Ints
from ..design.inputs import Vocabulary
from ..design.matrix import Design
from ..design.splines import centred_basis, curves_of
from ..estimators.problem import Estimate
from ..spec import ModelSpec

LISTED = ("intercept", "home", "linear")


def standard_errors(estimate: Estimate) -> Floats:
    if estimate.covariance is None or estimate.has_errors is None:
        return np.full(len(estimate.coefficients), np.nan)
    return np.where(estimate.has_errors, np.sqrt(estimate.covariance.diagonal()), np.nan)


def coefficient_table(layout: Design, estimate: Estimate) -> pd.DataFrame:
    shown = layout.positions(*LISTED)
    predictors, terms = _labels(layout, shown)
    columns = {
        "estimate": estimate.coefficients,
        "std_error": standard_errors(estimate),
        **estimate.frequencies,
    }
    numbers = {name: values[shown] for name, values in columns.items()}
    return pd.DataFrame({"predictor": predictors, "term": terms, **numbers})


def path_table(layout: Design, estimate: Estimate) -> pd.DataFrame:
    columns = ["position", "predictor", "term", "estimate", "standardised", "criterion"]
    if (path := estimate.path) is None:
        return pd.DataFrame(columns=columns)
    criterion = np.full(len(path.positions), np.nan) if path.criterion is None else path.criterion
    shown = layout.positions("home", "linear")
    points = np.repeat(np.arange(len(path.positions)), len(shown))
    labels = np.tile(_labels(layout, shown), len(path.positions))
    estimates = [(path.coefficients * units)[:, shown].ravel() for units in (1, path.spreads)]
    values = (path.positions[points], *labels, *estimates, criterion[points])
    return pd.DataFrame(dict(zip(columns, values, strict=True)))


def _labels(layout: Design, positions: Ints) -> np.ndarray:
    """(2, positions): predictors and terms."""
    return np.array([layout.labels[i] for i in positions], dtype=object).reshape(-1, 2).T


def smooth_table(spec: ModelSpec, vocabulary: Vocabulary, layout: Design, estimate: Estimate) -> pd.DataFrame:
    """Each curve on a grid over its fitted range. A third covariate is held at the middle of its own."""
    curves = {
        (curve.name, len(vocabulary.centres[curve.key]) - 1): curve
        for terms in spec.all_terms()
        for curve in curves_of(terms.smooth, vocabulary)
    }
    frames = []
    for block, span in layout.placed():
        if block.kind != "smooth":
            continue
        curve = curves[block.term, len(block.names)]
        ranges = [vocabulary.ranges[axis] for axis in curve.axes]
        ticks = [np.linspace(*ends, 101 if len(ranges) == 1 else 25) for ends in ranges[:2]]
        values = np.array(
            [grid.ravel() for grid in np.meshgrid(*ticks, *(np.mean(ends) for ends in ranges[2:]))]
        )
        basis = centred_basis(curve, values[:, None], vocabulary)[0]
        variances = np.nan
        if estimate.covariance is not None:
            variances = np.einsum("in,ij,jn->n", basis, estimate.covariance[span, span], basis)
        place = {"predictor": block.predictor, "term": curve.term, "level": curve.level or ""}
        fitted = {"estimate": estimate.coefficients[span] @ basis, "std_error": np.sqrt(variances)}
        frames.append(
            pd.DataFrame({**place, "x": values[0], "y": values[1] if len(ranges) > 1 else np.nan, **fitted})
        )
    return pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()

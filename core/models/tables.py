"""A regression's estimates as tables."""

import numpy as np
import pandas as pd

from ..arrays import Ints
from ..design.inputs import DesignInfo
from ..design.matrix import Design
from ..design.splines import centred_basis, curves_of
from ..estimators.estimate import Estimate
from ..spec import ModelSpec
from .teams import with_interval

LISTED = ("intercept", "home", "linear")


def coefficient_table(layout: Design, estimate: Estimate) -> pd.DataFrame:
    shown = layout.positions(*LISTED)
    predictors, terms = _labels(layout, shown)
    numbers = {"estimate": estimate.coefficients[shown], "std_error": estimate.standard_errors(shown)}
    frequencies = {name: shares[shown] for name, shares in estimate.frequencies.items()}
    return pd.DataFrame({"predictor": predictors, "term": terms, **numbers, **frequencies})


def path_table(layout: Design, estimate: Estimate) -> pd.DataFrame:
    columns = ["position", "predictor", "term", "estimate", "standardised", "criterion"]
    if (path := estimate.path) is None:
        return pd.DataFrame(columns=columns)
    criterion = np.full(len(path.positions), np.nan) if path.criterion is None else path.criterion
    shown = layout.positions("home", "linear")
    points = np.repeat(np.arange(len(path.positions)), len(shown))
    labels = np.tile(_labels(layout, shown), len(path.positions))
    estimates = [(path.coefficients * units)[:, shown].ravel() for units in (1, path.standard_deviations)]
    values = (path.positions[points], *labels, *estimates, criterion[points])
    return pd.DataFrame(dict(zip(columns, values, strict=True)))


def _labels(layout: Design, positions: Ints) -> np.ndarray:
    """(2, positions): predictors and terms."""
    return np.array([layout.labels[i] for i in positions], dtype=object).reshape(-1, 2).T


def smooth_table(
    spec: ModelSpec, design_info: DesignInfo, layout: Design, estimate: Estimate
) -> pd.DataFrame:
    """Each curve on a grid over its fitted range. A third covariate is held at the middle of its own."""
    curves = {
        (curve.name, len(design_info.centres[curve.key]) - 1): curve
        for terms in spec.all_terms()
        for curve in curves_of(terms.smooth, design_info)
    }
    frames = []
    for block, span in layout.placed():
        if block.kind != "smooth":
            continue
        curve = curves[block.term, len(block.names)]
        ranges = [design_info.ranges[axis] for axis in curve.axes]
        ticks = [np.linspace(*ends, 101 if len(ranges) == 1 else 25) for ends in ranges[:2]]
        values = np.array(
            [grid.ravel() for grid in np.meshgrid(*ticks, *(np.mean(ends) for ends in ranges[2:]))]
        )
        basis = centred_basis(curve, values[:, None], design_info)[0]
        covariance = estimate.error_covariance(np.arange(span.start, span.stop))
        variances = np.einsum("in,ij,jn->n", basis, covariance, basis)
        place = {"predictor": block.predictor, "term": curve.term, "level": curve.level or ""}
        fitted = {"estimate": estimate.coefficients[span] @ basis, "std_error": np.sqrt(variances)}
        frame = pd.DataFrame(
            {**place, "x": values[0], "y": values[1] if len(ranges) > 1 else np.nan, **fitted}
        )
        frames.append(with_interval(frame, "estimate", frame["std_error"]))
    return pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()

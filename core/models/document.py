"""A saved model is versioned JSON. It holds all that a forecast needs, and none of it is run."""

import json
from base64 import b64decode, b64encode
from functools import partial
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, Field

from ...data import read_covariates
from ..arrays import Floats, Matrix
from ..design.inputs import DesignInfo
from ..estimators.estimate import Bootstrap, Estimate
from ..estimators.trees import Trees
from ..spec import Spec
from .fixtures import Extent, Lookups
from .info import FitInfo
from .teams import TeamRecord
from .uncertainty import covariance_root

VERSION = 2  # every key that format 1 lacks has a default
Columns = dict[str, list[float | str | None]]


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class StoredTrees(Stored):
    """Arrays are little-endian, in base 64."""

    baseline: float | None
    roots: str
    children: str
    columns: str
    thresholds: str
    values: str


class StoredCovariance(Stored):
    standard_deviations: list[Annotated[float, Field(ge=0, le=1e100)]]
    correlation_root: str


class StoredPrecision(Stored):
    """The upper triangle of a sparse matrix, as little-endian arrays in base 64."""

    rows: str
    columns: str
    values: str


class StoredEstimate(Stored):
    log_likelihood: float | None
    degrees_of_freedom: float | None
    strengths: dict[str, float]
    terms: list[tuple[str, str]]
    coefficients: list[Annotated[float, Field(ge=-1e100, le=1e100)]]
    spreads: list[Annotated[float, Field(ge=0, le=1e100)]] | None
    correlation_root: str | None  # the lower Cholesky triangle by rows, as 32-bit floats in base 64
    has_errors: list[bool] | None
    on_boundary: list[bool] | None
    frequencies: dict[str, list[float]]
    precision: StoredPrecision | None = None
    sandwich: StoredCovariance | None = None
    mean_fading: float = Field(default=1, gt=0)
    refits: str | None = None  # the coefficients of one resample after another, as 64-bit floats in base 64


class Document(Stored):
    """What every saved model holds."""

    format: Literal["cupcast model"]
    version: int
    spec: Spec
    summary: FitInfo
    typical: list[list[float]]
    fills: dict[str, float | str]
    features: Columns | None
    covariates: Columns | None
    extents: dict[str, Extent] = {}

    def shared_fields(self) -> tuple[Spec, FitInfo, Lookups, Floats]:
        """The fields of `Model`, in order."""
        features, covariates = (
            None if columns is None else read_covariates(pd.DataFrame(columns))[list(columns)]
            for columns in (self.features, self.covariates)
        )
        typical = np.array(self.typical, ndmin=2)
        if typical.size and len(typical) != len(self.spec.model.distribution.predictors):
            raise ValueError("its predictors do not match its family")
        return self.spec, self.summary, Lookups(features, covariates, self.fills, self.extents), typical


class CovariateDocument(Document):
    estimate: StoredEstimate
    vocabulary: DesignInfo
    record: TeamRecord
    trees: StoredTrees | None = None


_TREE_ARRAYS = {"roots": "<i4", "children": "<i4", "columns": "<i4", "thresholds": "<f8", "values": "<f8"}
# A model that is passed on should not tell where its author keeps files.
_FILES = {"data": {"matches", "covariates", "goalscorers", "shootouts"}, "compare": True}


def document_text(
    spec: Spec, info: FitInfo, lookups: Lookups, typical: Floats, sections: dict[str, Any]
) -> str:
    # The whole of `model` and `features` is kept, so that a later change of a default changes no forecast.
    keys = spec.model_dump(mode="json", exclude_unset=True, exclude=_FILES)
    keys |= spec.model_dump(mode="json", include={"name", "model", "features", "moving_strengths"})
    document = {
        "format": "cupcast model",
        "version": VERSION,
        "spec": keys,
        "summary": info.model_dump(mode="json"),
        **sections,
        "typical": typical.tolist(),
        "fills": lookups.fills,
        "extents": lookups.extents,
        "features": _columns(lookups.features),
        "covariates": _columns(lookups.covariates),
    }
    lines = (
        f'"{key}": {json.dumps(value, ensure_ascii=False, allow_nan=False)}'
        for key, value in document.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def packed(values: np.ndarray, kind: str) -> str:
    return b64encode(values.astype(kind).tobytes()).decode()


def _columns(table: pd.DataFrame | None) -> Any:
    if table is None:
        return None
    table = table.assign(as_of=table["as_of"].dt.strftime("%Y-%m-%d")) if "as_of" in table else table
    return table.astype(object).where(table.notna(), None).to_dict("list")


def stored_estimate(estimate: Estimate, terms: list[tuple[str, str]]) -> dict[str, Any]:
    covariance = {} if estimate.covariance is None else _stored_covariance(estimate.covariance)
    scores = {"log_likelihood": estimate.log_likelihood, "degrees_of_freedom": estimate.degrees_of_freedom}
    arrays = {"has_errors": estimate.has_errors, "on_boundary": estimate.on_boundary}
    return {
        **{name: None if np.isnan(value) else value for name, value in scores.items()},
        "strengths": estimate.tuning,
        "terms": terms,
        "coefficients": estimate.coefficients.tolist(),
        **{name: None if values is None else values.tolist() for name, values in arrays.items()},
        "frequencies": {name: shares.tolist() for name, shares in estimate.frequencies.items()},
        "spreads": covariance.get("standard_deviations"),
        "correlation_root": covariance.get("correlation_root"),
        "precision": None if estimate.precision is None else _stored_precision(estimate.precision),
        "sandwich": None if estimate.sandwich is None else _stored_covariance(estimate.sandwich),
        "mean_fading": estimate.mean_fading,
        "refits": estimate.bootstrap and packed(estimate.bootstrap.coefficients, "<f8"),
    }


def _stored_covariance(covariance: Floats) -> dict[str, Any]:
    deviations = np.sqrt(covariance.diagonal())
    lower = covariance_root(covariance) / np.where(deviations > 0, deviations, 1)[:, None]
    root = packed(lower[np.tri(len(lower), dtype=bool)], "<f4")
    return {"standard_deviations": deviations.tolist(), "correlation_root": root}


def _stored_precision(precision: Matrix) -> dict[str, str]:
    from scipy.sparse import triu

    upper: Matrix = triu(precision, format="coo")
    return {
        "rows": packed(upper.row, "<u2"),
        "columns": packed(upper.col, "<u2"),
        "values": packed(upper.data, "<f8"),
    }


def restored_estimate(saved: StoredEstimate) -> Estimate:
    def by_term(values: list[Any] | None) -> Any:
        return None if values is None else np.array(values).reshape(len(saved.terms))

    sandwich, size = saved.sandwich, len(saved.terms)
    return Estimate(
        by_term(saved.coefficients),
        np.nan if saved.log_likelihood is None else saved.log_likelihood,
        np.nan if saved.degrees_of_freedom is None else saved.degrees_of_freedom,
        _covariance(by_term(saved.spreads), saved.correlation_root),
        by_term(saved.has_errors),
        by_term(saved.on_boundary),
        saved.strengths,
        frequencies={name: by_term(shares) for name, shares in saved.frequencies.items()},
        precision=saved.precision and _precision(saved.precision, size),
        sandwich=sandwich and _covariance(np.array(sandwich.standard_deviations), sandwich.correlation_root),
        mean_fading=saved.mean_fading,
        bootstrap=_bootstrap(saved.refits, size) if saved.refits is not None else None,
    )


def _precision(saved: StoredPrecision, size: int) -> Matrix:
    from scipy.sparse import csr_array, triu

    places = [np.frombuffer(b64decode(text), "<u2").astype(np.int32) for text in (saved.rows, saved.columns)]
    values = np.frombuffer(b64decode(saved.values), "<f8")
    if not np.isfinite(values).all():
        raise ValueError("its precision matrix is not all numbers")
    upper: Matrix = csr_array((values, places), shape=(size, size))
    return upper + triu(upper, k=1).T


def _bootstrap(text: str, size: int) -> Bootstrap:
    refits = np.frombuffer(b64decode(text), "<f8").reshape(-1, size)
    if not np.all(np.abs(refits) <= 1e100):
        raise ValueError("its refits are not all numbers")
    return Bootstrap(partial(np.array, refits))


def _covariance(deviations: Floats | None, root_text: str | None) -> Floats | None:
    if deviations is None or root_text is None:
        return None
    triangle = np.frombuffer(b64decode(root_text), "<f4")
    if len(triangle) != len(deviations) * (len(deviations) + 1) // 2 or not np.isfinite(triangle).all():
        raise ValueError("its covariance does not match its coefficients")
    root = np.zeros((len(deviations), len(deviations)))
    root[np.tri(len(deviations), dtype=bool)] = triangle
    root *= (deviations / np.maximum(np.linalg.norm(root, axis=1), 1e-30))[:, None]
    return root @ root.T


def stored_trees(trees: Trees) -> dict[str, Any]:
    arrays = {name: packed(getattr(trees, name), kind) for name, kind in _TREE_ARRAYS.items()}
    return {"baseline": trees.baseline, **arrays}


def restored_trees(saved: StoredTrees) -> Trees:
    arrays = {
        name: np.frombuffer(b64decode(getattr(saved, name)), kind) for name, kind in _TREE_ARRAYS.items()
    }
    arrays["children"] = arrays["children"].reshape(2, -1)
    return Trees(**arrays, baseline=saved.baseline)

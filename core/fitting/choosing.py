"""Which model the user means by the arguments `model` and `matches`."""

from pathlib import Path

import pandas as pd

from ...data import FileOptions, InputError, Source, note
from ...data.dates import Day
from ...data.errors import argument, list_some
from ...data.options import NO_FILE_OPTIONS
from ...data.tables import Sources
from ..design.model_frame import sided_columns
from ..models.model import Model
from ..models.storage import model_or_spec
from ..spec import SpecSource

DEFAULT_SPEC = "internationals"


def choose_model(
    model: Model | SpecSource | None,
    matches: Sources | None = None,
    covariates: Source | None = None,
    until: Day | None = None,
    played: pd.DataFrame | None = None,
    default: Path | None = None,
    files: FileOptions = NO_FILE_OPTIONS,
) -> Model:
    """A saved model, or a spec fitted on matches before `until`, or else the `default` saved model.

    With `played` it also learns from those matches.
    """
    if isinstance(matches, list | tuple) and not matches:
        matches = None
    if model is None:
        model = default if matches is None and default else DEFAULT_SPEC
    model = model_or_spec(model)
    if not isinstance(model, Model):
        from .fit import fit  # which a saved model need not wait for

        return _with_debutants(fit(model.reading(files), matches, covariates, until, played=played))
    if matches is not None:
        raise InputError(
            f"A saved model is already fitted, so {argument('matches')} would do nothing. "
            "Give a spec, or drop it."
        )
    model = model.reading(files)
    model = _with_debutants(model if covariates is None else model.with_covariates(covariates))
    if played is None or played.empty:
        return model
    return model.updated(played, until)


def _with_debutants(model: Model) -> Model:
    """A model that rates teams by their covariates too can forecast one that has covariates but no match."""
    values = model.lookups.covariates
    if (
        not model.teams
        or values is None
        or not any(name in values for name in sided_columns(model.spec.model))
    ):
        return model
    larger = model.with_newcomers(values["team"])
    if debutants := larger.teams[len(model.teams) :]:
        note(f"Teams with no fitted match are rated by their covariates alone: {list_some(debutants)}.")
    return larger

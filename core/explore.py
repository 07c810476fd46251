"""A first look at a match file: what was read, and how its scores depend, before and after a model."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..data import Aliases, FileOptions, Source
from ..data.dates import Day
from ..data.tables import Sources
from .fitting.fit import fit_training, training_of
from .fitting.training import matches_of
from .models.model import Model
from .models.storage import model_or_spec, spec_of
from .score_ratios import correlation, ratio_table
from .spec import SpecSource
from .state_space.model import StateSpaceModel

STRENGTHS = {"name": "attack and defence", "model": {"goals": {"team_effects": True}}}


@dataclass(frozen=True, eq=False)
class Exploration:
    columns: pd.DataFrame  # of all the rows read
    rows_read: int
    matches: pd.DataFrame  # those with a score that the spec keeps
    venue: str  # where the home sides came from
    model: Model | None
    scores: pd.DataFrame  # see `ratio_table`
    correlation: float
    conditional_correlation: float


def explore(
    matches: Sources | None = None,
    model: Model | SpecSource | None = None,
    covariates: Source | None = None,
    until: Day | None = None,
    *,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Exploration:
    """The means come from a model or a spec, or else from an attack and a defence for each team.

    A spec chooses the rows and their weights in the fit; in the tables each match counts once.
    """
    model = None if model is None else model_or_spec(model)
    spec = spec_of(model or STRENGTHS).reading(FileOptions(aliases, columns, encoding))
    read = matches_of(spec, matches)
    if covariates is None and isinstance(model, Model):
        covariates = model.lookups.covariates
    training = training_of(spec, read, covariates, until)
    if not isinstance(model, Model) or spec.moving_strengths:  # only a fit gives forecasts of the past
        model = None if model is None and "team1" not in read else fit_training(spec, training)
    goals = training.matches[["goals1", "goals2"]].to_numpy(np.intp).T
    if isinstance(model, StateSpaceModel) and model.one_step_ahead:
        # Today's ratings say little of a match of years ago.
        means = model.family.means(model.one_step_ahead.predictors)
    else:
        means = model.with_given_features().means(training.matches) if model else None
    return Exploration(
        columns=describe_columns(read),
        rows_read=len(read),
        matches=training.matches,
        venue=training.venue,
        model=model,
        scores=ratio_table(goals, means),
        correlation=correlation(goals),
        conditional_correlation=np.nan if means is None else correlation(goals, means),
    )


def describe_columns(matches: pd.DataFrame) -> pd.DataFrame:
    """What was read: a row for each column, with its kind, its blanks and its range."""
    columns = matches.drop(columns=["source_file", "source_line"], errors="ignore")
    rows = [(name, *describe(values.dropna()), int(values.isna().sum())) for name, values in columns.items()]
    return pd.DataFrame(rows, columns=["column", "kind", "values", "blank"])


def describe(values: pd.Series) -> tuple[str, str]:
    if values.empty:
        return "empty", ""
    if values.dtype.kind == "M":
        return "date", f"{values.min():%Y-%m-%d} to {values.max():%Y-%m-%d}"
    if values.dtype.kind in "biuf":
        numbers = values.to_numpy(float)
        mean = (numbers / len(numbers)).sum()  # the plain sum can overflow
        return "number", f"{numbers.min():g} to {numbers.max():g}, mean {mean:.4g}"
    counts = values.value_counts()
    return "text", f"{len(counts):,} different, most often {counts.index[0]}"

"""Covariates computed from results alone, each as it stood on the morning of its match."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from ...data import InputError
from ...data.dates import days_of
from ...data.rows import refuse, require_column
from ...data.tables import with_columns
from ..arrays import Bools, Floats
from ..design.model_frame import home_sides, number_sides
from ..spec.features import FeatureSpec
from .ability import ability
from .elo import elo
from .form import form
from .results import Feature, Results

# Fits the named spec on the matches before a day, and gives these teams' (strength, style).
TeamEffects = Callable[[str, pd.DataFrame, pd.Timestamp, list[str]], Floats]


def add_features(
    matches: pd.DataFrame, spec: FeatureSpec, wanted: Bools, until: pd.Timestamp | None, effects: TeamEffects
) -> tuple[pd.DataFrame, pd.DataFrame | None]:
    """The played matches with `x1` and `x2` for each feature x, and a table of each team's last values."""
    if not spec.any:
        return matches, None
    if "team1" not in matches:
        raise InputError("`features` are computed for teams, and these rows have none. Remove the section.")
    days = days_of(require_column(matches, "date", ", which `features` need"))
    refuse(matches, np.isnat(days), "the match has no date, which `features` need. Add it.")
    names, teams = number_sides(matches)
    goals = np.array([matches["goals1"], matches["goals2"]], dtype=float)
    results = Results(names, teams, goals, home_sides(matches), days.astype(int))

    features: dict[str, Feature] = {}
    if rated := spec.ability:

        def rate(day: int) -> Floats:
            return effects(rated.spec, matches, pd.Timestamp(np.datetime64(day, "D")), names)

        end = days.max() + np.timedelta64(1, "D") if until is None else np.datetime64(until, "D")
        features |= ability(results, rated, wanted, rate, int(end.astype(int)))
    if spec.elo:
        features |= elo(results, spec.elo)
    if spec.form:
        features |= form(results, spec.form)
    columns = {f"{name}{side + 1}": made.before[side] for name, made in features.items() for side in (0, 1)}
    last = pd.DataFrame({"team": names, **{name: made.last for name, made in features.items()}})
    return with_columns(matches, columns), last

"""How the chances have moved since an earlier table."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ... import data
from ...data.errors import InputError


def change_between(
    now: pd.DataFrame, stages: Sequence[str], earlier: pd.DataFrame | str | Path
) -> pd.DataFrame:
    label = "The earlier table" if isinstance(earlier, pd.DataFrame) else str(earlier)
    before = data.read_covariates(survival_rows(earlier) if label.lower().endswith(".json") else earlier)
    rows = data.TeamIndex(before["team"]).positions(now["team"])
    lacking = [stage for stage in stages if data.column_name(stage) not in before]
    if lacking or (rows < 0).any():
        name = lacking[0] if lacking else now["team"].iloc[rows.argmin()]
        raise InputError(f"{label} has nothing for {name!r}. Give a survival table of the same competition.")
    chances = np.column_stack([data.numbers(before, data.column_name(stage)) for stage in stages])[rows]
    if not ((chances >= 0) & (chances <= 1)).all():
        raise InputError(f"{label} should hold chances from 0 to 1, as `simulate -o` writes them.")
    return pd.concat([now[["team", "group"]], now[[*stages]] - chances], axis=1)


def survival_rows(path: Any) -> pd.DataFrame:
    try:
        return pd.DataFrame(json.loads(data.read_text(path))["teams"])
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(
            f"{path} is not a forecast that `simulate -o` wrote: it has no list `teams`."
        ) from None

"""Format files as 0.1.0 had them, beside the chances that 0.1.0 gave in a million runs. Never edit either."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from cupcast.tournaments import simulate
from tests.tournaments.toy_model import ToyModel

RUNS = 40_000
FILES = sorted(Path(__file__).with_name("saved").glob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_saved_format_gives_the_same_chances(path):
    recorded = pd.read_csv(path.with_suffix(".csv"), index_col="team").sort_index()
    forecast = simulate(path, ToyModel(), RUNS)
    assert list(forecast.stages) == list(recorded)
    table = forecast.survival.set_index("team")[list(recorded)].sort_index()
    error = np.sqrt((recorded * (1 - recorded) + 1e-4) / RUNS)
    assert ((table - recorded).abs() < 4.5 * error).all(axis=None)

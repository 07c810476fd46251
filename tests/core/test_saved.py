"""Models saved by earlier releases must still open, and forecast as they did.

To add one, add its kind to `kinds.py` and run this file: it saves what is missing, and fails once.
Each spec in `saved/specs` was fitted and saved by 0.1.0, on the matches and values of `colons.py`.
"""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from cupcast.core import backtest, fit, load_model, load_spec
from tests.core.colons import colon_season, colon_values
from tests.core.kinds import KINDS, fitted
from tests.core.made_up import fixtures

SAVED = Path(__file__).parent / "saved"
FIXTURES = fixtures((0, 1, 0), (2, 7, 1), (5, 3, 2))


def forecasts(model, listed=FIXTURES):
    """Chances of a win, a draw, a loss and 1-0, and the two means, for each fixture."""
    one_nil = model.score_grids(listed)[:, 1, 0]
    return np.column_stack([model.outcome_chances(listed), one_nil, *model.means(listed)])


def as_saved(kind, within=1e-8):
    return pytest.approx(np.array(json.loads((SAVED / "forecasts" / f"{kind}.json").read_text())), abs=within)


@pytest.mark.parametrize("kind", sorted({*KINDS, *(path.stem for path in SAVED.glob("models/*.json"))}))
def test_an_old_model_forecasts_as_it_did(kind):
    model, expected = (SAVED / folder / f"{kind}.json" for folder in ("models", "forecasts"))
    if not model.exists():
        for path in (model, expected):
            path.parent.mkdir(parents=True, exist_ok=True)
        fitted(kind).save(model)
        expected.write_text(json.dumps(forecasts(fitted(kind)).round(10).tolist()) + "\n")
        pytest.fail(f"Saved {model} and {expected}. Commit them.")
    assert forecasts(load_model(model)) == as_saved(kind)


def beside(matches):
    """With each side's values as columns, as in a file that needs no covariates."""
    values = colon_values().set_index("team").drop(columns=["x", "z", "kit"])
    sides = [
        values.loc[matches[f"team{side}"]].add_suffix(str(side)).set_axis(matches.index) for side in (1, 2)
    ]
    return pd.concat([matches, *sides], axis=1)


@pytest.mark.parametrize("path", sorted(SAVED.glob("specs/*.yaml")), ids=lambda path: path.stem)
def test_an_old_spec_forecasts_as_it_did(path, tmp_path):
    matches = None if path.stem == "colons-fixed" else colon_season()
    model = fit(path, matches, colon_values())
    # The search for a shrinkage stops within 0.1% of the best, at a point that depends on its route.
    expected = as_saved(path.stem, within=1e-4 if model.teams else 1e-8)
    assert forecasts(model) == expected
    model.save(tmp_path / "again.json")
    assert forecasts(load_model(tmp_path / "again.json")) == expected


def test_names_with_colons_may_stand_beside_the_matches():
    model = fit(SAVED / "specs" / "colons.yaml", beside(colon_season()))
    assert forecasts(model.with_covariates(colon_values())) == as_saved("colons")


def test_an_old_model_with_colons_can_be_fitted_again():
    again = fit(SAVED / "models" / "colons.json", colon_season(), colon_values())
    assert forecasts(again) == as_saved("colons")


def test_fixed_coefficients_learn_of_names_with_colons_as_late_as_the_forecast():
    model = fit(SAVED / "specs" / "colons-fixed.yaml")
    assert forecasts(model.with_covariates(colon_values())) == as_saved("colons-fixed")
    assert forecasts(model, beside(FIXTURES)) == as_saved("colons-fixed")


def test_a_backtest_drops_the_matches_that_lack_a_name_with_a_colon():
    values = colon_values()
    values.loc[0, "x:z"] = np.nan
    keys = {"data": {"missing": "drop"}, "model": {"goals": {"own": "x:z"}}}
    renamed = load_spec(keys).changed({"model": {"goals": {"own": "w"}}})
    with_colon = backtest(keys, colon_season(), values, by="edition")
    without = backtest(renamed, colon_season(), values.rename(columns={"x:z": "w"}), by="edition")
    pd.testing.assert_frame_equal(with_colon.forecasts, without.forecasts)

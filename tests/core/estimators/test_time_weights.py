"""Errors and criteria under time weights, which fade a match without making it noisier."""

import numpy as np
import pandas as pd
import pytest

from cupcast.core import fit, load_model
from tests.core.made_up import estimates, season, spec, stacked, table

GOALS = {"own": "x", "opponent": "x", "match": "cup"}
FADING = {"half_life_days": 200}


@pytest.mark.parametrize(
    "keys",
    [
        {"goals": GOALS},
        {"family": "dixon_coles", "goals": {**GOALS, "team_effects": True}},
        {"family": "copula", "copula": "frank", "goals": {"smooth": [{"own": "x"}]}},
        {"estimator": {"method": "lasso", "path_length": 20}, "goals": {**GOALS, "own": ["x", "z", "kit"]}},
        {"estimator": {"method": "lasso", "choose": "bic", "refit": True}, "goals": {"own": ["x", "z"]}},
        {"estimator": {"method": "boosting", "max_steps": 20, "folds": 2}, "goals": GOALS},
    ],
)
def test_a_later_until_changes_no_error_or_criterion(keys):
    soon, late = (fit(spec(data=FADING, **keys), season(), until=day) for day in ("2013-12-01", "2016-01-01"))
    assert late.info.weight < soon.info.weight / 10
    pd.testing.assert_frame_equal(late.coefficients, soon.coefficients, rtol=1e-3)
    if late.teams:
        pd.testing.assert_frame_equal(late.ranking[["low", "high"]], soon.ranking[["low", "high"]], atol=1e-3)
    pd.testing.assert_frame_equal(late.smooths, soon.smooths, rtol=1e-3)
    assert (late.aic, late.bic) == pytest.approx((soon.aic, soon.bic), abs=1e-2)


def test_the_sandwich_and_takeuchis_penalty_are_the_textbook_formulas(tmp_path):
    matches = season().assign(repeats=np.resize([1.0, 2.0, 3.0], 300))
    model = fit(spec(goals={**GOALS, "home": False}, data={**FADING, "weight": "repeats"}), matches)
    design, _ = stacked(matches, ["x"], ["x"], ["cup"])
    fading = np.tile(0.5 ** ((matches["date"].max() - matches["date"]).dt.days.to_numpy() / 200), 2)
    weights, rates = np.tile(matches["repeats"], 2) * fading, model.means(matches).ravel()
    bread = np.linalg.inv(design.T * (weights * rates) @ design)
    meat = design.T * (weights * fading * rates) @ design
    scale = weights.sum() / (weights @ fading)
    model.save(tmp_path / "model.json")
    for own in (model, load_model(tmp_path / "model.json")):
        errors = own.coefficients["std_error"].to_numpy()
        assert errors == pytest.approx(np.sqrt(np.diag(bread @ meat @ bread)), rel=1e-3)
        assert own.aic == pytest.approx(2 * scale * (np.trace(bread @ meat) - own.log_likelihood), abs=1e-2)
        assert own.estimate.covariance == pytest.approx(
            bread, rel=1e-3, abs=1e-8
        )  # what simulations draw from


def test_a_weight_of_2_is_still_a_repeated_row():
    matches, goals = season(), {**GOALS, "team_effects": True}
    doubled = matches.assign(w=np.where(matches.index < 100, 2.0, 1.0))
    weighted = fit(spec(goals=goals, data={**FADING, "weight": "w"}), doubled)
    again = matches[:100].assign(replay=1)
    repeated = fit(
        spec(goals=goals, data=FADING), pd.concat([matches.assign(replay=0), again], ignore_index=True)
    )
    assert repeated.info.n == 400
    pd.testing.assert_frame_equal(weighted.coefficients, repeated.coefficients, rtol=1e-4)
    assert (weighted.aic, weighted.bic) == pytest.approx((repeated.aic, repeated.bic), abs=1e-3)


def test_the_printed_error_is_the_estimates_real_standard_deviation():
    rng = np.random.default_rng(1)
    dates = pd.Timestamp("2010-01-01") + pd.to_timedelta(np.arange(1000) * 2, "D")
    model = spec(data={"half_life_days": 365, "venue": "home"})
    fits = [fit(model, table(rng.poisson([[1.6], [1.2]], (2, 1000)), date=dates)) for _ in range(300)]
    spread = np.std([estimates(own)["goals home"] for own in fits])
    assert estimates(fits[0], "std_error")["goals home"] == pytest.approx(spread, rel=0.1)

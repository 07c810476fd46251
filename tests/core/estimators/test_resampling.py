"""Draws from the LASSO and boosting, which are refits on resamples."""

import numpy as np
import pytest

from cupcast.core import fit, load_model
from cupcast.core.estimators import boosting
from cupcast.core.estimators.newton_step import NotConvergedError
from cupcast.data import InputError
from tests.core.made_up import season, spec

GOALS = {"own": ["x", "z"], "opponent": "x", "match": "cup", "team_effects": True, "shrinkage": 100}


def draws(model, count=100):
    return model.draw_coefficients(count, np.random.default_rng(1))


@pytest.mark.parametrize("data", [None, {"half_life_days": 500}])
@pytest.mark.parametrize(
    ("estimator", "goals"),
    [
        ({"method": "lasso", "penalty": 1e-6}, GOALS),
        ({"method": "boosting", "steps": 40, "step_length": 0.5}, {"own": "x", "match": "cup"}),
    ],
)
def test_with_no_shrinkage_left_the_refits_vary_as_maximum_likelihood_says(estimator, goals, data):
    errors = np.sqrt(fit(spec(None, data, goals=goals), season()).estimate.covariance.diagonal())
    ratios = draws(fit(spec(estimator, data, goals=goals), season())).std(axis=0) / errors
    assert ratios == pytest.approx(1, abs=0.3)
    assert ratios.mean() == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize(
    "estimator",
    [
        {"method": "lasso", "penalty": 3},
        {"method": "lasso", "penalty": 3, "refit": True},
        {"method": "boosting", "steps": 40},
    ],
)
def test_each_resample_chooses_its_own_terms_and_is_saved(estimator, tmp_path):
    model = fit(spec({**estimator, "resamples": 30}, goals={"own": ["x", "z"], "opponent": "x"}), season())
    chosen = np.mean(draws(model) != 0, axis=0)
    assert chosen[1] == 1 and 0 < chosen[2] < 1
    model.save(tmp_path / "model.json")
    assert np.array_equal(draws(load_model(tmp_path / "model.json")), draws(model))


def test_without_resamples_boosting_has_nothing_to_draw():
    with pytest.raises(InputError, match="`resamples` above 0"):
        draws(fit(spec({"method": "boosting", "steps": 5, "resamples": 0}), season()))


def test_refits_that_fail_stop_a_simulation_but_not_saving(monkeypatch, tmp_path):
    def failing(*_):
        raise NotConvergedError

    monkeypatch.setattr(boosting, "_refit_resample", failing)
    fit(spec({"method": "boosting", "steps": 5}), season()).save(tmp_path / "model.json")
    with pytest.raises(InputError, match="Too few of the model's refits"):
        draws(load_model(tmp_path / "model.json"))

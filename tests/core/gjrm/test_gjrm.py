"""Fits to made-up matches against those of R's GJRM 0.2-6.8, with Poisson margins."""

import json
from pathlib import Path

import pytest

from cupcast.core import fit
from cupcast.data import read_matches

FITS = json.loads(Path(__file__).with_name("fits.json").read_text())
TERMS = {
    ("mu1", "(Intercept)"): ("goals1", "intercept"),
    ("mu1", "x1"): ("goals1", "own(x)"),
    ("mu1", "x2"): ("goals1", "opponent(x)"),
    ("mu2", "(Intercept)"): ("goals2", "intercept"),
    ("mu2", "x2"): ("goals2", "own(x)"),
    ("mu2", "x1"): ("goals2", "opponent(x)"),
    ("theta", "(Intercept)"): ("dependence", "intercept"),
}


@pytest.mark.parametrize("case", FITS, ids=lambda case: f"{case['copula']}-{case['rotation']}")
def test_a_copula_fit_agrees_with_gjrm(case):
    spec = {
        "data": {"where": case["where"], "venue": "as_listed"},
        "model": {
            "family": "copula",
            "copula": case["copula"],
            "rotation": case["rotation"],
            "equal": False,
            "goals": {"own": ["x"], "opponent": ["x"]},
        },
    }
    model = fit(spec, read_matches(Path(__file__).with_name("matches.csv")))
    assert model.info.n == case["n"]
    assert model.log_likelihood == pytest.approx(case["log_likelihood"], abs=1e-4)
    assert model.kendall_tau == pytest.approx(case["tau"], rel=1e-3, abs=1e-4)
    ours = model.coefficients.set_index(["predictor", "term"])
    for theirs, column in (("coefficients", "estimate"), ("std_errors", "std_error")):
        expected = {name: case[theirs][predictor][term] for (predictor, term), name in TERMS.items()}
        assert ours[column].to_dict() == pytest.approx(expected, rel=1e-3, abs=1e-4)

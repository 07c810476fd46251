"""Short runs of the thesis's simulation studies."""

from pathlib import Path
from runpy import run_path

STUDIES = run_path(str(Path(__file__).parents[2] / "studies" / "simulations.py"))


def test_a_strong_copula_is_found():
    assert (STUDIES["copula_study"](3, ["clayton", "clayton 90"], [0.5]) > 99).all(axis=None)


def test_equal_coefficients_gain_when_true_and_lose_when_far_from_it():
    errors = STUDIES["equal_study"](8)
    assert errors.loc[0, "equal"] < 0.75 * errors.loc[0, "free"]
    assert errors.loc[0.2, "equal"] > 2 * max(errors.loc[0.2, ["free", "pulled together"]])


def test_each_penalty_gains_on_a_sparse_and_equal_truth():
    found = STUDIES["sparse_study"](3, criteria=["aic"])
    error = found["error"]
    assert error["both, by aic"] < error[["equal", "LASSO by aic"]].min()
    assert error[["equal", "LASSO by aic"]].max() < error["neither"]
    assert found.loc["both, by aic", "noise kept"] < 40 < 85 < found.loc["both, by aic", "real kept"]

import numpy as np
import pytest

from cupcast.core import fit
from cupcast.data import InputError
from tests.core.made_up import season, spec, table


def counts(truth, rows=1500, seed=1):
    """`truth` gives the log rate from a, b and a factor, which are the same for both sides."""
    rng = np.random.default_rng(seed)
    (a, b), kind = rng.uniform(0, 1, (2, rows)), rng.choice(["flat", "wave"], rows)
    eta = truth(a, b, kind)
    return table(rng.poisson(np.exp([eta, eta])), a=a, b=b, kind=kind), eta


def error(model, matches, eta):
    return np.sqrt(np.mean((np.log(model.means(matches)[0]) - eta) ** 2))


def test_a_tensor_product_finds_an_interaction_that_two_curves_cannot():
    matches, eta = counts(lambda a, b, kind: 0.5 + 2 * np.sin(3 * a - 1.5) * (b - 0.5))
    surface = fit(spec(goals={"smooth": [{"match": ["a", "b"]}]}), matches)
    curves = fit(spec(goals={"smooth": [{"match": "a"}, {"match": "b"}]}), matches)
    assert error(surface, matches, eta) < 0.06 < 0.3 < error(curves, matches, eta)
    assert len(surface.penalties) == 2
    assert len(surface.smooths) == 25 * 25


def test_each_level_has_its_own_curve_and_smoothness():
    matches, eta = counts(lambda a, b, kind: np.where(kind == "wave", 0.8 * np.sin(8 * a), 0.6))
    model = fit(spec(goals={"smooth": [{"match": "a", "by": "kind"}]}), matches)
    assert error(model, matches, eta) < 0.07
    flat, wave = (model.penalties[f"goals smooth(a)[{level}]"] for level in ("flat", "wave"))
    assert flat > 50 * wave
    spans = model.smooths.groupby("level")["estimate"].agg(np.ptp)
    assert spans["flat"] < 0.2 and spans["wave"] == pytest.approx(1.6, abs=0.25)


def test_a_curve_is_level_beyond_its_range():
    matches, _ = counts(lambda a, b, kind: 2 * a**2, rows=300)
    model = fit(spec(goals={"smooth": [{"match": "a"}]}), matches)
    low, high = matches["a"].min(), matches["a"].max()
    means = model.means(matches.head(4).assign(a=[-1e6, low, high, 1e6]))[0]
    assert means[0] == pytest.approx(means[1]) and means[2] == pytest.approx(means[3])
    assert means[2] > 4 * means[1]


def test_the_heaviest_smoothing_leaves_a_straight_line():
    line = fit(spec(goals={"own": "x"}), season())
    curve = fit(spec(goals={"smooth": [{"own": "x", "smoothing": 1e10}]}), season())
    assert curve.means(season()) == pytest.approx(line.means(season()), rel=1e-5)
    assert curve.degrees_of_freedom == pytest.approx(3, abs=1e-3)


def test_a_line_beside_its_own_curve_changes_no_forecast():
    goals = {"smooth": [{"own": "x", "smoothing": 5}]}
    alone, both = (fit(spec(goals=terms), season()) for terms in (goals, {**goals, "own": "x"}))
    assert both.means(season()) == pytest.approx(alone.means(season()), rel=1e-6)
    assert "collinear" in both.info.notes[0]


def test_one_covariate_smoothed_in_two_predictors():
    matches, _ = counts(lambda a, b, kind: np.sin(5 * a), rows=300)
    terms = {"goals": {"smooth": [{"match": "a"}]}, "dependence": {"smooth": [{"match": "a", "size": 5}]}}
    smooths = fit(spec(family="copula", copula="frank", **terms), matches).smooths
    assert smooths.groupby("predictor").size().to_dict() == {"dependence": 101, "goals": 101}


@pytest.mark.parametrize(
    ("smooths", "message"),
    [
        ([{"own": "x", "by": "cup"}], r"factor\(\.\.\.\)"),
        ([{"match": "pitch"}], "is text"),
        ([{"match": "one"}], "is constant"),
        ([{"own": "x"}, {"own": "x", "size": 5}], "twice"),
    ],
)
def test_what_cannot_be_smoothed_is_named(smooths, message):
    with pytest.raises(InputError, match=message):
        fit(spec(goals={"smooth": smooths}), season().assign(one=1.0))

"""What holds for every family."""

import numpy as np
import pytest

from cupcast.core.families import make_family
from cupcast.core.families.inflated import DiagonalInflated
from cupcast.data.errors import InputError
from tests.core.families.checks import ALL_COPULAS, columns

ARGUMENTS = [
    ("independent",),
    ("independent", None, 0, ("nb1", "zip")),
    ("dixon_coles",),
    ("bivariate_poisson",),
    ("copula", "frank", 0, ("poisson", "nb2")),
    ("copula", "gaussian", 0, ("pig", "pig")),
    ("copula", "clayton", 90, ("com_poisson", "com_poisson")),
    *(("copula", name, rotation) for name, rotation in ALL_COPULAS),
]
FAMILIES = {str(own): make_family(*own) for own in ARGUMENTS}
FAMILIES |= {f"inflated {own}": DiagonalInflated(make_family(*own)) for own in ARGUMENTS[2:5]}
FAMILIES["weibull"] = make_family("copula", "frank", 0, ("poisson", "weibull"))
pytestmark = pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)


def matches(family):
    """An even match, a lopsided one, and a dull one."""
    others = [[-0.3, 0.1 if "shape" in own.name else -1.0, 0.4] for own in family.predictors[2:]]
    return columns(np.log([1.5, 7.0, 0.3]), np.log([1.2, 0.1, 0.4]), *others)


def test_grids_are_the_likelihood_and_leave_little_out(family):
    eta = matches(family)
    for grid, own in zip(family.score_grids(eta), eta.T, strict=True):
        # Only cells that count toward the 1e-9: the rest are slow, and tested elsewhere.
        goals = np.array(np.nonzero(grid > 1e-13))
        chances = np.exp(family.log_pmf(goals, np.tile(own[:, None], goals.shape[1])))
        np.testing.assert_allclose(grid[tuple(goals)], chances, rtol=1e-9, atol=1e-9)
        assert grid.min() >= 0 and grid.sum() == pytest.approx(1, abs=1e-14)
        assert 1 - 1e-9 < chances.sum() < 1 + 1e-10


@pytest.mark.parametrize("scale", [1.0, 1 / 3, 0.0])
def test_means_and_outcomes_agree_with_the_grids(family, scale):
    eta = matches(family)
    grids = family.score_grids(eta, scale)
    counts = np.arange(grids.shape[1])
    means = [grids.sum(axis=2) @ counts, grids.sum(axis=1) @ counts]
    rates = [i for i, own in enumerate(family.predictors) if own.role == "goals" or own.name == "lambda3"]
    scaled = eta.copy()
    scaled[rates] += np.log(scale or 1e-30)
    np.testing.assert_allclose(means, family.means(scaled), rtol=1e-7, atol=1e-7)
    outcomes = [np.tril(grids, -1), grids * np.eye(len(counts)), np.triu(grids, 1)]
    np.testing.assert_allclose(family.outcome_chances(eta, scale), np.sum(outcomes, axis=(2, 3)), atol=1e-9)


def test_symmetric_says_whether_swapping_sides_transposes(family):
    eta = matches(family)
    swapped = eta[[1, 0, *range(2, len(eta))]]  # any two dispersions are equal
    difference = family.score_grids(swapped)[:, :9, :9] - family.score_grids(eta)[:, :9, :9].transpose(
        0, 2, 1
    )
    assert family.symmetric == (np.abs(difference).max() < 1e-9)


@pytest.mark.parametrize("dependence", [-1e4, -40.0, 5.0])
def test_grids_survive_any_dependence(family, dependence):
    eta = matches(family)
    eta[[own.role == "dependence" for own in family.predictors]] = dependence
    grids = family.score_grids(eta)
    assert grids.min() >= 0
    np.testing.assert_allclose(grids.sum(axis=2) @ np.arange(grids.shape[1]), family.means(eta)[0], rtol=1e-6)
    assert np.abs(family.kendall_tau(eta)).max() <= 1


@pytest.mark.parametrize("goals", [[[0, 0], [0, 0]], [[1, 2, 9], [1, 2, 9]], [[0, 5], [5, 0]], [[3], [1]]])
def test_the_start_is_inside_the_edges_for_any_data(family, goals):
    goals = np.array(goals)
    start = family.start(goals, np.ones(goals.shape[1]))
    assert all(p.edges[0] < value < p.edges[1] for p, value in zip(family.predictors, start, strict=True))
    assert np.isfinite(family.derivatives(goals, np.tile(start[:, None], goals.shape[1])).hessian).all()


def test_no_matches(family):
    eta, goals = matches(family)[:, :0], np.zeros((2, 0), int)
    assert family.derivatives(goals, eta).hessian.shape == (len(eta), len(eta), 0)
    assert family.outcome_chances(eta).shape == (3, 0)
    assert len(family.score_grids(eta)) == len(family.kendall_tau(eta)) == 0


def test_absurd_predictors_raise_no_warning_in_the_likelihood(family):
    eta = matches(family)
    eta[0] = [800, np.nan, -800]
    value = family.derivatives(np.array([[1, 2, 3], [0, 1, 2]]), eta).value
    assert not (value > -700).any()


@pytest.mark.parametrize("log_mean", [10.0, 40.0, 800.0, np.nan])
def test_absurd_grids_are_refused(family, log_mean):
    eta = matches(family)[:, :1]
    eta[0] = log_mean
    if any(predictor.role == "dispersion" for predictor in family.predictors):
        eta[0] += 3  # past the longest list of counts, which is quicker to see
    with pytest.raises(InputError, match="covariates"):
        family.score_grids(eta)

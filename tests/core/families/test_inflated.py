import numpy as np
import pytest
from scipy import stats

from cupcast.core import fit
from cupcast.core.families import make_family
from cupcast.core.families.inflated import DiagonalInflated
from tests.core.families.checks import ALL_COPULAS, assert_derivatives, columns
from tests.core.made_up import estimates, table

GOALS = np.array([[0, 1, 3, 0, 5, 12], [0, 1, 3, 2, 1, 12]])


def test_it_mixes_in_the_draws_of_independent_sides():
    plain = np.outer(*stats.poisson.pmf(np.arange(40), [[1.7], [0.9]]))
    expected = 0.8 * plain + 0.2 * np.diag(plain.diagonal()) / plain.trace()
    eta = np.log(columns(1.7, 0.9, [0.25] * 6))
    found = DiagonalInflated(make_family("independent")).log_pmf(GOALS, eta)
    np.testing.assert_allclose(found, np.log(expected[tuple(GOALS)]), rtol=1e-12)


@pytest.mark.parametrize("name", ["independent", "dixon_coles", "bivariate_poisson", "copula"])
@pytest.mark.parametrize("log_odds", [-25, -2, 1])
def test_derivatives(name, log_odds):
    family = DiagonalInflated(make_family(name, "frank"))
    others = [-0.1] * (len(family.predictors) - 3)
    assert_derivatives(family, GOALS, columns(np.linspace(-1, 1, 6), 0.2, *others, log_odds))


@pytest.mark.parametrize(("copula", "rotation"), ALL_COPULAS)
def test_derivatives_with_the_steadier_margins_under_every_copula(copula, rotation):
    family = make_family("copula", copula, rotation, ("com_poisson", "weibull"))
    eta = columns(np.linspace(-1, 1, 6), 0.2, 0.3, np.linspace(0.4, -0.3, 6), -0.4, -2)
    assert_derivatives(DiagonalInflated(family), GOALS, eta)


def test_the_share_of_certain_draws_is_recovered():
    rng = np.random.default_rng(1)
    goals, pool = rng.poisson([[1.6], [1.1]], (2, 4000)), rng.poisson([[1.6], [1.1]], (2, 4000))
    goals[:, :600] = pool[0, pool[0] == pool[1]][:600]
    model = fit({"model": {"diagonal_inflation": True, "equal": False}}, table(goals))
    error = estimates(model, "std_error")["inflation intercept"]
    assert abs(estimates(model)["inflation intercept"] - np.log(0.15 / 0.85)) < 2 * error < 0.2
    assert model.description == "diagonal-inflated independent Poisson"

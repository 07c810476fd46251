import mpmath as mp
import numpy as np
import pytest
from scipy import stats

from cupcast.core.autodiff import variables
from cupcast.core.families.grids import count_chances
from cupcast.core.margins import MARGINS
from cupcast.core.margins.tails import log_above, log_below
from tests.core.families import oracle
from tests.core.families.checks import columns

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # a family silences these for its callers

DISPERSED = [name for name, margin in MARGINS.items() if margin.dispersed]


def assert_dual(dual, function, eta, rtol=1e-9, atol=1e-22):
    with mp.workdps(130):
        value, gradient, hessian = oracle.with_derivatives(function, eta)
    found = [dual.value, *(dual.first[i] for i in range(len(eta))), *dual.second.values()]
    expected = [value, *gradient, *(hessian[key] for key in dual.second)]
    assert len(dual.second) == len(eta) * (len(eta) + 1) // 2
    np.testing.assert_allclose(np.ravel(found), expected, rtol=rtol, atol=atol)


@pytest.mark.parametrize("name", MARGINS)
@pytest.mark.parametrize("count", [0, 1, 4, 31])
@pytest.mark.parametrize("dispersion", [-25.0, -1.5, 1.0])
def test_chances_and_their_derivatives_keep_their_digits(name, count, dispersion):
    margin = MARGINS[name]
    eta = [0.5, dispersion][: 1 + margin.dispersed]
    dual = margin.log_pmf(np.array([count]), variables(columns(*eta), 2))
    if name == "zip" and count:  # the rate and the zero share do not interact
        dual.second[0, 1] = dual.second.get((0, 1), np.zeros(1))
    assert_dual(dual, lambda e: mp.log(oracle.PMFS[name](count, *map(mp.exp, e))), eta)


@pytest.mark.parametrize("name", MARGINS)
@pytest.mark.parametrize(("count", "log_mean"), [(2, 0.5), (35, 0.5), (3, 3.5)])
def test_both_tails(name, count, log_mean):
    margin, counts = MARGINS[name], np.array([count])
    eta = [log_mean, -2.0][: 1 + margin.dispersed]
    duals = variables(columns(*eta), 2)
    tail = log_above if count > 10 else log_below

    def exact(e):
        below, through = next(oracle.steps([name], [count], [e[0], 0, *e[1:]]))
        return mp.log(1 - through if count > 10 else below)

    assert_dual(tail(margin, counts, duals, margin.step(counts, duals)), exact, eta, rtol=1e-7, atol=1e-13)


@pytest.mark.parametrize(
    ("name", "mean", "variance"),
    [
        ("nb1", 4, 4 + 0.5 * 16),
        ("nb2", 4, 4 * 1.5),
        ("pig", 4, 4 + 0.5 * 16),
        ("zip", 8 / 3, 8 / 3 * (1 + 4 / 3)),
    ],
)
def test_moments_and_the_start_that_they_give(name, mean, variance):
    margin, eta = MARGINS[name], np.log([[4], [0.5]])
    chances = count_chances(margin, eta)[:, 0]
    counts = np.arange(len(chances))
    assert margin.mean(eta) == pytest.approx(mean)
    assert chances @ counts == pytest.approx(mean)
    assert chances @ (counts - mean) ** 2 == pytest.approx(variance, rel=1e-5)
    assert margin.start(mean, variance) == pytest.approx(eta[:, 0])


@pytest.mark.parametrize("largest", [8, 900])
def test_poisson_chances_of_many_matches(largest):
    mu = np.linspace(0.01, largest, 300)
    chances = count_chances(MARGINS["poisson"], np.log([mu]))
    np.testing.assert_allclose(chances, stats.poisson.pmf(np.arange(len(chances))[:, None], mu), atol=1e-9)


def test_counts_of_very_different_sizes_match_scipy():
    counts = np.array([0, 3000, 2, 100, 7, 2500, 31])
    mu = counts * 0.9 + 1
    below, log_pmf = MARGINS["nb1"].step(counts, variables(columns(np.log(mu), np.log(0.2)), 0))
    expected = stats.nbinom(5, 5 / (5 + mu))
    np.testing.assert_allclose(log_pmf.value, expected.logpmf(counts), rtol=1e-10)
    np.testing.assert_allclose(below.value, expected.cdf(counts - 1), rtol=1e-10)


@pytest.mark.parametrize("name", DISPERSED)
def test_no_dispersion_is_poisson(name):
    counts = np.array([0, 2, 31, 104])
    found = MARGINS[name].log_pmf(counts, variables(columns(np.log([1.5, 1.5, 5, 99]), -800.0), 0))
    np.testing.assert_allclose(found.value, stats.poisson.logpmf(counts, [1.5, 1.5, 5, 99]), rtol=1e-12)

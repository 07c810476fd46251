import mpmath as mp
import numpy as np
import pytest
from scipy import stats

from cupcast.core.autodiff import variables
from cupcast.core.families.grids import count_chances
from cupcast.core.margins import MARGINS
from cupcast.core.margins.tails import log_above, log_below
from cupcast.data import InputError
from tests.core.families import oracle
from tests.core.families.checks import columns

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # a family silences these for its callers

STEADIER = ["com_poisson", "weibull"]
MIXTURES = [name for name in MARGINS if name not in STEADIER]


def assert_dual(dual, function, eta, rtol=1e-9, atol=1e-22):
    with mp.workdps(130):
        value, gradient, hessian = oracle.with_derivatives(function, eta)
    found = [dual.value, *(dual.first[i] for i in range(len(eta))), *dual.second.values()]
    expected = [value, *gradient, *(hessian[key] for key in dual.second)]
    assert len(dual.second) == len(eta) * (len(eta) + 1) // 2
    np.testing.assert_allclose(np.ravel(found), expected, rtol=rtol, atol=atol)


@pytest.mark.parametrize("name", MIXTURES)
@pytest.mark.parametrize("count", [0, 1, 4, 31])
@pytest.mark.parametrize("dispersion", [-25.0, -1.5, 1.0])
def test_chances_and_their_derivatives_keep_their_digits(name, count, dispersion):
    margin = MARGINS[name]
    eta = [0.5, dispersion][: 1 + bool(margin.dispersion)]
    dual = margin.log_pmf(np.array([count]), variables(columns(*eta), 2))
    if name == "zip" and count:  # the rate and the zero share do not interact
        dual.second[0, 1] = dual.second.get((0, 1), np.zeros(1))
    assert_dual(dual, lambda e: mp.log(oracle.PMFS[name](count, *map(mp.exp, e))), eta)


@pytest.mark.parametrize("name", MIXTURES)
@pytest.mark.parametrize(("count", "log_mean"), [(2, 0.5), (35, 0.5), (3, 3.5)])
def test_both_tails(name, count, log_mean):
    margin, counts = MARGINS[name], np.array([count])
    eta = [log_mean, -2.0][: 1 + bool(margin.dispersion)]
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


@pytest.mark.parametrize("name", MIXTURES[1:])
def test_no_dispersion_is_poisson(name):
    counts = np.array([0, 2, 31, 104])
    found = MARGINS[name].log_pmf(counts, variables(columns(np.log([1.5, 1.5, 5, 99]), -800.0), 0))
    np.testing.assert_allclose(found.value, stats.poisson.logpmf(counts, [1.5, 1.5, 5, 99]), rtol=1e-12)


@pytest.mark.parametrize(
    ("name", "eta"),
    [("com_poisson", eta) for eta in ([0.5, 0.2], [-2, -3], [2.5, 1.5], [0.9, 2.5])]
    + [("weibull", eta) for eta in ([0.5, 0.06], [-2, -0.9], [1, -0.3], [2.5, 0.6], [1, 1.2])],
    ids=str,
)
def test_the_steadier_margins_agree_with_their_series_far_into_both_tails(name, eta):
    margin, counts = MARGINS[name], np.array([0, 1, 4, 22])
    duals = variables(columns(*eta).repeat(len(counts), axis=1), 2)
    step = margin.step(counts, duals)

    def log_chance(among):
        return lambda e: mp.log(mp.fsum(oracle.PMFS[name](y, *map(mp.exp, e)) for y in among))

    def log_chance_above(e):
        return mp.log(1 - mp.exp(log_chance(range(23))(e)))

    for row, count in enumerate(counts.tolist()):
        assert_dual(step.log_pmf[[row]], log_chance([count]), eta, rtol=1e-6, atol=1e-8)
        with mp.workdps(130):
            assert step.log_pmf.value[row] == pytest.approx(float(log_chance([count])(eta)), abs=1e-9)
    assert_dual(log_below(margin, counts, duals, step)[[2]], log_chance(range(4)), eta, rtol=1e-6, atol=1e-8)
    if step.log_pmf.value[-1] > -80:  # or the oracle's own digits cancel
        assert_dual(log_above(margin, counts, duals, step)[[3]], log_chance_above, eta, rtol=1e-6, atol=1e-8)


@pytest.mark.parametrize("name", STEADIER)
def test_the_steadier_margins_are_poisson_at_1(name):
    counts, mu = np.array([0, 2, 31, 104, 60]), np.array([1.5, 1.5, 5, 1e-3, 55])
    found = MARGINS[name].log_pmf(counts, variables(columns(np.log(mu), 0.0), 0))
    np.testing.assert_allclose(found.value, stats.poisson.logpmf(counts, mu), rtol=0, atol=1e-8)


@pytest.mark.parametrize(
    ("name", "means", "dispersions"),
    [
        ("com_poisson", [1e-9, 0.02, 0.5, 1, 1.5, 2, 7, 40, 300], [-25, -2, -0.5, 0.1, 1, 2, 3, 9]),
        ("weibull", [1e-9, 0.02, 1, 4, 7.9], [-0.4, -0.25, 0.25, 0.3, 1, 9]),
        ("weibull", [8.1, 20, 63], [0.25, 1.2]),
    ],
)
def test_chances_sum_to_1_and_give_the_mean_over_the_whole_range(name, means, dispersions):
    eta = np.array([grid.ravel() for grid in np.meshgrid(np.log(means), dispersions)])
    size = len(count_chances(MARGINS[name], eta))
    chances = MARGINS[name].pmf_table(size + 20, eta)
    np.testing.assert_allclose(chances.sum(axis=0), 1, atol=1e-10)
    mean = np.arange(len(chances)) @ chances
    np.testing.assert_allclose(mean, MARGINS[name].mean(eta), rtol=1e-8)
    steadier = (np.arange(len(chances)) ** 2 @ chances - mean**2 < mean)[mean > 0.01]
    assert steadier.tolist() == (eta[1] > 0)[mean > 0.01].tolist()


def test_weibull_margins_refuse_large_counts():
    with pytest.raises(InputError, match="Use com_poisson"):
        MARGINS["weibull"].start(100, 120)

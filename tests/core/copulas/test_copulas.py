import numpy as np
import pytest
from scipy import special, stats

from cupcast.core.autodiff import Dual, variables
from cupcast.core.copulas import COPULAS
from cupcast.core.copulas.rotation import Rotated
from cupcast.core.copulas.student_t import StudentAngle
from tests.core.families.checks import ALL_COPULAS

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # a family silences these for its callers


def tau(name, eta):
    return COPULAS[name].kendall_tau(np.array([eta], float))[0]


@pytest.mark.parametrize(
    ("name", "eta", "theta", "expected"),
    [
        ("gaussian", np.arctanh(0.5), 0.5, 1 / 3),
        ("student_t", np.arctanh(-0.5), -0.5, -1 / 3),
        ("frank", 5.736283, 5.736283, 0.5),
        ("frank", 0, 0, 0),
        ("fgm", 20, 1, 2 / 9),
        ("amh", 20, 1, 1 / 3),
        ("amh", -20, -1, (5 - 8 * np.log(2)) / 3),
        ("amh", 0, 0, 0),
        ("plackett", 0, 1, 0),
        ("clayton", np.log(2), 2, 0.5),
        ("gumbel", 0, 2, 0.5),
        ("joe", 0, 2, 2 - np.pi**2 / 6),
        ("galambos", 0, 1, 4 * np.pi / 27**0.5 - 2),
        ("hougaard", np.log(3), 0.75, 0.25),
    ],
)
def test_links_and_known_taus(name, eta, theta, expected):
    assert COPULAS[name].theta(Dual(np.array([eta], float))).value == pytest.approx(theta)
    assert tau(name, eta) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize(("name", "rotation"), ALL_COPULAS)
@pytest.mark.parametrize("target", [-0.3, 0.004, 0.5])
def test_tau_is_four_times_the_mean_of_the_copula_less_one(name, rotation, target):
    copula, eta = Rotated(COPULAS[name], rotation), np.array([COPULAS[name].start(target)])

    def on_a_grid(cells):
        edges = (1 - np.cos(np.linspace(0, np.pi, cells + 1))) / 2
        c = copula.cdf(Dual(edges[:, None]), Dual(edges), Dual(eta)).value
        return ((c[1:, 1:] + c[1:, :-1] + c[:-1, 1:] + c[:-1, :-1]) * np.diff(np.diff(c), axis=0)).sum() - 1

    assert copula.kendall_tau(eta) == pytest.approx((4 * on_a_grid(120) - on_a_grid(60)) / 3, abs=2e-6)


@pytest.mark.parametrize("name", COPULAS)
def test_the_start_has_about_the_tau_asked_for(name):
    assert tau(name, COPULAS[name].start(0.15)) == pytest.approx(0.15, abs=0.04)


@pytest.mark.parametrize("name", ["frank", "plackett", "galambos"])
def test_tau_for_many_different_matches(name):
    eta = np.linspace(-3, 3, 1001)
    expected = [tau(name, value) for value in eta[::125]]
    np.testing.assert_allclose(COPULAS[name].kendall_tau(eta)[::125], expected, atol=1e-7)


@pytest.mark.parametrize("name", COPULAS)
def test_the_conditional_is_the_slope_of_the_cdf(name):
    copula, random = COPULAS[name], np.random.default_rng(3)
    u, v = random.uniform(0.01, 0.99, (2, 50))
    eta = Dual(random.uniform(-2, 1.5, 50))
    slope = copula.cdf(variables([u], 1)[0], Dual(v), eta).first[0]
    logit = copula.conditional(Dual(special.logit(u)), Dual(special.logit(v)), eta).value
    np.testing.assert_allclose(special.expit(logit), slope, atol=1e-12)


@pytest.mark.parametrize("nu", [0.25, 3, 250])
def test_students_quantiles_in_any_tail(nu):
    angle, logits = StudentAngle(nu), np.array([-5000, -599, -40, -1e-9, 0, 0.3, 9, 601, 1e5])
    found = angle.quantile(Dual(logits))
    np.testing.assert_allclose(angle.logit(found).value, logits, rtol=1e-12, atol=1e-14)
    chances = stats.t.cdf(nu**0.5 * np.sinh(found.value[2:7]), nu)
    np.testing.assert_allclose(chances, special.expit(logits[2:7]), rtol=1e-8)

from itertools import product

import mpmath as mp
import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cupcast.core.copulas import COPULAS
from cupcast.core.families import make_family
from cupcast.core.margins import MARGINS
from tests.core.families import oracle
from tests.core.families.checks import ALL_COPULAS, assert_derivatives, columns
from tests.shared_files import shared

LINKS = {
    **dict.fromkeys(["gaussian", "fgm", "amh"], np.arctanh),
    **dict.fromkeys(["plackett", "clayton"], np.log),
    **dict.fromkeys(["gumbel", "joe"], lambda theta: np.log(theta - 1)),
    "frank": lambda theta: theta,
}
POISSONS = ("poisson", "poisson")
# Means and scores: ordinary matches, routs, and a goalless draw between two sides that always score.
CASES = [
    *(((1.6, 1.1), score) for score in [(0, 0), (1, 1), (3, 0), (2, 4), (9, 9), (0, 17), (25, 22)]),
    ((5, 0.2), (31, 0)),
    ((20, 6), (0, 0)),
    ((0.01, 5), (3, 1)),
]
GOALS = np.array([score for _, score in CASES]).T
LOG_MEANS = np.log([means for means, _ in CASES]).T
# The predictor at independence, or as near as a fit gets.
INDEPENDENCE = dict.fromkeys(["gaussian", "frank", "fgm", "amh", "plackett"], 0.0)
INDEPENDENCE |= {"clayton": -25.0, "gumbel": -25.0, "joe": -25.0, "galambos": -3.6, "hougaard": 25.0}
CLOSED_FORMS = [(name, rotation) for name, rotation in ALL_COPULAS if name in oracle.CDFS]


def test_frank_is_level_past_its_strongest_dependence():
    family, goals = make_family("copula", "frank"), np.array([[2, 2], [2, 2]])
    value, gradient, hessian = family.derivatives(goals, columns(0.4, 0.4, [200.0, 900.0]))
    assert value[0] == value[1] and gradient[2, 0] > gradient[2, 1] == 0 and np.isfinite(hessian).all()


def test_the_23_published_copulas_are_there():
    plain = product(["gaussian", "student_t", "frank", "fgm", "amh", "plackett", "hougaard"], [0])
    rotated = product(["clayton", "gumbel", "joe", "galambos"], [0, 90, 180, 270])
    assert {*plain, *rotated} <= set(ALL_COPULAS)


def test_reference_log_probabilities():
    table = pd.read_csv(shared("reference/copula_log_pmf.csv"))
    found = pd.Series(np.nan, table.index)
    for (name, rotation, margin), rows in table.groupby(["copula", "rotation", "margin"]):
        family = make_family("copula" if name in LINKS else "independent", name, rotation, (margin, margin))
        names = [predictor.name for predictor in family.predictors]
        eta = np.array([(LINKS[name] if key == "theta" else np.log)(rows[key]) for key in names])
        found[rows.index] = family.log_pmf(rows[["y1", "y2"]].to_numpy().T, eta)
    assert len(table) == 1020
    np.testing.assert_allclose(found, table.log_pmf, rtol=0, atol=1e-8)


@pytest.mark.parametrize(("name", "rotation"), CLOSED_FORMS)
def test_values_match_the_plain_formula_in_high_precision(name, rotation):
    family = make_family("copula", name, rotation)
    for dependence in INDEPENDENCE[name], COPULAS[name].start(-0.6), COPULAS[name].start(0.7):
        eta = columns(*LOG_MEANS, dependence)
        found = family.log_pmf(GOALS, eta)
        for (_, score), own, value in zip(CASES, eta.T, found, strict=True):
            with mp.workdps(40 - value // 2):
                exact = float(oracle.copula_log_pmf(name, rotation, POISSONS, score, own))
            assert value == pytest.approx(exact, abs=1e-8), (score, own)


@pytest.mark.parametrize("nu", [None, 1, 3, 4.5, 30])
@pytest.mark.parametrize("dependence", [0.0, -0.6, 1.0])
def test_elliptical_values_match_the_integral_of_the_density(nu, dependence):
    family = make_family("copula", "student_t" if nu else "gaussian", degrees_of_freedom=nu or 3)
    eta = columns(*LOG_MEANS, dependence)
    exact = [oracle.elliptical_log_pmf(nu, score, own) for (_, score), own in zip(CASES, eta.T, strict=True)]
    found = family.log_pmf(GOALS, eta)
    np.testing.assert_allclose(found[:6], exact[:6], rtol=0, atol=1e-8)
    np.testing.assert_allclose(found, exact, rtol=0, atol=1e-5)  # the oracle's panels are coarse far out


def test_a_corner_exactly_at_the_medians():
    for name in "gaussian", "student_t":
        found = make_family("copula", name).log_pmf(
            np.zeros((2, 1), int), columns(*np.log(np.log([2, 2])), 0.5)
        )
        assert np.exp(found) == pytest.approx(1 / 4 + np.arcsin(np.tanh(0.5)) / (2 * np.pi), abs=1e-14)


@pytest.mark.parametrize(("name", "rotation"), ALL_COPULAS)
def test_derivatives_in_the_middle_and_the_tails(name, rotation):
    family = make_family("copula", name, rotation)
    starts = [INDEPENDENCE.get(name, 0.0), *(COPULAS[name].start(tau) for tau in (-0.4, 0.1, 0.6))]
    eta = columns(*np.tile(LOG_MEANS, 4), np.repeat(starts, len(CASES)))
    assert_derivatives(family, np.tile(GOALS, 4), eta)
    assert_derivatives(family, GOALS, columns(*LOG_MEANS, starts[2]))


@pytest.mark.parametrize(("name", "rotation"), CLOSED_FORMS)
def test_derivatives_keep_their_digits_at_independence(name, rotation):
    eta = [0.4, 0.1, INDEPENDENCE[name]]
    _, gradient, hessian = make_family("copula", name, rotation).derivatives(
        np.array([[2], [1]]), columns(*eta)
    )
    with mp.workdps(100):
        exact = oracle.with_derivatives(
            lambda e: oracle.copula_log_pmf(name, rotation, POISSONS, (2, 1), e), eta
        )
    floor = 1e-14 if eta[2] == 0 else 1e-23
    np.testing.assert_allclose(gradient[2, 0], exact[1][2], rtol=1e-9, atol=floor)
    np.testing.assert_allclose(hessian[2, :, 0], exact[2][2], rtol=1e-8, atol=floor)


@pytest.mark.parametrize("margins", list(product(MARGINS, repeat=2)))
def test_every_pair_of_margins(margins):
    family = make_family("copula", "clayton", 90, margins)
    dispersions = [0.05 if name == "weibull" else -2.0 for name in margins if name != "poisson"]
    eta = columns(*LOG_MEANS, *dispersions, -1.0)
    assert_derivatives(family, GOALS, eta)
    with mp.workdps(90):
        exact = [
            float(oracle.copula_log_pmf("clayton", 90, margins, CASES[i][1], eta[:, i])) for i in (3, 4, 7)
        ]
    np.testing.assert_allclose(family.log_pmf(GOALS, eta)[[3, 4, 7]], exact, rtol=0, atol=1e-8)


def test_counts_between_the_two_peaks_of_zero_inflated_margins():
    margins, eta = ("zip", "zip"), [np.log(80), np.log(70), -1.0, -2.0, 3.0]
    family, goals = make_family("copula", "frank", 0, margins), np.array([[3], [5]])
    with mp.workdps(120):
        exact = float(oracle.copula_log_pmf("frank", 0, margins, (3, 5), eta))
    assert family.log_pmf(goals, columns(*eta))[0] == pytest.approx(exact, abs=1e-8)
    assert_derivatives(family, goals, columns(*eta))


@pytest.mark.parametrize("name", COPULAS)
def test_counts_in_the_thousands_and_chances_too_small_for_a_float(name):
    family, goals = make_family("copula", name), np.array([[2010, 2200, 6000, 300], [1790, 1950, 5000, 1800]])
    eta = columns(np.log([2000] * 4), np.log(1800), COPULAS[name].start(0.3))
    assert family.log_pmf(goals, eta).min() < -1000
    assert_derivatives(family, goals, eta, tolerance=1e-4)


@pytest.mark.parametrize("name", ["gaussian", "frank", "plackett", "amh", "fgm"])
def test_independence_is_exact_however_rare_the_score(name):
    goals, means = np.array([[1, 31, 900], [0, 0, 700]]), np.array([[1.5], [1.2]])
    found = make_family("copula", name).log_pmf(goals, columns(*np.log(np.tile(means, 3)), 0.0))
    np.testing.assert_allclose(found, stats.poisson.logpmf(goals, means).sum(axis=0), rtol=1e-10)


@pytest.mark.parametrize(("name", "rotation"), ALL_COPULAS)
def test_a_fit_can_reach_both_edges(name, rotation):
    family = make_family("copula", name, rotation)
    for edge in COPULAS[name].edges:
        assert all(np.isfinite(part).all() for part in family.derivatives(GOALS, columns(*LOG_MEANS, edge)))


@pytest.mark.parametrize("name", ["clayton", "gumbel", "joe", "galambos"])
def test_far_past_the_lower_edge_is_independence(name):
    goals, eta = GOALS[:, :6], LOG_MEANS[:, :6]
    found = make_family("copula", name).derivatives(goals, columns(*eta, -2000.0))
    expected = make_family("independent").derivatives(goals, eta)
    np.testing.assert_allclose(found.value, expected.value, atol=1e-9)
    np.testing.assert_allclose(found.hessian[:2, :2], expected.hessian, atol=1e-7)

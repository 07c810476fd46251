import numpy as np
import pytest
from scipy import stats

from cupcast.core import compare, fit
from cupcast.core.evaluation.significance import clarke, vuong
from tests.core.diagnostics.simulated import league
from tests.core.made_up import poisson_pair, spec, table

COVARIATE = {"difference": "x"}


def ranking(grid, matches, **model):
    return compare({**spec(**{"goals": COVARIATE, **model}), "compare": grid}, matches, jobs=1).table


def test_the_statistics_are_the_textbooks():
    leads, ones = np.random.default_rng(0).normal(0.1, 1, 200), np.ones(200)
    z = leads.sum() / (np.sqrt(200) * leads.std())
    assert vuong(leads, ones) == pytest.approx((z, stats.norm.sf(z)))
    sign_test = stats.binomtest(int(np.sum(leads > 0)), 200, alternative="greater")
    assert clarke(leads, ones) == pytest.approx((sign_test.statistic, sign_test.pvalue))
    assert (*vuong(leads, ones / 7), *clarke(leads, ones / 7)) == pytest.approx(
        (*vuong(leads, ones), *clarke(leads, ones))
    )


@pytest.mark.parametrize(
    ("grid", "model", "truth", "mixture"),
    [
        ({"family": ["independent", "copula"], "copula": "frank"}, {}, "dependent", {1: 1}),
        ({"family": ["independent", "copula"], "copula": "clayton"}, {}, "dependent", {1: 0.5}),
        ({"family": ["independent", "bivariate_poisson"]}, {}, "dependent", {1: 0.5}),
        ({"diagonal_inflation": [False, True]}, {}, "draws", {1: 0.5}),
        ({"margins": ["poisson", "weibull"]}, {}, "steady", {1: 1}),
        ({"margins": ["poisson", "nb1"]}, {"equal": False}, "varied", {1: 0.5, 2: 0.25}),
        ({"equal": [True, False]}, {}, "poisson", {1: 1}),  # two intercepts hold `home`
        ({"goals.own": [[], ["x"]]}, {}, "poisson", {1: 1}),
        ({"family": ["independent", "copula"], "copula": "student_t"}, {}, "dependent", None),
        ({"margins": ["nb1", "pig"]}, {}, "varied", None),
        ({"goals.team_effects": [False, True]}, {}, "poisson", None),
    ],
    ids=str,
)
def test_nested_pairs_get_the_likelihood_ratio_with_the_right_mixture(grid, model, truth, mixture):
    found = ranking(grid, league(1, truth, teams=12), **model)
    other = found.iloc[1]
    if mixture is None:
        assert (other["nested"], np.isnan(other["lr_p"]), np.isnan(other["vuong"])) == ("", True, False)
        return
    statistic = 2 * np.ptp(found["log_likelihood"])
    expected = sum(share * stats.chi2.sf(statistic, df) for df, share in mixture.items())
    assert other[["lr", "lr_df", "lr_p"]].tolist() == pytest.approx([statistic, max(mixture), expected])
    assert np.isnan(other["clarke"])
    assert other["nested"] == ("smaller" if other["edf"] < found["edf"][0] else "larger")


@pytest.mark.parametrize(("margin", "truth", "sign"), [("nb1", "varied", 1), ("com_poisson", "steady", -1)])
def test_team_effects_move_the_likelihood_ratio_as_they_do_the_test_of_dean_and_lawless(margin, truth, sign):
    """Each degree of freedom takes 1 from Pearson's chi-squared, whose variance is 2 for each count."""
    goals = {"team_effects": True, "shrinkage": 0}
    found = ranking({"margins": ["poisson", margin]}, league(1, truth), goals=goals)
    shift = found["lr"][1] ** 0.5 - (2 * np.ptp(found["log_likelihood"])) ** 0.5
    assert shift == pytest.approx(sign * found["edf"][1] / np.sqrt(2 * 760), rel=0.15)


def test_a_larger_model_that_ends_on_its_boundary_gains_nothing():
    other = ranking({"margins": ["poisson", "nb1"]}, league(1, "steady", teams=12)).iloc[1]
    assert (other["status"], other["lr_p"], np.isnan(other["vuong"])) == ("boundary", 1, True)


def test_a_true_model_is_seldom_rejected_and_a_wrong_one_nearly_always():
    grid = {"copula": ["gaussian", "frank", "clayton 90"]}
    tables = [ranking(grid, league(seed, "dependent")).set_index("copula") for seed in range(40)]
    rejected = sum(each[["vuong_p", "clarke_p"]] < 0.05 for each in tables)
    assert rejected.loc["gaussian"].max() <= 4
    assert rejected.loc["clayton 90"].min() >= 35


def test_held_out_matches_are_tested_where_they_rank():
    spec = {"model": {"goals": COVARIATE}, "compare": {"goals.difference": [[], ["x"]]}}
    found = compare(spec, league(1, seasons=2), rank="score_log_loss").table.iloc[1]
    # Vuong's z is then the gap in score log loss over its standard error.
    assert found["vuong"] == pytest.approx(
        1.96 * found["behind"] / (found["high"] - found["behind"]), rel=0.01
    )


@pytest.mark.parametrize("dependence", [{}, {"match": "rain"}], ids=str)
def test_the_interval_of_kendalls_tau_covers_the_truth(dependence):
    gaussian = spec(family="copula", copula="gaussian", dependence=dependence)
    intervals, taus = [], []
    for seed in range(100):
        rng = np.random.default_rng(seed)
        goals = poisson_pair(np.full((2, 300), 1.4), rng, correlation=0.3)
        model = fit(gaussian, table(goals, rain=rng.normal(50, 5, 300)))
        intervals.append(model.kendall_tau_interval)
        taus.append(model.kendall_tau)
    low, high = np.transpose(intervals)
    truth = 2 * np.arcsin(0.3) / np.pi
    assert np.sum((low < truth) & (truth < high)) >= 90
    assert np.mean(high - low) == pytest.approx(2 * 1.96 * np.std(taus), rel=0.15)


def test_the_interval_stays_within_what_the_copula_can_reach():
    weak = table(poisson_pair(np.full((2, 300), 1.4), np.random.default_rng(0), correlation=0.08))
    low, high = fit(spec(family="copula", copula="clayton"), weak).kendall_tau_interval
    assert 0 <= low < 1e-6 < high
    assert np.isnan(fit({}, weak).kendall_tau_interval).all()

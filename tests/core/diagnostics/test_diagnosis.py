import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cupcast.core import diagnose, fit
from cupcast.core.diagnostics.verdict import failing_tests
from cupcast.data import InputError
from tests.core.diagnostics.simulated import league, p_values
from tests.core.kinds import KINDS
from tests.core.made_up import season, spec, table

TEAMS = spec(goals={"team_effects": True})
UNSHRUNK = spec(goals={"team_effects": True, "shrinkage": 0})
GIVEN = spec(
    goals={"own": "x", "home": False}, fixed={"coefficients": {"goals": {"intercept": 0.2, "own(x)": 0.3}}}
)


def statistics(found):
    return found.tests.set_index("test")["statistic"]


def test_a_true_model_is_rejected_one_time_in_twenty_though_it_has_many_coefficients():
    """24 coefficients for 132 matches take up about a tenth of the residuals' variance."""
    found = p_values(UNSHRUNK, "poisson", range(120), teams=12)
    assert len(found.columns) == 6
    assert 0.025 < (found < 0.05).to_numpy().mean() < 0.075
    assert all(stats.kstest(values, "uniform").pvalue > 0.005 for _, values in found.items())


@pytest.mark.parametrize(
    ("source", "truth", "leagues", "teams"),
    [
        ("league", "drifting", 60, 20),
        (
            spec({"method": "forest", "trees": 5, "min_leaf": 8}, goals={"difference": "x"}),
            "covariate",
            20,
            14,
        ),
    ],
)
def test_the_errors_of_forecasts_are_not_taken_for_a_fault(source, truth, leagues, teams):
    """Taken as exact, these forecasts would put the mean z of dispersion near 1 or above."""
    found = [diagnose(source, league(seed, truth, teams, seasons=2)).tests for seed in range(leagues)]
    tests = pd.concat(found).set_index("test")
    assert abs(tests.loc["dispersion", "statistic"].mean()) < 0.6
    assert (tests["p_value"] < 0.05).mean() < 0.1
    assert statistics(diagnose(source, league(0, "varied", seasons=2)))["dispersion"] > 4


@pytest.mark.parametrize(
    ("truth", "test", "sign", "advice", "remedy"),
    [
        ("varied", "dispersion", 1, "`margins: nb1`", {"margins": "nb1"}),
        ("steady", "dispersion", -1, "`margins: com_poisson`", {"margins": "com_poisson"}),
        ("zeros", "margin1", 1, "vary more", {"margins": "zip"}),
        ("dependent", "dependence", 1, "`copula: frank`", {"family": "copula", "copula": "frank"}),
        ("draws", "draws", 1, "`diagonal_inflation: true`", {"diagonal_inflation": True}),
    ],
)
def test_each_fault_is_found_and_named_and_its_remedy_mends_it(truth, test, sign, advice, remedy):
    matches = league(1, truth, seasons=2)
    found = diagnose(TEAMS, matches)
    assert sign * statistics(found)[test] > 4
    assert advice in " ".join(found.verdict)
    mended = diagnose({"model": TEAMS["model"] | remedy}, matches)
    assert mended.verdict == ["No test finds fault with the model."]


@pytest.mark.parametrize(("truth", "offset"), [("steady", True), ("dependent", True), ("varied", False)])
def test_the_verdict_says_which_faults_the_errors_of_moving_strengths_offset(truth, offset):
    assert ("may gain little" in diagnose("league", league(1, truth, seasons=2)).verdict[-1]) == offset


def test_the_tables_of_a_given_model_are_those_of_scipy():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(2, 3000))
    means = np.exp(0.2 + 0.3 * x)
    goals = rng.poisson(means)
    found = diagnose(fit(GIVEN), table(goals, x=x))
    quantiles = stats.norm.cdf(found.residuals[["residual1", "residual2"]].to_numpy().T)
    shares = (quantiles - stats.poisson.cdf(goals - 1, means)) / stats.poisson.pmf(goals, means)
    assert shares.min() > 0 and shares.max() < 1 and stats.kstest(shares.ravel(), "uniform").pvalue > 0.01
    chances = stats.poisson.pmf(goals, means).prod(axis=0)
    assert found.surprises["chance"].tolist() == pytest.approx(np.sort(chances)[:10])
    twos = found.rootogram.query("side == 2 and goals == '2'").iloc[0]
    assert twos[["observed", "expected"]].tolist() == pytest.approx(
        [np.sum(goals[1] == 2), stats.poisson.pmf(2, means[1]).sum()]
    )
    one_nil = found.scores.set_index(["goals1", "goals2"]).loc["1", "0"]
    assert one_nil["expected"] == pytest.approx(stats.poisson.pmf([[1], [0]], means).prod(axis=0).sum())
    draws, drawn = stats.skellam.pmf(0, *means), np.sum(goals[0] == goals[1])
    assert found.outcomes.iloc[1].tolist() == ["draw", drawn, pytest.approx(draws.sum())]
    assert statistics(found)["draws"] == pytest.approx((drawn - draws.sum()) / np.sqrt(draws @ (1 - draws)))


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_model_is_checked_alike_as_a_spec_and_once_saved(kind, tmp_path):
    matches = season(rows=200)
    found = diagnose(KINDS[kind], matches)
    assert found.tests["p_value"].between(0, 1).all() and len(found.tests) >= 5
    assert np.isfinite(found.residuals[["residual1", "residual2"]]).all(axis=None)
    for counts in (found.scores, found.outcomes, found.rootogram.query("side == 1")):
        assert counts["expected"].sum() == pytest.approx(counts["observed"].sum())
    if found.basis != "cross-validated":
        log_likelihood = np.log(found.residuals["chance"]) @ found.residuals["weight"]
        assert log_likelihood == pytest.approx(found.model.log_likelihood)
    found.model.save(tmp_path / "model.json")
    saved = diagnose(tmp_path / "model.json", matches)
    assert saved.basis == found.basis
    pd.testing.assert_frame_equal(saved.tests, found.tests, atol=0.02)


def test_a_saved_model_is_checked_on_later_matches_and_then_its_level_is_tested(caplog):
    matches = league(2, seasons=2)
    model = fit(TEAMS, matches.iloc[:380])
    matches.loc[380:, "goals1"] += np.arange(380) % 2
    matches.loc[759, "team2"] = "Promoted"
    found = diagnose(model, matches)
    assert (found.basis, len(found.residuals)) == ("new", 380)
    assert "Only the 380 matches after" in caplog.text and "average: Promoted" in caplog.text
    assert "more goals than the model expects" in " ".join(found.verdict)
    own = diagnose(model, matches, until=matches["date"][380])
    assert own.basis == "fitted" and "goals" not in statistics(own)
    with pytest.raises(InputError, match="does not hold its matches"):
        diagnose(model)


@pytest.mark.parametrize(
    "source",
    [spec(family="copula", copula="clayton", rotation=90, goals={"own": "x"}, equal=False), "league"],
)
def test_which_side_is_listed_first_changes_nothing_but_the_labels(source):
    matches = league(3, teams=12).drop(columns="neutral").assign(home_side=1)
    other = {"1": "2", "2": "1"}
    turned = matches.rename(columns=lambda name: name[:-1] + other.get(name[-1], name[-1])).assign(
        home_side=2
    )
    one, two = (diagnose(source, each) for each in (matches, turned))
    assert statistics(two)[["margin2", "margin1", "draws"]].tolist() == pytest.approx(
        statistics(one)[["margin1", "margin2", "draws"]].tolist(), rel=1e-3
    )
    assert two.residuals["mean2"].tolist() == pytest.approx(one.residuals["mean1"].tolist())


@pytest.mark.parametrize("method", ["forest", "boosted_trees"])
def test_trees_are_checked_on_matches_that_they_did_not_learn(method):
    noise = {"own": "x", "match": "pitch"}
    rng = np.random.default_rng(5)
    pitch = ["sand", *rng.choice(["clay", "grass"], 299)]  # a level that only one match has
    matches = table(rng.poisson(1.4, (2, 300)), x=rng.normal(size=(2, 300)), pitch=pitch)
    found = diagnose(spec({"method": method, "trees": 30, "min_leaf": 2}, goals=noise), matches)
    learnt = np.corrcoef(found.model.means(matches)[0], matches["goals1"])[0, 1]
    assert abs(found.residuals["mean1"].corr(matches["goals1"])) < 0.12 < 0.25 < learnt


def test_large_counts_are_tested_in_bands():
    rng = np.random.default_rng(4)
    steady, varied = rng.poisson(100, (2, 400)), rng.poisson(rng.gamma(100, size=(2, 400)))
    assert failing_tests(diagnose({}, table(steady)).tests).empty
    assert statistics(diagnose({}, table(varied)))["dispersion"] > 5


def test_a_handful_of_matches_is_said_to_be_too_few():
    found = diagnose({}, table(np.array([[0, 1, 2], [1, 1, 0]])))
    assert "few" in found.verdict[0]


def test_holms_rule_stops_at_the_first_test_that_passes():
    tests = pd.DataFrame({"test": list("abcd"), "p_value": [0.03, 0.016, 0.012, 0.04]})
    assert failing_tests(tests)["test"].tolist() == ["c", "b"]

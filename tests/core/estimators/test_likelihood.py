import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from statsmodels.genmod.families import Poisson
from statsmodels.genmod.generalized_linear_model import GLM

from cupcast.core import fit
from cupcast.core.estimators import newton, problem
from cupcast.data import InputError
from tests.core.made_up import estimates, penalised_poisson, season, spec, stacked, table, team_columns

GOALS = {"own": "x", "opponent": "x", "match": "cup", "home": False}


def test_poisson_agrees_with_statsmodels():
    design, goals = stacked(season(), ["x"], ["x"], ["cup"])
    home = np.append(1 - season()["neutral"], np.zeros(300))
    theirs = GLM(goals, np.column_stack([design, home]), family=Poisson()).fit(tol=1e-12)
    model = fit(spec(goals={**GOALS, "home": None}), season())
    assert model.coefficients["estimate"].to_numpy() == pytest.approx(theirs.params, abs=1e-7)
    assert model.coefficients["std_error"].to_numpy() == pytest.approx(theirs.bse, rel=1e-4)
    assert (model.log_likelihood, model.aic) == pytest.approx((theirs.llf, theirs.aic))
    assert model.bic == pytest.approx(5 * np.log(300) - 2 * theirs.llf)


def test_a_coefficient_fixed_at_1_is_an_offset():
    matches = season().assign(minutes1=lambda rows: 90 + 9 * rows["z1"], minutes2=80.0)
    design, goals = stacked(matches, ["x", "minutes"])
    theirs = GLM(goals, design[:, :2], family=Poisson(), exposure=design[:, 2]).fit(tol=1e-12)
    fixed = {"coefficients": {"goals": {"own(log(minutes))": 1}}}
    model = fit(spec(goals={"own": ["x", "log(minutes)"], "home": False}, fixed=fixed), matches)
    assert model.coefficients["estimate"].tolist() == pytest.approx([*theirs.params, 1], abs=1e-7)


def test_unshrunken_team_effects_and_factors_agree_with_statsmodels():
    matches = season()
    constant, goals = stacked(matches)
    kits = pd.get_dummies(pd.concat([matches["kit1"], matches["kit2"]]), drop_first=True).to_numpy(float)
    design = np.hstack([constant, kits, *(columns[:, 1:] for columns in team_columns(matches))])
    theirs = GLM(goals, design, family=Poisson()).fit(tol=1e-12)
    model = fit(spec(goals={"own": "kit", "team_effects": True, "shrinkage": 0, "home": False}), matches)
    assert model.means(matches).ravel() == pytest.approx(theirs.fittedvalues, rel=1e-6)
    assert estimates(model, "std_error")["goals own(kit)[red]"] == pytest.approx(theirs.bse[2], rel=1e-4)
    assert model.aic == pytest.approx(theirs.aic)
    assert not model.info.notes


def test_the_chosen_shrinkage_is_at_the_top_of_the_laplace_approximation():
    matches = season(rows=400, teams=16)
    constant, goals = stacked(matches)
    design = np.hstack([constant, *team_columns(matches)])

    def loss(logs):
        diagonal = 2 * np.repeat(np.exp(logs), 16)
        penalty = np.diag([0, *diagonal])
        coefficients, value, information = penalised_poisson(design, goals, penalty)
        occam = np.linalg.slogdet(information)[1] - np.log(diagonal).sum()
        return (coefficients @ penalty @ coefficients + occam) / 2 - value

    best = minimize(loss, [2, 2], method="Nelder-Mead", options={"xatol": 1e-3})
    chosen = fit(spec(goals={"team_effects": True, "home": False}), matches).penalties
    logs = np.log([chosen["strength"], chosen["style"]])
    assert logs == pytest.approx(best.x, abs=0.03)
    assert loss(logs) < best.fun + 2e-3


def test_teams_that_do_not_differ_are_shrunk_together():
    matches = season().assign(goals1=1.0, goals2=1.0)
    model = fit(spec(goals={"team_effects": True, "home": False}), matches)
    assert model.degrees_of_freedom == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(("factor", "shift"), [(1e9, 0), (1e-9, 0), (1, 2000)])
def test_a_covariates_units_change_no_forecast(factor, shift):
    matches = season()
    moved = matches.assign(x1=matches["x1"] * factor + shift, x2=matches["x2"] * factor + shift)
    one, other = (fit(spec(family="copula", copula="frank", goals=GOALS), rows) for rows in (matches, moved))
    assert other.outcome_chances(moved) == pytest.approx(one.outcome_chances(matches), abs=1e-6)
    assert other.coefficients["std_error"][1] * factor == pytest.approx(
        one.coefficients["std_error"][1], 1e-3
    )
    assert not other.info.notes


@pytest.mark.parametrize("weight", [1e-20, 1e12])
def test_the_size_of_equal_weights_changes_no_estimate(weight):
    model = spec(family="dixon_coles", goals=GOALS, data={"weight": "w"})
    scaled, plain = (estimates(fit(model, season().assign(w=w))) for w in (weight, 1))
    assert scaled == pytest.approx(plain, abs=1e-7)


def test_a_factor_with_one_level_is_named():
    model = fit(spec(goals={"match": "pitch"}), season().assign(pitch="grass"))
    assert model.info.notes == ["'pitch' is constant, so it was left out."]


def test_rows_taken_in_chunks_give_the_same_fit(monkeypatch):
    model = spec(family="dixon_coles", goals={**GOALS, "team_effects": True})
    whole = fit(model, season())
    monkeypatch.setattr(problem, "CHUNK_ROWS", 50)
    assert fit(model, season()).estimate.coefficients == pytest.approx(whole.estimate.coefficients, abs=1e-9)


def underdispersed():
    rng = np.random.default_rng(3)
    first = rng.binomial(4, 0.4, 300)
    return table([first, rng.binomial(4 - first, 0.5)])


@pytest.mark.parametrize(
    ("model", "predictor"),
    [
        ({"family": "bivariate_poisson"}, "dependence"),
        *(({"margins": margins}, "dispersion") for margins in ("nb1", "nb2", "pig", "zip")),
        *(
            ({"family": "copula", "copula": copula}, "dependence")
            for copula in ("clayton", "gumbel", "joe", "galambos", "hougaard")
        ),
    ],
)
def test_a_boundary_is_a_result(model, predictor):
    fitted, poisson = fit(spec(**model), underdispersed()), fit({}, underdispersed())
    assert f"boundary of '{predictor} intercept'" in fitted.info.notes[0]
    assert fitted.log_likelihood == pytest.approx(poisson.log_likelihood, abs=1e-7)
    errors = estimates(fitted, "std_error")
    assert np.isnan(errors[f"{predictor} intercept"])
    assert errors["goals intercept"] == pytest.approx(
        estimates(poisson, "std_error")["goals intercept"], 1e-3
    )


def test_a_boundary_with_covariates_on_its_parameter():
    matches = underdispersed().assign(w=np.linspace(1990, 2020, 300))
    model = fit(spec(margins="nb1", dispersion={"match": "w"}), matches)
    assert "'dispersion intercept', 'dispersion w'" in model.info.notes[0]
    assert model.log_likelihood == pytest.approx(fit({}, matches).log_likelihood, abs=1e-6)


def test_a_dummy_for_goalless_matches_is_on_its_boundary():
    matches = season()
    matches["fog"] = (matches["goals1"] + matches["goals2"] == 0) & (matches.index < 100)
    model = fit(spec(goals={"match": "fog"}), matches)
    assert "boundary of 'goals fog'" in model.info.notes[0]
    assert model.coefficients["std_error"].isna().tolist() == [False, True, False]


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"own": "x", "match": "one"}, "'goals one' is constant"),
        ({"own": "x", "match": "nothing"}, "'goals nothing' is constant"),
        ({"own": ["x", "twice"]}, "'goals own(twice)' is collinear with 'goals own(x)'"),
    ],
)
def test_a_redundant_column_is_named_and_left_out(terms, message):
    matches = season().assign(one=7.0, nothing=0.0, twice1=2 * season()["x1"], twice2=2 * season()["x2"])
    model, plain = (fit(spec(goals=goals), matches) for goals in (terms, {"own": "x"}))
    assert model.info.notes == [f"{message}, so it was left out."]
    assert model.aic == pytest.approx(plain.aic)
    assert model.coefficients["std_error"].isna().sum() == 1


def test_more_columns_than_rows_need_a_penalty():
    rng = np.random.default_rng(1)
    columns = {f"c{i}_": rng.normal(size=(2, 40)) for i in range(120)}
    matches = table(rng.poisson(np.exp(0.3 + 0.7 * columns["c0_"])), **columns)
    with pytest.raises(InputError, match="120 covariate coefficients for 40 matches"):
        fit(spec(goals={"own": list(columns)}), matches)
    model = fit(spec(goals={"own": list(columns), "ridge": "auto"}), matches)
    assert model.coefficients["estimate"][1:].idxmax() == 1
    assert 2 < model.degrees_of_freedom < 60


def test_a_fit_that_does_not_converge_gives_no_model(monkeypatch):
    monkeypatch.setattr(newton, "MAX_ITERATIONS", 2)
    with pytest.raises(InputError, match="did not converge"):
        fit(spec(goals=GOALS), season())


def test_a_stalled_fit_is_not_taken_for_a_converged_one(monkeypatch):
    approximate = problem.Problem.approximate
    monkeypatch.setattr(
        problem.Problem, "approximate", lambda self, at: approximate(self, at)._replace(value=0.0)
    )
    with pytest.raises(InputError, match="did not converge"):
        fit(spec(goals=GOALS), season())

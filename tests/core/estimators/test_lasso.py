import numpy as np
import pytest
from statsmodels.genmod.families import Poisson
from statsmodels.genmod.generalized_linear_model import GLM

from cupcast.core import fit
from cupcast.core.estimators import methods
from cupcast.data import InputError
from tests.core.made_up import estimates, season, spec, stacked, table

GOALS = {"own": ["x", "z", "kit"], "opponent": ["x", "z"], "match": ["cup", "pitch"]}
FRANK = {"family": "copula", "copula": "frank"}


def lasso(**keys):
    return {"method": "lasso", "path_length": 20, **keys}


@pytest.fixture
def problems(monkeypatch):
    """Each problem that the LASSO is given."""
    seen, solve = [], methods.SELECTING["lasso"]
    monkeypatch.setitem(methods.SELECTING, "lasso", lambda *given: seen.append(given[0]) or solve(*given))
    return seen


def numerical_gradient(problem, model):
    """Of the log-likelihood less the quadratic penalties."""
    at = model.estimate.coefficients
    steps = 1e-5 * np.eye(len(at))
    gradient = (
        np.array([problem.log_likelihood(at + h) - problem.log_likelihood(at - h) for h in steps]) / 2e-5
    )
    for penalty in problem.penalties:
        strength = model.penalties[penalty.name]
        gradient[penalty.positions] -= strength * penalty.matrix @ at[penalty.positions]
    return gradient


def assert_optimal(problem, model, pilot=None):
    """A chosen group's gradient is its threshold along itself, and another's is shorter than that."""
    gradient, at, states = numerical_gradient(problem, model), model.estimate.coefficients, set()
    for block, span in problem.design.placed():
        if block.kind != "linear":
            assert gradient[span] == pytest.approx(0, abs=2e-3)
            continue
        spreads = np.hstack([part.columns for part in block.parts]).std(axis=1)
        threshold = model.penalties["lasso"] * np.sqrt(len(spreads))
        if pilot is not None:
            threshold /= np.linalg.norm(pilot.estimate.coefficients[span] * spreads)
        pull, size = gradient[span] / spreads, np.linalg.norm(at[span] * spreads)
        states.add(size > 0)
        if size > 0:
            assert pull == pytest.approx(threshold * at[span] * spreads / size, rel=1e-4, abs=2e-3)
        else:
            assert np.linalg.norm(pull) <= threshold + 2e-3
    assert states == {True, False}


@pytest.mark.parametrize("adaptive", [True, False])
@pytest.mark.parametrize(
    "model",
    [
        {**FRANK, "goals": GOALS, "dependence": {"match": "cup"}},
        {**FRANK, "goals": GOALS, "equal": False},
        {**FRANK, "goals": GOALS, "equal": {"strength": 50}},
        {"family": "bivariate_poisson", "goals": {**GOALS, "team_effects": True}},
        {"margins": "nb1", "goals": {**GOALS, "team_effects": "ability"}},
    ],
)
def test_solutions_meet_the_optimality_conditions(problems, model, adaptive):
    matches = season(correlation=0.2)
    fitted = fit(spec(lasso(adaptive=adaptive, penalty=3 if adaptive else 16), **model), matches)
    assert_optimal(problems[0], fitted, fit(spec(**model), matches) if adaptive else None)


def test_poisson_agrees_with_statsmodels():
    design, goals = stacked(season(), ["x", "z"], ["x", "z"], ["cup"])
    penalties = 30 * design.std(axis=0) / len(goals)
    theirs = GLM(goals, design, family=Poisson()).fit_regularized(alpha=penalties, cnvrg_tol=1e-12).params
    terms = {"own": ["x", "z"], "opponent": ["x", "z"], "match": "cup", "home": False}
    ours = fit(spec(lasso(adaptive=False, penalty=30), goals=terms), season()).coefficients["estimate"]
    assert ours.to_numpy() == pytest.approx(theirs, abs=1e-5)
    assert (ours == 0).tolist() == (theirs == 0).tolist() != [False] * 6


def test_the_path_runs_from_no_covariates_to_the_unpenalised_fit():
    model, plain = (
        fit(spec({"method": "lasso", "choose": "bic"}, goals=GOALS), season()),
        fit(spec(goals=GOALS), season()),
    )
    path, linear = model.estimate.path, model.layout.positions("linear")
    assert path.positions / path.positions[0] == pytest.approx((np.arange(99, -1, -1) / 99) ** 4)
    assert not path.coefficients[0, linear].any() and path.coefficients[1, linear].any()
    assert path.coefficients[-1] == pytest.approx(plain.estimate.coefficients, abs=1e-4)
    assert model.bic == pytest.approx(path.criterion.min(), abs=1e-3)
    assert model.path["position"].nunique() == 100


@pytest.mark.parametrize("keys", [{"choose": "bic"}, {"choose": "aic"}, {"choose": "cv", "folds": "edition"}])
def test_each_criterion_keeps_the_true_terms_and_drops_others(keys):
    found = estimates(
        fit(spec(lasso(**keys), goals={**GOALS, "team_effects": True}), season(rows=500, seed=2))
    )
    assert all(found[f"goals {term}"] != 0 for term in ("own(x)", "opponent(x)", "cup", "home"))
    assert sum(value == 0 for value in found.values()) >= 2
    assert (found["goals pitch[grass]"] == 0) == (found["goals pitch[sand]"] == 0)


def test_cross_validation_refits_everything_inside_each_fold():
    matches, model = season(), {"goals": {**GOALS, "home": False}}
    deviance = 0
    for _, held_out in matches.groupby("edition"):
        inner = fit(spec(lasso(), **model), matches.drop(held_out.index))
        eta = inner.predictors(inner.inputs(held_out), inner.estimate.path.coefficients)
        goals = held_out[["goals1", "goals2"]].to_numpy(int).T
        deviance -= 2 * np.array([inner.family.log_pmf(goals, point).sum() for point in eta])
    path = fit(spec(lasso(choose="cv", folds="edition"), **model), matches).estimate.path
    assert path.criterion == pytest.approx(deviance, abs=1e-3)


def test_a_fold_may_lack_a_factors_level():
    model = fit(spec(lasso(choose="cv", folds="edition"), goals={"own": "x", "match": "edition"}), season())
    assert np.isfinite(model.estimate.path.criterion).all() and estimates(model)["goals own(x)"] > 0.2


@pytest.mark.parametrize("adaptive", [True, False])
def test_more_columns_than_rows(problems, adaptive):
    rng = np.random.default_rng(2)
    columns = {f"c{i}_": rng.normal(size=(2, 50)) for i in range(130)}
    matches = table(rng.poisson(np.exp(0.5 + 0.6 * columns["c0_"] - 0.6 * columns["c1_"])), **columns)
    model = fit(spec(lasso(adaptive=adaptive, choose="bic"), goals={"own": list(columns)}), matches)
    found = model.coefficients["estimate"][1:]
    assert set(found.abs().nlargest(2).index) == {1, 2}
    assert np.count_nonzero(found) < 15
    if not adaptive:
        assert_optimal(problems[0], model)


@pytest.mark.parametrize(
    ("keys", "goals", "message"),
    [
        ({}, {"team_effects": True}, "has none"),
        ({"choose": "cv", "folds": "editions"}, GOALS, "Did you mean 'edition'"),
        ({"choose": "cv", "folds": "source_file"}, GOALS, "needs 2 to"),
    ],
)
def test_mistakes_are_named(keys, goals, message):
    with pytest.raises(InputError, match=message):
        fit(spec(lasso(**keys), goals=goals), season())


def test_a_refit_is_maximum_likelihood_on_the_chosen_terms():
    model = fit(spec(lasso(choose="bic", refit=True), goals=GOALS, **FRANK), season())
    plain = fit(spec(goals={"own": "x", "opponent": "x", "match": "cup"}, **FRANK), season())
    chosen = model.coefficients.query("estimate != 0")
    assert chosen["term"].tolist() == plain.coefficients["term"].tolist()
    for column in ("estimate", "std_error"):
        assert chosen[column].tolist() == pytest.approx(plain.coefficients[column].tolist(), rel=1e-3)
    assert model.aic == pytest.approx(plain.aic)

import numpy as np
import pytest
from scipy.stats import poisson

from cupcast.core import fit, load_spec
from cupcast.data import InputError
from tests.core.made_up import estimates, poisson_pair, season, spec, table

GOALS = {"difference": ["x", "z"], "match": "cup"}
FAMILIES = [
    {"family": "independent"},
    {"family": "dixon_coles"},
    {"family": "bivariate_poisson"},
    {"family": "copula", "copula": "frank", "equal": False},
    {"family": "copula", "copula": "gumbel", "rotation": 180},
    {"family": "copula", "copula": "gaussian", "margins": ["nb1", "zip"]},
]


def boosting(**keys):
    return {"method": "boosting", **keys}


@pytest.mark.parametrize("cyclic", [True, False])
def test_the_steps_are_those_of_a_slow_obvious_booster(cyclic):
    matches = season()
    goals = matches[["goals1", "goals2"]].to_numpy().T
    gaps = [(matches[f"{name}1"] - matches[f"{name}2"]).to_numpy() for name in "xz"]
    predictors = [
        ([1, 1], [np.ones(300), (matches["cup"] - matches["cup"].mean()).to_numpy()]),
        ([1, -1], gaps),
    ]

    def stepped(eta, loadings, columns):
        score = np.array(loadings) @ (goals - np.exp(eta))
        fits = [column * (column @ score) / (column @ column) for column in columns]
        return eta + 0.1 * np.outer(loadings, min(fits, key=lambda fitted: np.sum((score - fitted) ** 2)))

    eta = np.zeros((2, 300))
    for _ in range(15):
        if cyclic:
            eta = stepped(stepped(eta, *predictors[0]), *predictors[1])
        else:
            rivals = [stepped(eta, *predictor) for predictor in predictors]
            eta = max(rivals, key=lambda rival: poisson.logpmf(goals, np.exp(rival)).sum())
    estimator = boosting(steps=15, cyclic=cyclic, start={"goals": 0})
    model = fit(spec(estimator, goals={**GOALS, "home": False}), matches)
    assert np.log(model.means(matches)) == pytest.approx(eta, abs=1e-10)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_climbs_toward_its_maximum(family):
    matches = season(correlation=0.3)
    top, start = (fit(spec(goals=goals, **family), matches) for goals in (GOALS, {}))
    model = fit(spec(boosting(steps=80, step_length=0.3), goals=GOALS, **family), matches)
    assert (
        start.log_likelihood + 20 < top.log_likelihood - 1 < model.log_likelihood < top.log_likelihood + 1e-6
    )


def test_resampling_stops_early_and_counts_selections():
    rng = np.random.default_rng(1)
    columns = {f"c{i}_": rng.normal(size=(2, 120)) for i in range(40)}
    matches = table(rng.poisson(np.exp(0.3 + 0.5 * columns["c0_"])), **columns)
    model = fit(spec(boosting(max_steps=150, folds=5), goals={"own": list(columns)}), matches)
    path = model.estimate.path
    assert 5 < model.penalties["steps"] == path.positions[path.criterion.argmin()] < 100
    assert estimates(model, "share_of_folds")["goals own(c0_)"] == 1
    shares = estimates(model, "share_of_steps")
    assert max(shares, key=shares.get) == "goals own(c0_)" and sum(shares.values()) == pytest.approx(1)
    assert (model.coefficients["estimate"] == 0).sum() > 20
    assert model.coefficients["std_error"].isna().all()


def test_held_out_matches_shape_nothing():
    matches, goals = season(), {**GOALS, "home": False}
    deviance = 0
    for _, held_out in matches.groupby("edition"):
        inner = fit(spec(boosting(steps=4), goals=goals), matches.drop(held_out.index))
        deviance -= 2 * poisson.logpmf(held_out[["goals1", "goals2"]].T, inner.means(held_out)).sum()
    model = fit(spec(boosting(max_steps=4, folds="edition"), goals=goals), matches)
    assert model.estimate.path.criterion[-1] == pytest.approx(deviance)
    assert "Raise `max_steps`" in model.info.notes[0]


@pytest.mark.parametrize("copula", ["frank", "gaussian", "plackett"])
def test_a_covariate_of_the_dependence_is_found(copula):
    rng = np.random.default_rng(1)
    w, x = rng.normal(size=500), rng.normal(size=(2, 500))
    matches = table(poisson_pair(np.exp(0.4 + 0.3 * x), rng, np.tanh(0.4 * w)), w=w, x=x)
    model = {"family": "copula", "copula": copula, "goals": {"own": "x"}, "dependence": {"match": "w"}}
    boosted, plain = (estimates(fit(spec(method, **model), matches)) for method in (boosting(steps=60), None))
    assert 0.7 < boosted["dependence w"] / plain["dependence w"] < 1.05


def test_team_effects_and_smooths_are_learners():
    goals = {"team_effects": True, "smooth": [{"own": "x"}], "opponent": "x", "match": "cup"}
    boosted, plain = (fit(spec(method, goals=goals), season()) for method in (boosting(steps=300), None))
    assert np.corrcoef(boosted.means(season()).ravel(), plain.means(season()).ravel())[0, 1] > 0.98


def test_scores_near_100_do_not_overshoot():
    rng = np.random.default_rng(1)
    x = rng.normal(size=(2, 200))
    model = fit(spec(boosting(steps=100), goals={"own": "x"}), table(rng.poisson(100 * np.exp(0.1 * x)), x=x))
    assert estimates(model)["goals own(x)"] == pytest.approx(0.1, abs=0.01)


def test_a_fixed_coefficient_stays_fixed():
    fixed = {"coefficients": {"goals": {"cup": 0.25, "difference(x)": 0, "difference(z)": 0}}}
    found = estimates(fit(spec(boosting(steps=20), goals=GOALS, fixed=fixed), season()))
    assert (found["goals cup"], found["goals difference(x)"]) == (0.25, 0)


def euro_matches(log_lambda3, rows=2000):
    """The covariates of `euro-2016-boosted`, of which two matter."""
    rng = np.random.default_rng(1)
    names = ["outright_odds", "market_value", "uefa_points", "fifa_rank", "cl_players", "host", "log_gdp"]
    columns = {name: rng.normal(size=(2, rows)) for name in names}
    strength = 0.25 * columns["market_value"] - 0.2 * columns["outright_odds"]
    goals = rng.poisson(np.exp(strength - strength[::-1])) + rng.poisson(np.exp(log_lambda3), rows)
    return table(goals, population=rng.uniform(1, 80, (2, rows)), **columns)


def test_the_euro_2016_model_finds_a_covariance():
    model = fit(load_spec("euro-2016-boosted").changed({"estimator": {"folds": 2}}), euro_matches(-0.5))
    assert model.typical[2].mean() == pytest.approx(-0.5, abs=0.1)


def test_the_euro_2016_model_finds_none_where_there_is_none():
    model = fit(load_spec("euro-2016-boosted").changed({"estimator": {"steps": 50}}), euro_matches(-np.inf))
    assert np.exp(model.typical[2].mean()) < 0.03


@pytest.mark.parametrize("cyclic", [True, False])
@pytest.mark.parametrize("family", [*FAMILIES[1:5], {"margins": "nb1"}, {"margins": "zip"}])
def test_refitted_intercepts_are_the_best_beside_the_boosted_terms(family, cyclic):
    matches = season(correlation=0.3)
    estimator = boosting(steps=40, cyclic=cyclic, refit_intercepts=True)
    boosted = estimates(fit(spec(estimator, goals=GOALS, **family), matches))
    slopes = {}
    for name, value in boosted.items():
        predictor, term = name.split()
        if term != "intercept":
            slopes.setdefault(predictor, {})[term] = value
    best = fit(spec(goals=GOALS, fixed={"coefficients": slopes}, **family), matches)
    assert np.exp([*boosted.values()]) == pytest.approx(np.exp([*estimates(best).values()]), abs=1e-4)


def test_a_given_start_is_moved_only_by_the_steps():
    estimator = boosting(steps=0, start={"dependence": -9.21}, refit_intercepts=True)
    assert (
        estimates(fit(spec(estimator, family="bivariate_poisson"), season()))["dependence intercept"] == -9.21
    )


def dependent_on_nothing():
    """Goals that follow three covariates, and twelve useless ones for the dependence."""
    rng = np.random.default_rng(2)
    useless = {f"c{i}_": rng.normal(size=200) for i in range(12)}
    x, z, w = rng.normal(size=(3, 2, 200))
    matches = table(rng.poisson(np.exp(0.2 + 0.4 * x + 0.3 * z - 0.2 * w)), x=x, z=z, w=w, **useless)
    return {"family": "dixon_coles", "goals": {"own": [*"xzw"]}, "dependence": {"match": [*useless]}}, matches


@pytest.mark.parametrize("cyclic", [True, False])
def test_each_predictor_stops_at_its_own_step(cyclic):
    model, matches = dependent_on_nothing()
    early, late = (
        fit(spec(boosting(steps=steps, cyclic=cyclic), **model), matches)
        for steps in (25, {"goals": 60, "dependence": 25})
    )
    for name, value in estimates(early).items():
        if name.startswith("dependence c"):
            assert estimates(late)[name] == pytest.approx(value)
    assert late.log_likelihood > early.log_likelihood
    assert late.penalties == {"steps: goals": 60, "steps: dependence": 25}


def test_separate_stops_fit_held_out_matches_better():
    model, matches = dependent_on_nothing()
    joint, separate = (
        fit(spec(boosting(cyclic=True, max_steps=120, folds=3, stopping=stopping), **model), matches)
        for stopping in ("joint", "separate")
    )
    assert (
        separate.penalties["steps: dependence"]
        < joint.penalties["steps"]
        < separate.penalties["steps: goals"]
    )
    assert separate.estimate.path.criterion[-1] < joint.estimate.path.criterion.min()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"steps": {"goal": 5}}, "no predictor 'goal'"),
        ({"steps": {"goals": 5}}, "no number for 'dependence'"),
        ({"steps": 5, "stopping": "separate"}, "Remove one of them"),
        ({"stability": {"terms": 3}}, "cannot choose 3 of this model's 3 terms"),
    ],
)
def test_keys_that_do_not_suit_the_model_are_refused(keys, message):
    with pytest.raises(InputError, match=message):
        fit(spec(boosting(**keys), family="dixon_coles", goals=GOALS), season())


def test_stability_selection_keeps_the_true_terms_and_few_others():
    rng = np.random.default_rng(1)
    columns = {f"c{i}_": rng.normal(size=(2, 200)) for i in range(40)}
    matches = table(rng.poisson(np.exp(0.3 + 0.3 * columns["c0_"] - 0.25 * columns["c1_"])), **columns)
    plain, stable = (
        fit(spec(boosting(steps=200, stability=stability), goals={"own": list(columns)}), matches)
        for stability in (False, True)
    )
    kept = stable.coefficients.query("estimate != 0")
    assert kept["term"].tolist()[:3] == ["intercept", "own(c0_)", "own(c1_)"]
    assert len(kept) <= 4 < 15 < np.count_nonzero(plain.coefficients["estimate"])
    assert (kept["stability"] >= 0.75).all() and stable.coefficients["stability"][1:].sum() == pytest.approx(
        4
    )
    assert "at most 0.8 by chance" in stable.info.notes[0]

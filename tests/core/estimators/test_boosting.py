import numpy as np
import pytest
from scipy.stats import poisson

from cupcast.core import fit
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
    assert 5 < model.estimate.strengths["steps"] == path.positions[path.criterion.argmin()] < 100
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

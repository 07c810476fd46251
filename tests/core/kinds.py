"""One spec for each kind of model, over the columns of `made_up.season`."""

from functools import cache

from cupcast.core import fit
from tests.core.made_up import season, spec, team_values

_GOALS = {"own": ["x", "kit"], "opponent": "x", "match": "cup"}
_TEAMS = {"team_effects": True}
_SIDED = {"difference": "x", "own": "z"}

KINDS = {
    "poisson": spec(
        goals={**_TEAMS, "away": True, "shrink_toward": "opponents"}, data={"half_life_days": 500}
    ),
    "dixon-coles": spec(family="dixon_coles", goals={"team_effects": "ability", "match": "cup"}),
    "bivariate-poisson": spec(family="bivariate_poisson", goals=_GOALS, dependence={"abs_difference": "x"}),
    "rotated-copula": spec(family="copula", copula="clayton", rotation=90, goals=_TEAMS, equal=False),
    "mixed-margins": spec(
        family="copula", copula="student_t", margins=["nb1", "zip"], goals=_SIDED, goals2={"match": "cup"}
    ),
    "com-poisson": spec(family="copula", copula="gaussian", margins="com_poisson", goals=_GOALS),
    "weibull": spec(family="copula", copula="frank", margins="weibull", goals=_TEAMS),
    "diagonal-inflated": spec(family="bivariate_poisson", diagonal_inflation=True, goals=_SIDED),
    "smooths": spec(
        family="copula",
        copula="frank",
        goals={"smooth": [{"own": ["x", "z"], "size": 4}, {"opponent": "x", "by": "pitch", "size": 5}]},
    ),
    "features": spec(
        goals={"difference": ["ability", "elo", "form"]},
        features={"ability": {"refit_days": 700}, "elo": True, "form": True},
    ),
    "lasso": spec(
        {"method": "lasso", "path_length": 10, "resamples": 6}, margins="pig", goals={**_GOALS, **_TEAMS}
    ),
    "boosting": spec({"method": "boosting", "max_steps": 20, "folds": 2, "resamples": 6}, goals=_GOALS),
    "lasso-refit": spec({"method": "lasso", "path_length": 10, "refit": True, "resamples": 6}, goals=_GOALS),
    "boosting-by-predictor": spec(
        {"method": "boosting", "steps": {"goals": 20, "dependence": 5}, "resamples": 6},
        family="dixon_coles",
        goals=_GOALS,
        dependence={"abs_difference": "x"},
    ),
    "stability-selection": spec(
        {"method": "boosting", "steps": 20, "stability": {"terms": 3, "pairs": 4}, "resamples": 6},
        goals=_GOALS,
    ),
    "time-weights": spec(
        family="dixon_coles", goals={**_TEAMS, "match": "cup"}, data={"half_life_days": 300}
    ),
    "interactions": spec(goals={"own": ["x", "x:z", "x:kit", "home:cup"], "match": "cup"}),
    "forest": spec({"method": "forest", "trees": 4}, goals=_GOALS),
    "boosted-trees": spec({"method": "boosted_trees", "trees": 8}, goals=_GOALS),
    "moving-strengths": {"moving_strengths": True, **spec(family="dixon_coles")},
    "fixed": spec(
        goals={"difference": "x", "home": False},
        fixed={
            "coefficients": {"goals": {"intercept": 0.2, "difference(x)": 0.5}},
            "scale": {"difference(x)": 2},
        },
    ),
}
for _kind in KINDS.values():
    _kind["model"]["forecast"] = {"cup": 1, "pitch": "grass"}


@cache
def fitted(kind):
    return fit(KINDS[kind], season(rows=200)).with_covariates(team_values())

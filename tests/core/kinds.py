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
    "lasso": spec({"method": "lasso", "path_length": 10}, margins="pig", goals={**_GOALS, **_TEAMS}),
    "boosting": spec({"method": "boosting", "max_steps": 20, "folds": 2}, goals=_GOALS),
    "forest": spec({"method": "forest", "trees": 4}, goals=_GOALS),
    "boosted-trees": spec({"method": "boosted_trees", "trees": 8}, goals=_GOALS),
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

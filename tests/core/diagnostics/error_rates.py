"""How often each test rejects at 5%, and how often tau's interval covers, on leagues with a known truth.

    python -m tests.core.diagnostics.error_rates [WORDS]

It takes about a quarter of an hour, and prints the figures of docs/checking.md. With WORDS, such as
"forecasts", it runs only the cases whose names hold them.
"""

import logging
import sys

import numpy as np
import pandas as pd

from cupcast.core import compare, fit, load_spec
from cupcast.core.evaluation.grid import alternatives
from tests.core.diagnostics.simulated import league, p_values
from tests.core.made_up import spec

# A first seed for leagues that had no part in building the allowances for leverage and for forecasts' errors.
FRESH = 10_000
TEAMS, COVARIATE = {"team_effects": True}, {"difference": "x"}
FOREST, BOOSTED_TREES = (
    spec({"method": method, "trees": 30}, goals=COVARIATE) for method in ("forest", "boosted_trees")
)
FAULTS = ("varied", "steady", "zeros", "dependent", "draws")
# The spec, the truth, the number of leagues, the seasons in each, and any first seed.
DIAGNOSES = {
    "true: team effects, unshrunken": (spec(goals={**TEAMS, "shrinkage": 0}), "poisson", 1000, 1),
    "true: team effects, shrunken": (spec(goals=TEAMS), "poisson", 1000, 1),
    "true: Dixon-Coles": (spec(goals=TEAMS, family="dixon_coles"), "poisson", 1000, 1),
    "true: nb1": (spec(goals=TEAMS, margins="nb1"), "varied", 400, 1),
    "true: com_poisson": (spec(goals=TEAMS, margins="com_poisson"), "steady", 400, 1),
    "true: time weights": (spec(goals=TEAMS, data={"half_life_days": 200}), "poisson", 400, 3),
    "true: boosting": (spec({"method": "boosting", "steps": 100}, goals=COVARIATE), "covariate", 200, 1),
    "forecasts: league": ("league", "poisson", 1000, 2, FRESH),
    "forecasts: league, drifting": ("league", "drifting", 400, 2, FRESH),
    "forecasts: forest": (FOREST, "covariate", 400, 1, FRESH),
    "forecasts: boosted trees": (BOOSTED_TREES, "covariate", 200, 1, FRESH),
    **{f"forecasts: league, wrong: {truth}": ("league", truth, 100, 2, FRESH) for truth in FAULTS},
    "forecasts: forest, wrong: varied": (FOREST, "varied", 100, 1, FRESH),
    **{f"wrong: {truth}": (spec(goals=TEAMS), truth, 400, 1) for truth in FAULTS},
}
# The spec, the truth, the grid whose first model is on trial, the number of leagues, and any first seed.
FRANK, CLAYTON = ({"family": ["independent", "copula"], "copula": name} for name in ("frank", "clayton"))
COMPARISONS = {
    "true, in Frank": (spec(goals=TEAMS), "poisson", FRANK, 500, FRESH),
    "true, in Clayton": (spec(goals=TEAMS), "poisson", CLAYTON, 500, FRESH),
    "true, in com_poisson": (
        spec(goals=TEAMS),
        "poisson",
        {"margins": ["poisson", "com_poisson"]},
        500,
        FRESH,
    ),
    "true, in nb1": (spec(goals=TEAMS), "poisson", {"margins": ["poisson", "nb1"]}, 500, FRESH),
    "true, in two nb1": (
        spec(goals=COVARIATE, equal=False),
        "covariate",
        {"margins": ["poisson", "nb1"]},
        500,
    ),
    "true, in unequal": (spec(goals=COVARIATE), "covariate", {"equal": [True, False]}, 500),
    "true, in inflated": (spec(goals=TEAMS), "poisson", {"diagonal_inflation": [False, True]}, 500, FRESH),
    "as good as its rival": (spec(goals=COVARIATE), "covariate", {"goals.difference": ["a", "b"]}, 500),
    "true Gaussian, or Frank": (spec(goals=TEAMS), "dependent", {"copula": ["gaussian", "frank"]}, 500),
    "wrong: independent": (spec(goals=TEAMS), "dependent", FRANK, 200, FRESH),
    "wrong: sign": (spec(goals=TEAMS), "dependent", {"copula": ["clayton 90", "gaussian"]}, 200),
    "wrong: covariate": (spec(goals=COVARIATE), "covariate", {"goals.difference": ["a", "x"]}, 200),
    "wrong: too wide": (spec(goals=TEAMS), "steady", {"margins": ["nb1", "com_poisson"]}, 200),
    "wrong: too narrow": (spec(goals=TEAMS), "varied", {"margins": ["poisson", "nb1"]}, 200, FRESH),
}


def diagnosis_rates(source, truth, leagues, seasons, first_seed=1000):
    found = p_values(load_spec(source), truth, range(first_seed, first_seed + leagues), seasons=seasons)
    by_holm = found.min(axis=1) * found.count(axis=1) < 0.05
    return {**((found < 0.05).sum() / found.count()), "verdict": by_holm.mean()}


def with_noisy_copies(matches, seed):
    """`a` and `b` are equally poor measures of `x`."""
    rng = np.random.default_rng(seed + 10**6)
    noisy = {
        f"{name}{side}": matches[f"x{side}"] + rng.normal(size=len(matches)) for name in "ab" for side in "12"
    }
    return matches.assign(**noisy)


def comparison_rates(source, truth, grid, leagues, first_seed=0):
    spec, rejected = load_spec({**source, "compare": grid}), []
    on_trial = alternatives(spec)[0].spec
    for seed in range(first_seed, first_seed + leagues):
        result = compare(spec, with_noisy_copies(league(seed, truth), seed), jobs=1)
        row = result.table.iloc[result.specs.index(on_trial)]
        rejected.append(np.array([row["vuong_p"], row["clarke_p"], result.table["lr_p"].min()]) < 0.05)
    return dict(zip(("vuong", "clarke", "lr"), np.mean(rejected, axis=0), strict=True))


def tau_coverage(goals, leagues=500):
    gaussian = load_spec(spec(family="copula", copula="gaussian", goals=goals))
    low, high = np.transpose(
        [fit(gaussian, league(seed, "dependent")).kendall_tau_interval for seed in range(leagues)]
    )
    truth = 2 * np.arcsin(0.35) / np.pi
    return np.mean((low < truth) & (truth < high))


if __name__ == "__main__":
    logging.getLogger("cupcast").setLevel(logging.ERROR)
    words = " ".join(sys.argv[1:])
    for cases, rates in ((DIAGNOSES, diagnosis_rates), (COMPARISONS, comparison_rates)):
        if found := {name: rates(*case) for name, case in cases.items() if words in name}:
            print((100 * pd.DataFrame(found).T).round(1).to_string())
    if words in "tau's coverage":
        print("tau's coverage:", tau_coverage(TEAMS))

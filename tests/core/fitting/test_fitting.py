"""Faults that users of similar tools have met, fixed coefficients, and the rows that are fitted."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from cupcast.core import fit, predict
from cupcast.data import InputError
from tests.core.made_up import estimates, fixtures, names, season, spec, table, team_values

TEAMS = {"team_effects": True}
FAMILIES = [
    {"family": "independent"},
    {"family": "dixon_coles"},
    {"family": "bivariate_poisson"},
    {"family": "copula", "copula": "frank"},
    {"family": "copula", "copula": "gumbel", "margins": "nb1"},
]


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("family", [*FAMILIES, {"family": "copula", "copula": "gaussian"}])
def test_three_match_days_with_a_team_yet_to_score_and_one_yet_to_concede(family, seed):
    rng = np.random.default_rng(seed)
    sides = np.hstack([[np.arange(9), 9 + (np.arange(9) + day) % 9] for day in range(3)])
    goals = rng.poisson(1.4, sides.shape) * (sides != 0) * (sides[::-1] != 4)
    model = fit(spec(goals=TEAMS, data={"venue": "home"}, **family), table(goals, team=names(18)[sides]))
    every_pair = fixtures(*((one, other, 1) for one, other in combinations(range(18), 2)))
    grids, means = model.score_grids(every_pair), model.means(every_pair)
    assert grids.min() >= 0 and grids.sum(axis=(1, 2)) == pytest.approx(1)
    assert means.min() > 0.1 and means.max() < 7
    assert abs(model.kendall_tau) < 0.5


@pytest.mark.parametrize(
    "estimator", [None, {"method": "lasso", "path_length": 10}, {"method": "boosting", "steps": 20}]
)
def test_a_weight_of_2_repeats_a_row_and_0_drops_it(estimator):
    matches = season(rows=150).drop(columns="date")
    matches["w"] = np.random.default_rng(1).integers(3, size=150)
    goals = {**TEAMS, "own": ["x", "kit"], "smooth": [{"opponent": "x"}], "shrink_toward": "opponents"}
    model = {"family": "copula", "copula": "frank", "goals": goals}
    weighted = fit(spec(estimator, data={"weight": "w"}, **model), matches)
    repeated = fit(spec(estimator, **model), matches.loc[matches.index.repeat(matches["w"])])
    assert weighted.outcome_chances(matches) == pytest.approx(repeated.outcome_chances(matches), abs=1e-6)
    assert weighted.bic == pytest.approx(repeated.bic, abs=1e-4)
    assert estimates(weighted) == pytest.approx(estimates(repeated), abs=1e-6)


def test_other_spellings_match_and_near_names_are_only_suggested():
    renamed = {"Team 00": "Turkey", "Team 01": "Congo", "Team 02": "DR Congo"}
    model = fit(spec(goals=TEAMS), season().replace(renamed))
    asked = pd.DataFrame(
        {"team1": ["Turkey", "Türkiye", "turkey ", "Turkey"], "team2": ["Congo"] * 3 + ["DR Congo"]}
    )
    means = model.means(asked)[0]
    assert means[0] == means[1] == means[2] != means[3]
    with pytest.raises(InputError, match="Did you mean 'Turkey'"):
        model.means(asked.assign(team1="Turky"))


def test_a_covariate_dated_after_kick_off_is_never_used():
    matches = season().drop(columns=["x1", "x2", "edition"])
    known = team_values().assign(as_of="2009-12-31")
    later = team_values().assign(as_of="2014-01-01", x=lambda rows: -rows["x"])
    model = spec(goals={"own": "x"}, data={"max_age_days": 5000})
    one, other = (fit(model, matches, values) for values in (known, pd.concat([known, later])))
    assert estimates(one) == estimates(other)
    assert other.means(matches) == pytest.approx(one.means(matches))


def test_a_host_listed_second_is_fitted_as_the_host():
    matches = season()[["team1", "team2", "goals1", "goals2"]].assign(home_side=1)
    swapped = matches.rename(columns=lambda name: name.translate(str.maketrans("12", "21"))).assign(
        home_side=2
    )
    for equal in (True, False):
        model = spec(family="copula", copula="clayton", rotation=90, goals=TEAMS, equal=equal)
        mixed = fit(model, pd.concat([matches[:100], swapped[100:]]))
        assert estimates(mixed) == pytest.approx(estimates(fit(model, matches)), abs=1e-6)


def pools(size, legs, newcomer_meets):
    rng = np.random.default_rng(size)
    pairs = [
        (f"Pool {pool} side {one}", f"Pool {pool} side {other}")
        for pool in range(20)
        for one, other in [*combinations(range(size), 2)] * legs
    ]
    matches = table(rng.poisson(1.3, (2, len(pairs))), team=np.array(pairs).T)
    matches.loc[len(matches)] = {"team1": "Aardvarks", "team2": newcomer_meets, "goals1": 9, "goals2": 0}
    return matches.assign(date=pd.date_range("2020-01-01", periods=len(matches)))


@pytest.mark.parametrize("model", [spec(goals=TEAMS), "internationals"])
@pytest.mark.parametrize("newcomer_meets", ["Pool 0 side 0", "Pool 19 side 1", "Nobody else"])
@pytest.mark.parametrize(("size", "legs"), [(2, 1), (2, 2), (3, 1), (4, 1), (6, 2)])
def test_twenty_pools_and_a_team_whose_only_match_is_a_rout(size, legs, newcomer_meets, model):
    fitted = fit(model, pools(size, legs, newcomer_meets))
    assert f"{20 + (newcomer_meets == 'Nobody else')} unconnected pools" in fitted.info.notes[-1]
    if (size, legs) == (2, 1) and newcomer_meets == "Nobody else":
        assert fitted.ranking.empty  # nobody has played twice
        return
    ranking = fitted.ranking.set_index("team")
    assert ranking.index[0] != "Aardvarks" and pd.isna(ranking.loc["Aardvarks", "rank"])


@pytest.mark.parametrize("correlation", [-0.3, 0, 0.3])
@pytest.mark.parametrize(
    "family",
    [
        *FAMILIES[1:],
        *({"margins": margins} for margins in ("nb2", "pig", "zip")),
        *({"family": "copula", "copula": name} for name in ("gaussian", "amh", "plackett", "galambos")),
        {"family": "copula", "copula": "joe", "rotation": 270, "dependence": {"match": "cup"}},
    ],
)
def test_a_model_that_contains_poisson_fits_no_worse(family, correlation):
    matches, goals = season(rows=150, correlation=correlation), {"own": "x", "opponent": "x"}
    wider, poisson = fit(spec(goals=goals, **family), matches), fit(spec(goals=goals), matches)
    assert wider.log_likelihood > poisson.log_likelihood - 1e-7


@pytest.mark.parametrize("seed", [8, 9, 40, 63, 79, 176])
@pytest.mark.parametrize("rows", [4, 9, 27])
def test_the_built_in_spec_fits_a_handful_of_matches(rows, seed):
    matches = season(rows, 18, seed)
    assert fit("internationals", matches).score_grids(matches).min() >= 0


@pytest.mark.parametrize(
    ("goals", "message"),
    [
        ({"smooth": [{"own": "x", "by": "factor(town)"}]}, "limit of 6,000"),
        ({"match": "factor(town)"}, "limit of 100,000,000"),
        ({"match": "factor(x1)"}, "limit is 2,000"),
    ],
)
def test_a_design_too_large_is_refused(goals, message):
    x = np.linspace([0, 1], [1, 2], 30_000).T
    with pytest.raises(InputError, match=message):
        fit(spec(goals=goals), table(np.ones(x.shape), x=x, town=np.arange(30_000) % 1900))


def test_time_weights_halve_with_each_half_life_before_the_cut_off():
    matches = season()
    age = (pd.Timestamp("2013-01-01") - matches["date"]).dt.days
    by_hand = matches.assign(w=0.5 ** (age / 200))[(age > 0) & (age <= 700)]
    model = fit(
        spec(goals=TEAMS, data={"half_life_days": 200, "window_days": 700}), matches, until="2013-01-01"
    )
    by_hand["w"] *= by_hand["w"].sum() / by_hand["w"].pow(2).sum()  # to the effective sample size
    expected = fit(spec(goals=TEAMS, data={"weight": "w"}), by_hand)
    assert model.means(matches) == pytest.approx(expected.means(matches), rel=1e-3)
    assert model.last_match < model.until == pd.Timestamp("2013-01-01")


def test_a_published_model_needs_no_matches():
    coefficients = {
        "goals": {"intercept": 0.1, "difference(x)": 0.6, "home": 0.3},
        "dependence": {"intercept": -2},
    }
    fixed = {"coefficients": coefficients, "scale": {"difference(x)": 4}}
    model = fit(spec(family="bivariate_poisson", goals={"difference": "x"}, fixed=fixed), None, team_values())
    gap = 0.6 * (team_values()["x"][0] - team_values()["x"][1]) / 4
    expected = np.exp([0.1 + gap, 0.4 - gap]) + np.exp(-2)
    assert predict(model, fixtures((0, 1, 2)))[["mean1", "mean2"]].iloc[0].to_numpy() == pytest.approx(
        expected
    )


def test_fixing_a_coefficient_at_its_estimate_leaves_the_others():
    matches = season().assign(x1=lambda rows: rows["x1"] + 2000, x2=lambda rows: rows["x2"] + 2000)
    model = {"family": "copula", "copula": "frank", "goals": {"own": "x", "match": "cup"}}
    free = fit(spec(**model), matches)
    fixed = {"coefficients": {"goals": {"own(x)": estimates(free)["goals own(x)"]}}}
    held = fit(spec(fixed=fixed, **model), matches)
    assert estimates(held) == pytest.approx(estimates(free), abs=1e-5)
    assert held.degrees_of_freedom == free.degrees_of_freedom - 1
    assert np.isnan(estimates(held, "std_error")["goals own(x)"])


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ({"goals": {"own": "y"}}, "needs the covariate 'y'"),
        ({"goals": {"match": "x"}}, "has a value for each team"),
        ({"goals": {"match": "cap"}}, "Did you mean 'cup'"),
        ({"goals": {"own": "log(x)"}}, r"rows 1, .*log\(x\) is not a usable number"),
        ({"goals": {"own": "lg(x)"}}, "Did you mean 'log'"),
        ({"goals": {"own": "goals"}}, "known only after the match"),
        ({"goals": {"match": "goals2"}}, "known only after the match"),
        ({"goals": {"match": "date"}}, "holds dates"),
        ({"goals": {"owns": "x"}}, "Did you mean 'own'"),
        ({"goals": {"own": "x"}, "equal": {"terms": "y"}}, "no term 'y'"),
        ({"family": "copula", "copula": "frnk"}, "Did you mean 'frank'"),
        ({"family": "copula", "copula": "frank", "rotation": 90}, "rotation"),
        ({"dependence": {"match": "cup"}}, "has no `dependence`"),
        ({"fixed": {"coefficients": {"goals": {"hom": 1}}}}, "Did you mean 'home'"),
        ({"fixed": {"coefficients": {"goals": {"home": 1}}, "scale": {"x": 2}}}, "no fixed coefficient"),
    ],
)
def test_mistakes_in_a_spec_are_named(model, message):
    with pytest.raises(InputError, match=message):
        fit(spec(**model), season())

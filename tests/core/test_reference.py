"""Whole fits against R's GJRM and gamboostLSS."""

import json
from functools import cache

import numpy as np
import pytest

from cupcast.core import fit
from cupcast.data import read_matches
from tests.shared_files import shared

WORLD_CUPS = "data/thesis/worldcup_2002_2018.csv"
NUMERIC = [
    *("cl_players", "uefa_players", "nation_coach", "age_coach", "tenure_coach", "legionnaires"),
    *("max_teammates", "sec_max_teammates", "age_dev", "rank", "gdp", "host", "continent", "odds"),
    *("population", "titleholder"),
]
PREDICTORS = {
    **{"mu1": "goals1", "mu2": "goals2", "theta": "dependence"},
    **{"sigma1": "dispersion1", "sigma2": "dispersion2"},
}


@cache
def reference(name):
    return json.loads(shared(f"reference/{name}.json").read_text())


@cache
def matches(name):
    return read_matches(shared(name))


def by_name(model, column="estimate"):
    return model.coefficients.set_index(["predictor", "term"])[column].to_dict()


def spec_of(case):
    goals, _, *rest = (formula.split("~ ")[1].split(" + ") for formula in case["formula"])
    sided = [name[:-1] for name in goals if name.endswith("1")]
    model = {
        **{key: case[key] for key in ("copula", "rotation", "margins")},
        "family": "copula",
        "equal": False,
        "goals": {"own": sided, "opponent": sided, "match": [name for name in goals if name[-1] not in "12"]},
        "dependence": {"match": rest[-1] if rest else []},
        "dispersion": {"match": rest[0] if len(rest) == 3 else []},
    }
    return {"data": {"where": case["where"], "venue": "as_listed"}, "model": model}


def our_term(predictor, term):
    if term[-1] in "12":
        return f"{'own' if term[-1] == predictor[-1] else 'opponent'}({term[:-1]})"
    return "intercept" if term == "(Intercept)" else term


@pytest.mark.parametrize("number", range(56))
def test_copula_fit(number):
    cases = reference("copula_fits")
    assert len(cases) == 56
    case = cases[number]
    model = fit(spec_of(case), matches(case["data"]))
    assert model.info.n == case["n"]
    if case["on_boundary"]:
        assert model.log_likelihood > case["log_likelihood"] - 1e-3
        assert "boundary of 'dependence intercept'" in model.info.notes[0]
        assert np.isnan(by_name(model, "std_error")["dependence", "intercept"])
        assert model.coefficients["std_error"].isna().sum() == 1
        return
    assert not model.info.notes
    assert model.log_likelihood == pytest.approx(case["log_likelihood"], abs=1e-4)
    assert model.kendall_tau == pytest.approx(case["tau"], rel=1e-3, abs=1e-4)
    for theirs, ours in (("coefficients", "estimate"), ("std_errors", "std_error")):
        expected = {
            (PREDICTORS[predictor], our_term(predictor, term)): value
            for predictor, terms in case[theirs].items()
            for term, value in terms.items()
        }
        assert by_name(model, ours) == pytest.approx(expected, rel=1e-3, abs=1e-4)


def study_term(term):
    name, bracket, level = term.partition("[")
    return {"(Intercept)": "intercept", "knockout": "knockout"}.get(term, f"own({name}){bracket}{level}")


@pytest.mark.parametrize("penalty", ["none", "equal"])
def test_world_cup_study(penalty):
    for name, case in reference("worldcup_study")[penalty].items():
        family = (
            {"family": "independent"} if name.startswith("indep") else {"family": "copula", "copula": name}
        )
        goals = {"own": [*NUMERIC, "confed"], "match": "knockout"}
        spec = {
            "data": {"venue": "as_listed"},
            "model": {**family, "equal": penalty == "equal", "goals": goals},
        }
        model = fit(spec, matches(WORLD_CUPS))
        assert model.log_likelihood == pytest.approx(case["log_likelihood"], abs=1e-4)
        ours = by_name(model)
        for side in "1" if penalty == "equal" else "12":
            predictor = "goals" if penalty == "equal" else f"goals{side}"
            theirs = case[f"beta{side}"]
            assert {term: ours[predictor, study_term(term)] for term in theirs} == pytest.approx(
                theirs, abs=1e-4
            )


@pytest.mark.parametrize("number", range(3))
def test_cyclic_boosting(number):
    case, table = reference("boosting")[number], matches(WORLD_CUPS)
    offsets = case["offsets"]
    start = {"goals": offsets["gamma1"], "dependence": offsets["lambda3"]}
    spec = {
        "data": {"venue": "as_listed"},
        "model": {
            "family": "bivariate_poisson",
            "goals": {"difference": NUMERIC},
            "dependence": {"abs_difference": NUMERIC},
        },
        "estimator": {
            "method": "boosting",
            "cyclic": True,
            "centre": False,
            "steps": case["steps"],
            "start": start,
        },
    }
    model = fit(spec, table)
    theirs = case["coefficients_without_offset"]
    expected = {
        ("goals", "intercept"): offsets["gamma1"] + theirs["gamma1"]["one"],
        ("dependence", "intercept"): offsets["lambda3"] + theirs["lambda3"].get("one", 0),
    }
    ours = by_name(model)
    for name in NUMERIC:
        gap, size = ("goals", f"difference({name})"), ("dependence", f"abs_difference({name})")
        expected |= {gap: theirs["gamma2"].get(name, 0), size: theirs["lambda3"].get(f"abs_{name}", 0)}
        for key in (gap, size):
            ours[key] *= (table[f"{name}1"] - table[f"{name}2"]).std()
    assert ours == pytest.approx(expected, abs=1e-6)
    assert model.log_likelihood == pytest.approx(case["log_likelihood"], abs=1e-6)

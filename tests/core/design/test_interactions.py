import numpy as np
import pandas as pd
import pytest
from statsmodels.formula.api import glm
from statsmodels.genmod.families import Poisson

from cupcast.core import fit
from cupcast.data import InputError
from tests.core.made_up import estimates, fixtures, season, spec, team_values


def each_side(matches):
    """One row for each side's goals, with the opponent's values as `their_x` and so on."""
    sides = [
        matches.assign(
            **{name: matches[f"{name}{side}"] for name in ("goals", "x", "z", "kit")},
            **{f"their_{name}": matches[f"{name}{3 - side}"] for name in ("x", "z")},
            home=1.0 * (side == 1) * ~matches["neutral"].astype(bool),
        )
        for side in (1, 2)
    ]
    return pd.concat(sides, ignore_index=True).astype({"kit": object, "pitch": object})


@pytest.mark.parametrize(
    ("goals", "formula"),
    [
        ({"own": ["x", "z", "x:z"]}, "x * z"),
        ({"opponent": "x : square(z)"}, "their_x : I(their_z ** 2)"),
        ({"difference": "x:z"}, "I(x * z - their_x * their_z)"),
        ({"difference": "x:cup", "match": "cup"}, "cup + I((x - their_x) * cup)"),
        ({"own": ["x", "x:kit"]}, "x + x:kit"),
        ({"own": "x:kit"}, "x:kit"),
        ({"own": ["kit", "kit:pitch"], "match": "pitch"}, "kit * pitch"),
        ({"own": "home:cup", "match": "cup"}, "cup + home:cup"),
        ({"match": ["cup", "pitch", "cup:pitch"]}, "cup * pitch"),
    ],
)
def test_interactions_agree_with_statsmodels_formulas(goals, formula):
    matches = season()
    theirs = glm(f"goals ~ home + {formula}", each_side(matches), family=Poisson()).fit(tol=1e-12)
    model = fit(spec(goals=goals), matches)
    assert model.means(matches).ravel() == pytest.approx(theirs.fittedvalues.to_numpy(), rel=1e-6)
    assert np.sort(model.coefficients["estimate"]) == pytest.approx(np.sort(theirs.params), abs=1e-6)


def test_an_interaction_is_named_and_can_be_fixed_or_kept_apart():
    goals = {"own": ["x", "x:kit", "x:z"]}
    fixed = {"coefficients": {"goals": {"own(x:kit)[red]": 0.5}}}
    found = estimates(fit(spec(goals=goals, fixed=fixed, equal={"apart": "x:z"}), season()))
    assert found["goals own(x:kit)[red]"] == 0.5
    assert {"goals own(x:kit)[green]", "goals1 own(x:z)", "goals2 own(x:z)"} < set(found)


def test_a_published_model_may_have_an_interaction():
    fixed = {"coefficients": {"goals": {"intercept": 0, "own(x:z)": 1}}}
    model = fit(spec(goals={"own": "x:z"}, fixed=fixed), covariates=team_values())
    products = (team_values()["x"] * team_values()["z"])[:2]
    assert np.log(model.means(fixtures((0, 1, 0))))[:, 0] == pytest.approx(products.to_numpy())


@pytest.mark.parametrize(
    ("goals", "message"),
    [
        ({"own": "x:cup"}, "'cup' has one value for the match. List it under `match`"),
        ({"difference": "x:cup"}, "list it under `match` too"),
        ({"own": "x:"}, "joins 2 to 4 covariates"),
        ({"own": "x:goals"}, "known only after the match"),
        ({"smooth": [{"own": "x:z"}]}, "a smooth takes no interaction"),
    ],
)
def test_an_unusable_interaction_is_explained(goals, message):
    with pytest.raises(InputError, match=message):
        fit(spec(goals=goals), season())

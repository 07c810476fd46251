"""The margins with less variance, and diagonal inflation, from a fit through a file to a simulation."""

import numpy as np
import pandas as pd
import pytest

from cupcast.core import fit, load_model
from cupcast.tournaments import load_tournament, simulate
from tests.core.diagnostics.simulated import league
from tests.core.made_up import names


@pytest.mark.parametrize(
    ("truth", "model"),
    [
        ("steady", {"family": "copula", "copula": "gaussian", "margins": "com_poisson"}),
        ("steady", {"family": "copula", "copula": "frank", "margins": "weibull"}),
        ("draws", {"diagonal_inflation": True}),
    ],
)
def test_a_saved_model_simulates_the_points_that_it_expects(truth, model, tmp_path):
    tournament = load_tournament("euro-2012")
    renamed = dict(zip(names(16), tournament.teams, strict=True))
    matches = league(1, truth, teams=16).drop(columns="date").replace(renamed).assign(neutral=True)
    fit({"model": {**model, "goals": {"team_effects": True}}}, matches).save(tmp_path / "model.json")
    saved = load_model(tmp_path / "model.json")
    positions = simulate(tournament, saved, 40_000, jobs=1).positions
    teams = positions[["group", "team"]]
    fixtures = teams.merge(teams, on="group", suffixes=("1", "2")).query("team1 != team2")
    points = saved.outcome_chances(fixtures[["team1", "team2"]].assign(home_side=0)) @ [3, 1, 0]
    expected = pd.Series(points).groupby(fixtures["team1"].to_numpy()).sum()[positions["team"]]
    np.testing.assert_allclose(positions["expected_points"], expected, atol=0.05)

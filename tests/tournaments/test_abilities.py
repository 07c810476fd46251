import numpy as np
import pandas as pd
import pytest

from cupcast.core import fit
from cupcast.data import InputError
from cupcast.tournaments import abilities, load_tournament, odds_abilities, simulate


@pytest.fixture(autouse=True)
def fewer_runs(monkeypatch):
    monkeypatch.setattr(abilities, "RUNS_BY_STEP", (10_000,) * 3 + (50_000,) * 3 + (200_000,))
    monkeypatch.setattr(abilities, "RUNS_TO_CHECK", 200_000)


def test_odds_made_from_known_abilities_give_them_back_whatever_the_margin():
    teams = list(load_tournament("euro-2012").teams)
    truth = pd.Series(np.random.default_rng(3).normal(0, 0.15, 16), teams)
    model = fit("bookmakers", covariates=pd.DataFrame({"team": teams, "odds_ability": truth.to_numpy()}))
    survival = simulate("euro-2012", model, 400_000, seed=99).survival
    odds = survival.assign(outright_odds=0.85 / survival["champion"])[["team", "outright_odds"]]

    found = odds_abilities("euro-2012", odds).set_index("team")
    np.testing.assert_allclose(found.loc[teams, "odds_ability"], truth - truth.mean(), atol=0.015)
    np.testing.assert_allclose(found["simulated"], found["bookmakers"], atol=0.005)


def test_at_equal_odds_the_host_is_the_weakest_team():
    odds = pd.DataFrame({"team": load_tournament("euro-2004").teams, "outright_odds": 14})
    found = odds_abilities("euro-2004", odds)
    assert found["team"].iloc[-1] == "Portugal"
    assert np.ptp(found["odds_ability"].iloc[:-1]) < 0.02


def test_a_team_without_odds_is_named():
    teams = [team for team in load_tournament("euro-2004").teams if team != "Latvia"]
    with pytest.raises(InputError, match="Latvia"):
        odds_abilities("euro-2004", pd.DataFrame({"team": teams, "outright_odds": 14}))

"""The papers' models, against the figures that were published for them."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from cupcast.core import Holdout, backtest, choose_model, fit, load_spec, predict
from cupcast.core.evaluation.grid import alternatives
from cupcast.data import read_matches
from cupcast.tournaments import simulate
from tests.shared_files import shared

STUDIES = Path(__file__).parents[2] / "studies"
FINALS, TEAMS = "data/tournaments/matches.csv", "data/tournaments/team_covariates.csv"
WORLD_CUPS = "data/thesis/worldcup_2002_2018.csv"
STAGES = ["round_of_16", "quarter_final", "semi_final", "final", "champion"]
# Groll, Kneib, Mayr and Schauberger's table, in per cent.
PUBLISHED = {
    "Spain": (95.4, 72.9, 52.3, 35.1, 21.8),
    "Germany": (99.3, 79.5, 51.3, 34.4, 21.0),
    "France": (97.5, 71.9, 48.2, 25.8, 13.8),
    "England": (95.2, 69.4, 43.4, 23.9, 12.9),
    "Belgium": (93.9, 58.7, 32.8, 18.7, 9.5),
    "Portugal": (92.5, 52.3, 27.4, 12.6, 5.5),
    "Italy": (87.7, 47.6, 23.8, 11.4, 4.8),
    "Croatia": (73.2, 35.3, 16.8, 7.3, 2.7),
    "Poland": (86.0, 42.2, 15.6, 5.5, 1.6),
    "Austria": (79.1, 34.0, 13.4, 4.4, 1.3),
    "Switzerland": (77.9, 35.8, 13.3, 4.3, 1.2),
    "Turkey": (56.1, 21.2, 8.3, 2.8, 0.8),
}
PUBLISHED_ORDERS = [
    ["France", "Switzerland", "Romania", "Albania"],
    ["England", "Wales", "Russia", "Slovakia"],
    ["Germany", "Poland", "Ukraine", "Northern Ireland"],
    ["Spain", "Croatia", "Turkey", "Czech Republic"],
    ["Belgium", "Italy", "Sweden", "Republic of Ireland"],
    ["Portugal", "Austria", "Iceland", "Hungary"],
]


def gaps_to_the_paper(forecast):
    survival = forecast.survival.set_index("team").loc[list(PUBLISHED), STAGES]
    return np.abs(100 * survival.to_numpy() - list(PUBLISHED.values()))


@pytest.mark.parametrize(
    ("name", "count"), [("euro-2016", 26), ("worldcup", 24), ("bundesliga", 26), ("leagues", 7)]
)
def test_each_study_is_a_valid_spec(name, count):
    assert len(alternatives(load_spec(STUDIES / f"{name}.yaml"))) == count


def test_the_published_model_is_the_papers_formula():
    values = {"outright_odds": [5, 5 + 47.46], "market_value": [10.381, 2], "uefa_points": [42.66, 10]}
    model = fit("euro-2016-published", covariates=pd.DataFrame({"team": ["A", "B"], **values}))
    means = predict(model, pd.DataFrame({"team1": ["A"], "team2": ["B"]})).loc[0, ["mean1", "mean2"]]
    gap = 0.120 + 0.143 + 0.029  # A is one SD better in each
    assert means.tolist() == pytest.approx(np.exp([0.176 + gap, 0.176 - gap]) + np.exp(-9.21))


def test_the_published_euro_2016_table():
    model = fit("euro-2016-published", covariates=shared(TEAMS))
    gaps = gaps_to_the_paper(simulate("euro-2016", model, 300_000, jobs=1))
    assert gaps[:, -1].max() < 1
    assert gaps.mean() < 2.5


def test_shorter_odds_for_three_outsiders_give_the_published_groups():
    teams = pd.read_csv(shared(TEAMS)).query("edition == 'euro-2016'")
    odds = teams["team"].map({"Albania": 150, "Romania": 100, "Hungary": 120}).fillna(teams["outright_odds"])
    forecasts = [
        simulate("euro-2016", fit("euro-2016-published", covariates=values), 200_000, jobs=1)
        for values in (teams, teams.assign(outright_odds=odds))
    ]
    group_a, largest_gaps = [], []
    for forecast in forecasts:
        likeliest = forecast.orders.groupby("group").head(4)
        assert likeliest["team"].tolist() == [team for order in PUBLISHED_ORDERS for team in order]
        group_a.append(likeliest["chance"].iloc[0])
        largest_gaps.append(gaps_to_the_paper(forecast).max())
    assert group_a == pytest.approx([0.58, 0.212], abs=0.01)
    assert largest_gaps == pytest.approx([20, 2.5], abs=0.4)


def test_boosting_finds_the_papers_two_main_covariates_and_little_covariance():
    model = fit(STUDIES / "euro-2016.yaml", shared(FINALS), shared(TEAMS))
    goals = model.coefficients.query("predictor == 'goals'").set_index("term")["estimate"]
    assert goals["difference(outright_odds)"] < 0 < goals["difference(market_value)"]
    assert model.info.n == 93 and 0.001 < model.kendall_tau < 0.07


@pytest.mark.parametrize("name", ["euro-2016-boosted", "euro-2016-per-team", "euro-2012-lasso"])
def test_the_euro_models_prefer_spain_to_the_debutants_albania(name):
    model = choose_model(name, shared(FINALS), shared(TEAMS), until="2016-06-10")
    fixture = pd.DataFrame({"team1": ["Spain"], "team2": ["Albania"], "edition": ["euro-2016"]})
    assert predict(model, fixture)["win1"][0] > 0.6


def test_the_world_cup_2014_model_beats_base_rates_in_2014():
    spec = load_spec("worldcup-2014-lasso").changed({"estimator": {"folds": 3, "path_length": 15}})
    scores = backtest(spec, shared(WORLD_CUPS), holdout=Holdout("year", where={"year": 2014})).scores
    assert scores["rps"][0] < scores["rps"][1] - 0.02


@pytest.mark.parametrize("copula", ["plackett", "frank", "gaussian"])
@pytest.mark.parametrize("penalty", ["none", "equal"])
def test_leaving_out_each_world_cup(penalty, copula):
    reference = json.loads(shared("reference/worldcup_study.json").read_text())[penalty]
    odds = pd.read_csv(shared("data/thesis/worldcup_2018_odds.csv")).assign(year=2018)
    matches = read_matches(pd.read_csv(shared(WORLD_CUPS)).merge(odds, how="left"))
    changes = {"data": {"venue": "as_listed"}, "model": {"copula": copula, "equal": penalty == "equal"}}
    result = backtest(load_spec("worldcup-copula").changed(changes), matches, holdout=Holdout("year", True))
    scores = result.scores.set_index(["sample", "forecaster"])
    for forecaster, case in (("model", copula), ("poisson", "independence")):
        expected = reference[case]["leave_one_tournament_out"]
        for score in ("rps", "likelihood", "classification_rate", "mean_distance"):
            assert scores[score]["all", forecaster] == pytest.approx(expected[score], abs=1e-4)
    said, bets = result.forecasts, result.bets().iloc[0]
    squares = (said["mean1"] - said["goals1"]) ** 2 + (said["mean2"] - said["goals2"]) ** 2
    expected = reference[copula]["leave_one_tournament_out"]
    assert [squares.mean(), bets["gain"], bets["bets"]] == pytest.approx(
        [expected[name] for name in ("mean_squared_distance", "bet_gain", "bets_placed")], abs=1e-4
    )

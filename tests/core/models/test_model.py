"""What every kind of model owes its users."""

import numpy as np
import pandas as pd
import pytest

from cupcast.core import fit, load_model, predict
from cupcast.data import InputError
from cupcast.tournaments import load_tournament, simulate
from tests.core.kinds import KINDS, fitted
from tests.core.made_up import fixtures, names, season, spec, table, team_values

FIXTURES = fixtures((0, 1, 0), (2, 7, 1), (5, 3, 2))
every_kind = pytest.mark.parametrize("kind", KINDS)


@every_kind
def test_grids_chances_and_means_agree(kind):
    model = fitted(kind)
    grids = model.score_grids(FIXTURES)
    goals = np.arange(grids.shape[1])
    lead = np.sign(goals[:, None] - goals)
    assert grids.min() >= 0 and grids.sum(axis=(1, 2)) == pytest.approx(1)
    outcomes = np.array([grids[:, lead == sign].sum(axis=1) for sign in (1, 0, -1)]).T
    assert model.outcome_chances(FIXTURES) == pytest.approx(outcomes, abs=1e-8)
    assert model.means(FIXTURES) == pytest.approx(np.array([grids.sum(2), grids.sum(1)]) @ goals, abs=1e-6)
    assert predict(model, FIXTURES)[["win1", "draw", "win2"]].to_numpy() == pytest.approx(outcomes, abs=1e-8)


@every_kind
def test_swapping_the_teams_transposes_the_grid_and_a_host_keeps_its_advantage(kind):
    swapped = fixtures((1, 0, 0), (7, 2, 2), (3, 5, 1))
    model = fitted(kind)
    assert model.score_grids(swapped) == pytest.approx(model.score_grids(FIXTURES).swapaxes(1, 2), abs=1e-12)


@every_kind
def test_a_saved_model_forecasts_and_reports_the_same(kind, tmp_path):
    model = fitted(kind)
    model.save(tmp_path / "model.json")
    loaded = load_model(tmp_path / "model.json")
    assert loaded.score_grids(FIXTURES) == pytest.approx(model.score_grids(FIXTURES), abs=1e-14)
    for name in ("coefficients", "ranking", "smooths"):
        pd.testing.assert_frame_equal(getattr(loaded, name), getattr(model, name), rtol=1e-4)
    assert (loaded.aic, loaded.kendall_tau) == pytest.approx((model.aic, model.kendall_tau), nan_ok=True)
    assert loaded.info == model.info


@pytest.fixture(scope="module")
def cup(tmp_path_factory):
    path = tmp_path_factory.mktemp("format") / "cup.yaml"
    groups = "".join(
        f"  {name}: [{', '.join(teams)}]\n"
        for name, teams in zip("ABCD", names(16).reshape(4, 4), strict=True)
    )
    path.write_text(f"extends: euro-2012\nname: cup\nstart: 2030-06-01\nhosts: [Team 00]\ngroups:\n{groups}")
    return load_tournament(path)


@every_kind
def test_every_kind_simulates(kind, cup):
    model = fit(KINDS[kind], season(rows=150, teams=16)).with_covariates(team_values(16))
    # Mixed margins have slow grids.
    uncertain = kind not in ("boosting", "forest", "boosted-trees", "mixed-margins")
    survival = simulate(cup, model, 2000, jobs=1, uncertain=uncertain).survival
    assert survival[["semi_final", "final", "champion"]].sum().tolist() == pytest.approx([4, 2, 1])
    assert survival["champion"].max() > 1.3 / 16


@every_kind
def test_no_fixtures_give_no_forecasts(kind):
    assert fitted(kind).outcome_chances(FIXTURES.head(0)).shape == (0, 3)


def test_draws_have_the_estimates_distribution():
    model = fit(KINDS["bivariate-poisson"], season(correlation=0.4)).with_covariates(team_values())
    draws = model.draw_coefficients(20_000, np.random.default_rng(1))
    errors = np.sqrt(model.estimate.covariance.diagonal())
    assert draws.mean(axis=0) == pytest.approx(model.estimate.coefficients)
    assert np.abs((np.cov(draws.T) - model.estimate.covariance) / np.outer(errors, errors)).max() < 0.05
    at_estimate = np.array([draws[0], model.estimate.coefficients])
    assert model.outcome_chances(FIXTURES, draws=at_estimate)[1] == pytest.approx(
        model.outcome_chances(FIXTURES)
    )
    with pytest.raises(InputError, match="no distribution"):
        fitted("forest").draw_coefficients(2, np.random.default_rng(1))


def test_a_vague_dependence_is_not_redrawn():
    model = fit(spec(family="copula", copula="clayton", goals={"own": "x"}), season(correlation=-0.03))
    assert 1 < model.coefficients["std_error"].iloc[-1] < np.inf
    spreads = model.draw_coefficients(100, np.random.default_rng(1)).std(axis=0)
    assert (spreads > 1e-9).tolist() == [True, True, True, False]


def test_a_model_restricted_to_some_teams_forecasts_them_the_same():
    model, teams = fitted("poisson"), [f"team 0{number}" for number in (7, 0, 1, 2, 3, 5)]
    small = model.restricted_to(teams)
    assert len(small.teams) == 6
    assert small.score_grids(FIXTURES) == pytest.approx(model.score_grids(FIXTURES))


@pytest.mark.parametrize(
    "model", [{"family": "bivariate_poisson"}, {"family": "copula", "copula": "gaussian"}]
)
def test_basketball_scores(model):
    rng = np.random.default_rng(1)
    x = rng.normal(size=(2, 300))
    matches = table(rng.poisson(70 * np.exp(0.05 * x)) + rng.poisson(35, 300), x=x)
    fitted = fit(spec(goals={"own": "x"}, **model), matches)
    grid = fitted.score_grids(table(np.zeros((2, 1)), x=np.zeros((2, 1))))[0]
    centred = np.arange(len(grid)) - 105
    assert grid.sum(axis=1) @ centred == pytest.approx(0, abs=1.5)
    assert centred @ grid @ centred == pytest.approx(35, abs=10)
    assert 160 < len(grid) < 200 and grid[-1].sum() < 1e-8


def test_sales_without_teams_keep_their_order():
    rng = np.random.default_rng(1)
    price = rng.normal(size=(2, 400))
    rates = np.array([[60], [6]]) * np.exp(-0.4 * price)
    sales = table(rng.poisson(rates * rng.gamma(8, 1 / 8, 400)), price=price)
    model = fit(
        spec(family="copula", copula="frank", margins="nb1", equal=False, goals={"own": "price"}), sales
    )
    forecast = predict(
        model, pd.DataFrame({"price1": [0.0], "price2": [0.0], "goals1": np.nan, "goals2": np.nan})
    )
    assert forecast[["mean1", "mean2"]].iloc[0].tolist() == pytest.approx([60, 6], rel=0.08)
    assert model.kendall_tau > 0.25 and model.ranking.empty


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: rows.drop(columns=["x1", "x2"]), "needs the covariate 'x'"),
        (lambda rows: rows.drop(columns="cup"), "forecast: {cup: 0}"),
        (lambda rows: rows.assign(kit1="pink"), "not fitted on kit 'pink'"),
        (lambda rows: rows.assign(x2=np.nan), "no value of 'x' for Team"),
        (lambda rows: rows.assign(x1=1e6), "Check its covariates"),
        (lambda rows: rows.assign(home_side=3), "home_side"),
    ],
)
def test_what_a_forecast_lacks_is_named(change, message):
    model = fit(spec(goals={"own": ["x", "kit"], "match": "cup"}), season())
    with pytest.raises(InputError, match=message):
        model.score_grids(change(season().head(2)))


def test_a_forecast_names_the_team_whose_covariate_it_fills(caplog):
    matches = season()
    values = pd.DataFrame({"team": matches["team1"].unique()}).assign(worth=lambda table: table.index)
    model = fit(spec(goals={"difference": "worth"}, data={"missing": "fill"}), matches, values)
    model.means(pd.DataFrame({"team1": [values["team"][0]], "team2": ["Atlantis"]}))
    assert "worth: there is none for Atlantis" in caplog.text

import json

import numpy as np
import pandas as pd
import pytest
from scipy.stats import skellam

from cupcast.core import fit, load_model
from cupcast.data import InputError, read_matches
from cupcast.tournaments import default_ratings, forecast_matches, predict, simulate
from tests.cli.running import run
from tests.made_up_results import made_up_results

CLUBS = ["Rovers", "Albion", "Wanderers", "Athletic"]
CHANCES = ["win1", "draw", "win2"]


def test_teams_fixtures_and_models_may_come_by_position_name_or_path(tmp_path):
    fixtures = pd.DataFrame({"team1": ["Spain"], "team2": ["Peru"]})
    fixtures.to_csv(path := tmp_path / "next.csv", index=False)
    saved, expected = default_ratings(), predict("Spain", "Peru")
    for found in (
        predict(fixtures),
        predict(str(path)),
        predict(fixtures=path),
        predict(saved, fixtures),
        load_model(saved).predict(fixtures),
        predict(str(saved), str(path)),
        predict("Spain", "Peru", model=forecast_matches(path).model),
    ):
        pd.testing.assert_frame_equal(found, expected)


@pytest.mark.parametrize("already_read", [False, True])
def test_the_index_and_dates_stay_and_placeholders_are_left_out(already_read, caplog):
    rows = {"team1": ["Spain", "1A", "USA"], "team2": ["Peru", "3ABCDF", "Japan"], "neutral": [1, 1, 0]}
    fixtures = pd.DataFrame(rows).assign(date=pd.date_range("2030-06-01", periods=3))
    fixtures = (read_matches(fixtures) if already_read else fixtures).set_axis(["x", "y", "z"])
    table = predict(fixtures)
    assert table["at_home"].to_dict() == {"x": "nobody", "z": "United States"}
    assert table["date"].tolist() == fixtures.loc[["x", "z"], "date"].tolist()
    assert "not yet known: the DataFrame row 2" in caplog.text


def test_every_way_to_ask_says_which_ground_it_took_and_agrees_on_that_ground():
    results = made_up_results(CLUBS, 300).drop(columns="neutral", errors="ignore")
    listed = predict(pd.DataFrame({"team1": ["Rovers"], "team2": ["Albion"]}), matches=results)
    assert (listed.attrs["model"], listed["at_home"][0]) == ("league", "Rovers")
    pd.testing.assert_frame_equal(predict("Rovers", "Albion", home="Rovers", matches=results), listed)
    neutral, away = (predict("Rovers", "Albion", home=home, matches=results) for home in (None, "Albion"))
    assert neutral["at_home"][0] == "nobody"
    assert neutral["mean1"][0] == pytest.approx(np.sqrt(listed["mean1"][0] * away["mean1"][0]), rel=1e-3)


@pytest.mark.parametrize("option", ["until", "date"])
def test_a_past_day_gets_the_latest_ratings_from_before_it(option):
    forecast = forecast_matches("Scotland", "Brazil", **{option: "2026-06-24"})
    assert pd.Timestamp("2026-06-01") < forecast.model.last_match < pd.Timestamp("2026-06-11")


def test_a_years_ratings_say_that_they_have_no_intervals():
    with pytest.raises(InputError, match=r"start of 2020 do not hold their uncertainty.*`matches=`"):
        predict("Spain", "Peru", until="2020-05-01", uncertain=True)


def test_womens_teams_get_womens_ratings_and_never_mens():
    women, men = (predict("USA", "Argentina", gender=gender)["win1"][0] for gender in ("women", "men"))
    assert women > 0.7 > 0.3 > men
    fixtures = pd.DataFrame({"team1": ["USA"], "team2": "Argentina", "competition": "Women's World Cup"})
    assert predict(fixtures)["win1"][0] == women
    with pytest.raises(InputError, match="for women's teams, but the model's matches are men's"):
        predict(default_ratings(), fixtures)
    assert "women's matches" in run("predict", "USA", "Argentina", "--gender", "women", columns=200).stdout


def test_clubs_need_results_or_ratings():
    with pytest.raises(InputError, match=r"for national teams.*`matches=`.*`ratings=`"):
        predict("Rovers", "Albion")
    elo = pd.DataFrame({"team": CLUBS, "elo": [1600, 1600, 1500, 1400]})
    level = predict("Rovers", "Albion", ratings=elo).iloc[0]
    assert level["win1"] == pytest.approx(level["win2"])


def test_a_tie_is_settled_as_in_a_simulation(tmp_path):
    (tmp_path / "final.yaml").write_text("knockout: [{name: final, ties: [[Spain, Peru]]}]")
    deciders = {"extra_time_rate": 0.1, "penalties": 0.9}
    forecast = forecast_matches("Spain", "Peru", knockout=True, **deciders)
    survival = simulate(tmp_path / "final.yaml", forecast.model, 400_000, **deciders).survival
    assert forecast.table["advance1"][0] == pytest.approx(survival["champion"][0], abs=0.002)


def test_intervals_cover_the_truth_about_95_times_in_100():
    rng, covered = np.random.default_rng(4), []
    teams = np.array([f"Team {number}" for number in range(8)])
    first, second = np.tile(np.nonzero(~np.eye(8, dtype=bool)), 3)
    matches = pd.DataFrame({"team1": teams[first], "team2": teams[second], "neutral": False})
    asked = np.arange(0, 56, 8)
    for _ in range(60):
        attack, defence = rng.normal(0, 0.25, (2, 8))
        means = np.exp([0.4 + attack[first] - defence[second], 0.1 + attack[second] - defence[first]])
        goals1, goals2 = rng.poisson(means)
        model = fit(
            {"model": {"goals": {"team_effects": True}}}, matches.assign(goals1=goals1, goals2=goals2)
        )
        table = predict(model, matches.iloc[asked], uncertain=True)
        for name, truth in {"win1": skellam.sf(0, *means[:, asked]), "mean2": means[1, asked]}.items():
            covered += list((table[f"{name}_low"] <= truth) & (truth <= table[f"{name}_high"]))
    assert 0.92 < np.mean(covered) < 0.98


@pytest.mark.parametrize("show", ["result", "totals"])
def test_every_output_names_what_was_applied(show):
    arguments = ("predict", "Spain", "Peru", "--adjust", "Peru=+5%", "--show", show, "--format")
    sentence = "Adjusted by hand: Peru +5%."
    assert json.loads(run(*arguments, "json").stdout)["applied"] == sentence
    for format in ("table", "csv", "markdown"):
        result = run(*arguments, format)
        assert "Adjusted by hand" in " ".join((result.stdout + result.stderr).split()).replace("\\", "")


def test_another_language_changes_what_people_read_and_not_what_programs_do():
    arguments = ("predict", "Spain", "Germany", "--home", "Germany", "--knockout")
    shown = run(*arguments, "--language", "de").stdout
    assert "Heimrecht für Deutschland" in shown
    assert not any(word in shown for word in ("Spain", "Fair odds", "Draw", "goals"))
    assert (
        run(*arguments, "--language", "de", "--format", "csv").stdout
        == run(*arguments, "--format", "csv").stdout
    )

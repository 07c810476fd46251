"""Odds, Elo lists and adjustments in the forecast of a competition."""

import json

import numpy as np
import pandas as pd
import pytest

from cupcast.data import InputError
from cupcast.tournaments import forecast, load_tournament, predict
from tests.cli.running import run

RUNS = 100_000
RESULTS = ["date", "team1", "team2", "goals1", "goals2"]
CLUBS = ["Rovers", "Albion", "Wanderers", "Athletic", "Rangers", "County"]
ELO = pd.DataFrame({"team": CLUBS, "elo": [1800, 1760, 1700, 1650, 1600, 1500]})
PRICES = pd.DataFrame({"team": ["Spain", "France", "Brazil", "Italy"], "odds": [2, 4, 6, 10]})
SEMI_FINALS = pd.DataFrame(
    [("2030-06-02", "Spain", "Italy", 0, 1), ("2030-06-03", "France", "Brazil", 2, 0)], columns=RESULTS
)


@pytest.fixture
def cup(tmp_path):
    rounds = "[{name: semi_final, ties: [[Spain, Italy], [France, Brazil]]}, {name: final}]"
    (tmp_path / "cup.yaml").write_text(f"start: 2030-06-01\nknockout: {rounds}")
    return tmp_path / "cup.yaml"


@pytest.fixture
def league(tmp_path):
    stage = "{meetings: 2, home_and_away: true}"
    (tmp_path / "league.yaml").write_text(f"ratings: none\ngroups: {{L: {CLUBS}}}\ngroup_stage: {stage}")
    return tmp_path / "league.yaml"


def titles(tournament, **options):
    return forecast(tournament, runs=RUNS, **options).survival.set_index("team")["champion"].sort_index()


def as_prices(chances, margin=1.1):
    return (1 / (margin * chances[chances > 0])).rename("odds").reset_index()


def test_before_a_cup_a_match_gets_the_same_chances_from_simulate_and_predict():
    teams = load_tournament("euro-2024").teams
    odds = pd.DataFrame({"team": teams[:12], "odds": np.linspace(6, 30, 12)})
    knowledge = {"odds": odds, "adjust": "Scotland=+5%"}
    opener = pd.DataFrame({"team1": ["Germany"], "team2": "Scotland", "neutral": False})
    simulated = forecast("euro-2024", runs=10, **knowledge).model.predict(opener)
    pd.testing.assert_frame_equal(simulated, predict(opener, until="2024-06-14", **knowledge))


def test_prices_that_only_reflect_the_results_change_nothing(cup):
    """Italy's price is short because Italy is in the final, which says nothing of its strength."""
    plain = titles(cup, played=SEMI_FINALS[:1])
    informed = titles(cup, played=SEMI_FINALS[:1], odds=as_prices(plain))
    assert informed.tolist() == pytest.approx(plain.tolist(), abs=0.004)


def test_prices_before_a_final_move_it_a_little_over_half_way(cup):
    plain = titles(cup, played=SEMI_FINALS)["Italy"]
    odds = pd.DataFrame({"team": ["Italy", "France", "Spain"], "odds": [0.95 / 0.6, 0.95 / 0.4, 500]})
    made = forecast(cup, played=SEMI_FINALS, odds=odds, runs=RUNS)
    table = made.odds.set_index("team")
    assert table.loc["Italy", "champion"] == pytest.approx(plain + 0.55 * (0.6 - plain), abs=0.01)
    assert table.loc["Spain", "champion"] == 0
    assert "Spain, who can no longer win, are left out" in made.applied[0]


def test_old_prices_need_their_day_and_then_count_as_they_did_on_it(cup):
    with pytest.raises(InputError, match=r"older than the results.*`as_of`"):
        forecast(cup, played=SEMI_FINALS, odds=PRICES)
    final = pd.DataFrame({"team1": ["Italy"], "team2": "France", "home_side": 0})
    before = forecast(cup, odds=PRICES, runs=10).model
    after = forecast(cup, played=SEMI_FINALS, odds=PRICES.assign(as_of="2030-05-31"), runs=10).model
    assert after.means(final) == pytest.approx(before.means(final))


def test_prices_of_a_decided_title_are_not_used(cup):
    final = pd.DataFrame([("2030-06-06", "Italy", "France", 1, 0)], columns=RESULTS)
    made = forecast(cup, played=pd.concat([SEMI_FINALS, final]), odds=PRICES, runs=10)
    assert "The title is decided" in made.applied[0]


def test_prices_do_not_hold_an_assumed_result(cup):
    odds = pd.DataFrame({"team": ["Italy", "France", "Brazil"], "odds": [2, 3.5, 3.5]})
    final = pd.DataFrame({"team1": ["Italy"], "team2": "France", "home_side": 0})
    real, assumed = (
        forecast(cup, played=SEMI_FINALS[:1], odds=odds, given=given, runs=10).model.means(final)
        for given in ((), "France beats Brazil")
    )
    assert assumed == pytest.approx(real)


def test_earlier_days_know_only_the_prices_of_their_time(cup):
    def eve(**knowledge):
        days = forecast(cup, played=SEMI_FINALS, runs=5000, **knowledge).days
        return days[days["date"] == days["date"].min()].set_index("team")["champion"].sort_index().tolist()

    current = pd.DataFrame({"team": ["Italy", "France"], "odds": [1.5, 2.6]})
    assert eve(odds=current) == eve()
    history = pd.concat([PRICES.assign(as_of="2030-05-31"), current.assign(as_of="2030-06-04")])
    assert eve(odds=history) == eve(odds=PRICES.assign(as_of="2030-05-31")) != eve()


def test_a_tie_follows_its_odds_and_no_other_tie_moves(cup):
    odds = pd.DataFrame(
        [{"team1": "Italy", "team2": "Spain", "odds_win1": 2, "odds_draw": 4, "odds_win2": 4}]
    )
    plain, informed = (
        forecast(cup, runs=RUNS, extra_time_rate=0, **more).survival.set_index("team")["final"]
        for more in ({}, {"odds": odds})
    )
    assert informed["Italy"] == pytest.approx(0.5 + 0.25 / 2, abs=0.005)
    assert informed["Brazil"] == plain["Brazil"]


def test_a_league_needs_only_an_elo_list_and_carries_its_error(league):
    uncertain, fixed = (titles(league, ratings=ELO, uncertain=setting) for setting in (None, False))
    assert uncertain.sort_values(ascending=False).index.tolist() == CLUBS
    assert uncertain["Rovers"] < fixed["Rovers"] - 0.02


def test_a_leagues_title_prices_are_met_half_way_and_long_shots_are_left_alone(league):
    plain = titles(league, ratings=ELO)
    odds = pd.DataFrame({"team": ["Albion", "Rovers", "Wanderers", "Athletic"], "odds": [1.7, 3.6, 8, 15]})
    informed = titles(league, ratings=ELO, odds=odds)
    assert plain["Albion"] + 0.08 < informed["Albion"] < 1 / 1.7 - 0.08
    assert informed["County"] == pytest.approx(plain["County"], abs=0.005)


def test_every_output_of_the_command_names_what_was_applied(cup, tmp_path):
    PRICES.to_csv(tmp_path / "prices.csv", index=False)
    arguments = ("simulate", cup, "--odds", tmp_path / "prices.csv", "--adjust", "Italy=-5%", "--runs", 1000)
    sentences = json.loads(run(*arguments, "--format", "json").stdout)["applied"]
    assert "4 teams in prices.csv" in sentences
    assert sentences.endswith("Adjusted by hand: Italy -5%.")
    for format in ("table", "csv"):
        result = run(*arguments, "--format", format, "-o", tmp_path / "page.html")
        assert sentences in " ".join((result.stdout + result.stderr).split())
    assert "Adjusted by hand: Italy -5%." in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_match_follows_its_odds_although_every_run_has_strengths_of_its_own(league):
    prices = {"odds_win1": 1 / 0.65, "odds_draw": 1 / 0.22, "odds_win2": 1 / 0.13}
    odds = pd.DataFrame([{"team1": "County", "team2": "Rovers", **prices}])
    made = forecast(league, ratings=ELO, odds=odds, runs=400_000)
    matches = made.matches.set_index(["team1", "team2"])[["win1", "draw", "win2"]]
    assert made.moving
    assert matches.loc[("County", "Rovers")].tolist() == pytest.approx([0.65, 0.22, 0.13], abs=0.003)
    assert matches.loc[("Rovers", "County"), "win1"] > 0.7


def test_clubelos_list_is_of_its_latest_day_and_serves_no_earlier_one():
    days = ["2030-01-05"] * 5 + ["2030-03-01"]
    listed = ELO.rename(columns={"team": "Club", "elo": "Elo"}).assign(From=days, To="2030-03-08")
    plain = predict("Rovers", "Albion", ratings=ELO)
    for until in (None, "2030-03-01"):
        pd.testing.assert_frame_equal(predict("Rovers", "Albion", ratings=listed, until=until), plain)
    with pytest.raises(InputError, match="from 2030-03-01, so they know results after 2030-02-01"):
        predict("Rovers", "Albion", ratings=listed, until="2030-02-01")

from collections import Counter

import numpy as np
import pandas as pd
import pytest
import yaml

import cupcast
from cupcast.data import InputError
from cupcast.tournaments import change_since, simulate, title_odds
from tests.tournaments.slow_simulator import SlowSimulator
from tests.tournaments.small_formats import FORMATS, small, tournament_from
from tests.tournaments.toy_model import ToyModel

MODEL = ToyModel(spread=1.2)
TABLES = ("survival", "positions", "orders", "bracket", "finals", "opponents", "podium")


@pytest.fixture(scope="module")
def forecast():
    return simulate(small("thirds by table"), MODEL, 100_000)


def test_expected_points_are_the_sum_over_the_fixtures():
    fixtures = pd.DataFrame({"team1": "a", "team2": list("bcdefg") * 2, "home_side": [1] * 6 + [2] * 6})
    points = simulate(small("league"), MODEL, 100_000).positions.set_index("team")["expected_points"]
    assert points["a"] == pytest.approx((MODEL.outcome_chances(fixtures) @ [3, 1, 0]).sum(), abs=0.05)


def test_the_most_probable_order_has_the_slow_simulators_chance():
    tournament = small("best runner-up")
    slow, orders = (
        SlowSimulator(yaml.safe_load(FORMATS["best runner-up"]), tournament.teams, MODEL),
        Counter(),
    )
    for _ in range(1500):
        slow.run()
        orders[tuple(slow.slots.many("1-3 A"))] += 1
    found = simulate(tournament, MODEL, 50_000).orders.query("group == 'A'")
    order, count = orders.most_common(1)[0]
    assert tuple(found["team"]) == order
    assert found["chance"].iloc[0] == pytest.approx(count / 1500, abs=0.04)


def test_the_course_starts_from_those_orders_and_follows_the_favourites(forecast):
    place = {f"{row.position}{row.group}": row.team for row in forecast.orders.itertuples()}
    ties = dict(iter(forecast.bracket.groupby("stage")))
    assert ties["quarter_final"]["team1"].tolist() == [place[slot] for slot in ("1A", "2B", "1B", "1C")]
    assert (
        ties["semi_final"][["team1", "team2"]].to_numpy().ravel().tolist()
        == ties["quarter_final"]["winner"].tolist()
    )
    assert (forecast.bracket["chance"] >= 0.5).all()
    final = ties["final"].iloc[0]
    runner_up = ({final["team1"], final["team2"]} - {final["winner"]}).pop()
    met = forecast.opponents.set_index(["team", "stage", "opponent"])
    assert met.loc[(final["winner"], "final", runner_up), "win"] == pytest.approx(final["chance"], abs=0.02)


def test_the_summaries_add_up_to_the_survival_table(forecast):
    survival, finals = forecast.survival.set_index("team"), forecast.finals
    rounds = forecast.opponents.pivot_table("chance", "team", "stage", "sum", fill_value=0)
    assert np.allclose(rounds.loc[survival.index, forecast.stages[:-1]], survival[forecast.stages[:-1]])
    assert finals["chance"].sum() == pytest.approx(1) and finals["chance"].is_monotonic_decreasing
    favourite = finals[finals["team1"] == survival.index[0]]
    assert favourite["chance"] @ favourite["win1"] == pytest.approx(survival["champion"].iloc[0])
    assert np.allclose(forecast.podium["champion"] + forecast.podium["runner_up"], survival["final"])
    shares = survival[forecast.stages]
    assert np.allclose(survival["mc_error"], np.sqrt(shares * (1 - shares) / 100_000).max(axis=1))


@pytest.mark.parametrize("name", FORMATS)
def test_tables_for_people_differ_only_at_the_edges(name):
    forecast = simulate(small(name), MODEL, 20)
    for table in TABLES:
        shown, plain = forecast.for_people(table), getattr(forecast, table)
        withheld = shown.columns.intersection(["win", "win1"])  # as they rest on 20 runs at most
        assert shown[withheld].isna().all(axis=None)
        pd.testing.assert_frame_equal(shown.drop(columns=withheld), plain.drop(columns=withheld), atol=1e-8)


def test_title_odds_lose_their_margin():
    forecast = simulate(small("cup with byes"), ToyModel(), 1000)
    odds = pd.DataFrame({"team": list("abcdef"), "outright_odds": [2, 4, 8, 8, 8, 8]})
    table = title_odds(forecast, odds).set_index("team")
    assert table.loc[["a", "b", "c"], "bookmakers"].tolist() == pytest.approx([0.4, 0.2, 0.1])
    assert np.allclose(table["fair_odds"] * table["champion"], 1)
    with pytest.raises(InputError, match=r"no `outright_odds`.* for f"):
        title_odds(forecast, odds[:5])


def test_the_earlier_table_must_be_of_this_tournament(forecast, tmp_path):
    with pytest.raises(InputError, match="nothing for 'final'"):
        change_since(forecast, forecast.survival.drop(columns="final"))
    with pytest.raises(InputError, match="from 0 to 1"):
        change_since(forecast, forecast.survival.assign(final=50))
    (tmp_path / "model.json").write_text("[1]")
    with pytest.raises(InputError, match="no list `teams`"):
        change_since(forecast, tmp_path / "model.json")


def test_a_league_is_listed_by_mean_position():
    forecast = simulate("league-example", ToyModel(spread=1.0), 500)
    assert forecast.survival["team"].tolist() == forecast.positions["team"].tolist()


def test_names_stand_for_a_tournament_and_a_model():
    named, chosen = simulate("euro-2024", "internationals", 500), cupcast.forecast("euro-2024", runs=500)
    pd.testing.assert_frame_equal(named.survival, chosen.survival)
    assert len(repr(named)) < 80 and "<table" in named._repr_html_() + named.tournament._repr_html_()


def test_the_bracket_leaves_a_draw_as_the_format_lists_it():
    rounds = "[{name: semi_final, ties: [[a, b], [c, d]], draw: [[b, d]]}, {name: final}]"
    bracket = simulate(tournament_from(f"knockout: {rounds}"), MODEL, 100).bracket
    assert bracket[["team1", "team2"]].head(2).to_numpy().tolist() == [["a", "b"], ["c", "d"]]

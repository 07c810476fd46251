import numpy as np
import pandas as pd
import pytest

import cupcast
from tests.tournaments.small_formats import results, tournament_from
from tests.tournaments.toy_model import ToyModel

MODEL = ToyModel(spread=0.8)
CUP = tournament_from("""
    groups: {A: [a, b, c, d], B: [w, x, y, z]}
    knockout:
      - {name: semi_final, ties: [[1A, 2B], [1B, 2A]], legs: 2}
      - {name: final}
""")
# Before the last day a has 6 points, b and c have 3, and d has none. b leads c on goal difference.
TWO_DAYS = "a-b 1-0, c-d 1-0, a-c 3-0, b-d 1-0"
RESULTS = ["win1", "draw", "win2"]


@pytest.fixture(scope="module")
def last_day():
    return cupcast.forecast(CUP, MODEL, played=results(TWO_DAYS), runs=60_000)


def test_a_table_counted_later_is_of_the_same_runs(last_day):
    at_once = cupcast.forecast(CUP, MODEL, played=results(TWO_DAYS), runs=60_000, show="all", jobs=1)
    for name in ("survival", "stakes", "opponents", "positions"):
        pd.testing.assert_frame_equal(at_once.table(name), last_day.table(name))


def test_stakes_weighted_by_the_matchs_chances_are_the_plain_chance(last_day):
    joined = last_day.all_stakes.merge(last_day.matches, on=["team1", "team2"])
    assert len(joined[["team1", "team2"]].drop_duplicates()) == 4
    assert np.allclose(sum(joined[name] * joined[f"if_{name}"] for name in RESULTS), joined["chance"])


def test_matches_have_the_models_chances_and_their_importance(last_day):
    matches = last_day.matches.set_index(["team1", "team2"])
    fixtures = last_day.matches.assign(home_side=0)
    assert np.allclose(matches[RESULTS], MODEL.outcome_chances(fixtures), atol=0.01)
    assert np.allclose(matches[["mean1", "mean2"]], [MODEL.means(*teams, 0) for teams in matches.index])
    stakes = last_day.stakes.query("team in ['b', 'c'] and team1 in ['b', 'c']")
    match = matches.loc[tuple(stakes[["team1", "team2"]].iloc[0])]
    moves = sum(match[name] * (stakes[f"if_{name}"] - stakes["chance"]).abs() for name in RESULTS)
    assert match["importance"] == pytest.approx(moves.groupby(stakes["team"]).max().mean())
    assert match["importance"] == matches["importance"].max()


def test_certain_is_said_only_of_what_is_proved(last_day):
    need = last_day.needs("b").outcomes[0]
    # With a draw b stays ahead of c, but only on goal difference, which the proof does not follow.
    assert (need.stage, need.if_win, need.if_defeat) == ("semi_final", 1, 0) and 0.999 < need.if_draw <= 1
    assert "After a win it is certain." in last_day.needs("b").sentences()
    for row in last_day.for_people("stakes").query("team1 in ['a', 'd']").itertuples():
        for name, score in zip(RESULTS, ("9-0", "0-0", "0-9"), strict=True):
            if (shown := getattr(row, f"if_{name}")) in (0, 1) and row.stage == "semi_final":
                after = results(f"{TWO_DAYS}, {row.team1}-{row.team2} {score}")
                table = cupcast.forecast(CUP, MODEL, played=after, runs=300).survival.set_index("team")
                assert table.loc[row.team, "semi_final"] == shown


def test_the_grid_and_the_margins_agree_with_given(last_day):
    def given(*assumed):
        table = cupcast.forecast(CUP, MODEL, played=results(TWO_DAYS), given=assumed, runs=40_000).survival
        return table.set_index("team").loc["b", "champion"]

    grid = last_day.result_grids.query(
        "team == 'b' and stage == 'champion' and own == 'win' and other == 'draw'"
    )
    assert grid["chance"].item() == pytest.approx(given("b beats c", "a draws d"), abs=0.025)
    margins = last_day.margins.query("team == 'c' and stage == 'semi_final'").set_index("margin")["chance"]
    assert margins[[-1, 0, 1]].tolist() == [0, 0, 1]


def test_in_a_tie_a_win_is_going_through():
    first = "a-d 1-0, b-c 1-0, w-x 1-0, w-y 1-0, w-z 1-0, x-y 1-0, x-z 1-0, y-z 1-0"
    forecast = cupcast.forecast(CUP, MODEL, played=results(f"{TWO_DAYS}, {first}, a-x 2-0"), runs=20_000)
    second_leg = forecast.matches.query("team1 == 'x' and team2 == 'a'").iloc[0]
    assert second_leg["draw"] == 0
    assert second_leg["win2"] == forecast.survival.set_index("team").loc["a", "final"]
    row = forecast.for_people("stakes").query("team1 == 'x' and team == 'a' and stage == 'final'").iloc[0]
    assert (row["if_win1"], row["if_win2"]) == (0, 1) and np.isnan(row["if_draw"])


def test_chances_by_final_points_add_up():
    league = tournament_from("{groups: {L: [a, b, c, d]}, group_stage: {meetings: 2}, deductions: {d: 5}}")
    forecast = cupcast.forecast(league, MODEL, played=results(TWO_DAYS), runs=50_000)
    table = forecast.by_points.assign(
        mean=lambda t: t["share"] * t["points"], title=lambda t: t["share"] * t["champion"]
    )
    sums = table.groupby("team")[["share", "mean", "title"]].sum().loc[forecast.survival["team"]]
    assert np.allclose(sums["share"], 1) and np.allclose(sums["mean"], forecast.positions["expected_points"])
    assert np.allclose(sums["title"], forecast.survival["champion"], atol=0.01)  # rare totals are withheld
    assert table["champion"].isna().equals(table["share"] * 50_000 < 199.5)


def test_a_share_of_few_runs_is_withheld():
    forecast = cupcast.forecast(CUP, ToyModel({"d": -1.0}), runs=5000)
    assert 0 < forecast.survival.set_index("team").loc["d", "final"] * 5000 < 200
    assert forecast.opponent_shares.query("team == 'd' and stage == 'final'").empty
    assert forecast.opponent_shares.query("team == 'a' and stage == 'final'")["share"].sum() == pytest.approx(
        1
    )


def test_who_gained_by_the_draw(tmp_path):
    pots = "draw: {pots: [[big, small], [good, poor]]}\ngroup_stage: {zones: {top: 1}}\n"
    (tmp_path / "before.yaml").write_text(pots)
    (tmp_path / "after.yaml").write_text("extends: before.yaml\ngroups: {A: [big, good], B: [small, poor]}")
    model = ToyModel({"big": 0.5, "small": 0.0, "good": 0.3, "poor": -0.5})
    fixtures = pd.DataFrame({"team1": "small", "team2": ["poor", "good"], "home_side": 0})
    easy, hard = model.outcome_chances(fixtures) @ [1, 0.5, 0]
    luck = cupcast.forecast(tmp_path / "after.yaml", model, runs=100_000).draw_luck.set_index("team")["top"]
    assert luck["small"] == pytest.approx((easy - hard) / 2, abs=0.007) and luck.index[0] == "small"
    mates = cupcast.forecast(tmp_path / "before.yaml", model, runs=20_000).group_opponents
    assert mates.query("team == 'big'").set_index("opponent")["chance"].to_dict() == pytest.approx(
        {"good": 0.5, "poor": 0.5, "small": 0}, abs=0.02
    )


def test_a_rivals_win_is_no_help_towards_a_relegation_playoff():
    league = tournament_from("""
        groups: {League: [a, b, c, d]}
        group_stage: {zones: {champion: 1, relegation_playoff: 3, relegation: 4}}
    """)
    # c and d have a point each, and are left to play the top two.
    played = results("a-b 0-0, c-d 0-0, a-c 1-0, b-d 1-0")
    needs = cupcast.forecast(league, ToyModel(spread=0.1), played=played, runs=20_000).needs("c").outcomes
    helpful = [help for need in needs if need.stage != "champion" for help in need.helpful]
    assert {"relegation_playoff", "relegation"} <= {need.stage for need in needs}
    assert helpful and all(help.result == ("win1" if help.team1 == "a" else "win2") for help in helpful)


def test_a_title_is_wanted_even_where_a_defeat_makes_it_likelier():
    cup = tournament_from("""
        stages:
          - {name: seeding, kind: round, ties: [[a, b], [c, d]]}
          - name: group
            kind: table
            groups: {A: [winner seeding 1, winner seeding 2, w, x, y], B: [loser seeding 1, loser seeding 2]}
        outcomes: {group_winner: group 1}
    """)
    (need,) = cupcast.forecast(cup, ToyModel(spread=0.1), runs=5000).needs("a").outcomes
    assert need.if_defeat > need.if_win + 0.1 and not need.unwanted

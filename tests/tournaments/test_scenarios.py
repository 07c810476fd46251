"""No result that the user gave is left out unannounced, and every assumed one is named."""

import numpy as np
import pandas as pd
import pytest

import cupcast
from cupcast.data import InputError
from cupcast.tournaments import find_situation
from tests.shared_files import shared
from tests.tournaments.small_formats import dated, results, tournament_from
from tests.tournaments.toy_model import ToyModel

CUP = tournament_from("""
    name: cup
    competition: The Cup
    start: 2030-06-01
    end: 2030-06-30
    groups: {A: [a, b, c], B: [x, y, z]}
    knockout:
      - {name: semi_final, ties: [[1A, 2B], [1B, 2A]]}
      - {name: final}
""")
LEAGUE = tournament_from("{name: league, groups: {L: [a, b, c]}, group_stage: {meetings: 2}}")


# The match between b and c is on the 6th.
REAL = dated("x-y 1-0, x-z 1-0, y-z 1-0, a-b 1-0, a-c 1-0, b-c 1-0, a-y 1-0, x-b 1-0, a-x 1-0")


def run(tournament=CUP, **settings):
    return cupcast.forecast(tournament, ToyModel(), runs=2000, **settings)


def chance(forecast, team, stage="semi_final"):
    return forecast.for_people("survival").set_index("team").loc[team, stage]


@pytest.mark.parametrize("until", ["2030-06-06", "2030-06-04", "2030-06-07", None])
@pytest.mark.parametrize(
    "told",
    [
        pytest.param({"played": [REAL, dated("c-b 3-0", "2030-06-06")]}, id="a dated file"),
        pytest.param({"played": [dated("c-b 3-0", "2030-06-06"), REAL]}, id="that file first"),
        pytest.param({"played": [REAL, dated("b-c 0-3", "2030-06-07")]}, id="a day off"),
        pytest.param({"played": [REAL, results("c-b 3-0")]}, id="an undated file"),
        pytest.param({"played": pd.concat([REAL, results("c-b 3-0")])}, id="an undated row"),
        pytest.param(
            {"played": pd.concat([REAL, dated("c-b 3-0", "2030-06-06", tournament="What-if")])}, id="a label"
        ),
        pytest.param({"played": REAL, "given": "c 3-0 b"}, id="in words"),
    ],
)
def test_a_what_if_replaces_the_real_result_and_is_named(told, until):
    forecast = run(until=until, **told)
    assert [(each.team1, each.score) for each in forecast.assumed] in ([("c", (3, 0))], [("b", (0, 3))])
    assert chance(forecast, "c") == 1 or until == "2030-06-04"
    assert chance(forecast, "c") > 0.9
    assert forecast.results["assumed"].sum() == 1


def test_later_matches_that_a_what_if_undoes_are_announced(caplog):
    forecast = run(played=REAL, given="c 3-0 b")
    assert "2 later matches may not take place" in caplog.text and "in place of the result at" in caplog.text
    assert chance(forecast, "a", "final") == 1 > chance(forecast, "a", "champion")


def test_real_results_in_several_files_are_not_what_ifs(caplog):
    for files in (
        [REAL[:6], REAL[6:]],
        [REAL[:7], REAL[4:]],
        [REAL.assign(goals1=np.nan, goals2=np.nan), REAL[:7]],
    ):
        forecast = run(played=files, until="2030-06-08")
        assert (forecast.assumed, forecast.matches_played) == ([], 7)
    assert "Results from 2030-06-08 on are left out: the DataFrame row 2" in caplog.text


def test_a_result_without_a_score_weighs_the_scores_that_give_it():
    model = ToyModel({"a": 0.4}, spread=0)
    two = tournament_from("{groups: {L: [a, b]}, group_stage: {meetings: 2}}")
    second_leg = model.score_grids(pd.DataFrame({"team1": ["a"], "team2": ["b"], "home_side": [2]}))[0]
    lead = np.subtract(*np.indices(second_leg.shape)) * -1
    # a won the first match 2-0. If b wins the second, it must be by three, or by two and the lot.
    expected = (second_leg[lead > 2].sum() + second_leg[lead == 2].sum() / 2) / second_leg[lead > 0].sum()
    forecast = cupcast.forecast(two, model, played=results("a-b 2-0"), given="a loses to b", runs=100_000)
    assert chance(forecast, "b", "champion") == pytest.approx(expected, abs=0.005)
    assert [str(each) for each in forecast.assumed] == ["b beats a"]


def test_given_means_the_next_meeting_whoever_is_named_first():
    fixtures = pd.DataFrame({"team1": ["a", "b"], "team2": ["b", "a"], "date": ["2030-09-01", "2030-08-01"]})
    forecast = run(LEAGUE, played=fixtures.assign(goals1=np.nan, goals2=np.nan), given="a 2-1 b")
    assert forecast.results[["team1", "goals1", "date"]].to_numpy().tolist() == [
        ["b", 1, pd.Timestamp("2030-08-01")]
    ]


def test_assumed_winners_lead_on_through_the_bracket():
    forecast = run(played=REAL[:6], given=["y beats a", "b 2-1 x", "b beats y"])
    assert chance(forecast, "b", "champion") == 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("a draws y", "a knockout tie has a winner"),
        ("a 1-1 y", "Say who goes through"),
        ("a beats x", "not a coming match"),
        ("a thrashes y", "write `A beats B`"),
        ("a beats q", "'q' is not one of the teams"),
        (["a beats y", "y beats a"], "already has a result"),
    ],
)
def test_what_cannot_be_assumed(given, message):
    with pytest.raises(InputError, match=message):
        run(played=REAL[:6], given=given)


def test_matches_of_another_division_are_counted_in_a_note(caplog):
    others = dated("p-q 1-0, q-r 1-0, r-p 1-0, p-a 0-0", "2030-06-02", tournament="The Cup")
    larger = pd.concat([REAL.assign(tournament="The Cup"), others, dated("a-b 9-0", tournament="Friendly")])
    assert len(find_situation(CUP, larger).matches) == len(REAL)
    assert "Left out 4 results of another division" in caplog.text
    with pytest.raises(InputError, match="'bb' is not among"):
        find_situation(CUP, larger.replace({"team1": {"b": "bb"}}))


def test_scotlands_draw_with_brazil():
    files = [shared("data/internationals/results.csv"), shared("cases/what_if.csv")]
    forecast = cupcast.forecast("worldcup-2026", played=files, until="2026-06-24", runs=20_000)
    assert chance(forecast, "Scotland", "round_of_32") > 0.999
    assert [each.score for each in forecast.assumed] == [(1, 1)]


def test_league_a_among_all_internationals(caplog):
    file = shared("data/internationals/results.csv")
    state = find_situation(shared("cases/nations_league_a.yaml"), file, "2024-11-14")
    assert len(state.matches) == 32 and "results of another division" in caplog.text


def test_a_what_if_dated_outside_the_tournament_is_assumed_or_announced(tmp_path, caplog):
    late = dated("c-b 3-0", "2031-01-04")
    late.to_csv(tmp_path / "what_if.csv", index=False)
    assert chance(run(played=[REAL, tmp_path / "what_if.csv"], until="2030-06-06"), "c") == 1
    assert "is not that of cup" not in caplog.text
    assert not run(played=[REAL.assign(tournament="The Cup"), late.assign(tournament="Other")]).assumed
    assert "is not that of cup are left out: the DataFrame row 1" in caplog.text


def test_a_lone_what_if_file_outlasts_until(tmp_path):
    dated("c-b 3-0", "2030-06-06").to_csv(tmp_path / "what_if.csv", index=False)
    assert len(run(played=tmp_path / "what_if.csv", until="2030-06-06").assumed) == 1
    REAL.to_csv(tmp_path / "scenario.csv", index=False)
    assert not run(played=tmp_path / "scenario.csv", until="2030-06-06").assumed


def test_what_really_happened_next_does_not_settle_an_assumed_draw():
    for until in (None, "2030-06-07"):
        with pytest.raises(InputError, match="Say who goes through"):
            run(played=REAL, until=until, given="a 2-2 y")
    forecast = run(played=REAL[:6], given=["a 2-2 y", "b beats x", "y beats b"])
    assert chance(forecast, "y", "champion") == 1

from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from cupcast.tournaments import load_tournament, simulate, standings
from cupcast.tournaments.formats.schema import GroupStage
from cupcast.tournaments.ranking.order import by_lots, rank, ranking_steps
from cupcast.tournaments.ranking.ranks import refine
from cupcast.tournaments.ranking.results import Facts, Points, collect_results, goal_type
from cupcast.tournaments.ranking.schedule import Schedule, round_robin
from cupcast.tournaments.ranking.tie_breakers import BY_MATCH, BY_TEAM
from tests.shared_files import shared
from tests.tournaments.slow_ranking import SlowTable
from tests.tournaments.small_formats import results, tournament_from
from tests.tournaments.toy_model import ToyModel

HEAD_TO_HEAD = [f"head_to_head_{name}" for name in BY_MATCH if "opponents" not in name]
# The same results under the 2022 order and the 2026 one.
ORDER = "A-B 0-1, C-D 0-2, A-C 0-0, B-D 0-0, A-D 1-0, B-C 0-0"
REAPPLY = "A-B 2-1, C-D 0-0, A-C 0-1, B-D 1-1, A-D 0-0, B-C 1-0"
UNRESOLVED = "A-B 0-0, C-D 0-0, A-C 0-0, B-D 1-0, A-D 1-0, B-C 0-0"
SHOOTOUT = "A-B 0-0, C-D 1-0, A-C 0-0, B-D 1-0, A-D 0-1, B-C 0-0"


def group_under(edition, teams="ABCD", extra=""):
    stage = load_tournament(edition).format.group_stage
    rules = f"{{tie_breakers: [{', '.join(stage.tie_breakers)}], reapply: {stage.reapply}}}"
    return tournament_from(f"groups: {{G: [{', '.join(teams)}]}}\ngroup_stage: {rules}\n{extra}")


def written(table):
    """Such as "B=C > D > A"."""
    text = table["team"].iloc[0]
    for before, row in zip(table.itertuples(), table.iloc[1:].itertuples(), strict=False):
        text += ("=" if before.tied and row.tied and before.points == row.points else " > ") + row.team
    return text


def assert_ranked_as_by_hand(stage, size, goals, seed, cases, drop=0.0):
    rng = np.random.default_rng(seed)
    pairs = [
        pair for at, pair in enumerate(round_robin(size, stage.meetings)) if 0 in pair or rng.random() >= drop
    ]
    schedule = Schedule((0,), np.array(pairs))
    scores = rng.poisson(goals, (len(pairs), 2, cases))
    cards = {team: int(rng.integers(3)) for team in range(size) if rng.random() < 0.8}
    lots, ranking = rng.permutation(size), rng.permutation(size)[1:].tolist()
    places = [ranking.index(team) if team in ranking else np.nan for team in range(size)]
    facts = Facts(
        np.array([cards.get(t, np.nan) for t in range(size)]), np.array(places), np.full(size, np.nan)
    )
    narrow = scores.astype(goal_type(int(scores.max())))
    played = collect_results(
        schedule, narrow, np.arange(size)[:, None].repeat(cases, axis=1), stage.points, facts
    )
    steps = ranking_steps(["points", *stage.tie_breakers], "", reapply=stage.reapply)
    ranks = rank(played, steps, lambda shape: np.broadcast_to(lots[:, None], shape))
    for case in range(cases):
        matches = [(*pair, *score) for pair, score in zip(pairs, scores[..., case].tolist(), strict=True)]
        table = SlowTable(list(range(size)), matches, stage, dict(enumerate(lots)), cards, ranking)
        assert ranks[table.order(stage.tie_breakers), case].tolist() == list(range(size)), matches


@given(
    stage=st.builds(
        GroupStage,
        meetings=st.integers(1, 2),
        points=st.sampled_from([Points(), Points(win=2), Points(win=40, draw=20, loss=10)]),
        tie_breakers=st.lists(st.sampled_from([*BY_MATCH, *HEAD_TO_HEAD, *BY_TEAM]), max_size=8),
        reapply=st.sampled_from(["none", "pair", "any"]),
    ),
    size=st.integers(2, 7),
    goals=st.sampled_from([0.2, 0.6, 1.4, 100]),
    seed=st.integers(0, 10**6),
    drop=st.sampled_from([0, 0.3]),
)
def test_any_rules_rank_as_by_hand(stage, size, goals, seed, drop):
    assert_ranked_as_by_hand(stage, size, goals, seed, 60, drop)


@pytest.mark.parametrize("edition", ["worldcup-2022", "worldcup-2026", "euro-2004", "euro-2012", "euro-2020"])
def test_built_in_rules_rank_as_by_hand(edition):
    assert_ranked_as_by_hand(load_tournament(edition).format.group_stage, 4, 0.7, seed=1, cases=1500)


@pytest.mark.parametrize("meetings", [1, 2, 3])
@pytest.mark.parametrize("goals", [1.2, 60])
@pytest.mark.parametrize("names", ["points", "wins", "goals", "points goal_difference", "points away_goals"])
def test_two_level_teams_are_parted_by_their_own_matches(names, goals, meetings):
    tie_breakers = [f"head_to_head_{name}" for name in names.split()]
    stage = GroupStage(meetings=meetings, tie_breakers=[*tie_breakers, "goals"])
    assert_ranked_as_by_hand(stage, 4, goals, seed=1, cases=300)


def test_more_tie_breakers_than_fit_in_one_key():
    stage = load_tournament("champions-league-example").format.group_stage
    assert_ranked_as_by_hand(stage, 12, 30, seed=1, cases=40, drop=0.6)


@pytest.mark.parametrize(
    ("column", "edition"),
    [
        ("overall_first", "worldcup-2014"),
        ("h2h_no_reapply", "euro-2008"),
        ("h2h_reapply_pair", "afcon-2023"),
        ("h2h_reapply_any", "worldcup-2026"),
    ],
)
def test_made_up_groups(column, edition):
    cases = pd.read_csv(shared("rules/made_up_groups.csv"))
    found = [written(standings(group_under(edition), results(text))) for text in cases["results"]]
    assert found == cases[column].tolist()


def test_2026_puts_head_to_head_first():
    assert written(standings(group_under("worldcup-2026"), results(ORDER))) == "B > A > D > C"
    assert written(standings(group_under("worldcup-2022"), results(ORDER))) == "B > D > A > C"


def test_the_listing_of_teams_does_not_matter():
    played = results(REAPPLY)
    found = {
        written(standings(group_under("worldcup-2026", teams), played)) for teams in permutations("ABCD")
    }
    assert found == {"A > B > C > D"}


@pytest.mark.parametrize("teams", ["ABCD", "DCBA"])
def test_unknown_cards_are_a_fair_lot(teams):
    forecast = simulate(group_under("worldcup-2026", teams), ToyModel(), 40_000, played=results(UNRESOLVED))
    chances = forecast.survival.set_index("team")["champion"]
    assert chances[list("ABCD")].tolist() == pytest.approx([0.5, 0.5, 0, 0], abs=0.01)


def test_cards_then_the_ranking_decide_once_known():
    group = group_under("worldcup-2026", extra="ranking: [B, A, C, D]")
    assert written(standings(group, results(UNRESOLVED))) == "A=B > C > D"
    assert (
        written(standings(group, results(UNRESOLVED, cards1=0, cards2=[1, 0, 0, 0, 0, 0]))) == "A > B > C > D"
    )
    assert written(standings(group, results(UNRESOLVED, cards1=1, cards2=1))) == "B > A > C > D"


def test_a_last_match_shootout_comes_before_cards():
    played = results(SHOOTOUT, cards1=0, cards2=[0, 0, 5, 0, 0, 0])
    assert written(standings(group_under("worldcup-2026"), played)) == "B > C > D > A"
    assert written(standings(group_under("euro-2024"), played)) == "B=C > D > A"
    decided = standings(
        group_under("euro-2024"), played.assign(pens1=[None] * 5 + [2], pens2=[None] * 5 + [4])
    )
    assert written(decided) == "C > B > D > A"
    assert decided["drawn"].tolist()[:2] == [2, 2]


def test_a_table_in_mid_group_counts_only_played_matches():
    table = standings(group_under("euro-2024"), results("B-A 3-1, C-D 0-0")).set_index("team")
    assert table.loc["B", "points":"goal_difference"].tolist() == [3, 1, 1, 0, 0, 3, 1, 2]
    assert table.loc["A", "points":"goal_difference"].tolist() == [0, 1, 0, 0, 1, 1, 3, -2]
    assert table["tied"].tolist() == [False, True, True, False]


@given(
    size=st.integers(1, 30),
    count=st.integers(1, 9),
    most=st.sampled_from([1, 100, 30_000]),
    seed=st.integers(0),
)
def test_any_measures_rank_as_their_tuples_sort(size, count, most, seed):
    rng = np.random.default_rng(seed)
    measures = rng.choice([-most, 0, 1, most], (count, size, 20)).astype(goal_type(most))
    ranks = refine(None, list(measures))
    for case in range(20):
        records = list(map(tuple, measures[..., case].T.tolist()))
        assert ranks[:, case].tolist() == [sum(other > own for other in records) for own in records]


def test_lots_are_drawn_again_until_no_teams_are_level_and_favour_nobody():
    rng, level = np.random.default_rng(1), np.array([[0], [1], [1], [1]], np.uint8).repeat(60_000, axis=1)
    ranks = by_lots(level, lambda shape: rng.integers(2, size=shape))
    orders, counts = np.unique(ranks, axis=1, return_counts=True)
    assert orders.T.tolist() == [[0, *order] for order in permutations([1, 2, 3])]
    assert chisquare(counts).pvalue > 0.001

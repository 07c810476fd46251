import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chisquare, skellam

from cupcast.data import InputError
from cupcast.tournaments import load_tournament, simulate, simulation
from cupcast.tournaments.engine import batches, scores
from cupcast.tournaments.engine.bits import as_events, runs_by_team
from cupcast.tournaments.engine.streams import RandomStreams
from tests.tournaments.small_formats import results, small, tournament_from
from tests.tournaments.toy_model import ToyModel

PAIR = ToyModel({"a": 0.3, "b": 0.0}, size=22)


def final(rules=""):
    return tournament_from(f"knockout: [{{name: final, ties: [[a, b]], {rules}}}]")


def chance_of_a(tournament, model=PAIR, **settings):
    tie = simulate(tournament, model, 1, **settings).bracket.iloc[0]
    return tie["chance"] if tie["winner"] == "a" else 1 - tie["chance"]


def drawn_scores(grids, runs):
    tables, streams = scores.ScoreTables([scores.score_intervals(grids)], runs), RandomStreams(1)
    goals = tables.draw(
        np.arange(len(grids))[:, None], streams.numbers((len(grids), runs), np.uint16), streams
    )
    return np.stack(goals, axis=1).astype(int)


def test_scores_follow_their_grids_even_where_rarer_than_a_bucket():
    grids = np.random.default_rng(1).dirichlet(np.full(900, 0.3), 2).reshape(2, 30, 30)
    grids[:, 5] = 0
    for grid, (goals1, goals2) in zip(grids, drawn_scores(grids, 1_000_000), strict=True):
        seen = np.bincount(30 * goals1 + goals2, minlength=900)
        expected = grid.ravel() / grid.sum() * seen.sum()
        assert not seen[expected == 0].any()
        bins = np.where(expected > 5, np.arange(900), 900)  # the rarest scores count together
        seen, expected = (np.bincount(bins, values)[np.unique(bins)] for values in (seen, expected))
        assert chisquare(seen, expected).pvalue > 0.001


@pytest.mark.parametrize("size", [1, 16, 256, 300])
def test_the_highest_score_of_a_grid_can_be_drawn(size):
    grid = np.zeros((1, size, size))
    grid[0, -1, -1] = 1
    assert (drawn_scores(grid, 100) == size - 1).all()


def test_basketball_scores():
    model = ToyModel({"a": 0.02, "b": 0.0}, goals=100, home=0, size=280)
    forecast = simulate(tournament_from("groups: {L: [a, b]}\ngroup_stage: {meetings: 4}"), model, 50_000)
    margin = skellam(*model.means("a", "b", 0))
    points = forecast.positions.set_index("team")["expected_points"]
    assert points["a"] == pytest.approx(4 * (3 * margin.sf(0) + margin.pmf(0)), abs=0.05)


def test_extra_time_and_penalties_by_formula():
    a, b = PAIR.means("a", "b", 0)
    full, third, sixth = (skellam(a * scale, b * scale) for scale in (1, 1 / 3, 1 / 6))
    goalless = np.exp(-(a + b) / 3)
    after_a_draw = {
        "none": 0.6,
        "full": third.sf(0) + third.pmf(0) * 0.6,
        "golden_goal": (1 - goalless) * a / (a + b) + goalless * 0.6,
        "silver_goal": sixth.sf(0) + sixth.pmf(0) * (sixth.sf(0) + sixth.pmf(0) * 0.6),
    }
    for kind, chance in after_a_draw.items():
        found = chance_of_a(final(f"extra_time: {kind}"), penalties=0.6)
        assert found == pytest.approx(full.sf(0) + full.pmf(0) * chance, abs=1e-9), kind


@pytest.mark.parametrize("away_goals", [False, True])
def test_two_legs_by_listing_every_score(away_goals):
    model = ToyModel({"a": 0.3, "b": 0.0}, size=7)
    fixtures = pd.DataFrame({"team1": "a", "team2": "b", "home_side": [1, 2]})
    (first, second), extra = model.score_grids(fixtures), model.score_grids(fixtures, 1 / 3)[1]
    a1, b1, a2, b2, a3, b3 = np.indices([7] * 6)

    def lead(a, b):
        return np.where(a1 + a != b1 + b, a1 + a - b1 - b, (a - b1) * away_goals)

    decided = np.where(lead(a2, b2) != 0, lead(a2, b2), lead(a2 + a3, b2 + b3))
    wins = first[a1, b1] * second[a2, b2] * extra[a3, b3] * (np.sign(decided) + 1) / 2
    tie = final(f"legs: 2, away_goals: {away_goals}")
    assert chance_of_a(tie, model) == pytest.approx(wins.sum())
    assert chance_of_a(tie, model, played=results("a-b 0-1")) == pytest.approx(wins[0, 1].sum() / first[0, 1])


@pytest.mark.parametrize("uncertain", [False, True])
def test_a_seed_gives_one_table_for_any_jobs(monkeypatch, uncertain):
    monkeypatch.setattr(batches, "MOST_RUNS_A_BATCH", 100)
    monkeypatch.setattr(batches, "thread_count", lambda jobs: jobs)
    model = ToyModel({"a1": 0.2}, error=0.3)
    one, three, other = (
        simulate(small("pots"), model, 1234, seed=seed, jobs=jobs, uncertain=uncertain).survival
        for seed, jobs in ((5, 1), (5, 3), (6, 1))
    )
    assert one.equals(three)
    assert not one.equals(other)
    assert one["champion"].sum() == pytest.approx(1)


def test_memory_does_not_grow_with_the_runs():
    def peak(runs):
        tracemalloc.start()
        simulate("euro-2024", ToyModel(), runs, jobs=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(400_000) < 1.1 * peak(70_000)


def test_an_interrupt_leaves_the_other_batches_unplayed(monkeypatch):
    played, play = [], batches.Engine._play
    monkeypatch.setattr(batches.Engine, "_play", lambda *given: played.append(1) or play(*given))

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(final(), PAIR, simulation.MAX_RUNS, jobs=2, progress=interrupt)
    assert len(played) <= 5


@pytest.mark.parametrize(
    "settings", [{"runs": 0}, {"runs": 10**9}, {"penalties": 1.5}, {"extra_time_rate": float("nan")}]
)
def test_settings_out_of_range(settings):
    with pytest.raises(InputError, match="must be from"):
        simulate(final(), PAIR, **settings)


def test_the_model_is_asked_only_about_fixtures_that_can_occur():
    model = ToyModel()
    simulate(small("cup with byes"), model, 10, played=results("b-c 1-0, c-b 0-0"))
    asked = pd.concat(model.asked)
    assert "c" not in {*asked["team1"], *asked["team2"]}
    assert asked.query("team1 == 'a' and team2 == 'd'")["home_side"].unique().tolist() == [
        0
    ]  # only in the final


def test_hosts_are_at_home_only_in_their_own_country():
    model = ToyModel()
    simulate("worldcup-2026", model, 10)
    groups, ties = model.asked[:2]
    assert groups["home_side"].sum() == 9
    assert (groups["date"] == "2026-06-11").all() and (groups["edition"] == "worldcup-2026").all()
    assert set(ties.query("team1 == 'Mexico' and team2 == 'Spain'")["home_side"]) == {0, 1}
    final_venue = simulate("worldcup-2026", ToyModel(spread=0), 200_000).finals.set_index(["team1", "team2"])
    assert final_venue.query("team1 == 'United States'")["win1"].median() > 0.6
    assert final_venue.query("team1 == 'Mexico'")["win1"].median() == pytest.approx(0.5, abs=0.03)


def test_uncertain_strengths_give_the_average_chance_and_an_honest_error():
    nodes, weights = np.polynomial.hermite_e.hermegauss(15)
    each = [chance_of_a(final(), ToyModel({"a": 0.8 + 0.6 * node}, spread=0, size=40)) for node in nodes]
    truth, model = np.dot(each, weights) / weights.sum(), ToyModel({"a": 0.8}, spread=0, error=0.6, size=40)
    tables = [
        simulate(final(), model, 200_000, seed=seed, jobs=1, uncertain=True).survival for seed in range(12)
    ]
    found, errors = (np.array([table[name][0] for table in tables]) for name in ("champion", "mc_error"))
    assert found.mean() == pytest.approx(truth, abs=3 * errors.mean() / np.sqrt(len(tables)))
    assert chance_of_a(final(), model) > truth + 0.04
    assert 0.6 < found.std(ddof=1) / errors.mean() < 1.6
    assert errors.min() > 5 * np.sqrt(truth * (1 - truth) / 200_000)


def test_each_round_holds_each_team_once_and_the_losers_play_for_third():
    forecast = simulate(load_tournament("worldcup-2026"), ToyModel(), 5000)
    survival, podium = forecast.survival, forecast.podium
    assert survival[forecast.stages].sum().tolist() == pytest.approx([32, 16, 8, 4, 2, 1])
    assert (forecast.opponents["team"] != forecast.opponents["opponent"]).all()
    assert np.allclose(podium["third"] + podium["fourth"], survival["semi_final"] - survival["final"])


@pytest.mark.parametrize("count", [1, 2, 7, 48, 64, 256])
def test_each_teams_runs_as_bits(count):
    teams = np.random.default_rng(count).integers(count + 1, size=(5, 131)).astype(np.min_scalar_type(count))
    found = as_events(runs_by_team(teams, count), 131)
    assert found.tolist() == [[team in run for run in teams.T.tolist()] for team in range(count)]


def test_a_coarse_first_look_draws_the_same_scores(monkeypatch):
    rng = np.random.default_rng(1)
    intervals = scores.score_intervals(rng.dirichlet(np.full(64, 0.3), 20).reshape(20, 8, 8))
    fixtures, numbers = rng.integers(20, size=(3, 5000)), RandomStreams(2).numbers((3, 5000), np.uint16)
    direct = scores.ScoreTables([intervals], 100_000)
    monkeypatch.setattr(scores, "CACHED_BUCKETS", 0)
    in_two_looks = scores.ScoreTables([intervals], 100_000)
    assert in_two_looks.coarse and not direct.coarse
    drawn = [tables.draw(fixtures, numbers, RandomStreams(1)) for tables in (direct, in_two_looks)]
    assert np.array_equal(*drawn)

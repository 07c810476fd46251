"""The draw kernel against every legal draw of small cases, the 2022 World Cup, and its own error."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chisquare

from cupcast.data.errors import InputError
from cupcast.tournaments.draws import Drawer, catalogue, ceremony, rules, search, uniform
from cupcast.tournaments.engine.batches import MOST_RUNS_A_BATCH
from cupcast.tournaments.engine.streams import permutations
from tests.shared_files import shared
from tests.tournaments import slow_draws

METHODS = ["ball_by_ball", "uniform"]
# A letter for each confederation that a team counts for
TIGHT = [
    "3 5 5 5 1 2 4 5",
    "4 3 1 5 4 5 2 0",
    "1 2 4 0 5 2 0 5",
    "0 3 2 4 2 0 1 2",
    "3 3 0 4 1 0 2 3",
    "4 4 3 1 3 0 1 1",
]
WORLD_CUP_2026 = [
    "N N N U U U U U U U S S",
    "U U U F F S S S A A A A",
    "U U N F F F F F S A A A",
    "U U U U A F F N N O NOF SNA",
]


@dataclass
class Case:
    seats: np.ndarray
    least: np.ndarray
    most: np.ndarray
    members: np.ndarray
    allowed: np.ndarray

    def draw(self, method, runs, seed=1):
        """The runs take turns through the case's variants."""
        turns = np.arange(runs) % self.allowed.shape[1] if self.allowed.shape[1] > 1 else [0]
        drawer = Drawer(self.seats, self.least, self.most, method)
        return drawer.draw(
            self.members[..., turns], self.allowed[:, turns], runs, np.random.default_rng(seed)
        )

    def balls(self, variant=0):
        pots, groups = np.nonzero(self.seats)[0], range(self.seats.shape[1])
        return [
            (pot, set(np.flatnonzero(members)), {group for group in groups if allowed >> group & 1})
            for pot, members, allowed in zip(
                pots, self.members[..., variant].T, self.allowed[:, variant], strict=True
            )
        ]

    def legal_draws(self, variant):
        seats = [np.flatnonzero(pot).tolist() for pot in self.seats]
        return slow_draws.legal_draws(self.balls(variant), seats, self.least.tolist(), self.most.tolist())


def small_case(seed):
    rng = np.random.default_rng(seed)
    groups, pots = [(2, 5), (3, 4), (4, 2), (3, 3), (3, 1)][seed % 5]
    seats, limits = rng.random((pots, groups)) < 0.9, rng.integers(5)
    seats[0] = True
    shape = (seats.sum(), 1 + seed % 2)
    allowed = np.where(rng.random(shape) < 0.15, rng.integers(1, 2**groups, shape), 2**groups - 1)
    most = rng.integers(1, 3, (limits, 1)) + (rng.random((limits, groups)) < 0.2)
    least = (rng.random((limits, 1)) < 0.2) * np.ones((limits, groups), int)
    return Case(seats, least, most, rng.random((limits, *shape)) < 0.3, allowed.astype(np.uint32))


def confederations(pots, fixed=(), europe="U"):
    """At most one of each, but one or two of Europe. The first balls are fixed in the groups of `fixed`."""
    pots = [pot.split() if isinstance(pot, str) else pot for pot in pots]
    balls, groups = [ball for pot in pots for ball in pot], len(pots[0])
    names = sorted({name for ball in balls for name in ball})
    least = np.array([[name == europe] * groups for name in names], int)
    allowed = np.full((len(balls), 1), 2**groups - 1, np.uint32)
    allowed[: len(fixed), 0] = [1 << group for group in fixed]
    members = np.array([[[name in ball] for ball in balls] for name in names])
    return Case(np.ones((len(pots), groups), bool), least, least + 1, members, allowed)


def pair_chances(groups):
    return np.array([(groups == row).mean(axis=1) for row in groups])


def without_a_catalogue(monkeypatch):
    monkeypatch.setattr(catalogue, "MOST_KINDS", 0)


@pytest.mark.parametrize("size", [1, 4, 12, 26])
def test_each_ball_is_as_likely_in_each_place_whatever_its_neighbour_drew(size):
    orders = permutations(size, 200_000, np.random.default_rng(size))
    assert (rules.inverse(orders) == orders.argsort(axis=0)).all()
    assert (np.sort(orders, axis=0) == np.arange(size)[:, None]).all()
    for first, second in pairwise(orders.astype(int)):
        counts = np.bincount(first * size + second, minlength=size**2).reshape(size, size)
        assert chisquare(counts[~np.eye(size, dtype=bool)]).pvalue > 0.01 / size


@pytest.mark.parametrize("worth_a_catalogue", [1, 10**9])
def test_a_ceremony_gives_each_ball_the_first_group_that_some_legal_draw_has_for_it(
    monkeypatch, worth_a_catalogue
):
    monkeypatch.setattr(ceremony, "WORTH_A_CATALOGUE", worth_a_catalogue)
    seen = Counter()
    for case in map(small_case, range(120)):
        groups, failed = case.draw("ball_by_ball", 24)
        own = Drawer(case.seats, case.least, case.most, "ball_by_ball")._rules
        order, variants = ceremony.shuffled(own, 24, np.random.default_rng(1)), case.allowed.shape[1]
        for variant in range(variants):
            legal = case.legal_draws(variant)
            seen[bool(legal)] += 1
            for run in range(variant, 24, variants):
                assert failed[run] == (not legal)
                assert failed[run] or tuple(groups[:, run]) == slow_draws.ceremony(legal, order[:, run])
    assert min(seen[True], seen[False]) > 30


def test_every_legal_draw_is_equally_likely():
    p_values = []
    for case in map(small_case, range(80)):
        groups, failed = case.draw("uniform", 4000)
        variants = case.allowed.shape[1]
        for variant in range(variants):
            legal = case.legal_draws(variant)
            assert (failed[variant::variants] == (not legal)).all()
            if legal:
                counts = Counter(map(tuple, groups[:, variant::variants].T.tolist()))
                assert set(counts) <= set(legal)
                if 1 < len(legal) < 400:
                    p_values.append(chisquare([counts[draw] for draw in legal]).pvalue)
    assert len(p_values) > 40
    assert min(p_values) > 0.01 / len(p_values)


@pytest.mark.parametrize("pots", [TIGHT, WORLD_CUP_2026])
def test_the_search_and_the_catalogue_hold_the_same_ceremony(monkeypatch, pots):
    case = confederations(pots, fixed=(0, 1, 3))
    monkeypatch.setattr(ceremony, "WORTH_A_CATALOGUE", 1)
    listed, _ = case.draw("ball_by_ball", 500)
    without_a_catalogue(monkeypatch)
    assert (case.draw("ball_by_ball", 500)[0] == listed).all()
    assert all(slow_draws.is_legal(case.balls(), draw, case.least, case.most) for draw in listed.T[:50])


@pytest.mark.parametrize("pots", [TIGHT, WORLD_CUP_2026])
def test_exchanges_reach_the_chances_that_counting_gives(monkeypatch, pots):
    case, runs = confederations(pots, fixed=(0, 1, 3)), 20_000
    counted = pair_chances(case.draw("uniform", 5 * runs)[0])
    without_a_catalogue(monkeypatch)
    exchanged, _ = case.draw("uniform", runs)
    assert all(slow_draws.is_legal(case.balls(), draw, case.least, case.most) for draw in exchanged.T[:50])
    assert (
        abs(pair_chances(exchanged) - counted) <= 4.5 * np.sqrt(1.2 * counted * (1 - counted) / runs)
    ).all()


@pytest.mark.parametrize(("method", "column"), [("ball_by_ball", "sequential"), ("uniform", "uniform")])
def test_the_2022_world_cup(method, column):
    folder = shared("rules/stages/draw-2022")
    teams, pairs = pd.read_csv(folder / "pots.csv"), pd.read_csv(folder / "pair_probabilities.csv")
    pots = [list(pot["confederations"].str.split(";")) for _, pot in teams.groupby("pot")]
    groups, _ = confederations(pots, fixed=[0], europe="UEFA").draw(method, 200_000)
    numbers = pd.Index(teams["team"]).get_indexer
    chances = pair_chances(groups)[numbers(pairs["team1"]), numbers(pairs["team2"])]
    assert abs(chances - pairs[column]).max() < 0.005


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "pots", [TIGHT, [[str((group + pot) % 6) for group in range(12)] for pot in range(4)]]
)
def test_runs_are_independent(monkeypatch, method, pots):
    # As many runs to a start as in the largest batch.
    monkeypatch.setattr(uniform, "STARTS", uniform.STARTS * 2000 // MOST_RUNS_A_BATCH)
    case, runs = confederations(pots), 2000
    chances = np.array([pair_chances(case.draw(method, runs, seed)[0]) for seed in range(10)])
    mean = chances.mean(axis=0)
    ratio = np.sqrt(chances.var(axis=0, ddof=1).sum() / (mean * (1 - mean) / runs).sum())
    assert 0.9 < ratio < 1.1


@pytest.mark.parametrize("method", METHODS)
def test_a_batch_does_not_depend_on_the_others(method):
    case = confederations(TIGHT)
    drawer = Drawer(case.seats, case.least, case.most, method)

    def batch(runs):
        return drawer.draw(case.members, case.allowed, runs, np.random.default_rng(1))[0]

    sizes = [3000, 20, 1, 700]
    with ThreadPoolExecutor(2) as threads:
        for runs, groups in zip(sizes, threads.map(batch, sizes), strict=True):
            assert (groups == case.draw(method, runs)[0]).all()


@pytest.mark.parametrize("method", METHODS)
def test_the_largest_draw_keeps_its_limits(method):
    case = confederations(
        [
            [chr(97 + (group * pot + pot) % 13 if pot else 97 + group % 13) for group in range(26)]
            for pot in range(8)
        ],
        fixed=[25],
    )
    groups, failed = case.draw(method, 200)
    assert not failed.any()
    assert all(slow_draws.is_legal(case.balls(), draw, case.least, case.most) for draw in groups.T[:10])


@pytest.mark.parametrize("method", METHODS)
def test_one_team_too_many_fails_without_a_search(monkeypatch, method):
    monkeypatch.setattr(search.Search, "_attempt", None)
    case = confederations([["X"] * 9 + [""] * 17] * 3)
    assert case.draw(method, 1)[1].all()
    assert not replace(case, most=case.most + 1).draw(method, 1)[1].any()


def test_a_search_that_is_too_long_is_refused(monkeypatch):
    without_a_catalogue(monkeypatch)
    monkeypatch.setattr(ceremony, "EFFORT", 0)
    monkeypatch.setattr(ceremony, "EFFORT_A_RUN", 0)
    with pytest.raises(InputError, match="too tight"):
        confederations(TIGHT).draw("ball_by_ball", 1000)

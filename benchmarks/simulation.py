"""The simulator: its engine, its command, its threads, and what each option costs beside a plain run."""

import json
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cupcast.core import Model, fit, load_model
from cupcast.tournaments import (
    Tournament,
    default_ratings,
    forecast,
    load_tournament,
    odds_abilities,
    simulate,
)

from .inputs import made_up, scratch
from .timing import Job, Ratio, cupcast, race
from .yardsticks import floor, floor_job

WORLD_CUP = "worldcup-2026"
MILLION = 1_000_000
SUMMARIES = ("survival", "positions", "orders", "bracket", "opponents", "finals", "podium")


@cache
def ratings() -> Model:
    return load_model(default_ratings(load_tournament(WORLD_CUP)))


def model_for(tournament: Tournament, scoring: int = 1) -> Model:
    """Fitted on made-up matches among its teams, with so many times the scores of football."""
    names = {f"Team {number}": team for number, team in enumerate(tournament.teams)}
    matches = made_up(40 * len(names), len(names), []).drop(columns="date").replace(names)
    if scoring > 1:
        matches[["goals1", "goals2"]] = np.random.default_rng(1).poisson(1.4 * scoring, (len(matches), 2))
    return fit({"model": {"family": "dixon_coles", "goals": {"team_effects": True}}}, matches)


def simulating(tournament: Tournament, model: Model, runs: int = MILLION, jobs: int = 1, **more: Any) -> Job:
    return lambda: simulate(tournament, model, runs, jobs=jobs, **more).survival


def two_rounds_played(tournament: Tournament) -> pd.DataFrame:
    """Made-up results of each group's first four matches."""
    groups = tournament.format.groups.values()
    rows = [(teams[i], teams[j]) for teams in groups for i, j in ((0, 1), (2, 3), (0, 2), (1, 3))]
    goals1, goals2 = np.random.default_rng(1).poisson(1.3, (2, len(rows)))
    days = pd.Timestamp(str(tournament.start)) + pd.to_timedelta(np.arange(len(rows)) % 4, "D")
    return pd.DataFrame(rows, columns=["team1", "team2"]).assign(goals1=goals1, goals2=goals2, date=days)


def before_the_draw(tournament: Tournament) -> Tournament:
    """The same field in four pots, with six made-up confederations kept apart."""
    groups = np.array(list(tournament.format.groups.values()))
    kinds = np.add.outer(*map(np.arange, groups.shape)) % 6
    draw = {
        "pots": groups.T.tolist(),
        "fixed": {"Mexico": "A", "Canada": "B", "United States": "D"},
        "confederations": {f"Zone {kind}": groups[kinds == kind].tolist() for kind in range(6)},
    }
    return own_format("pots", {"extends": WORLD_CUP, "draw": draw})


def own_format(name: str, document: dict[str, Any]) -> Tournament:
    path: Path = scratch() / f"{name}.yaml"
    path.write_text(json.dumps({"name": name, **document}, ensure_ascii=False), encoding="utf-8")
    return load_tournament(path)


def engine() -> Iterator[Ratio]:
    tournament = load_tournament(WORLD_CUP)
    yardstick, seconds = race(floor_job, simulating(tournament, ratings()), rounds=5)
    yield Ratio("a million 2026 World Cups, engine", seconds / yardstick, "floors", 3.5, 2, seconds)
    jobs = [simulating(tournament, ratings(), jobs=count) for count in (1, 2)]
    one, two = race(*jobs, clock=time.perf_counter, rounds=5)
    yield Ratio("the same on two threads, wall", one / two, "times faster", None, None, two, True)


def command() -> Iterator[Ratio]:
    wall = cupcast("simulate", WORLD_CUP, "--jobs", 2, rounds=5).wall
    yield Ratio(f"cupcast simulate {WORLD_CUP}, wall, two cores", wall / floor(), "floors", 5, 3, wall)
    wall, megabytes = cupcast("simulate", WORLD_CUP, "--jobs", 2, "--runs", 10 * MILLION)
    yield Ratio("the same with ten million runs", megabytes, "MB", 400, None, wall)
    wall = cupcast("--help", rounds=5).wall
    yield Ratio("cupcast --help, wall", wall / floor(), "floors", 1, None, wall)


def options() -> Iterator[Ratio]:
    tournament, league, model = load_tournament(WORLD_CUP), load_tournament("league-example"), ratings()

    def summarised() -> list[pd.DataFrame]:
        made = simulate(tournament, model, MILLION, jobs=1, show=SUMMARIES)
        return [made.table(name) for name in SUMMARIES]

    variants = {
        "with 48 played matches": (simulating(tournament, model, played=two_rounds_played(tournament)), 1.5),
        "with all summaries": (summarised, 1.5),
        "with pots": (simulating(before_the_draw(tournament), model), 3),
        "with uncertain strengths": (simulating(tournament, model, uncertain=True), 3),
    }
    seasons = MILLION * 104 // 380  # as many matches in all
    others = [*(job for job, _ in variants.values()), simulating(league, model_for(league), seasons)]
    plain, *times, of_league = race(simulating(tournament, model), *others)
    for (name, (_, required)), seconds in zip(variants.items(), times, strict=True):
        yield Ratio(f"a million World Cups {name}", seconds / plain, "plain runs", required, None, seconds)
    yield Ratio("a 20-team league, per match played", of_league / plain, "plain runs", 2, None, of_league)


def title_odds(tournament: Tournament) -> pd.DataFrame:
    """Made-up odds near the ratings' own chances."""
    survival = simulate(tournament, model_for(tournament), 20_000, jobs=1).survival
    return pd.DataFrame({"team": survival["team"], "outright_odds": 0.85 / (survival["champion"] + 1e-3)})


def inversion() -> Iterator[Ratio]:
    tournament = load_tournament(WORLD_CUP)
    odds = title_odds(tournament)
    plain, seconds = race(simulating(tournament, ratings()), lambda: odds_abilities(tournament, odds, jobs=1))
    yield Ratio("title odds turned into abilities", seconds / plain, "plain runs", 5, None, seconds)

    def informed(**knowledge: Any) -> Job:
        return lambda: forecast(tournament, ratings(), jobs=1, **knowledge).survival

    prices = {"odds_win1": 2.1, "odds_draw": 3.3, "odds_win2": 3.6}
    played = two_rounds_played(tournament)
    coming = played[["team1", "team2"]].assign(**prices)
    elo = pd.DataFrame({"team": tournament.teams, "elo": np.linspace(2100, 1500, len(tournament.teams))})
    variants = {
        "title odds": informed(odds=odds),
        "title odds after 48 matches": informed(odds=odds, played=played),
        "match odds, an Elo list and an adjustment": informed(odds=coming, ratings=elo, adjust="Spain=-5%"),
    }
    plain, *times = race(simulating(tournament, ratings()), *variants.values())
    for name, seconds in zip(variants, times, strict=True):
        yield Ratio(f"a million World Cups with {name}", seconds / plain, "plain runs", 4, 2, seconds)

"""Formats of several stages, the tables of match day, and leagues whose strengths move."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

import numpy as np
import pandas as pd

from cupcast.core import load_model
from cupcast.tournaments import default_ratings, find_situation, forecast, load_tournament, simulate

from .inputs import scratch
from .simulation import MILLION, WORLD_CUP, model_for, own_format, ratings, simulating, two_rounds_played
from .survey import Measured, measure
from .timing import Job, Ratio, cupcast, race

NATIONS = (
    "worldcup-1982",
    "euro-2016-qualifying",
    "worldcup-2018-qualifying-uefa",
    "worldcup-2026-qualifying-uefa",
    "nations-league-2024-25",
    "afcon-2027-qualifying",
)
MATCHES = 104 * MILLION  # those of a plain run


def season(clubs: int, played: float = 0.5, seasons: int = 1) -> pd.DataFrame:
    """Made-up double round robins, the last of which is partly played."""
    rng, strengths, parts = np.random.default_rng(1), np.linspace(0.4, -0.4, clubs), []
    for year in range(2030 - seasons, 2030):
        home, away = rng.permutation(list(permutations(range(clubs), 2))).T
        gap = strengths[home] - strengths[away]
        table = pd.DataFrame(
            {"team1": [f"Side {club}" for club in home], "team2": [f"Side {club}" for club in away]}
        )
        table["date"] = pd.date_range(f"{year}-08-10", f"{year + 1}-05-20", len(table)).normalize()
        parts.append(
            table.assign(goals1=rng.poisson(np.exp(0.4 + gap)), goals2=rng.poisson(np.exp(0.15 - gap)))
        )
    return pd.concat([*parts[:-1], parts[-1].head(int(played * len(parts[-1])))], ignore_index=True)


def per_match() -> Iterator[Ratio]:
    jobs: dict[str, Job] = {}
    for tournament in map(load_tournament, NATIONS):
        model = load_model(default_ratings(tournament))
        jobs[tournament.name] = simulating(tournament, model, MATCHES // tournament.match_count)
    for name, clubs in (("scottish-premiership", 12), ("championship", 24), ("serie-a", 20)):
        state = find_situation(name, season(clubs, played=1).assign(goals1=np.nan, goals2=np.nan))
        jobs[name] = partial(
            simulate, state, model_for(state.tournament), MATCHES // state.tournament.match_count, jobs=1
        )
    plain, *times = race(simulating(load_tournament(WORLD_CUP), ratings()), *jobs.values())
    for name, seconds in zip(jobs, times, strict=True):
        yield Ratio(f"{name}, per match played", seconds / plain, "plain runs", 2, 1.2, seconds)


def qualifying_to_final() -> Iterator[Ratio]:
    """With its groups pasted in, and with its draws, which have a target of their own on top."""
    drawn = load_tournament("euro-2028-qualifying")
    sizes, teams = drawn.tables[0].sizes, iter(drawn.teams)
    groups = {
        name: [next(teams) for _ in range(size)] for name, size in zip("ABCDEFGHIJKL", sizes, strict=True)
    }
    pasted = own_format("pasted", {"extends": drawn.name, "groups": groups})
    model, runs = load_model(default_ratings(drawn)), MATCHES // drawn.match_count
    plain, *times = race(
        simulating(load_tournament(WORLD_CUP), ratings()),
        *(simulating(each, model, runs) for each in (pasted, drawn)),
    )
    yield Ratio(
        f"{drawn.name} with real groups, per match played", times[0] / plain, "plain runs", 2, 1.2, times[0]
    )
    yield Ratio(
        f"{drawn.name} from its pots, per match played", times[1] / plain, "plain runs", 5, 2.5, times[1]
    )


def match_day() -> Iterator[Ratio]:
    tournament = load_tournament(WORLD_CUP)
    state = find_situation(tournament, two_rounds_played(tournament))

    def stakes() -> pd.DataFrame:
        return simulate(state, ratings(), MILLION, jobs=1, show=["stakes"]).stakes

    plain, seconds = race(simulating(tournament, ratings()), stakes, rounds=3)
    yield Ratio("stakes for the next round", seconds / plain, "plain runs", 1.6, 1.2, seconds)
    for played in (0.2, 0.6):
        state = find_situation("premier-league", season(20, played, seasons=3))
        model = forecast("premier-league", played=season(20, played, seasons=3), runs=1).model
        jobs = [partial(simulate, state, model, 300_000, jobs=1, uncertain=moves) for moves in (False, True)]
        fixed, moving = race(*jobs)
        yield Ratio(
            f"a league with moving strengths, {played:.0%} played",
            moving / fixed,
            "fixed runs",
            3,
            1.5,
            moving,
        )


def memory() -> Iterator[Ratio]:
    pots = [[f"Side {26 * pot + seat}" for seat in range(26)] for pot in range(7)]
    formats = {
        "seven pots of 26": ({"draw": {"pots": pots}}, 1),
        "a basketball league": ({"groups": {"League": pots[0][:20]}, "group_stage": {"meetings": 2}}, 70),
    }
    for work, (document, scoring) in formats.items():
        tournament = own_format("large", document)
        model_for(tournament, scoring).save(scratch() / "large.json")
        options = ("--model", scratch() / "large.json", "--uncertain", "--runs", 20_000, "--jobs", 2)
        wall, megabytes = cupcast("simulate", scratch() / "large.yaml", *options)
        yield Ratio(f"{work} with --uncertain", megabytes, "MB", 600, None, wall)


def forecasts() -> Iterator[Measured]:
    def league(seasons: int) -> Job:
        return partial(forecast, "premier-league", played=season(20, seasons=seasons), runs=100_000, jobs=1)

    def every_table(runs: int) -> Job:
        played = two_rounds_played(load_tournament(WORLD_CUP))
        return partial(forecast, WORLD_CUP, played=played, runs=runs, jobs=1, show="all")

    def qualifying(runs: int) -> Job:
        return partial(forecast, "euro-2028-qualifying", runs=runs, jobs=1)

    def scenario(results: int) -> Job:
        pairs = two_rounds_played(load_tournament(WORLD_CUP)).head(results)
        given = [
            f"{first} beats {second}" for first, second in zip(pairs["team1"], pairs["team2"], strict=True)
        ]
        return partial(forecast, WORLD_CUP, given=given, runs=100_000, jobs=1)

    yield measure("forecast a league from its file", league, (1, 30), "seasons")
    yield measure("forecast with every table counted", every_table, (10_000, 10_000_000), "runs")
    yield measure("forecast euro-2028-qualifying", qualifying, (10_000, 1_000_000), "runs")
    yield measure("forecast a scenario", scenario, (1, 48), "results")

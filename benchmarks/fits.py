"""Fits against two Poisson regressions on the same rows and columns, and against smaller fits."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from cupcast.core import fit, load_model, load_spec
from cupcast.core.copulas import COPULAS, ROTATABLE
from cupcast.data import read_matches

from .inputs import CUP_COVARIATES, LEAGUE_COVARIATES, leagues, scratch, world_cups
from .timing import Job, Ratio, python, race
from .yardsticks import glm_pair

PAIRS = "GLM pairs"
FIXED_SHRINKAGE = {"strength": 5, "style": 50}


def fitting(matches: pd.DataFrame, model: dict[str, Any], **sections: dict[str, Any]) -> Job:
    """The whole of `fit` on matches that have been read, standard errors included."""
    spec = load_spec({"model": model, **sections})
    return lambda: fit(spec, matches)


def league_copula(matches: pd.DataFrame, copula: str, margins: str = "poisson", rotation: int = 0) -> Job:
    """Eleven coefficients a side."""
    goals = {"own": LEAGUE_COVARIATES, "opponent": LEAGUE_COVARIATES}
    model = {"family": "copula", "copula": copula, "rotation": rotation, "margins": margins}
    return fitting(matches, {**model, "equal": False, "goals": goals}, data={"venue": "home"})


def copulas() -> Iterator[Ratio]:
    columns = [f"{name}{side}" for name in LEAGUE_COVARIATES for side in (1, 2)]
    others = [("frank", margins) for margins in ("nb1", "nb2", "pig", "zip")]
    for rows in (3060, 24_204):
        matches = read_matches(leagues().head(rows))
        kinds = [("frank", "poisson"), ("gaussian", "poisson"), *others]
        jobs = [league_copula(matches, *kind) for kind in kinds]
        pair, *times = race(glm_pair(matches, (columns, columns)), *jobs, budget=2)
        for (copula, margins), seconds in zip(kinds, times, strict=True):
            targets = (2.5, 1.5) if (copula, margins) == kinds[0] else (20, 8)
            work = f"{copula} copula, {margins} margins, {rows:,} rows"
            yield Ratio(work, seconds / pair, PAIRS, *targets, seconds)


def slowest_copula() -> Iterator[Ratio]:
    matches = read_matches(leagues().head(3060))
    kinds = [(name, turn) for name in COPULAS for turn in ((0, 90, 180, 270) if name in ROTATABLE else (0,))]
    times = race(*(league_copula(matches, name, rotation=turn) for name, turn in kinds), rounds=3)
    seconds, (name, turn) = max(zip(times, kinds, strict=True))
    work = f"slowest of {len(kinds)} copulas ({name}{f' {turn}' if turn else ''}), 3,060 rows"
    yield Ratio(work, seconds / times[kinds.index(("frank", 0))], "Frank fits", 10, None, seconds)


def many_rows(times_over: int) -> Job:
    rows = leagues().head(24_000).drop(columns="date")
    return league_copula(read_matches(pd.concat([rows] * times_over, ignore_index=True)), "frank")


def scaling() -> Iterator[Ratio]:
    small, large = race(many_rows(1), many_rows(10), rounds=3)
    yield Ratio("Frank copula, 240,000 rows", large / small, "fits of 24,000", 12, None, large)
    process = python("-c", "from benchmarks.fits import many_rows; many_rows(10)()")
    yield Ratio("Frank copula, 240,000 rows, whole process", process.megabytes, "MB", 1500)


def lasso() -> Iterator[Ratio]:
    matches, own = world_cups(), [*CUP_COVARIATES, "confed"]
    first, second = ([*(f"{name}{side}" for name in own), "knockout"] for side in (1, 2))
    model = {
        "family": "copula",
        "copula": "frank",
        "equal": False,
        "goals": {"own": own, "match": "knockout"},
    }
    path = fitting(matches, model, data={"venue": "as_listed"}, estimator={"method": "lasso"})
    pair, seconds = race(glm_pair(matches, (first, second)), path, rounds=5)
    yield Ratio(
        "LASSO path of 100 values, Frank, 320 rows, 22 a side", seconds / pair, PAIRS, 200, 70, seconds
    )


def boosting() -> Iterator[Ratio]:
    matches = world_cups()
    matches = matches.assign(**{name: matches[f"{name}1"] - matches[f"{name}2"] for name in CUP_COVARIATES})
    terms = {"goals": {"difference": CUP_COVARIATES}, "dependence": {"abs_difference": CUP_COVARIATES}}
    for cyclic in (True, False):
        estimator = {"method": "boosting", "steps": 1000, "cyclic": cyclic}
        model = {"family": "bivariate_poisson", **terms}
        steps = fitting(matches, model, data={"venue": "as_listed"}, estimator=estimator)
        pair, seconds = race(glm_pair(matches, (CUP_COVARIATES, CUP_COVARIATES)), steps, rounds=5)
        work = f"1,000 {'' if cyclic else 'non'}cyclic boosting steps, 320 rows, 16 covariates"
        yield Ratio(work, seconds / pair, PAIRS, 30, 15, seconds)


def linked_leagues(clubs: int, cup_ties_a_club: float = 0.25) -> pd.DataFrame:
    """Two seasons of leagues of 20, and cup ties between clubs that are drawn from all of them."""
    rng = np.random.default_rng(1)
    home, away = np.nonzero(~np.eye(20, dtype=bool))
    firsts = np.tile(np.arange(0, clubs, 20), 2)[:, None]
    hosts = rng.integers(clubs, size=round(cup_ties_a_club * clubs))
    visitors = (hosts + rng.integers(1, clubs, size=len(hosts))) % clubs
    sides = np.array([np.append(firsts + home, hosts), np.append(firsts + away, visitors)])
    attack, defence = rng.normal(0, 0.2, (2, clubs))
    goals = rng.poisson(np.exp(attack[sides] - defence[sides[::-1]] + [[0.35], [0.1]]))
    teams = np.array([f"Club {number}" for number in range(clubs)])[sides]
    dates = np.datetime64("2024-01-01") + rng.integers(730, size=len(sides[0])).astype("timedelta64[D]")
    columns = {"date": dates, "team1": teams[0], "team2": teams[1], "goals1": goals[0], "goals2": goals[1]}
    return read_matches(pd.DataFrame(columns))


def club_ratings(clubs: int, shrinkage: object = FIXED_SHRINKAGE, cup_ties_a_club: float = 0.25) -> Job:
    model = {"family": "dixon_coles", "goals": {"team_effects": True, "shrinkage": shrinkage}}
    return fitting(
        linked_leagues(clubs, cup_ties_a_club), model, data={"venue": "home", "half_life_days": 365}
    )


def saved_and_drawn(clubs: int) -> None:
    """What `fit --save` and then `simulate --uncertain` ask of a model."""
    model: Any = club_ratings(clubs)()
    model.save(scratch() / "clubs.json")
    load_model(scratch() / "clubs.json").draw_coefficients(400, np.random.default_rng(1))


def many_clubs() -> Iterator[Ratio]:
    kinds = {"fixed shrinkage": (FIXED_SHRINKAGE, 0.25), "chosen shrinkage": ("auto", 0.25)}
    kinds["fixed shrinkage, four times the cup ties"] = (FIXED_SHRINKAGE, 1)
    for kind, settings in kinds.items():
        few, many = race(club_ratings(280, *settings), club_ratings(2800, *settings))
        yield Ratio(f"2,800 clubs in linked leagues, {kind}", many / few, "fits of 280", 40, 15, many)
    for clubs in (2800, 5000):
        process = python("-c", f"from benchmarks.fits import saved_and_drawn; saved_and_drawn({clubs})")
        work = f"{clubs:,} clubs fitted, saved and drawn from, whole process"
        yield Ratio(work, process.megabytes, "MB", 1000, None, process.wall)

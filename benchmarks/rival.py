"""The models that penaltyblog also has, fitted by both to the same matches."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from cupcast.data import read_matches

from .fits import fitting
from .inputs import internationals, leagues
from .timing import Job, Ratio, once, race

FASTER = "times faster"
SHARED_MODELS: dict[str, dict[str, Any]] = {
    "PoissonGoalsModel": {"family": "independent"},
    "DixonColesGoalModel": {"family": "dixon_coles"},
    "BivariatePoissonGoalModel": {"family": "bivariate_poisson"},
    "NegativeBinomialGoalModel": {"family": "independent", "margins": "nb1"},
    "ZeroInflatedPoissonGoalsModel": {"family": "independent", "margins": "zip"},
}


def penaltyblog(name: str, matches: pd.DataFrame, weights: np.ndarray | None = None) -> Job:
    from penaltyblog import models

    goals = [matches[side].to_numpy(dtype=int, copy=True) for side in ("goals1", "goals2")]
    teams = [matches[side].to_numpy(dtype=str) for side in ("team1", "team2")]
    return lambda: getattr(models, name)(*goals, *teams, weights).fit()


def on_internationals() -> Iterator[Ratio]:
    matches, half_life = internationals(8), 900
    weights = 0.5 ** ((matches["date"].max() - matches["date"]).dt.days.to_numpy() / half_life)
    theirs = once(penaltyblog("DixonColesGoalModel", matches, weights))
    for kind, shrinkage in (("fixed", 2), ("chosen", "auto")):
        model = {"family": "dixon_coles", "goals": {"team_effects": True, "shrinkage": shrinkage}}
        (ours,) = race(fitting(matches, model, data={"half_life_days": half_life}), rounds=5)
        targets = (30, 100) if kind == "fixed" else (2, 10)
        work = f"Dixon-Coles, 8 years of internationals, {kind} shrinkage"
        yield Ratio(work, theirs / ours, FASTER, *targets, ours, higher_is_better=True)


def on_a_league() -> Iterator[Ratio]:
    """penaltyblog's own model is the unshrunken one. Ours by default also chooses the shrinkage."""
    for label, rows in (("one season", 306), ("ten seasons", 3060)):
        matches = read_matches(leagues().head(rows)[["date", "team1", "team2", "goals1", "goals2"]])
        for name, family in SHARED_MODELS.items():
            models = [{**family, "goals": {"team_effects": True, "shrinkage": s}} for s in (0, "auto")]
            jobs = [fitting(matches, model, data={"venue": "home"}) for model in models]
            theirs, *times = race(penaltyblog(name, matches), *jobs, rounds=3)
            for kind, ours in zip(("no", "chosen"), times, strict=True):
                work = f"{' '.join(family.values())}, {label}, {kind} shrinkage"
                yield Ratio(work, theirs / ours, FASTER, 4, 10, ours, higher_is_better=True)

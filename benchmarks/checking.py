"""The margins that allow less variance than Poisson, diagonal inflation, and the checks of a fit."""

from collections.abc import Iterator
from typing import Any

from cupcast.core import diagnose, load_spec
from cupcast.core.margins import weibull
from cupcast.data import read_matches

from .fits import fitting, league_copula
from .inputs import LEAGUE_COVARIATES, leagues
from .rival import FASTER
from .timing import Ratio, race

FRANK = {"family": "copula", "copula": "frank"}
AT_HOME = {"venue": "home"}
GOALS = {"own": LEAGUE_COVARIATES, "opponent": LEAGUE_COVARIATES}


def margins() -> Iterator[Ratio]:
    for rows in (3060, 24_204):
        matches = read_matches(leagues().head(rows))
        jobs = {
            f"{name} margins": league_copula(matches, "frank", name) for name in ("com_poisson", "weibull")
        }
        inflated = {**FRANK, "diagonal_inflation": True, "equal": False, "goals": GOALS}
        jobs["diagonal inflation"] = fitting(matches, inflated, data=AT_HOME)
        frank, *times = race(league_copula(matches, "frank"), *jobs.values(), budget=2)
        for work, seconds in zip(jobs, times, strict=True):
            yield Ratio(
                f"frank copula, {work}, {rows:,} rows", seconds / frank, "Frank fits", 5, None, seconds
            )


def weibull_copula() -> Iterator[Ratio]:
    """Against penaltyblog's model of the same name. A first fit also works out the series of the margin."""
    from penaltyblog.models import WeibullCopulaGoalsModel

    model = {**FRANK, "margins": "weibull", "goals": {"team_effects": True, "shrinkage": 0}}
    for label, rows in (("one season", 306), ("ten seasons", 3060)):
        matches = read_matches(leagues().head(rows)[["date", "team1", "team2", "goals1", "goals2"]])
        goals = [matches[side].to_numpy(dtype=int, copy=True) for side in ("goals1", "goals2")]
        teams = [matches[side].to_numpy(dtype=str) for side in ("team1", "team2")]
        fits: dict[str, Any] = {}
        ours = fitting(matches, model, data=AT_HOME)

        def theirs(columns: tuple[Any, ...] = (*goals, *teams), fits: dict[str, Any] = fits) -> None:
            fits["theirs"] = WeibullCopulaGoalsModel(*columns)
            fits["theirs"].fit()

        def first(ours: Any = ours, fits: dict[str, Any] = fits) -> None:
            weibull.chebyshev_series.cache_clear()
            fits["ours"] = ours()

        rival, *times = race(theirs, first, ours, rounds=3)
        for kind, seconds in zip(("first", "later"), times, strict=True):
            work = f"Weibull copula, {label}, {kind} fit"
            yield Ratio(work, rival / seconds, FASTER, 4, 10, seconds, higher_is_better=True)
        lead = fits["ours"].log_likelihood - fits["theirs"].loglikelihood
        yield Ratio(f"Weibull copula, {label}", lead, "higher log-likelihood", 0, higher_is_better=True)


def diagnosing() -> Iterator[Ratio]:
    spec = load_spec({"data": AT_HOME, "model": {**FRANK, "goals": GOALS}})
    few, many = (read_matches(leagues().head(rows)) for rows in (2420, 24_200))
    small, large = race(lambda: diagnose(spec, few), lambda: diagnose(spec, many))
    yield Ratio("diagnose, Frank copula, 24,200 rows", large / small, "checks of 2,420", 12, None, large)

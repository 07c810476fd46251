"""Each call of the Python API, on made-up inputs that nothing was tuned to."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import pandas as pd

from cupcast.core import Holdout, Model, backtest, compare, diagnose, fit, load_model, predict
from cupcast.core.explore import explore
from cupcast.data import join_covariates, read_covariates, read_matches
from cupcast.tournaments import forecast_matches, load_tournament

from .fits import fitting
from .inputs import made_up, scratch
from .reading import results_file
from .simulation import WORLD_CUP, model_for, own_format, ratings, simulating, two_rounds_played
from .survey import Measured, measure
from .timing import Job

# Ten seasons of a league are the usual input, and five World Cups where terms are being selected.
MATCHES = (300, 30_000)
FEW_MATCHES = (100, 3200)
RUNS = (10_000, 10_000_000)

COVARIATES = list("abcdefgh")
LINEAR = {"goals": {"own": COVARIATES, "opponent": COVARIATES}}
TEAMS = {"goals": {"team_effects": True}}
FRANK = {"family": "copula", "copula": "frank"}


@cache
def matches(rows: int) -> pd.DataFrame:
    return read_matches(made_up(rows, max(rows // 100, 18), COVARIATES, seed=3))


def files() -> Iterator[Measured]:
    def reading(extension: str, rows: int) -> Job:
        path, table = scratch() / f"{rows}{extension}", pd.read_csv(results_file(rows))
        writers = {
            ".xlsx": table.to_excel,
            ".parquet": table.to_parquet,
            ".json": partial(table.to_json, orient="records"),
        }
        writers.get(extension, table.to_csv)(path, index=False)
        return partial(read_matches, path)

    def joining(rows: int) -> Job:
        table = matches(rows)
        values = table[["team1", "date", "a1"]].set_axis(["team", "as_of", "value"], axis=1)
        values = values.drop_duplicates(["team", "as_of"])
        return lambda: join_covariates(table, read_covariates(values), ["value"])

    def saving(teams: int) -> Job:
        model, path = fit({"model": TEAMS}, made_up(20 * teams, teams, [])), scratch() / "model.json"
        return lambda: (model.save(path), load_model(path))

    yield measure("read CSV", lambda rows: partial(read_matches, results_file(rows)), (300, 500_000))
    yield measure("read gzip", partial(reading, ".csv.gz"), (300, 50_000))
    yield measure("read JSON", partial(reading, ".json"), (300, 30_000))
    yield measure("read Parquet", partial(reading, ".parquet"), (300, 500_000))
    yield measure("read xlsx", partial(reading, ".xlsx"), (300, 3000))
    yield measure("read and join dated covariates", joining, MATCHES)
    yield measure("save and load a model", saving, (18, 600), "teams")


def models() -> Iterator[Measured]:
    def fits(work: str, model: dict[str, Any], sizes: tuple[int, int] = MATCHES, **more: Any) -> Measured:
        return measure(f"fit {work}", lambda rows: fitting(matches(rows), model, **more), sizes)

    for family in ("independent", "dixon_coles", "bivariate_poisson"):
        yield fits(f"{family}, team effects", {"family": family, **TEAMS})
    for copula in ("frank", "gaussian", "student_t", "gumbel"):
        yield fits(f"{copula} copula", {**FRANK, "copula": copula, **LINEAR})
    for margins in ("nb1", "nb2", "pig", "zip"):
        yield fits(f"{margins} margins", {"margins": margins, **LINEAR})
    yield fits("a spline and a tensor product", {"goals": {"smooth": [{"own": "a"}, {"own": ["b", "c"]}]}})
    yield fits(
        "on Elo and form", {"goals": {"difference": ["elo", "form"]}}, features={"elo": {}, "form": {}}
    )
    features = {"ability": {"refit_days": 365}}
    yield fits("on abilities", {"goals": {"difference": "ability"}}, FEW_MATCHES, features=features)
    estimators: dict[str, dict[str, Any]] = {
        "LASSO": {"method": "lasso"},
        "LASSO, 5 folds": {"method": "lasso", "choose": "cv", "folds": 5},
        "boosting, 5 folds of 200 steps": {"method": "boosting", "max_steps": 200, "folds": 5},
        "a forest of 100 trees": {"method": "forest", "trees": 100},
        "boosted trees": {"method": "boosted_trees"},
    }
    for work, estimator in estimators.items():
        yield fits(work, LINEAR, FEW_MATCHES, estimator=estimator)


def evaluation() -> Iterator[Measured]:
    spec = {"model": {**FRANK, **LINEAR}}
    grid = {**spec, "compare": {"copula": ["frank", "gaussian", "clayton", "plackett"]}}

    def predicting(rows: int, uncertain: bool = False) -> Job:
        model: Model = fit(spec, matches(MATCHES[0]))
        return partial(predict, model, matches(rows), uncertain=uncertain)

    def following_odds(rows: int) -> Job:
        fixtures = (
            matches(rows).drop_duplicates(["team1", "team2"]).assign(odds_win1=2, odds_draw=4, odds_win2=4)
        )
        fixtures = fixtures.assign(date=pd.date_range("2030-01-01", periods=len(fixtures), freq="5D"))
        model = fit({"model": TEAMS}, matches(rows))
        return partial(forecast_matches, model, fixtures, odds=fixtures)

    def on_matches(call: Callable[[pd.DataFrame], object]) -> Callable[[int], Job]:
        return lambda rows: partial(call, matches(rows))

    yield measure("predict", predicting, MATCHES)
    yield measure("predict with intervals", partial(predicting, uncertain=True), (300, 3000))
    yield measure("predict with match odds", following_odds, (300, 3000))
    yield measure("explore", on_matches(explore), MATCHES)
    yield measure("diagnose", on_matches(lambda rows: diagnose(spec, rows)), MATCHES)
    yield measure("compare 4 copulas", on_matches(lambda rows: compare(grid, rows, jobs=1)), MATCHES)
    holdout = Holdout("5")
    yield measure(
        "backtest, 5 folds",
        on_matches(lambda rows: backtest(spec, rows, None, holdout, jobs=1).scores),
        MATCHES,
    )


def formats() -> Iterator[Measured]:
    ties = [[f"Side {2 * tie}", f"Side {2 * tie + 1}"] for tie in range(8)]
    rounds = [{"name": "first_round", "ties": ties}, {"name": "quarter_final", "legs": 2}]
    cup = own_format("cup", {"knockout": [*rounds, {"name": "semi_final", "legs": 2}, {"name": "final"}]})
    kinds = {
        "groups and best thirds": load_tournament("euro-2024"),
        "pots": load_tournament("euro-2028"),
        "a knockout with two legs": cup,
        "a league": load_tournament("league-example"),
        "a 36-team phase": load_tournament("champions-league-example"),
    }
    for work, tournament in kinds.items():
        yield measure(
            f"simulate {work}", partial(simulating, tournament, model_for(tournament)), RUNS, "runs"
        )
    world_cup = load_tournament(WORLD_CUP)
    live = partial(simulating, world_cup, ratings(), played=two_rounds_played(world_cup))
    yield measure("simulate with played matches", live, RUNS, "runs")

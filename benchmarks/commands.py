"""Each command in a process of its own: wall time with start-up, and the peak resident size."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pandas as pd

from cupcast.tournaments import load_tournament

from .inputs import scratch
from .reading import results_file
from .simulation import WORLD_CUP, title_odds, two_rounds_played
from .survey import Measured, Sizes
from .timing import cupcast

MATCHES = (3000, 500_000)


def command(work: str, line: Callable[[int], list[object]], sizes: Sizes, unit: str = "matches") -> Measured:
    runs = {size: cupcast(*line(size)) for size in set(sizes)}
    small, large = (runs[size] for size in sizes)
    return Measured(f"cupcast {work}, wall", sizes, unit, (small.wall, large.wall), large.megabytes)


def written(name: str, table: pd.DataFrame) -> Path:
    table.to_csv(path := scratch() / name, index=False)
    return path


def commands() -> Iterator[Measured]:
    model, tournament = scratch() / "fitted.json", load_tournament(WORLD_CUP)
    played, odds = two_rounds_played(tournament), written("odds.csv", title_odds(tournament))

    def on_results(*words: object) -> Callable[[int], list[object]]:
        return lambda rows: [*words, results_file(rows)]

    def fixtures(rows: int) -> list[object]:
        table = pd.read_csv(results_file(3000)).sample(rows, replace=True, random_state=1)
        return ["predict", "--model", model, "--fixtures", written("fixtures.csv", table.iloc[:, 1:3])]

    def standings(rows: int) -> list[object]:
        return ["standings", WORLD_CUP, "--played", written("played.csv", played.head(rows))]

    def drafting(rows: int) -> list[object]:
        return ["init", results_file(rows), "--to", scratch() / f"draft-{rows}"]

    yield command("fit", on_results("fit", "internationals", "--save", model, "--matches"), MATCHES)
    yield command("predict", fixtures, (1, 3000), "fixtures")
    yield command("explore", on_results("explore", "--matches"), MATCHES)
    yield command("diagnose", on_results("diagnose", "league-static", "--matches"), MATCHES)
    yield command("compare", on_results("compare", "league-static", "--matches"), (300, 3000))
    yield command(
        "backtest", on_results("backtest", "league-static", "--by", "year", "--matches"), (3000, 30_000)
    )
    yield command("init", drafting, MATCHES)
    yield command("standings", standings, (4, 48))
    yield command(
        "simulate, report",
        lambda runs: ["simulate", WORLD_CUP, "--runs", runs, "-o", scratch() / "report.html"],
        (10_000, 10_000_000),
        "runs",
    )
    yield command("abilities", lambda _: ["abilities", WORLD_CUP, "--covariates", odds], (48, 48), "teams")
    yield command("tournaments", lambda _: ["tournaments"], (1, 1), "list")
    yield command("schema", lambda _: ["schema", "spec"], (1, 1), "schema")

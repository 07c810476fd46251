"""Prints each ratio beside its target, then the time and memory of every call on two sizes of input."""

import logging
import platform
import sys
from argparse import ArgumentParser
from os import cpu_count

from threadpoolctl import threadpool_limits

from . import (
    backtests,
    calls,
    checking,
    commands,
    draws,
    exports,
    fits,
    moving,
    reading,
    rival,
    simulation,
    stages,
)
from .inputs import SHARED
from .survey import Measured
from .timing import Ratio
from .yardsticks import floor

TARGETS = {
    "engine": simulation.engine,
    "command": simulation.command,
    "options": simulation.options,
    "stages": stages.per_match,
    "qualifying": stages.qualifying_to_final,
    "match-day": stages.match_day,
    "memory": stages.memory,
    "draws": draws.draws,
    "inversion": simulation.inversion,
    "reading": reading.reading,
    "internationals": rival.on_internationals,
    "league": rival.on_a_league,
    "copulas": fits.copulas,
    "margins": checking.margins,
    "weibull": checking.weibull_copula,
    "diagnose": checking.diagnosing,
    "slowest": fits.slowest_copula,
    "scaling": fits.scaling,
    "clubs": fits.many_clubs,
    "moving": moving.moving_strengths,
    "lasso": fits.lasso,
    "boosting": fits.boosting,
    "backtest": backtests.backtests,
}
SURVEYS = {
    "files": calls.files,
    "models": calls.models,
    "evaluation": calls.evaluation,
    "formats": calls.formats,
    "forecasts": stages.forecasts,
    "exports": exports.exports,
    "commands": commands.commands,
}
GROUPS = {"targets": list(TARGETS), "survey": list(SURVEYS)}


def print_row(*cells: object, widths: tuple[int, ...]) -> None:
    print(
        f"| {' | '.join(f'{cell!s:{width}}' for cell, width in zip(cells, widths, strict=True))} |",
        flush=True,
    )


def print_header(*cells: str, widths: tuple[int, ...]) -> None:
    print()
    print_row(*cells, widths=widths)
    print_row(*("-" * width for width in widths), widths=widths)


def duration(seconds: float | None) -> str:
    return "" if seconds is None else f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.1f} ms"


def ratio_cells(ratio: Ratio) -> tuple[object, ...]:
    verdict = "" if ratio.required is None else "pass" if ratio.meets(ratio.required) else "FAIL"
    if ratio.goal is not None and ratio.meets(ratio.goal):
        verdict = "goal met"
    value = f"{ratio.value:,.{0 if ratio.value >= 100 else 2}f} {ratio.unit}"
    return ratio.work, duration(ratio.seconds), value, ratio.required or "", ratio.goal or "", verdict


def survey_cells(row: Measured) -> tuple[object, ...]:
    sizes = f"{row.sizes[0]:,} / {row.sizes[1]:,} {row.unit}"
    return row.work, sizes, duration(row.seconds[0]), duration(row.seconds[1]), f"{row.megabytes:,.0f}"


def run_targets(names: list[str]) -> bool:
    """Whether every required figure holds."""
    widths, holds = (62, 9, 21, 8, 4, 8), True
    print_header("Work", "Time", "Measured", "Required", "Goal", "Verdict", widths=widths)
    for ratio in (ratio for name in names for ratio in TARGETS[name]()):
        print_row(*ratio_cells(ratio), widths=widths)
        holds &= ratio.meets(ratio.required)
    return holds


def run_surveys(names: list[str]) -> None:
    widths = (44, 30, 9, 9, 7)
    print_header("Work", "Sizes", "Small", "Large", "Peak MB", widths=widths)
    for row in (row for name in names for row in SURVEYS[name]()):
        print_row(*survey_cells(row), widths=widths)


def main() -> int:
    known = [*GROUPS, *TARGETS, *SURVEYS]
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"all by default, or some of: {', '.join(known)}")
    names = [name for given in parser.parse_args().names or GROUPS for name in GROUPS.get(given, [given])]
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"there is no benchmark {unknown[0]!r}. Choose from {', '.join(known)}.")
    logging.getLogger("cupcast").setLevel(logging.ERROR)
    data = "real results where they exist" if SHARED.is_dir() else "made-up results"
    print(f"{platform.machine()}, {cpu_count()} cores, Python {platform.python_version()}; {data}.")
    print(f"CPU time on one thread, unless it says wall. A floor is {duration(floor())}.")
    targets, surveys = ([name for name in names if name in table] for table in (TARGETS, SURVEYS))
    with threadpool_limits(1):
        holds = not targets or run_targets(targets)
        if surveys:
            run_surveys(surveys)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())

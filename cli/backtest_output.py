"""The tables and the picture of a backtest."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pandas as pd

from ..core.evaluation.backtesting import ODDS, Backtest
from ..data.errors import InputError
from ..tournaments.scoring import tournament_scores
from .holdout_options import SCORE_WORDS
from .render import Output, Table
from .render.output import Style
from .wording import tables_named

if TYPE_CHECKING:
    from matplotlib.figure import Figure

USUAL = ("scores", "differences", "bets", "tournaments")
TABLES = (*USUAL, "folds", "calibration", "forecasts")
WORDS = {"poisson": "independent Poisson", "base_rates": "base rates", "equal_chances": "equal chances"}
WORDS |= SCORE_WORDS
ODDS_CAPTION = "The bookmakers' RPS is on the matches that have odds."
SECTIONS = {"scores": "sample", "differences": "baseline", "calibration": "outcome"}
SCORES_CAPTION = (
    "Lower is better, except for the likelihood (the mean chance given to the outcome) and the "
    "classification rate. The distance is from the two means to the score."
)


def tables_wanted(show: list[str]) -> dict[str, bool]:
    """Each table to show, and whether it was asked for by name."""
    asked = tables_named(show, [*TABLES, "all"])
    implied = TABLES if "all" in asked else () if asked else USUAL
    return {name: name in asked for name in (*asked, *implied) if name != "all"}


def backtest_output(
    result: Backtest, names: dict[str, bool], margin: str, threshold: float, rivals: pd.DataFrame | None
) -> Output:
    if (names.get("tournaments") or rivals is not None) and not result.inspections:
        raise InputError(
            "Tournament RPS needs the table `tournaments` and a fold that is the whole of a built-in "
            "tournament, with its dates and the winner of its final. Try --by edition or --by tournament."
        )
    folds = len(result.plan.folds)
    title = f"{result.spec.name}, {result.plan.description}: {len(result.matches):,} matches"
    title += f" in {folds:,} folds" * (folds > 1)
    makers: dict[str, tuple[Callable[[], pd.DataFrame], str, str]] = {
        "scores": (lambda: result.scores, title, SCORES_CAPTION),
        "differences": (
            lambda: result.differences,
            "The model minus each baseline",
            "Below zero the model is better. Low and high bound a 95% interval.",
        ),
        "bets": (
            lambda: result.bets(threshold),
            "Bets at the file's odds",
            "Low and high bound the gain at 95%.",
        ),
        "tournaments": (
            lambda: tournament_scores(result.inspections, rivals),
            "Tournament RPS",
            "The mean squared error of the chances of reaching each stage. Compare within one edition.",
        ),
        "folds": (lambda: result.folds, "Folds", ODDS_CAPTION if ODDS in result.predictions else ""),
        "calibration": (lambda: result.calibration, "Calibration", ""),
        "forecasts": (lambda: result.forecasts, "Forecasts", ""),
    }
    lacking = {"bets": ODDS not in result.predictions, "tournaments": not result.inspections}
    tables = [_table(name, *makers[name]) for name, asked in names.items() if asked or not lacking.get(name)]
    record = {"model": result.spec.name, "scheme": result.plan.description, "n": len(result.matches)}

    def picture() -> "Figure":
        from .render import pictures

        return pictures.calibration(result.calibration, note=title)

    return Output(tables, {**record, "fold_count": folds, "margin": margin}, picture)


def _table(name: str, make: Callable[[], pd.DataFrame], title: str, caption: str) -> Table:
    frame = make()
    decimals = {"bets": 2, "forecasts": 3, "calibration": 3}.get(name, 4)
    readable = _for_people(name, frame)
    styles: dict[str, Style] = {str(column): decimals for column in readable.select_dtypes("float").columns}
    return Table(name, frame, title, styles, caption, readable, SECTIONS.get(name, ""))


def _for_people(name: str, frame: pd.DataFrame) -> pd.DataFrame:
    worded = [column for column in ("forecaster", "baseline", "score") if column in frame]
    frame = frame.replace(dict.fromkeys(worded, WORDS))
    if name == "tournaments" and frame["forecaster"].nunique() == 2:
        wide = frame.pivot_table("trps", "edition", "forecaster", sort=False)
        return wide[["model", "equal chances"]].rename(columns=str.capitalize).reset_index()
    return frame

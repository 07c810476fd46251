"""What `backtest` and `compare` share: the options that say which matches to hold out, and their words."""

from math import isnan
from pathlib import Path
from typing import Annotated, Any

import typer

from ..data.errors import InputError

SCORE_WORDS = {"aic": "AIC", "bic": "BIC", "rps": "RPS", "brier": "Brier score"}
SCORE_WORDS |= {"log_loss": "log loss", "score_log_loss": "score log loss"}

SpecName = Annotated[str, typer.Argument(metavar="SPEC", help="A built-in spec or a YAML file.")]
By = Annotated[
    list[str] | None,
    typer.Option(
        "--by",
        metavar="PERIOD",
        help="What is held out together: a column such as edition, season or matchday; day, week, month or "
        "year; or a number of random folds. May be repeated.",
    ),
]
LeaveOut = Annotated[
    bool, typer.Option("--leave-out", help="Fit on all other periods, and not only on the earlier ones.")
]
Test = Annotated[
    list[Path] | None,
    typer.Option("--test", metavar="FILE", help="Score this file's matches. May be repeated."),
]
Where = Annotated[
    list[str] | None,
    typer.Option(
        "--where", metavar="COLUMN=VALUE", help="Score only these rows; MIN..MAX is a range. May be repeated."
    ),
]
Since = Annotated[str | None, typer.Option("--since", metavar="DATE", help="Score matches from this day on.")]


def conditions(options: list[str] | None) -> dict[str, Any]:
    """As a spec's `where` has them. Values for one column are alternatives."""
    values: dict[str, list[str]] = {}
    for option in options or ():
        column, _, value = (part.strip() for part in option.partition("="))
        if not column or not value:
            raise InputError(f"--where {option!r} should be like league=BL or season=2015..2019.")
        values.setdefault(column, []).append(value)
    return {
        column: _range(texts[0]) if len(texts) == 1 and ".." in texts[0] else texts
        for column, texts in values.items()
    }


def _range(text: str) -> dict[str, str]:
    return {end: value for end, value in zip(("min", "max"), text.split("..", 1), strict=True) if value}


def p_value_text(p_value: float) -> str:
    if isnan(p_value):
        return ""
    return "<0.001" if p_value < 0.001 else f"{p_value:.3f}"

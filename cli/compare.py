"""`cupcast compare`: a spec's alternatives, best first."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from .holdout_options import SCORE_WORDS, By, LeaveOut, Since, SpecName, Test, Where, conditions, p_value_text
from .options import (
    Aliases,
    Columns,
    Covariates,
    Encoding,
    Format,
    Jobs,
    Matches,
    TableOutputs,
    Until,
    column_mapping,
)
from .render import Output, Table, emit, progress

if TYPE_CHECKING:
    import pandas as pd

    from ..core import Comparison
    from .render.output import Style

RANK_HELP = (
    "aic or bic, or on held-out matches rps, log_loss, brier or score_log_loss. "
    "By default aic for maximum likelihood fits to the same matches, and else rps."
)


def compare(
    spec: SpecName,
    matches: Matches = None,
    covariates: Covariates = None,
    rank: Annotated[str | None, typer.Option("--rank", metavar="SCORE", help=RANK_HELP)] = None,
    by: By = None,
    leave_out: LeaveOut = False,
    test: Test = None,
    where: Where = None,
    since: Since = None,
    until: Until = None,
    jobs: Jobs = None,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    format: Format = "table",
    outputs: TableOutputs = None,
) -> None:
    """Fit a grid of families, copulas, margins and penalties; rank and test it.

    The grid is the spec's `compare:` section, or else every family and copula.

    Examples:
      cupcast compare spec.yaml
      cupcast compare league --matches seasons.csv --rank bic -o ranking.csv
      cupcast compare spec.yaml --by edition --leave-out --rank log_loss
    """
    from .. import core

    holdout = core.Holdout(by or (), leave_out, test or None, conditions(where), since, until)
    with progress("Comparing") as report:
        result = core.compare(
            spec,
            matches or None,
            covariates,
            holdout,
            rank=rank,
            jobs=jobs,
            progress=report,
            aliases=aliases,
            columns=column_mapping(columns),
            encoding=encoding,
        )
    record: dict[str, object] = {
        "model": result.specs[0].name,
        "ranked_by": result.ranked_by,
        "basis": result.basis,
    }
    record |= {"bookmakers": result.bookmakers._asdict()} if result.bookmakers else {}
    emit(Output([ranking_table(result), *tests_tables(result)], record), format, outputs)


def _names(table: "pd.DataFrame") -> "pd.DataFrame":
    """What tells the alternatives apart: the copula or family, and each setting that varies."""
    settings = table.columns[2 : table.columns.tolist().index("log_likelihood")]
    names = table[[name for name in settings if table[name].nunique() > 1]].copy()
    names.insert(0, "model", table["copula"].mask(table["copula"] == "", table["family"]))
    return names


def ranking_table(result: "Comparison") -> Table:
    table, rank = result.table, result.ranked_by
    figures = [rank, "low", "high"] if "low" in table else ["log_likelihood", "edf", "aic", "bic", "rps"]
    shown = _names(table).join(table[[name for name in table if name in (*figures, "kendall_tau", "behind")]])
    marks = table["status"].str.partition(":")[0].replace("ok", "")
    if any(marks):
        shown["status"] = marks
    styles: dict[str, Style] = dict.fromkeys([rank, "rps", "behind", "low", "high"], 4)
    styles |= dict.fromkeys(["log_likelihood", "edf", "aic", "bic"], 1)
    styles |= {"behind": 4 if "low" in table else 1, "kendall_tau": 3}
    title = f"{result.specs[0].name}: {result.basis}, by {SCORE_WORDS[rank]}"
    return Table("ranking", table, title, styles, " ".join(_remarks(result)), shown)


def tests_tables(result: "Comparison") -> list[Table]:
    """Nothing if no alternative differs from the best."""
    table = result.table
    tests = table.loc[:, "vuong":"lr_p"]
    frame = _names(table).join(tests)[tests[["vuong", "lr"]].notna().any(axis="columns")]
    if frame.empty:
        return []
    shown = frame.drop(columns=tests.columns)
    shown["Vuong z"], shown["Vuong p"] = frame["vuong"], frame["vuong_p"].map(p_value_text)
    shown["Clarke share"], shown["Clarke p"] = frame["clarke"], frame["clarke_p"].map(p_value_text)
    matches = "held-out" if "low" in table else "fitted"
    caption = (
        f"A small p says that the best gives the {matches} scores higher chances: on average in Vuong's "
        "test, and in more than half of the matches in Clarke's."
    )
    if frame["lr"].notna().any():
        shown["nested"], shown["LR"] = frame["nested"], frame["lr"]
        shown["LR p"] = frame["lr_p"].map(p_value_text)
        caption += " For a nested pair, go by the likelihood ratio (LR): a small p rejects the smaller model."
    styles: dict[str, Style] = dict.fromkeys(["Vuong p", "Clarke share", "Clarke p", "LR p"], 3)
    return [Table("tests", frame, "Tests against the best", styles | {"Vuong z": 2, "LR": 1}, caption, shown)]


def _remarks(result: "Comparison") -> Iterator[str]:
    status = result.table["status"]
    bounds = ", and low and high bound it at 95%" if "low" in result.table else ""
    yield f"Behind is the gap to the best{bounds}."
    if rivals := result.bookmakers:
        yield (
            f"The bookmakers score {rivals.loss:.4f} on the {rivals.matches:,} matches with odds, where the "
            f"best is behind them by {rivals.behind:.4f} ({rivals.low:.4f} to {rivals.high:.4f})."
        )
    if (status == "boundary").any():
        yield "At a boundary, a dependence or dispersion has run to the end of its range."
    yield from (f"A fit {failure}" for failure in status[status.str.startswith("failed")].unique()[:3])

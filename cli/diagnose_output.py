"""The tables and the picture of a diagnosis."""

from typing import TYPE_CHECKING

import pandas as pd

from ..core import Diagnosis
from .explore_output import CORNER, crossed
from .holdout_options import p_value_text
from .render import Output, Table
from .render.output import Style
from .wording import tables_named

if TYPE_CHECKING:
    from matplotlib.figure import Figure

USUAL = ("tests", "outcomes", "scores", "surprises")
TABLES = (*USUAL, "rootogram", "residuals")
PICTURED = ("residuals", "rootogram", "scores")
QUESTIONS = {
    "goals": "More goals than expected?",
    "dispersion": "More varied goals?",
    "margin1": "Another shape to side 1's goals?",
    "margin2": "Another shape to side 2's goals?",
    "dependence": "Goals that rise together?",
    "dependence_shape": "Another pattern of dependence?",
    "draws": "More draws?",
}
BASES = {
    "fitted": "that it was fitted to",
    "cross-validated": "each forecast by trees grown without it",
    "one step ahead": "each forecast from the earlier ones",
    "new": "that it has not seen",
}
COUNTS: dict[str, Style] = {"observed": 0, "expected": 1}
MATCH_STYLES: dict[str, Style] = dict.fromkeys(["mean1", "mean2", "residual1", "residual2", "weight"], 2)


def tables_wanted(show: list[str]) -> list[str]:
    asked = tables_named(show, [*TABLES, "all"])
    return [name for name in dict.fromkeys([*asked, *(TABLES if "all" in asked else ())]) if name != "all"]


def diagnosis_output(found: Diagnosis, names: list[str]) -> Output:
    tables = [*(BUILDERS[name](found) for name in names or USUAL), verdict_table(found)]
    record = {
        "model": found.model.name,
        "description": found.model.description,
        "matches": len(found.residuals),
        "basis": found.basis,
    }
    return Output(tables, record, lambda: picture(found, names))


def extent(found: Diagnosis) -> str:
    return f"{found.model.description}, on {len(found.residuals):,} matches {BASES[found.basis]}"


def tests_table(found: Diagnosis) -> Table:
    tests = found.tests
    shown = tests.assign(asks=tests["test"].map(QUESTIONS), p_value=tests["p_value"].map(p_value_text))
    caption = "A statistic with no df is a z-score, and a negative one means the opposite of the question."
    styles: dict[str, Style] = {"statistic": 2, "p_value": 3}
    shown = shown[["test", "asks", "statistic", "df", "p_value"]]
    return Table("tests", tests, f"{found.model.name}: {extent(found)}", styles, caption, shown)


def outcomes_table(found: Diagnosis) -> Table:
    shown = found.outcomes.assign(outcome=["Side 1 wins", "Draw", "Side 2 wins"])
    weighted = found.residuals["weight"].nunique() > 1
    caption = "Matches count by their weights, and sum to their effective number." if weighted else ""
    return Table("outcomes", found.outcomes, "Outcomes", COUNTS, caption, shown)


def scores_table(found: Diagnosis) -> Table:
    scores = found.scores
    texts = scores["observed"].map("{:,.0f}".format) + scores["expected"].map(" ({:,.0f})".format)
    shown = crossed(scores, texts)
    styles = dict.fromkeys(shown.columns, 0)  # which puts them on the right, as numbers are
    title = "Matches with each score, and in brackets the number expected"
    return Table("scores", scores, title, styles, for_people=shown.reset_index(names=CORNER))


def surprises_table(found: Diagnosis) -> Table:
    surprises = found.surprises
    shown = surprises.drop(columns=["goals1", "goals2", "residual1", "residual2", "chance", "weight"])
    score = surprises["goals1"].astype(str) + "-" + surprises["goals2"].astype(str)
    shown.insert(len(shown.columns) - 2, "score", score)
    shown["chance"] = surprises["chance"].map(one_in)
    return Table(
        "surprises", surprises, "The most surprising scores", {**MATCH_STYLES, "chance": 0}, for_people=shown
    )


def one_in(chance: float) -> str:
    return f"1 in {1 / chance:,.0f}" if chance > 1e-9 else f"{chance:.0e}"


def rootogram_table(found: Diagnosis) -> Table:
    return Table("rootogram", found.rootogram, "Matches by one side's goals", COUNTS, sections="side")


def residuals_table(found: Diagnosis) -> Table:
    caption = "Under a true model these randomised quantile residuals are standard normal."
    return Table("residuals", found.residuals, "Residuals", {**MATCH_STYLES, "chance": "chance"}, caption)


def verdict_table(found: Diagnosis) -> Table:
    """For people it is plain paragraphs."""
    frame, words = pd.DataFrame({"finding": found.verdict}), "\n\n".join(found.verdict)
    return Table("verdict", frame, "Verdict", for_people=pd.DataFrame(), lead=words)


BUILDERS = {
    "tests": tests_table,
    "outcomes": outcomes_table,
    "scores": scores_table,
    "surprises": surprises_table,
    "rootogram": rootogram_table,
    "residuals": residuals_table,
}


def picture(found: Diagnosis, names: list[str]) -> "Figure":
    from .render import pictures

    tables = {name: getattr(found, name) for name in [name for name in names if name in PICTURED] or PICTURED}
    subtitle = extent(found)
    subtitle = subtitle[0].upper() + subtitle[1:]
    return pictures.model_checks(
        **tables, title=found.model.name, subtitle=subtitle, note=" ".join(found.verdict)
    )

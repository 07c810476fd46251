"""The bracket."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from ..language import ENGLISH, Language
from ..layout import Tie, lay_out
from ..palette import BLUE, GREY, INK, MUTED, shade
from .style import label, sheet, styled, text_width

LINE = 0.22
PITCH = 0.56
JOINT = 0.26
HEAD = 0.45
SIZE = 8.5


@styled
def bracket(
    table: pd.DataFrame,
    results: pd.DataFrame | None = None,
    *,
    title: str = "",
    note: str = "",
    language: Language = ENGLISH,
) -> Figure:
    """From `stage`, `team1`, `team2`, `winner` and the winner's `chance`, a tie a row in playing order.

    Ties that are decided in `results` show their score.
    """
    ties = lay_out(table, results)
    final = max((tie for tie in ties if not tie.aside), key=lambda tie: tie.column)
    columns = [[tie for tie in ties if tie.column == column] for column in range(final.column + 1)]
    has_one_final = sum(not tie.aside for tie in columns[-1]) == 1
    widths = [box_width(column) for column in columns]
    lefts = [sum(widths[:column]) + column * JOINT for column in range(len(columns))]
    size = max(lefts[-1] + widths[-1], 5), HEAD + (max(tie.row for tie in ties) + 1) * PITCH
    subtitle = language.say("bracket_lead" if any(tie.scores for tie in ties) else "bracket_chances")
    figure, axes = sheet(*size, title or language.say("bracket_title"), subtitle, note)
    for left, column in zip(lefts, columns, strict=True):
        axes.text(left, 0.2, label(language.heading(column[0].stage), 24), color=MUTED, weight="bold")
    for tie in ties:
        left, y = lefts[tie.column], middle(tie)
        draw_tie(axes, tie, left, widths[tie.column], language, crowned=tie is final and has_one_final)
        for feeder in tie.feeders:
            start, bend = lefts[feeder.column] + widths[feeder.column], left - JOINT / 2
            colour, order = (BLUE, 2) if feeder.winner == final.winner else (GREY, 1)
            path = [start, bend, bend, left], [middle(feeder), middle(feeder), y, y]
            axes.plot(*path, color=colour, linewidth=0.8 * order, zorder=order, solid_capstyle="butt")
    return figure


def box_width(ties: list[Tie]) -> float:
    return max(1.3, *(text_width(label(team), SIZE, "bold") + 0.65 for tie in ties for team in tie.teams))


def middle(tie: Tie) -> float:
    return HEAD + tie.row * PITCH + LINE


def draw_tie(axes: Axes, tie: Tie, left: float, width: float, language: Language, crowned: bool) -> None:
    top = middle(tie) - LINE
    if tie.aside:
        axes.text(left, top - 0.07, label(language.heading(tie.stage), 24), color=MUTED, size=8)
    if crowned:
        champion = language.heading("champion") if tie.scores else language.say("bracket_winner")
        axes.text(left, top - 0.24, label(champion, 30), color=MUTED, size=7.5)
        axes.text(left, top - 0.07, label(tie.winner), color=BLUE, weight="bold")
    for line, team in enumerate(tie.teams):
        won, y = team == tie.winner, top + line * LINE
        fill, ink = shade(1 if crowned else 0.08) if won else (shade(0)[0], MUTED)
        ink = INK if won and not crowned else ink
        axes.add_patch(Rectangle((left, y), width, LINE, facecolor=fill, linewidth=0, clip_on=False))
        text = {"color": ink, "size": SIZE, "va": "center_baseline", "weight": "bold" if won else "normal"}
        axes.text(left + 0.07, y + LINE / 2, label(team), text)
        chance = tie.scores[line] if tie.scores else language.chance(tie.chance_of(team), 0)
        axes.text(left + width - 0.07, y + LINE / 2, chance, text, ha="right")

"""The coming matches, and what is at stake in them."""

from math import ceil

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ....data.errors import InputError
from ..language import ENGLISH, Language
from ..layout import OWN_RESULTS, RESULTS, Row, main_stakes, own_stakes
from ..palette import BLUE, FAINT, GREY, INK, MUTED, ORANGE
from .heat import ROW as LINE
from .heat import draw_headings, draw_names, names_width
from .style import label, sheet, styled, text_width

MOST_MATCHES = 24
HEAD = 0.4
BAR = 3.6
SCALE = 4.2  # the length of the line from 0% to 100%
PITCH = 0.42
NARROWEST_LABEL = 0.36
COLOURS = (BLUE, GREY, ORANGE)
MARKERS = ("^", "o", "v")


@styled
def matches(table: pd.DataFrame, *, title: str = "", note: str = "", language: Language = ENGLISH) -> Figure:
    """From `date`, `team1`, `team2`, `win1`, `draw`, `win2` and `importance`. The first 24 are drawn."""
    if table.empty:
        raise InputError("There is no coming match to draw.")
    subtitle = language.say("matches_bars")
    if len(table) > MOST_MATCHES:
        subtitle += " " + language.say("first_matches", count=MOST_MATCHES, total=len(table))
    table = table.head(MOST_MATCHES)
    days = ["" if pd.isna(day) else language.short_date(day, weekday=True) for day in table["date"]]
    bar = max(map(text_width, days)) + 0.15 + names_width(table["team1"])
    right = bar + BAR + names_width(table["team2"])
    importance = max(0.8, text_width(language.heading("importance"), 8))
    size = right + importance, HEAD + len(table) * LINE
    figure, axes = sheet(*size, title or language.say("matches_title"), subtitle, note)
    draw_names(axes, 0, HEAD, [day if day not in days[:row] else "" for row, day in enumerate(days)], MUTED)
    draw_names(axes, bar + BAR + 0.08, HEAD, [label(team) for team in table["team2"]])
    draw_headings(axes, right, HEAD, importance, [language.heading("importance")])
    for row, match in enumerate(table.to_dict("records")):
        y, x = HEAD + (row + 0.5) * LINE, bar
        axes.text(bar - 0.08, y, label(match["team1"]), ha="right", va="center_baseline")
        for result, colour in zip(RESULTS, COLOURS, strict=True):
            width = BAR * match[result]
            axes.barh(y, width, LINE, left=x, color=colour, edgecolor="white", linewidth=1.2)
            if width >= NARROWEST_LABEL:
                ink, text = INK if result == "draw" else "white", language.chance(match[result], 0)
                axes.text(x + width / 2, y, text, color=ink, size=8, ha="center", va="center_baseline")
            x += width
        points = language.number(100 * match["importance"], 0)
        axes.text(right + importance / 2, y, points, ha="center", va="center_baseline")
    return figure


@styled
def stakes(table: pd.DataFrame, *, title: str = "", note: str = "", language: Language = ENGLISH) -> Figure:
    """From the table `stakes`: each side's most affected outcome, or all of them if it has one team."""
    rows = table.to_dict("records")
    rows = own_stakes(rows) if table["team"].nunique() == 1 else main_stakes(rows)[: 2 * MOST_MATCHES]
    if not rows:
        raise InputError("There are no stakes to draw: no coming match can change these teams' own chances.")
    names = [label(language.say("versus", team1=row["team"], team2=row["opponent"]), 60) for row in rows]
    left = max(map(text_width, names), default=0) + 0.6
    across = 1 if len(rows) <= MOST_MATCHES else 2
    down, width = ceil(len(rows) / across), left + SCALE + 0.7
    size = across * width - 0.3, HEAD + down * PITCH
    figure, axes = sheet(*size, title or language.say("stakes_title"), language.say("stakes_lead"), note)
    for number, (name, row) in enumerate(zip(names, rows, strict=True)):
        x, y = number // down * width, HEAD + (number % down + 0.5) * PITCH
        axes.text(x, y - 0.01, name)
        axes.text(x, y + 0.13, label(language.heading(row["stage"])), color=MUTED, size=7.5)
        draw_range(axes, x + left, y, row, language)
    x = left
    for result, colour, marker in list(zip(OWN_RESULTS, COLOURS, MARKERS, strict=True))[::-1]:
        if any(pd.notna(row[result]) for row in rows):
            axes.plot(x, 0.15, marker, color=colour)
            axes.text(x + 0.1, 0.15, language.heading(result), size=8, va="center_baseline")
            x += text_width(language.heading(result), 8) + 0.35
    return figure


def draw_range(axes: Axes, left: float, y: float, row: Row, language: Language) -> None:
    """The three chances on a line from 0% to 100%. The ends are labelled outside, and the middle above."""
    results = zip(OWN_RESULTS, COLOURS, MARKERS, strict=True)
    points = sorted(
        (row[result], colour, marker) for result, colour, marker in results if pd.notna(row[result])
    )
    places = [left + SCALE * chance for chance, _, _ in points]
    axes.plot([left, left + SCALE], [y, y], color=FAINT, linewidth=1)
    axes.plot(places, [y] * len(places), color=GREY, linewidth=2.5)
    for number, ((chance, colour, marker), x) in enumerate(zip(points, places, strict=True)):
        axes.plot(x, y, marker, color=colour, markersize=7, zorder=2 if colour == GREY else 3)
        style = {"size": 8, "va": "center_baseline"}
        if number == 0:
            axes.text(x - 0.09, y, language.chance(chance, 0), style, ha="right")
        elif number == len(points) - 1:
            axes.text(x + 0.09, y, language.chance(chance, 0), style)
        else:
            axes.text(x, y - 0.14, language.chance(chance, 0), style, color=MUTED, ha="center")

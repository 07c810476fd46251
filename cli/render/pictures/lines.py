"""Lines that are named at their ends: chances and ratings over time, and the paths of coefficients."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter, date2num, num2date
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy.optimize import isotonic_regression

from ..language import ENGLISH, Language
from ..palette import GREY, INK, LINES, MUTED
from .style import label as safe
from .style import panels, styled

MOST_NAMED = 14
LONGEST_PAUSE = 30  # weeks without a match, after which a team's line is broken
NAME_SPACING = 0.052  # of the height of the axes


def draw_lines(axes: Axes, lines: pd.DataFrame, names: Mapping[str, str]) -> None:
    """A line a column. Those in `names` are coloured and named on the right, and the rest are grey."""
    x = lines.index.to_numpy(float)
    rest = [np.column_stack([x, lines[key]]) for key in lines.columns if key not in names]
    axes.add_collection(LineCollection(rest, colors=GREY, linewidths=0.6))
    colours = {key: LINES[number % len(LINES)] for number, key in enumerate(names)}
    for number, key in enumerate(names):
        dashes = "-" if number < len(LINES) else "--"
        marker = "o" if len(x) == 1 else ""
        axes.plot(x, lines[key], dashes, marker=marker, color=colours[key], zorder=3 - number / 100)
    axes.margins(x=0)
    axes.autoscale_view()
    axes.grid(axis="y")
    low, high = axes.get_ylim()
    ends = ((lines[list(names)].ffill().iloc[-1] - low) / (high - low)).iloc[::-1].sort_values(kind="stable")
    for key, end, height in zip(ends.index, ends, spread(ends.to_numpy()), strict=True):
        leader = {"arrowstyle": "-", "color": colours[key], "relpos": (0, 0.5), "shrinkB": 1, "patchA": None}
        leader |= {"linestyle": ":", "linewidth": 1.2}
        axes.annotate(names[key], (1, end), (1.05, height), "axes fraction", arrowprops=leader, va="center")


def spread(heights: np.ndarray) -> np.ndarray:
    """The nearest places to the sorted `heights`, from 0 to 1, that leave room for a name at each."""
    steps = NAME_SPACING * np.arange(len(heights))
    return np.clip(isotonic_regression(heights - steps).x, 0, 1 - steps[-1]) + steps if len(steps) else steps


@styled
def chances_over_time(
    table: pd.DataFrame,
    stage: str = "champion",
    *,
    title: str = "",
    note: str = "",
    language: Language = ENGLISH,
) -> Figure:
    """From `date`, `team` and the stage's column. The teams that came closest are named."""
    lines = table.pivot(index="date", columns="team", values=stage)
    lines.index = pd.to_datetime(lines.index)
    lines = lines.asfreq("D", method="ffill")  # rest days change nothing
    lines.index = pd.Index(date2num(lines.index))
    leaders = (lines.max() + lines.iloc[-1]).nlargest(len(LINES)).index
    subtitle = language.say("days_lead", outcome=language.heading(stage))
    figure, (axes,) = panels(1, (8, 4.2), title or language.say("days_title"), subtitle, note)
    axes.set_ylim(0, min(1.01, 1.08 * lines.max().max()) or 1)
    draw_lines(
        axes, lines, {team: f"{safe(team)}  {language.chance(lines[team].iloc[-1], 0)}" for team in leaders}
    )
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 3, 5, 7, 10], min_n_ticks=1))
    axes.xaxis.set_major_formatter(lambda day, _: language.short_date(num2date(day)))
    axes.yaxis.set_major_formatter(lambda chance, _: language.figures(f"{100 * chance:.3g}%"))
    return figure


@styled
def ratings_over_time(
    table: pd.DataFrame, teams: Sequence[str], *, title: str = "", note: str = ""
) -> Figure:
    """From `date`, `team` and `rating`. The first few of `teams` are named."""
    weekly = table.pivot_table("rating", "date", "team").resample("W").last()
    present = weekly.ffill(limit=LONGEST_PAUSE).notna() & weekly.bfill(limit=LONGEST_PAUSE).notna()
    lines = weekly.interpolate().where(present).set_axis(date2num(weekly.index))
    subtitle = "Attack plus defence, against the league's average club"
    figure, (axes,) = panels(1, (8, 4.2), title or "Ratings over time", subtitle, note)
    named = [team for team in teams if team in lines][: len(LINES)]
    draw_lines(axes, lines, {team: f"{safe(team)}  {weekly[team].dropna().iloc[-1]:z.2f}" for team in named})
    axes.xaxis.set_major_locator(locator := AutoDateLocator())
    axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))
    return figure


@styled
def paths(table: pd.DataFrame, chosen: float, label: str, *, title: str = "", note: str = "") -> Figure:
    """From `position`, `predictor`, `term` and `estimate`: a LASSO's penalties or boosting's steps."""
    predictors = list(table.groupby("predictor", sort=False))
    subtitle = "The vertical line marks the chosen model"
    figure, all_axes = panels(
        len(predictors), (8, 3.9), title or "Coefficient paths", subtitle, note, across=1
    )
    for axes, (predictor, rows) in zip(all_axes, predictors, strict=True):
        lines = rows.pivot_table("estimate", "position", "term", fill_value=0.0)
        # The names stand where the model is fullest, which for a penalty is at its smallest value.
        backwards = lines.iloc[0].abs().sum() > lines.iloc[-1].abs().sum()
        lines = lines.iloc[::-1] if backwards else lines
        at_chosen = lines.iloc[np.abs(lines.index.to_numpy(float) - chosen).argmin()].abs()
        weight = at_chosen + 1e-6 * lines.abs().max()
        axes.axhline(0, color=MUTED, linewidth=0.6)
        axes.axvline(chosen, color=INK, linewidth=0.9, linestyle=(0, (4, 3)), clip_on=False)
        draw_lines(axes, lines, {term: safe(term) for term in weight[weight > 0].nlargest(MOST_NAMED).index})
        axes.xaxis.set_inverted(bool(backwards))
        axes.set(title=safe(predictor), xlabel=safe(label, 80), ylabel="Coefficient")
    return figure

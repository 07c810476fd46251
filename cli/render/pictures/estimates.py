"""A fitted model with its uncertainty: coefficients, smooth terms and calibration."""

import re

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..palette import BLUE, GREY, INK, LINES, MUTED
from ..texts import heading, number_text
from .style import DIVERGING, chart, label, panels, styled

Z_95 = 1.959964
MOST_TERMS = 60
MARKERS = "osD^vP"


@styled
def coefficients(table: pd.DataFrame, *, title: str = "", note: str = "") -> Figure:
    """From `predictor`, `term`, `estimate` and `std_error`, which may be missing."""
    subtitle = "Estimates with 95% intervals; a hollow point's interval includes zero"
    if table["std_error"].isna().all():
        subtitle = "Estimates, with no intervals; a hollow point is exactly zero"
    if len(table) > MOST_TERMS:
        subtitle += f". The {MOST_TERMS} largest of {len(table):,} are shown"
        table = table[table["estimate"].abs().rank(method="first", ascending=False) <= MOST_TERMS]
    predictors = list(table.groupby("predictor", sort=False))
    height = 0.24 * len(table) + 0.6 * len(predictors) + 0.3
    figure = chart(7, height, title or "Coefficients", subtitle, note)
    grid = figure.add_gridspec(len(predictors), height_ratios=[len(rows) + 0.4 for _, rows in predictors])
    for number, (predictor, rows) in enumerate(predictors):
        axes, y = figure.add_subplot(grid[number], title=label(predictor)), np.arange(len(rows))
        estimate, half_width = rows["estimate"].to_numpy(float), Z_95 * rows["std_error"].to_numpy(float)
        fills = np.where((np.abs(estimate) <= half_width) | (estimate == 0), "white", BLUE).tolist()
        axes.axvline(0, color=MUTED, linewidth=0.8)
        axes.errorbar(
            estimate, y, xerr=np.where(np.isfinite(half_width), half_width, 0), fmt="none", color=BLUE
        )
        axes.scatter(estimate, y, s=30, facecolors=fills, edgecolors=BLUE, zorder=3)
        axes.set_yticks(y, [label(term) for term in rows["term"]], color=INK)
        # In the user's own units a coefficient may be too small to see, so it is also given in figures.
        figures = axes.secondary_yaxis("right")
        figures.set_yticks(y, [number_text(value) for value in estimate])
        figures.spines["right"].set_visible(False)
        axes.set_ylim(len(rows) - 0.3, -0.7)
        axes.grid(axis="y", linewidth=0.5)
    return figure


@styled
def smooths(table: pd.DataFrame, *, title: str = "", note: str = "") -> Figure:
    """From `predictor`, `term`, `level`, `x`, `estimate` and `std_error`, with `y` for a surface."""
    table = table.reindex(columns=["predictor", "term", "level", "x", "y", "estimate", "std_error"])
    table["level"] = table["level"].astype(object).where(table["level"].notna(), "")
    # Curves share a panel with the other levels of their term, which surfaces cannot.
    table["panel"] = table["level"].where(table["y"].notna(), "")
    terms = list(table.groupby(["predictor", "term", "panel"], sort=False))
    subtitle = "Effect on the linear predictor; bands are 95% intervals"
    figure, all_axes = panels(len(terms), (4, 3), title or "Smooth terms", subtitle, note)
    for axes, ((predictor, term, level), rows) in zip(all_axes, terms, strict=True):
        # A term is named like `smooth(own(age), opponent(age))`, with its axes in order.
        x, y, *_ = *re.sub(r"^smooth\((.*)\)$", r"\1", str(term)).split(", "), ""
        axes.set(title=label(f"{predictor} {level}".strip()), xlabel=label(x), ylabel=label(y))
        if rows["y"].notna().any():
            draw_surface(axes, rows)
        else:
            draw_curves(axes, rows)
    return figure


def draw_curves(axes: Axes, rows: pd.DataFrame) -> None:
    levels, curves = list(rows.groupby("level", sort=False)), []
    axes.axhline(0, color=MUTED, linewidth=0.6)
    for number, (_, curve) in enumerate(levels):
        x, estimate, error = curve.sort_values("x")[["x", "estimate", "std_error"]].to_numpy(float).T
        colour, dashes = LINES[number % len(LINES)], ("-", "--", ":")[number // len(LINES) % 3]
        axes.fill_between(x, estimate - Z_95 * error, estimate + Z_95 * error, color=colour, alpha=0.14, lw=0)
        curves += axes.plot(x, estimate, dashes, color=colour)
    if 1 < len(levels) <= 3 * len(LINES):
        axes.legend(curves, [label(level, 20) for level, _ in levels], fontsize=8, ncols=1 + len(levels) // 8)
    axes.margins(x=0)
    axes.grid(axis="y")


def draw_surface(axes: Axes, rows: pd.DataFrame) -> None:
    surface = rows.pivot_table("estimate", "y", "x")
    limit = float(rows["estimate"].abs().max()) or 1.0
    levels = MaxNLocator(12, symmetric=True).tick_values(-limit, limit)
    filled = axes.contourf(surface.columns, surface.index, surface, levels=levels, cmap=DIVERGING)
    axes.figure.colorbar(filled, ax=axes).outline.set_visible(False)


@styled
def calibration(table: pd.DataFrame, *, title: str = "", note: str = "") -> Figure:
    """From `forecaster`, `outcome`, `forecast`, `observed` and `matches`, a bin of forecasts a row."""
    outcomes, forecasters = list(table.groupby("outcome", sort=False)), list(table["forecaster"].unique())
    subtitle = "On the diagonal, things happen as often as forecast. Larger points hold more matches"
    figure, all_axes = panels(len(outcomes), (3.2, 3.7), title or "Calibration", subtitle, note)
    keys = {}
    for axes, (outcome, rows) in zip(all_axes, outcomes, strict=True):
        axes.plot([0, 1], [0, 1], color=GREY, linewidth=1)
        for forecaster, bins in rows.sort_values("forecast").groupby("forecaster", sort=False):
            number = forecasters.index(forecaster)
            colour, marker = LINES[number % len(LINES)], MARKERS[number % len(MARKERS)]
            points, area = (
                (bins["forecast"], bins["observed"]),
                6 + 70 * bins["matches"] / table["matches"].max(),
            )
            axes.plot(*points, color=colour, linewidth=0.9)
            axes.scatter(*points, area, color=colour, marker=marker, alpha=0.85, linewidths=0, clip_on=False)
            keys[number] = axes.plot([], [], color=colour, marker=marker)[0]
        axes.set(title=label(heading(str(outcome))), xlim=(0, 1), ylim=(0, 1), xlabel="Forecast", aspect=1)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid()
    all_axes[0].set_ylabel("Observed")
    shown = sorted(keys)
    names = [label(forecasters[number], 28) for number in shown]
    all_axes[0].legend([keys[number] for number in shown], names, loc="upper left", fontsize=8)
    return figure

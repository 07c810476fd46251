"""Grids of shaded cells with their names and headings, and the grid of a match's scores."""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from ....core.arrays import Floats
from ....core.score_ratios import Bands
from ..palette import MUTED, shade
from ..texts import chance_text
from .style import TYPE_SIZE, label, sheet, styled, text_width

ROW = 0.25
FACT = 0.38  # the width of a column of small numbers
MOST_SCORES = 15  # enough for the likely scores of a rout


def draw_cells(
    axes: Axes,
    corner: tuple[float, float],
    cell: tuple[float, float],
    shares: Floats,
    texts: Sequence[Sequence[str]],
    size: float = TYPE_SIZE - 0.5,
) -> None:
    outline = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    boxes, fills = [], []
    for row, column in product(*map(range, shares.shape)):
        box = corner + (outline + np.array((column, row))) * cell
        fill, ink = shade(shares[row, column])
        boxes.append(box)
        fills.append(fill)
        if texts[row][column]:
            x, y = box.mean(axis=0)
            axes.text(x, y, texts[row][column], color=ink, size=size, ha="center", va="center_baseline")
    axes.add_collection(PolyCollection(boxes, facecolors=fills, edgecolors="white", linewidths=1.2))


def draw_names(axes: Axes, x: float, top: float, names: Sequence[str], colour: str | None = None) -> None:
    for row, name in enumerate(names):
        axes.text(x, top + (row + 0.5) * ROW, name, color=colour, va="center_baseline")


def draw_headings(axes: Axes, left: float, bottom: float, cell: float, headings: Sequence[str]) -> None:
    for column, text in enumerate(headings):
        axes.text(
            left + (column + 0.5) * cell, bottom - 0.05, text, color=MUTED, size=8, ha="center", va="bottom"
        )


def draw_facts(
    axes: Axes, left: float, top: float, facts: Mapping[str, Sequence[str]], bold: str = ""
) -> None:
    """Plain columns, each under its heading."""
    draw_headings(axes, left, top, FACT, list(facts))
    for column, (heading, texts) in enumerate(facts.items()):
        style = {"weight": "bold"} if heading == bold else {"color": MUTED}
        for row, text in enumerate(texts):
            x, y = left + (column + 0.5) * FACT, top + (row + 0.5) * ROW
            axes.text(x, y, text, style, ha="center", va="center_baseline")


def names_width(teams: pd.Series) -> float:
    return max(text_width(label(team)) for team in teams) + 0.15


def two_lines(text: str) -> str:
    """Broken at the space or hyphen that is nearest to its middle."""
    breaks = [at + 1 for at, letter in enumerate(text) if letter in " -"]
    at = min(breaks, key=lambda at: abs(2 * at - len(text)), default=0)
    return f"{text[:at].rstrip()}\n{text[at:]}".strip()


@styled
def score_grid(
    grid: Floats, team1: str, team2: str, *, title: str = "", note: str = "", draw: str = "draw"
) -> Figure:
    """From the chances of each score, with team 1's goals on the rows."""
    team1, team2 = label(team1), label(team2)
    outcomes = {team1: np.tril(grid, -1).sum(), draw: np.trace(grid), team2: np.triu(grid, 1).sum()}
    subtitle = " · ".join(f"{name} {chance_text(chance)}" for name, chance in outcomes.items())
    table = Bands.gather(grid, MOST_SCORES).rename_axis(index=team1, columns=team2)
    return score_shares(table, title=title or f"{team1} v {team2}", subtitle=subtitle, note=note)


@styled
def score_shares(shares: pd.DataFrame, *, title: str, subtitle: str = "", note: str = "") -> Figure:
    """From a cross-table of shares, whose index and columns are named for the two sides."""
    values, (down, across) = shares.to_numpy(float), shares.shape
    cell, left, top = (max(0.62, 4.6 / max(across, 4)), 0.5), 0.45 + max(map(text_width, shares.index)), 0.55
    right, bottom = left + cell[0] * across, top + cell[1] * down
    figure, axes = sheet(max(right, 5), bottom, title, subtitle, note)
    texts = [[chance_text(share) if share >= 0.0005 else "" for share in row] for row in values]
    draw_cells(axes, (left, top), cell, (values / values.max()) ** 1.3, texts, TYPE_SIZE)
    draw_headings(axes, left, top, cell[0], list(shares.columns))
    for row, text in enumerate(shares.index):
        axes.text(
            left - 0.08, top + (row + 0.5) * cell[1], text, color=MUTED, size=8, ha="right", va="center"
        )
    bold = {"weight": "bold", "ha": "center", "va": "center"}
    axes.text((left + right) / 2, 0.15, label(shares.columns.name), bold)
    axes.text(0.1, (top + bottom) / 2, label(shares.index.name), bold, rotation=90)
    return figure

"""Tables of shaded chances: stages survived, group positions and a match's scores."""

from collections.abc import Sequence
from itertools import product
from math import ceil

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from ....core.arrays import Floats
from ....core.score_ratios import Bands
from ..cells import bare_percent, chance_text, heading, ordinal
from ..layout import split_groups, stage_columns
from ..palette import MUTED, shade
from .style import TYPE_SIZE, label, sheet, styled, text_width

ROW = 0.25
HEAD = 0.42
GUTTER = 0.4
ROWS_IN_A_COLUMN = 36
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


def names_width(teams: pd.Series) -> float:
    return max(text_width(label(team)) for team in teams) + 0.15


def two_lines(text: str) -> str:
    return text.replace("-", "-\n", 1) if " " not in text else text.replace(" ", "\n", 1)


@styled
def survival(table: pd.DataFrame, *, title: str = "", note: str = "") -> Figure:
    """From `team`, perhaps `group`, and a column of chances for each stage. Rows keep their order."""
    stages = stage_columns(table)
    headings = [two_lines(label(heading(str(name)), 24)) for name in stages]
    cell = max(0.62, *(text_width(line, 8) + 0.08 for text in headings for line in text.split("\n")))
    grouped = "group" in table and table["group"].nunique() > 1
    names = names_width(table["team"])
    left = names + (names_width(table["group"]) if grouped else 0)
    across = 1 if len(table) <= ROWS_IN_A_COLUMN else 2
    left = max(left, 5 / across - cell * len(stages))
    rows, width = ceil(len(table) / across), left + cell * len(stages) + GUTTER
    subtitle = f"Each team's chance of {'reaching each stage' if 'final' in stages else 'each outcome'}"
    figure, axes = sheet(
        across * width - GUTTER, HEAD + rows * ROW, title or "Who goes how far", subtitle, note
    )
    for block in range(across):
        part, x = table.iloc[block * rows : (block + 1) * rows], block * width
        chances = part[stages].to_numpy(float)
        draw_names(axes, x, HEAD, [label(team) for team in part["team"]])
        if grouped:
            draw_names(axes, x + names, HEAD, [label(group) for group in part["group"]], MUTED)
        draw_headings(axes, x + left, HEAD, cell, headings)
        draw_cells(axes, (x + left, HEAD), (cell, ROW), chances, [list(map(chance_text, r)) for r in chances])
    return figure


@styled
def group_positions(table: pd.DataFrame, *, title: str = "", note: str = "") -> Figure:
    """From `group`, `team` and `position_1`, `position_2` and so on."""
    groups = split_groups(table)
    crowded = any(group.crowded for group in groups)
    teams, places = np.max([group.chances.shape for group in groups], axis=0)
    cell, names = 0.32 if crowded else 0.5, names_width(table["team"])
    width, height = names + places * cell + GUTTER, (teams + 2) * ROW
    across = min(max(1, int(13 // width)), ceil(len(groups) ** 0.5))
    subtitle = "Each team's chance of finishing in each place" + (", in per cent" if crowded else "")
    whole = max(across * width - GUTTER, 4.5), ceil(len(groups) / across) * height - ROW / 2
    figure, axes = sheet(*whole, title or "Where they will finish", subtitle, note)
    for number, group in enumerate(groups):
        x, top = number % across * width, number // across * height + 1.3 * ROW
        axes.text(x, top - 0.05, label(group.title), weight="bold", va="bottom")
        draw_names(axes, x, top, [label(team) for team in group.teams])
        headings = map(str if crowded else ordinal, range(1, group.chances.shape[1] + 1))
        draw_headings(axes, x + names, top, cell, list(headings))
        texts = [[bare_percent(c) if crowded else chance_text(c, 0) for c in row] for row in group.chances]
        draw_cells(axes, (x + names, top), (cell, ROW), group.chances, texts, 7.5 if crowded else 8.5)
    return figure


@styled
def score_grid(grid: Floats, team1: str, team2: str, *, title: str = "", note: str = "") -> Figure:
    """From the chances of each score, with team 1's goals on the rows."""
    team1, team2 = label(team1), label(team2)
    outcomes = {team1: np.tril(grid, -1).sum(), "draw": np.trace(grid), team2: np.triu(grid, 1).sum()}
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

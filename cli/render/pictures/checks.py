"""A model against its matches: a Q-Q plot of residuals, rootograms, and each score's excess."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.special import betaincinv, ndtri

from ..palette import BLUE, FAINT, GREY, INK, MUTED, ORANGE
from .style import DIVERGING, panels, styled

MOST_POINTS = 400


@styled
def model_checks(
    residuals: pd.DataFrame | None = None,
    rootogram: pd.DataFrame | None = None,
    scores: pd.DataFrame | None = None,
    *,
    title: str = "",
    subtitle: str = "",
    note: str = "",
) -> Figure:
    """From any of these tables of a `Diagnosis`."""
    parts = [(draw_quantiles, residuals), (draw_score_gaps, scores)]
    if rootogram is not None:
        parts += [(draw_rootogram, side) for _, side in rootogram.groupby("side")]
    drawn = [(draw, table) for draw, table in parts if table is not None]
    figure, all_axes = panels(len(drawn), (4.4, 3.9), title or "Checks of the model", subtitle, note)
    for axes, (draw, table) in zip(all_axes, drawn, strict=True):
        draw(axes, table)
    return figure


def draw_quantiles(axes: Axes, residuals: pd.DataFrame) -> None:
    """Both sides' residuals against the normal, with a pointwise 95% band."""
    values = residuals[["residual1", "residual2"]].to_numpy().ravel()
    order = values.argsort()
    weights = residuals["weight"].to_numpy().repeat(2)[order]
    shares = (weights.cumsum() - weights / 2) / weights.sum()
    count = weights.sum() ** 2 / (weights @ weights)
    normal = ndtri(shares)
    # Evenly spaced points keep both tails whole, and thin the crowded middle.
    shown = np.unique(np.searchsorted(normal, np.linspace(normal[0], normal[-1], MOST_POINTS)))
    ranks = shares[shown] * count + 0.5
    low, high = (ndtri(betaincinv(ranks, count + 1 - ranks, level)) for level in (0.025, 0.975))
    axes.fill_between(normal[shown], low, high, color=FAINT, linewidth=0, label="95% under a true model")
    axes.axline((0, 0), slope=1, color=MUTED, linewidth=0.6)
    axes.plot(normal[shown], values[order][shown], ".", color=BLUE, markersize=3.5)
    axes.set(title="Quantile residuals", xlabel="Normal quantile", ylabel="Residual")
    axes.legend(loc="upper left")


def draw_rootogram(axes: Axes, counts: pd.DataFrame) -> None:
    """Each bar hangs from its expected number, so under a true model it ends within about 1 of zero."""
    observed, expected = (np.sqrt(counts[name].to_numpy()) for name in ("observed", "expected"))
    places = np.arange(len(counts))
    axes.use_sticky_edges = False
    axes.axhspan(-1, 1, color=FAINT, linewidth=0, zorder=0)
    axes.bar(places, observed, bottom=expected - observed, color=GREY, label="Observed")
    axes.plot(places, expected, "o-", color=ORANGE, markersize=4, label="Expected")
    axes.axhline(0, color=INK, linewidth=0.6)
    axes.set_xticks(places, counts["goals"], rotation=45 if counts["goals"].str.len().max() > 3 else 0)
    title = f"Rootogram of side {counts['side'].iloc[0]}"
    axes.set(title=title, xlabel="Goals. A bar that fits ends in the band", ylabel="Square root of matches")
    axes.legend(loc="upper right")


def draw_score_gaps(axes: Axes, scores: pd.DataFrame) -> None:
    """Matches over or under the number expected, coloured by the gap in standard errors."""
    labels = [scores[side].unique() for side in ("goals1", "goals2")]
    observed, expected = (
        scores[name].to_numpy().reshape(-1, len(labels[1])).T for name in ("observed", "expected")
    )
    gaps = 2 * (np.sqrt(observed + 3 / 8) - np.sqrt(expected + 3 / 8))
    # Only the middle of the scale is used, so that the fills stay light enough for black figures.
    axes.pcolormesh(gaps.clip(-4, 4), cmap=DIVERGING, vmin=-6.5, vmax=6.5, ec="white")
    for (row, column), excess in np.ndenumerate(observed - expected):
        weight = "bold" if abs(gaps[row, column]) > 2 else "normal"
        axes.text(
            column + 0.5, row + 0.5, f"{excess:+z,.0f}", size=8, weight=weight, ha="center", va="center"
        )
    axes.set_xticks(np.arange(len(labels[0])) + 0.5, labels[0], size=8)
    axes.set_yticks(np.arange(len(labels[1])) + 0.5, labels[1], size=8)
    axes.set(
        title="Matches with each score, less those expected", xlabel="Side 1. Bold is past 2 standard errors"
    )
    axes.set(ylabel="Side 2")
    axes.tick_params(length=0)
    axes.spines["bottom"].set_visible(False)

"""The shape of the dependence between the two sides' goals."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.special import ndtr

from ....core.arrays import Floats
from ....core.autodiff import Dual
from ....core.copulas.rotation import Rotated
from ....core.families.base import Family
from ....core.families.copula import CopulaFamily
from ....core.score_ratios import Bands
from ..palette import INK, shade
from .style import DIVERGING, panels, styled

EDGES = np.linspace(-3, 3, 121)
DENSITIES = (0.005, 0.02, 0.05, 0.09, 0.13, np.inf)
MOST_SCORES = 6


@styled
def copula_contours(family: Family, eta: Floats, *, title: str = "", note: str = "") -> Figure:
    """At one match's linear predictors: the copula, if the family has one, and what it does to each score."""
    eta = np.reshape(eta, (-1, 1))
    copula = family.copula if isinstance(family, CopulaFamily) else None
    subtitle = f"Kendall's tau is {family.kendall_tau(eta)[0]:z.3f}"
    subtitle += ". Dotted circles are the same contours under independence" if copula else ""
    figure, axes = panels(2 if copula else 1, (4.2, 4.3), title or "How the goals depend", subtitle, note)
    if copula:
        draw_contours(axes[0], normal_density(copula, eta[-1]))
    draw_ratios(axes[-1], family.score_grids(eta)[0])
    return figure


def normal_density(copula: Rotated, eta: Floats) -> Floats:
    """The mean density in each cell between `EDGES`, if the margins were standard normal."""
    u = ndtr(EDGES)
    corners = copula.cdf(Dual(u[:, None]), Dual(u[None]), Dual(eta)).value
    return np.diff(np.diff(corners, axis=0), axis=1) / (EDGES[1] - EDGES[0]) ** 2


def draw_contours(axes: Axes, density: Floats) -> None:
    z, normal = (EDGES[1:] + EDGES[:-1]) / 2, np.diff(ndtr(EDGES)) / np.diff(EDGES)
    fills = [shade(share)[0] for share in (0.04, 0.14, 0.3, 0.5, 0.75)]
    axes.contourf(z, z, density.T, DENSITIES, colors=fills)
    axes.contour(z, z, np.outer(normal, normal), DENSITIES[:-1], colors=INK, linewidths=0.7, linestyles=":")
    axes.set(title="The copula, on normal margins", xlabel="Team 1", ylabel="Team 2", aspect=1)


def draw_ratios(axes: Axes, grid: Floats) -> None:
    chances = Bands.gather(grid, MOST_SCORES).T
    independent = np.outer(chances.sum(axis=1), chances.sum(axis=0))
    change = chances.to_numpy() / np.where(independent > 0, independent, np.nan) - 1
    # Only the middle of the scale is used, so that the fills stay light enough for black figures.
    limit = float(np.clip(np.nanmax(np.abs(change)), 0.1, 1))
    axes.pcolormesh(change.clip(-1, 1), cmap=DIVERGING, vmin=-1.6 * limit, vmax=1.6 * limit, ec="white")
    for row, column in zip(*np.nonzero(independent), strict=True):
        axes.text(column + 0.5, row + 0.5, f"{change[row, column]:+z.0%}", size=8, ha="center", va="center")
    axes.set_xticks(np.arange(chances.shape[1]) + 0.5, chances.columns, size=8)
    axes.set_yticks(np.arange(chances.shape[0]) + 0.5, chances.index, size=8)
    axes.set(title="Each score's chance, against independence", xlabel="Team 1", ylabel="Team 2", aspect=1)
    axes.tick_params(length=0)
    axes.spines["bottom"].set_visible(False)

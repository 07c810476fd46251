"""Named blocks of columns, which turn coefficients into linear predictors, and derivatives back again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

import numpy as np

from ...data.errors import InputError, suggest
from ..arrays import Floats, Ints, Matrix
from ..families.base import Role
from ..spec.terms import Multiplier

Kind = Literal["intercept", "home", "linear", "smooth", "team"]

# Beside team effects on so few rows, a column of ones costs less as one more pick than as a panel.
FEW_ROWS = 500


class Part(NamedTuple):
    """Columns that add `loadings[k]` times their effect to predictor k.

    They are (columns, n) values or, for team effects, the (n,) position of each row's only 1.
    """

    loadings: tuple[float, ...]
    columns: Floats | Ints

    @property
    def sparse(self) -> bool:
        return self.columns.ndim == 1


class Roughness(NamedTuple):
    """A block's own quadratic penalty."""

    name: str
    matrix: Floats  # for team effects, (1, 1): that of one team
    multiplier: Multiplier


@dataclass(frozen=True)
class Block:
    """One term's coefficients: its columns, and how they load onto the linear predictors."""

    role: Role
    term: str
    kind: Kind
    names: tuple[str, ...]
    parts: tuple[Part, ...]
    roughness: tuple[Roughness, ...] = ()
    side: int | None = None  # 1 or 2, unless both sides share it
    pulled_equal: bool = False  # a finite penalty pulls it toward the other side's block

    @property
    def predictor(self) -> str:
        """As tables and specs name it: "goals", "goals1", "dispersion2", "dependence" and so on."""
        return f"{self.role}{self.side or ''}"

    @property
    def slot(self) -> int:
        """The first of the family's predictors that it adds to."""
        loadings = self.parts[0].loadings
        return loadings.index(max(loadings))

    def means(self, weights: Floats) -> Floats:
        """Of the columns, over both sides. A difference that both sides share cancels, and has mean zero."""
        totals = np.zeros(len(self.names))
        for part in self.parts:
            if sum(part.loadings) != 0:
                totals += part.columns @ weights
        return totals / (len(self.parts) * weights.sum())

    def standard_deviations(self, weights: Floats) -> Floats:
        """Of the columns, by which penalties treat every unit of measurement alike. A constant has 1."""
        means = self.means(weights)
        squares = sum(np.square(part.columns - means[:, None]) @ weights for part in self.parts)
        deviations = np.sqrt(squares / (len(self.parts) * weights.sum()))
        return np.where(deviations > 1e-12 * np.abs(means), deviations, 1.0)

    def take(self, rows: slice | Ints) -> "Block":
        return replace(self, parts=tuple(Part(p.loadings, p.columns[..., rows]) for p in self.parts))


class Panel(NamedTuple):
    """Every dense column with the same loadings, so that one matrix product serves them all."""

    positions: Ints  # (columns,)
    columns: Floats  # (columns, n)


class Design:
    """Named blocks over n rows. Coefficients are the blocks' own, end to end."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = tuple(blocks)
        ends = list(accumulate(len(block.names) for block in blocks))
        self.spans = [slice(end - len(block.names), end) for block, end in zip(blocks, ends, strict=True)]
        self._placed = tuple(zip(self.blocks, self.spans, strict=True))
        self.size = ends[-1]
        self.rows = blocks[0].parts[0].columns.shape[-1]

    def placed(self) -> Sequence[tuple[Block, slice]]:
        return self._placed

    @cached_property
    def labels(self) -> list[tuple[str, str]]:
        """Each coefficient's predictor and name."""
        return [(block.predictor, name) for block in self.blocks for name in block.names]

    @property
    def predictor_names(self) -> list[str]:
        return list(dict.fromkeys(block.predictor for block in self.blocks))

    def position_of(self, predictor: str, term: str) -> int:
        if (predictor, term) not in self.labels:
            terms = [name for owner, name in self.labels if owner == predictor]
            advice = suggest(term, terms) if terms else suggest(predictor, self.predictor_names)
            raise InputError(f"The model has no coefficient {term!r} under {predictor!r}. {advice}")
        return self.labels.index((predictor, term))

    def positions(self, *kinds: str) -> Ints:
        """The coefficients of the blocks of these kinds."""
        spans = [span for block, span in self.placed() if block.kind in kinds]
        return np.array([i for span in spans for i in range(span.start, span.stop)], dtype=np.intp)

    def standard_deviations(self, weights: Floats) -> Floats:
        """Of each covariate's column, and 1 for the other coefficients."""
        deviations = np.ones(self.size)
        for block, span in self.placed():
            if block.kind in ("home", "linear"):
                deviations[span] = block.standard_deviations(weights)
        return deviations

    def take(self, rows: slice | Ints) -> "Design":
        return Design([block.take(rows) for block in self.blocks])

    def predictors(self, coefficients: Floats) -> Floats:
        """(predictors, n) from (size,), or (draws, predictors, n) from (draws, size)."""
        loadings, panels, picks = self._layout
        effects = np.empty((*coefficients.shape[:-1], len(loadings), self.rows))
        for i, panel in enumerate(panels):
            effects[..., i, :] = coefficients.take(panel.positions, axis=-1).dot(panel.columns)
        if len(picks):
            effects[..., len(panels) :, :] = coefficients.take(picks, axis=-1)
        return loadings.T @ effects

    def gradient(self, by_predictor: Floats) -> Floats:
        """X'g, (size,), from derivatives with respect to the predictors, (predictors, n)."""
        loadings, panels, picks = self._layout
        loaded = loadings.dot(by_predictor)
        total = np.zeros(self.size)
        for panel, row in zip(panels, loaded, strict=False):
            total[panel.positions] += panel.columns.dot(row)
        if len(picks):
            total += np.bincount(picks.ravel(), loaded[len(panels) :].ravel(), self.size)
        return total

    def cross_product(self, by_predictor: Floats, sparse: bool = False) -> Matrix:
        """X'HX, (size, size), from a symmetric (predictors, predictors, n)."""
        _, panels, picks = self._layout
        pairs, pair_loadings, cells = self._pairs
        weights = pair_loadings.dot(by_predictor.reshape(-1, self.rows))
        mixed = slice(len(pairs), len(pairs) + len(panels) * len(picks))
        among_panels = [
            (panels[a].columns * row).dot(panels[b].columns.T).ravel()
            for (a, b), row in zip(pairs, weights, strict=False)
        ]
        entries = np.concatenate([*among_panels, weights[mixed.stop :].ravel()])
        beside_teams = self._panels_by_picks(weights[mixed])
        if sparse:
            half = _sparse_sum(self.size, cells, entries, beside_teams)
        else:
            half = np.bincount(cells, entries, self.size**2).astype(float, copy=False)
            half = half.reshape(self.size, self.size)
            for position, row in beside_teams:
                half[position] += row
        return half + half.T

    def _panels_by_picks(self, weights: Floats) -> Iterator[tuple[int, Floats]]:
        """For each dense column, its position and its products with the team effects, (size,)."""
        _, panels, picks = self._layout
        if not len(picks):
            return
        for panel, by_pick in zip(panels, weights.reshape(len(panels), *picks.shape), strict=True):
            for position, column in zip(panel.positions.tolist(), panel.columns, strict=True):
                products = np.bincount(picks.ravel(), (by_pick * column).ravel(), self.size)
                yield position, products.astype(float, copy=False)

    def gram(self, weights: Floats, sparse: bool = False) -> Matrix:
        """X'WX: how far a change of coefficients moves the predictors."""
        count = len(self.blocks[0].parts[0].loadings)
        return self.cross_product(np.eye(count)[:, :, None] * weights, sparse)

    def pattern(self) -> Matrix:
        """Positive wherever a cross product can be other than 0: under random weights nothing cancels."""
        count = len(self.blocks[0].parts[0].loadings)
        weights = np.random.default_rng(0).random((count, count, self.rows))
        return abs(self.cross_product(weights + weights.transpose(1, 0, 2), sparse=True))

    @cached_property
    def _layout(self) -> tuple[Floats, list[Panel], Ints]:
        """Loadings of the panels and then of the sparse parts, and the coefficient each of those picks."""
        dense: dict[tuple[float, ...], list[tuple[Ints, Floats | Ints]]] = {}
        sparse: list[tuple[tuple[float, ...], Floats | Ints]] = []
        ones_are_picks = self.rows <= FEW_ROWS and any(block.kind == "team" for block in self.blocks)
        for block, span in self.placed():
            for part in block.parts:
                if part.sparse:
                    sparse.append((part.loadings, part.columns + span.start))
                elif ones_are_picks and len(part.columns) == 1 and (part.columns == 1).all():
                    sparse.append((part.loadings, np.full(self.rows, span.start)))
                elif block.kind != "home" or part is block.parts[0] or part.columns.any():  # seldom side 2
                    dense.setdefault(part.loadings, []).append(
                        (np.arange(span.start, span.stop), part.columns)
                    )
        panels = [Panel(*map(np.concatenate, zip(*group, strict=True))) for group in dense.values()]
        picks = np.array([picked for _, picked in sparse], dtype=np.intp).reshape(len(sparse), self.rows)
        return np.array([*dense, *(loadings for loadings, _ in sparse)], dtype=float), panels, picks

    @cached_property
    def _pairs(self) -> tuple[list[tuple[int, int]], Floats, Ints]:
        """The pairs of panels, the loadings of all pairs, and the cells that they fill.

        Pairs of panels come first, then a panel with a pick, whose cells are not listed, and then two picks.
        """
        loadings, panels, picks = self._layout
        dense = len(panels)
        pairs = [(a, b) for a in range(len(loadings)) for b in range(a, len(loadings))]
        pairs.sort(key=lambda pair: (pair[0] >= dense, pair[1] >= dense))
        first, second = np.array(pairs).T
        products = (loadings[first, :, None] * loadings[second, None, :]).reshape(len(pairs), -1)
        products[first == second] /= 2  # the transpose adds the other half
        cells = [
            np.add.outer(panels[a].positions * self.size, panels[b].positions).ravel()
            for a, b in pairs
            if b < dense
        ]
        of_picks = first >= dense
        cells.append((picks[first[of_picks] - dense] * self.size + picks[second[of_picks] - dense]).ravel())
        return [(a, b) for a, b in pairs if b < dense], products, np.concatenate(cells)


def _sparse_sum(size: int, cells: Ints, entries: Floats, rows: Iterator[tuple[int, Floats]]) -> Matrix:
    """Entries in cells that are numbered row by row, and whole rows."""
    from scipy.sparse import csr_array

    places, values = [cells], [entries]
    for position, row in rows:
        filled = np.flatnonzero(row)
        places.append(position * size + filled)
        values.append(row[filled])
    return csr_array((np.concatenate(values), np.divmod(np.concatenate(places), size)), shape=(size, size))

"""Boosting's base learners: least-squares fits of the score, by one column or by one penalised block."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..design.matrix import Block, Design, Part
from ..design.penalties import Penalty
from .problem import Problem

# A smooth or a set of team effects competes with single columns as if it had this many degrees of freedom.
BLOCK_FREEDOM = 4.0

# A learner's fit to the score: its positions in the design, their change for the centred columns, and the
# change in the linear predictors, (predictors, n). A plain tuple, since a fit makes thousands of them.
Update = tuple[int | Ints, float | Floats, Floats]


class _Smoother(NamedTuple):
    positions: Ints
    design: Design
    gram: Floats
    inverse: Floats  # of the penalised gram


class Learners:
    """The learners of one boosted predictor, such as ln gamma2, of which a step uses the best."""

    def __init__(self, problem: Problem, placed: list[tuple[Block, slice]]) -> None:
        self.predictor, self.slot = placed[0][0].predictor, placed[0][0].slot
        self.weights = problem.weights
        self.smoothers = [
            _smoother(problem, block, span)
            for block, span in placed
            if block.roughness and not problem.held[span].all()
        ]
        plain = [(block, span) for block, span in placed if not block.roughness]
        positions = np.array([i for _, span in plain for i in range(span.start, span.stop)], dtype=int)
        shape = (len(problem.family.predictors), problem.design.rows)
        effects = np.concatenate([np.zeros((0, *shape)), *(_effects(block) for block, _ in plain)])
        squares = [sum(np.square(part.columns) @ problem.weights for part in b.parts) for b, _ in plain]
        lengths = np.sqrt(np.hstack([[], *squares]))
        usable = (lengths > 1e-10 * np.sqrt(problem.weights.sum())) & ~problem.held[positions]
        self.positions: list[int] = positions[usable].tolist()
        self.lengths: list[float] = lengths[usable].tolist()
        # Each column's effect on the predictors, over its length, so that the best has the largest product.
        units = effects[usable] / lengths[usable, None, None]
        self.units: list[Floats] = list(units)
        self.weighted_units: Floats = (units * problem.weights).reshape(len(units), shape[0] * shape[1])

    def __len__(self) -> int:
        return len(self.positions) + len(self.smoothers)

    def best_update(self, score: Floats, step_length: float) -> Update:
        """This share of the fit that lowers the score's squared error most."""
        fits: list[tuple[float, Update]] = []
        if self.positions:
            products = self.weighted_units.dot(score.ravel())
            best = abs(products).argmax()
            product = products.item(best)
            size = step_length * product
            update = self.positions[best], size / self.lengths[best], size * self.units[best]
            if not self.smoothers:
                return update
            fits.append((product**2, update))
        for positions, design, gram, inverse in self.smoothers:
            products = design.gradient(score * self.weights)
            fit = inverse @ products
            update = positions, step_length * fit, design.predictors(step_length * fit)
            fits.append((float(fit @ (2 * products - gram @ fit)), update))
        return max(fits, key=lambda scored: scored[0])[1]


class Centring(NamedTuple):
    """The means that were taken from a block's columns, and the intercepts that make up for them."""

    span: slice
    means: Floats
    intercepts: list[int]


def learners_of(problem: Problem, centre: bool) -> tuple[list[Learners], list[Centring]]:
    """Each boosted predictor's learners.

    Shared terms make two predictors: the level of scoring (ln gamma1) and the gap (ln gamma2).
    """
    predictors: dict[tuple[str, bool], list[tuple[Block, slice]]] = {}
    centrings = []
    for block, span in problem.design.placed():
        if centre and (intercepts := _intercepts_under(problem, block)):
            means = block.means(problem.weights)
            centrings.append(Centring(span, means, intercepts))
            parts = tuple(Part(part.loadings, part.columns - means[:, None]) for part in block.parts)
            block = replace(block, parts=parts)
        is_gap = sum(block.parts[0].loadings) == 0
        predictors.setdefault((block.predictor, is_gap), []).append((block, span))
    names = list(dict.fromkeys(name for name, _ in predictors))
    order = sorted(predictors, key=lambda key: (names.index(key[0]), key[1]))
    return [learners for key in order if (learners := Learners(problem, predictors[key]))], centrings


def _effects(block: Block) -> Floats:
    """(columns, predictors, n)."""
    return np.sum([np.array(part.loadings)[:, None] * part.columns[:, None] for part in block.parts], axis=0)


def _intercepts_under(problem: Problem, block: Block) -> list[int]:
    """The free intercepts that can take up the mean of a block's columns."""
    if block.kind not in ("linear", "home"):
        return []
    loadings = np.sum([part.loadings for part in block.parts], axis=0)
    within = {
        span.start: other.parts[0].loadings
        for other, span in problem.design.placed()
        if other.kind == "intercept"
        and not problem.held[span.start]
        and np.all(other.parts[0].loadings <= loadings)
    }
    return list(within) if within and np.array_equal(np.sum([*within.values()], axis=0), loadings) else []


def _smoother(problem: Problem, block: Block, span: slice) -> _Smoother:
    from scipy.linalg import eigh
    from scipy.optimize import brentq

    design, positions, free = Design([block]), np.arange(span.start, span.stop), ~problem.held[span]
    own: list[Penalty] = [p for p in problem.penalties if np.array_equal(p.positions, positions)]
    gram = design.gram(problem.weights) * np.outer(free, free)
    roughness = np.sum([penalty.matrix for penalty in own], axis=0) * np.outer(free, free)
    values, vectors = eigh(gram, roughness + 1e-6 * np.eye(len(gram)))
    values, vectors = np.maximum(values, 0), vectors * free[:, None]
    wanted = min(BLOCK_FREEDOM, np.count_nonzero(values > 1e-6 * problem.mean_fading) / 2)

    def excess(log_multiplier: float) -> float:
        return float(np.sum(values / (values + np.exp(log_multiplier)))) - wanted

    log_multiplier: Any = brentq(excess, -80, 80) if wanted else np.inf
    return _Smoother(positions, design, gram, (vectors / (values + np.exp(log_multiplier))) @ vectors.T)

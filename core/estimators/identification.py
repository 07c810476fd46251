"""Finding the columns that the data cannot tell from the others."""

import numpy as np

from ...data import InputError
from ...data.errors import list_some
from ..arrays import Bools, Floats, Ints, Matrix
from . import cholesky
from .problem import Problem

# Shares of a column's squared length. With less than this left by the columns before it, it is redundant.
COLLINEAR = 1e-11
# Team effects are dummies, so either redundant or far from it, and thousands of them gather rounding.
COLLINEAR_TEAMS = 1e-7
JITTER = 1e-12


def hold_redundant(problem: Problem, selects: bool) -> tuple[Problem, list[str]]:
    """Hold each constant or collinear column's coefficient at 0, and name it.

    A penalty identifies what the data do not, and an estimator that `selects` copes with too many columns.
    """
    gram, suspects = _penalised_gram(problem)
    linear = problem.design.positions("linear")
    count, rows = np.count_nonzero(suspects[linear]), problem.design.rows
    if selects and count >= rows:
        suspects[linear] = False
    elif count >= 2 * rows:
        raise InputError(
            f"There are {count} covariate coefficients for {rows} matches. "
            "Remove some terms, add `ridge: auto` beside them, or use `method: lasso`."
        )
    teams = np.zeros(len(suspects), dtype=bool)
    teams[problem.design.positions("team")] = True
    terms = suspects & ~teams
    held, notes = _redundant_terms(problem, cholesky.among(gram, terms), np.flatnonzero(terms))
    if np.any(suspects & teams):
        held |= _baseline_teams(problem, gram, suspects & ~held, teams)
    return (problem.holding(held) if held.any() else problem), notes


def _penalised_gram(problem: Problem) -> tuple[Matrix, Bools]:
    """X'WX with a little of each penalty, and the coefficients that no penalty determines by itself."""
    gram, suspects, multipliers = problem.gram, ~problem.held, np.zeros(len(problem.penalties))
    for number, penalty in enumerate(problem.penalties):
        if penalty.multiplier == 0:
            continue
        diagonal = penalty.matrix.diagonal()
        if penalty.fixes_each:
            suspects[penalty.positions[diagonal > 0]] = False
        else:
            multipliers[number] = 1e-3 * max(gram.diagonal()[penalty.positions].max(), 1) / diagonal.max()
    return (gram + problem.total_penalty(multipliers) if multipliers.any() else gram), suspects


def _redundant_terms(problem: Problem, gram: Floats, positions: Ints) -> tuple[Bools, list[str]]:
    """Of columns that depend on each other the last goes, so intercepts stay."""
    held, lower = np.zeros(problem.design.size, dtype=bool), cholesky.factor(gram)
    if lower is not None and np.all(lower.diagonal() ** 2 > COLLINEAR * gram.diagonal()):
        return held, []
    labels = [" ".join(problem.design.labels[position]) for position in positions]
    scales = np.sqrt(np.where(gram.diagonal() > 0, gram.diagonal(), 1))
    correlation = gram / np.outer(scales, scales)
    residual, independent, notes = correlation.copy(), [], []
    for i, position in enumerate(positions.tolist()):
        if residual[i, i] > COLLINEAR:
            residual[i:, i:] -= residual[i:, i, None] * (residual[i:, i] / residual[i, i])
            independent.append(i)
            continue
        held[position] = True
        recipe = np.linalg.solve(correlation[np.ix_(independent, independent)], correlation[independent, i])
        involved = [j for j, share in zip(independent, recipe, strict=True) if abs(share) > 1e-4]
        others = [labels[j] for j in involved]
        constant = np.isin(positions[involved], problem.design.positions("intercept")).all()
        cause = "is constant" if constant else f"is collinear with {list_some(map(repr, others))}"
        notes.append(f"{labels[i]!r} {cause}, so it was left out.")
    return held, notes


def _baseline_teams(problem: Problem, gram: Matrix, suspects: Bools, teams: Bools) -> Bools:
    """Unshrunken team effects need a baseline in each pool of teams, which is no news."""
    diagonal, held = gram.diagonal(), np.zeros(len(suspects), dtype=bool)
    jittered = gram + problem.diagonal_matrix(JITTER * diagonal + (diagonal == 0))
    while (factor := problem.factorise(jittered, suspects & ~held)) is not None:
        redundant = factor.free & (factor.pivots() < np.where(teams, COLLINEAR_TEAMS, 0) * diagonal)
        held |= redundant
        # A sparse factor takes the other terms last, so one of them may stand for a team that has to go.
        standing_in = factor.free & ~teams & (factor.pivots() < COLLINEAR_TEAMS * diagonal)
        if not (problem.sparse and standing_in.any()):
            break
        if not redundant.any():
            null = np.abs(factor.solve(1.0 * standing_in)) * np.sqrt(diagonal)
            if null[teams].max() < 1e-6 * null.max():
                break
            held[np.argmax(null * teams)] = True
    return held

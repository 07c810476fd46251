"""The penalties' multipliers that maximise the marginal likelihood.

By the generalised Fellner-Schall update of Wood and Fasiolo (2017).
"""

import numpy as np

from ..arrays import Bools, Floats
from ..components import components
from ..design.penalties import Penalty
from .cholesky import among, trace_of_product
from .newton import Optimum, Tolerance, maximise
from .problem import Problem, QuadraticApproximation
from .warm_start import warm_start

MAX_ROUNDS = 100
# The coefficients converge along with the multipliers, so a round is seldom more than one step.
ONE_ROUND = Tolerance(gain=np.inf, step_norm=0.5)
# A step this short needs no new derivatives.
SHORT_STEP = 0.03
# How far a multiplier may move, on the log scale, from where the penalty and the data weigh the same.
LOG_RANGE = 16.0


def maximise_marginal(problem: Problem) -> tuple[Optimum, Floats]:
    """The fit, and each penalty's multiplier: the spec's where it gives one, else the best."""
    penalties = problem.penalties
    auto = np.array([penalty.multiplier == "auto" for penalty in penalties], dtype=bool)
    multipliers = np.array([0.0 if isinstance(p.multiplier, str) else p.multiplier for p in penalties])
    start = warm_start(problem)
    here = problem.approximate(start.coefficients)
    if auto.any():
        multipliers, here = _fellner_schall(problem, multipliers, auto, here, start.multipliers)
    return maximise(problem, problem.total_penalty(multipliers), here), multipliers


def _fellner_schall(
    problem: Problem,
    multipliers: Floats,
    auto: Bools,
    here: QuadraticApproximation,
    guesses: dict[str, float],
) -> tuple[Floats, QuadraticApproximation]:
    ranks, centres = _Ranks(problem.penalties, ~problem.held), np.log(_even_multipliers(problem, here))
    logs, last = centres - 2, None
    for number in np.flatnonzero(auto):
        if guess := guesses.get(problem.penalties[number].name):
            logs[number] = np.log(guess)
    for _ in range(MAX_ROUNDS):
        multipliers = np.where(auto, np.exp(logs), multipliers)
        optimum = maximise(problem, problem.total_penalty(multipliers), here, tolerance=ONE_ROUND)

        # The slope of the marginal likelihood in a log multiplier is (freedom - size) / 2.
        freedom = _degrees_of_freedom(problem, optimum, multipliers, ranks)
        sizes = _penalty_sizes(problem, optimum.coefficients, multipliers)
        update = np.log(freedom / sizes)
        pinned = (np.abs(logs - centres) >= LOG_RANGE) & (update * (logs - centres) > 0)
        update[~auto | pinned] = 0
        level = (np.abs(freedom - sizes) < 1e-3 * (1 + freedom)) | (update == 0)
        converged = optimum.step_norm < 0.1 and level.all()
        here = optimum.approximation
        if converged or optimum.step_norm > SHORT_STEP:
            here = problem.approximate(optimum.coefficients)
        if converged:
            break

        step = update if last is None else _secant_step(logs, update, *last)
        last = logs, update
        logs = centres + (logs + step.clip(-3, 3) - centres).clip(-LOG_RANGE - 1e-9, LOG_RANGE + 1e-9)
    return multipliers, here


def _even_multipliers(problem: Problem, here: QuadraticApproximation) -> list[float]:
    """Where each penalty weighs as much as the data."""
    information = np.abs(here.information.diagonal())
    return [max(information[p.positions].sum(), 1e-100) / p.matrix.trace() for p in problem.penalties]


def _degrees_of_freedom(problem: Problem, optimum: Optimum, multipliers: Floats, ranks: "_Ranks") -> Floats:
    """Those that each penalty leaves in the directions that it acts on: its rank, less tr(VS)."""
    covariance = optimum.factor.inverse()
    traces = [trace_of_product(covariance[penalty.cells], penalty.matrix) for penalty in problem.penalties]
    return np.maximum(ranks.shares(multipliers) - multipliers * traces, 1e-10)


def _penalty_sizes(problem: Problem, coefficients: Floats, multipliers: Floats) -> Floats:
    """Each b'Sb. Without `mean_fading`, time weights would make real differences pass for noise."""
    sizes = [coefficients[p.positions] @ p.matrix @ coefficients[p.positions] for p in problem.penalties]
    return np.maximum(multipliers * sizes / problem.mean_fading, 1e-12)


def _secant_step(logs: Floats, update: Floats, last_logs: Floats, last_update: Floats) -> Floats:
    """The plain update converges only linearly; a secant on each multiplier takes a handful of rounds."""
    moved, eased = logs - last_logs, last_update - update
    slope = np.divide(eased, moved, out=np.ones(len(logs)), where=moved != 0)
    longest = 2 * np.abs(moved) / np.maximum(np.abs(update), 1e-12)
    return update * (1 / np.maximum(slope, 1e-6)).clip(0.5, np.maximum(longest, 1))


class _Ranks:
    """Each penalty's share of the rank of their sum: tr(S^+ S_j) times its multiplier."""

    def __init__(self, penalties: list[Penalty], free: Bools) -> None:
        touches = np.zeros((len(penalties), len(free)))
        for row, penalty in zip(touches, penalties, strict=True):
            row[penalty.positions] = free[penalty.positions]
        groups = components(np.array(np.nonzero(touches @ touches.T)), len(penalties))
        self.lone = np.zeros(len(penalties))
        self.overlapping: list[tuple[list[int], Floats]] = []
        for group in set(groups.tolist()):
            members = np.flatnonzero(groups == group).tolist()
            if len(members) == 1:
                penalty = penalties[members[0]]
                self.lone[members] = _rank(penalty, free[penalty.positions])
                continue
            touched = touches[members].sum(axis=0) > 0
            matrices = np.array([_among_touched(penalties[i], touched) for i in members])
            basis = _range_of(matrices)
            self.overlapping.append((members, basis.T @ matrices @ basis))

    def shares(self, multipliers: Floats) -> Floats:
        shares = self.lone.copy()
        for members, matrices in self.overlapping:
            weighted = matrices * multipliers[members, None, None]
            inverse = np.linalg.pinv(weighted.sum(axis=0), rcond=1e-15, hermitian=True)
            shares[members] = np.einsum("ij,kij->k", inverse, weighted)
        return shares


def _among_touched(penalty: Penalty, touched: Bools) -> Floats:
    kept = touched[penalty.positions]
    matrix = np.zeros((np.count_nonzero(touched),) * 2)
    places = touched.cumsum()[penalty.positions[kept]] - 1
    matrix[np.ix_(places, places)] = among(penalty.matrix, kept)
    return matrix


def _rank(penalty: Penalty, free: Bools) -> int:
    if penalty.fixes_each or not free.any():
        return int(np.count_nonzero(penalty.matrix.diagonal()[free]))
    return _range_of(among(penalty.matrix, free)[None]).shape[1]


def _range_of(matrices: Floats) -> Floats:
    """A basis of the directions that some matrix penalises, whatever the coefficients' units."""
    total = sum(matrix / matrix.trace() for matrix in matrices if matrix.trace() > 0)
    scales = np.sqrt(np.maximum(np.diagonal(total), 1e-300))
    values, vectors = np.linalg.eigh(total / np.outer(scales, scales))
    return vectors[:, values > 1e-10 * values[-1]] / scales[:, None]

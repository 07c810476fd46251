"""Component-wise gradient boosting: cyclic (Mayr et al. 2012) or noncyclic (Thomas et al. 2018)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..spec import EstimatorSpec
from .learners import Update, learners_of
from .newton_step import NotConvergedError
from .problem import Problem, starting_values

SHORTEST_STEP = 1e-9
LEAST_INFORMATION = 0.01

# The last step at which each predictor, named as `fit` prints it, is updated.
Stops = Mapping[str, int]


class Booster:
    """Where boosting stands: the linear predictors, their score, and the updates so far."""

    @np.errstate(all="ignore")
    def __init__(self, problem: Problem, spec: EstimatorSpec, left_out: Bools | None = None) -> None:
        """Matches that are `left_out` shape nothing, and are only scored."""
        kept = problem if left_out is None else replace(problem, weights=problem.weights * ~left_out)
        self.family, self.goals, self.cyclic = problem.family, problem.goals, spec.cyclic
        self.weights, self.held_out_weights = kept.weights, problem.weights - kept.weights
        self.learners, self.centrings = learners_of(kept, spec.centre)
        self.start = _start(kept, spec)
        self.eta = problem.predictors(self.start)
        self.values, self.score = self.family.score(self.goals, self.eta)
        self.log_likelihood = float(self.values @ self.weights)
        if not np.isfinite(self.log_likelihood + self.score.sum()):
            raise NotConvergedError
        self.step_lengths = [spec.step_length / self._information(own.slot) for own in self.learners]
        self.step = 0
        self.updates: list[tuple[int, int | Ints, float | Floats]] = []  # step, positions and changes

    def _information(self, slot: int) -> float:
        """A match says so little about dispersion and dependence that a usual step would never win."""
        if self.cyclic or self.family.predictors[slot].role == "goals":
            return 1.0
        return float(np.clip(np.average(self.score[slot] ** 2, weights=self.weights), LEAST_INFORMATION, 1))

    def steps(self, stops: Stops) -> Iterator[None]:
        """Take one step after another, until every predictor has stopped."""
        for stop in sorted(set(stops.values())):
            moving = [number for number, own in enumerate(self.learners) if stops[own.predictor] >= stop]
            side_by_side = np.tile(self.goals, len(moving))
            while self.step < stop:
                self.step += 1
                if self.cyclic or len(moving) < 2:
                    for number in moving:
                        self._update_one(number)
                else:
                    self._update_best(moving, side_by_side)
                yield

    @np.errstate(all="ignore")
    def run(self, stops: Stops) -> Floats:
        """The deviance of the left-out matches before the first step and after each."""
        held_out = [self.values.dot(self.held_out_weights)]
        held_out.extend(self.values.dot(self.held_out_weights) for _ in self.steps(stops))
        return np.nan_to_num(-2 * np.array(held_out), nan=np.inf)

    def _update_one(self, number: int) -> None:
        while step_length := self.step_lengths[number]:
            update = self.learners[number].best_update(self.score, step_length)
            eta = self.eta + update[2]
            values, score = self.family.score(self.goals, eta)
            total = float(values.dot(self.weights))
            if self._harmless(total):
                self._accept(update, eta, values, score, total)
                return
            self._halve(number)

    def _update_best(self, rivals: list[int], side_by_side: Ints) -> None:
        """The rivals are tried in one call, since a family's cost on few matches is mostly in the call."""
        while True:
            updates = [
                self.learners[rival].best_update(self.score, self.step_lengths[rival]) for rival in rivals
            ]
            etas = [self.eta + update[2] for update in updates]
            values, scores = self.family.score(side_by_side, np.concatenate(etas, axis=1))
            values = values.reshape(len(rivals), -1)
            totals = values.dot(self.weights).tolist()
            harmful = [
                rival for rival, total in zip(rivals, totals, strict=True) if not self._harmless(total)
            ]
            if not harmful:
                break
            if not any(self.step_lengths[rival] for rival in harmful):
                return
            for rival in harmful:
                self._halve(rival)
        best, count = totals.index(max(totals)), len(self.weights)
        if self.step_lengths[rivals[best]]:
            score = scores[:, best * count : (best + 1) * count].copy()
            self._accept(updates[best], etas[best], values[best], score, totals[best])

    def _harmless(self, log_likelihood: float) -> bool:
        return log_likelihood >= self.log_likelihood - 1e-12 * abs(self.log_likelihood)

    def _halve(self, number: int) -> None:
        """Scores near 100 make the usual step far too long, so one that does harm is halved for good."""
        length = self.step_lengths[number]
        self.step_lengths[number] = length / 2 if length > SHORTEST_STEP else 0

    def _accept(self, update: Update, eta: Floats, values: Floats, score: Floats, total: float) -> None:
        self.eta, self.values, self.score, self.log_likelihood = eta, values, score, total
        self.updates.append((self.step, update[0], update[1]))

    def selections(self, steps: int) -> Floats:
        """How many of the first steps moved each coefficient."""
        counts = np.zeros(len(self.start))
        for step, positions, _ in self.updates:
            if step <= steps:
                counts[positions] += 1
        return counts

    def coefficients(self, steps: Ints) -> Floats:
        """(steps, size) after each of these rising numbers of steps."""
        changes = np.zeros((len(steps) + 1, len(self.start)))
        rows = np.searchsorted(steps, [update[0] for update in self.updates]).tolist()
        for row, (_, positions, change) in zip(rows, self.updates, strict=True):
            changes[row, positions] += change
        changes = changes[:-1].cumsum(axis=0)
        for span, means, intercepts in self.centrings:
            changes[:, intercepts] -= (changes[:, span] @ means)[:, None]
        return self.start + changes


def _start(problem: Problem, spec: EstimatorSpec) -> Floats:
    start = starting_values(problem)
    for block, span in problem.design.placed():
        role = problem.family.predictors[block.slot].role
        if block.kind == "intercept" and role in spec.start and not problem.held[span.start]:
            start[span] = spec.start[role]
    return start

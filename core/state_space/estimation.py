"""What the filter's own one-step-ahead forecasts say about its pace and about the family's other parameters.

Each function answers for several counts of leading matches at once, so that a backtest needs one pass.
"""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..design.inputs import exchange
from ..families.base import Family
from ..spec import ModelSpec
from .kalman import week_of
from .results import Results

OTHER_PACE = -2.0  # the log prior odds of a pace against the default one
PRIORS = {"rho": (-0.07, 0.05)}  # means and standard deviations that club football suggests
VAGUE_SD = 1.5
_USUAL_GOALS = np.array([[0, 1, 2, 1, 3, 1, 2, 0], [1, 1, 0, 2, 1, 0, 2, 0]])


def pace_weights(log_likelihoods: Floats) -> Floats:
    """The posterior probability of each pace, along the first axis."""
    paces = len(log_likelihoods)
    logs = log_likelihoods.T + OTHER_PACE * (np.arange(paces) != paces // 2)
    weights = np.exp(logs - logs.max(axis=-1, keepdims=True)).T
    return weights / weights.sum(axis=0)


def pace_log_likelihoods(log_rates: Floats, results: Results) -> Floats:
    """(paces, matches + 1): the Poisson log-likelihood of each count of leading matches, less a constant."""
    count = log_rates.shape[1]
    each = (results.goals.T[:count] * log_rates - np.exp(log_rates)).sum(axis=2) * results.weights[:count]
    return np.pad(each.cumsum(axis=1), ((0, 0), (1, 0)))


def shape_terms(model: ModelSpec) -> dict[str, int]:
    """The family's parameters beside the two rates, each with its place among the other predictors."""
    return {name: place for place, name in enumerate(_shape_names(model))}


def _shape_names(model: ModelSpec) -> list[str]:
    alike = len(set(model.margins)) == 1  # and so both sides share a dispersion
    others = model.distribution.predictors[2:]
    return [each.role if alike else f"{each.role}{each.side or ''}" for each in others]


class Estimates(NamedTuple):
    log_rates: Floats  # (2, matches), each from before its match
    pace_weights: Floats  # (paces, matches), with which those were mixed
    log_likelihoods: Floats  # (paces, counts)
    shape: Floats  # (counts, other predictors): the family's dispersion and dependence
    shape_errors: Floats


def estimate(model: ModelSpec, log_rates: Floats, results: Results, counts: Ints) -> Estimates:
    """From the filter's (paces, matches, 2) log rates. The last week of each count may be incomplete, and so
    is left out.
    """
    weeks = week_of(results.days[: log_rates.shape[1]])
    week_starts = np.searchsorted(weeks, weeks)
    counts = np.append(0, week_starts)[counts]
    log_likelihoods = pace_log_likelihoods(log_rates, results)
    weights = pace_weights(log_likelihoods[:, week_starts])
    mixed = np.einsum("kn,kns->sn", weights, log_rates)
    # Where the order of the sides matters to the family, the home side comes first.
    swap = results.home_side[: len(weeks)] == 2
    goals = exchange(results.goals[:, : len(weeks)], swap)
    shape = _Shape(model, goals, exchange(mixed, swap), results.weights)
    return Estimates(mixed, weights, log_likelihoods[:, counts], *shape.after(counts))


class _Shape:
    """The posterior mode on the first 2^k matches, and from there one Newton step on all of them."""

    def __init__(self, model: ModelSpec, goals: Ints, log_rates: Floats, weights: Floats) -> None:
        self.family: Family = model.distribution
        self.goals, self.log_rates, self.weights = goals, log_rates, weights
        others = self.family.predictors[2:]
        self.loadings = 1.0 * (np.array(_shape_names(model))[:, None] == np.array(list(shape_terms(model))))
        starts = self.family.start(_USUAL_GOALS, np.ones(_USUAL_GOALS.shape[1]))[2:]
        priors = [
            PRIORS.get(each.name, (start, VAGUE_SD)) for each, start in zip(others, starts, strict=True)
        ]
        shares = self.loadings / self.loadings.sum(axis=0)
        self.centre, standard_deviations = np.reshape(priors, (-1, 2)).T @ shares
        self.precision = np.diag(standard_deviations**-2.0)

    def after(self, counts: Ints) -> tuple[Floats, Floats]:
        values, errors = np.zeros((2, len(counts), len(self.centre)))
        if not len(self.centre):
            return values, errors
        checkpoints = 2 ** np.frexp(counts)[1].astype(np.intp) // 2
        for checkpoint in np.unique(checkpoints).tolist():
            mode = self.centre
            for _ in range(30):
                step = self._newton_steps(mode, np.array([checkpoint]))[0][0]
                mode = mode + step
                if np.abs(step).max() < 0.02:
                    break
            rows = checkpoints == checkpoint
            steps, errors[rows] = self._newton_steps(mode, counts[rows])
            values[rows] = mode + steps
        return values @ self.loadings.T, errors @ self.loadings.T

    def _newton_steps(self, at: Floats, counts: Ints) -> tuple[Floats, Floats]:
        """For each count of matches, the step and the standard errors."""
        most, size = int(counts.max()), len(at)
        score, information = np.zeros((most + 1, size)), np.zeros((most + 1, size, size))
        if most:
            eta = np.vstack([self.log_rates[:, :most], np.tile((self.loadings @ at)[:, None], most)])
            _, first, second = self.family.derivatives(self.goals[:, :most], eta)
            weights = self.weights[:most]
            score[1:] = np.nan_to_num(first[2:] * weights).T @ self.loadings
            information[1:] = -self.loadings.T @ np.nan_to_num(second[2:, 2:] * weights).T @ self.loadings
        values, vectors = np.linalg.eigh(information.cumsum(axis=0)[counts])
        covariance = np.linalg.inv(
            (vectors * np.abs(values)[:, None]) @ vectors.swapaxes(1, 2) + self.precision
        )
        slope = score.cumsum(axis=0)[counts] - self.precision @ (at - self.centre)
        return (covariance @ slope[..., None])[..., 0].clip(-1, 1), np.sqrt(covariance.diagonal(0, 1, 2))

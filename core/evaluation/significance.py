"""Whether the best model's lead over each of the others is more than chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from .. import special
from ..arrays import Floats
from ..fitting.training import Training
from ..models.model import Model
from .fitted_scores import FittedScores, own_scores
from .likelihood_ratio import Likelihood, likelihood_ratio

COLUMNS = ["vuong", "vuong_p", "clarke", "clarke_p", "nested", "lr", "lr_df", "lr_p"]
# Two fits whose log-probabilities never differ by more are the same model, as on a shared boundary.
_SAME = 1e-5
# Enough matches, and cells of their grids, to find the share that Clarke's test expects.
_SAMPLED_MATCHES, _SAMPLED_CELLS = 500, 2**18


@dataclass(frozen=True)
class Rival:
    """What the tests need of a fit."""

    scores: FittedScores  # with its weights on the scale of AIC
    degrees_of_freedom: float
    likelihood: Likelihood | None

    @classmethod
    def of(cls, model: Model, training: Training) -> "Rival":
        scores = replace(own_scores(model, training), weights=training.weights / model.mean_fading)
        likelihood = Likelihood.of(model, bool(training.matches["home_side"].to_numpy().all()))
        return cls(scores, model.degrees_of_freedom, likelihood)


class Outcome(NamedTuple):
    statistic: float = np.nan
    p_value: float = np.nan


def vuong(leads: Floats, weights: Floats) -> Outcome:
    """Vuong (1989): the z of the mean lead in log-probability, and its one-sided p-value."""
    deviations = weights * (leads - np.average(leads, weights=weights))
    z = float(weights @ leads / np.sqrt(deviations @ deviations))
    return Outcome(z, float(special.ndtr(-z)))


def clarke(leads: Floats, weights: Floats, expected_share: float = 0.5) -> Outcome:
    """Clarke (2007): the share of matches with a lead, and the one-sided p-value of the sign test."""
    leads, weights = leads[leads != 0], weights[leads != 0]
    share, count = float(np.average(leads > 0, weights=weights)), weights.sum() ** 2 / (weights @ weights)
    p_value = special.betainc(share * count, (1 - share) * count + 1, expected_share) if share else 1
    return Outcome(share, float(p_value))


def tests_against(
    best: int, rivals: Sequence[Rival], rank: str, held_out: Floats | None = None
) -> pd.DataFrame:
    """A row of `COLUMNS` for each rival, from the fitted matches or from (rivals, n) held-out log chances."""
    leader, rows = rivals[best], []
    log_pmfs = [rival.scores.log_pmf() for rival in rivals] if held_out is None else held_out
    weights = leader.scores.weights if held_out is None else np.ones(held_out.shape[1])
    price = 0 if held_out is not None else 1 if rank == "aic" else np.log(weights.sum()) / 2
    for rival, log_pmf in zip(rivals, log_pmfs, strict=True):
        same_matches = np.array_equal(leader.scores.goals, rival.scores.goals)
        # The best pays for any extra freedom, but gains nothing by less: a true model may have spare terms.
        extra = float(np.fmax(leader.degrees_of_freedom - rival.degrees_of_freedom, 0))
        charge = price * extra / weights.sum()
        leads, by_mean, by_sign = log_pmfs[best] - log_pmf - charge, Outcome(), Outcome()
        nested = _nested_test(leader, rival) if same_matches else None
        if np.ptp(leads) > _SAME:
            by_mean = vuong(leads, weights)
            if not nested or held_out is not None:  # the signs of nested fits follow their extra estimates
                share = _share_if_true(leader.scores, rival.scores, charge) if same_matches else 0.5
                by_sign = clarke(leads, weights, max(share, 0.5))
        rows.append((*by_mean, *by_sign, *(nested or ("", np.nan, None, np.nan))))
    return pd.DataFrame(rows, columns=COLUMNS).astype({"lr_df": "Int64"})


def _share_if_true(leader: FittedScores, rival: FittedScores, charge: float) -> float:
    """The share of matches in which the leader would still lead, were the rival the truth.

    Clarke took a half. But a few scores make up most of football, and a wrong model that slightly favours
    them leads in most matches, so a half would reject a true model far too often.
    """
    cells = (20 + float(rival.means().max())) ** 2
    count = min(len(rival.weights), _SAMPLED_MATCHES, int(_SAMPLED_CELLS / cells) + 1)
    rows = np.linspace(0, len(rival.weights) - 1, count).astype(np.intp)
    true, leading = rival.grids(rows), leader.grids(rows)
    size = min(true.shape[1], leading.shape[1])
    true, leading = true[:, :size, :size], leading[:, :size, :size]
    shares = np.sum(true, axis=(1, 2), where=leading > true * np.exp(charge))
    return float(np.average(shares, weights=rival.weights[rows]))


def _nested_test(leader: Rival, rival: Rival) -> tuple[str, float, int, float] | None:
    """Whether the rival is `smaller` or `larger` than the leader, and the test of the smaller of the two."""
    if leader.likelihood and rival.likelihood:
        if ratio := likelihood_ratio(rival.likelihood, leader.likelihood):
            return "smaller", ratio.statistic, ratio.df, ratio.p_value
        if ratio := likelihood_ratio(leader.likelihood, rival.likelihood):
            return "larger", ratio.statistic, ratio.df, ratio.p_value
    return None

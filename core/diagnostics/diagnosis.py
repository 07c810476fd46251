"""Checking a model against matches."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...data import Aliases, FileOptions, Source, note
from ...data.dates import Day
from ...data.tables import Sources, labels_in
from .. import special
from ..arrays import Floats
from ..evaluation.fitted_scores import Basis, FittedScores, scores_of_saved, training_scores
from ..evaluation.scores import OUTCOMES
from ..fitting.fit import fit_training, training_of
from ..models.model import Model
from ..models.storage import model_or_spec
from ..score_ratios import MOST_BANDS, Bands
from ..spec import SpecSource
from .fit_tests import fit_tests
from .verdict import verdict

SURPRISES = 10
_ROOTOGRAM_BARS = 12
_LEAST_TAIL = 1e-9  # as much as a score grid leaves out


@dataclass(frozen=True, eq=False, repr=False)
class Diagnosis:
    """How well a model fits some matches.

    Under weights, observed and expected numbers are weighted, and sum to the effective number of matches.

    Attributes
    ----------
    model : Model
    basis : str
        `fitted` if the model was fitted to these matches, and `new` if it never saw them. Trees are
        `cross-validated`, and strengths that move are checked `one step ahead`.
    tests : DataFrame
        `test`, `statistic`, `p_value` and `df`. A statistic with no `df` is standard normal, and positive if
        the matches have more of the thing tested than the model expects. The others are chi-squared.
    residuals : DataFrame
        A row for each match: its date, teams and goals, the expected goals `mean1` and `mean2`, the
        randomised quantile residuals `residual1` and `residual2`, the `chance` of its score and its `weight`.
        Matches from a DataFrame keep its index.
    rootogram : DataFrame
        The `observed` and `expected` number of matches in which each `side` scored so many `goals`.
    scores : DataFrame
        The same for each score, by `goals1` and `goals2`.
    outcomes : DataFrame
        The same for each `outcome`: `win1`, `draw` and `win2`.
    verdict : list of str
        What fits badly, and what to try.
    """

    model: Model
    basis: Basis
    tests: pd.DataFrame
    residuals: pd.DataFrame
    rootogram: pd.DataFrame
    scores: pd.DataFrame
    outcomes: pd.DataFrame
    verdict: list[str]

    @property
    def surprises(self) -> pd.DataFrame:
        """The rows of `residuals` with the least likely scores. A faded match surprises less."""
        chances = self.residuals["chance"].to_numpy().clip(np.finfo(float).tiny)
        surprise = -np.log(chances) * self.residuals["weight"].to_numpy()
        return self.residuals.iloc[np.argsort(-surprise, kind="stable")[:SURPRISES]]

    def __repr__(self) -> str:
        return f"<Diagnosis of {self.model.name} on {len(self.residuals):,} matches: {self.verdict[0]}>"

    def _repr_html_(self) -> str:
        return self.tests.to_html(index=False) + pd.DataFrame({"verdict": self.verdict}).to_html(index=False)


def diagnose(
    model: Model | SpecSource,
    matches: Sources | None = None,
    covariates: Source | None = None,
    until: Day | None = None,
    *,
    seed: int = 1,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Diagnosis:
    """Check a model's distribution of scores against matches.

    Parameters
    ----------
    model : Model, Spec, dict, str or Path
        A spec, or its name or file, is fitted to the matches first. A model, or its saved file, is checked on
        the matches played after its own if there are any, and else on all of them.
    matches : DataFrame, path, or a list of them, optional
        By default the spec's own.
    covariates : DataFrame or path, optional
        Values for each team. By default the model's or the spec's own.
    until : date or str, optional
        Use only matches before this day.
    seed : int
        For the randomised residuals. The tests do not depend on it.
    aliases, columns, encoding : optional
        How to read the files, as in `fit`.

    Returns
    -------
    Diagnosis

    References
    ----------
    Dunn and Smyth (1996), Randomized quantile residuals. Kleiber and Zeileis (2016), Visualizing count data
    regressions using rootograms. Newey (1985), Maximum likelihood specification testing and conditional
    moment tests.
    """
    model = model_or_spec(model).reading(FileOptions(aliases, columns, encoding))
    if isinstance(model, Model):
        table, scores = scores_of_saved(model, matches, covariates, until)
    else:
        training = training_of(model, matches, covariates, until)
        model = fit_training(model, training)
        for message in model.info.notes:
            note(message)
        table, scores = training.matches, training_scores(model, training)

    weights = scores.weights * (scores.weights.sum() / (scores.weights @ scores.weights))
    expected, residuals = _expected_and_residuals(scores, weights, np.random.default_rng(seed))
    observed = np.zeros_like(expected)
    np.add.at(observed, tuple(scores.goals.clip(max=len(expected) - 1)), weights)
    tests, rootogram = fit_tests(scores, expected), _rootogram(observed, expected)
    outcomes = _outcome_table(scores, weights, expected)
    return Diagnosis(
        model,
        scores.basis,
        tests,
        _residual_table(table, scores, residuals, labels_in(matches, table)),
        rootogram,
        _score_table(observed, expected),
        outcomes,
        verdict(model.spec, tests, rootogram, outcomes),
    )


def _expected_and_residuals(
    scores: FittedScores, weights: Floats, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """The (size, size) expected matches with each score, and the (2, n) randomised quantile residuals."""
    expected, quantiles = np.zeros((0, 0)), rng.random(scores.goals.shape)
    for rows in scores.batches():
        grids = scores.grids(rows)
        size = grids.shape[1]
        expected = np.pad(expected, (0, max(size - len(expected), 0)))
        expected[:size, :size] += np.tensordot(weights[rows], grids, axes=1)
        for side, margin in enumerate((grids.sum(axis=2), grids.sum(axis=1))):
            # All of each lower count's chance, and a random share of the count's own.
            shares = (scores.goals[side, rows] + quantiles[side, rows])[:, None] - np.arange(size)
            quantiles[side, rows] = (margin * shares.clip(0, 1)).sum(axis=1)
    return expected, special.ndtri(quantiles.clip(_LEAST_TAIL, 1 - _LEAST_TAIL))


def _residual_table(
    matches: pd.DataFrame, scores: FittedScores, residuals: Floats, labels: pd.Index | None
) -> pd.DataFrame:
    table = matches[[name for name in ("date", "team1", "team2") if name in matches]]
    sided = {"goals": scores.goals, "mean": scores.means(), "residual": residuals}
    columns = {f"{name}{side}": values[side - 1] for name, values in sided.items() for side in (1, 2)}
    table = table.assign(**columns, chance=np.exp(scores.log_pmf()), weight=scores.weights)
    return table if labels is None else table.set_axis(labels)


def _rootogram(observed: Floats, expected: Floats) -> pd.DataFrame:
    frames = []
    for side, other in ((1, 1), (2, 0)):
        counts = {"observed": observed.sum(axis=other), "expected": expected.sum(axis=other)}
        bands = Bands.covering(counts["observed"] + counts["expected"], _ROOTOGRAM_BARS)
        sums = {name: np.add.reduceat(values, bands.starts) for name, values in counts.items()}
        frames.append(pd.DataFrame({"side": side, "goals": bands.labels, **sums}))
    return pd.concat(frames, ignore_index=True)


def _score_table(observed: Floats, expected: Floats) -> pd.DataFrame:
    rows, columns = (Bands.covering(expected.sum(axis=other), MOST_BANDS) for other in (1, 0))
    sums = np.add.reduceat(np.add.reduceat([observed, expected], rows.starts, axis=1), columns.starts, axis=2)
    index = pd.MultiIndex.from_product([rows.labels, columns.labels], names=["goals1", "goals2"])
    return pd.DataFrame({"observed": sums[0].ravel(), "expected": sums[1].ravel()}, index).reset_index()


def _outcome_table(scores: FittedScores, weights: Floats, expected: Floats) -> pd.DataFrame:
    observed = np.bincount(1 - np.sign(scores.goals[0] - scores.goals[1]), weights, 3)
    totals = [np.tril(expected, -1).sum(), expected.trace(), np.triu(expected, 1).sum()]
    return pd.DataFrame({"outcome": OUTCOMES, "observed": observed, "expected": totals})

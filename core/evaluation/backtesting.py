"""A backtest: every fold's forecasts, scored beside base rates, independent Poisson and the odds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Unpack

import numpy as np
import pandas as pd

from ...data import Aliases, FileOptions, InputError, Source, locate, note
from ...data.columns import ODDS_COLUMNS
from ...data.errors import list_some
from ...data.tables import Sources, labels_in
from ..arrays import Bools, Floats, Ints
from ..models.orders import goals_of
from ..models.storage import ModelSource, spec_of
from ..spec import Spec
from .filtered_folds import can_filter, filter_folds
from .folds import Holdout, HoldoutKeys, Plan, plan_folds
from .held_out import FoldResult, Inspection, forecast_fold, refuse_leaks
from .odds import THRESHOLD, betting_table, check_method, match_odds, remove_margin
from .parallel import Progress, run_all
from .scores import FORECAST_COLUMNS, LOSSES, calibrate, match_scores, mean_interval, outcomes_only
from .variants import independent_poisson

MODEL, POISSON, BASE_RATES, ODDS = "model", "poisson", "base_rates", "bookmakers"
SHOWN_COLUMNS = ("date", "team1", "team2", "home_side", "goals1", "goals2", *ODDS_COLUMNS)


@dataclass(frozen=True, eq=False, repr=False)
class Backtest:
    """Forecasts of matches that the model had not seen, and their scores. `backtest` makes one.

    Attributes
    ----------
    scores, differences, calibration, folds, forecasts : DataFrame
        The tables of `cupcast backtest`. The forecasters are `model`, `poisson`, `base_rates` and, where the
        matches have odds, `bookmakers`.
    spec : Spec
    matches : DataFrame
        Those that were scored, fold by fold.
    """

    spec: Spec
    plan: Plan
    results: Sequence[FoldResult]
    matches: pd.DataFrame
    predictions: dict[str, Floats]  # each forecaster's (matches, FORECAST_COLUMNS)
    odds: Floats
    labels: pd.Index | None = None  # of the scored matches, in the DataFrame that they came from

    def __repr__(self) -> str:
        return f"<Backtest of {self.spec.name}, {self.plan.description}: {len(self.matches):,} matches>"

    def _repr_html_(self) -> str:
        return self.scores.to_html(index=False)

    @cached_property
    def scores(self) -> pd.DataFrame:
        """Each forecaster's mean scores, on all matches and on those with odds."""
        return pd.DataFrame(
            {"sample": sample, "forecaster": name, "matches": int(rows.sum())}
            | {score: values[rows].mean() for score, values in self._match_scores[name].items()}
            | {"calibration_error": calibrate(self.predictions[name][rows, :3], self._goals[rows]).error}
            for sample, rows, names in self._samples()
            for name in names
        )

    @cached_property
    def differences(self) -> pd.DataFrame:
        """The model's loss minus each baseline's on the same matches, with a 95% interval."""
        own, rows = self._match_scores[MODEL], []
        for name, scores in self._match_scores.items():
            if name == MODEL:
                continue
            for score in LOSSES:
                gaps = own[score] - scores[score]
                if len(gaps := gaps[~np.isnan(gaps)]):
                    rows.append((name, score, len(gaps), *mean_interval(gaps)))
        return pd.DataFrame(rows, columns=["baseline", "score", "matches", "difference", "low", "high"])

    @cached_property
    def calibration(self) -> pd.DataFrame:
        """For the model and the bookmakers: chances in bins, and how often those outcomes happened."""
        parts = []
        for name in (name for name in (MODEL, ODDS) if name in self.predictions):
            rows = ~np.isnan(self.predictions[name][:, 0])
            bins = calibrate(self.predictions[name][rows, :3], self._goals[rows])
            parts.append(pd.DataFrame({"forecaster": name, **bins._asdict()}))
        return pd.concat(parts, ignore_index=True)

    @cached_property
    def folds(self) -> pd.DataFrame:
        """Each fold's size and each forecaster's RPS in it, on the matches that the forecaster has."""
        sizes = {
            "fold": [fold.name for fold in self.plan.folds],
            **({"cut_off": [fold.cut_off for fold in self.plan.folds]} if self.plan.folds[0].cut_off else {}),
            "fitted": [result.fitted for result in self.results],
            "matches": [len(result.rows) for result in self.results],
        }
        rps = pd.DataFrame({f"{name}_rps": scores["rps"] for name, scores in self._match_scores.items()})
        return pd.DataFrame(sizes).join(rps.groupby(self._fold_numbers).mean())

    @cached_property
    def forecasts(self) -> pd.DataFrame:
        """Every scored match. The model's columns have no prefix, and a baseline's have its name."""
        columns = {"fold": np.array([fold.name for fold in self.plan.folds])[self._fold_numbers]}
        columns |= {name: self.matches[name].to_numpy() for name in SHOWN_COLUMNS if name in self.matches}
        for name, predicted in self.predictions.items():
            prefix = "" if name == MODEL else f"{name}_"
            own = {
                **dict(zip(FORECAST_COLUMNS, predicted.T, strict=True)),
                "rps": self._match_scores[name]["rps"],
            }
            columns |= {prefix + key: values for key, values in own.items() if not np.isnan(values).all()}
        return pd.DataFrame(columns, self.labels).astype({"goals1": int, "goals2": int})

    @property
    def inspections(self) -> list:
        """What `inspect` returned, for the folds where it returned anything."""
        return [result.inspection for result in self.results if result.inspection is not None]

    def bets(self, threshold: float = THRESHOLD) -> pd.DataFrame:
        """What betting on the model's forecasts would have gained.

        Parameters
        ----------
        threshold : float
            The least chance times odds at which the threshold rule bets.

        Returns
        -------
        DataFrame
            The gain of each betting rule, with a 95% interval.
        """
        if ODDS not in self.predictions:
            raise InputError(f"Bets need the odds of the scored matches, in {', '.join(ODDS_COLUMNS)}.")
        rows = self._has_odds
        return betting_table(self.predictions[MODEL][rows, :3], self.odds[rows], self._goals[rows], threshold)

    def _samples(self) -> Iterator[tuple[str, Bools, list[str]]]:
        if not self._has_odds.all():
            yield (
                "all",
                np.ones(len(self.matches), dtype=bool),
                [name for name in self.predictions if name != ODDS],
            )
        if self._has_odds.any():
            yield "all" if self._has_odds.all() else "with odds", self._has_odds, list(self.predictions)

    @cached_property
    def _has_odds(self) -> Bools:
        return ~np.isnan(self.odds[:, 0])

    @cached_property
    def _goals(self) -> Ints:
        return goals_of(self.matches).T

    @cached_property
    def _fold_numbers(self) -> Ints:
        return np.repeat(np.arange(len(self.results)), [len(result.rows) for result in self.results])

    @cached_property
    def _match_scores(self) -> dict[str, dict[str, Floats]]:
        return {name: match_scores(predicted, self._goals) for name, predicted in self.predictions.items()}


def backtest(
    spec: ModelSource,
    matches: Sources | None = None,
    covariates: Source | None = None,
    holdout: Holdout | None = None,
    *,
    poisson: bool = True,
    margin: str = "proportional",
    jobs: int | None = None,
    progress: Progress | None = None,
    inspect: Inspection | None = None,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    **split: Unpack[HoldoutKeys],
) -> Backtest:
    """Refit and retune the spec for each fold, and forecast the fold's matches.

    Parameters
    ----------
    spec, matches, covariates, aliases, columns, encoding
        As for `fit`.
    holdout : Holdout, optional
        Which matches to score, and how to split them. Its fields may also be given as keywords, as in
        `by="week", since="2023-07-01"`.
    poisson : bool
        Whether to fit the independent Poisson baseline too.
    margin : "proportional" or "shin"
        How the bookmakers' margin is removed from their odds.
    jobs : int, optional
        The number of processes. By default, several if the fits turn out to be slow.
    progress, inspect : callable, optional
        Called with the folds done and their number; and with each fold's model, its matches and all matches.

    Returns
    -------
    Backtest

    References
    ----------
    Constantinou and Fenton (2012), for the ranked probability score.
    """
    check_method(margin)
    spec = spec_of(spec).reading(FileOptions(aliases, columns, encoding))
    plan = plan_folds(spec, matches, covariates, replace(holdout or Holdout(), **split))
    refuse_leaks(spec, plan.leave_out)
    specs = {MODEL: spec}
    if poisson and (baseline := independent_poisson(spec)):
        specs[POISSON] = baseline
    if can_filter(spec, plan) and inspect is None:
        results = filter_folds(list(specs.values()), plan, progress)
    else:
        task = partial(forecast_fold, list(specs.values()), plan, inspect=inspect)
        results = run_all(task, plan.folds, jobs, progress)
    scored = plan.scored.take(np.concatenate([result.rows for result in results])).reset_index(drop=True)
    _tell_exceptions(spec, plan, results)
    predictions = {
        name: np.vstack([result.forecasts[at] for result in results]) for at, name in enumerate(specs)
    }
    predictions[BASE_RATES] = np.vstack([result.base_rates for result in results])
    odds = match_odds(scored)
    if not np.isnan(odds).all():
        predictions[ODDS] = outcomes_only(remove_margin(odds, margin))
    given = split.get("test", holdout and holdout.test)
    return Backtest(
        spec, plan, results, scored, predictions, odds, labels_in(matches if given is None else given, scored)
    )


def _tell_exceptions(spec: Spec, plan: Plan, results: Sequence[FoldResult]) -> None:
    planned, scored = (np.concatenate([part.rows for part in parts]) for parts in (plan.folds, results))
    if not len(scored):
        raise InputError(
            "Every held-out match lacks a covariate. Add the values, or set data.missing to fill."
        )
    if len(dropped := np.setdiff1d(planned, scored)):
        note(f"Matches that lack a covariate were not scored: {locate(plan.scored, dropped)}.")
    if newcomers := dict.fromkeys(team for result in results for team in result.newcomers):
        taken = "newcomers to their league" if spec.moving_strengths else "average"
        note(f"Teams with no match to be fitted on were taken to be {taken}: {list_some(newcomers)}.")

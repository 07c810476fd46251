"""Fits every alternative of a spec, and ranks them by AIC, BIC or their forecasts of held-out matches."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import NamedTuple, Unpack

import numpy as np
import pandas as pd

from ...data import Aliases, FileOptions, InputError, Source, note
from ...data.errors import argument, suggest
from ...data.tables import Sources
from ..arrays import Floats, Ints
from ..fitting.fit import fit_training, training_of
from ..fitting.training import covariates_of, matches_of
from ..models.orders import goals_of
from ..models.storage import ModelSource, spec_of
from ..spec import Spec
from .folds import Holdout, HoldoutKeys, Plan, plan_folds
from .grid import alternatives
from .held_out import forecast_fold, refuse_leaks
from .odds import match_odds, remove_margin
from .parallel import Progress, run_all
from .scores import LOSSES, match_scores, mean_interval, outcomes_only
from .significance import Rival, tests_against

CRITERIA = ("aic", "bic")
FITTED = ("log_likelihood", "edf", "aic", "bic", "kendall_tau", "kendall_tau_low", "kendall_tau_high")


class Bookmakers(NamedTuple):
    """The bookmakers' loss on the held-out matches with odds, and how far the best alternative is behind."""

    matches: int
    loss: float
    behind: float
    low: float
    high: float


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """A spec's alternatives, ranked.

    Attributes
    ----------
    table : DataFrame
        A row for each alternative, best first: its settings, the figures of its fit, any held-out scores,
        how far it is `behind` the best, and the tests against the best. A failed fit is last, and its
        `status` says why.
    specs : list of Spec
        In the table's order, ready for `fit`.
    ranked_by : str
    basis : str
        Which matches were used.
    bookmakers : Bookmakers or None
        How the best alternative fares against the odds, if held-out matches have them.
    """

    table: pd.DataFrame
    specs: list[Spec]
    ranked_by: str
    basis: str
    bookmakers: Bookmakers | None

    def __repr__(self) -> str:
        best = self.specs[0].model.describe()
        return (
            f"<Comparison of {len(self.specs)} models by {self.ranked_by}, on {self.basis}: {best} is best>"
        )

    def _repr_html_(self) -> str:
        return self.table.to_html(index=False)


@dataclass(frozen=True, eq=False)
class _Trial:
    fitted: dict[str, float]
    sample: tuple[int, float]  # the number of matches and their weight
    rival: Rival
    rows: Ints  # the held-out matches that it forecasts
    forecasts: Floats
    status: str


def compare(
    spec: ModelSource,
    matches: Sources | None = None,
    covariates: Source | None = None,
    holdout: Holdout | None = None,
    *,
    rank: str | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    **split: Unpack[HoldoutKeys],
) -> Comparison:
    """Fit every alternative in a spec's `compare` section, rank them, and test each against the best.

    Parameters
    ----------
    spec : Spec, dict, str or Path
        A spec, or its name or file. With no `compare` section, every family and copula is tried.
    matches : DataFrame, path, or a list of them, optional
        By default the spec's own.
    covariates : DataFrame or path, optional
        Values for each team. By default the spec's own.
    holdout : Holdout, optional
        Which matches to hold out, as in `backtest`. Its fields may also be given as keywords.
    rank : str, optional
        `aic` or `bic`, or on held-out matches `rps`, `log_loss`, `brier` or `score_log_loss`. The default
        is AIC for maximum likelihood fits to the same matches, and else RPS.
    jobs : int, optional
        Processes. By default all cores join once the work is seen to take some seconds.
    progress : callable, optional
        Called with the number of alternatives done and their total.
    aliases, columns, encoding : optional
        How to read the files, as in `fit`.

    Returns
    -------
    Comparison

    References
    ----------
    Vuong (1989), Likelihood ratio tests for model selection and non-nested hypotheses. Clarke (2007), A
    simple distribution-free test for nonnested model selection. Self and Liang (1987), Asymptotic properties
    of maximum likelihood estimators and likelihood ratio tests under nonstandard conditions.
    """
    spec = spec_of(spec).reading(FileOptions(aliases, columns, encoding))
    holdout = replace(holdout or Holdout(), **split)
    grid = alternatives(spec)
    specs = [alternative.spec for alternative in grid]
    asked, rank = rank, _criterion(rank, specs, holdout)
    plan = plan_folds(spec, matches, covariates, holdout) if rank in LOSSES or holdout.is_chosen else None
    table = plan.matches if plan else matches_of(spec, matches)
    values = plan.covariates if plan else covariates_of(spec, covariates)
    for each in specs:
        refuse_leaks(each, plan is not None and plan.leave_out)
    trials = run_all(partial(_try, table, values, holdout, plan), specs, jobs, progress)
    done = {at: trial for at, trial in enumerate(trials) if isinstance(trial, _Trial)}
    if not done:
        raise InputError(f"No alternative could be fitted. {trials[0]}")
    if rank in CRITERIA and len({trial.sample for trial in done.values()}) > 1:
        if asked is None:  # one alternative's covariates have blanks that another's lack
            return compare(spec, table, values, holdout, rank="rps", jobs=jobs, progress=progress)
        raise InputError(
            f"{rank.upper()} cannot compare fits to different matches or weights. "
            f"Set {argument('rank')} to rps."
        )

    if failed := len(trials) - len(done):
        note(f"{failed} of {len(trials)} alternatives could not be fitted. They are marked, and listed last.")
    figures, basis, bookmakers = _figures(done, plan, rank)
    frame = pd.DataFrame(each.settings for each in grid).join(figures)
    frame["status"] = [done[at].status if at in done else f"failed: {trials[at]}" for at in frame.index]
    frame = frame.sort_values(rank, kind="stable")
    return Comparison(
        frame.reset_index(drop=True), [specs[at] for at in frame.index], rank, basis, bookmakers
    )


def _criterion(rank: str | None, specs: list[Spec], holdout: Holdout) -> str:
    # The LASSO and boosting choose their terms on the matches that AIC scores, which it does not charge for.
    selecting = any(spec.estimator.method != "ml" for spec in specs)
    # The likelihood of moving strengths is that of forecasts, and a regression's is that of a fit.
    one_kind = len({bool(spec.moving_strengths) for spec in specs}) == 1
    if rank is None:
        same_sample = all(spec.data == specs[0].data for spec in specs) and one_kind
        return "aic" if same_sample and not selecting and not holdout.is_chosen else "rps"
    rank = rank.lower().replace("-", "_")
    if rank not in (*CRITERIA, *LOSSES):
        raise InputError(
            f"{argument('rank')}: there is no score {rank!r}. {suggest(rank, (*CRITERIA, *LOSSES))}"
        )
    remedy = f"Set {argument('rank')} to rps."
    if rank in CRITERIA and any(spec.estimator.grows_trees for spec in specs):
        raise InputError(f"Trees have no {rank.upper()}. {remedy}")
    if rank in CRITERIA and not one_kind:
        raise InputError(f"{rank.upper()} cannot compare moving strengths with fixed ones. {remedy}")
    if rank in CRITERIA and selecting:
        note(f"{rank.upper()} flatters the LASSO and boosting, which choose their terms on the same matches.")
    return rank


def _try(
    matches: pd.DataFrame, covariates: pd.DataFrame | None, holdout: Holdout, plan: Plan | None, spec: Spec
) -> _Trial | str:
    """The fit to all the matches and any forecasts, or why there are none."""
    try:
        training = training_of(spec, matches, covariates, holdout.until)
        model = fit_training(spec, training)
        results = [forecast_fold([spec], plan, fold) for fold in plan.folds] if plan else []
    except (InputError, ArithmeticError, np.linalg.LinAlgError) as error:
        return str(error)
    figures = (model.log_likelihood, model.degrees_of_freedom, model.aic, model.bic, model.kendall_tau)
    return _Trial(
        dict(zip(FITTED, (*figures, *model.kendall_tau_interval), strict=True)),
        (model.info.n, model.info.weight),
        Rival.of(model, training),
        np.concatenate([result.rows for result in results] or [np.zeros(0, int)]),
        np.concatenate([result.forecasts[0] for result in results] or [np.zeros(0)]),
        "boundary" if model.on_boundary else "ok",
    )


def _figures(
    trials: dict[int, _Trial], plan: Plan | None, rank: str
) -> tuple[pd.DataFrame, str, Bookmakers | None]:
    frame = pd.DataFrame([trial.fitted for trial in trials.values()], index=list(trials))
    basis = f"{max(trial.sample[0] for trial in trials.values()):,} matches"
    scored, scores = _held_out_scores(plan, trials) if plan else (None, {})
    if plan and scored is not None:
        frame = frame.assign(**{name: values.mean() for name, values in scores.items()})
        basis = f"{len(scored):,} held-out matches, {plan.description}"
    frame["behind"] = frame[rank] - frame[rank].min()
    best, rivals = int(frame[rank].argmin()), [trial.rival for trial in trials.values()]
    if rank in CRITERIA or scored is None:
        return frame.join(tests_against(best, rivals, rank).set_axis(frame.index)), basis, None
    losses, held_out = scores[rank].to_numpy().T, -scores["score_log_loss"].to_numpy().T
    frame[["low", "high"]] = [mean_interval(each - losses[best])[1:] for each in losses]
    tests = tests_against(best, rivals, rank, held_out).set_axis(frame.index)
    return frame.join(tests), basis, _against_bookmakers(scored, losses[best], rank)


def _held_out_scores(plan: Plan, trials: dict[int, _Trial]) -> tuple[pd.DataFrame, dict[str, pd.DataFrame]]:
    """The matches that every alternative could forecast, and each score as (matches, alternatives)."""
    rows = [trial.rows for trial in trials.values()]
    common = reduce(np.intersect1d, rows)
    if not len(common):
        raise InputError("No held-out match has all its covariates. Add them, or set data.missing to fill.")
    scored = plan.scored.take(rows[0][np.isin(rows[0], common)])
    scores = {
        at: match_scores(trial.forecasts[np.isin(trial.rows, common)], goals_of(scored).T)
        for at, trial in trials.items()
    }
    names = next(iter(scores.values()))
    return scored, {name: pd.DataFrame({at: each[name] for at, each in scores.items()}) for name in names}


def _against_bookmakers(scored: pd.DataFrame, best: Floats, rank: str) -> Bookmakers | None:
    theirs = match_scores(outcomes_only(remove_margin(match_odds(scored))), goals_of(scored).T)[rank]
    if not (known := ~np.isnan(theirs)).any():
        return None
    return Bookmakers(int(known.sum()), float(theirs[known].mean()), *mean_interval((best - theirs)[known]))

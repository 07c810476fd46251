"""Walking forward with moving strengths takes one pass of the filter, and not a fit for each fold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ...data import TeamIndex
from ...data.dates import days_of
from ..arrays import Floats, Ints
from ..design.model_frame import home_sides, number_sides
from ..fitting.fit import team_effects_of
from ..fitting.training import prepare
from ..models.orders import assess_scores, goals_of
from ..spec import Spec
from ..state_space.competitions import Competitions
from ..state_space.estimation import estimate, pace_weights
from ..state_space.fitting import read_results, settings_of
from ..state_space.kalman import UNKNOWN, Filter, Schedule, week_of
from ..state_space.model import ordered_predictors
from ..state_space.results import Results, labels_of
from .folds import Plan
from .held_out import FoldResult, base_rates, outcome_counts
from .parallel import Progress
from .scores import outcomes_only


@dataclass(eq=False)
class _Pass:
    """The filter on its way through the matches, and the folds that it has forecast."""

    state: Filter
    competitions: Competitions
    log_rates: Floats  # (paces, matches, 2), from before each match
    done: int = 0
    folds: list[int] = field(default_factory=list)
    forecasts: list[Floats] = field(default_factory=list)  # (paces, fixtures, 2) for each fold

    def carries_on_to(self, competitions: Competitions) -> bool:
        """Later matches can show that a competition was a cup, and then the filter starts again."""
        if competitions is self.competitions:
            return True
        kinds, so_far = self.competitions.kinds, self.competitions.of_match[: self.done]
        return competitions.kinds[: len(kinds)] == kinds and np.array_equal(
            competitions.of_match[: self.done], so_far
        )


def can_filter(spec: Spec, plan: Plan) -> bool:
    dated = all(fold.cut_off is not None for fold in plan.folds)
    return spec.moving_strengths is not None and dated and not spec.data.window_days


def filter_folds(specs: Sequence[Spec], plan: Plan, progress: Progress | None) -> list[FoldResult]:
    """What `forecast_fold` gives for each fold. The specs differ only in their families."""
    folds = sorted(plan.folds, key=lambda fold: fold.cut_off or 0)
    training = prepare(specs[0], plan.matches, None, folds[-1].cut_off, team_effects_of)
    names, results = read_results(specs[0], training.matches, training.weights)
    cut_offs = np.array([fold.cut_off.to_datetime64() for fold in folds if fold.cut_off], "datetime64[D]")
    counts = np.searchsorted(results.days, cut_offs.astype(np.intp))
    names, teams = _scored_teams(specs[0], plan, names)
    labels, label_names = labels_of(plan.scored)
    weeks = week_of(days_of(plan.scored["date"]).astype(np.intp))
    scored, goals = Schedule(teams, home_sides(plan.scored), weeks, labels), goals_of(plan.scored)

    predictions: list[list[Floats]] = []
    fixtures = [scored.take(fold.rows) for fold in folds]
    for run in _passes(specs[0], results, len(names), counts, fixtures, label_names, progress):
        sizes = [len(folds[at].rows) for at in run.folds]
        rows = np.concatenate([folds[at].rows for at in run.folds])
        by_spec = []
        for spec in specs:
            estimates = estimate(
                spec.model, run.log_rates[:, : counts[run.folds[-1]]], results, counts[run.folds]
            )
            weights = pace_weights(estimates.log_likelihoods).repeat(sizes, axis=1)
            log_rates = np.einsum("kn,kns->sn", weights, np.concatenate(run.forecasts, axis=1))
            shape = estimates.shape.repeat(sizes, axis=0).T
            eta, orders = ordered_predictors(spec.model, log_rates, shape, scored.home_side[rows])
            by_spec.append(
                np.split(
                    assess_scores(spec.model.distribution, eta, orders, goals[:, rows]), np.cumsum(sizes)[:-1]
                )
            )
        predictions += map(list, zip(*by_spec, strict=True))

    outcomes = outcome_counts(results.home_side, results.goals, results.weights).cumsum(axis=0)[counts - 1]
    shares = base_rates(outcomes, specs[0])
    first_matches = np.full(len(names), len(results.days))
    np.minimum.at(first_matches, results.teams.ravel(), np.tile(np.arange(len(results.days)), 2))
    by_fold = {}
    for fold, count, own, forecasts, share in zip(
        folds, counts.tolist(), fixtures, predictions, shares, strict=True
    ):
        newcomers = sorted({names[team] for team in own.teams[first_matches[own.teams] >= count]})
        by_fold[id(fold)] = FoldResult(
            fold.rows, count, forecasts, outcomes_only(share[own.home_side]), newcomers
        )
    return [by_fold[id(fold)] for fold in plan.folds]


def _scored_teams(spec: Spec, plan: Plan, fitted: list[str]) -> tuple[list[str], Ints]:
    """All the teams, with those that are only scored last, and each scored side's place among them."""
    scored, sides = number_sides(plan.scored)
    known = TeamIndex(fitted, spec.data.aliases)
    names = [*fitted, *(name for name in scored if known.find(name) is None)]
    return names, TeamIndex(names, spec.data.aliases).positions(scored)[sides]


def _passes(
    spec: Spec,
    results: Results,
    teams: int,
    counts: Ints,
    fixtures: list[Schedule],
    labels: list[str],
    progress: Progress | None,
) -> Iterator[_Pass]:
    settings, evidence, weeks = settings_of(spec), results.observed.evidence, week_of(results.days)
    whole = results.competitions()
    always_one = len(whole.kinds) == len(results.label_names) == 1
    run = None
    for at, count in enumerate(counts.tolist()):
        competitions = whole if always_one else results.competitions(count)
        if run is None or not run.carries_on_to(competitions):
            if run is not None:
                yield run
            run = _Pass(
                Filter.new(settings, [], teams), competitions, np.zeros((len(settings.paces), len(weeks), 2))
            )
        run.competitions, run.state.competitions = competitions, competitions.kinds
        schedule = Schedule(results.teams, results.home_side, weeks, competitions.of_match)
        # A week is learnt from all at once, so the part of one that is known goes into a copy.
        cut_short = count == len(weeks) or weeks[count] == weeks[count - 1]
        whole_weeks = slice(run.done, int(np.searchsorted(weeks, weeks[count - 1])) if cut_short else count)
        run.log_rates[:, whole_weeks] = run.state.learn(
            schedule.take(whole_weeks), evidence.take(whole_weeks)
        ).log_rates
        run.done, state = whole_weeks.stop, run.state
        if cut_short:
            state, rest = state.copy(), slice(run.done, count)
            state.learn(schedule.take(rest), evidence.take(rest))
        codes = np.array([competitions.of_label.get(label, UNKNOWN) for label in labels])
        run.forecasts.append(
            state.forecast(fixtures[at]._replace(competition=codes[fixtures[at].competition]))
        )
        run.folds.append(at)
        if progress:
            progress(at + 1, len(counts))
    if run is not None:
        yield run

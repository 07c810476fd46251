"""Covariates computed from results alone, each as it stood on the morning of its match."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..data import InputError
from ..data.dates import days_of
from ..data.rows import refuse, require_column
from ..data.tables import with_columns
from .arrays import Bools, Floats, Ints
from .design.model_frame import home_sides, number_sides
from .spec.features import Ability, Elo, FeatureSpec, Form

# Fits the named spec on the matches before a day, and gives these teams' (strength, style).
TeamEffects = Callable[[str, pd.DataFrame, pd.Timestamp, list[str]], Floats]

FEWEST_MATCHES = 10  # that abilities are fitted on
FIRST_RATING = 1500.0  # in Elo

# From a day to every team's (strength, style) given the matches before it: (2, teams).
Rater = Callable[[int], Floats]


class Results(NamedTuple):
    names: list[str]
    teams: Ints  # (2, n) positions in `names`
    goals: Floats  # (2, n)
    home_side: Ints  # (n,)
    days: Ints  # (n,)


class Feature(NamedTuple):
    before: Floats  # (2, n), from earlier days only
    last: Floats  # (teams,), after every match


def add_features(
    matches: pd.DataFrame, spec: FeatureSpec, wanted: Bools, until: pd.Timestamp | None, effects: TeamEffects
) -> tuple[pd.DataFrame, pd.DataFrame | None]:
    """The played matches with `x1` and `x2` for each feature x, and a table of each team's last values."""
    if not spec.any:
        return matches, None
    if "team1" not in matches:
        raise InputError("`features` are computed for teams, and these rows have none. Remove the section.")
    days = days_of(require_column(matches, "date", ", which `features` need"))
    refuse(matches, np.isnat(days), "the match has no date, which `features` need. Add it.")
    names, teams = number_sides(matches)
    goals = np.array([matches["goals1"], matches["goals2"]], dtype=float)
    results = Results(names, teams, goals, home_sides(matches), days.astype(int))

    features: dict[str, Feature] = {}
    if rated := spec.ability:

        def rate(day: int) -> Floats:
            return effects(rated.spec, matches, pd.Timestamp(np.datetime64(day, "D")), names)

        end = days.max() + np.timedelta64(1, "D") if until is None else np.datetime64(until, "D")
        features |= ability(results, rated, wanted, rate, int(end.astype(int)))
    if spec.elo:
        features |= elo(results, spec.elo)
    if spec.form:
        features |= form(results, spec.form)
    columns = {f"{name}{side + 1}": made.before[side] for name, made in features.items() for side in (0, 1)}
    last = pd.DataFrame({"team": names, **{name: made.last for name, made in features.items()}})
    return with_columns(matches, columns), last


def ability(results: Results, spec: Ability, wanted: Bools, rate: Rater, until: int) -> dict[str, Feature]:
    """Time-weighted abilities: the team effects of another model, refitted as time passes.

    Only the `wanted` rows get values, so a model of finals alone needs one fit an edition.
    """
    before = np.zeros((2, *results.teams.shape))
    waiting = wanted.copy()
    while waiting.any():
        day = int(results.days[waiting].min())
        rows = waiting & (results.days < day + spec.refit_days)
        if np.count_nonzero(results.days < day) >= FEWEST_MATCHES:
            before[:, :, rows] = rate(day)[:, results.teams[:, rows]]
        waiting &= ~rows
    last = rate(until)
    return {"ability": Feature(before[0], last[0]), "style": Feature(before[1], last[1])}


def elo(results: Results, spec: Elo) -> dict[str, Feature]:
    """Elo ratings, with the World Football Elo rule for the margin of victory."""
    margins = results.goals[0] - results.goals[1]
    sizes = np.abs(margins)
    stakes = spec.k * np.select([sizes <= 1, sizes == 2], [1, 1.5], (11 + sizes) / 8)
    outcomes = (np.sign(margins) + 1) / 2
    advantages = spec.home * np.array([0, 1, -1])[results.home_side]
    order = np.argsort(results.days, kind="stable")
    matches = zip(
        *(a[order].tolist() for a in (results.days, *results.teams, stakes, outcomes, advantages)),
        strict=True,
    )

    ratings, before = [FIRST_RATING] * len(results.names), []
    today, pending = None, []
    for day, team1, team2, stake, outcome, advantage in matches:
        if day != today:  # a day's results count from the next day on
            today = day
            _settle(ratings, pending)
        before.append((ratings[team1], ratings[team2]))
        expected = 1 / (1 + 10 ** ((ratings[team2] - ratings[team1] - advantage) / 400))
        pending.append((team1, team2, stake * (outcome - expected)))
    _settle(ratings, pending)
    return {"elo": Feature(np.array(before)[np.argsort(order)].T, np.array(ratings))}


def _settle(ratings: list[float], pending: list[tuple[int, int, float]]) -> None:
    for team1, team2, points in pending:
        ratings[team1] += points
        ratings[team2] -= points
    pending.clear()


def form(results: Results, spec: Form) -> dict[str, Feature]:
    """Recent form: means over each team's last few matches. A match not yet played counts as a draw."""
    days = results.days - results.days.min()
    period = int(days.max()) + 1
    keys = (results.teams * period + days).T.ravel()
    order = np.argsort(keys, kind="stable")
    team_starts = np.searchsorted(keys[order], np.arange(len(results.names) + 1) * period)
    day_starts = np.searchsorted(keys[order], keys).reshape(-1, 2).T

    def recent(values: Floats, of_a_draw: float) -> Feature:
        totals = np.append(0, np.cumsum(values.T.ravel()[order] - of_a_draw))

        def mean_before(ends: Ints, starts: Ints) -> Floats:
            return of_a_draw + (totals[ends] - totals[np.maximum(ends - spec.matches, starts)]) / spec.matches

        return Feature(
            mean_before(day_starts, team_starts[results.teams]),
            mean_before(team_starts[1:], team_starts[:-1]),
        )

    margins = results.goals - results.goals[::-1]
    return {"form": recent(margins, 0), "form_points": recent(3.0 * (margins > 0) + (margins == 0), 1)}

"""A model's forecast of a list of fixtures as one table, and scores drawn at random from it."""

from collections.abc import Mapping, Sequence
from typing import Protocol, Self

import numpy as np
import pandas as pd

from ... import data
from ...data import Aliases, FileOptions, InputError, Source, TeamIndex, assign_home, note
from ...data.errors import argument
from ...data.rows import numbers
from ...data.sides import without_placeholders
from ...data.tables import labels_in
from ..arrays import Bools, Floats, batches
from ..design.model_frame import knockout_flags
from ..forecaster import Forecaster
from ..knockout import Deciders, Leg, chance_to_advance
from ..spec import Spec
from .markets import fair_odds

GRID_CELLS_AT_ONCE = 1 << 20
DRAWS = 1000
DRAWN_FIXTURES_AT_ONCE = 100
INTERVAL = (0.025, 0.975)
SAMPLED_FIXTURES_AT_ONCE = 256
MOST_SCORES = 50_000_000


class MatchModel(Forecaster, Protocol):
    """What `predict` asks of a `Model`, which in turn offers it as a method."""

    @property
    def spec(self) -> Spec: ...

    @property
    def known_teams(self) -> list[str]: ...

    @property
    def last_match(self) -> pd.Timestamp | None: ...

    def means(self, fixtures: pd.DataFrame, draws: Floats | None = None) -> Floats: ...

    def reading(self, files: FileOptions) -> Self: ...


def predict(
    model: MatchModel,
    fixtures: Source | Sequence[Source],
    *,
    uncertain: bool = False,
    seed: int = 1,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Forecast fixtures with a fitted model. `cupcast.predict` also chooses the model, and takes odds.

    Parameters
    ----------
    model
        A fitted or loaded model.
    fixtures
        Match files or a DataFrame, with or without scores.
    uncertain
        Add 95% intervals, such as `win1_low` and `win1_high`, from draws of the coefficients.
    seed
        For those draws.
    aliases, columns, encoding
        How to read the fixtures.

    Returns
    -------
    DataFrame
        A row for each fixture, in order and under a DataFrame's own index. Chances are for 90 minutes, except
        `advance1` and `advance2`. `at_home` is the team that was taken to be at home, or "nobody".
    """
    model = model.reading(FileOptions(aliases, columns, encoding))
    table, _ = read_fixtures(fixtures, model.spec, model.known_teams)
    return under_index_of(fixtures, table, forecast_table(model, table, Deciders(), uncertain, seed))


def read_fixtures(
    fixtures: Source | Sequence[Source], spec: Spec, teams: list[str]
) -> tuple[pd.DataFrame, str]:
    """The fixtures, with their home sides and with these teams' spellings, and how the sides were chosen."""
    table = data.read_matches(
        fixtures, spec.data.for_other_files(), from_elsewhere=True, needs_teams=bool(teams)
    )
    if "team1" in table:
        known = TeamIndex(teams, spec.data.aliases)
        table = without_placeholders(table, known) if teams else table
        table = table.assign(**{side: known.usual(table[side].tolist()) for side in ("team1", "team2")})
    if table.empty:
        raise InputError("There are no fixtures to predict. Add a row with two teams.")
    return assign_home(table, spec.data.venue)


def _is_knockout(fixtures: pd.DataFrame) -> Bools:
    return (numbers(fixtures, "knockout") if "knockout" in fixtures else knockout_flags(fixtures)) == 1


def forecast_table(
    model: MatchModel, fixtures: pd.DataFrame, deciders: Deciders, uncertain: bool, seed: int
) -> pd.DataFrame:
    """For fixtures as `read_fixtures` gives them."""
    if "date" in fixtures and model.last_match and (seen := fixtures["date"] <= model.last_match).any():
        note(
            f"The model has seen matches up to {model.last_match:%Y-%m-%d}, "
            f"so it has hindsight of {seen.sum():,} of these fixtures."
        )
    advancing = deciders if _is_knockout(fixtures).any() else None
    columns = _estimates(model, fixtures, advancing)
    advance = {name: columns.pop(name) for name in ("advance1", "advance2") if advancing}
    odds = fair_odds(np.array([columns[name] for name in ("win1", "draw", "win2")]))
    columns |= _from_grids(model, fixtures, max(columns["mean1"].max(), columns["mean2"].max()))
    columns |= dict(zip(("fair_odds1", "fair_odds_draw", "fair_odds2"), odds, strict=True)) | advance
    spelling = TeamIndex((), model.spec.data.aliases).renamed
    teams = {side: fixtures[side].map(spelling) for side in ("team1", "team2") if side in fixtures}
    table = pd.DataFrame(teams | columns)
    if teams:
        side = fixtures["home_side"]
        table["at_home"] = np.select([side == 1, side == 2], [*teams.values()], "nobody")
    if "date" in fixtures:
        table["date"] = fixtures["date"]
    return table.join(_intervals(model, fixtures, advancing, seed)) if uncertain else table


def _estimates(
    model: MatchModel, fixtures: pd.DataFrame, deciders: Deciders | None, draws: Floats | None = None
) -> dict[str, Floats]:
    """Each is (fixtures,), or (draws, fixtures)."""
    mean1, mean2 = np.moveaxis(model.means(fixtures, draws), -2, 0)
    win1, draw, win2 = np.moveaxis(model.outcome_chances(fixtures, 1.0, draws), -1, 0)
    estimates = {"win1": win1, "draw": draw, "win2": win2, "mean1": mean1, "mean2": mean2}
    if deciders:
        advance = chance_to_advance(Leg.of_fixtures(model, fixtures, draws), deciders)
        advance = np.where(_is_knockout(fixtures), advance, np.nan)
        estimates |= {"advance1": advance, "advance2": 1 - advance}
    return estimates


def _from_grids(model: MatchModel, fixtures: pd.DataFrame, largest_mean: float) -> dict[str, np.ndarray]:
    step = GRID_CELLS_AT_ONCE // int(min(largest_mean, 1e4) * 2 + 20) ** 2
    parts = []
    for rows in batches(len(fixtures), step):
        grids = model.score_grids(fixtures.iloc[rows])
        goals = np.arange(grids.shape[1])
        likeliest = np.unravel_index(grids.reshape(len(grids), -1).argmax(axis=1), grids.shape[1:])
        both_score, over = grids[:, 1:, 1:].sum(axis=(1, 2)), grids[:, goals[:, None] + goals > 2].sum(axis=1)
        parts.append((*likeliest, both_score, over))
    names = ("likeliest1", "likeliest2", "both_score", "over_2_5")
    return dict(zip(names, map(np.concatenate, zip(*parts, strict=True)), strict=True))


def _intervals(
    model: MatchModel, fixtures: pd.DataFrame, deciders: Deciders | None, seed: int
) -> pd.DataFrame:
    draws, parts = model.draw_coefficients(DRAWS, np.random.default_rng(seed)), []
    for rows in batches(len(fixtures), DRAWN_FIXTURES_AT_ONCE):
        drawn = _estimates(model, fixtures.iloc[rows], deciders, draws)
        ends = {}
        for name, values in drawn.items():
            ends[f"{name}_low"], ends[f"{name}_high"] = np.quantile(values, INTERVAL, axis=0)
        parts.append(pd.DataFrame(ends))
    return pd.concat(parts, ignore_index=True)


def under_index_of(given: object, fixtures: pd.DataFrame, table: pd.DataFrame) -> pd.DataFrame:
    """The table of these fixtures, under the labels that their rows had in a given DataFrame."""
    if isinstance(given, pd.DataFrame) and len(given) == len(table):
        return table.set_axis(given.index)
    labels = labels_in(given, fixtures)
    return table if labels is None else table.set_axis(labels)


def sample(
    model: MatchModel, fixtures: Source | Sequence[Source], size: int, seed: int | None
) -> pd.DataFrame:
    table, _ = read_fixtures(fixtures, model.spec, model.known_teams)
    if not 1 <= size <= MOST_SCORES // len(table):
        raise InputError(
            f"For these fixtures, {argument('size')} runs from 1 to {MOST_SCORES // len(table):,}."
        )
    rng, goals = np.random.default_rng(seed), np.empty((2, size, len(table)), dtype=np.intp)
    for rows in batches(len(table), SAMPLED_FIXTURES_AT_ONCE):
        for row, grid in enumerate(model.score_grids(table.iloc[rows]), rows.start):
            cumulative = grid.cumsum()
            cells = cumulative.searchsorted(rng.random(size) * cumulative[-1], side="right")
            goals[:, :, row] = np.divmod(cells, len(grid))
    named = under_index_of(fixtures, table, table.filter(["date", "team1", "team2"]))
    return named.take(np.tile(np.arange(len(table)), size)).assign(
        goals1=goals[0].ravel(), goals2=goals[1].ravel(), sample=np.arange(size).repeat(len(table))
    )

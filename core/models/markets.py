"""What follows from score grids: results, likeliest scores, totals, handicaps and the chance to advance."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from ...data import Aliases, FileOptions, InputError, TeamIndex, assign_home, note, parse_date, read_matches
from ...data.rows import numbers
from ..arrays import Floats
from ..design.model_frame import knockout_flags
from ..fitting.training import Sources
from ..knockout import Deciders, Leg, chance_to_advance
from .model import Model

EXTRA_TIME_RATE = Deciders.extra_time_rate
GRID_CELLS_AT_ONCE = 1 << 20


def fixtures_for(model: Model, fixtures: Sources) -> pd.DataFrame:
    """Fixtures with their home sides, and with teams spelt as the model spells them."""
    data = model.spec.data
    teams = model.known_teams
    table = read_matches(fixtures, data.for_other_files(), from_elsewhere=True, needs_teams=bool(teams))
    if "team1" in table:
        known = TeamIndex(teams, model.aliases)
        table = table.assign(**{side: known.usual(table[side].tolist()) for side in ("team1", "team2")})
    return assign_home(table, data.venue)[0]


def one_fixture(
    model: Model, team1: str, team2: str, home: str | None, knockout: bool, date: str | None
) -> pd.DataFrame:
    """On neutral ground, unless `home` names a side."""
    teams = TeamIndex([team1, team2], model.aliases)
    if teams.find(team2) == 0:
        raise InputError(f"{team1!r} cannot play itself. Name two different teams.")
    side = 0 if home is None else 1 + teams.require([home], "the two teams, so it cannot be at home")[0]
    day = {"date": parse_date(date)} if date else {}
    return pd.DataFrame(
        [{"team1": team1, "team2": team2, "home_side": side, "knockout": 1.0 * knockout, **day}]
    )


def predict(
    model: Model,
    fixtures: Sources,
    *,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """A row for each fixture, in order. Chances are for 90 minutes, except `advance1` and `advance2`."""
    model = model.reading(FileOptions(aliases, columns, encoding))
    table = fixtures_for(model, fixtures)
    if table.empty:
        raise InputError("There are no fixtures to predict. Add a row with two teams.")
    if "date" in table and model.last_match and (seen := table["date"] <= model.last_match).any():
        note(
            f"The model has seen matches up to {model.last_match:%Y-%m-%d}, "
            f"so it has hindsight of {seen.sum():,} of these fixtures."
        )
    means, outcomes = model.means(table), model.outcome_chances(table)
    step = max(GRID_CELLS_AT_ONCE // int(min(means.max(), 1e4) * 2 + 20) ** 2, 1)
    parts = [_from_grids(model.score_grids(table.iloc[i : i + step])) for i in range(0, len(table), step)]
    columns = {
        **{side: table[side] for side in ("team1", "team2") if side in table},
        **dict(zip(("win1", "draw", "win2"), outcomes.T, strict=True)),
        "mean1": means[0],
        "mean2": means[1],
        **{name: np.concatenate([part[name] for part in parts]) for name in parts[0]},
        **dict(zip(("fair_odds1", "fair_odds_draw", "fair_odds2"), fair_odds(outcomes).T, strict=True)),
    }
    knockout = numbers(table, "knockout") if "knockout" in table else knockout_flags(table)
    if np.any(knockout == 1):
        advance = chance_to_advance(Leg.of_fixtures(model, table), Deciders())
        advance = np.where(knockout == 1, advance, np.nan)
        columns |= {"advance1": advance, "advance2": 1 - advance}
    return pd.DataFrame(columns)


def fair_odds(chances: Floats) -> Floats:
    return np.divide(1, chances, out=np.full(chances.shape, np.nan), where=chances > 1e-12)


def _from_grids(grids: Floats) -> dict[str, np.ndarray]:
    goals = np.arange(grids.shape[1])
    likeliest = np.unravel_index(grids.reshape(len(grids), -1).argmax(axis=1), grids.shape[1:])
    return {
        "likeliest1": likeliest[0],
        "likeliest2": likeliest[1],
        "both_score": grids[:, 1:, 1:].sum(axis=(1, 2)),
        "over_2_5": grids[:, goals[:, None] + goals > 2].sum(axis=1),
    }


def score_table(grid: Floats) -> pd.DataFrame:
    """Every score of one grid, likeliest first."""
    order = np.argsort(-grid, axis=None, kind="stable")
    goals1, goals2 = np.unravel_index(order, grid.shape)
    chances = grid.ravel()[order]
    return pd.DataFrame(
        {"goals1": goals1, "goals2": goals2, "chance": chances, "fair_odds": fair_odds(chances)}
    )


def totals(grid: Floats) -> pd.DataFrame:
    """Chances of more and fewer goals than the lines around the expected total."""
    goals = np.arange(len(grid))
    total = goals[:, None] + goals
    lines = _lines_around(grid, total, 6) + 0.5
    lines += max(0.5 - lines[0], 0)
    over, under = (
        np.array([grid[side(total, line)].sum() for line in lines]) for side in (np.greater, np.less)
    )
    odds = {"fair_odds_over": fair_odds(over), "fair_odds_under": fair_odds(under)}
    return pd.DataFrame({"line": lines, "over": over, "under": under, **odds})


def handicaps(grid: Floats) -> pd.DataFrame:
    """With `handicap` added to team 1's goals. The odds allow for a level result returning the stake."""
    goals = np.arange(len(grid))
    lead = goals[:, None] - goals
    whole = -_lines_around(grid, lead, 5)[::-1]
    lines = np.union1d(whole, (whole[1:] + whole[:-1]) / 2) + 0.0
    sides = (np.greater, np.equal, np.less)
    win, level, lose = (np.array([grid[side(lead, -line)].sum() for line in lines]) for side in sides)
    odds = {"fair_odds1": (win + lose) * fair_odds(win), "fair_odds2": (win + lose) * fair_odds(lose)}
    return pd.DataFrame({"handicap": lines, "win1": win, "level": level, "win2": lose, **odds})


def _lines_around(grid: Floats, values: np.ndarray, count: int) -> Floats:
    mean = float((grid * values).sum())
    spacing = max(round(float(np.sqrt((grid * (values - mean) ** 2).sum())) / 2), 1)
    return round(mean) + spacing * (np.arange(count) - count // 2) * 1.0

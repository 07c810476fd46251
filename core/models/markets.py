"""What follows from one score grid: the likeliest scores, totals and handicaps, with fair odds."""

import numpy as np
import pandas as pd

from ..arrays import Floats


def fair_odds(chances: Floats) -> Floats:
    return np.divide(1, chances, out=np.full(chances.shape, np.nan), where=chances > 1e-12)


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

"""A backtest, against the fits inside it."""

from collections.abc import Iterator

import pandas as pd

from cupcast.core import Holdout, backtest, fit
from cupcast.data import read_matches

from .inputs import internationals, leagues
from .timing import Ratio, race


def against_its_fits(work: str, spec: str, matches: pd.DataFrame, by: str, since: pd.Timestamp) -> Ratio:
    held_out = matches[matches["date"] >= since]
    cut_offs = held_out.groupby(held_out["date"].dt.to_period(by[0].upper()))["date"].min()
    fits, seconds = race(
        lambda: [fit(spec, matches, until=day) for day in cut_offs],
        lambda: backtest(spec, matches, holdout=Holdout(by, since=since), poisson=False, jobs=1).scores,
        rounds=3,
    )
    return Ratio(
        f"backtest of {work}, {len(cut_offs)} folds", seconds / fits, "of its fits", 1.2, None, seconds
    )


def backtests() -> Iterator[Ratio]:
    yield against_its_fits(
        "internationals", "internationals", internationals(12), "year", pd.Timestamp(2021, 1, 1)
    )
    league = read_matches(leagues().head(3060))
    since = league["date"].max().to_period("M").start_time - pd.DateOffset(years=3)
    yield against_its_fits("a league", "league-static", league, "month", since)

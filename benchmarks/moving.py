"""Strengths that move: against a static fit, in a weekly backtest, and with many linked leagues."""

from collections.abc import Iterator

from cupcast.core import backtest, fit
from cupcast.data import read_matches

from .fits import linked_leagues
from .inputs import leagues
from .timing import Ratio, peak_megabytes, race


def moving_strengths() -> Iterator[Ratio]:
    league = read_matches(leagues().head(3060))
    since = league["date"].iloc[20]
    static, moving, weekly = race(
        lambda: fit("league-static", league),
        lambda: fit("league", league),
        lambda: backtest("league", league, by="week", since=since, jobs=1).scores,
        rounds=5,
    )
    yield Ratio("moving strengths, ten seasons of one league", moving / static, "static fits", 10, 3, moving)
    yield Ratio("a weekly backtest of those seasons", weekly / moving, "such fits", 5, 2, weekly)
    small, large = linked_leagues(280), linked_leagues(2800)
    few, many = race(lambda: fit("league", small), lambda: fit("league", large))
    work = "2,800 clubs in linked leagues, moving strengths"
    yield Ratio(work, many / few, "fits of 280", 40, 15, many)
    yield Ratio(f"{work}, memory", peak_megabytes(lambda: fit("league", large)), "MB", 1000)

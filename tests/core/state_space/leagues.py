"""Made-up leagues with promotion, relegation and a cup, whose true strengths are known."""

from functools import cache

import numpy as np
import pandas as pd
from scipy.stats import skellam

from cupcast.data import read_matches

GOALS_ONLY = {"extends": "league", "moving_strengths": {"learn_from": "goals"}}


def rounds(clubs):
    """A double round robin, by the circle method."""
    count = len(clubs)
    for number in range(2 * count - 2):
        circle = np.array([clubs[0], *np.roll(clubs[1:], number)])
        pairs = np.column_stack([circle[: count // 2], circle[: count // 2 - 1 : -1]])
        yield pairs[:, ::-1] if number % 2 else pairs


@cache
def _pyramid(years, clubs, divisions, seed, drift):
    rng, rows = np.random.default_rng(seed), []
    tiers = np.arange(divisions * clubs).reshape(divisions, clubs)
    strength = rng.normal(0, 0.2, tiers.size) - 0.35 * (tiers.ravel() // clubs)

    def play(day, league, pairs):
        for home, away in pairs:
            gap = 0.13 + strength[home] - strength[away]
            rows.append(
                (day, league, f"Club {home:02}", f"Club {away:02}", *np.exp([0.27 + gap, 0.27 - gap]))
            )

    for year in range(2015, 2015 + years):
        start = pd.offsets.Week(weekday=5).rollforward(pd.Timestamp(year, 8, 10))
        for week, matches in enumerate(zip(*map(rounds, tiers), strict=True)):
            day = start + pd.Timedelta(weeks=week * (36 // (2 * clubs - 2)))
            strength += rng.normal(0, drift / np.sqrt(2 * clubs - 2), tiers.size)
            for tier, pairs in enumerate(matches):
                play(day, f"Division {tier + 1}", pairs[:-2])
                play(day + pd.Timedelta(days=1), f"Division {tier + 1}", pairs[-2:])
            if divisions > 1 and week in (3, 9):
                play(day + pd.Timedelta(days=4), "Cup", rng.permutation(tiers.ravel()).reshape(-1, 2))
        if year < 2014 + years:
            tiers = np.array(
                [tier[np.argsort(-strength[tier] + rng.normal(0, 0.1, clubs))] for tier in tiers]
            )
            tiers[:-1, -2:], tiers[1:, :2] = tiers[1:, :2].copy(), tiers[:-1, -2:].copy()
    table = pd.DataFrame(rows, columns=["date", "league", "team1", "team2", "rate1", "rate2"])
    rates = table[["rate1", "rate2"]].to_numpy()
    table[["goals1", "goals2"]] = rng.poisson(rates)
    table[["xg1", "xg2"]] = rng.gamma(3 * rates, 1 / 3).round(2)
    table[["shots1", "shots2"]] = rng.poisson(12 * (rates / 1.3) ** 0.65)
    chances = np.array([skellam.sf(0, *rates.T), skellam.pmf(0, *rates.T), skellam.cdf(-1, *rates.T)])
    table[["odds_win1", "odds_draw", "odds_win2"]] = (chances.clip(1e-4) ** -0.96).T.round(2).clip(1.01)
    return read_matches(table), pd.Series(strength, [f"Club {club:02}" for club in range(tiers.size)])


def pyramid(years=4, clubs=10, divisions=2, seed=1, drift=0.1):
    """The matches, with their true rates, and each club's last strength."""
    matches, strengths = _pyramid(years, clubs, divisions, seed, drift)
    return matches.copy(), strengths


def top_flight(**options):
    matches, _ = pyramid(**options)
    return matches[matches["league"] == "Division 1"].drop(columns="league").reset_index(drop=True)


def pairs(*names, **columns):
    return pd.DataFrame({"team1": names[::2], "team2": names[1::2], **columns})

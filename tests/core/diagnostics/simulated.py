"""Leagues with a known truth, drawn without the product's own families, and how often tests reject."""

from itertools import permutations

import numpy as np
import pandas as pd
from scipy.special import gammaln, softmax

from cupcast.core import diagnose
from tests.core.made_up import names, poisson_pair, table


def league(seed, truth="poisson", teams=20, seasons=1):
    """Double round robins a week apart. Strengths, home advantage and the covariate `x` matter."""
    rng = np.random.default_rng(seed)
    pairs = list(permutations(range(teams), 2))
    sides = np.concatenate([rng.permutation(pairs) for _ in range(seasons)]).T
    strength, style = rng.normal(0, 0.2, teams), rng.normal(0, 0.07, teams)
    x = strength[sides] / 0.2 + rng.normal(0, 0.3, sides.shape)
    gap = strength[sides] - strength[sides[::-1]]
    if truth == "drifting":
        weeks = np.arange(sides.shape[1]) // (teams // 2)
        moved = _drift(weeks[-1] + 1, teams, rng)[sides, weeks]
        gap = gap + moved - moved[::-1]
    if truth == "covariate":
        gap, style = 0.2 * (x - x[::-1]), 0 * style
    rates = np.exp(np.array([[0.4], [0.1]]) + gap + style[sides].sum(axis=0))
    days = np.datetime64("2015-08-01") + (np.arange(sides.shape[1]) // (teams // 2) * 7).astype("m8[D]")
    return table(_goals(rates, truth, rng), team=names(teams)[sides], date=days, x=x, neutral=False)


def _drift(weeks, teams, rng):
    """(teams, weeks): a random walk, and a form that fades, of about the sizes that `league` assumes."""
    walk = rng.normal(0, 0.045 / np.sqrt(52), (teams, weeks)).cumsum(axis=1)
    form, left = rng.normal(0, 0.08, walk.shape), 0.5 ** (1 / 28)
    for week in range(1, weeks):
        form[:, week] = left * form[:, week - 1] + np.sqrt(1 - left**2) * form[:, week]
    return walk + form


def _goals(rates, truth, rng):
    if truth == "varied":
        return rng.poisson(rates * rng.gamma(2, 1 / 2, rates.shape))
    if truth == "steady":
        return _com_poisson(rates, rng, nu=2)
    if truth == "zeros":
        return rng.poisson(rates / 0.7) * (rng.random(rates.shape) < 0.7)
    goals = poisson_pair(rates, rng, correlation=0.35 if truth == "dependent" else 0)
    if truth == "draws":
        certain = rng.random(rates.shape[1]) < 0.2
        while (again := certain & (goals[0] != goals[1])).any():
            goals[:, again] = rng.poisson(rates[:, again])
    return goals


def _com_poisson(means, rng, nu):
    counts, theta = np.arange(25)[:, None, None], np.log(means)
    for _ in range(30):
        chances = softmax(theta * counts - nu * gammaln(counts + 1), axis=0)
        theta = theta + np.log(means / (chances * counts).sum(axis=0))
    return (chances.cumsum(axis=0) < rng.random(means.shape)).sum(axis=0)


def p_values(spec, truth, seeds, **shape):
    """A row for each seed and a column for each test."""
    found = [diagnose(spec, league(seed, truth, **shape)).tests for seed in seeds]
    return pd.DataFrame([tests.set_index("test")["p_value"] for tests in found])

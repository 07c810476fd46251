"""Made-up results that put teams in a chosen order, and what a forecast makes of them."""

from itertools import combinations

import pandas as pd

from cupcast.tournaments import simulate
from tests.tournaments.toy_model import ToyModel

COLUMNS = ["team1", "team2", "goals1", "goals2"]


def in_order(groups, stage="group", meetings=2, margins=None):
    """Each team beats those after it in its group by one goal, or by its own or the pair's margin."""
    margins, rows = margins or {}, []
    for teams in groups.values():
        for better, worse in combinations(teams, 2):
            goals = margins.get((better, worse), margins.get(better, 1))
            rows += [(better, worse, goals, 0), (worse, better, 0, goals)][:meetings]
    return pd.DataFrame(rows, columns=COLUMNS).assign(stage=stage)


def forecast_of(format, *played, runs=400, model=None):
    results = pd.concat(played, ignore_index=True) if played else None
    return simulate(format, model or ToyModel(), runs, played=results)


def chances(forecast):
    return forecast.survival.set_index("team")


def certain(forecast, outcome):
    table = chances(forecast)
    return set(table.index[table[outcome] == 1])


def pairings(forecast, stage):
    """Every tie that some run has in that round."""
    table = forecast.opponents
    return {frozenset(pair) for pair in table[table["stage"] == stage][["team", "opponent"]].to_numpy()}


def between(some, others):
    return {frozenset((team, other)) for team in some for other in others}

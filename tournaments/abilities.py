"""Title odds become abilities, by finding those under which the simulated tournament gives the odds.

Odds mix a team's strength with the luck of its draw and any home advantage. The abilities do not.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from .. import core
from ..core.arrays import Floats
from ..data import Aliases, FileOptions, Source, TeamIndex, read_covariates
from .competition import CHAMPION, Tournament
from .formats.loading import load_tournament
from .simulation import simulate
from .state import find_situation
from .summaries.title_odds import ODDS, outright_odds

SPEC = "bookmakers"
ABILITY = "odds_ability"
# Early steps only need a direction; the last ones must resolve chances of one in thousands.
RUNS_BY_STEP = (20_000,) * 3 + (60_000,) * 3 + (200_000,) * 2 + (500_000, 1_000_000)
# The log odds of winning a tie rise by about this much for each unit of ability.
TIE_SLOPE = 3.0
MAX_STEP = 0.3


def odds_abilities(
    tournament: Tournament | str | Path,
    covariates: Source,
    *,
    margin: str = "proportional",
    seed: int = 1,
    jobs: int | None = None,
    progress: Callable[[int, int], None] | None = None,
    aliases: Aliases | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """A covariate table of `odds_ability`, with the `bookmakers`' chances and those that it `simulated`."""
    tournament = load_tournament(tournament)
    situation, teams = find_situation(tournament), list(tournament.teams)
    reading = FileOptions(aliases, columns, encoding).over()
    prices = read_covariates(covariates, reading)
    prices["team"] = TeamIndex(teams, reading.aliases).usual(prices["team"])
    odds = outright_odds(situation, teams, prices)
    wanted, model = core.remove_margin(odds, margin), core.fit(SPEC)
    ties = np.log2(len(teams))
    # A team that wins each tie with chance q wins the title with q^ties: this is the slope of its log odds.
    slopes = TIE_SLOPE * ties * (1 - wanted ** (1 / ties)) / (1 - wanted)
    abilities = np.log(wanted * len(teams)) / slopes

    chances: Floats = wanted
    for step, runs in enumerate(RUNS_BY_STEP):
        if step:
            abilities += np.clip(
                _shortfall(wanted, chances, RUNS_BY_STEP[step - 1]) / slopes, -MAX_STEP, MAX_STEP
            )
        abilities -= abilities.mean()
        rated = model.with_covariates(pd.DataFrame({"team": teams, ABILITY: abilities}))
        survival = simulate(situation, rated, runs, seed=seed + step, jobs=jobs).survival
        chances = survival.set_index("team").loc[teams, CHAMPION].to_numpy()
        if progress:
            progress(sum(RUNS_BY_STEP[: step + 1]), sum(RUNS_BY_STEP))

    eve = {"as_of": pd.Timestamp(tournament.start) - pd.Timedelta(days=1)} if tournament.start else {}
    columns = {"team": teams, ODDS: odds, ABILITY: abilities, "bookmakers": wanted, "simulated": chances}
    table = pd.DataFrame({"edition": tournament.name, **eve, **columns})
    return table.sort_values(ABILITY, ascending=False, ignore_index=True)


def _shortfall(wanted: Floats, found: Floats, runs: int) -> Floats:
    """A log ratio. A few titles are added to both, so that a team too weak to be measured stays put."""
    return np.log((wanted * runs + 3) / (found * runs + 3))

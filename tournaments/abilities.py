"""Title odds become abilities, by finding those under which the simulated tournament gives the odds.

Odds mix a team's strength with the luck of its draw and any home advantage. The abilities do not.
"""

from collections.abc import Callable, Mapping

import pandas as pd

from .. import core
from ..core.arrays import Floats
from ..core.knowledge.title_odds import USUAL_SLOPE, probits, strengths_behind
from ..data import Aliases, FileOptions, Source, TeamIndex, read_title_odds
from .formats.loading import TournamentSource
from .informing import title_chances
from .state import find_situation
from .summaries.title_odds import ODDS, outright_odds

SPEC = "bookmakers"
ABILITY = "odds_ability"
# The last steps must resolve chances of one in thousands.
RUNS_BY_STEP = (20_000,) * 3 + (60_000,) * 2 + (200_000,) * 2 + (500_000,)
RUNS_TO_CHECK = 1_000_000


def odds_abilities(
    tournament: TournamentSource,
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
    """The abilities behind a tournament's opening title odds, after Leitner, Zeileis and Hornik (2010).

    Parameters
    ----------
    tournament
        A built-in name or a format file.
    covariates
        Every team's `outright_odds`.
    margin
        How to remove the bookmakers' margin: "proportional" or "shin".
    seed, jobs, progress
        As for `simulate`.
    aliases, columns, encoding
        How to read the odds.

    Returns
    -------
    DataFrame
        A covariate table of `odds_ability`, with the `bookmakers`' chances and those that it `simulated`.
    """
    reading = FileOptions(aliases, columns, encoding).over()
    state = find_situation(tournament)
    teams, prices = list(state.tournament.teams), read_title_odds(covariates, reading)
    prices["team"] = TeamIndex(teams, reading.aliases).usual(prices["team"])
    odds = outright_odds(state, teams, prices)
    wanted, model, done = core.remove_margin(odds, margin), core.fit(SPEC), []

    def chances(abilities: Floats, runs: int) -> Floats:
        rated = model.with_covariates(pd.DataFrame({"team": teams, ABILITY: abilities}))
        found = title_chances(state, rated, runs, seed=seed + len(done), jobs=jobs)
        done.append(runs)
        if progress:
            progress(sum(done), sum(RUNS_BY_STEP) + RUNS_TO_CHECK)
        return found

    abilities = strengths_behind(wanted, chances, probits(wanted, RUNS_TO_CHECK) / USUAL_SLOPE, RUNS_BY_STEP)
    abilities -= abilities.mean()
    start = state.tournament.start
    eve = {"as_of": pd.Timestamp(start) - pd.Timedelta(days=1)} if start else {}
    found = {ABILITY: abilities, "bookmakers": wanted, "simulated": chances(abilities, RUNS_TO_CHECK)}
    table = pd.DataFrame({"edition": state.tournament.name, **eve, "team": teams, ODDS: odds, **found})
    return table.sort_values(ABILITY, ascending=False, ignore_index=True)

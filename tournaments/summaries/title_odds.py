"""Bookmakers' title odds beside the model's chances."""

import numpy as np
import pandas as pd

from ... import data
from ...core import remove_margin
from ...core.arrays import Floats
from ...data.errors import InputError, argument, list_some
from ...data.odds import check_book
from ...data.rows import file_of
from ...data.tables import Source
from ..competition import CHAMPION
from ..state import TournamentState
from .forecast import Forecast

ODDS = "outright_odds"


def title_odds(forecast: Forecast, covariates: Source) -> pd.DataFrame:
    """`team`, the model's `champion` and `fair_odds`, the `outright_odds`, and the chance `bookmakers` imply.

    The odds are decimal, as of the opening day. The margin is removed in proportion.
    """
    teams = forecast.survival["team"].tolist()
    return beside_bookmakers(forecast, outright_odds(forecast.situation, teams, covariates))


def beside_bookmakers(forecast: Forecast, odds: Floats) -> pd.DataFrame:
    """`odds` follow the survival table. Teams that have none keep the forecast's share of the title."""
    chances, priced = forecast.survival[CHAMPION], odds > 0
    implied = np.full(len(odds), np.nan)
    implied[priced] = remove_margin(odds[priced]) * (1 - chances[~priced].sum())
    columns = {"fair_odds": 1 / chances.where(chances > 0), ODDS: odds, "bookmakers": implied}
    return forecast.survival[["team", CHAMPION]].assign(**columns, difference=chances - implied)


def outright_odds(situation: TournamentState, teams: list[str], covariates: Source) -> Floats:
    tournament, table = situation.tournament, data.read_title_odds(covariates)
    if ODDS not in table or CHAMPION not in tournament.outcomes:
        raise InputError(
            f"Title odds need a column `{ODDS}` in the covariates, and a tournament with a champion."
        )
    dated = {"date": situation.covariate_day} if situation.covariate_day else {}
    fixtures = pd.DataFrame({"team1": teams, "team2": teams, "edition": tournament.name} | dated)
    odds = data.numbers(data.join_covariates(fixtures, table, [ODDS]), f"{ODDS}1")
    if not (odds >= 1).all():
        lacking = list_some(team for team, price in zip(teams, odds, strict=True) if not price >= 1)
        raise InputError(
            f"The covariates have no `{ODDS}` in {tournament.name} for {lacking}. Add them; or give the "
            f"file as {argument('odds')}, which blends the favourites' prices into the forecast."
        )
    check_book(odds, file_of(table))
    return odds

"""Title odds become a view of each team's strength, which is blended with the model's.

Before a cup the prices go through the formula of the `hybrid` spec. Later, and in a league, a price also
holds the results so far and the matches to come. The competition is then simulated backwards, as by Leitner,
Zeileis and Hornik (2010), to find the strengths that give the prices.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from statistics import NormalDist

import numpy as np
import pandas as pd

from ...data import InputError, TeamIndex, note
from ...data.columns import TITLE_ODDS
from ...data.errors import argument, list_some
from ...data.odds import TITLE_BOOK, check_book
from ...data.rows import file_of
from ..arrays import Floats
from ..models.model import Model
from .informed import Informed, TeamShifts, inform, public_name
from .occasion import Occasion, TitleRace

# `hybrid` keeps 0.45 of the ratings, adds 0.135 of the log odds, and keeps 0.7 of the home advantage.
MARKET_WEIGHT = 0.55
STRENGTH_PER_LOG_ODDS = 0.135 / MARKET_WEIGHT
HOME_ADVANTAGE_IN_PRICES = 0.3
# The market rates a team that misses its list of favourites about this far below the team's rating, or below
# the list's last team. It was measured on the World Cups and EUROs of 2002 to 2008.
OVERLOOKED = 0.1
# Bookmakers offer such prices on teams with no chance at all, so they are only a limit.
LONG_SHOT = 100

RUNS_BY_STEP = (10_000, 10_000, 20_000, 20_000, 50_000, 100_000)
USUAL_SLOPE = 3.3  # of the probit of a title chance in strength, before a cup
LONGEST_STEP = 0.3


def with_title_odds(model: Model, table: pd.DataFrame, occasion: Occasion) -> Informed:
    """The model's strengths blended with the bookmakers'. A team with no price is no favourite."""
    label, prices = file_of(table), occasion.values(table, TITLE_ODDS, model.spec.data)
    if prices.empty:
        raise InputError(
            f"{label} has no title odds for this forecast. Check its columns `edition` and `as_of`: "
            "prices from after the day of the forecast are not used."
        )
    others = [] if occasion.title_race else model.known_teams or prices["team"]
    known = TeamIndex([*occasion.teams, *others], model.aliases)
    places = known.require(prices["team"], f"the teams, though {label} prices it")
    teams = list(dict.fromkeys([*occasion.teams, *(known.names[place] for place in places)]))
    index, odds = TeamIndex(teams, model.aliases), np.full(len(teams), np.nan)
    odds[index.positions(prices["team"])] = prices[TITLE_ODDS]

    day = prices["as_of"].max() if "as_of" in prices else None
    race = occasion.title_race and occasion.title_race(None if pd.isna(day) else day)
    if race is None:
        layer, how = _before_a_cup(model, index, odds, occasion, label), "as prices before the first match"
    elif race.contenders.sum() < 2:
        return inform(model, None, f"The title is decided, so the odds in {public_name(label)} are not used.")
    else:
        how = "as prices that hold the results so far" if pd.isna(day) else f"as prices of {day:%Y-%m-%d}"
        if (out := (odds > 0) & ~race.contenders).any():
            how += f". {_without_beaten_teams(np.array(teams)[out], odds[race.contenders], label)}"
        layer = _during_a_race(model, index, np.where(out, np.nan, odds), race, label)
    count = np.count_nonzero(odds > 0)
    return inform(
        model, layer, f"The title odds of {count} teams in {public_name(label)} are blended in, {how}."
    )


def _without_beaten_teams(beaten: Iterable[str], others: Floats, label: str) -> str:
    """A bookmaker may be slow to strike a team off, but then the other prices still make up a book."""
    names = list_some(beaten)
    if _fullest_book(others) < TITLE_BOOK[0]:
        raise InputError(
            f"The prices in {label} are older than the results, as {names} can no longer win. "
            "Give current prices, or add their day in a column `as_of`."
        )
    note(f"If the prices in {label} are older than the results, give their day in a column `as_of`.")
    return f"Those of {names}, who can no longer win, are left out"


def _fullest_book(odds: Floats) -> float:
    """The sum of the chances that the odds imply, with the longest price for each team that has none."""
    return float((1 / np.nan_to_num(odds, nan=float(np.nanmax(odds)))).sum()) if (odds > 0).any() else 0.0


def _check_favourites(odds: Floats, label: str, whole_field: bool) -> None:
    priced = odds[odds > 0]
    if len(priced) < 2:
        raise InputError(
            f"{label} prices fewer than two teams that can win. For one team, use {argument('adjust')}."
        )
    check_book(priced.astype(float), label, whole=whole_field and len(priced) == len(odds))
    if whole_field and _fullest_book(odds) < TITLE_BOOK[0]:
        raise InputError(
            f"{label} leaves out some of the favourites: even at its longest price, the other teams would "
            "not make up a whole book. Give every price that is shorter than the longest."
        )


def _tell_of_missing_favourites(teams: Collection[str], label: str) -> None:
    if len(teams):
        note(
            f"{label} has no price for {list_some(teams)}, whom the model rates above the average favourite. "
            "They are taken to be at longer odds than all its teams."
        )


def _before_a_cup(model: Model, teams: TeamIndex, odds: Floats, occasion: Occasion, label: str) -> TeamShifts:
    _check_favourites(odds, label, whole_field=occasion.title_race is not None)
    priced, strengths = odds > 0, occasion.strengths(model, teams.names)
    strengths -= strengths[priced].mean()
    market = np.log(odds[priced]).mean() - np.log(odds)
    if occasion.national_teams:
        market *= STRENGTH_PER_LOG_ODDS
    else:
        # A league's prices lie much further apart than a cup's, so they only rank and space the clubs.
        market *= strengths[priced].std() / max(market[priced].std(), 1e-9)
    # A list of fixtures may have teams of other competitions, which a book that runs to long shots ignores.
    favourites_only = occasion.title_race is not None or np.nanmax(odds) <= LONG_SHOT
    unpriced = np.minimum(strengths, market[priced].min()) - OVERLOOKED if favourites_only else strengths
    if favourites_only:
        _tell_of_missing_favourites(np.array(teams.names)[~priced & (strengths > 0)], label)
    shifts = MARKET_WEIGHT * (np.where(priced, market, unpriced) - strengths)
    at_home = -HOME_ADVANTAGE_IN_PRICES * occasion.home_advantage(model) if occasion.national_teams else 0.0
    return TeamShifts.of_strengths(teams, shifts, at_home)


def _during_a_race(model: Model, teams: TeamIndex, odds: Floats, race: TitleRace, label: str) -> TeamShifts:
    _check_favourites(odds[race.contenders], label, whole_field=True)

    def chances(shifts: Floats, runs: int) -> Floats:
        return race.chances(inform(model, TeamShifts.of_strengths(teams, shifts), ""), runs)

    unshifted = np.zeros(len(odds))
    modelled = chances(unshifted, RUNS_BY_STEP[-2])
    missing = np.isnan(odds) & (modelled > modelled[odds > 0].mean())
    _tell_of_missing_favourites(np.array(teams.names)[missing], label)
    wanted = _market_chances(odds, modelled)
    return TeamShifts.of_strengths(
        teams, MARKET_WEIGHT * strengths_behind(wanted, chances, unshifted, RUNS_BY_STEP)
    )


def _market_chances(odds: Floats, modelled: Floats) -> Floats:
    """The title chances that the prices mean, with NaN where they agree with the model's or say nothing."""
    limits = 1 / np.nan_to_num(odds, nan=float(np.nanmax(odds)))
    favourites = odds <= LONG_SHOT
    rest = np.minimum(modelled, limits)[~favourites].sum()
    margin = max(limits[favourites].sum() / max(1 - rest, 1e-9), 1)
    return np.where(favourites, limits / margin, np.where(modelled > limits, limits, np.nan))


def strengths_behind(
    wanted: Floats, chances: Callable[[Floats, int], Floats], start: Floats, runs_by_step: Sequence[int]
) -> Floats:
    """The strengths under which a competition gives these title chances, by a quasi-Newton search.

    The probit of a team's chance is nearly linear in its lead over its rivals, who count by their own
    chances. The slope depends on how many matches remain, and is learnt from each step.

    Parameters
    ----------
    wanted
        Each team's chance, or NaN for a team that keeps its strength.
    chances
        Simulates the competition, given the strengths and a number of runs.
    start
        The strengths to start from.
    runs_by_step
        Early steps only need a direction, and the last ones set the precision.
    """
    free = ~np.isnan(wanted)
    target, strengths, slope = wanted[free], start.copy(), USUAL_SLOPE
    rivals = target / np.maximum(1 - target, 1e-9)[:, None]
    np.fill_diagonal(rivals, 0)
    lead = np.eye(len(target)) - rivals
    # Raising every team changes nothing, so the search leaves that direction alone.
    inverse = np.linalg.pinv(lead, rcond=0.05)
    last_gap, last_move = np.zeros((2, len(target)))
    for runs in runs_by_step:
        gap = probits(target, runs) - probits(chances(strengths, runs)[free], runs)
        if (moved := target @ last_move**2) * slope**2 > 0.05**2:  # far above the noise
            slope = np.clip(target @ (last_move * (last_gap - gap)) / moved, slope / 3, slope * 5)
        step = inverse @ gap / slope
        step *= LONGEST_STEP / max(np.abs(step).max(initial=0), LONGEST_STEP)
        strengths[free] += step
        last_gap, last_move = gap, lead @ step
    return strengths


def probits(chances: Floats, runs: int) -> Floats:
    """A few titles are added, so that a team too weak to be measured stays put."""
    return np.array([NormalDist().inv_cdf(chance) for chance in (chances * runs + 2) / (runs + 4)])

"""The user's odds, ratings and adjustments, laid over a model for a competition as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

import pandas as pd

from ..core import Model
from ..core.arrays import Floats
from ..core.knowledge.knowledge import Knowledge
from ..core.knowledge.occasion import Occasion, TitleRace
from ..data import InputError, note
from ..data.columns import TITLE_ODDS
from .built_in_ratings import national_teams
from .competition import CHAMPION, Tournament
from .simulation import simulate
from .stages.table import Table
from .state import TournamentState, state_on
from .summaries.forecast import Forecast
from .summaries.title_odds import beside_bookmakers

# With fewer results for each club than this, an Elo list by itself is a better guide than a fit.
ENOUGH_MATCHES = 12
SEARCH_SEED = 0  # so that the blended strengths do not depend on the forecast's own seed


def model_from_elo(knowledge: Knowledge, state: TournamentState) -> Model | None:
    """For clubs that bring an Elo list, and too few results to fit on."""
    teams = state.tournament.teams
    if knowledge.elo_list is None or not _is_for_clubs(state.tournament):
        return None
    results = 0
    for file in state.record.whole_files:
        earlier = file[file["date"] < state.until] if state.until and "date" in file else file
        results += earlier["goals1"].count()
    can_fit = state.tournament.format.ratings == "none" and 2 * results >= ENOUGH_MATCHES * len(teams)
    return None if can_fit else knowledge.model_of_its_own()


def _is_for_clubs(tournament: Tournament) -> bool:
    if tournament.format.ratings == "none":
        return True
    return 2 * (national_teams().positions(tournament.teams) >= 0).sum() < len(tournament.teams)


def title_chances(state: TournamentState, model: Model, runs: int, **settings: Any) -> Floats:
    """In the order of the tournament's teams."""
    survival = simulate(state, model, runs, hindsight=True, **settings).survival
    return survival.set_index("team").loc[list(state.tournament.teams), CHAMPION].to_numpy()


@dataclass(frozen=True)
class Informer:
    knowledge: Knowledge
    state: TournamentState
    settings: Mapping[str, Any]  # the forecast's, for `simulate`

    def today(self, model: Model) -> Model:
        return self.knowledge.apply(model, self.occasion(self.state)) if self.knowledge else model

    def by_then(self, model: Model | None, then: TournamentState) -> Model | None:
        """For an earlier morning, which knows no later prices. None leaves that day out."""
        if model is None or not self.knowledge:
            return model
        is_today = len(then.matches) == len(self.state.matches) - len(self.state.assumed)
        knowledge = self.knowledge if is_today else self.knowledge.known_by(then.until)
        if knowledge is None:
            note("Days before the first Elo ratings are left out.")
            return None
        occasion = self.occasion(then)
        return knowledge.apply(model, replace(occasion, day=self._day(self.state)) if is_today else occasion)

    def odds_table(self, forecast: Forecast) -> pd.DataFrame:
        """The forecast beside the title odds that went into it."""
        assert self.knowledge.title_odds is not None
        index, spec = self.state.tournament.field.index, cast(Model, forecast.model).spec.data
        prices = self.occasion(self.state).values(self.knowledge.title_odds, TITLE_ODDS, spec)
        odds = prices[TITLE_ODDS].set_axis(index.usual(prices["team"]))
        return beside_bookmakers(forecast, odds.reindex(forecast.survival["team"]).to_numpy())

    def occasion(self, state: TournamentState) -> Occasion:
        tournament = state.tournament
        rows = [
            (
                *(tournament.teams[team] for team in each.teams),
                each.home_side,
                not isinstance(each.stage, Table),
                each.day,
            )
            for each in state.open_matches
        ]
        matches = pd.DataFrame(rows, columns=["team1", "team2", "home_side", "knockout", "date"])
        for_clubs = _is_for_clubs(tournament)
        home_and_away = any(table.home_and_away for table in tournament.tables)
        at_finals = not (for_clubs or home_and_away or tournament.is_league)
        return Occasion(
            tournament.teams,
            matches.assign(date=pd.to_datetime(matches["date"]), knockout=matches["knockout"].astype(int)),
            day=self._day(state),
            covariate_day=state.covariate_day,
            edition=tournament.name,
            national_teams=not for_clubs,
            at_finals=at_finals,
            title_race=lambda day: self._title_race(state, day, at_finals),
        )

    def _day(self, state: TournamentState) -> pd.Timestamp | None:
        """Once play has begun, the latest values count. Before that, later ones would hold its results."""
        return state.until or (None if state.last_played else state.today)

    def _title_race(
        self, state: TournamentState, day: pd.Timestamp | None, at_finals: bool
    ) -> TitleRace | None:
        """Prices hold the real results before their day, and none that is assumed."""
        outcomes = list(state.tournament.outcomes)
        if CHAMPION not in outcomes:
            raise InputError(f"Title odds need a champion, and {state.tournament.name} has none.")
        if state.assumed or day:
            assumed = {match.source for match in state.entered if match.assumed}
            real = [match for match in state.record.matches if match.source not in assumed]
            state = state_on(replace(state.record, matches=real), day or state.until)
        if at_finals and not state.matches:
            return None

        def chances(model: Model, runs: int) -> Floats:
            # Redrawing the coefficients takes many runs, and hardly moves the strengths that are found.
            uncertain = self.settings["uncertain"] if model.moving_strengths else False
            kept = {name: self.settings[name] for name in ("jobs", "extra_time_rate", "penalties")}
            return title_chances(state, model, runs, seed=SEARCH_SEED, uncertain=uncertain, **kept)

        return TitleRace(state.open_outcomes[0][outcomes.index(CHAMPION)], chances)

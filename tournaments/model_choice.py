"""The model that a forecast is made with: fitted before the opening day, and brought up to date if asked."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from .. import core, data
from ..core.forecaster import Forecaster
from ..core.models.storage import is_saved, spec_of
from ..core.spec import SpecSource
from ..data.errors import InputError, argument, list_some, note, suggest
from ..data.options import NO_FILE_OPTIONS
from ..data.spec import DEFAULTS
from .built_in_ratings import SPEC as RATINGS_SPEC
from .built_in_ratings import check_gender, default_ratings, what_to_bring
from .competition import Tournament
from .state import DAY, TournamentState

CLUB_SPEC = "league"
ModelSource = core.Model | SpecSource


def is_fitted(model: ModelSource | None) -> bool:
    return isinstance(model, core.Model) or (isinstance(model, str | Path) and is_saved(model))


def data_spec_of(model: ModelSource | None) -> data.DataSpec:
    return DEFAULTS if model is None else spec_of(model).data


@dataclass(frozen=True)
class ModelChoice:
    tournament: Tournament
    model: ModelSource | None = None
    matches: Sequence[data.Source] = ()
    covariates: data.Source | None = None
    until: pd.Timestamp | None = None
    update: bool | None = None
    hindsight: bool = False
    files: data.FileOptions = NO_FILE_OPTIONS
    has_elo_list: bool = False  # which rates the teams that the model does not know
    _before_kick_off: list[core.Model] = field(default_factory=list)  # fitted once, for all the days

    @property
    def for_clubs(self) -> bool:
        return self.tournament.format.ratings == "none"

    @property
    def built_in(self) -> bool:
        # Their spec, with nothing to fit it on, means them too.
        unnamed = self.model is None or (isinstance(self.model, str) and self.model == RATINGS_SPEC)
        return unnamed and not self.matches and not self.for_clubs

    @property
    def saved(self) -> bool:
        return self.built_in or is_fitted(self.model)

    @property
    def follows_the_season(self) -> bool:
        """Clubs are rated on all their results so far, those in the played files included."""
        by_default = self.for_clubs and (self.model is None or self.tournament.format.season is not None)
        return by_default and not self.saved and self.update is not False

    @property
    def _match_files(self) -> Sequence[data.Source]:
        """Those that were given, or else those that the spec names."""
        return self.matches or data_spec_of(self.model).matches

    def model_on(self, state: TournamentState) -> core.Model:
        if self.update and state.record.rows is None and not state.assumed:
            raise InputError(
                f"{argument('update')} refits on the results so far. Give them with {argument('played')}."
            )
        if self.follows_the_season:
            scored = [file.dropna(subset=["goals1", "goals2"]) for file in state.record.whole_files]
            return self._up_to_date(state, [*self._match_files, *(file for file in scored if len(file))])
        played = state.played_rows() if self.update else None
        # A spec that is refitted is cut at the right day, and may have no matches but the played ones.
        if self.saved or played is None:
            model = self._first_model()
            if not self.hindsight:
                refuse_hindsight(state, model)
            if played is None:
                return model
        return self._up_to_date(state, self.matches)

    def model_by_then(self, state: TournamentState) -> core.Model | None:
        """For an earlier day. A spec that is fitted on this season alone may have no model at its start."""
        try:
            return self.model_on(state)
        except InputError:
            if self.saved or not (self.update or self.follows_the_season):
                raise
            note("Days with too few results to fit the model on are left out.")
            return None

    def _first_model(self) -> core.Model:
        if not self._before_kick_off:
            start = (
                None if self.hindsight or not self.tournament.start else pd.Timestamp(self.tournament.start)
            )
            self._before_kick_off.append(
                self._choose(self.matches, min(filter(None, (start, self.until)), default=None), None)
            )
        return self._before_kick_off[0]

    def _up_to_date(self, state: TournamentState, matches: Sequence[data.Source]) -> core.Model:
        return self._choose(
            matches, None if self.hindsight else self._forecast_day(state), state.played_rows()
        )

    def _forecast_day(self, state: TournamentState) -> pd.Timestamp | None:
        """Results count up to this day: any from other competitions, but none that is yet to be simulated."""
        if state.until or self.saved:
            return state.until or state.first_open_day
        if state.is_over:
            return state.today
        if self.tournament.format.season and not self._match_files:
            return None
        if any(match.day is None for match in state.matches) or not state.matches:
            return state.first_open_day
        return self._first_spoiler(state) or (
            None if self.tournament.format.season else state.next_fixture_day
        )

    def _first_spoiler(self, state: TournamentState) -> pd.Timestamp | None:
        """The first day on which the match files have a result between the teams of a coming match."""
        spec = self.files.over(data_spec_of(self.model))
        if state.last_played is None or not self._match_files:
            return None
        rows = data.read_matches(self._match_files, spec)
        if "date" not in rows or "team1" not in rows:
            return None
        rows = rows[(rows["date"] > state.last_played) & rows["goals1"].notna()]
        coming = {frozenset(match.teams) for match in state.open_matches}
        pairs = zip(
            *(self.tournament.field.index.positions(rows[side]).tolist() for side in ("team1", "team2")),
            strict=True,
        )
        days = [day for day, pair in zip(rows["date"], pairs, strict=True) if frozenset(pair) in coming]
        if days:
            note(
                f"The model is fitted on results before {min(days):%Y-%m-%d}, when a match was played that "
                f"{argument('played')} lacks."
            )
        return max(min(days), state.last_played + DAY) if days else None

    def _choose(
        self, matches: Sequence[data.Source], until: pd.Timestamp | None, played: pd.DataFrame | None
    ) -> core.Model:
        if self.model is None and self.for_clubs and not matches:
            raise InputError(f"There are no built-in ratings for {self.tournament.name}. {what_to_bring()}")
        default = default_ratings(self.tournament, self.until) if self.built_in else None
        source = CLUB_SPEC if self.model is None and self.for_clubs else self.model
        model = core.choose_model(
            default or source, list(matches), self.covariates, until, played, default, self.files
        )
        check_gender(self.tournament, model)
        if self.tournament.is_league:
            start = self.tournament.start
            model = model.entering(self.tournament.teams, pd.Timestamp(start) if start else until)
        return model if self.has_elo_list else self._knowing_everyone(model)

    def _knowing_everyone(self, model: core.Model) -> core.Model:
        known = data.TeamIndex(model.teams, model.aliases)
        unknown = [team for team in self.tournament.teams if known.find(team) is None]
        if not model.teams or not unknown:
            return model
        for_newcomers = (
            f"For another spelling, give {argument('aliases')}. For a newcomer, fit on its matches: "
            f"earlier ones, or this competition's through {argument('played')} and {argument('update')}."
        )
        who = "The built-in ratings do" if self.built_in else "The model does"
        raise InputError(
            f"{who} not know {list_some(unknown, 60)}. "
            f"{suggest(unknown[0], model.teams)} {what_to_bring() if self.built_in else for_newcomers}"
        )


def refuse_hindsight(state: TournamentState, model: Forecaster) -> None:
    seen: pd.Timestamp | None = getattr(model, "last_match", None)
    first = state.first_open_day
    if seen is not None and first is not None and seen >= first:
        raise InputError(
            f"The model has seen matches up to {seen:%Y-%m-%d}, but {state.tournament.name} is simulated "
            f"from {first:%Y-%m-%d}. Use one that is fitted on earlier matches only "
            f"({argument('matches')} does that), or allow this with {argument('hindsight')}."
        )

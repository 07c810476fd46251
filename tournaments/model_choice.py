"""The model that a forecast is made with: fitted before the opening day, and brought up to date if asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from .. import core, data
from ..core.models.storage import is_saved
from ..data.errors import InputError, list_some, suggest
from .built_in_ratings import WHAT_TO_BRING, check_gender, default_ratings
from .live.situation import Situation
from .rules.tournament import Tournament
from .simulation import refuse_hindsight

FOR_NEWCOMERS = (
    "For another spelling, add data.aliases to the spec. For a newcomer such as a promoted club, fit on "
    "matches that include it: its earlier ones, or this season's through --played and --update."
)


@dataclass(frozen=True)
class ModelChoice:
    tournament: Tournament
    model: str | None = None  # a saved model or a spec
    matches: Sequence[Path] | None = None
    covariates: Path | None = None
    until: str | None = None
    update: bool = False
    hindsight: bool = False

    @property
    def built_in(self) -> bool:
        return self.model is None and not self.matches

    @property
    def saved(self) -> bool:
        return self.built_in or is_saved(self.model or "")

    def model_on(self, situation: Situation) -> "core.Model":
        if self.update and situation.rows is None:
            raise InputError("--update refits on the results so far. Give them with --played.")
        played = situation.played_rows() if self.update else None
        # A spec that is refitted is cut at the right day, and may have no matches but the played ones.
        if not self.hindsight and (self.saved or played is None):
            refuse_hindsight(situation, self._before_kick_off)
        return self._before_kick_off if played is None else self._knowing_everyone(self._choose(played))

    def model_by_then(self, situation: Situation) -> "core.Model | None":
        """For an earlier day. A spec that is fitted on this season alone has no model at its start."""
        try:
            return self.model_on(situation)
        except InputError:
            if self.saved or not self.update:
                raise
            data.note("Days with too few results to fit the model on are left out.")
            return None

    @cached_property
    def _before_kick_off(self) -> "core.Model":
        return self._knowing_everyone(self._choose(None))

    def _knowing_everyone(self, model: "core.Model") -> "core.Model":
        check_gender(self.tournament, model)
        known = data.TeamIndex(model.teams, model.aliases)
        unknown = [team for team in self.tournament.teams if known.find(team) is None]
        if not model.teams or not unknown:
            return model
        who = "The built-in ratings do" if self.built_in else "The model does"
        raise InputError(
            f"{who} not know {list_some(unknown)}. {suggest(unknown[0], model.teams)} "
            f"{WHAT_TO_BRING if self.built_in else FOR_NEWCOMERS}"
        )

    def _choose(self, played: pd.DataFrame | None) -> "core.Model":
        start = None if self.hindsight else self.tournament.start
        days = [data.parse_date(str(day)) for day in (start, self.until) if day]
        if played is not None and "date" in played:
            days += played["date"].dropna().tolist()  # or the matches file could bring them a second time
        default = default_ratings(self.tournament) if self.built_in else None
        matches = self.matches or None
        return core.choose_model(
            self.model, matches, self.covariates, min(days, default=None), played, default
        )

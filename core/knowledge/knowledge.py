"""The user's odds, ratings and adjustments: read once, and then laid over a model."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import pandas as pd

from ... import data
from ...data import Source, TeamIndex
from ...data.columns import MATCH_ROLES, TITLE_ODDS
from ...data.errors import InputError, argument
from ...data.spec import DEFAULTS, DataSpec
from ...data.tables import Sources, read_table
from ..models.model import Model
from .adjustments import Adjustments, read_adjustments, with_adjustments
from .elo_list import read_elo_list, with_elo_list
from .even_teams import EvenTeams
from .match_odds import with_match_odds
from .occasion import Occasion
from .title_odds import with_title_odds


@dataclass(frozen=True, eq=False)
class Knowledge:
    elo_list: pd.DataFrame | None
    title_odds: pd.DataFrame | None
    adjustments: list[tuple[str, float]]
    match_odds: list[pd.DataFrame]

    @classmethod
    def read(
        cls,
        odds: Sources | None = None,
        ratings: Source | None = None,
        adjust: Adjustments | None = None,
        spec: DataSpec = DEFAULTS,
    ) -> Self:
        """Read and check what the user brings.

        Parameters
        ----------
        odds
            Files or DataFrames of title odds (`team`, `odds`), or of the odds of coming matches (`team1`,
            `team2`, `odds_win1`, `odds_draw`, `odds_win2`).
        ratings
            An Elo list, with `team` and `elo`.
        adjust
            Changes such as "France=-10%", or a mapping such as {"France": -0.1}.
        spec
            How to read the files.
        """
        titles, matches = [], []
        sources = [odds] if isinstance(odds, str | Path | pd.DataFrame) else odds
        for source in sources or ():
            if "team2" in read_table(source, MATCH_ROLES, spec).cells:
                matches.append(data.read_matches(source, spec, from_elsewhere=True))
            else:
                titles.append(data.read_title_odds(source, spec))
        if len(titles) > 1:
            raise InputError(f"{argument('odds')} takes one list of title odds, and any odds of matches.")
        elo_list = None if ratings is None else read_elo_list(ratings, spec)
        return cls(elo_list, titles[0] if titles else None, read_adjustments(adjust or ()), matches)

    def __bool__(self) -> bool:
        return (
            self.elo_list is not None
            or self.title_odds is not None
            or bool(self.adjustments or self.match_odds)
        )

    def model_of_its_own(self) -> Model | None:
        """With an Elo list, clubs need no matches and no model."""
        return None if self.elo_list is None else EvenTeams.of(self.elo_list["team"].tolist())

    def known_by(self, day: pd.Timestamp | None) -> Self | None:
        """Without undated or later prices, which would be hindsight. None if the Elo list is later."""
        if self.elo_list is not None and "as_of" in self.elo_list and self.elo_list["as_of"].min() > day:
            return None
        prices = self.title_odds
        published = prices is not None and "as_of" in prices and prices["as_of"].min() <= day
        return replace(self, title_odds=prices if published else None, match_odds=[])

    def teams(self, occasion: Occasion, spec: DataSpec) -> list[str]:
        """Those that a model must know, beside the ones that play."""
        priced = [] if self.title_odds is None else occasion.values(self.title_odds, TITLE_ODDS, spec)["team"]
        return [*priced, *(team for team, _ in self.adjustments)]

    def apply(self, model: Model, occasion: Occasion) -> Model:
        """The model with this knowledge, and with sentences that name it; `applied_to` lists those.

        Title odds come before the adjustments, which they would undo. A match's own odds have the last word.
        """
        if self.elo_list is not None:
            model = with_elo_list(model, self.elo_list, occasion)
        if self.title_odds is not None:
            model = with_title_odds(model, self.title_odds, occasion)
        if self.adjustments:
            others = [] if occasion.title_race else model.known_teams
            teams = TeamIndex([*occasion.teams, *others], model.aliases)
            model = with_adjustments(model, self.adjustments, teams)
        for table in self.match_odds:
            model = with_match_odds(model, table, occasion)
        return model

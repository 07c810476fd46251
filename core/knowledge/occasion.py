"""What is being forecast, as far as the user's knowledge needs to know it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ...data import join_covariates, numbers
from ...data.spec import DataSpec
from ..arrays import Bools, Floats
from ..models.model import Model

OPPONENTS = 4  # one would do for a model whose effects add up


@dataclass(frozen=True, eq=False)
class TitleRace:
    """A competition as it stands on one day. Its arrays follow the occasion's teams."""

    contenders: Bools  # who can still win
    chances: Callable[[Model, int], Floats]  # of the title, under a model, in so many runs


@dataclass(frozen=True, eq=False)
class Occasion:
    """A competition, or a list of fixtures."""

    teams: Sequence[str]
    matches: pd.DataFrame  # the open ones whose teams are known: team1, team2, home_side, knockout, date
    day: pd.Timestamp | None = None  # nothing that is dated later may be used
    covariate_day: pd.Timestamp | None = None  # where the model takes its covariates from another day
    edition: str | None = None
    national_teams: bool = True
    at_finals: bool = False  # where a host is at home even if a file lists it second
    # Only a competition has this. It gives the race on a day, or None before the first match of its finals.
    title_race: Callable[[pd.Timestamp | None], TitleRace | None] | None = None

    def fixtures(self, first: Sequence[str], second: Sequence[str], home_side: int = 0) -> pd.DataFrame:
        when = {"date": self.covariate_day or self.day, "edition": self.edition}
        known = {name: value for name, value in when.items() if value is not None}
        return pd.DataFrame({"team1": first, "team2": second, "home_side": home_side, "knockout": 0, **known})

    def values(self, table: pd.DataFrame, column: str, spec: DataSpec) -> pd.DataFrame:
        """Each team's `column`, with any `as_of`, from the row of a file of teams that applies here."""
        table = table.assign(**{column: numbers(table, column)})
        teams = table["team"].unique().tolist()
        names = [name for name in (column, "as_of") if name in table]
        rows = replace(self, covariate_day=None).fixtures(teams, teams)
        joined = join_covariates(rows, table, names, spec.max_age_days, spec.aliases)
        found = pd.DataFrame({"team": teams, **{name: joined[f"{name}1"] for name in names}})
        return found[found[column].notna()]

    def strengths(self, model: Model, teams: Sequence[str]) -> Floats:
        """Half the log ratio of the goals that each team scores and concedes against the same opponents."""
        opponents = list(teams[:OPPONENTS])
        first = [team for team in teams for _ in opponents]
        return _gaps(model, self.fixtures(first, opponents * len(teams))).reshape(len(teams), -1).mean(axis=1)

    def home_advantage(self, model: Model) -> float:
        """What playing at home adds to a team's strength."""
        pair = list(self.teams[:2])
        return float(_gaps(model, self.fixtures(pair, pair[::-1], home_side=1)).mean())


def _gaps(model: Model, fixtures: pd.DataFrame) -> Floats:
    scored, conceded = np.log(model.means(fixtures))
    return (scored - conceded) / 2

"""A row of the results file, or an assumed result, in the competition's own terms."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd

from ...data.errors import InputError
from ...data.rows import locate, numbers
from ...data.stages import stage_key
from ..field import Field

WIN1, DRAW, WIN2 = range(3)
RESULTS = ("win1", "draw", "win2")


@dataclass(frozen=True, eq=False)
class Match:
    teams: tuple[int, int]
    origin: tuple[pd.DataFrame, int] | str  # a table's row, or the words that assumed it
    day: pd.Timestamp | None = None
    stage: str = ""  # as a stage would be named
    group: str = ""  # as the file has it
    goals: tuple[int, int] | None = None  # extra time included; None for a fixture
    extra_goals: tuple[int, int] = (0, 0)
    lists_extra_time: bool = False  # even if it had no goals
    shootout_winner: int | None = None
    pens: tuple[int | None, int | None] = (None, None)
    cards: tuple[float, float] = (np.nan, np.nan)
    neutral: bool = False
    later: bool = False  # on or after the day that is replayed
    assumed: bool = False
    result: int | None = None  # assumed with no score: WIN1, DRAW or WIN2
    precedence: int = 0  # of two results for one match, the one with the higher stands
    either_order: bool = False  # the order of the teams does not say who is at home

    @property
    def source(self) -> str:
        return self.origin if isinstance(self.origin, str) else locate(*self.origin)

    @property
    def row(self) -> int | None:
        return None if isinstance(self.origin, str) else self.origin[1]

    @property
    def counts(self) -> bool:
        """Other rows are not results so far. They can still show who went through."""
        return (self.goals is not None or self.result is not None) and not self.later

    @property
    def extra_time(self) -> bool:
        return any(self.extra_goals)

    @property
    def after_ninety_minutes(self) -> Self:
        (first, second), (more1, more2) = self.goals or self.extra_goals, self.extra_goals
        return replace(self, goals=(first - more1, second - more2), extra_goals=(0, 0))

    @property
    def turned(self) -> tuple[int, int]:
        """The teams the other way round."""
        return self.teams[1], self.teams[0]

    def same_teams(self, other: "Match") -> bool:
        return self.teams in (other.teams, other.turned)

    def listing(self, teams: tuple[int, int]) -> Self:
        """The same match with its teams in this order."""
        if teams == self.teams:
            return self
        return replace(
            self,
            teams=teams,
            goals=self.goals and self.goals[::-1],
            extra_goals=self.extra_goals[::-1],
            pens=self.pens[::-1],
            cards=self.cards[::-1],
            result=None if self.result is None else WIN2 - self.result,
        )

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.source}: {problem}")


def list_matches(field: Field, table: pd.DataFrame) -> list[Match]:
    """The rows that are between two of the teams."""

    def pair(name: str) -> np.ndarray:
        sides, blank = (f"{name}1", f"{name}2"), np.full(len(table), np.nan)
        return np.column_stack([numbers(table, side) if side in table else blank for side in sides])

    teams = np.column_stack([field.index.positions(table[side]) for side in ("team1", "team2")]).tolist()
    extra = np.nan_to_num(pair("et_goals")).astype(int)
    listed = np.isfinite(pair("et_goals")[:, 0]).tolist()
    goals = np.nan_to_num(pair("goals") + extra, nan=-1).astype(int).tolist()
    cards = np.abs(pair("cards")).tolist()
    pens = [(None, None) if np.isnan(own).any() else (int(own[0]), int(own[1])) for own in pair("pens")]
    others = table.reindex(columns=["date", "stage", "group", "shootout_winner", "neutral"]).itertuples(
        index=False
    )
    return [
        Match(
            teams=(teams[row][0], teams[row][1]),
            origin=(table, row),
            day=None if pd.isna(day) else day,
            stage=stage_key(stage) if isinstance(stage, str) else "",
            group=group if isinstance(group, str) else "",
            goals=(goals[row][0], goals[row][1]) if min(goals[row]) >= 0 else None,
            extra_goals=(int(extra[row, 0]), int(extra[row, 1])),
            lists_extra_time=listed[row],
            shootout_winner=teams[row][int(shootout) - 1] if shootout in (1, 2) else None,
            pens=pens[row],
            cards=(cards[row][0], cards[row][1]),
            neutral=bool(neutral == 1),
        )
        for row, (day, stage, group, shootout, neutral) in enumerate(others)
        if min(teams[row]) >= 0
    ]


def order_of_play(match: Match) -> tuple[bool, pd.Timestamp, bool, bool]:
    """Of two undated meetings, the later is the assumed one, or the one that went past 90 minutes."""
    went_on = match.extra_time or match.shootout_winner is not None
    return not match.counts, match.day or pd.Timestamp.max, match.assumed, went_on

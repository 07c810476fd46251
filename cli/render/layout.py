"""How a forecast's tables are arranged on a page, for the pictures and the report alike."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

import pandas as pd

from ...core.arrays import Floats

CROWDED_PLACES = 8


def stage_columns(survival: pd.DataFrame) -> list[str]:
    return [name for name in survival.columns if name not in ("team", "group", "mc_error")]


@dataclass(frozen=True)
class Group:
    title: str  # empty if it is the only one
    teams: list[str]
    points: list[float]  # expected; empty if not known
    chances: Floats  # (teams, places)

    @property
    def crowded(self) -> bool:
        return self.chances.shape[1] > CROWDED_PLACES


def split_groups(positions: pd.DataFrame) -> list[Group]:
    """A table a group. Before the draw, when only the hosts have a group, all teams share one."""
    places = [name for name in positions.columns if name.startswith("position_")]
    drawn = positions["group"].nunique() > 1 and positions["group"].fillna("").ne("").all()
    parts = positions.groupby("group", sort=False) if drawn else [("", positions)]
    return [
        Group(
            title=f"Group {name}" if drawn else "",
            teams=rows["team"].tolist(),
            points=rows["expected_points"].tolist() if "expected_points" in rows else [],
            chances=rows[places[: len(rows)]].to_numpy(float),
        )
        for name, rows in parts
    ]


@dataclass(frozen=True)
class Tie:
    stage: str
    teams: tuple[str, str]
    winner: str
    chance: float  # the winner's, in this tie
    column: int
    row: float
    feeders: tuple["Tie", ...]
    aside: bool  # outside the tree, as the match for third place is


def lay_out(course: pd.DataFrame) -> list[Tie]:
    """A bracket from `stage`, `team1`, `team2`, `winner` and `chance`, a tie a row in playing order."""
    rows = course.to_dict("records")
    feeders, losers_meet = trace_winners(rows)
    stages = list(dict.fromkeys(row["stage"] for at, row in enumerate(rows) if at not in losers_meet))
    ties: list[Tie] = []

    def place(number: int) -> Tie:
        row, aside = rows[number], number in losers_meet
        fed = tuple(place(earlier) for earlier in feeders[number])
        column = len(stages) - 1 if aside else stages.index(row["stage"])
        if aside:
            height = max((tie.row for tie in ties if tie.column == column), default=0) + 2
        else:
            height = fmean(tie.row for tie in fed) if fed else max((tie.row + 1 for tie in ties), default=0)
        teams = row["team1"], row["team2"]
        ties.append(Tie(row["stage"], teams, row["winner"], row["chance"], column, height, fed, aside))
        return ties[-1]

    feeding = {earlier for numbers in feeders for earlier in numbers}
    for root in sorted(set(range(len(rows))) - feeding, key=lambda at: (at in losers_meet, -at)):
        place(root)
    return ties


def trace_winners(rows: list[dict[Any, Any]]) -> tuple[list[list[int]], set[int]]:
    """The ties that each tie's teams last won, and the ties between losers.

    Following the teams means that byes and play-offs need no rule of their own.
    """
    last: dict[str, int] = {}
    feeders, losers_meet = [], set()
    for number, row in enumerate(rows):
        teams = row["team1"], row["team2"]
        feeders.append([last[team] for team in teams if team in last and rows[last[team]]["winner"] == team])
        if not feeders[-1] and all(team in last for team in teams):
            losers_meet.add(number)
        last |= dict.fromkeys(teams, number)
    return feeders, losers_meet

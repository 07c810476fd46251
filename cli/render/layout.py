"""How a forecast's tables are laid out on a page, for the pictures and the report alike."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Any, TypeVar

import pandas as pd

from ...core.arrays import Floats

CROWDED_PLACES = 6
RESULTS = ("win1", "draw", "win2")
OWN_RESULTS = ("if_win", "if_level", "if_defeat")
LEAGUE_RECORD = ("played", "points", "expected_points")
STANDINGS = ("played", "won", "drawn", "lost", "goals_for", "goals_against", "goal_difference", "points")

Row = dict[Any, Any]
Key = TypeVar("Key")


def grouped(rows: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, list[Row]]:
    groups: dict[Key, list[Row]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def stage_columns(survival: pd.DataFrame) -> list[str]:
    return [name for name in survival.columns if name not in ("team", "group", "mc_error", *LEAGUE_RECORD)]


def own_stakes(stakes: Iterable[Row]) -> list[Row]:
    """The two sides' open outcomes, each with the `opponent` and the chances by the team's own result."""
    rows = []
    for stake in stakes:
        if stake["team"] in (stake["team1"], stake["team2"]) and 0 < stake["chance"] < 1:
            first = stake["team"] == stake["team1"]
            chances = [stake[f"if_{result}"] for result in (RESULTS if first else RESULTS[::-1])]
            opponent = stake["team2" if first else "team1"]
            rows.append(stake | dict(zip(OWN_RESULTS, chances, strict=True), opponent=opponent))
    return rows


def main_stakes(stakes: Iterable[Row]) -> list[Row]:
    """For each side of each match, the nearest outcome that moves at least half as far as any other."""
    chosen = []
    for rows in grouped(own_stakes(stakes), lambda row: (row["team"], row["opponent"])).values():
        swings = [spread(row[result] for result in OWN_RESULTS) for row in rows]
        chosen.append(next(row for row, swing in zip(rows, swings, strict=True) if swing >= max(swings) / 2))
    return chosen


def spread(chances: Iterable[float | None]) -> float:
    """From the least to the greatest of the chances that are not withheld."""
    known = [chance for chance in chances if chance is not None and chance == chance]
    return max(known) - min(known) if known else 0.0


def final_score(result: Row) -> tuple[int, int] | None:
    """Of a row of `results`, with extra time. A result that is only assumed may have none."""
    if pd.isna(result["goals1"]):
        return None
    if pd.isna(result["et_goals1"]):
        return int(result["goals1"]), int(result["goals2"])
    return int(result["goals1"] + result["et_goals1"]), int(result["goals2"] + result["et_goals2"])


def standing_notes(standings: list[Row]) -> list[str]:
    """The keys of the texts that explain the marks in these rows."""
    return [mark for mark in ("tied", "by_pairing") if any(row[mark] for row in standings)]


def place_text(standing: Row) -> str:
    return f"{standing['position']}{'=' if standing['tied'] else '*' if standing['by_pairing'] else ''}"


@dataclass(frozen=True, eq=False)
class Group:
    name: str  # empty if it is the only one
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
            name=str(name),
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
    scores: tuple[str, ...] = ()  # each team's, once the tie is decided

    def chance_of(self, team: str) -> float:
        return self.chance if team == self.winner else 1 - self.chance


def lay_out(bracket: pd.DataFrame, results: pd.DataFrame | None = None) -> list[Tie]:
    """A bracket from `stage`, `team1`, `team2`, `winner` and `chance`, a tie a row in playing order."""
    rows = bracket.to_dict("records")
    played = [] if results is None else results.to_dict("records")
    legs = grouped(played, lambda leg: (leg["stage"], frozenset((leg["team1"], leg["team2"]))))
    feeders, losers_meet = trace_winners(rows)
    stages = list(dict.fromkeys(row["stage"] for at, row in enumerate(rows) if at not in losers_meet))
    feeding = {earlier for numbers in feeders for earlier in numbers}
    ties: list[Tie] = []

    def place(number: int) -> Tie:
        row, aside = rows[number], number in losers_meet
        fed = tuple(place(earlier) for earlier in feeders[number])
        column = len(stages) - 1 if aside else stages.index(row["stage"])
        if aside:
            height = max((tie.row for tie in ties if tie.column == column), default=0) + 2
        elif fed:
            height = fmean(tie.row for tie in fed)
        else:  # a tie that leads nowhere, such as a play-off for promotion, needs room only in its own column
            above = [tie for tie in ties if number in feeding or tie.column == column]
            height = max((tie.row + 1 for tie in above), default=0)
        teams = row["team1"], row["team2"]
        scores = tie_scores(teams, legs.get((row["stage"], frozenset(teams)), []))
        ties.append(
            Tie(row["stage"], teams, row["winner"], row["chance"], column, height, fed, aside, scores)
        )
        return ties[-1]

    roots = [number for number in range(len(rows)) if number not in feeding | losers_meet]
    for root in [
        *sorted(roots, key=lambda at: -stages.index(rows[at]["stage"])),
        *sorted(losers_meet - feeding),
    ]:
        place(root)
    return ties


def tie_scores(teams: tuple[str, str], legs: list[Row]) -> tuple[str, ...]:
    """Each team's goals over the legs, with its penalties in brackets, if the tie has a winner."""
    if not legs or not legs[-1]["winner"]:
        return ()
    goals = dict.fromkeys(teams, 0)
    for leg in legs:
        score = final_score(leg)
        if score is None:
            return tuple("✓" if team == legs[-1]["winner"] else "" for team in teams)
        goals[leg["team1"]] += score[0]
        goals[leg["team2"]] += score[1]
    penalties = {legs[-1][f"team{side}"]: legs[-1][f"pens{side}"] for side in (1, 2)}
    return tuple(
        str(goals[team]) if pd.isna(penalties[team]) else f"{goals[team]} ({penalties[team]:.0f})"
        for team in teams
    )


def trace_winners(rows: list[Row]) -> tuple[list[list[int]], set[int]]:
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

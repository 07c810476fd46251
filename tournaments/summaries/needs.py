"""What one team needs from its next match, and from the others."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..live.matches import RESULTS
from ..live.scenario import Assumed
from .match_day import NOTABLE, is_knockout, next_match_of
from .view import View

MOST_OUTCOMES = 3
MOST_HELPFUL = 3


@dataclass(frozen=True)
class Help:
    """Another match's result, and the team's chance after it."""

    team1: str
    team2: str
    result: str  # win1, draw or win2
    chance: float


@dataclass(frozen=True)
class Need:
    """Chances are exactly 0 or 1 only where that is proved, and None where withheld or impossible."""

    stage: str
    chance: float
    if_win: float | None
    if_draw: float | None
    if_defeat: float | None
    helpful: list[Help]  # best first
    unwanted: bool  # as relegation is, so that help lowers the chance


@dataclass(frozen=True)
class Needs:
    team: str
    opponent: str | None  # None if the team has no match to come
    knockout: bool
    outcomes: list[Need]  # the open ones that its match moves most

    def sentences(self) -> list[str]:
        """In English."""
        if not self.outcomes:
            return [f"Nothing is left at stake for {self.team}."]
        sentences = [f"{self.team} play {self.opponent} next."] if self.opponent else []
        for need in self.outcomes:
            sentences.append(f"{need.stage.replace('_', ' ').capitalize()}: {_percent(need.chance)} now.")
            results = {"a win": need.if_win, "a draw": need.if_draw, "a defeat": need.if_defeat}
            sentences += [
                f"After {result} it is {_percent(own)}." for result, own in results.items() if own is not None
            ]
            for help in need.helpful:
                result = Assumed(help.team1, help.team2, help.result, None)
                sentences.append(f"It helps if {result}: {_percent(help.chance)}.")
        return sentences


def _percent(chance: float) -> str:
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    return "under 0.1%" if chance < 0.001 else "over 99.9%" if chance > 0.999 else f"{chance:.1%}"


def needs_of(view: View, stakes: pd.DataFrame, team: int) -> Needs:
    """`stakes` has every team's rows, for people."""
    name, match = view.names[team], next_match_of(view.state).get(team)
    rows = stakes[stakes["team"] == name]
    teams = view.names[list(match.teams)] if match else ("", "")
    is_own = (rows["team1"] == teams[0]) & (rows["team2"] == teams[1])
    columns = [f"if_{result}" for result in RESULTS]
    needs = []
    for stage, rows_of_stage in rows.groupby("stage", sort=False):
        chance, own = float(rows_of_stage["chance"].iloc[0]), rows_of_stage.loc[is_own, columns].to_numpy()
        results = own[0, :: 1 if teams[0] == name else -1] if len(own) else np.full(3, np.nan)
        swing = np.nan_to_num(results[0] - results[2])
        unwanted = "relega" in str(stage) or bool(swing < -NOTABLE)
        others = rows_of_stage[(rows_of_stage["team1"] != name) & (rows_of_stage["team2"] != name)]
        gains = np.nan_to_num((others[columns].to_numpy() - chance) * (-1 if unwanted else 1))
        best = [
            at
            for at in np.argsort(-gains.max(axis=1, initial=0))[:MOST_HELPFUL]
            if gains[at].max() >= NOTABLE
        ]
        helpful = [
            Help(
                *others.iloc[at][["team1", "team2"]],
                RESULTS[gains[at].argmax()],
                others.iloc[at][columns[gains[at].argmax()]],
            )
            for at in best
        ]
        known = [None if np.isnan(each) else float(each) for each in results]
        needs.append(
            (max(abs(swing), gains.max(initial=0)), Need(str(stage), chance, *known, helpful, unwanted))
        )
    chosen = sorted(range(len(needs)), key=lambda at: -needs[at][0])[:MOST_OUTCOMES]
    chosen = [at for at in chosen if needs[at][0] >= NOTABLE] or chosen[:1]
    opponent = view.names[sum(match.teams) - team] if match else None
    return Needs(name, opponent, bool(match and is_knockout(match)), [needs[at][1] for at in sorted(chosen)])

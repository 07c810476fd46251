"""What one team needs from its next match, and from the others."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints
from ..competition import QUALIFIED, Tournament
from ..live.matches import RESULTS
from ..live.scenario import Assumed
from .match_day import NOTABLE, count_stakes, is_knockout, next_matches
from .survival import column_table
from .view import View

MOST_OUTCOMES = 3
MOST_HELPFUL = 3

# A play-off is good for a team that is below it, and bad for one that is above.
Worth = Literal["good", "bad", "between"]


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

    @property
    def swing(self) -> float:
        """The most that one result moves the chance."""
        after = [self.if_win, self.if_draw, self.if_defeat, *(help.chance for help in self.helpful)]
        return max((abs(chance - self.chance) for chance in after if chance is not None), default=0)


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
    name, match = view.names[team], view.state.next_match_of.get(team)
    teams = tuple(view.names[list(match.teams)]) if match else ()
    own = stakes[(stakes["team"] == name) & ~stakes["chance"].isin([0, 1])]
    counted = zip(next_matches(view.state), view.engine.counted(count_stakes)["runs"], strict=True)
    runs = {tuple(view.names[list(each.teams)]): own for each, own in counted}
    worth = _worth_of_outcomes(view.tournament)
    needs = [
        _need(rows, name, teams, runs, worth[str(stage)]) for stage, rows in own.groupby("stage", sort=False)
    ]
    ranked = sorted(needs, key=lambda need: -need.swing)
    chosen = [need for need in ranked[:MOST_OUTCOMES] if need.swing >= NOTABLE] or ranked[:1]
    chosen += [need for need in needs if 1 in (need.if_win, need.if_draw, need.if_defeat)]
    chosen = [need for need in needs if need in chosen]
    if any(need.helpful and worth[need.stage] != "between" for need in chosen):
        # A result can raise the chance of a play-off from above or from below. The plain outcomes tell which.
        chosen = [replace(need, helpful=[]) if worth[need.stage] == "between" else need for need in chosen]
    opponent = view.names[sum(match.teams) - team] if match else None
    return Needs(name, opponent, bool(match and is_knockout(match)), chosen)


def _worth_of_outcomes(tournament: Tournament) -> dict[str, Worth]:
    firsts = {slot for slots in tournament.places[:1] for slot in slots}
    worth: dict[str, Worth] = {}
    for name, kind in column_table(tournament)[["outcome", "kind"]].to_numpy():
        is_playoff = "playoff" in name.replace("_", "")
        if "relega" in name:
            worth[name] = "between" if is_playoff else "bad"
        elif firsts & {*tournament.outcomes[name]} or kind == "title" or name == QUALIFIED:
            worth[name] = "good"
        else:
            worth[name] = "good" if kind == "round" and not is_playoff else "between"
    return worth


def _need(
    rows: pd.DataFrame, team: str, own_match: tuple[str, ...], runs: dict[tuple[str, ...], Ints], worth: Worth
) -> Need:
    """From one team's stakes in one outcome, and the runs with each result of each match."""
    stage, chance = rows["stage"].iloc[0], float(rows["chance"].iloc[0])
    matches = dict(
        zip(zip(rows["team1"], rows["team2"], strict=True), rows.filter(like="if_").to_numpy(), strict=True)
    )
    own = next(
        (
            chances if teams[0] == team else chances[::-1]
            for teams, chances in matches.items()
            if teams == own_match
        ),
        np.full(3, np.nan),
    )
    # The least change in a chance that is neither trifling nor noise.
    least: dict[tuple[str, ...], Floats] = {
        teams: np.maximum(NOTABLE, 3 * np.sqrt(chance * (1 - chance) / runs[teams].clip(1)))
        for teams in matches
    }
    if worth != "between":
        unwanted = worth == "bad"
    elif own_match in least and abs(own[2] - own[0]) > least[own_match][::2].sum():
        unwanted = bool(own[2] > own[0])
    else:
        unwanted = "relega" in stage
    sign, helpful = -1 if unwanted else 1, []
    for teams, chances in matches.items():
        gains = np.nan_to_num(sign * (chances - chance))
        gains[gains < least[teams]] = 0
        if team not in teams and gains.any():
            helpful.append(Help(*teams, RESULTS[gains.argmax()], float(chances[gains.argmax()])))
    helpful.sort(key=lambda help: -sign * help.chance)
    if_win, if_draw, if_defeat = (None if np.isnan(each) else float(each) for each in own)
    return Need(stage, chance, if_win, if_draw, if_defeat, helpful[:MOST_HELPFUL], unwanted)

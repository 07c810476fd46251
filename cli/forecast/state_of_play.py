"""How a competition stands, in the reader's language: its teams, its results, and what is only assumed."""

from functools import cached_property

import pandas as pd

from ...tournaments import TournamentState
from ..render.language import Language, find_language
from ..render.layout import Row, final_score

TEAM_COLUMNS = ("team", "team1", "team2", "opponent", "winner")


class StateOfPlay:
    def __init__(
        self,
        state: TournamentState,
        language: Language | str | None = None,
        title: str | None = None,
        byline: str | None = None,
    ) -> None:
        self.state, self.tournament = state, state.tournament
        self.language = language if isinstance(language, Language) else find_language(language)
        self.title, self.byline = title or self.tournament.title, byline

    @cached_property
    def names(self) -> dict[str, str]:
        return self.language.team_names(self.tournament.teams)

    def translated(self, frame: pd.DataFrame) -> pd.DataFrame:
        columns = [name for name in TEAM_COLUMNS if name in frame]
        return frame.assign(**{name: frame[name].map(self.names).fillna(frame[name]) for name in columns})

    def result(self, team1: str, team2: str, result: str) -> str:
        """`win1`, `draw` or `win2` as a clause, such as "Brazil beat Scotland"."""
        first, second = self.names[team1], self.names[team2]
        if result == "draw":
            return self.language.say("draws", team1=first, team2=second)
        winner, loser = (first, second) if result == "win1" else (second, first)
        return self.language.say("beats", winner=winner, loser=loser)

    def score(self, result: Row) -> dict[str, str]:
        """A played match's `score`, and a `remark` on extra time, penalties or its being only assumed."""
        say, goals, remarks = self.language.say, final_score(result), []
        if pd.notna(result["et_goals1"]):
            remarks.append(say("extra_time"))
        if pd.notna(result["pens1"]):
            remarks.append(say("penalties", score=dashed(int(result["pens1"]), int(result["pens2"]))))
        if result["assumed"]:
            remarks.append(say("assumed"))
        return {"score": dashed(*goals) if goals else "\N{EN DASH}", "remark": ", ".join(remarks)}

    @property
    def matches_played(self) -> int:
        return len(self.state.matches) - len(self.state.assumed)

    @property
    def dateline(self) -> str:
        language, played, day = self.language, self.matches_played, self.state.until or self.state.last_played
        counts = {"played": played, "total": max(played, self.tournament.match_count)}
        if day is None:
            return language.say("after_matches" if played else "before_play", **counts)
        return language.say(
            "as_of" if played else "as_of_before_play", date=language.long_date(day), **counts
        )

    @property
    def scenario(self) -> str:
        """The assumed results in a sentence, if there are any."""
        results = []
        for assumed in self.state.assumed:
            if assumed.score is None:
                results.append(self.result(assumed.team1, assumed.team2, assumed.result))
            else:
                score = dashed(*assumed.score)
                results.append(f"{self.names[assumed.team1]} {score} {self.names[assumed.team2]}")
        return self.language.say("assuming", results="; ".join(results)) if results else ""

    @property
    def deductions(self) -> str:
        usual = self.tournament.field.index.usual
        teams = [f"{self.names[usual([each.team])[0]]} {each.points}" for each in self.state.deductions]
        return self.language.say("deducted", teams=", ".join(teams)) if teams else ""

    @property
    def summary(self) -> str:
        """What has been played, assumed and deducted. Empty before a tournament, where all is as listed."""
        dateline = f"{self.dateline}." if self.matches_played else ""
        return " ".join(filter(None, [dateline, self.scenario, self.deductions]))


def dashed(first: int, second: int) -> str:
    return f"{first}\N{EN DASH}{second}"

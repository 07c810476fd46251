"""Match forecasts as `predict` shows them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from .. import core
from ..core.models.markets import fair_odds
from ..data import InputError, note
from ..tournaments.prediction import MatchForecast
from .render import Output, Table
from .render.language import Language
from .render.output import Style
from .wording import model_source

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TABLES = ("result", "scores", "grid", "totals", "handicaps")
SIDES = ("team1", "team2")
SCORES_SHOWN = 5
GRID_SHOWN = 7
INTERVALS = ("low", "high", "low1", "high1", "low2", "high2")
CHANCES = ("win1", "draw", "win2", "advance1", "chance", "over", "under", "level", *INTERVALS)


def _is_chance(column: str) -> bool:
    return column in CHANCES or column.isdigit()  # the grid's columns are team 2's goals


def _styles(frame: pd.DataFrame) -> dict[str, Style]:
    floats = map(str, frame.select_dtypes(float))
    return {
        name: "chance" if _is_chance(name) else 1 if name in ("line", "handicap") else 2 for name in floats
    }


def _clipped(frame: pd.DataFrame) -> pd.DataFrame:
    """No score is impossible, so a chance that rounds to 0 or 1 must not be shown as certain."""
    chances = filter(_is_chance, map(str, frame.columns))
    return frame.assign(**{name: frame[name].clip(1e-12, 1 - 1e-12) for name in chances})


@dataclass(frozen=True)
class PredictionOutput:
    forecast: MatchForecast
    language: Language

    @property
    def frame(self) -> pd.DataFrame:
        return self.forecast.table

    @cached_property
    def names(self) -> dict[str, str]:
        """Each team's name for the reader."""
        return self.language.team_names(team for side in SIDES for team in self.frame.get(side, ()))

    @property
    def teams(self) -> list[str]:
        return [self.names[self.frame[side].iloc[0]] for side in SIDES]

    @property
    def match(self) -> str:
        host = self.names.get(self.frame["at_home"].iloc[0])
        match = self.language.say("versus", team1=self.teams[0], team2=self.teams[1])
        return self.language.say("at_home" if host else "on_neutral_ground", match=match, team=host)

    @property
    def source(self) -> str:
        forecast = self.forecast
        return " ".join([model_source(forecast.model, forecast.built_in, self.language), *forecast.applied])

    def of_fixtures(self, format: str) -> Output:
        say, uncertain = self.language.say, "win1_low" in self.frame
        ends = {f"win{side}_{end}": f"{end}{side}" for side in "12" for end in ("low", "high")}
        wanted = [*SIDES, "win1", "draw", "win2", *(ends if uncertain else ("mean1", "mean2")), "advance1"]
        shown = self.frame[[name for name in wanted if name in self.frame]].rename(columns=ends)
        shown = shown.assign(**{side: shown[side].map(self.names) for side in SIDES if side in shown})
        about = f"{say('home_rule', rule=self.forecast.venue)} {self.source}"
        caption = f"{say('intervals') if uncertain else ''} {about} {say('more_columns')}".strip()
        table = self.table("predictions", self.frame, say("fixtures_title"), shown, caption)
        return self.output([table], about, format)

    def of_match(self, names: Sequence[str], format: str) -> Output:
        tables, about = [getattr(self, name)() for name in names], f"{self.match}. {self.source}"
        if "result" not in names:
            tables[0] = replace(tables[0], caption=f"{tables[0].caption} {about}".strip())
        return self.output(tables, about, format)

    def output(self, tables: list[Table], about: str, format: str) -> Output:
        if format == "csv":  # which has no caption
            note(about)
        model = self.forecast.model
        record = {
            "model": model.name,
            "built_in_ratings": self.forecast.built_in,
            "gender": model.info.gender,
            "first_match": model.first_match,
            "last_match": model.last_match,
            "applied": " ".join(self.forecast.applied) or None,
        }
        return Output(tables, record, self.picture)

    def table(
        self, name: str, frame: pd.DataFrame, title: str, shown: pd.DataFrame, caption: str = ""
    ) -> Table:
        # A handicap that ends in a half is never level, so that one 0 is exact.
        clipped = shown if name == "handicaps" else _clipped(shown)
        headings = {column: self.language.heading(column) for column in map(str, shown)}
        return Table(
            name, frame, title, _styles(shown), caption, clipped, headings=headings, language=self.language
        )

    def result(self) -> Table:
        say, row, (first, second) = self.language.say, self.frame.iloc[0], self.teams
        events = {
            "win1": say("team_wins", team=first),
            "draw": self.language.heading("draw"),
            "win2": say("team_wins", team=second),
            "both_score": say("both_score"),
            "advance1": say("team_advances", team=first),
            "advance2": say("team_advances", team=second),
        }
        events = {name: text for name, text in events.items() if name in row}
        chances = row[list(events)].to_numpy(dtype=float)
        shown = pd.DataFrame({"result": events.values(), "chance": chances, "fair_odds": fair_odds(chances)})
        mean1, mean2 = (self.language.number(row[name], 2) for name in ("mean1", "mean2"))
        caption = say("expected_goals", first=mean1, second=mean2)
        if "win1_low" in row:
            for end in ("low", "high"):
                shown[end] = [row.get(f"{name}_{end}", np.nan) for name in events]
            caption += f" {say('intervals')}"
        return self.table("predictions", self.frame, self.match, shown, f"{caption} {self.source}")

    def scores(self) -> Table:
        frame = core.score_table(self.forecast.score_grid)
        top = frame.head(SCORES_SHOWN)
        scores = top["goals1"].astype(str) + "-" + top["goals2"].astype(str)
        shown = top.assign(score=scores)[["score", "chance", "fair_odds"]]
        return self.table("scores", frame[frame["chance"] >= 1e-6], self.language.say("scores_title"), shown)

    def grid(self) -> Table:
        goals = np.arange(len(self.forecast.score_grid))
        frame = pd.DataFrame(self.forecast.score_grid, columns=goals.astype(str))
        frame.insert(0, "goals1", goals)
        rows, columns = (
            max(round(self.frame[mean].iloc[0]) - GRID_SHOWN // 2, 0) for mean in ("mean1", "mean2")
        )
        shown = frame.iloc[rows : rows + GRID_SHOWN, [0, *(1 + goals[columns : columns + GRID_SHOWN])]]
        title = self.language.say("score_grid_title", team1=self.teams[0], team2=self.teams[1])
        return self.table("grid", frame, title, shown.rename(columns={"goals1": "goals"}))

    def totals(self) -> Table:
        frame = core.totals(self.forecast.score_grid)
        return self.table("totals", frame, self.language.say("totals_title"), frame)

    def handicaps(self) -> Table:
        say, frame = self.language.say, core.handicaps(self.forecast.score_grid)
        title = say("handicaps_title", team=self.teams[0])
        return self.table("handicaps", frame, title, frame, say("handicaps_note"))

    def picture(self) -> "Figure":
        from .render import pictures

        if len(self.frame) > 1 or "team1" not in self.frame:
            raise InputError(
                "A picture shows one match's score grid. Name its two teams in place of --fixtures."
            )
        words = {"title": self.match, "note": self.source, "draw": self.language.heading("draw")}
        return pictures.score_grid(self.forecast.score_grid, *self.teams, **words)

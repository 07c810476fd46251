"""Match forecasts as `predict` shows them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from .. import core
from ..core.arrays import Floats
from ..core.models.markets import fair_odds
from ..data import InputError, note
from ..tournaments.prediction import MatchForecast
from .render import Output, Table
from .render.output import Style
from .wording import model_source

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TABLES = ("result", "scores", "grid", "totals", "handicaps")
SCORES_SHOWN = 5
GRID_SHOWN = 7
INTERVALS = ("low", "high", "low1", "high1", "low2", "high2")
CHANCES = ("win1", "draw", "win2", "advance1", "chance", "over", "under", "level", *INTERVALS)


def _styles(frame: pd.DataFrame) -> dict[str, Style]:
    floats = map(str, frame.select_dtypes(float))
    return {
        name: "chance" if name in CHANCES else 1 if name in ("line", "handicap") else 2 for name in floats
    }


def _clipped(frame: pd.DataFrame, names: Sequence[str]) -> pd.DataFrame:
    """No score is impossible, so a chance that rounds to 0 or 1 must not be shown as certain."""
    return frame.assign(**{name: frame[name].clip(1e-12, 1 - 1e-12) for name in names if name in frame})


@dataclass(frozen=True)
class PredictionOutput:
    forecast: MatchForecast

    @property
    def frame(self) -> pd.DataFrame:
        return self.forecast.table

    @property
    def chances(self) -> Floats:
        return self.forecast.score_grid

    @property
    def teams(self) -> list[str]:
        return [self.frame[side].iloc[0] for side in ("team1", "team2")]

    def of_fixtures(self, format: str) -> Output:
        ends = {f"win{side}_{end}": f"{end}{side}" for side in "12" for end in ("low", "high")}
        wanted = ["team1", "team2", "win1", "draw", "win2", "mean1", "mean2", "advance1"]
        words = caption = f"At home: {self.forecast.venue}. {self.source()}"
        if "win1_low" in self.frame:
            wanted[5:7] = ends
            caption = f"Low and high are the ends of a 95% interval for each side's win. {caption}"
        shown = self.frame[[name for name in wanted if name in self.frame]].rename(columns=ends)
        shown = _clipped(shown, CHANCES)
        caption += " CSV, JSON and xlsx hold more columns."
        table = Table("predictions", self.frame, "After 90 minutes", _styles(shown), caption, shown)
        return self.output([table], words, format)

    def of_match(self, names: Sequence[str], format: str) -> Output:
        tables = [getattr(self, name)() for name in names]
        if "result" not in names:
            tables[0] = replace(
                tables[0], caption=f"{tables[0].caption} {self.match}. {self.source()}".strip()
            )
        return self.output(tables, f"{self.match}. {self.source()}", format)

    def output(self, tables: list[Table], words: str, format: str) -> Output:
        if format == "csv":  # which has no caption
            note(words)
        model, forecast = self.forecast.model, self.forecast
        record = {
            "model": model.name,
            "built_in_ratings": forecast.built_in,
            "gender": model.info.gender,
            "first_match": model.first_match,
            "last_match": model.last_match,
            "applied": list(forecast.applied),
        }
        return Output(tables, record, self.picture)

    @property
    def match(self) -> str:
        host = self.frame["at_home"].iloc[0]
        return f"{' v '.join(self.teams)}, {f'{host} at home' if host in self.teams else 'on neutral ground'}"

    def source(self) -> str:
        return " ".join([model_source(self.forecast.model, self.forecast.built_in), *self.forecast.applied])

    def result(self) -> Table:
        row, (first, second) = self.frame.iloc[0], self.teams
        events = {f"{first} win": "win1", "Draw": "draw", f"{second} win": "win2", "Both score": "both_score"}
        if "advance1" in row:
            events |= {f"{first} advance": "advance1", f"{second} advance": "advance2"}
        chances = row[list(events.values())].to_numpy(dtype=float)
        shown = pd.DataFrame({"result": list(events), "chance": chances, "fair_odds": fair_odds(chances)})
        caption = f"Expected goals in 90 minutes: {row['mean1']:.2f} to {row['mean2']:.2f}."
        if "win1_low" in row:
            for end in ("low", "high"):
                shown[end] = [row.get(f"{name}_{end}", np.nan) for name in events.values()]
            caption += " Low and high are the ends of a 95% interval."
        caption = f"{caption} {self.source()}"
        return Table("predictions", self.frame, self.match, _styles(shown), caption, _clipped(shown, CHANCES))

    def scores(self) -> Table:
        frame = core.score_table(self.chances)
        top = frame.head(SCORES_SHOWN)
        scores = top["goals1"].astype(str) + "-" + top["goals2"].astype(str)
        shown = top.assign(score=scores)[["score", "chance", "fair_odds"]]
        return Table("scores", frame[frame["chance"] >= 1e-6], "Likeliest scores", _styles(shown), "", shown)

    def grid(self) -> Table:
        goals = np.arange(len(self.chances))
        frame = pd.DataFrame(self.chances, columns=goals.astype(str))
        frame.insert(0, "goals1", goals)
        rows, columns = (
            max(round(self.frame[mean].iloc[0]) - GRID_SHOWN // 2, 0) for mean in ("mean1", "mean2")
        )
        shown = frame.iloc[rows : rows + GRID_SHOWN, [0, *(1 + goals[columns : columns + GRID_SHOWN])]]
        title = f"Score grid: {self.teams[0]} down, {self.teams[1]} across"
        styles: dict[str, Style] = dict.fromkeys(shown.columns[1:], "chance")
        shown = _clipped(shown, list(styles))
        return Table("grid", frame, title, styles, "", shown.rename(columns={"goals1": "goals"}))

    def totals(self) -> Table:
        frame = core.totals(self.chances)
        return Table("totals", frame, "Total goals", _styles(frame))

    def handicaps(self) -> Table:
        frame = core.handicaps(self.chances)
        title = f"Handicaps, added to the goals of {self.teams[0]}"
        return Table("handicaps", frame, title, _styles(frame), "A level result returns the stake.")

    def picture(self) -> "Figure":
        from .render import pictures

        if len(self.frame) > 1 or "team1" not in self.frame:
            raise InputError(
                "A picture shows one match's score grid. Name its two teams in place of --fixtures."
            )
        return pictures.score_grid(self.chances, *self.teams, note=f"{self.match}. {self.source()}")

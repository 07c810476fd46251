"""The tables of `--show`, each made by the method of its name. Files get the plain shares of the runs."""

from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from ...tournaments import Forecast, change_since, day_by_day
from ..render import Table
from ..render.cells import heading
from ..render.output import Style
from .provenance import Provenance

FINALS_SHOWN = 15
OPPONENTS_SHOWN = 5
TEAMS_BY_DAY = 6
NOT_CHANCES: dict[str, Style] = {
    "expected_points": 2,
    "fair_odds": 1,
    "mean1": 2,
    "mean2": 2,
    "outright_odds": 1,
    "difference": "change",
}


@dataclass(frozen=True)
class ForecastTables:
    forecast: Forecast
    provenance: Provenance
    team: str | None
    since: Path | None

    def survival(self) -> Table:
        shown = self.forecast.for_people("survival").drop(columns="mc_error")
        title = (
            "chance of reaching each stage" if self.forecast.tournament.rounds else "chance of each finish"
        )
        return self.table("teams", title, self.forecast.survival, shown, self.provenance.caption)

    def change(self) -> Table:
        change = change_since(self.forecast, self.since or "")
        table = self.table("change", f"change since {self.since}", change, change, "In percentage points.")
        return replace(table, styles=dict.fromkeys(self.forecast.stages, "change"))

    def positions(self) -> Table:
        table, rules = self.summary("positions", "chance of each position"), self.forecast.tournament
        return table if rules.is_league or rules.tables[0].drawn else replace(table, sections="group")

    def orders(self) -> Table:
        orders = self.forecast.for_people("orders").groupby("group", sort=False)
        shown = orders.agg(order=("team", ", ".join), chance=("chance", "first")).reset_index()
        return self.table("orders", "most probable final order of each group", self.forecast.orders, shown)

    def bracket(self) -> Table:
        caption = "From each group's most probable order. The chance is the winner's, in that tie."
        return self.summary("bracket", "most probable course of the knockout stage", caption)

    def matches(self) -> Table:
        return self.summary("matches", "coming matches")

    def stakes(self) -> Table:
        return self.summary("stakes", "what is at stake")

    def group_opponents(self) -> Table:
        return self.summary("group_opponents", "chance of sharing a group")

    def draw(self) -> Table:
        table = self.summary("draw_luck", "gained or lost by the draw")
        return replace(table, styles=dict.fromkeys(self.forecast.stages, "change"))

    def podium(self) -> Table:
        return self.summary("podium", "chance of each place")

    def finals(self) -> Table:
        shown = self.about_team(self.forecast.for_people("finals")).head(FINALS_SHOWN)
        caption = "Win 1 is the first team's chance in that final."
        return self.table("finals", "likeliest finals", self.about_team(self.forecast.finals), shown, caption)

    def opponents(self) -> Table:
        frame = self.about_team(self.forecast.opponents)
        rounds = self.about_team(self.forecast.for_people("opponents")).groupby(["team", "stage"], sort=False)
        caption = "The chance that the meeting takes place, and that the team wins it if it does."
        if self.team:
            shown = rounds.head(OPPONENTS_SHOWN).drop(columns="team")
            return self.table("opponents", f"likely opponents of {self.team}", frame, shown, caption)
        table = self.table("opponents", "likeliest opponent in each round", frame, rounds.head(1), caption)
        return replace(table, sections="team")

    def odds(self) -> Table:
        odds = self.forecast.odds
        shown = odds.assign(champion=self.forecast.for_people("survival")["champion"])
        caption = "The bookmakers' odds are as of the opening day; their chances have the margin removed."
        return self.table("odds", "the model beside the bookmakers", odds, shown, caption)

    def days(self) -> Table:
        frame, shown = self.about_team(day_by_day(self.forecast.daily)), self.days_for_people()
        if self.team:
            return self.table("days", f"{self.team} after each day", frame, shown.drop(columns="team"))
        wide = shown.pivot(index="date", columns="team", values=self.prize)
        leaders = wide[wide.max().nlargest(TEAMS_BY_DAY).index].reset_index()
        caption = "For the teams that came closest. CSV, JSON and xlsx hold every team and stage."
        return self.table("days", f"{heading(self.prize).lower()} after each day", frame, leaders, caption)

    def caption(self, name: str) -> str:
        if name != "days":
            return self.provenance.caption
        error = max(forecast.errors.max() for forecast in self.forecast.daily.values())
        runs = f"{next(iter(self.forecast.daily.values())).runs:,} runs a day"
        return f"{runs}; Monte Carlo error at most {100 * error:.2f} points. {self.provenance.source}"

    def days_for_people(self) -> pd.DataFrame:
        return self.about_team(day_by_day(self.forecast.daily, for_people=True))

    @property
    def prize(self) -> str:
        return self.forecast.tournament.headline

    def about_team(self, frame: pd.DataFrame) -> pd.DataFrame:
        if self.team is None:
            return frame
        return frame[(frame.filter(regex="^team[12]?$") == self.team).any(axis=1)]

    def summary(self, name: str, title: str, caption: str = "") -> Table:
        return self.table(name, title, getattr(self.forecast, name), self.forecast.for_people(name), caption)

    def table(
        self, name: str, title: str, frame: pd.DataFrame, shown: pd.DataFrame, caption: str = ""
    ) -> Table:
        styles: dict[str, Style] = dict.fromkeys(shown.select_dtypes(float).columns, "chance")
        styles |= {
            column: NOT_CHANCES[column] for column in NOT_CHANCES if column not in self.forecast.stages
        }
        sections = "stage" if name in ("bracket", "opponents") else ""
        if sections:
            shown = shown.assign(stage=shown["stage"].map(heading))
        if "group" in shown and shown["group"].nunique() == 1:
            shown = shown.drop(columns="group")
        title = f"{self.forecast.tournament.title}: {title}"
        return Table(name, frame, title, styles, caption, shown, sections)

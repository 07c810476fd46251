"""The tables of `--show`, each made by the method of its name.

Files for programs get the plain shares of the runs under their English keys, and people get them in words.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from ...tournaments import Forecast
from ...tournaments.engine.tallies import drawn_table
from ..render import Table
from ..render.layout import OWN_RESULTS, main_stakes
from ..render.texts import Style
from .needs import NeedsInWords
from .presentation import Presentation
from .standings import standings_table

FINALS_SHOWN = 15
OPPONENTS_SHOWN = 5
MATCHES_SHOWN = 40
TEAMS_BY_DAY = 6
NOT_CHANCES: dict[str, Style] = {
    "expected_points": 1,
    "fair_odds": 1,
    "outright_odds": 1,
    "difference": "change",
    "importance": 1,
    "points": 0,
}


@dataclass(frozen=True)
class ForecastTables:
    shown: Presentation
    team: str | None = None
    since: Path | None = None

    @property
    def forecast(self) -> Forecast:
        return self.shown.forecast

    def named(self, name: str) -> list[Table]:
        if name == "stakes" and self.team:
            return self.needs(self.team)
        return [getattr(self, name)()]

    def say(self, key: str, **values: object) -> str:
        return self.shown.language.say(key, **values)

    def survival(self) -> Table:
        people = self.forecast.for_people("survival").drop(columns="mc_error")
        caption = "\n".join(filter(None, [self.shown.key, self.shown.caption()]))
        return replace(self.table("survival", self.shown.survival_subject, people, caption), name="teams")

    def change(self) -> Table:
        change = self.forecast.change(self.since or "")
        title = self.say("change_table", file=self.since)
        table = self.table("change", title, change, self.say("change_caption"), frame=change)
        return replace(table, styles=dict.fromkeys(self.forecast.stages, "change"))

    def draw(self) -> Table:
        luck = self.forecast.draw_luck
        table = self.table("draw_luck", self.say("draw_table"), luck, self.say("draw_caption"))
        return replace(table, styles=dict.fromkeys(self.forecast.stages, "change"))

    def positions(self) -> Table:
        people = self.forecast.for_people("positions")
        table = self.table("positions", self.say("positions_table"), people, self.shown.places_meaning)
        places = enumerate(people.filter(regex=r"^position_\d+$").columns, 1)
        headings = {**table.headings, **{name: self.shown.language.ordinal(place) for place, name in places}}
        return replace(table, headings=headings, sections="group" if self.shown.is_drawn else "")

    def standings(self) -> Table:
        return standings_table(self.shown, self.forecast.standings)

    def results(self) -> Table:
        results = self.about_team(self.forecast.results)
        scores = pd.DataFrame(
            map(self.shown.score, results.to_dict("records")), results.index, ["score", "remark"]
        )
        people = self.with_stage(results).join(scores)
        people = people.filter(["date", "stage", "group", "team1", "score", "team2", "remark"])
        return self.table("results", self.say("results_table"), people, frame=results)

    def orders(self) -> Table:
        orders = self.shown.translated(self.forecast.for_people("orders")).groupby("group", sort=False)
        people = orders.agg(order=("team", ", ".join), chance=("chance", "first")).reset_index()
        return self.table("orders", self.say("orders_table"), people)

    def bracket(self) -> Table:
        people, ties = self.forecast.for_people("bracket"), self.shown.ties
        scores: dict[object, str] = {(tie.stage, *tie.teams): "\N{EN DASH}".join(tie.scores) for tie in ties}
        people = people.assign(score=[scores[row.stage, row.team1, row.team2] for row in people.itertuples()])
        people["chance"] = people["chance"].where(people["score"] == "")
        caption = f"{self.say('bracket_caption')} {self.say('bracket_why')}"
        return replace(self.table("bracket", self.say("bracket_table"), people, caption), sections="stage")

    def matches(self) -> Table:
        matches = self.about_team(self.forecast.for_people("matches"))
        people = self.with_stage(matches.head(MATCHES_SHOWN)).drop(columns=["mean1", "mean2"])
        knockout = people["draw"] == 0
        people = people.assign(draw=people["draw"].mask(knockout), importance=100 * people["importance"])
        notes = [self.say("importance_note")]
        if knockout.any():
            notes.append(self.say("ties_note"))
        if len(matches) > len(people):
            notes.append(self.say("more_in_files", count=len(matches) - len(people)))
        frame = self.about_team(self.forecast.matches)
        return self.table("matches", self.say("matches_table"), people, " ".join(notes), frame=frame)

    def stakes(self) -> Table:
        rows = main_stakes(self.shown.rows("stakes"))
        people = pd.DataFrame(rows, columns=["team", "opponent", "stage", "chance", *OWN_RESULTS])
        people = people.rename(columns={"stage": "outcome", "chance": "now"})
        people["outcome"] = people["outcome"].map(self.shown.headings)
        notes = [self.say("stakes_caption")]
        if people["if_level"].isna().all():
            people = people.drop(columns="if_level")
            notes.append(self.say("ties_note"))
        if people.isna().any(axis=None):
            notes.append(self.say("withheld"))
        return self.table("stakes", self.say("stakes_table"), people, " ".join(notes))

    def needs(self, team: str) -> list[Table]:
        """One team's stakes in sentences, with the small tables that its situation calls for."""
        words, language, tables = NeedsInWords(self.shown, team), self.shown.language, []
        for small in [words.stakes(), *words.details]:
            frame = self.forecast.table(small.name)
            styles: dict[str, Style] = dict.fromkeys(small.headings, "chance")
            caption = self.say("withheld") if small.frame.isna().any(axis=None) else ""
            table = Table(small.name, frame[frame["team"] == team], small.title, styles, caption, small.frame)
            tables.append(replace(table, language=language))
        title = f"{self.shown.title}: {self.say('stakes_of', team=self.shown.names[team])}"
        return [replace(tables[0], title=title, lead="\n".join(words.paragraphs)), *tables[1:]]

    def group_opponents(self) -> Table:
        frame, people = (
            table if self.team is None else table[table["team"] == self.team]
            for table in (self.forecast.group_opponents, self.forecast.for_people("group_opponents"))
        )
        people = people.sort_values(["team", "chance"], ascending=[True, False])
        people = people if self.team else people.groupby("team").head(OPPONENTS_SHOWN)
        title, tournament = self.say("group_opponents_table"), self.forecast.tournament
        if (drawn := drawn_table(tournament)) is not tournament.tables[0]:
            title += f" ({self.shown.language.heading(drawn.name)})"
        table = self.table("group_opponents", title, people, frame=frame)
        return replace(table, sections="team")

    def podium(self) -> Table:
        return self.table("podium", self.say("podium_table"), self.forecast.for_people("podium"))

    def finals(self) -> Table:
        people = self.about_team(self.forecast.for_people("finals")).head(FINALS_SHOWN)
        frame, caption = self.about_team(self.forecast.finals), self.say("finals_caption")
        return self.table("finals", self.say("finals_table"), people, caption, frame=frame)

    def opponents(self) -> Table:
        frame, caption = self.about_team(self.forecast.opponents), self.say("opponents_caption")
        rounds = self.about_team(self.forecast.for_people("opponents")).groupby(["team", "stage"], sort=False)
        if self.team:
            title = self.say("opponents_of", team=self.shown.names[self.team])
            people = rounds.head(OPPONENTS_SHOWN).drop(columns="team")
        else:
            title, people = self.say("opponents_table"), rounds.head(1)
        if people["win"].isna().any():
            caption += f" {self.say('withheld')}"
        table = self.table("opponents", title, people, caption, frame=frame)
        return replace(table, sections="stage" if self.team else "team")

    def odds(self) -> Table:
        people = self.forecast.odds.assign(champion=self.forecast.for_people("survival")["champion"])
        return self.table("odds", self.say("odds_table"), people, self.say("odds_caption"))

    def days(self) -> Table:
        frame, people = self.about_team(self.forecast.days), self.about_team(self.forecast.for_people("days"))
        if self.team:
            title = self.say("days_table", outcome=self.shown.names[self.team])
            return self.table("days", title, people.drop(columns="team"), frame=frame)
        headline = self.forecast.tournament.headline
        wide = self.shown.translated(people).pivot(index="date", columns="team", values=headline)
        leaders = wide[wide.max().nlargest(TEAMS_BY_DAY).index].reset_index()
        title = self.say("days_table", outcome=self.shown.headings[headline])
        return self.table("days", title, leaders, self.say("days_caption"))

    def about_team(self, frame: pd.DataFrame) -> pd.DataFrame:
        if self.team is None:
            return frame
        return frame[(frame.filter(regex="^team[12]?$") == self.team).any(axis=1)]

    def with_stage(self, matches: pd.DataFrame) -> pd.DataFrame:
        """With short dates, and one narrow column for each match's group or round."""
        dates = matches["date"].map(self.shown.language.short_date, na_action="ignore")
        if matches["group"].ne("").all():
            return matches.assign(date=dates).drop(columns="stage")
        stages = list(map(self.shown.stage_of, matches.to_dict("records")))
        return matches.assign(date=dates, stage=stages).drop(columns="group")

    def table(
        self,
        name: str,
        title: str,
        people: pd.DataFrame,
        caption: str = "",
        frame: pd.DataFrame | None = None,
    ) -> Table:
        """`frame`, for programs, is by default the forecast's whole table of that name."""
        language = self.shown.language
        styles: dict[str, Style] = dict.fromkeys(people.select_dtypes(float).columns, "chance")
        styles |= {key: style for key, style in NOT_CHANCES.items() if key not in self.forecast.stages}
        people = self.shown.translated(people)
        if "stage" in people:
            people["stage"] = people["stage"].map(language.heading)
        if name == "days":
            people["date"] = people["date"].map(language.table_date)
        headings = {column: language.heading(column) for column in people.columns} | self.shown.headings
        frame = self.forecast.table(name) if frame is None else frame
        title = f"{self.shown.title}: {title}"
        return Table(name, frame, title, styles, caption, without_idle(people), "", headings, language)


def without_idle(table: pd.DataFrame) -> pd.DataFrame:
    """Leaves out the labels that say nothing: the only group, and columns that are blank throughout."""
    labels = [name for name in ("date", "stage", "group", "draw", "score", "remark") if name in table]
    idle = [name for name in labels if (table[name].isna() | (table[name] == "")).all()]
    if "group" in table and table["group"].nunique() == 1:
        idle.append("group")
    return table.drop(columns=idle) if len(table) else table

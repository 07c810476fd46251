"""What one team needs, in sentences and small tables, for `--team` and for the report."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from ...tournaments.summaries.match_day import WIDEST_MARGIN
from ...tournaments.summaries.needs import Need, Needs
from ..render.layout import OWN_RESULTS, RESULTS, Row, grouped, own_stakes, sentence, spread
from .presentation import Presentation

OUTCOMES_WORDED = 2
RESULTS_THAT_HELP = 3
LEAST_SWING = 0.05  # of an outcome that is worth a second paragraph, or a small table
LEAST_WORDED = 0.02  # a swing that is worth a sentence for each result
LEAST_SHARE = 0.01  # of a total of points that is worth a row


@dataclass(frozen=True)
class SmallTable:
    name: str  # of the forecast's table that it is cut from
    title: str
    corner: str  # what the rows are
    names: list[str]
    headings: list[str]
    chances: list[list[float]]
    outcomes: list[list[str]]  # what each is a chance of

    @property
    def rows(self) -> list[tuple[str, list[tuple[float, str]]]]:
        cells = zip(self.names, self.chances, self.outcomes, strict=True)
        return [(name, list(zip(chances, outcomes, strict=True))) for name, chances, outcomes in cells]

    @property
    def frame(self) -> pd.DataFrame:
        table = pd.DataFrame(self.chances, columns=self.headings)
        table.insert(0, self.corner, self.names, allow_duplicates=True)
        return table


@dataclass(frozen=True)
class NeedsInWords:
    shown: Presentation
    team: str

    @cached_property
    def needs(self) -> Needs:
        return self.shown.forecast.needs(self.team)

    @cached_property
    def worded(self) -> list[Need]:
        """The outcomes that the next match moves most. Later rounds would only repeat the nearest one."""
        outcomes = self.needs.outcomes
        least = max(LEAST_SWING, max(map(swing, outcomes), default=0) / 2)
        moved = [need for need in outcomes if swing(need) >= least or is_proved(need)]
        most = 1 if self.shown.has_rounds else OUTCOMES_WORDED
        return moved[:most] or sorted(outcomes, key=swing, reverse=True)[:1]

    @property
    def paragraphs(self) -> list[str]:
        say, names, needs = self.shown.language.say, self.shown.names, self.needs
        if not needs.outcomes:
            return [say("needs_nothing", team=names[self.team])]
        if needs.opponent is None:
            paragraphs = [say("needs_no_match", team=names[self.team])]
        else:
            paragraphs = [say("needs_next", team=names[self.team], opponent=names[needs.opponent])]
        for need in self.worded:
            now = say("needs_now", outcome=self.shown.headings[need.stage], chance=self.spoken(need.chance))
            paragraphs.append(" ".join([now, *self.own_results(need), *self.other_results(need)]))
        return paragraphs

    def own_results(self, need: Need) -> list[str]:
        """A sentence for each result, or for several that come to the same."""
        language = self.shown.language
        if self.needs.opponent and swing(need) < LEAST_WORDED and not is_proved(need):
            return [language.say("needs_little")]
        results = {"a_win": need.if_win, "a_draw": need.if_draw, "a_defeat": need.if_defeat}
        if self.needs.knockout:
            results = {"going_through": need.if_win, "going_out": need.if_defeat}
        by_effect: dict[tuple[str, str], list[str]] = {}
        for result, chance in results.items():
            if chance is None:
                continue
            key = "needs_chance"
            if chance == 0:
                key = "needs_impossible"
            elif chance == 1:
                key = "needs_certain" if need.unwanted else "needs_enough"
            by_effect.setdefault((key, self.spoken(chance)), []).append(language.say(result))
        return [
            sentence(language.say(key, results=language.listed(named, "or"), chance=chance))
            for (key, chance), named in by_effect.items()
        ]

    def other_results(self, need: Need) -> list[str]:
        language = self.shown.language
        results = [
            f"{self.shown.result(other.team1, other.team2, other.result)} ({self.spoken(other.chance)})"
            for other in need.helpful[:RESULTS_THAT_HELP]
        ]
        return [language.say("needs_help", results=language.listed(results, "or"))] if results else []

    def spoken(self, chance: float) -> str:
        """A whole percentage, with < and > in words."""
        language = self.shown.language
        text = language.chance(chance, 0)
        if text[0] in "<>":
            return language.say("less_than" if text[0] == "<" else "more_than", value=text[1:])
        return text

    @property
    def details(self) -> list[SmallTable]:
        tables = [self.grid(), self.margins(), self.by_points()]
        return [table for table in tables if table is not None]

    def stakes(self) -> SmallTable:
        """Every outcome that is still open. It has no rows for a team with no match to come."""
        language, names = self.shown.language, self.shown.names
        stakes = own_stakes(self.shown.rows_of("stakes", self.team))
        own = [row for row in stakes if row["opponent"] == self.needs.opponent]
        rows = [meetings[0] for meetings in grouped(own, lambda row: row["stage"]).values()]
        columns = {"now": "chance"} | {result: result for result in OWN_RESULTS}
        if self.needs.knockout:
            columns = {"now": "chance", "if_through": "if_win", "if_out": "if_defeat"}
        return SmallTable(
            "stakes",
            language.say("versus", team1=names[self.team], team2=names.get(self.needs.opponent or "")),
            language.heading("outcome"),
            [self.shown.headings[row["stage"]] for row in rows],
            list(map(language.heading, columns)),
            [[row[column] for column in columns.values()] for row in rows],
            [[row["stage"]] * len(columns) for row in rows],
        )

    def grid(self) -> SmallTable | None:
        rows, language = self.rows_of_first_outcome("result_grids"), self.shown.language
        if not rows:
            return None
        chances = {(row["own"], row["other"]): row["chance"] for row in rows}
        stage, others = rows[0]["stage"], (rows[0]["other1"], rows[0]["other2"])
        return SmallTable(
            "result_grids",
            language.say("grid_title", outcome=self.shown.headings[stage]),
            self.shown.names[self.team],
            [language.heading(name) for name in OWN_RESULTS],
            [self.shown.result(*others, result) for result in RESULTS],
            [[chances[own, other] for other in RESULTS] for own in ("win", "draw", "defeat")],
            [[stage] * 3] * 3,
        )

    def margins(self) -> SmallTable | None:
        """Only for a team's last match in a table, when goal difference is most often what is left."""
        rows, language = self.rows_of_first_outcome("margins"), self.shown.language
        if not rows or self.shown.matches_left[self.team] > 1:
            return None
        rows, stage = sorted(rows, key=lambda row: -row["margin"]), rows[0]["stage"]
        names = [f"{row['margin']:+d}" if row["margin"] else "0" for row in rows]
        if rows[0]["margin"] == WIDEST_MARGIN:
            names[0] = language.say("or_more", value=names[0])
        if rows[-1]["margin"] == -WIDEST_MARGIN:
            names[-1] = language.say("or_less", value=names[-1])
        return SmallTable(
            "margins",
            language.say("margins_title", opponent=self.shown.names[rows[0]["opponent"]]),
            language.heading("margin"),
            names,
            [self.shown.headings[stage]],
            [[row["chance"]] for row in rows],
            [[stage]] * len(rows),
        )

    def by_points(self) -> SmallTable | None:
        language = self.shown.language
        rows = [row for row in self.shown.rows_of("by_points", self.team) if row["share"] >= LEAST_SHARE]
        stages = [
            stage
            for stage in self.shown.forecast.stages
            if spread([row[stage] for row in rows]) >= LEAST_SWING
        ]
        if not stages:
            return None
        rows.sort(key=lambda row: -row["points"])
        return SmallTable(
            "by_points",
            sentence(language.say("by_points_title")),
            language.heading("points"),
            [language.number(row["points"], 0) for row in rows],
            [self.shown.headings[stage] for stage in stages],
            [[row[stage] for stage in stages] for row in rows],
            [stages] * len(rows),
        )

    def rows_of_first_outcome(self, table: str) -> list[Row]:
        """None at all if they hardly differ."""
        stages = [need.stage for need in self.worded[:1]]
        rows = [row for row in self.shown.rows_of(table, self.team) if row["stage"] in stages]
        return rows if spread(row["chance"] for row in rows) >= LEAST_SWING else []


def swing(need: Need) -> float:
    return spread([need.if_win, need.if_draw, need.if_defeat])


def is_proved(need: Need) -> bool:
    """Whether some result makes a likely outcome certain, or an outcome that is within reach impossible."""
    results = (need.if_win, need.if_draw, need.if_defeat)
    return 1 in results or (0 in results and need.chance >= LEAST_SWING)

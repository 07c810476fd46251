"""A forecast as one readership gets it: what its columns mean, and how it was made."""

from collections import Counter
from functools import cached_property
from typing import Any

from ...tournaments import Forecast
from ..render.language import Language
from ..render.layout import Row, Tie, grouped, lay_out
from ..wording import model_source, signals_in_words
from .state_of_play import StateOfPlay


class Presentation(StateOfPlay):
    """A forecast for one readership.

    Parameters
    ----------
    forecast
        What `cupcast.forecast` returns.
    language
        A code such as `de`, or a YAML file of words. By default it is English.
    title
        In place of the tournament's name.
    byline
        A credit, for the report and the pictures.
    """

    def __init__(
        self,
        forecast: Forecast,
        language: Language | str | None = None,
        title: str | None = None,
        byline: str | None = None,
    ) -> None:
        super().__init__(forecast.situation, language, title, byline)
        self.forecast = forecast
        self._by_team: dict[str, dict[str, list[Row]]] = {}

    def about_model(self, fact: str) -> Any:
        """None if it is the user's own forecaster, which need not have a name or dates."""
        return getattr(self.forecast.model, fact, None)

    @cached_property
    def headings(self) -> dict[str, str]:
        """Of the outcomes. A round that some teams skip is not one that they play in."""
        headings = {}
        for column in self.forecast.columns.to_dict("records"):
            name = self.language.heading(column["outcome"])
            headings[column["outcome"]] = (
                self.language.say("or_beyond", stage=name) if column["skipped"] else name
            )
        return headings

    @cached_property
    def places(self) -> dict[str, str]:
        """Such as "18th-20th", for each outcome that is a range of places."""
        places = {}
        for column in self.forecast.columns.to_dict("records"):
            if column["kind"] in ("places", "group_places"):
                first, last = (self.language.ordinal(int(column[end])) for end in ("first", "last"))
                text = first if first == last else self.language.say("range", first=first, last=last)
                places[column["outcome"]] = text
        return places

    @cached_property
    def meanings(self) -> dict[str, str]:
        """A sentence for each outcome whose heading does not say what it means."""
        say, meanings = self.language.say, {}
        for column in self.forecast.columns.to_dict("records"):
            outcome = column["outcome"]
            if column["skipped"]:
                meanings[outcome] = say("about_skipped")
            elif outcome in self.places:
                meanings[outcome] = say(f"about_{column['kind']}", places=self.places[outcome])
            elif column["about"] and self.language.is_english:
                meanings[outcome] = column["about"]
        return meanings

    @property
    def key(self) -> str:
        """Those meanings in one line, for a caption."""
        return " ".join(
            f"{self.headings[outcome]}: {text}"
            for outcome, text in self.meanings.items()
            if outcome != "champion"
        )

    @cached_property
    def unwanted(self) -> set[str]:
        """The outcomes that a team hopes to avoid, which are shaded in another colour."""
        return {stage for stage in self.forecast.stages if "relegat" in stage}

    @cached_property
    def matches_left(self) -> Counter[str]:
        matches = self.forecast.matches
        return Counter([*matches["team1"], *matches["team2"]])

    @cached_property
    def ties(self) -> list[Tie]:
        forecast = self.forecast
        return lay_out(forecast.for_people("bracket"), forecast.results) if forecast.offers("bracket") else []

    def rows(self, table: str) -> list[Row]:
        """A table as people may see it, under the teams' own names."""
        return self.forecast.for_people(table).to_dict("records") if self.forecast.offers(table) else []

    def rows_of(self, table: str, team: str) -> list[Row]:
        if table not in self._by_team:
            self._by_team[table] = grouped(self.rows(table), lambda row: row["team"])
        return self._by_team[table].get(team, [])

    def stage_of(self, match: Row) -> str:
        """A match's group or round. A league's matches need neither."""
        if not isinstance(match["group"], str) or not match["group"]:
            return self.language.heading(match["stage"])
        return self.language.group(match["group"]) if self.has_groups else ""

    @cached_property
    def has_groups(self) -> bool:
        return self.forecast.survival["group"].nunique() > 1

    @cached_property
    def has_rounds(self) -> bool:
        return "round" in set(self.forecast.columns["kind"])

    @property
    def survival_subject(self) -> str:
        return self.language.say(
            "survival_stages" if "final" in self.forecast.stages else "survival_outcomes"
        )

    @property
    def places_meaning(self) -> str:
        """What the places of the table `positions` are places in."""
        if self.forecast.tournament.is_league:
            return self.language.say("places_in_league")
        return self.language.say("places_in_group" if self.is_drawn else "places_before_draw")

    @property
    def is_drawn(self) -> bool:
        """Whether the table `positions` has several groups, and every team is in one."""
        groups = self.forecast.positions["group"]
        return bool(groups.nunique() > 1 and groups.fillna("").ne("").all())

    def caption(self, daily: bool = False) -> str:
        """The state of play, the runs and the model, for the foot of a table or a picture."""
        language = self.language
        forecasts = list(self.forecast.daily.values()) if daily else [self.forecast]
        runs, draws = forecasts[0].runs, self.forecast.coefficient_draws
        key = "runs_a_day" if daily else "runs_over_draws" if draws else "runs"
        played = language.say(key, runs=language.count(runs), draws=language.count(draws))
        error = language.number(100 * max(forecast.errors.max() for forecast in forecasts), 2)
        parts = [self.summary, language.say("error", runs=played, error=error), self.source]
        parts += self.forecast.applied
        if assumptions := self.tournament.assumptions:
            parts += [language.say("method_assumptions"), *assumptions]
        return " ".join(filter(None, parts))

    @property
    def source(self) -> str:
        return model_source(self.forecast.model, self.forecast.built_in, self.language)

    @property
    def record(self) -> dict[str, object]:
        """How the forecast was made, for programs."""
        forecast = self.forecast
        return {
            "tournament": forecast.tournament.name,
            "seed": forecast.seed,
            "runs": forecast.runs,
            "model": self.about_model("name"),
            "built_in_ratings": forecast.built_in,
            "first_match": self.about_model("first_match"),
            "last_match": self.about_model("last_match"),
            "signals": ", ".join(self.about_model("signals") or ()) or None,
            "matches_played": forecast.matches_played,
            "until": forecast.until,
            "as_of": forecast.as_of,
            "coefficient_draws": forecast.coefficient_draws,
            "extra_time_rate": forecast.extra_time_rate,
            "penalties": forecast.penalties,
            "assumed": "; ".join(map(str, forecast.assumed)) or None,
            "deductions": "; ".join(f"{team}={points}" for team, points in forecast.deductions) or None,
            "applied": " ".join(forecast.applied) or None,
            "assumptions": " ".join(forecast.tournament.assumptions) or None,
            "example": forecast.tournament.example,
        }

    @property
    def method(self) -> list[str]:
        """The paragraphs of the report's note, for readers who are no statisticians."""
        forecast, language = self.forecast, self.language
        # Two forecasts differ by more than three standard errors about once in thirty times.
        error = language.number(max(300 * forecast.errors.max(), 0.1), 1)
        paragraphs = [language.say("method_runs", runs=language.count(forecast.runs), error=error)]
        strengths = []
        if last_match := self.about_model("last_match"):
            strengths.append(language.say("method_learnt", date=language.long_date(last_match)))
        if signals := signals_in_words(forecast.model, language):
            strengths.append(signals)
        if forecast.coefficient_draws or forecast.moving:
            strengths.append(language.say("method_uncertain"))
        rules = []
        if forecast.offers("opponents"):
            rate, penalties = (language.chance(x, 0) for x in (forecast.extra_time_rate, forecast.penalties))
            rules.append(language.say("method_ties", rate=rate, penalties=penalties))
        if forecast.offers("positions"):
            rules.append(language.say("method_cards"))
        return [text for text in [*paragraphs, " ".join(strengths), " ".join(rules)] if text]

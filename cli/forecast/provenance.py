"""How a forecast was made: in a caption, in a record, and in the report's note on the method."""

from dataclasses import dataclass
from typing import cast

from ...core import Model
from ...tournaments import Forecast
from ..wording import model_source


@dataclass(frozen=True)
class Provenance:
    forecast: Forecast

    @property
    def model(self) -> Model:
        return cast(Model, self.forecast.model)

    @property
    def caption(self) -> str:
        assumed = "; ".join(map(str, self.forecast.assumed))
        return f"{self.runs} {self.source}" + (f" Assumed: {assumed}." if assumed else "")

    @property
    def runs(self) -> str:
        forecast, played = self.forecast, self.forecast.matches_played
        text = f"{forecast.runs:,} runs"
        if forecast.coefficient_draws:
            text += f" over {forecast.coefficient_draws} draws of the strengths"
        if played:
            text += f", after {played} played match{'es' * (played > 1)}"
        return f"{text}; Monte Carlo error at most {100 * forecast.errors.max():.2f} points."

    @property
    def source(self) -> str:
        return model_source(self.model, self.forecast.built_in)

    @property
    def record(self) -> dict[str, object]:
        forecast = deciders = self.forecast
        return {
            "tournament": forecast.tournament.name,
            "seed": forecast.seed,
            "runs": forecast.runs,
            "model": self.model.name,
            "built_in_ratings": self.forecast.built_in,
            "first_match": self.model.first_match,
            "last_match": self.model.last_match,
            "matches_played": forecast.matches_played,
            "until": forecast.until,
            "coefficient_draws": forecast.coefficient_draws,
            "extra_time_rate": deciders.extra_time_rate,
            "penalties": deciders.penalties,
            "assumed": "; ".join(map(str, forecast.assumed)) or None,
            "example": forecast.tournament.format.example,
        }

    @property
    def method(self) -> list[str]:
        tournament, deciders = self.forecast.tournament, self.forecast
        paragraphs = [self.runs, f"{self.source} Kind of model: {self.model.description}."]
        if tournament.rounds:
            paragraphs.append(
                f"Extra time, where it is played, brings {deciders.extra_time_rate:.0%} of the goals of "
                f"90 minutes, and the stronger side wins {deciders.penalties:.0%} of shoot-outs. "
                "Unknown cards count as a lot."
            )
        if tournament.assumptions:
            paragraphs.append(f"Assumptions: {' '.join(tournament.assumptions)}")
        return paragraphs

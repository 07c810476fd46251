"""What a model records about its own fit."""

from datetime import date

import pandas as pd
from pydantic import BaseModel, ConfigDict, NonNegativeFloat, NonNegativeInt

from ...data import note
from ...data.gender import Gender


class FitInfo(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True, defer_build=True)

    n: NonNegativeInt = 0
    weight: NonNegativeFloat = 0  # the sum of the matches' weights, which BIC takes for the sample size
    first_match: date | None = None
    last_match: date | None = None
    until: date | None = None
    venue: str = ""
    gender: Gender | None = None  # where the matches show it
    notes: list[str] = []

    def unseen(self, played: pd.DataFrame) -> pd.DataFrame:
        """The matches that come after the fitted ones, or have no date."""
        if self.last_match is None or "date" not in played:
            return played
        if (seen := played["date"] <= pd.Timestamp(self.last_match)).any():
            note(f"The model has seen matches up to {self.last_match}, and learns only from later ones.")
        return played.loc[~seen].reset_index(drop=True)

    def after(self, played: pd.DataFrame) -> "FitInfo":
        """With these matches fitted too."""
        changes = {"n": self.n + len(played), "weight": self.weight + len(played)}
        if "date" in played and played["date"].notna().any():
            changes |= {"last_match": played["date"].max().date(), "until": None}
        return self.model_copy(update=changes)

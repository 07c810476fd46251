"""What a model records about its own fit."""

from datetime import date

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, NonNegativeFloat, NonNegativeInt

from ...data import note
from ...data.gender import Gender
from ..arrays import Floats

TYPICAL_MATCHES = 64


class FitInfo(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True, defer_build=True)

    n: NonNegativeInt = 0
    weight: NonNegativeFloat = 0  # the sum of the matches' weights, which BIC takes for the sample size
    first_match: date | None = None
    last_match: date | None = None
    until: date | None = None
    venue: str = ""
    gender: Gender | None = None  # where the matches show it
    all_at_home: bool = False  # a home advantage was fitted, but no match was on neutral ground
    notes: list[str] = []

    @property
    def counted_from(self) -> pd.Timestamp | None:
        """The day on which a match has its full time weight."""
        day = self.until or self.last_match
        return day and pd.Timestamp(day)

    @property
    def caption(self) -> str:
        dates = f" from {self.first_match} to {self.last_match}" if self.first_match else ""
        return f"{self.n:,} matches{dates}. At home: {self.venue}." if self.n else "Nothing was fitted."

    def unseen(self, played: pd.DataFrame) -> pd.DataFrame:
        """The matches that come after the fitted ones, or have no date."""
        if self.last_match is None or "date" not in played:
            return played
        if (seen := played["date"] <= pd.Timestamp(self.last_match)).any():
            note(f"The model has seen matches up to {self.last_match}, and learns only from later ones.")
        return played.loc[~seen].reset_index(drop=True)

    def after(self, played: pd.DataFrame, until: pd.Timestamp | None = None) -> "FitInfo":
        """With these matches fitted too. They count even if they are later than `until`."""
        changes = {"n": self.n + len(played), "weight": self.weight + len(played)}
        if "date" in played and pd.notna(last := played["date"].max()):
            end = until and max(until, last + pd.Timedelta(days=1)).date()
            changes |= {"last_match": last.date(), "until": end}
        elif until and self.counted_from:
            changes |= {"until": max(until, self.counted_from).date()}
        return self.model_copy(update=changes)


def typical_predictors(eta: Floats) -> Floats:
    """Evenly spaced through the range of the last predictor, which holds any dependence."""
    if not eta.size:
        return eta
    count = min(eta.shape[1], TYPICAL_MATCHES if np.ptp(eta[-1]) == 0 else 16 * TYPICAL_MATCHES)
    ranks = ((np.arange(count) + 0.5) * eta.shape[1] / count).astype(int)
    return eta[:, np.argsort(eta[-1], kind="stable")[ranks]]

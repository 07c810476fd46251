"""A table of played matches, in order of time and as the arrays that the filter reads."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...data.cells import distinct
from ...data.dates import days_of
from ...data.rows import refuse
from ..arrays import Floats, Ints
from ..design.model_frame import home_sides
from ..models.orders import goals_of
from ..spec.moving import MovingSpec
from .competitions import Competitions, find_competitions
from .evidence import Observed, Totals, observe
from .kalman import Schedule, week_of
from .settings import Settings


@dataclass(frozen=True, eq=False)
class Results:
    order: Ints  # each one's row in the table
    teams: Ints  # (2, matches)
    home_side: Ints
    goals: Ints  # (2, matches)
    weights: Floats
    days: Ints
    labels: Ints  # positions in `label_names`, which are in order of appearance
    label_names: list[str]
    observed: Observed

    @property
    def settled(self) -> int:
        """How many of the matches come before the last week, which may be incomplete."""
        weeks = week_of(self.days)
        return int(np.searchsorted(weeks, weeks[-1])) if len(weeks) else 0

    def competitions(self, count: int | None = None) -> Competitions:
        """As far as the first `count` matches show."""
        return find_competitions(
            self.teams[:, :count], self.days[:count], self.labels[:count], self.label_names
        )

    def schedule(self, competition: Ints) -> Schedule:
        """Of as many matches as there are competitions."""
        count = len(competition)
        return Schedule(
            self.teams[:, :count], self.home_side[:count], week_of(self.days[:count]), competition
        )


def results_of(
    matches: pd.DataFrame,
    teams: Ints,
    weights: Floats,
    spec: MovingSpec,
    settings: Settings,
    totals: Totals | None = None,
) -> Results:
    """Without a `date` column, all the matches are taken to be of one day."""
    days = np.zeros(len(matches), dtype=np.intp)
    if "date" in matches:
        dates = days_of(matches["date"])
        refuse(matches, np.isnat(dates), "the match has no date, which moving strengths need. Add it.")
        days = dates.astype(np.intp)
    order = np.lexsort((teams[1], teams[0], days))  # so that the order of a file's rows cannot matter
    codes, names = labels_of(matches)
    labels, firsts = pd.factorize(codes[order])
    names = [names[code] for code in firsts]
    observed = observe(
        matches, order, (labels, names), weights[order], spec.learn_from, settings, totals or {}
    )
    sides, goals = home_sides(matches)[order], goals_of(matches)[:, order]
    return Results(order, teams[:, order], sides, goals, weights[order], days[order], labels, names, observed)


def labels_of(matches: pd.DataFrame) -> tuple[Ints, list[str]]:
    """Each match's `league` as a position in a list, where a blank is ""."""
    if "league" not in matches:
        return np.zeros(len(matches), dtype=np.intp), [""]
    codes, texts = distinct(matches["league"])
    merged, names = pd.factorize(np.array(texts, dtype=object))
    return merged[codes], names.tolist()

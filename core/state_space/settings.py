"""The model's default settings. All spreads are standard deviations, on the scale of log scoring rates.

docs/ratings.md says which matches they were chosen on.
"""

from dataclasses import astuple, dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from ..spec.moving import MovingSpec


class Detail(IntEnum):
    """The most telling thing that is known of a match. The more is seen, the faster ratings may follow."""

    GOALS = 0
    CHANCES = 1  # expected goals or shots
    ODDS = 2


@dataclass(frozen=True)
class Dynamics:
    drift: float  # of strength, in a year
    jump: float  # of strength, between seasons
    stretch: float  # multiplies a strength's distance from the average between seasons
    form_sd: float
    form_half_life: float  # in weeks
    style_drift: float
    newcomer_sd: float

    def form_left(self, weeks: Any) -> Any:
        """The share of today's form that is left after so many weeks."""
        return 0.5 ** (weeks / self.form_half_life)


class Motion(NamedTuple):
    """All that decides how a division's state drifts."""

    dynamics: Dynamics
    paces: tuple[float, ...]
    level: float
    home: float
    league: float


@dataclass(frozen=True)
class Count:
    """How something that is counted for each side, such as shots, bears on its scoring rate."""

    weight: float  # in matches' worth of goals
    slope: float  # of its log mean on the log scoring rate
    goals_each: float  # the usual number of goals for each one


@dataclass(frozen=True)
class Settings:
    dynamics: tuple[Dynamics, Dynamics, Dynamics] = (  # by `Detail`
        Dynamics(0.045, 0.045, 1.04, 0.08, 28, 0.025, 0.135),
        Dynamics(0.065, 0.05, 1.04, 0.065, 7, 0.036, 0.18),
        Dynamics(0.055, 0.08, 1.0, 0.1, 7, 0.045, 0.15),
    )
    # The filter runs at each of these multiples of drift, jump and form, and the results choose among them.
    paces: tuple[float, ...] = (0.65, 1.0, 1.5)

    goals: Count = Count(1.0, 1.0, 1.0)
    goals_beside_chances: float = 1.3  # the weight of goals in a match that also has chances
    xg: Count = Count(0.9, 0.93, 1.0)
    nsxg: Count = Count(1.4, 0.8, 1.0)
    shots_on_target: Count = Count(0.7, 0.8, 0.31)
    shots: Count = Count(0.9, 0.65, 0.11)
    # Odds are from before the match, and the market then moves with what happened in it. This multiplies the
    # weight of the counts of a match that has odds, so that the filter does too.
    counts_beside_odds: float = 5.5
    odds_gap_sd: float = 0.064  # of half the difference of the two log rates that the odds imply
    odds_total_sd: float = 0.085  # and of their mean
    odds_gap_scale: float = 0.98  # odds overstate the gap between two sides a little

    level: float = 0.27
    level_sd: float = 0.12
    level_drift: float = 0.02
    home: float = 0.26
    home_sd: float = 0.07
    home_drift: float = 0.025
    strength_sd: float = 0.26  # among the clubs of a league's first season
    style_sd: float = 0.08
    style_persistence: float = 0.78  # the share of a style that is kept between seasons
    outsider_sd: float = 0.28  # among clubs that are seen only in cups
    promoted: float = -0.13  # from the average club of the last season
    memory: float = 0.5  # the weight of its old strength for a club that comes back
    relegated: float = 0.12
    newcomer_gap_sd: float = 0.05  # how far those two may be from right for a league
    league_sd: float = 0.2  # of a league's average strength, before any match links it to another
    league_drift: float = 0.025
    move_sd: float = 0.1  # of the change in a club's strength when it changes division
    # With the whole of the filter's spread, final places fell inside their ranges too often.
    season_spread: float = 0.88  # multiplies the shifts that a simulation draws

    @property
    def has_scales(self) -> bool:
        """Whether all that is divided by is above 0."""
        counts = [self.goals, self.xg, self.nsxg, self.shots_on_target, self.shots]
        scales = [self.goals_beside_chances, self.counts_beside_odds, self.odds_gap_sd, self.odds_total_sd]
        scales += [each.form_half_life for each in self.dynamics] + [min(astuple(each)) for each in counts]
        return min(*scales, self.move_sd) > 0.001

    @cached_property
    def motions(self) -> list[Motion]:
        """By `Detail`."""
        shared = self.paces, self.level_drift, self.home_drift, self.league_drift
        return [Motion(dynamics, *shared) for dynamics in self.dynamics]

    def without_home_advantage(self) -> "Settings":
        return replace(self, home=0.0, home_sd=0.0, home_drift=0.0)

    def under(self, spec: MovingSpec) -> "Settings":
        """With whatever the spec states. A stated spread is not adjusted to the results."""
        stated = spec.model_dump(include={"drift", "jump", "form_sd"}, exclude_none=True)
        first, second, third = (replace(each, **stated) for each in self.dynamics)
        gaps = spec.model_dump(include={"promoted", "relegated"}, exclude_none=True)
        return replace(self, dynamics=(first, second, third), paces=(1.0,) if stated else self.paces, **gaps)

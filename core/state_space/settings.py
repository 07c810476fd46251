"""The model's default settings. All spreads are standard deviations, on the scale of log scoring rates."""

from dataclasses import dataclass, replace
from enum import IntEnum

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
    persistence: float  # the share of its distance from the average that a strength keeps between seasons
    style_drift: float
    style_persistence: float
    newcomer_sd: float


@dataclass(frozen=True)
class Count:
    """How something that is counted for each side, such as shots, bears on its scoring rate."""

    weight: float  # in matches' worth of goals
    slope: float  # of its log mean on the log scoring rate
    goals_each: float  # the usual number of goals for each one


@dataclass(frozen=True)
class Settings:
    dynamics: tuple[Dynamics, Dynamics, Dynamics] = (  # by `Detail`
        Dynamics(0.05, 0.04, 0.98, 0.03, 0.8, 0.12),
        Dynamics(0.09, 0.06, 0.96, 0.04, 0.8, 0.12),
        Dynamics(0.13, 0.08, 0.98, 0.06, 0.8, 0.12),
    )
    # The filter runs at each of these multiples of drift and jump, and the results choose among them.
    paces: tuple[float, ...] = (0.65, 1.0, 1.5)

    goals: Count = Count(1.0, 1.0, 1.0)
    goals_beside_chances: float = 0.7  # the weight of goals in a match that also has chances
    xg: Count = Count(1.3, 0.9, 1.0)
    nsxg: Count = Count(1.3, 0.8, 1.0)
    shots_on_target: Count = Count(0.7, 0.8, 0.31)
    shots: Count = Count(0.9, 0.65, 0.11)
    counts_beside_odds: float = 1.0  # multiplies the weight of every count in a match that also has odds
    odds_gap_sd: float = 0.08  # of half the difference of the two log rates that the odds imply
    odds_total_sd: float = 0.12  # and of their mean
    odds_gap_scale: float = 1.0

    level: float = 0.27
    level_sd: float = 0.12
    level_drift: float = 0.02
    home: float = 0.26
    home_sd: float = 0.07
    home_drift: float = 0.025
    strength_sd: float = 0.2  # among the clubs of a league's first season
    style_sd: float = 0.07
    outsider_sd: float = 0.25  # among clubs that are seen only in cups
    promoted: float = -0.18  # from the average club of the last season
    relegated: float = 0.12
    newcomer_gap_sd: float = 0.06  # how far those two may be from right for a league
    league_sd: float = 0.3  # of a league's average strength, before any match links it to another
    league_drift: float = 0.04
    move_sd: float = 0.12  # of the change in a club's strength when it changes division

    def without_home_advantage(self) -> "Settings":
        return replace(self, home=0.0, home_sd=0.0, home_drift=0.0)

    def under(self, spec: MovingSpec) -> "Settings":
        """With whatever the spec states. A stated drift or jump is not adjusted to the results."""
        stated = spec.model_dump(include={"drift", "jump"}, exclude_none=True)
        first, second, third = (replace(each, **stated) for each in self.dynamics)
        gaps = spec.model_dump(include={"promoted", "relegated"}, exclude_none=True)
        return replace(self, dynamics=(first, second, third), paces=(1.0,) if stated else self.paces, **gaps)

"""The keys of a format file. Those of each kind of stage are in its own file."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Discriminator, Field

from ...core.knockout import ExtraTime
from ...data.documents import Section
from ...data.errors import suggest
from ...data.spec import Text, Texts
from ..field import MAX_TEAMS
from ..ranking.tables import MAX_GROUP_SIZE
from ..stages import KINDS
from ..stages.base import Day, Labels, Name, Names, StageKeys
from ..stages.comparison import AllocationRules
from ..stages.draw import DrawRules
from ..stages.round import RoundKeys
from ..stages.table import Groups, TableRules

MAX_ROUNDS = 16
MAX_STAGES = 64
MAX_OUTCOMES = 64


def _of_a_known_kind(stage: Any) -> Any:
    if isinstance(stage, Mapping) and (kind := str(stage.get("kind", ""))) not in KINDS:
        raise ValueError(
            f"{f'there is no kind {kind!r}' if kind else 'give its `kind`'}. {suggest(kind, KINDS)}"
        )
    return stage


if TYPE_CHECKING:
    AnyStageKeys = StageKeys
else:
    AnyStageKeys = Annotated[
        reduce(or_, (kind.keys_type for kind in KINDS.values())),
        Discriminator("kind"),
        BeforeValidator(_of_a_known_kind),
    ]


class GroupStage(TableRules):
    zones: dict[Name, Text] = Field(default={}, description="A column's name: a position or a range, as 1-4")


class BestPlaced(AllocationRules):
    position: int = Field(default=3, ge=1, description="The position that is compared across groups")
    advance: int = Field(ge=1, description="How many of those teams go through")
    tie_breakers: Texts = Field(default=["goal_difference", "goals"], max_length=30)


class Deduction(Section):
    team: Name
    points: int = Field(ge=-200, le=200)
    date: Day | None = Field(default=None, description="A replay of this day or an earlier one ignores it")
    stage: Name | None = Field(default=None, description="By default, the first table")


def _listed(deductions: Any) -> Any:
    if isinstance(deductions, Mapping):
        return [{"team": team, "points": points} for team, points in deductions.items()]
    return deductions


Deductions = Annotated[
    list[Deduction], BeforeValidator(_listed, json_schema_input_type=list[Deduction] | dict[str, int])
]


class Award(Section):
    team1: Name
    team2: Name
    score: str = Field(pattern=r"^[0-9]{1,2}-[0-9]{1,2}$", description="As 3-0")
    date: Day = Field(description="The day of the match")


class Season(Section):
    teams: int = Field(ge=2, le=MAX_GROUP_SIZE, description="How many clubs the results file must give")
    month: int = Field(default=7, ge=1, le=12, description="The earliest month in which a season starts")


class Format(Section):
    model_config = ConfigDict(title="cupcast tournament format")

    extends: str | None = Field(default=None, description="A built-in format or a file to start from")
    name: Name | None = Field(default=None, description="Also the `edition` on which covariates are joined")
    title: Name | None = None
    start: Day | None = Field(default=None, description="The opening day")
    end: Day | None = Field(default=None, description="The day of the last match")
    competition: Texts = Field(default=[], description="Its labels in a file of many competitions")
    ratings: Literal["internationals", "none"] = Field(
        default="internationals", description="`none` unless these are national teams"
    )
    gender: Literal["men", "women"] | None = None
    example: bool = Field(default=False, description="Whether the field is made up")
    assumptions: Texts = Field(default=[], description="Where the file rests on something not confirmed")
    hosts: Texts = Field(default=[], max_length=MAX_TEAMS)
    neutral_homes: Labels = Field(default=[], description="Teams whose home matches are on neutral ground")
    ranking: Names = Field(default=[], description="Teams from best to worst, for the tie-breaker `ranking`")
    deductions: Deductions = Field(default=[], description="Points that are taken away")
    awarded: list[Award] = Field(default=[], max_length=100, description="Results that a ruling decided")
    extra_time: ExtraTime = Field(default="full", description="What follows a level tie, before penalties")

    stages: list[AnyStageKeys] = Field(default=[], max_length=MAX_STAGES)
    outcomes: dict[Name, Labels] = Field(
        default={}, max_length=MAX_OUTCOMES, description="A column: its slots"
    )
    headline: Name | None = Field(default=None, description="The column that matters most")
    meanings: dict[Name, Text] = Field(default={}, description="A column: a sentence that explains it")
    season: Season | None = Field(default=None, description="For a league whose clubs come from the results")
    earlier: dict[Day, dict[str, Any]] = Field(
        default={}, description="A day: the keys that differ for a season that began before it"
    )

    groups: Groups = Field(default={}, description="A name: its teams")
    draw: DrawRules | None = Field(default=None, description="The pots that the groups are drawn from")
    teams: Names = Field(default=[], description="Teams that go straight to the knockout stage")
    group_stage: GroupStage = Field(default_factory=GroupStage)
    best_placed: BestPlaced | None = None
    knockout: list[RoundKeys] = Field(default=[], max_length=MAX_ROUNDS)

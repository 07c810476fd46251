"""The `moving_strengths:` section of a spec, which chooses the state-space model."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from ...data import Section
from .terms import listed

Signal = Literal["goals", "xg", "nsxg", "shots_on_target", "shots", "odds"]
SIGNALS: tuple[Signal, ...] = get_args(Signal)
SIGNAL_NAMES: dict[Signal, str] = {
    "goals": "goals",
    "xg": "xG",
    "nsxg": "non-shot xG",
    "shots_on_target": "shots on target",
    "shots": "shots",
    "odds": "past odds",
}
SETTING_NAMES = {
    "drift": "Drift of strength in a year",
    "jump": "Jump between seasons",
    "form_sd": "Spread of form",
}

Spread = Annotated[float, Field(ge=0, le=2)]
Gap = Annotated[float, Field(ge=-2, le=2)]


class MovingSpec(Section):
    learn_from: Annotated[list[Signal], BeforeValidator(listed, json_schema_input_type=str | list[str])] = (
        Field(default=list(SIGNALS), description="What to use where the matches have it, beside the goals")
    )
    drift: Spread | None = Field(default=None, description="The SD of a year's change in a team's strength")
    jump: Spread | None = Field(default=None, description="The SD of the extra change between seasons")
    form_sd: Spread | None = Field(default=None, description="The SD of form, which comes and goes")
    promoted: Gap | None = Field(default=None, description="A promoted club's strength, less the average")
    relegated: Gap | None = Field(default=None, description="A relegated club's strength, less the average")

"""The `features:` section of a spec: covariates that are computed from earlier results."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ...data import Section


class Elo(Section):
    k: float = Field(default=30, gt=0, le=400, description="Points at stake in a match won by one goal")
    home: float = Field(default=100, ge=0, le=1000, description="Home advantage in points")


class Form(Section):
    matches: int = Field(default=5, ge=1, le=1000, description="How many recent matches count")


class Ability(Section):
    spec: str = Field(default="internationals", description="The built-in spec whose team effects are used")
    refit_days: int = Field(default=45, ge=1, le=100_000, description="How long one fit serves")


def _switch(value: Any) -> Any:
    """`elo: true` asks for the defaults."""
    return {"true": {}, "false": None}.get(str(value).lower(), value)


SWITCH = BeforeValidator(_switch, json_schema_input_type=bool | dict[str, float | str])


class FeatureSpec(Section):
    ability: Annotated[Ability | None, SWITCH] = None
    elo: Annotated[Elo | None, SWITCH] = None
    form: Annotated[Form | None, SWITCH] = None

    @property
    def any(self) -> bool:
        return bool(self.ability or self.elo or self.form)

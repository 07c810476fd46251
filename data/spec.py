"""The `data:` section of a spec."""

import codecs
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from .documents import Section
from .files import STDIN, local_path

DateOrder = Literal["day_first", "month_first"]
Venue = Literal["home", "neutral", "as_listed"]
MissingPolicy = Literal["stop", "drop", "fill"]


def _as_text(value: Any) -> Any:
    """Values from Python (a number, a date, a path) as YAML would have given them."""
    return value if value is None or isinstance(value, list | tuple | dict | Section) else str(value)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _known_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError(f"there is no encoding {name!r}. Use a name such as cp1250 or shift_jis.") from None
    return codecs.lookup(name).name


Encoding = Annotated[str, AfterValidator(_known_encoding)]
Text = Annotated[str, BeforeValidator(_as_text)]
Texts = Annotated[list[Text], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]


class Range(Section):
    """Numbers or dates from `min` to `max`, both included."""

    min: Text | None = None
    max: Text | None = None


Condition = Text | list[Text] | Range


class DataSpec(Section):
    model_config = ConfigDict(title="data")

    matches: Texts = Field(default=[], description="Match files, relative to the spec")
    covariates: Text | None = Field(default=None, description="A file of values by team")
    columns: dict[str, str] = Field(default={}, description="cupcast's name for a column: the file's header")
    sheet: Text | None = Field(default=None, description="The sheet to read from a workbook")
    aliases: dict[str, str] = Field(default={}, description="Another spelling of a team: its name")
    encoding: Encoding | None = Field(default=None, description="Of files that are not Unicode")
    date_order: DateOrder | None = Field(default=None, description="How to read 01/02/2024")
    decimal: Literal["point", "comma"] | None = Field(default=None, description="How to read 1,234 and 1.234")
    where: dict[str, Condition] = Field(default={}, description="Rows to keep: a value, a list or a range")
    half_life_days: float | None = Field(default=None, gt=0, description="A match this old has half weight")
    window_days: float | None = Field(default=None, gt=0, description="Older matches are not fitted")
    weight: str | None = Field(default=None, description="A column of weights")
    venue: Venue | None = Field(default=None, description="Who is at home when the file does not say")
    max_age_days: int = Field(default=400, ge=0, le=100_000, description="The oldest `as_of` row to use")
    missing: MissingPolicy = Field(default="stop", description="What to do where a covariate is missing")
    extra_time_included: bool | None = Field(default=None, description="Whether the scores count extra time")
    goalscorers: Text | None = Field(default=None, description="Goal minutes, to take extra time off scores")
    shootouts: Text | None = Field(default=None, description="The winners of penalty shoot-outs")

    def for_other_files(self) -> Self:
        """Without what only describes the spec's own match files."""
        return self.model_copy(
            update=dict.fromkeys(("sheet", "goalscorers", "shootouts", "extra_time_included"))
        )

    def relative_to(self, folder: str | Path) -> Self:
        """The same section, with its files looked for from `folder`."""

        def place(name: str) -> str:
            return name if name == STDIN else str(Path(folder) / local_path(name))

        single = {key: getattr(self, key) for key in ("covariates", "goalscorers", "shootouts")}
        placed = {key: place(name) for key, name in single.items() if name}
        return self.model_copy(update={"matches": [place(name) for name in self.matches], **placed})


DEFAULTS = DataSpec.model_construct()

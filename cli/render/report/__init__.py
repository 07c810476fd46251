"""A forecast as one web page, which needs no network and reads without JavaScript."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

import pandas as pd
from jinja2 import Environment, StrictUndefined

from ..cells import bare_percent, chance_text, heading, mixed_text, ordinal
from ..layout import lay_out, split_groups, stage_columns
from ..messages import printable
from ..palette import shade
from ..record import with_version

OPPONENTS_SHOWN = 4
ABBREVIATIONS = {"quarter_final": "QF", "semi_final": "SF", "champion": "Win"}


def report_page(
    title: str,
    survival: pd.DataFrame,
    *,
    positions: pd.DataFrame | None = None,
    course: pd.DataFrame | None = None,
    opponents: pd.DataFrame | None = None,
    method: Sequence[str] = (),
    record: Mapping[str, object],
) -> str:
    """The first three tables are those of the pictures; a format that lacks one gets no such section.

    `opponents` has `team`, `stage`, `opponent` and the `chance` that they meet. `method` is paragraphs.
    """
    stages = stage_columns(survival)
    decisive = "champion" if "champion" in stages else stages[0]
    teams = survival.to_dict("records")
    return render(
        title=title,
        stages=stages,
        decisive=decisive,
        teams=teams,
        numbers={row["team"]: number for number, row in enumerate(teams)},
        favourites=survival[survival[decisive] > 0].nlargest(4, decisive).to_dict("records"),
        grouped="group" in survival and survival["group"].nunique() > 1,
        groups=[] if positions is None or positions.empty else split_groups(positions),
        ties=[] if course is None else lay_out(course),
        opponents={} if opponents is None or opponents.empty else likeliest_opponents(opponents),
        method=method,
        record={
            key: mixed_text(value, None) for key, value in with_version(record).items() if value is not None
        },
    )


def likeliest_opponents(opponents: pd.DataFrame) -> dict[tuple[str, str], list[tuple[str, float]]]:
    """By team and stage, given that the team plays in it: one with a bye reaches a round and meets nobody."""
    ranked = opponents[opponents["chance"] > 0].sort_values("chance", ascending=False, kind="stable")
    ranked["chance"] /= ranked.groupby(["team", "stage"])["chance"].transform("sum")
    likeliest: dict[tuple[str, str], list[tuple[str, float]]] = {}
    for row in ranked.groupby(["team", "stage"]).head(OPPONENTS_SHOWN).to_dict("records"):
        likeliest.setdefault((row["team"], row["stage"]), []).append((row["opponent"], row["chance"]))
    return likeliest


def abbreviation(stage: str) -> str:
    return ABBREVIATIONS.get(stage, heading(stage).replace("Round of ", "R"))


def render(**content: object) -> str:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,  # not a macro's markup
    )
    environment.filters |= {
        "abbreviation": abbreviation,
        "bare": bare_percent,
        "chance": chance_text,
        "heading": heading,
        "ordinal": ordinal,
        "shading": lambda chance: "background:{};color:{}".format(*shade(chance)),
    }
    page, style, script = (
        files(__name__).joinpath(f"page.{end}").read_text("utf-8") for end in ("html", "css", "js")
    )
    return environment.from_string(page).render(content, style=style, script=script)

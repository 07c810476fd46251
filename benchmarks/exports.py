"""A survival table written in each form, for a World Cup's teams and for ten times as many; and match day."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd

from cupcast.cli.forecast.output import picture
from cupcast.cli.forecast.report import Presentation, report_page
from cupcast.cli.forecast.tables import ForecastTables
from cupcast.cli.render import PICTURES, TABLES, Output, Table, as_text, file_content, pictures
from cupcast.cli.render.pictures.style import as_picture
from cupcast.tournaments import forecast, load_tournament

from .simulation import two_rounds_played
from .survey import Measured, measure
from .timing import Job

TEAMS = (48, 480)
CUPS = {16: "euro-2012", 48: "worldcup-2026"}
STAGES = ["round_of_16", "quarter_final", "semi_final", "final", "champion"]


def survival(teams: int) -> Output:
    chances = np.random.default_rng(1).random((teams, len(STAGES))).cumprod(axis=1)
    frame = pd.DataFrame(chances, columns=STAGES)
    frame.insert(0, "team", [f"Team {number}" for number in range(teams)])
    return Output(
        [Table("survival", frame, styles=dict.fromkeys(STAGES, "chance"))],
        picture=lambda: pictures.survival(frame),
    )


def writing(extension: str, teams: int) -> Job:
    return partial(file_content, survival(teams), Path(f"table{extension}"))


@cache
def match_day(teams: int) -> Presentation:
    """A cup on its last group day, with all its tables counted, so that only the rendering is timed."""
    tournament = load_tournament(CUPS[teams])
    return Presentation(forecast(tournament, played=two_rounds_played(tournament), runs=20_000, show="all"))


def drawing(name: str, teams: int) -> Job:
    return lambda: as_picture(picture(ForecastTables(match_day(teams)), name), ".png", {})


def exports() -> Iterator[Measured]:
    yield measure("print a table", lambda teams: partial(as_text, survival(teams), "table"), TEAMS, "teams")
    for extension in (*TABLES, *PICTURES):
        yield measure(f"write {extension}", partial(writing, extension), TEAMS, "teams")
    sizes = min(CUPS), max(CUPS)
    for teams in sizes:
        report_page(match_day(teams))
    yield measure("write the report", lambda teams: partial(report_page, match_day(teams)), sizes, "teams")
    for name in ("matches", "stakes", "standings", "bracket"):
        yield measure(f"draw {name}", partial(drawing, name), sizes, "teams")

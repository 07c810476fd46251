"""The tables as they stand, for `standings` and for `simulate --show standings`."""

from dataclasses import replace
from typing import TYPE_CHECKING

import pandas as pd

from ...data.errors import note
from ...tournaments.summaries.standings import require_standings, with_status
from ..render import Output, Table
from ..render.layout import STANDINGS, place_text, standing_notes
from .state_of_play import StateOfPlay

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def standings_output(shown: StateOfPlay, format: str) -> Output:
    standings = with_status(shown.state, require_standings(shown.state))
    table = standings_table(shown, standings)
    table = replace(table, caption=f"{table.caption}\n{shown.summary}".strip())
    if format == "csv" and (shown.scenario or shown.deductions):
        note(shown.summary)

    def picture() -> "Figure":
        from ..render import pictures

        foot = "\n".join(filter(None, [table.caption, shown.byline]))
        return pictures.standings(
            shown.translated(standings), title=shown.title, note=foot, language=shown.language
        )

    return Output([table], {"tournament": shown.tournament.name, "until": shown.state.until}, picture)


def standings_table(shown: StateOfPlay, standings: pd.DataFrame) -> Table:
    """From a table with `status`, which only people get."""
    rows, language = standings.to_dict("records"), shown.language
    people = standings[["stage", "group", "position", "team", *STANDINGS]].assign(
        stage=standings["stage"].map(language.heading),
        position=list(map(place_text, rows)),
        team=standings["team"].map(shown.names),
        status=[row["status"] and language.say(row["status"]) for row in rows],
    )
    people = people.drop(columns=[name for name in ("stage", "group") if people[name].nunique() <= 1])
    if not people["status"].any():
        people = people.drop(columns="status")
    headings = {name: language.heading(name) for name in people.columns} | {"status": ""}
    headings |= {name: language.abbreviation(name) for name in STANDINGS if name != "points"}
    return Table(
        "standings",
        standings.drop(columns="status"),
        shown.title,
        caption=" ".join(map(language.say, standing_notes(rows))),
        for_people=people,
        sections="group" if "group" in people else "stage" if "stage" in people else "",
        headings=headings,
        language=language,
    )

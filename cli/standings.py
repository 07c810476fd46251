"""`cupcast standings`: the group tables."""

from pathlib import Path
from typing import Annotated

from .options import Aliases, Columns, Encoding, Format, TableOutputs, column_mapping
from .render import Output, Table, emit
from .tournament_options import PLAYED, Deduct, ReplayDay, TournamentName

TIED = "= Level: only cards, a ranking, a shoot-out or lots that are not given would separate them."
BY_PAIRING = "* Level on the results given, and placed by the real knockout pairings."
HEADINGS = {"played": "P", "won": "W", "drawn": "D", "lost": "L", "goals_for": "GF", "goals_against": "GA"}


def standings(
    tournament: TournamentName,
    played: Annotated[list[Path], PLAYED],
    until: ReplayDay = None,
    deduct: Deduct = None,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    format: Format = "table",
    outputs: TableOutputs = None,
) -> None:
    """Rank the groups after the played matches, under the tournament's own tie-breakers.

    Examples:
      cupcast standings euro-2024 --played results.csv
      cupcast standings worldcup-2026 --played results.csv --until 2026-06-24 -o tables.xlsx
    """
    from .. import tournaments

    rules = tournaments.load_tournament(tournament)
    table = tournaments.standings(
        rules,
        played,
        until,
        deduct=deduct or (),
        aliases=aliases,
        columns=column_mapping(columns),
        encoding=encoding,
    )
    marks = table["tied"].map({True: "=", False: ""}) + table["by_pairing"].map({True: "*", False: ""})
    headings = HEADINGS | {"goal_difference": "GD", "points": "points"}
    shown = table[["group", "position", "team", *headings]].rename(columns=headings)
    shown = shown.assign(position=table["position"].astype(str) + marks)
    shown = shown if table["group"].nunique() > 1 else shown.drop(columns="group")
    caption = " ".join([TIED] * table["tied"].any().item() + [BY_PAIRING] * table["by_pairing"].any().item())
    result = Table(
        "standings",
        table,
        rules.title,
        caption=caption,
        for_people=shown,
        sections="group" * ("group" in shown),
    )
    emit(Output([result], {"tournament": rules.name, "until": until}), format, outputs)

"""`cupcast standings`: the group tables."""

from pathlib import Path
from typing import Annotated

from .options import Aliases, Columns, Encoding, Format, Outputs, column_mapping
from .render import emit
from .tournament_options import PLAYED, Byline, Deduct, LanguageOption, ReplayDay, Title, TournamentName


def standings(
    tournament: TournamentName,
    played: Annotated[list[Path], PLAYED],
    until: ReplayDay = None,
    deduct: Deduct = None,
    aliases: Aliases = None,
    columns: Columns = None,
    encoding: Encoding = None,
    language: LanguageOption = None,
    title: Title = None,
    byline: Byline = None,
    format: Format = "table",
    outputs: Outputs = None,
) -> None:
    """Rank the groups after the played matches, under the tournament's own tie-breakers.

    Examples:
      cupcast standings euro-2024 --played results.csv
      cupcast standings worldcup-2026 --played results.csv --until 2026-06-24 -o tables.png
    """
    from ..data import FileOptions
    from ..tournaments import find_situation
    from .forecast.standings import standings_output
    from .forecast.state_of_play import StateOfPlay
    from .render.language import find_language

    readers, spec = find_language(language), FileOptions(aliases, column_mapping(columns), encoding).over()
    state = find_situation(tournament, played, until, spec, deduct=deduct or ())
    emit(standings_output(StateOfPlay(state, readers, title, byline), format), format, outputs)

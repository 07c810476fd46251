"""Gathers a forecast's tables, its picture and its report page."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ...data.errors import InputError, note
from ..render import PICTURES, Output
from .tables import ForecastTables

if TYPE_CHECKING:
    from matplotlib.figure import Figure

DRAWN = ("survival", "positions", "standings", "bracket", "matches", "stakes", "change", "draw", "days")


def forecast_output(
    tables: ForecastTables, names: Sequence[str], format: str, files: Sequence[Path], embed: str | None
) -> Output:
    shown, endings = tables.shown, {path.suffix.lower() for path in files}
    drawn = [name for name in names if name in DRAWN]
    if endings & set(PICTURES) and not drawn:
        raise InputError(f"There is no picture of `{names[0]}`. With --show, choose {', '.join(DRAWN)}.")
    if len(names) > 1 and (format == "csv" or ".csv" in endings):
        note(f"CSV holds only `{names[0]}`. Choose another table with --show, or write JSON or xlsx.")
    if shown.forecast.tournament.example:
        note(f"{shown.forecast.tournament.name} is only an example. Edit a copy of its format.")
    made = [table for name in names for table in tables.named(name)]
    caption = shown.caption(daily=names[0] == "days")
    if "survival" not in names:  # whose own caption says how the forecast was made
        made[-1] = replace(made[-1], caption=f"{made[-1].caption}\n{caption}".strip())
    if format == "csv":
        note(caption)

    def page() -> str:
        from .report import report_page

        return report_page(shown, embed=embed, team=tables.team, days="days" in (*names, embed))

    return Output(made, shown.record, lambda: picture(tables, drawn[0]), page)


def picture(tables: ForecastTables, name: str) -> "Figure":
    from ..render import pictures

    shown, forecast = tables.shown, tables.forecast
    notes = [shown.key if name == "survival" else "", shown.caption(daily=name == "days"), shown.byline]
    if name == "positions":
        notes[0] = shown.places_meaning
    words = {"title": shown.title, "note": "\n".join(filter(None, notes)), "language": shown.language}
    if name == "change":
        return pictures.change(shown.translated(forecast.change(tables.since or "")), **words)
    if name == "draw":
        subtitle = shown.language.say("draw_caption")
        return pictures.change(shown.translated(forecast.draw_luck), subtitle=subtitle, **words)
    table = forecast.for_people(name)
    if name in ("days", "matches"):
        table = tables.about_team(table)
    if name == "stakes" and tables.team:
        table = table[table["team"] == tables.team]
    table = shown.translated(table)
    if name == "days":
        return pictures.chances_over_time(table, forecast.tournament.headline, **words)
    if name == "bracket":
        return pictures.bracket(table, shown.translated(forecast.results), **words)
    if name == "survival":
        return pictures.survival(table, headings=shown.headings, **words)
    return getattr(pictures, "group_positions" if name == "positions" else name)(table, **words)

"""Arguments that the commands about tournaments share, and the choice of tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..data.errors import InputError, suggest
from .render import PAGES
from .wording import tables_named

if TYPE_CHECKING:
    from ..tournaments import Forecast

TournamentName = Annotated[
    str, typer.Argument(metavar="TOURNAMENT", help="A built-in name such as worldcup-2026, or a YAML file.")
]
PLAYED = typer.Option("--played", metavar="FILE", help="Results so far, real or what-if. May be repeated.")
PlayedOption = Annotated[list[Path] | None, PLAYED]
ReplayDay = Annotated[
    str | None, typer.Option("--until", metavar="DATE", help="Replay this morning: use only earlier results.")
]
Deduct = Annotated[
    list[str] | None,
    typer.Option("--deduct", metavar="TEAM=N", help='Take points away, as "Everton=8". May be repeated.'),
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language", metavar="CODE", help="For readers: en, de, es, or a YAML file of your own words."
    ),
]
Title = Annotated[
    str | None, typer.Option("--title", metavar="TEXT", help="In place of the tournament's name.")
]
Byline = Annotated[
    str | None, typer.Option("--byline", metavar="TEXT", help="Your credit, in a report or a picture.")
]
EMBEDDED = ("survival", "matches", "standings", "positions", "bracket", "results", "days")
Embed = Annotated[
    str | None,
    typer.Option(
        "--embed",
        metavar="TABLE",
        help=f"Write this table alone in the .html, for an iframe: {', '.join(EMBEDDED)}.",
    ),
]

# `all` is those of the first kind that apply. The others need more runs, other files, or much room.
USUAL_TABLES = ("survival", "change", "positions", "orders", "bracket", "finals", "podium", "opponents")
OTHER_TABLES = ("matches", "stakes", "standings", "results", "group_opponents", "draw", "odds", "days")
# What --team shows by itself, as far as they apply.
TEAM_TABLES = ("opponents", "stakes")


@dataclass(frozen=True)
class Request:
    """What the options ask to see, checked before any long work."""

    named: list[str]
    team: str | None
    embed: str | None
    has_page: bool

    @property
    def to_count(self) -> list[str]:
        """The `show` of `forecast`. A whole page and a team's needs draw on most of its tables."""
        tables = [*self.named, self.embed] if self.embed else self.named
        tables = [{"change": "survival", "draw": "draw_luck"}.get(name, name) for name in tables]
        has_needs = self.team and ("stakes" in self.named or not self.named)
        return [*tables, "all"] if has_needs or (self.has_page and not self.embed) else tables

    def to_show(self, forecast: "Forecast") -> list[str]:
        if not self.named:
            return [name for name in TEAM_TABLES if forecast.offers(name)] or ["survival"]
        if "all" not in self.named:
            return self.named
        usual = [name for name in USUAL_TABLES if forecast.offers(name) or name in self.named]
        return list(dict.fromkeys(usual + [name for name in self.named if name != "all"]))


def request(
    show: Sequence[str], team: str | None, since: Path | None, embed: str | None, files: Sequence[Path]
) -> Request:
    names = tables_named(show, [*USUAL_TABLES, *OTHER_TABLES, "all"])
    if since is None and "change" in names:
        raise InputError("The table `change` needs an earlier table: give --since.")
    if not names and (since or not team):
        names = ["survival"]
    if since and "change" not in names:
        names.append("change")
    has_page = any(path.suffix.lower() in PAGES for path in files)
    if embed is not None and embed not in EMBEDDED:
        raise InputError(f"--embed: there is no table {embed!r}. {suggest(embed, EMBEDDED)}")
    if embed and not has_page:
        raise InputError(f"--embed writes a page. Name it, as in -o {embed}.html")
    return Request(names, team, embed, has_page)

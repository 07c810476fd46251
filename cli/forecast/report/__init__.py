"""A forecast as one web page, which loads nothing and reads without JavaScript."""

from pathlib import Path

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...render.layout import sentence
from ...render.messages import printable
from ...render.record import record_lines, version
from ..needs import NeedsInWords
from ..presentation import Presentation
from .content import Content, share

__all__ = ["Presentation", "report_page"]

FOLDER = Path(__file__).parent


def report_page(
    shown: Presentation, *, embed: str | None = None, team: str | None = None, days: bool = False
) -> str:
    """The report's HTML.

    Parameters
    ----------
    shown
        The forecast, with its language, title and byline.
    embed
        The one table to write, for an iframe, by its name in `--embed`. By default all are written.
    team
        The team that the page opens with. By default it is the favourite.
    days
        Whether to replay each day of play, for the chances over time.
    """
    forecast, language, content = shown.forecast, shown.language, Content(shown, embed, days)

    def link(team: str) -> Markup:
        if embed:
            return Markup('<span class="team">{}</span>').format(printable(shown.names[team]))
        return Markup('<a href="#team-{}">{}</a>').format(content.slugs[team], printable(shown.names[team]))

    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,  # not a macro's markup
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {
        "chance": language.chance,
        "day": lambda day, weekday=True: "" if pd.isna(day) else language.short_date(day, weekday),
        "link": link,
        "mark": content.mark,
        "sentence": sentence,
        "share": share,
    }
    environment.globals |= {
        "embedded": embed is not None,
        "first_team": team or content.survival[0]["team"],
        "language": language,
        "names": shown.names,
        "needs": lambda team: NeedsInWords(shown, team),
        "page": content,
        "say": language.say,
        "shown": shown,
        "stages": forecast.stages,
        "tournament": forecast.tournament,
    }
    style, script = (Markup((FOLDER / name).read_text("utf-8")) for name in ("page.css", "page.js"))
    about = {"record": "; ".join(record_lines(shown.record)), "version": version()}
    return environment.get_template("page.html").render(
        about, sections=content.sections, style=style, script=script
    )

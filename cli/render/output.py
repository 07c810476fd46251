"""What a command hands over to be shown: tables, a record of how they were made, and perhaps a picture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .language import ENGLISH, Language
from .texts import Style

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # its key in JSON and its sheet in a workbook
    frame: "pd.DataFrame"
    title: str = ""
    styles: Mapping[str, Style] = field(default_factory=dict)
    caption: str = ""
    for_people: "pd.DataFrame | None" = None  # shown in the terminal, Markdown and LaTeX in place of `frame`
    sections: str = ""  # a column, such as `group`: the terminal leaves a gap wherever it changes
    headings: Mapping[str, str] = field(default_factory=dict)  # for people, where a column's name will not do
    language: Language = ENGLISH
    lead: str = ""  # paragraphs between the title and the table


@dataclass(frozen=True)
class Output:
    """CSV holds the first table. JSON is the record's keys, with each table as a list of rows."""

    tables: Sequence[Table]
    record: Mapping[str, object] = field(default_factory=dict)
    picture: "Callable[[], Figure] | None" = None
    page: Callable[[], str] | None = None

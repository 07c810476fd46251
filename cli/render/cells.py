"""A table as people read it: headings in words, and every value as a short line of text."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from .messages import printable
from .output import Table
from .record import as_line, plain
from .texts import Style, heading, number_text


@dataclass(frozen=True)
class Column:
    heading: str
    cells: list[str]
    numeric: bool
    chances: list[float] | None = None  # for shading


def readable_frame(table: Table) -> pd.DataFrame:
    return table.frame if table.for_people is None else table.for_people


def readable_columns(table: Table) -> list[Column]:
    return [readable_column(table, str(name), values) for name, values in readable_frame(table).items()]


def readable_column(table: Table, name: str, values: pd.Series) -> Column:
    values, style = values.infer_objects(), table.styles.get(name)
    title = printable(table.headings[name]) if name in table.headings else heading(name)
    if values.dtype.kind not in "iuf":
        cells = [mixed_text(value, style) for value in values.tolist()]
        return Column(title, cells, numeric=style is not None)
    numbers = values.astype(float)
    if style is None and numbers.dropna().map(float.is_integer).all():
        style = 0
    cells = [table.language.number(number, style) for number in numbers.tolist()]
    return Column(title, cells, True, numbers.fillna(0).tolist() if style == "chance" else None)


def mixed_text(value: Any, style: Style | None) -> str:
    value = plain(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) or (isinstance(value, int) and style is not None):
        return number_text(value, style)
    return "" if value is None else printable(as_line(value))

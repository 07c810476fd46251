"""An Excel workbook: a sheet for each table, and one for the record."""

import io
import re
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from .exchange import plain_rows
from .messages import printable
from .output import Output, Style
from .record import as_line, with_version

# A chance keeps its full value. Its display, like the terminal's, does not round to 0% or 100%.
NUMBER_FORMATS = {"chance": "0.0%", "change": "+0.0%;-0.0%;0.0%"}
BOLD = Font(bold=True)


def as_workbook(output: Output) -> bytes:
    book = Workbook(write_only=True)
    about = [(key, value) for key, value in with_version(output.record).items() if value is not None]
    for table in output.tables:
        names = [str(name) for name in table.frame.columns]
        styles: list[Style | None] = [table.styles.get(name) for name in names]
        add_sheet(book, table.name, names, plain_rows(table.frame), styles)
        about += [(table.name, text) for text in (table.title, table.lead, table.caption) if text]
    add_sheet(book, "about", ["key", "value"], about, [None, None])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def add_sheet(
    book: Workbook,
    name: str,
    headings: Sequence[str],
    rows: Sequence[Sequence[Any]],
    styles: Sequence[Style | None],
) -> None:
    sheet = book.create_sheet(re.sub(r"[^\w ]", "_", name)[:28])
    sheet.freeze_panes = "A2"
    for at, heading in enumerate(headings):
        longest = max(len(text) for text in (heading, *(row[at] for row in rows)) if isinstance(text, str))
        sheet.column_dimensions[get_column_letter(at + 1)].width = min(max(longest, 8) + 2, 80)
    top = [make_cell(sheet, heading, None) for heading in headings]
    for cell in top:
        cell.font = BOLD
    sheet.append(top)
    for row in rows:
        sheet.append([make_cell(sheet, value, style) for value, style in zip(row, styles, strict=True)])


def make_cell(sheet: Any, value: Any, style: Style | None) -> Cell:
    if isinstance(value, str | list | dict):
        cell = WriteOnlyCell(sheet, printable(as_line(value)))
        cell.data_type = "s"  # openpyxl would take "=1+1" for a formula, and "#N/A" for an error
        return cell
    cell = WriteOnlyCell(sheet, value)
    if style is not None and value is not None:
        cell.number_format = number_format(value, style)
    return cell


def number_format(value: float, style: Style) -> str:
    if isinstance(style, int):
        return f"{0:.{style}f}"
    if style == "chance" and 0 < min(value, 1 - value) < 0.0005:
        return "0.0######%"
    return NUMBER_FORMATS[style]

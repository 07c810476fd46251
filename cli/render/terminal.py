"""Tables for a terminal of any width.

Rich's tables cut numbers that do not fit and take seconds over thousands of rows, so the layout is done here:
headings wrap, then long texts wrap, and at last the columns are dealt into blocks under one another.
"""

import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from functools import cache
from itertools import takewhile, zip_longest

from rich.cells import cell_len, chop_cells

from .cells import Column, readable_columns, readable_frame
from .messages import printable
from .output import Output, Table
from .palette import shade

NARROWEST_TEXT = 24

Paint = Callable[[str, str], str]


def as_terminal(output: Output) -> str:
    width, paint = shutil.get_terminal_size().columns, painter()
    return "\n".join("\n".join(table_lines(table, width, paint)) + "\n" for table in output.tables)


def painter() -> Paint:
    """A function that styles a text, or leaves it alone in a pipe and under NO_COLOR."""
    if sys.stdout.isatty():
        from rich.console import COLOR_SYSTEMS, Console
        from rich.style import Style

        console = Console()
        if console.color_system and not (console.no_color or console.legacy_windows):
            system, parse = COLOR_SYSTEMS[console.color_system], cache(Style.parse)
            return lambda text, style: parse(style).render(text, color_system=system)
    return lambda text, style: text


def table_lines(table: Table, width: int, paint: Paint) -> list[str]:
    columns, gaps = readable_columns(table), section_starts(table)
    title = [paint(line, "bold") for line in paragraphs(table.title, width)]
    parts = [title, paragraphs(table.lead, width)]
    if len(readable_frame(table)) or not table.lead:
        parts += [block_lines(block, gaps, width, paint) for block in blocks(columns, width)]
    parts.append([paint(line, "dim") for line in paragraphs(table.caption, width)])
    return [line for part in parts if part for line in ["", *part]][1:]


def paragraphs(text: str, width: int) -> list[str]:
    return [
        line
        for paragraph in text.splitlines()
        for line in textwrap.wrap(printable(paragraph), width, break_on_hyphens=False, break_long_words=False)
        or [""]
    ]


def section_starts(table: Table) -> set[int]:
    labels = readable_frame(table)[table.sections].tolist() if table.sections else []
    return {row for row in range(1, len(labels)) if labels[row] != labels[row - 1]}


def blocks(columns: Sequence[Column], width: int) -> list[list[Column]]:
    """The columns in groups that fit, each led by the one or two that name the row."""
    least = [narrowest(column) + 1 for column in columns]
    if sum(least) - 1 <= width:
        return [list(columns)] if columns else []
    first_name = next((at for at, column in enumerate(columns[:2]) if not column.numeric), 0)
    keys = first_name + max(1, len(list(takewhile(lambda c: not c.numeric, columns[first_name:2]))))
    room = width - sum(least[:keys]) - keys + 2
    groups: list[list[Column]] = []
    left = 0
    for column, needed in zip(columns[keys:], least[keys:], strict=True):
        if needed + 1 > left:
            groups.append(list(columns[:keys]))
            left = room
        groups[-1].append(column)
        left -= needed + 1
    return groups or [list(columns)]


def natural(column: Column) -> int:
    """The width that holds every cell on one line, under a wrapped heading."""
    words = column.heading.replace("-", "- ").split()
    return max([1, *map(cell_len, column.cells), *(min(cell_len(word), NARROWEST_TEXT) for word in words)])


def narrowest(column: Column) -> int:
    return natural(column) if column.numeric else min(natural(column), NARROWEST_TEXT)


def fit(columns: Sequence[Column], width: int) -> tuple[list[int], int]:
    """Each column's width and the gap between columns, as generous as the terminal allows."""
    joints = len(columns) - 1
    widths, least = [natural(column) for column in columns], [narrowest(column) for column in columns]
    roomy = [max(size, cell_len(column.heading)) for size, column in zip(widths, columns, strict=True)]
    if sum(roomy) + 2 * joints <= width:
        return roomy, 2
    gap = 2 if sum(least) + 2 * joints <= width else 1
    while (excess := sum(widths) + gap * joints - width) > 0 and widths != least:
        widest = max(range(len(widths)), key=lambda at: widths[at] - least[at])
        widths[widest] -= min(1 + excess // 4, widths[widest] - least[widest])
    if gap == 1:  # what is to spare goes before the numbers that would stand closest to their neighbours
        crowded = [at for at, c in enumerate(columns) if c.numeric and widths[at] in map(len, c.cells)]
        for at in crowded[: max(0, -excess)]:
            widths[at] += 1
    return widths, gap


def wrap(text: str, width: int) -> list[str]:
    if cell_len(text) <= width:
        return [text]
    return [piece for line in textwrap.wrap(text, width) for piece in chop_cells(line, width)]


def pad(text: str, width: int, right: bool) -> str:
    spaces = " " * (width - cell_len(text))
    return spaces + text if right else text + spaces


def heat(chance: float) -> str:
    return "dim" if chance < 0.01 else "{1} on {0}".format(*shade(round(chance, 2)))


def block_lines(columns: Sequence[Column], gaps: set[int], width: int, paint: Paint) -> list[str]:
    widths, gap = fit(columns, width)
    sized = list(zip(columns, widths, strict=True))

    def line(texts: Sequence[str], row: int | None = None) -> str:
        cells = []
        for text, (column, size) in zip(texts, sized, strict=True):
            cell = pad(text, size, column.numeric)
            cells.append(
                paint(cell, heat(column.chances[row])) if column.chances and row is not None else cell
            )
        return (" " * gap).join(cells).rstrip()

    # Headings sit on the rule, so they are stacked from the bottom up.
    stacked = zip_longest(*(wrap(column.heading, size)[::-1] for column, size in sized), fillvalue="")
    lines = [paint(line(texts), "bold") for texts in stacked if any(texts)][::-1]
    stroke = "─" if (sys.stdout.encoding or "").lower().startswith("utf") else "-"
    lines.append(paint(stroke * (sum(widths) + gap * (len(widths) - 1)), "dim"))
    for row in range(len(columns[0].cells)):
        first, *more = zip_longest(*(wrap(column.cells[row], size) for column, size in sized), fillvalue="")
        if row in gaps:
            lines.append("")
        lines += [line(first, row), *map(line, more)]
    return lines

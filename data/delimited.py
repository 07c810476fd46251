"""Text with separators: find the header under any title, and parse what follows it."""

import csv
import io
import re
import warnings
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import Any

import numpy as np
import pandas as pd

from .cells import ARROW_TEXT, BLANKS, Ints, decimal_mark, readings
from .columns import squeeze
from .errors import InputError, list_some, note

MAX_ROWS = 2_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 50_000_000
MAX_LINE_BYTES = 100_000
HEAD_LINES = 30

_LARGE_BYTES = 1_000_000
_SAMPLE_LINES = 100
_PLAIN_NUMBER = re.compile(r"-?\d*[.,]?\d*", re.ASCII)
_NUMBER_TO_PANDAS = re.compile(r"[-+]?\d*[.,]?\d*(e[-+]?\d+)?|[-+]?inf(inity)?", re.IGNORECASE)
_TOTALS = re.compile(rb'"?(grand )?(totals?|sum)"?[,;\t|]', re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells under their headers, before any column has a meaning."""

    headers: list[str]
    cells: pd.DataFrame  # columns by position
    lines: Ints
    decimal: str | None
    header_line: int = 1

    def without_empty_rows(self) -> "Grid":
        if not self.cells.shape[1] or not self.cells.iloc[:, 0].hasnans:
            return self
        filled = self.cells.notna().any(axis=1).to_numpy()
        return replace(self, cells=self.cells[filled].reset_index(drop=True), lines=self.lines[filled])


def check_shape(rows: int, columns: int, label: str) -> None:
    sizes = {
        "rows": (rows, MAX_ROWS),
        "columns": (columns, MAX_COLUMNS),
        "cells": (rows * columns, MAX_CELLS),
    }
    for what, (size, limit) in sizes.items():
        if size > limit:
            raise InputError(f"{label} is over the limit of {limit:,} {what}. Keep only what you need.")


def check_lines(content: bytes, label: str) -> None:
    """A quick look, before any decoding, for a line that is far too long."""
    end = b"\n" if b"\n" in content else b"\r"
    stretch = 2 * MAX_LINE_BYTES  # UTF-16 takes twice the bytes
    for start in range(0, len(content) - stretch, stretch):
        if content.find(end, start, start + stretch) < 0:
            raise _too_long(label, content.count(end, 0, start) + 1)


def _too_long(label: str, line: int) -> InputError:
    return InputError(f"{label} line {line} is over the limit of {MAX_LINE_BYTES:,} bytes.")


def parse_delimited(
    content: bytes, label: str, known: Collection[str], decimal: str | None, only_known: bool = False
) -> Grid:
    """Parse UTF-8 text. `known` holds the squeezed headers that the caller hopes for."""
    if b"\r" in content:
        check_shape(content.count(b"\r") - 1, 1, label)  # before the work of replacing them
        content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    head = list(islice(io.BytesIO(content), HEAD_LINES))
    start, separator = _find_header(head, label, known)
    content = _without_footer(content, label)[sum(map(len, head[:start])) :]
    count = _count_lines(content) - content.endswith(b"\n")
    check_shape(count, head[start].count(separator.encode()) + 1, label)
    headers = _split(head[start], separator)
    _refuse_headless(headers, known, label, start + 1)
    sample = [
        _split(line, separator) for line in islice(io.BytesIO(content), 1, _SAMPLE_LINES) if line.strip()
    ]
    if sample and sample[0][0] == "1" and all(len(row) == len(headers) + 1 and row[-1] for row in sample):
        headers = ["", *headers]  # R writes no header over its row numbers
    columns = [set(column) - BLANKS for column in zip_longest(*sample, fillvalue="")]
    marked = (cell for row in sample for cell in row if "," in cell or "." in cell)
    decimal = decimal or decimal_mark(map(readings, islice(marked, 200)))
    in_use = [at for at, header in enumerate(headers) if squeeze(header) in known]
    parser = _Parser(
        label,
        separator,
        width=len(headers),
        # Semicolons come from countries with decimal commas. A cell such as 1.234 then gets a closer look.
        comma=decimal == "comma" or (decimal is None and separator == ";"),
        dtypes=_text_dtypes(columns, len(sample)),
        kept=in_use if only_known else None,
        in_use=in_use,
    )
    lines = np.arange(count) + start + 2
    regular = all(len(row) <= len(headers) for row in sample) and not _comes_again(head[start], content)
    cells = parser.parse(content) if regular else None
    if cells is None or len(cells) != count:
        cells, lines = parser.parse_irregular(content, lines)
    headers = [headers[int(at)] for at in cells.columns]
    return Grid(headers, cells, lines, decimal, start + 1).without_empty_rows()


def _comes_again(header: bytes, content: bytes) -> bool:
    """As where files were joined end to end. One of its signs is often found nowhere else, and far sooner."""
    unmarked = header[3:]  # without any byte-order mark
    return all(content.find(wanted, len(header)) >= 0 for wanted in (*sorted(set(unmarked)), unmarked))


def _count_lines(content: bytes) -> int:
    """Several times as fast as `bytes.count`, in blocks that stay in the processor's cache."""
    blocks = np.array_split(np.frombuffer(content, np.uint8), len(content) // 300_000 + 1)
    return sum(int(np.count_nonzero(block == ord("\n"))) for block in blocks)


def _split(line: bytes, separator: str) -> list[str]:
    text = line[:MAX_LINE_BYTES].decode(errors="ignore").rstrip("\n")
    return [cell.strip() for cell in next(csv.reader([text], delimiter=separator, skipinitialspace=True))]


def _find_header(lines: Sequence[bytes], label: str, known: Collection[str]) -> tuple[int, str]:
    """The line and separator that give the most words, with known headers counting extra."""
    best, found = 0, None
    for number, line in enumerate(lines):
        if len(line) > MAX_LINE_BYTES:
            raise _too_long(label, number + 1)
        for separator in [mark for mark in ",;\t|" if mark.encode() in line]:
            cells = _split(line, separator)[: MAX_COLUMNS + 1]
            words = {squeeze(cell) for cell in cells if not cell.lstrip("-")[:1].isdigit()} - {""}
            score = sum(4 if word in known else 1 for word in words)
            if score > best:
                best, found = score, (number, separator)
    if found is None and lines and re.fullmatch(rb"\s*[A-Za-z]\w*\s*", lines[0]):
        return 0, ","  # one column, such as the prices at which to predict sales
    if found is None:
        problem = (
            "has no header with commas, semicolons or tabs" if any(map(bytes.strip, lines)) else "is empty"
        )
        raise InputError(f"{label} {problem}. It should be a table with a header row.")
    return found


def _refuse_headless(headers: list[str], known: Collection[str], label: str, line: int) -> None:
    figures = [header for header in headers if re.fullmatch(r"\d[-\u2013\d/.: ]*", header)]
    has_score = any(re.fullmatch(r"\d ?[-:\u2013] ?\d", header) for header in headers)
    if (len(figures) > 1 or has_score) and not any(squeeze(header) in known for header in headers):
        raise InputError(
            f"{label} has no header: line {line} holds values ({list_some(headers)}). "
            "Add a first line that names the columns, such as date,team1,team2,goals1,goals2."
        )


def _text_dtypes(sample: list[set[str]], rows: int) -> dict[int, str]:
    """The types of the columns that pandas must not take for numbers, or would be slow to hold as strings."""
    dtypes = {}
    for at, cells in enumerate(sample):
        if all(map(_PLAIN_NUMBER.fullmatch, cells)):
            continue
        if ARROW_TEXT and not all(map(_NUMBER_TO_PANDAS.fullmatch, cells)):
            continue  # pandas finds by itself that this is text, and is then several times as quick
        # Names repeat, and are quickest as categories. Dates and identifiers have too many values for that.
        repeats = len(cells) < 0.9 * rows and not any(cell[:1].isdigit() for cell in cells)
        dtypes[at] = "category" if repeats else "object"
    return dtypes


def _without_footer(content: bytes, label: str) -> bytes:
    """The text without a closing row of totals, Markdown fence or end-of-file mark."""
    tail = content[-MAX_LINE_BYTES:]
    _, newline, last = tail.rstrip(b",;\t| \n").rpartition(b"\n")
    if not newline or not (_TOTALS.match(last) or last in (b"```", b"\x1a")):
        return content
    if _TOTALS.match(last):
        note(f"{label} ends in a row of totals, which was left out.")
    return content[: content.rindex(newline + last) + 1]


@dataclass(frozen=True)
class _Parser:
    label: str
    separator: str
    width: int
    comma: bool
    dtypes: dict[Any, Any]
    kept: list[int] | None
    in_use: list[int]  # the columns with known headers

    def parse(self, content: bytes) -> pd.DataFrame | None:
        """A row for each record after the first line, empty ones too. None if the records do not fit."""
        try:
            with warnings.catch_warnings(action="error", category=pd.errors.DtypeWarning):
                try:
                    return self._read(content, in_chunks=True)  # which is twice as quick
                except pd.errors.DtypeWarning:  # numbers in one chunk and text in another
                    return self._read(content, in_chunks=False)
        except (ValueError, OverflowError):
            return None

    def _read(self, content: bytes, in_chunks: bool) -> pd.DataFrame:
        stream = io.BytesIO(content)
        stream.readline()
        return pd.read_csv(
            stream,
            sep=self.separator,
            names=range(self.width),
            usecols=self.kept,
            dtype=self.dtypes,
            decimal="," if self.comma else ".",
            keep_default_na=False,
            na_values=list(BLANKS),
            # Cells are stripped later too. Skipping spaces here is slow, and is needed only before a quote.
            skipinitialspace=b'"' in content or len(content) < _LARGE_BYTES,
            skip_blank_lines=False,
            low_memory=in_chunks,
        )

    def parse_irregular(self, content: bytes, lines: Ints) -> tuple[pd.DataFrame, Ints]:
        """The slower way, for surplus empty cells, cells that span lines, and files joined end to end."""
        padding = f"{self.separator} \t".encode()
        header, *rows = [line.rstrip(padding) for line in content.split(b"\n")]
        filled = [at for at, row in enumerate(rows) if row and row.removeprefix(b"\xef\xbb\xbf") != header]
        rows, lines = [rows[at] for at in filled], lines[filled]
        cells = self.parse(b"\n".join([header, *rows]))
        if (
            cells is None
            or len(cells) != len(rows)
            or (rows and len(_split(rows[0], self.separator)) > self.width)
        ):
            records, lines = self._records(rows, lines)
            text = io.StringIO()
            csv.writer(text, delimiter=self.separator).writerows(self._trimmed(records, lines))
            cells = self.parse(header + b"\n" + text.getvalue().encode())
        if cells is None or len(cells) != len(lines):
            raise InputError(f"{self.label} cannot be read as a table. Check its quotes and separators.")
        return cells, lines

    def _records(self, rows: list[bytes], lines: Ints) -> tuple[list[list[str]], Ints]:
        """Each record's cells, and the line on which it starts. A broken record is an error."""
        texts = (row.decode() + "\n" for row in rows)
        reader = csv.reader(texts, delimiter=self.separator, skipinitialspace=True, strict=True)
        records, starts = [], [0]
        try:
            for record in reader:
                if any("\n" in cell and cell.count(self.separator) >= self.width - 1 for cell in record):
                    raise csv.Error  # two stray quotes have swallowed the rows between them
                records.append(record)
                starts.append(reader.line_num)
        except csv.Error:
            raise InputError(f"{self.label} line {lines[starts[-1]]} has a stray quote. Remove it.") from None
        return records, lines[starts[:-1]]

    def _trimmed(self, records: list[list[str]], lines: Ints) -> list[list[str]]:
        """A record with too many cells is kept as far as the last known column, if none has moved."""
        end = max(self.in_use, default=0) + 1
        regular = [record for record in records if end <= len(record) <= self.width]
        surplus = [at for at, record in enumerate(records) if len(record) > self.width]

        def figures(record: list[str]) -> tuple[bool, ...]:
            return tuple(record[at][:1].isdigit() for at in self.in_use)

        usual_figures = set(map(figures, regular))
        usual_cells = {cell for record in regular for cell in record[:end]}
        for at in surplus:
            last = records[at][end - 1]
            in_place = figures(records[at]) in usual_figures and (last[:1].isdigit() or last in usual_cells)
            if end == 1 or not in_place:
                raise InputError(
                    f"{self.label} line {lines[at]} has {len(records[at])} cells, but the header has "
                    f"{self.width}. Put quotes around a cell that contains {self.separator!r}."
                )
            records[at] = records[at][:end]
        if surplus:
            note(
                f"{self.label} has more cells than headers in lines {list_some(lines[surplus])}, "
                f"which were read only as far as column {end}."
            )
        return records

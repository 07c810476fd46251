"""A file, a sheet or a DataFrame as a table of raw cells, with named columns and each row's origin."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from .cells import spread, typed
from .columns import Roles, name_columns, squeeze
from .delimited import Grid, check_lines, check_shape, parse_delimited
from .errors import InputError, list_some
from .files import as_utf8, label_of, read_bytes
from .records import json_frame, parquet_frame
from .rows import IN_MEMORY, ORIGIN
from .spec import DataSpec

Source = str | Path | pd.DataFrame
Sources = Source | Sequence[Source]

_PARQUET = b"PAR1\x15"
_JSON = re.compile(rb'(\xef\xbb\xbf)?\s*(\{\s*["}]|\[\s*[]{])')


@dataclass(frozen=True, eq=False)
class Table:
    label: str
    header_of: dict[str, str]  # each column's header as the file has it
    cells: pd.DataFrame
    decimal: str | None
    header_line: int

    @property
    def headers(self) -> list[str]:
        return list(self.header_of.values())

    def some_headers(self) -> str:
        return list_some([header[:40] for header in self.headers], 12)

    def finish(self, done: Mapping[str, object]) -> pd.DataFrame:
        """The columns that are `done`, then every other one as numbers or text."""
        rest = {
            str(name): self.cells[name] if name in ORIGIN else typed(self.cells[name], self.decimal)
            for name in self.cells.columns.tolist()
            if name not in done
        }
        return frame_of({**done, **rest})


def was_read(source: Source) -> bool:
    """Whether this is the output of one of our readers."""
    return isinstance(source, pd.DataFrame) and all(name in source for name in ORIGIN)


def labels_in(given: object, rows: pd.DataFrame) -> pd.Index | None:
    """The labels that these rows had before they were read, if they came from this DataFrame."""
    if not isinstance(given, pd.DataFrame):
        return None
    if not was_read(given):
        return given.index[rows["source_line"].to_numpy() - 1]
    every, wanted = (pd.MultiIndex.from_frame(each[list(ORIGIN)]) for each in (given, rows))
    return given.index[every.get_indexer(wanted)] if every.is_unique else None


def read_table(source: Source, roles: Roles, spec: DataSpec, only_roles: bool = False) -> Table:
    """The source's cells, under the names of the `roles` that its headers show or the spec maps."""
    if isinstance(source, pd.DataFrame):
        label, grid = IN_MEMORY, _frame_grid(source, IN_MEMORY, spec.decimal)
    else:
        label, grid = _file_grid(source, roles, spec, only_roles)
    names = name_columns(grid.headers, roles, {} if was_read(source) else spec.columns, label)
    given = [column for _, column in grid.cells.items()]
    columns: dict[str, Any] = {name: given[position].array for position, name in names.items()}
    if not was_read(source):
        columns["source_file"] = spread([label], np.zeros(1, np.intp)).array.repeat(len(grid.lines))
        columns["source_line"] = grid.lines
    header_of = {name: grid.headers[position] for position, name in names.items()}
    return Table(label, header_of, frame_of(columns), grid.decimal, grid.header_line)


def _content_of(path: str | Path, spec: DataSpec, leading: Collection[str]) -> tuple[str, bytes]:
    """A file's label and content, with text as UTF-8. A workbook gives its sheet with a `leading` header."""
    sheet = spec.sheet
    if found := re.fullmatch(r"(.+\.xlsx)#(.+)", str(path), re.IGNORECASE):
        path, sheet = found.groups()
    content, label = read_bytes(path), label_of(path)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{label} is an old or locked Excel file. Save it as xlsx or CSV, with no password.")
    if content.startswith(b"PK\x03\x04"):
        from .workbooks import sheet_as_csv  # openpyxl is slow to import

        title, text = sheet_as_csv(content, label, sheet, leading)
        return f"{label}#{title}", text.encode()
    if content.startswith(_PARQUET):
        return label, content
    if not _JSON.match(content):
        check_lines(content, label)
    return label, as_utf8(content, label, spec.encoding)


def _file_grid(path: str | Path, roles: Roles, spec: DataSpec, only_roles: bool) -> tuple[str, Grid]:
    leading, spellings = next(iter(roles.items()))  # the teams' column tells which sheet is meant
    label, content = _content_of(path, spec, {*spellings, squeeze(spec.columns.get(leading, leading))})
    if content.startswith(_PARQUET):
        return label, _frame_grid(parquet_frame(content, label), label, spec.decimal)
    if _JSON.match(content) or label.lower().endswith(".json"):
        return label, _frame_grid(json_frame(content, label), label, spec.decimal)
    known = {header for headers in roles.values() for header in headers}
    known |= {squeeze(header) for header in spec.columns.values()}
    return label, parse_delimited(content, label, known, spec.decimal, only_roles)


def _frame_grid(frame: pd.DataFrame, label: str, decimal: str | None) -> Grid:
    check_shape(*frame.shape, label)
    named_index = all(name is not None and name not in frame.columns for name in frame.index.names)
    cells = frame.reset_index() if named_index else frame
    headers = [str(header) for header in cells.columns]
    return Grid(headers, cells, np.arange(1, len(cells) + 1), decimal).without_empty_rows()


def frame_of(columns: Mapping[str, Any]) -> pd.DataFrame:
    """A table of arrays or Series by position. Only a wide one is copied: pandas wants that in one block."""
    # An array of objects would be scanned for its type, so it keeps its Series.
    arrays = {
        name: column.array if isinstance(column, pd.Series) and column.dtype != object else column
        for name, column in columns.items()
    }
    return pd.DataFrame(arrays, copy=len(arrays) > 50)


def with_columns(frame: pd.DataFrame, columns: Mapping[str, Any]) -> pd.DataFrame:
    """Like `assign`, without copying the other columns."""
    extended = frame.copy(deep=False) if columns else frame
    for name, column in columns.items():
        extended[name] = column
    return extended

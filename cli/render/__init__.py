"""Shows a command's `Output` on standard output, and writes it to files by their extensions."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from ...data.errors import InputError
from .messages import progress, tell
from .output import Output, Table

__all__ = ["FORMATS", "PAGES", "PICTURES", "TABLES", "Output", "Table", "emit", "progress"]

FORMATS = ("table", "csv", "json", "markdown", "latex")
TEXT_FILES = {".csv": "csv", ".json": "json", ".md": "markdown", ".tex": "latex"}
TABLES = (*TEXT_FILES, ".xlsx")
PICTURES = (".png", ".svg", ".pdf")
PAGES = (".html",)


def emit(
    output: Output,
    format: str = "table",
    files: Sequence[Path] | None = None,
    ready: Mapping[Path, str] | None = None,
) -> None:
    """Write the files, then print. All are rendered first, so one that cannot be made leaves none."""
    if files or ready:
        from ...data.files import refuse_overwriting, write_atomically

        for path in [*(files or ()), *(ready or ())]:
            refuse_overwriting(path)
        rendered = {path: file_content(output, path) for path in files or ()}
        for path, content in {**rendered, **(ready or {})}.items():
            write_atomically(path, content)
            tell(f"Wrote {path}")
    sys.stdout.write(as_text(output, format))


def as_text(output: Output, format: str) -> str:
    if format == "table":
        from .terminal import as_terminal

        return as_terminal(output)
    from . import exchange, markup

    writers = {
        "csv": exchange.as_csv,
        "json": exchange.as_json,
        "markdown": markup.as_markdown,
        "latex": markup.as_latex,
    }
    return writers[format](output)


def file_content(output: Output, path: Path) -> str | bytes:
    extension = path.suffix.lower()
    if extension in TEXT_FILES:
        return as_text(output, TEXT_FILES[extension])
    if extension == ".xlsx":
        from .workbook import as_workbook

        return as_workbook(output)
    if extension in PICTURES and output.picture:
        from .pictures.style import as_picture

        return as_picture(output.picture(), extension, output.record)
    if extension in PAGES and output.page:
        return output.page()
    raise InputError(f"{path}: this result cannot be written as {extension}. Use one of {' '.join(TABLES)}")

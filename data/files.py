"""Bytes in and out: reading within a size limit, and writing all or nothing."""

import errno
import gzip
import io
import math
import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import IO

from charset_normalizer import from_bytes

from .errors import InputError, argument, list_some, note

STDIN = "-"
MAX_FILE_BYTES = 200_000_000
_BLOCK = 1 << 20
_inputs: ContextVar[list[Path]] = ContextVar("inputs")


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """Remember each file that is read, for `refuse_overwriting`."""
    token = _inputs.set([])
    try:
        yield
    finally:
        _inputs.reset(token)


def refuse_overwriting(target: Path, inputs: Iterable[Path] | None = None) -> None:
    """Stop if the target is one of the inputs: by default, those read so far."""
    target = local_path(target)
    if target.is_file() and any(map(target.samefile, _inputs.get([]) if inputs is None else inputs)):
        raise InputError(f"{target} is also an input, and would be overwritten. Choose another name.")


def local_path(path: str | Path) -> Path:
    """The path with `~` as a home folder. Unlike `Path.expanduser`, it leaves any other `~name` alone."""
    if "\0" in str(path):
        raise InputError(f"The file name {str(path)!r} has a NUL character. Correct it.")
    return Path(os.path.expanduser(path))  # noqa: PTH111


def real_path(path: str | Path) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, it leaves a loop for the reader to report."""
    return Path(os.path.realpath(local_path(path)))


def label_of(path: str | Path) -> str:
    """What messages call this file."""
    return "standard input" if str(path) == STDIN else str(path)


def read_bytes(path: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The content of a file, or of standard input for "-", unpacked if it is gzipped."""
    label = label_of(path)
    if Path(path).name.startswith("~$"):
        raise InputError(f"{label} is Excel's lock on an open file. Name the workbook itself, without ~$.")
    try:
        if str(path) == STDIN:
            if sys.stdin is None:
                raise InputError("Standard input is closed. Name a file in place of -.")
            return _piped(sys.stdin.buffer, limit)
        with local_path(path).open("rb") as stream:
            _inputs.get([]).append(Path(stream.name))
            return _unpack(stream, label, limit, os.fstat(stream.fileno()).st_size)
    except FileNotFoundError:
        raise InputError(f"{label}: there is no such file. Check the name and the folder.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{label}: the gzip file is damaged or cut short. Get it again.") from None
    except OSError as error:
        raise InputError(f"{label} cannot be read: {error.strerror or error}.") from None


@lru_cache(maxsize=1)
def _piped(stream: IO[bytes], limit: int) -> bytes:
    """A pipe can be read only once, and a model that is refitted asks for its matches again."""
    return _unpack(stream, label_of(STDIN), limit)


def _unpack(stream: IO[bytes], label: str, limit: int, size: int = 0) -> bytes:
    check_size(size, label, limit)
    content = _read_past(stream, limit, max(size, _BLOCK))
    if len(content) <= limit and content.startswith(b"\x1f\x8b"):
        content = _read_past(gzip.GzipFile(fileobj=io.BytesIO(content)), limit)
    check_size(len(content), label, limit)
    return content


def _read_past(stream: IO[bytes] | gzip.GzipFile, limit: int, block: int = _BLOCK) -> bytes:
    """In blocks, because one `read(limit)` reserves that much memory for the smallest file."""
    return b"".join(islice(iter(lambda: stream.read(block), b""), limit // block + 1))


def check_size(size: int, label: str, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise InputError(
            f"{label} is over the limit of {limit / 1e6:g} MB unpacked. Keep only what you need."
        )


def as_utf8(content: bytes, label: str, encoding: str | None = None) -> bytes:
    # With one letter to judge by, the first encoding that fits wins. Judged by all its looks, UTF-8 with a
    # minus sign can pass for Windows-1252.
    match = from_bytes(
        content,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=["utf_8", "utf_16", encoding or "cp1252"],
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise InputError(f"{label} is not text in UTF-8, UTF-16 or {encoding or 'Windows-1252'}. {_remedy()}")
    text = content if match.encoding == "utf_8" and not match.bom else match.output()
    if b"\0" in text:
        line = text.count(b"\n", 0, text.index(b"\0")) + 1
        raise InputError(f"{label} line {line} has a NUL byte, which is not text. Save the file as UTF-8.")
    if encoding is None and match.encoding == "cp1252":
        note(
            f"{label} is not UTF-8, and was read as Windows-1252: {_accented(text)}. "
            f"Is that wrong? {_remedy()}"
        )
    return text


def _remedy() -> str:
    return f"Save it as UTF-8, or name its encoding, such as cp1250 or cp1254, with {argument('encoding')}."


def _accented(text: bytes) -> str:
    """A few cells that between them show the letters which depend on the encoding."""
    start = next(re.finditer(rb"[\x80-\xff]|$", text)).start()
    cells = re.split(r'[,;|"\t\r\n]', text[max(start - 40, 0) : start + 20_000].decode(errors="ignore"))
    by_letter = {letter: cell for cell in reversed(cells) for letter in cell if not letter.isascii()}
    return list_some(sorted({repr(cell.strip()[:40]) for cell in by_letter.values()}), 8)


def read_text(path: str | Path, limit: int = MAX_FILE_BYTES) -> str:
    return as_utf8(read_bytes(path, limit), label_of(path)).decode()


def write_atomically(path: str | Path, content: str | bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    payload = content.encode() if isinstance(content, str) else content
    given = local_path(path)
    try:
        if given.exists() and not given.is_file():
            given.write_bytes(payload)  # a pipe or a device must not be replaced by a file
        else:
            _replace(real_path(given), payload)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. Check the folder.") from None


def _replace(target: Path, payload: bytes) -> None:
    if target.is_symlink():  # after its links were followed
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    draft = target.with_name(f".cupcast-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            stream.write(payload)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)

"""The command line: arguments in, tables and pictures out."""

import gc
import io
import sys

from ..data.memory import reuse_freed_memory


def main() -> None:
    # Searching the libraries' objects for cycles, while they load and at exit, would take a fifth of a run.
    gc.set_threshold(200_000)
    reuse_freed_memory()
    if sys.stderr is None:
        sys.stderr = io.StringIO()  # or `print` would send notes to standard output
    if sys.stdout is None:
        print("Error: Standard output is closed. To discard it, send it to the null device.", file=sys.stderr)
        sys.exit(2)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe or file gets UTF-8 whatever the locale, so that no name is lost on its way.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        from .app import app

        app(prog_name="cupcast")
    except KeyboardInterrupt:  # before any command has started
        sys.exit(130)
    except OSError as error:  # while help is printed: a command reports its own
        sys.stdout = io.StringIO()
        print(f"Error: {error.strerror}.", file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()

"""The command line: arguments in, tables and pictures out."""

import atexit
import gc
import io
import os
import sys

from ..data.memory import reuse_freed_memory


def main() -> None:
    # Searching the libraries' objects for cycles, while they load and at exit, would take a fifth of a run.
    gc.set_threshold(500_000)
    reuse_freed_memory()
    # NumPy's idle threads would spin for a tenth of a second, on the cores that a simulation needs.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or every installed package is searched
    if sys.stderr is None:
        sys.stderr = io.StringIO()  # or `print` would send notes to standard output
    if sys.stdout is None:
        print("Error: Standard output is closed. To discard it, send it to the null device.", file=sys.stderr)
        sys.exit(2)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe or file gets UTF-8 whatever the locale, so that no name is lost on its way.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    atexit.register(leave_at_once)  # before any library's own, so that it runs after them
    succeeded = False
    try:
        from .app import run

        try:
            run()
        except SystemExit as stop:
            if stop.code:
                raise
        sys.stdout.flush()
        succeeded = True
    except KeyboardInterrupt:  # before any command has started
        sys.exit(130)
    except OSError as error:  # while help is printed: a command reports its own
        sys.stdout = io.StringIO()
        print(f"Error: {error.strerror}.", file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()
        if not succeeded:
            atexit.unregister(leave_at_once)


def leave_at_once() -> None:
    """All is written by now. Taking the libraries' modules apart would only make the user wait."""
    os._exit(0)

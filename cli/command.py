"""What all commands share: how their help reads, and how they end when something goes wrong."""

import errno
import inspect
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn

import typer
from typer.core import TyperCommand

from ..data.errors import ON_COMMAND_LINE, InputError
from .render.messages import showing_notes, tell

WRITTEN = ("outputs", "save")


class Command(TyperCommand):
    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.help = keep_examples(self.help or "")
        self.short_help = self.help.partition("\n")[0]  # or the list of commands would cut it short
        declared = inspect.signature(self.callback).parameters if self.callback else {}
        for parameter in self.params:
            if parameter.param_type_name == "argument":
                describe_argument(parameter, declared[parameter.name or ""].annotation.__metadata__[0].help)

    def invoke(self, ctx: Any) -> Any:
        from ..data.files import guarding_inputs

        outside = ON_COMMAND_LINE.set(True)
        try:
            protect_inputs(ctx.params)
            with showing_notes(), guarding_inputs():
                result = super().invoke(ctx)
            sys.stdout.flush()
        except KeyboardInterrupt:
            raise typer.Exit(130) from None
        except BrokenPipeError:
            discard_output()  # the reader has seen enough
            raise typer.Exit from None
        except OSError as error:
            if error.filename is None and error.errno in (errno.ENOSPC, errno.EBADF):
                discard_output()
                fail(f"The output cannot be written: {error.strerror}.")
            fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        except MemoryError:
            fail("There is not enough memory for this. Try fewer rows, terms or jobs.")
        except InputError as error:
            fail(str(error))
        finally:
            ON_COMMAND_LINE.reset(outside)
        return result


def describe_argument(argument: Any, description: str | None) -> None:
    """The same help from every Typer: old ones lose an argument's description, and new ones add braces."""
    name = (argument.metavar or argument.name.upper()).strip("[].")
    usage = name if argument.required else f"[{name}]"
    if argument.nargs == -1:
        usage += "..."
    argument.get_usage_pieces = lambda _: [usage]
    argument.get_help_record = lambda _: (usage, description or "")


def discard_output() -> None:
    """Python flushes standard output again on exit, which must then go nowhere."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def fail(message: str) -> NoReturn:
    tell(f"Error: {message}")
    raise typer.Exit(2)


def keep_examples(text: str) -> str:
    """Mark the paragraphs that have indented lines, so that help does not wrap them as prose."""
    return "\n\n".join(
        f"\b\n{paragraph}" if "\n " in f"\n{paragraph}" and "\b" not in paragraph else paragraph
        for paragraph in text.split("\n\n")
    )


def protect_inputs(arguments: Mapping[str, object]) -> None:
    """Before the work, refuse to write over a file on the command line. `emit` guards any other input."""
    from ..data.files import refuse_overwriting

    read = [file for name, value in arguments.items() if name not in WRITTEN for file in files_in(value)]
    for name in WRITTEN:
        for target in files_in(arguments.get(name)):
            refuse_overwriting(target, read)


def files_in(argument: object) -> list[Path]:
    values = argument if isinstance(argument, list | tuple) else [argument]
    # Unlike Path.is_file, this takes a text too long to be a file name for what it is.
    return [Path(value) for value in values if isinstance(value, str | Path) and os.path.isfile(value)]  # noqa: PTH113

"""Words and checks that the commands about models share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..data.errors import InputError, note, suggest

if TYPE_CHECKING:
    from ..core import Model


def tables_named(show: Sequence[str], known: Iterable[str]) -> list[str]:
    """The tables that --show asks for, each once."""
    names, known = [name.strip().lower() for listed in show for name in listed.split(",")], list(known)
    for name in names:
        if name not in known:
            raise InputError(f"--show: there is no table {name!r}. {suggest(name, known)}")
    return list(dict.fromkeys(names))


def model_source(model: "Model", built_in: bool) -> str:
    matches = f"{model.info.gender}'s matches" if model.info.gender else "matches"
    dates = "" if model.last_match is None else f", from {matches} up to {model.last_match:%Y-%m-%d}"
    return f"{'Built-in ratings' if built_in else f'Model: {model.name}'}{dates}."


def note_unused(covariates: Path | None, model: "Model") -> None:
    from ..core.design.model_frame import sided_columns

    offered = model.lookups.covariates
    if covariates and (
        offered is None or not any(name in offered for name in sided_columns(model.spec.model))
    ):
        note(f"This model uses nothing from {covariates}. Choose one that does with --model, such as hybrid.")

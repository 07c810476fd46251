"""Words and checks that the commands about models share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..data.errors import InputError, note, suggest

if TYPE_CHECKING:
    from ..core import Model
    from .render.language import Language


def tables_named(show: Sequence[str], known: Iterable[str]) -> list[str]:
    """The tables that --show asks for, each once."""
    names, known = [name.strip().lower() for listed in show for name in listed.split(",")], list(known)
    for name in names:
        if name not in known:
            raise InputError(f"--show: there is no table {name!r}. {suggest(name, known)}")
    return list(dict.fromkeys(names))


def model_source(model: object, built_in: bool, language: "Language") -> str:
    """Which model this is, and whose matches it knows. A user's own forecaster may tell neither."""
    name, last_match = getattr(model, "name", type(model).__name__), getattr(model, "last_match", None)
    name = language.say("built_in_ratings" if built_in else "model", name=name)
    if last_match is None:
        return f"{name}."
    gender = getattr(getattr(model, "info", None), "gender", None)
    matches = language.say(f"matches_of_{gender or 'any'}")
    source = language.say("model_until", model=name, matches=matches, date=language.table_date(last_match))
    return f"{source} {signals_in_words(model, language)}".strip()


def signals_in_words(model: object, language: "Language") -> str:
    """A sentence on what the model learnt from beside the goals, if there is anything."""
    signals = [language.say(f"signal_{name}") for name in getattr(model, "signals", ())]
    return language.say("model_signals", signals=language.listed(signals)) if signals else ""


def note_unused(covariates: Path | None, model: "Model") -> None:
    from ..core.design.model_frame import sided_columns

    offered = model.lookups.covariates
    if covariates and (
        offered is None or not any(name in offered for name in sided_columns(model.spec.model))
    ):
        note(f"This model uses nothing from {covariates}. Choose one that does with --model, such as hybrid.")

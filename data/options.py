"""How to read the user's files: what `--aliases`, `--columns` and `--encoding` say."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .documents import validate
from .spec import DEFAULTS, DataSpec

Aliases = str | Path | Mapping[str, str]


@dataclass(frozen=True)
class FileOptions:
    """Settings that are laid over a spec's `data` section, and win where both speak.

    Args:
        aliases: Each other spelling of a team with its name, or a file of such pairs.
        columns: The file's header for each of cupcast's columns, such as `{"team1": "Local"}`.
        encoding: The encoding of files that are not Unicode, such as `cp1250`.
    """

    aliases: Aliases | None = None
    columns: Mapping[str, str] | None = None
    encoding: str | None = None

    def __bool__(self) -> bool:
        return bool(self.aliases or self.columns or self.encoding)

    def over(self, spec: DataSpec = DEFAULTS) -> DataSpec:
        """The section with these settings added."""
        if not self:
            return spec
        aliases = self.aliases
        given = validate(DataSpec, {"columns": self.columns or {}, "encoding": self.encoding}, "")
        settings = spec.model_dump(exclude_unset=True)
        if given.encoding:
            settings["encoding"] = given.encoding
        if given.columns:
            settings["columns"] = spec.columns | given.columns
        if isinstance(aliases, str | Path):
            from .aliases import read_aliases  # which loads pandas

            aliases = read_aliases(aliases, given.encoding or spec.encoding)
        if aliases:
            settings["aliases"] = spec.aliases | validate(DataSpec, {"aliases": aliases}, "").aliases
        return validate(DataSpec, settings, "")


NO_FILE_OPTIONS = FileOptions()

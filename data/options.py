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
        settings = spec.model_dump(exclude_unset=True)
        if self.encoding:
            settings["encoding"] = self.encoding
        if self.columns:
            settings["columns"] = {**spec.columns, **self.columns}
        if self.aliases:
            settings["aliases"] = {**spec.aliases, **self._pairs(self.aliases, spec)}
        return validate(DataSpec, settings, "")

    def _pairs(self, aliases: Aliases, spec: DataSpec) -> Mapping[str, str]:
        from .aliases import read_aliases  # loads pandas

        if isinstance(aliases, Mapping):
            return aliases
        return read_aliases(aliases, self.encoding or spec.encoding)


NO_FILE_OPTIONS = FileOptions()

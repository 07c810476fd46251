"""How to read the user's files: what `--aliases`, `--columns` and `--encoding` say."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from .cells import labels
from .documents import read_yaml, validate
from .errors import InputError
from .names import team_key
from .rows import refuse
from .spec import DEFAULTS, DataSpec
from .tables import Table, read_table

Aliases = str | Path | Mapping[str, str]

_ROLES = {
    "alias": ["alias", "aliases", "spelling", "other", "variant", "from", "old", "former"],
    "team": ["team", "name", "teamname", "canonical", "to", "new", "current"],
}


@dataclass(frozen=True)
class FileOptions:
    """Settings that are laid over a spec's `data` section, and win where both speak.

    Parameters
    ----------
    aliases
        Each other spelling of a team with its name, or a file of such pairs.
    columns
        The file's header for each of cupcast's columns, such as `{"team1": "Local"}`.
    encoding
        The encoding of files that are not Unicode, such as `cp1250`.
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
        given, settings = self._given, spec.model_dump(exclude_unset=True)
        if given.encoding:
            settings["encoding"] = given.encoding
        if given.columns:
            settings["columns"] = spec.columns | given.columns
        if given.aliases:
            settings["aliases"] = spec.aliases | given.aliases
        return validate(DataSpec, settings, "")

    @cached_property
    def _given(self) -> DataSpec:
        """Checked, with the file of aliases read once: it may be a pipe."""
        given = validate(DataSpec, {"columns": self.columns or {}, "encoding": self.encoding}, "")
        aliases = self.aliases or {}
        if isinstance(aliases, str | Path):
            aliases = read_aliases(aliases, given.encoding)
        return validate(DataSpec, {**given.model_dump(exclude_unset=True), "aliases": aliases}, "")


NO_FILE_OPTIONS = FileOptions()


def read_aliases(path: str | Path, encoding: str | None = None) -> dict[str, str]:
    """Each other spelling with its team's name.

    Parameters
    ----------
    path
        A table of `alias` and `team`, or a YAML or JSON mapping. Two columns need no header.
    encoding
        That of a table which is not Unicode.
    """
    if Path(path).suffix.lower() in (".yaml", ".yml", ".json"):
        mapping = read_yaml(path)
        return validate(DataSpec, {"aliases": mapping.get("aliases", mapping)}, str(path)).aliases
    table = read_table(path, _ROLES, DataSpec(encoding=encoding))
    cells, columns = table.cells, _columns(table)
    others, names = (labels(cells[name]).fillna("").tolist() for name in columns)
    refuse(
        cells,
        np.array([not all(pair) for pair in zip(others, names, strict=True)]),
        "give both an alias and its team.",
    )
    # Headers that mean nothing to us may be the first pair. If they are not, no team has that name.
    aliases = {} if {*_ROLES} & {*columns} else {table.header_of[columns[0]]: table.header_of[columns[1]]}
    teams = {team_key(other): team_key(name) for other, name in aliases.items()}
    clashes = [
        teams.setdefault(team_key(other), team_key(name)) != team_key(name)
        for other, name in zip(others, names, strict=True)
    ]
    refuse(
        cells, np.array(clashes), lambda row: f"{others[row]!r} is already another team's alias. Keep one."
    )
    return aliases | dict(zip(others, names, strict=True))


def _columns(table: Table) -> list[str]:
    """The column of other spellings, and that of names."""
    columns = list(table.header_of)
    if {*_ROLES} <= {*columns}:
        return list(_ROLES)
    if len(columns) == 2 and {*_ROLES} & {*columns}:
        return columns[::-1] if columns[0] == "team" or columns[1] == "alias" else columns
    if len(columns) == 2 and table.header_line == 1:
        return columns
    raise InputError(f"{table.label} needs the headers alias and team; it has {table.some_headers()}.")

"""A file that gives other spellings of teams."""

from pathlib import Path

from .documents import read_yaml
from .errors import InputError
from .spec import DEFAULTS
from .tables import read_table

_ROLES = {"alias": ["alias", "spelling", "from", "former"], "team": ["team", "name", "to", "current"]}


def read_aliases(path: str | Path, encoding: str | None = None) -> dict[str, str]:
    """Each other spelling with its team's name, from a table of `alias` and `team`, or a YAML mapping."""
    if Path(path).suffix.lower() in (".yaml", ".yml"):
        return read_yaml(path)
    table = read_table(path, _ROLES, DEFAULTS.model_copy(update={"encoding": encoding}))
    if "alias" not in table.cells or "team" not in table.cells:
        raise InputError(f"{table.label} needs the headers alias and team; it has {table.some_headers()}.")
    return dict(zip(table.cells["alias"], table.cells["team"], strict=True))

"""Finds a format by name or path, and lays it over the one that it extends."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ...data.columns import squeeze
from ...data.documents import read_yaml, validate
from ...data.errors import InputError, suggest
from ...data.files import local_path
from ...data.teams import TeamIndex
from ..competition import Tournament, build_tournament
from .schema import Format

FORMATS = Path(__file__).parent
MAX_EXTENDS = 10

TournamentSource = Tournament | str | Path
Keys = dict[str, Any]


def built_in_names() -> list[str]:
    """The names of the formats that come with cupcast."""
    return sorted(path.stem for path in FORMATS.glob("*.yaml"))


def load_tournament(source: TournamentSource, aliases: Mapping[str, str] | None = None) -> Tournament:
    """The rules of a competition.

    Parameters
    ----------
    source
        A built-in name such as `euro-2024`, or a format file.
    aliases
        Each other spelling of a team, with the name to show.

    Returns
    -------
    Tournament
    """
    if isinstance(source, Tournament):
        return build_tournament(source.format, aliases) if aliases else source
    format = load_format(source)
    try:
        return build_tournament(format, aliases)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def load_format(source: str | Path, folder: Path = Path(), depth: int = 0) -> Format:
    """The format with everything that it inherits."""
    path = find_format(source, folder)
    if depth > MAX_EXTENDS:
        raise InputError(f"{path}: extends: the files form a loop, or a chain of more than {MAX_EXTENDS}.")
    given = {key: value for key, value in read_yaml(path).items() if value != ""}
    for stage in _sections(given):
        if isinstance(stage.get("fixtures"), str) and stage["fixtures"]:
            stage["fixtures"] = str(path.parent / local_path(stage["fixtures"]))
    if isinstance(parent := given.get("extends"), str):
        given = extend(load_format(parent, path.parent, depth + 1), given, str(path))
    return validate(Format, {"name": path.stem[:100]} | given, str(path))


def find_format(source: str | Path, folder: Path) -> Path:
    name = str(source).strip().lower()
    built_in = {squeeze(known): known for known in built_in_names()}  # so "World Cup 2026" will do
    if isinstance(source, str) and "/" not in name and squeeze(name) in built_in:
        return FORMATS / f"{built_in[squeeze(name)]}.yaml"
    path = folder / local_path(source)
    if path.suffix or len(Path(source).parts) > 1 or (len(name) < 100 and path.is_file()):
        return path
    raise InputError(
        f"There is no tournament {str(source)[:100]!r}. {suggest(name, built_in_names())} "
        "`cupcast tournaments` lists the built-in ones; a YAML file describes any other."
    )


def extend(parent: Format, own: Keys, label: str) -> Keys:
    """The file's keys over its parent's, less the facts that only held for the parent's teams and dates."""
    base = parent.model_dump(exclude_unset=True, by_alias=True)
    base.setdefault("group_stage", {})
    if "start" in own and validate(Format, {"start": own["start"]}, label).start != parent.start:
        _forget([base], "end", "name", "title", "awarded")
        _forget(_sections(base), "calendar", "date", "dates", "return_dates")
    if "name" in own:
        _forget([base], "title")
    if "outcomes" in own:
        _forget([base], "headline")
    if isinstance(rules := own.get("group_stage"), dict) and rules.keys() & {"meetings", "fixtures"}:
        _forget(_first_tables(base), "calendar")
    if "hosts" in own:
        _forget(_sections(base), "venues")
    if own.keys() & {"groups", "draw"}:
        _take_new_field(base, own)
    for section in ("group_stage", "best_placed"):
        if isinstance(own.get(section), dict):
            own = own | {section: (base.get(section) or {}) | own[section]}
    if isinstance(changes := own.get("stages"), dict):
        own = own | {"stages": _changed_stages(base.get("stages", []), changes, label)}
    return base | own


def _sections(keys: Keys) -> Iterator[Keys]:
    """The mappings that describe a stage."""
    for name in ("stages", "knockout"):
        listed = keys.get(name)
        sections = listed.values() if isinstance(listed, dict) else listed if isinstance(listed, list) else ()
        yield from (section for section in sections if isinstance(section, dict))
    if isinstance(keys.get("group_stage"), dict):
        yield keys["group_stage"]


def _forget(mappings: Iterator[Keys] | list[Keys], *keys: str) -> None:
    for mapping in mappings:
        for key in keys:
            mapping.pop(key, None)


def _first_tables(base: Keys) -> list[Keys]:
    """The keys of the first table: those of the short way, and of its stage if there is one."""
    return [base["group_stage"], *[stage for stage in base.get("stages", []) if stage["kind"] == "table"][:1]]


def _take_new_field(base: Keys, own: Keys) -> None:
    _forget(tables := _first_tables(base), "fixtures", "venues", "calendar")
    if len(tables) > 1:
        return
    teams = _texts_in([own.get("groups"), own.get("draw"), own.get("teams", base.get("teams"))])
    field, pots = TeamIndex(teams), _texts_in((base.get("draw") or {}).get("pots"))
    # The pots stay beside the groups that came out of them, to tell who gained by the draw.
    if "draw" in own or len(pots) != len(_texts_in(own.get("groups"))) or (field.positions(pots) < 0).any():
        _forget([base], "draw")
    _forget([base], "groups", "ranking", "deductions", "awarded", "example", "name", "title")
    for key in ("hosts", "neutral_homes"):
        base[key] = [team for team in base.get(key, []) if field.find(team) is not None]
    # An inherited host that is not in the new field leaves its grounds neutral.
    for round in base.get("knockout", []):
        round["venues"] = [host if host in base["hosts"] else "neutral" for host in round.get("venues", [])]


def _changed_stages(stages: list[Keys], changes: Keys, label: str) -> list[Keys]:
    names = [stage["name"] for stage in stages]
    for name, keys in changes.items():
        if name not in names or not isinstance(keys, dict):
            raise InputError(
                f"{label}: stages: {name!r} should be a stage, with its keys. {suggest(name, names)}"
            )
    return [stage | changes.get(stage["name"], {}) for stage in stages]


def _texts_in(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [
            text
            for item in (value.values() if isinstance(value, dict) else value)
            for text in _texts_in(item)
        ]
    return [value] if isinstance(value, str) else []

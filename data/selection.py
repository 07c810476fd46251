"""Which matches count, how much, and who is at home in them."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from .cells import Bools, Floats, Ints, as_text, distinct, holds_numbers, readings
from .columns import column_name
from .dates import days_of, parse_date
from .errors import InputError, note, suggest
from .rows import numbers, refuse, require_column
from .spec import Condition, DataSpec, Range
from .tables import with_columns
from .teams import TeamIndex, team_key

_GIVEN = "from the home_side column"


def select_rows(matches: pd.DataFrame, where: Mapping[str, Condition]) -> Bools:
    """Which rows meet every condition: a value, a list of values or a range."""
    keep = np.ones(len(matches), bool)
    for header, condition in where.items():
        name = column_name(header)
        require_column(matches, name, ", which data.where names")
        try:
            keep &= _meets(matches, name, Range(**condition) if isinstance(condition, dict) else condition)
        except InputError as error:
            raise InputError(f"data.where.{header}: {error}") from None
    if where and not keep.any():
        raise InputError(f"No match meets all of data.where ({', '.join(where)}). Loosen a condition.")
    return keep


def _meets(matches: pd.DataFrame, name: str, condition: Condition) -> Bools:
    column = matches[name]
    if isinstance(condition, Range):
        values, read = _comparable(matches, name)
        keep = ~pd.isna(values)
        keep &= True if condition.min is None else values >= read(condition.min)
        keep &= True if condition.max is None else values <= read(condition.max)
        return keep
    wanted = [as_text(value) for value in (condition if isinstance(condition, list) else [condition])]
    if holds_numbers(column) or column.dtype.kind == "M":
        values, read = _comparable(matches, name)
        return np.isin(values, [read(value) for value in wanted])
    codes, texts = distinct(column)
    keys = [team_key(text) for text in texts]
    absent = [value for value in wanted if team_key(value) not in keys]
    for value in absent:
        message = f"no row has {name} {value!r}. {suggest(value, filter(None, texts))}"
        if len(absent) == len(wanted):
            raise InputError(message)
        note(f"data.where: {message}")
    return np.isin(keys, [team_key(value) for value in wanted])[codes]


def _comparable(matches: pd.DataFrame, name: str) -> tuple[np.ndarray, Callable[[str], Any]]:
    """A column of dates or numbers, and how to read a value that it is compared with."""
    if matches[name].dtype.kind == "M":
        return matches[name].to_numpy(), lambda text: parse_date(text).to_datetime64()
    return numbers(matches, name), _number


def _number(text: str) -> float:
    if "point" not in (found := readings(text)):
        raise InputError(f"the column holds numbers, and {text!r} is not one.")
    return found["point"]


def assign_home(matches: pd.DataFrame, venue: str | None) -> tuple[pd.DataFrame, str]:
    """Adds `home_side` (1, 2, or 0 for nobody), and says where that came from."""
    side, origin = find_home(matches, venue)
    return matches if origin == _GIVEN else with_columns(matches, {"home_side": side}), origin


def find_home(matches: pd.DataFrame, venue: str | None) -> tuple[Ints, str]:
    """Each match's `home_side`, and where that came from."""
    if "home_side" in matches and venue != "as_listed":
        return matches["home_side"].to_numpy(), _GIVEN
    side = np.full(len(matches), -1)
    used = []
    for phrase, answer in _home_rules(matches, venue):
        settled = (side < 0) & (answer >= 0)
        if settled.any():
            side = np.where(settled, answer, side)
            used.append(phrase)
    return side, ", else ".join(used)


def _home_rules(matches: pd.DataFrame, venue: str | None) -> Iterator[tuple[str, np.ndarray | int]]:
    """Each rule in order of rank, with its answer for each row, or -1 where it has none."""
    if venue == "as_listed":
        yield "nobody (venue: as_listed)", 0
    if "neutral" in matches:
        yield "from the neutral column", np.nan_to_num(1 - numbers(matches, "neutral"), nan=-1).astype(int)
    if "host" in matches and "team1" in matches and not holds_numbers(matches["host"]):
        hosts = TeamIndex(matches["host"].dropna().unique(), exact=True)
        host, first, second = (hosts.positions(matches[name]) for name in ("host", "team1", "team2"))
        yield "from the host column", np.select([host < 0, host == first, host == second], [-1, 1, 2], 0)
    if venue == "home":
        yield "team 1 (venue: home)", 1
    if venue == "neutral":
        yield "nobody (venue: neutral)", 0
    if "home_first" in matches:
        yield "the team under the home header", np.where(matches["home_first"] == 1, 1, -1)
    yield "nobody (the file does not say; a `neutral` column or data.venue can)", 0


def match_weights(matches: pd.DataFrame, spec: DataSpec, until: pd.Timestamp | None = None) -> Floats:
    """The weight column times the decay with age, which counts back from `until` or the last match."""
    weights = np.ones(len(matches))
    if spec.weight:
        name = column_name(spec.weight)
        weights = numbers(matches, name)
        refuse(matches, ~(weights >= 0), f"the weight {name} should be a number from 0 up.")
    if spec.half_life_days and len(matches):
        days = days_of(require_column(matches, "date", ", which data.half_life_days needs"))
        refuse(matches, np.isnat(days), "the match has no date, which data.half_life_days needs. Add it.")
        last = days.max() if until is None else np.datetime64(until, "D")
        age = np.maximum((last - days).astype(float), 0)
        weights = weights * 0.5 ** (age / spec.half_life_days)
    return weights

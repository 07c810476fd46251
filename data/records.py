"""JSON and Parquet files as tables, with openfootball's JSON in cupcast's terms."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from .delimited import check_shape
from .errors import InputError, list_some, note
from .files import check_size
from .rows import numbers
from .stages import is_knockout

_SEASON = re.compile(r"\s*\b(\d{4}(?:[-/]\d{2,4})?)$")


def parquet_frame(content: bytes, label: str) -> pd.DataFrame:
    """The file's columns of single values."""
    try:
        import pyarrow as pa
        import pyarrow.parquet as pq
    except ImportError:
        raise InputError(f"{label} is a Parquet file, which needs: pip install 'cupcast[parquet]'") from None
    try:
        file = pq.ParquetFile(io.BytesIO(content))
        layout = file.metadata
        check_shape(layout.num_rows, layout.num_columns, label)
        check_size(sum(layout.row_group(at).total_byte_size for at in range(layout.num_row_groups)), label)
        flat = [field.name for field in file.schema_arrow if not pa.types.is_nested(field.type)]
        return file.read(flat).to_pandas()
    except InputError:
        raise
    except (pa.ArrowException, OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{label} is not a readable Parquet file. Save it again.") from error


def json_frame(text: bytes, label: str) -> pd.DataFrame:
    """A row for each record of the file's list. `score: {ft: [2, 0]}` gives `score_ft1` and `score_ft2`."""
    try:
        document = json.loads(text)
        records = _records(document)
        if not records:
            raise InputError(f"{label} is JSON, but has no list of records, such as `matches`.")
        check_shape(len(records), len({path for record in records for path in _paths(record)}), label)
        frame = pd.json_normalize(records, sep="_")
    except json.JSONDecodeError as error:
        raise InputError(f"{label} line {error.lineno} is not valid JSON: {error.msg}.") from None
    except InputError:
        raise
    except (ValueError, OverflowError):
        raise InputError(f"{label} has a number or a character that no table can hold. Remove it.") from None
    except RecursionError:
        raise InputError(f"{label} is nested too deeply to be a table.") from None
    frame = _without_lists(frame)
    title = document.get("name") if isinstance(document, dict) else None
    if {"team1", "team2"} <= {*frame} and (title or "score_ft1" in frame):
        return _from_openfootball(frame, str(title or ""), label)
    return frame


def _records(document: Any) -> list[dict[str, Any]]:
    if isinstance(document, dict):
        return (
            _records(document["matches"])
            if "matches" in document
            else max(map(_records, document.values()), key=len, default=[])
        )
    if not isinstance(document, list) or not all(isinstance(item, dict) for item in document):
        return []
    if all("matches" in item and isinstance(item["matches"], list) for item in document):  # listed by round
        return [{"round": item.get("name"), **match} for item in document for match in _records(item)]
    return document


def _paths(record: dict[str, Any], prefix: str = "") -> Iterator[str]:
    """The columns that a record will fill."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _paths(value, f"{prefix}{key}_")
        else:
            yield prefix + key


def _without_lists(frame: pd.DataFrame) -> pd.DataFrame:
    """A list of two values becomes a column for each side. Other lists, such as scorers, are left out."""
    columns: dict[str, Any] = {}
    for name, column in frame.items():
        lists = [cell for cell in column if isinstance(cell, list | dict)] if column.dtype == object else []
        if not lists:
            columns[str(name)] = column
        elif any(map(_is_pair, lists)):
            for side in (1, 2):
                columns[f"{name}{side}"] = [cell[side - 1] if _is_pair(cell) else np.nan for cell in column]
    return pd.DataFrame(columns)


def _is_pair(cell: object) -> bool:
    return (
        isinstance(cell, list) and len(cell) == 2 and not any(isinstance(item, list | dict) for item in cell)
    )


def _from_openfootball(frame: pd.DataFrame, title: str, label: str) -> pd.DataFrame:
    """Its team 1 is at home, and its score after extra time counts the goals before it."""

    def pair(name: str) -> np.ndarray:
        sides = frame.reindex(columns=[f"{name}1", f"{name}2"])
        located = sides.assign(source_file=label, source_line=sides.index + 1)
        return np.array([numbers(located, side) for side in sides.columns])

    if "score_ft1" not in frame:
        return frame.rename(columns={"team1": "home_team", "team2": "away_team"})
    goals = np.where(np.isnan(pair("score_ft")), pair("score"), pair("score_ft"))
    extra, pens = pair("score_et") - goals, pair("score_p")
    # Some records have only the score after extra time.
    unsplit = np.isnan(goals[0]) & ~np.isnan(pair("score_et")[0])
    goals = np.where(unsplit, pair("score_et"), goals)
    if (level := (pens[0] == pens[1]) & (pens[0] > 0)).any():
        rows = list_some((np.flatnonzero(level) + 1).tolist())
        note(f"{label} gives level penalties in rows {rows}, so the winners of those shoot-outs are unknown.")
    columns = {
        "home_team": frame["team1"],
        "away_team": frame["team2"],
        "goals1": goals[0],
        "goals2": goals[1],
    }
    for name, values in {"et_goals": extra, "pens": np.where(level, np.nan, pens)}.items():
        if not np.isnan(values).all():
            columns |= {f"{name}1": values[0], f"{name}2": values[1]}
    if unsplit.any():
        columns["extra_time"] = unsplit
    if "round" in frame and "stage" not in frame:
        stages = frame["round"].astype(str).str.replace(r"^Finals, |,? ?Matchday \d+$", "", regex=True)
        if any(map(is_knockout, stages.dropna().unique())):
            columns["stage"] = stages.mask(stages == "", "group")
    columns["league"] = _SEASON.sub("", title)
    if season := _SEASON.search(title):
        columns["season"] = season[1]
    used = frame.filter(regex=r"^(team[12]|score(_(ft|et|p))?[12]?)$").columns
    return frame.drop(columns=used).assign(
        **{name: cells for name, cells in columns.items() if name not in frame}
    )

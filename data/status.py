"""Which rows of a match file are results: not the clutter between them, nor matches still to finish."""

import re
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pandas as pd

from .cells import BLANKS, Bools, as_text, each_cell, flags, holds_numbers
from .columns import MATCH_ROLES, squeeze
from .errors import columns_advice, note
from .names import fold
from .rows import locate, quoted, refuse, without_rows
from .sides import TEAMS
from .tables import Table, with_columns

RESULT_COLUMNS = ("goals1", "goals2", "score", "et_goals1", "et_goals2", "pens1", "pens2", "shootout_winner")

_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")
# Statuses, without case, accents or spaces.
_FINISHED = (
    r"ft|fulltime|finished|ended|played|completed?|final(score)?|official|"
    r"beendet|finalizado|encerrado|termine|terminata|"
    r"(final|finished|finalscore)?(after)?(pen|pens|penalties|aet|extratime)|afteret|ap|"
    r"awarded|awd|wo|walkover|forfeit|whatif|assumed"
)
_PUT_OFF = (
    r"postponed|postp|ppd?|pst|rescheduled|suspended|susp|interrupted|"
    r"verlegt|verschoben|aplazado|suspendido|adiado|suspenso|reporte|rinviata|sospesa"
)
_CALLED_OFF = r"cancell?ed|canc|abandoned|abd|abgesagt|abgebrochen|cancelado|annule|annullata"
_UNFINISHED = (
    rf"{_PUT_OFF}|{_CALLED_OFF}|scheduled|timed|fixture|upcoming|ns|notstarted|notplayed|unplayed|pending|"
    r"incomplete|tb[acd]|delayed|int|void|geplant|programado|agendado|avenir|"
    r"live|inplay|inprogress|playing|paused|[12]h|ht|halftime|(first|second|1st|2nd)half"
)
_KNOWN = f"|{_FINISHED}|{_UNFINISHED}"
# These are statuses only under that header.
_YES, _NO = "true|yes|1|done|closed|result|post", "false|no|0|pre|in"
_PHASES = "|pre|in|post"  # a column of nothing else, as ESPN's `state`
_AFTER_EXTRA_TIME = r"(final|finished)?(aet|afteret)|(?!no|without).*extratime"
_PREFIX = re.compile(r"^(str|status|match|game|is|was)+")
_FINISHED_HEADER = "finished|played|completed?|ended"
_KICK_OFF = re.compile(r"(1\d|2[0-3]):[0-5][05]")
_REMARK = "remark"  # the name for a column that is to have no meaning
_ROLES_WITH_STATUSES = ("status", "score", "extra_time")
_SAMPLE_ROWS = 8


def without_clutter(table: Table) -> Table:
    """The table without repeats of its header, and without rows that have neither teams nor a score."""
    cells = table.cells
    if any(side not in cells for side in TEAMS):
        return table
    headers, empty = np.zeros((2, len(cells)), bool)
    counted = "goals1" in cells and holds_numbers(cells["goals1"])
    suspects = np.flatnonzero(cells["goals1"].isna()) if counted else np.arange(len(cells))
    if len(suspects):
        columns = {name: cells[name].iloc[suspects] for name in (*TEAMS, *RESULT_COLUMNS) if name in cells}
        repeated = [each_cell(columns[side], table.header_of[side].__eq__) for side in TEAMS]
        headers[suspects] = np.all(repeated, axis=0)
        empty[suspects] = np.all([each_cell(column, _says_nothing) for column in columns.values()], axis=0)
    if not (headers.any() or empty.any()):
        return table
    if empty.any():
        note(f"Left out rows with no teams and no score: {locate(cells, empty)}.")
    return replace(table, cells=without_rows(cells, headers | empty))


def _says_nothing(text: str) -> bool:
    return text in BLANKS or bool(_SPREADSHEET_ERROR.fullmatch(text))


def only_finished_scores(table: Table) -> Table:
    """The table with no score where it says that a match is postponed, to come or still running."""
    cells = table.cells
    results = [name for name in RESULT_COLUMNS if name in cells]
    unfinished, after_extra_time = np.zeros((2, len(cells)), bool)
    for name in table.header_of:
        if name in MATCH_ROLES and name not in _ROLES_WITH_STATUSES:
            continue
        column = cells[name]
        unfinished |= _flagged_unfinished(cells, name)
        if name in _ROLES_WITH_STATUSES or _may_hold_statuses(name, column):
            unfinished |= _said_unfinished(table, name)
            if name == "status" or "et_goals1" not in cells:  # its goals say more than a remark does
                after_extra_time |= _says(column, _AFTER_EXTRA_TIME)
    changes: dict[str, object] = {}
    if after_extra_time.any() and ("extra_time" not in cells or flags(cells["extra_time"])[1].any()):
        changes["extra_time"] = after_extra_time.astype(float)
    if unfinished.any() and (scored := unfinished & cells[results].notna().any(axis=1).to_numpy()).any():
        note(f"Matches that are not marked as finished count as fixtures: {locate(cells, scored)}.")
        changes |= {name: cells[name].astype(object).mask(unfinished) for name in results}
    return replace(table, cells=with_columns(cells, changes))


@lru_cache(maxsize=1 << 16)
def _word(text: str) -> str:
    return "" if text in BLANKS else _PREFIX.sub("", squeeze(fold(text[:100])))


def _says(column: pd.Series, pattern: str) -> Bools:
    return each_cell(column, lambda text: bool(re.fullmatch(pattern, _word(text))))


def _flagged_unfinished(cells: pd.DataFrame, name: str) -> Bools | bool:
    """What a column of true and false says, if it is headed with a status, as `is_played` or `cancelled`."""
    word = _word(name)
    finished = re.fullmatch(_FINISHED_HEADER, word) or squeeze(name) == "isresult"
    if not (finished or word == "postponed" or re.fullmatch(_CALLED_OFF, word)):
        return False
    values, stray = flags(cells[name])
    flagged = (values == (0 if finished else 1)) & ~stray.any()
    return flagged & _goalless(cells) if word == "postponed" else flagged


def _may_hold_statuses(name: str, column: pd.Series) -> bool:
    """Whether a column with no other meaning starts as one of statuses or of occasional remarks would."""
    if name == _REMARK or holds_numbers(column):
        return False
    words = {_word(as_text(cell)) for cell in column.array[:_SAMPLE_ROWS].tolist()}
    return any(re.fullmatch(f"{_KNOWN}|regular|pre|post", word) for word in words)


def _said_unfinished(table: Table, name: str) -> Bools:
    cells, column = table.cells, table.cells[name]
    if name == "score":
        return _says(column, _UNFINISHED) | each_cell(column, lambda text: bool(_KICK_OFF.fullmatch(text)))
    if name == "status":
        refuse(
            cells,
            ~_says(column, f"{_KNOWN}|{_YES}|{_NO}"),
            lambda row: (
                f"the status {quoted(cells, name, row)} is not known. Write finished, scheduled, postponed "
                f"or live. If the column is about something else, rename it with "
                f"{columns_advice({_REMARK: table.header_of[name]})}."
            ),
        )
        return _says(column, f"{_UNFINISHED}|{_NO}")
    if "stat" in name and _says(column, _PHASES).all() and _says(column, "pre|post").any():
        # With goals, `pre` is an era, such as before a rule changed.
        is_an_era = (_says(column, "pre") & ~_goalless(cells)).any()
        return _says(column, "pre|in") & ~is_an_era
    if _says(column, _FINISHED).any() and (re.search("stat|estado", name) or _says(column, _KNOWN).all()):
        return _says(column, _UNFINISHED)
    # Among other remarks, only plain words count.
    return _says(column, f"{_CALLED_OFF}|scheduled|notstarted") | (_says(column, _PUT_OFF) & _goalless(cells))


def _goalless(cells: pd.DataFrame) -> Bools:
    """A match that has goals, and is only remarked to be postponed, was played later."""
    goalless = np.ones(len(cells), bool)
    for name in {"goals1", "goals2", "score"} & {*cells}:
        goalless &= _says(cells[name], r"[0\D]*")
    return goalless

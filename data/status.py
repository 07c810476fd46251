"""Which rows of a match file are results: not the clutter between them, nor matches still to finish."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from .cells import BLANKS, Bools, distinct, flags, tidy
from .columns import squeeze
from .errors import columns_advice, note
from .rows import locate, quoted, refuse, without_rows
from .sides import TEAMS
from .tables import Table, with_columns

RESULT_COLUMNS = ("goals1", "goals2", "score", "et_goals1", "et_goals2", "pens1", "pens2", "shootout_winner")

_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")
_AFTER_EXTRA_TIME = re.compile(r"(final|finished)?(aet|afterextratime|afteret)")
_FINISHED = re.compile(
    r"ft|fulltime|final(pen)?|finished|ended|played|completed?|closed|result|done|true|yes|1|"
    r"(after)?pen(s|alties)?|ap|awarded|awd|wo|walkover|forfeit|whatif|assumed"
)
_UNFINISHED = re.compile(
    r"scheduled|timed|fixture|upcoming|ns|notstarted|notplayed|unplayed|pending|incomplete|tb[acd]|false|no|0|"
    r"postponed|pst|ppd?|delayed|cancell?ed|canc|abandoned|abd|suspended|susp|interrupted|int|void|"
    r"live|inplay|inprogress|playing|paused|[12]h|ht|halftime|(first|second|1st|2nd)half"
)
# Columns of true and false, each with the value that marks a match as not finished.
_FLAGS = {"finished": 0, "played": 0, "completed": 0, "isresult": 0, "cancelled": 1, "abandoned": 1}


def without_clutter(table: Table) -> Table:
    """The table without repeats of its header, and without rows that have neither teams nor a score."""
    cells = table.cells
    if any(side not in cells for side in TEAMS):
        return table
    headers, empty = np.ones((2, len(cells)), bool)
    for side in TEAMS:
        codes, texts = distinct(cells[side])
        headers &= np.array([text == table.header_of[side] for text in texts])[codes]
        empty &= np.array([*map(_says_nothing, texts)])[codes]
        if not (headers.any() or empty.any()):
            return table
    for name in RESULT_COLUMNS:
        if name in cells:
            codes, texts = distinct(cells[name])
            empty &= np.array([*map(_says_nothing, texts)])[codes]
    if empty.any():
        note(f"Left out rows with no teams and no score: {locate(cells, empty)}.")
    return replace(table, cells=without_rows(cells, headers | empty))


def _says_nothing(text: str) -> bool:
    return text in BLANKS or bool(_SPREADSHEET_ERROR.fullmatch(text))


def only_finished_scores(table: Table) -> Table:
    """The table with no score where its status says that a match is postponed, to come or still running."""
    cells = table.cells
    unfinished = np.zeros(len(cells), bool)
    changes: dict[str, object] = {}
    if column := _status_column(cells):
        unfinished, after_extra_time = _statuses(table, column)
        if after_extra_time.any() and "extra_time" not in cells:
            changes["extra_time"] = after_extra_time.astype(float)
    for name in table.header_of:
        if squeeze(name) in _FLAGS:
            values, stray = flags(cells[name])
            if not stray.any():
                unfinished |= values == _FLAGS[squeeze(name)]
    results = [name for name in RESULT_COLUMNS if name in cells]
    if unfinished.any() and (scored := unfinished & cells[results].notna().any(axis=1).to_numpy()).any():
        note(f"Matches that are not marked as finished count as fixtures: {locate(cells, scored)}.")
        changes |= {name: cells[name].astype(object).mask(unfinished) for name in results}
    return replace(table, cells=with_columns(cells, changes))


def _status_column(cells: pd.DataFrame) -> str | None:
    if "status" in cells:
        return "status"
    # A state is more often a place.
    words = map(squeeze, distinct(cells["state"])[1]) if "state" in cells else ()
    return "state" if any(len(word) > 4 and _UNFINISHED.fullmatch(word) for word in words) else None


def _statuses(table: Table, column: str) -> tuple[Bools, Bools]:
    """Which matches are unfinished, and which were finished after extra time."""
    cells = table.cells
    codes, texts = distinct(cells[column])
    words = [squeeze(tidy(text)).removeprefix("status").removeprefix("match") for text in texts]
    finished, unfinished, after_extra_time = (
        np.array([bool(pattern.fullmatch(word)) for word in words])
        for pattern in (_FINISHED, _UNFINISHED, _AFTER_EXTRA_TIME)
    )
    known = finished | unfinished | after_extra_time | np.array([not word for word in words])
    refuse(
        cells,
        ~known[codes],
        lambda row: (
            f"the status {quoted(cells, column, row)} is not known. Write finished, scheduled, postponed "
            f"or live. If the column is about something else, rename it with "
            f"{columns_advice({'remark': table.header_of[column]})}."
        ),
    )
    return unfinished[codes], after_extra_time[codes]

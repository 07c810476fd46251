"""Goals, extra time and penalties as checked whole numbers."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np
import pandas as pd

from .cells import Floats, distinct, flags, holds_numbers, spread, tidy
from .columns import squeeze
from .errors import InputError, columns_advice, note
from .rows import numbers, quoted, refuse
from .tables import Table, with_columns
from .teams import TeamIndex

MAX_GOALS = 1_000

_PAIR = r"(\d{1,9}) ?[-:x\xd7\u2013\u2014\u2212] ?(\d{1,9})"
_PENS = r"(?:on )?(?:p|pens?|penalties|pso|pks?|i ?e|n ?e|tab|dcr)"
_SCORE = re.compile(rf"{_PAIR}(.*)")
_SHOOTOUT = re.compile(rf"{_PAIR} ?{_PENS}\b|\b{_PENS}:? ?{_PAIR}")
# FBref's "(4) 1-1 (2)", and "1 (4) - (2) 1" or "1 (4) - 1 (2)"
_SIDE = re.compile(r"(?:\((\d{1,2})\) ?)?(\d{1,9})(?: ?\((\d{1,2})\))?")
_EXTRA_TIME = re.compile(r"\b(a ?e ?t|et|ot|after extra time|n ?v|a ?p|dts|pr[oó]r?|prol)\b")
_OTHER_MARKS = re.compile(rf"\b(ht|ft|{_PENS})\b|[ ,;:()\[\]*]")
_SHOOTOUT_HEADER = re.compile(r"(score)?(pens|penalties|pso|(penalty)?shootout)(score|result)?|penaltyscore")
_SHOOTOUT_FIRST = re.compile(
    rf"({_PAIR} ?{_PENS}) \(?(?P<score>(?P<level>\d+) ?[-:] ?(?P=level))\b(?P<rest>.*)"
)
_UNPLAYED = re.compile(r"[-:\u2013? x]*|vs?\.?", re.IGNORECASE)


class Score(NamedTuple):
    """What one cell says of a result."""

    goals1: float = np.nan
    goals2: float = np.nan
    pens1: float = np.nan
    pens2: float = np.nan
    et_goals1: float = np.nan
    et_goals2: float = np.nan
    extra_time: float = np.nan  # 1 if the goals count extra time


def read_scores(table: Table) -> dict[str, Floats]:
    """`goals1` and `goals2`, with NaN for a fixture, and whichever other parts of a result the table has."""
    cells = table.cells
    if "score" in cells and "goals1" not in cells and "goals2" not in cells:
        cells = cells.assign(**_split_score(cells))
    elif {"goals1", "goals2"} <= {*cells} and "pens1" not in cells and not holds_numbers(cells["goals1"]):
        cells = with_columns(cells, _split_shootouts(cells))
    if "pens1" not in cells:
        cells = with_columns(cells, _shootout_in_one_cell(cells))
    scores = {side: np.full(len(cells), np.nan) for side in ("goals1", "goals2")}
    for part in ("goals", "et_goals", "pens"):
        if f"{part}1" in cells or f"{part}2" in cells:
            scores |= _pair(cells, part, table)
    if "pens1" in scores or "shootout_winner" in cells:
        scores["shootout_winner"] = _shootout_winner(cells, scores)
        decided = ~np.isnan(scores["shootout_winner"])
        refuse(
            cells,
            decided & np.isnan(scores["goals1"]),
            "this shoot-out has no score before it. Add the goals.",
        )
    if "extra_time" in cells:
        played, stray = flags(cells["extra_time"])
        if not stray.any():
            scores["extra_time"] = played
        elif "et_goals1" not in scores:
            note(
                f"{table.label}: {table.header_of['extra_time']!r} is not true or false, so it was not "
                "taken to mark the scores that count extra time."
            )
    return scores


def _pair(cells: pd.DataFrame, part: str, table: Table) -> dict[str, Floats]:
    names = f"{part}1", f"{part}2"
    for name, other in (names, names[::-1]):
        if name not in cells:
            raise InputError(
                f"{table.label} has {table.header_of[other]!r} but no column for {name}. "
                f"Name it with {columns_advice({name: 'HEADER'})}."
            )
    first, second = (_counts(cells, name, table.decimal) for name in names)
    refuse(
        cells,
        np.isnan(first) != np.isnan(second),
        f"only one of {part}1 and {part}2 is given. Give both or neither.",
    )
    return dict(zip(names, (first, second), strict=True))


def _counts(cells: pd.DataFrame, name: str, decimal: str | None) -> Floats:
    counts = numbers(cells, name, decimal)
    refuse(
        cells,
        (counts < 0) | (counts > np.floor(counts)),
        lambda row: f"{name} is {quoted(cells, name, row)}. It should be a whole number from 0 up, or blank.",
    )
    refuse(
        cells,
        counts > MAX_GOALS,
        lambda row: f"{name} is {counts[row]:,.0f}, over the limit of {MAX_GOALS:,}.",
    )
    return counts


def parse_score(cell: str) -> Score | None:
    """A score such as 2:1 (1:0), 2-1 aet or 1-1 (3-4 pens), or a fixture's blank. Other text gives None."""
    text = unicodedata.normalize("NFKC", tidy(cell)[:80]).lower().replace(".", "")
    if _UNPLAYED.fullmatch(text):
        return Score()
    if (found := _SHOOTOUT_FIRST.fullmatch(text)) and found[2] != found[3]:  # 4-3 pen. 1-1 a.e.t.
        text = f"{found['score']} {found[1]} {found['rest']}"
    sides = [_SIDE.fullmatch(side.strip()) for side in re.split(r"[-:x\u2013\u2014]", text)]
    if len(sides) == 2 and sides[0] and sides[1] and "(" in sides[0][0] and "(" in sides[1][0]:
        pens1, pens2 = (int(side[1] or side[3]) for side in (sides[0], sides[1]))
        return Score(int(sides[0][2]), int(sides[1][2]), pens1, pens2)
    found = _SCORE.fullmatch(text)
    return _with_remarks(int(found[1]), int(found[2]), found[3]) if found else None


def _with_remarks(goals1: int, goals2: int, remarks: str) -> Score | None:
    """The score, with what follows it: a shoot-out, a mark of extra time, and earlier scores in brackets."""
    score = Score(goals1, goals2)
    if shootout := _SHOOTOUT.search(remarks):
        pens1, pens2 = (int(count) for count in shootout.groups() if count)
        score, remarks = score._replace(pens1=pens1, pens2=pens2), remarks.replace(shootout[0], " ", 1)
    elif re.search(rf"\b{_PENS}\b", remarks) and goals1 != goals2:
        return None  # the shoot-out is counted in the score
    remarks, extra_time = _EXTRA_TIME.subn(" ", remarks)
    earlier = sorted((int(first), int(second)) for first, second in re.findall(_PAIR, remarks))
    if _OTHER_MARKS.sub("", re.sub(_PAIR, "", remarks)):
        return None
    if earlier and (earlier[-1][0] > goals1 or earlier[-1][1] > goals2):  # too many goals for half-time
        if shootout or goals1 != goals2:
            return None
        pens1, pens2 = earlier.pop()
        score = score._replace(pens1=pens1, pens2=pens2)
    if extra_time and len(earlier) > 1:  # at half-time, and after 90 minutes
        first, second = earlier[1]
        return score._replace(
            goals1=first, goals2=second, et_goals1=goals1 - first, et_goals2=goals2 - second
        )
    return score._replace(extra_time=1.0) if extra_time else score


def _split_score(cells: pd.DataFrame) -> dict[str, Floats]:
    """The columns that scores in one cell stand for."""
    codes, texts = distinct(cells["score"])
    scores = [parse_score(text) for text in texts]
    refuse(
        cells,
        np.array([score is None for score in scores])[codes],
        lambda row: (
            f"{quoted(cells, 'score', row)} is not a score. Write 2-1, 2-1 aet or 1-1 (3-4 pens), "
            "with no shoot-out counted among the goals, or leave it blank."
        ),
    )
    parts = zip(Score._fields, np.array([score or Score() for score in scores], float).T, strict=True)
    return {
        name: values[codes]
        for name, values in parts
        if name.startswith("goals") or not (name in cells or np.isnan(values).all())
    }


def _split_shootouts(cells: pd.DataFrame) -> dict[str, object]:
    """The columns that goals such as "1 (4)" stand for, with the shoot-out in brackets."""
    columns: dict[str, object] = {}
    for side in "12":
        codes, texts = distinct(cells[f"goals{side}"])
        found = [re.fullmatch(r"(\d+) ?\((\d+)\)", text) for text in texts]
        if any(found):
            goals = [parts[1] if parts else text for parts, text in zip(found, texts, strict=True)]
            columns[f"goals{side}"] = spread(goals, codes)
            columns[f"pens{side}"] = spread([parts[2] if parts else "" for parts in found], codes)
    return columns


def _shootout_in_one_cell(cells: pd.DataFrame) -> dict[str, Floats]:
    """The columns that one headed `penalties` or the like stands for, if it holds scores such as 4-2."""
    for name in map(str, cells):
        if _SHOOTOUT_HEADER.fullmatch(squeeze(name)):
            codes, texts = distinct(cells[name])
            scores = [parse_score(text.strip("()")) for text in texts]
            if all(scores) and len(scores) > 1:
                pens = np.array(scores, float)[codes]
                return {"pens1": pens[:, 0], "pens2": pens[:, 1]}
    return {}


def _named_side(cells: pd.DataFrame, name: str) -> Floats:
    """1 or 2, from that number or from the team's name."""
    codes, texts = distinct(cells[name])
    side = np.array([{"1": 1, "2": 2}.get(text, 0 if text else np.nan) for text in texts], float)[codes]
    if (side == 0).any() and "team1" in cells:
        winners = TeamIndex(texts)
        for number in (1, 2):
            side[
                (side == 0) & (winners.positions(cells[f"team{number}"]) == winners.positions(texts)[codes])
            ] = number
    refuse(cells, side == 0, f"{name} should be one of the two teams, 1, 2 or blank.")
    return side


def _shootout_winner(cells: pd.DataFrame, scores: dict[str, Floats]) -> Floats:
    winner = np.full(len(cells), np.nan)
    if "shootout_winner" in cells:
        winner = _named_side(cells, "shootout_winner")
    if "pens1" in scores:
        lead = scores["pens1"] - scores["pens2"]
        # 0-0 is how some files say that there was no shoot-out.
        refuse(
            cells, (lead == 0) & (scores["pens1"] > 0), "the penalties are level. A shoot-out has a winner."
        )
        winner = np.select([lead > 0, lead < 0], [1.0, 2.0], winner)
    return winner

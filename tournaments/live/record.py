"""What the user has told of a competition: its rows of the results files, and points deducted."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from ... import data
from ...core.arrays import Bools
from ...data.errors import InputError, argument, note
from ...data.repeats import note_repeats
from ...data.rows import locate
from ...data.spec import DataSpec
from ...data.tables import Source
from ..built_in_ratings import check_gender
from ..competition import Tournament
from ..formats.schema import Award, Deduction
from .matches import Match, list_matches
from .season import read_season
from .selection import entrants, labelled_what_if, own_matches, within_dates

Deduct = Mapping[str, int] | Sequence[str] | str
_WHAT_IF_FILE = re.compile(r"what.?if|scenario", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Record:
    """All that the user has told of a competition, whichever day is replayed."""

    tournament: Tournament
    matches: Sequence[Match] = ()  # fixtures and what-ifs included
    deductions: Sequence[Deduction] = ()
    rows: pd.DataFrame | None = None  # the competition's own, which `matches` come from
    whole_files: Sequence[pd.DataFrame] = ()


def read_record(
    tournament: Tournament, sources: Sequence[Source], until: pd.Timestamp | None, spec: DataSpec
) -> Record:
    files = [data.read_matches(source, spec, played=True) for source in sources]
    if any("team1" not in file for file in files):
        raise InputError("The played matches need the columns team1 and team2.")
    for file in files:
        check_gender(tournament, file)
    filled = [file for file in files if len(file)] or files
    matches = (
        filled[0]
        if len(filled) == 1
        else pd.concat([file.dropna(axis=1, how="all") for file in filled], ignore_index=True)
    )
    matches = matches.reindex(columns=list(dict.fromkeys([*matches.columns, "goals1", "goals2"])))
    file_of_row = np.repeat(np.arange(len(files)), [len(file) for file in files])
    what_if = labelled_what_if(matches) | _what_if_files(sources, matches, until)[file_of_row]
    if what_if.any() and not within_dates(tournament, matches[what_if]).any():
        matches["date"] = matches["date"].mask(what_if)  # they are dated on the day that they were typed
    if tournament.needs_season:
        tournament, kept = read_season(tournament.format, matches, until, spec.aliases)
    else:
        kept = own_matches(tournament, matches, until)
    by_size = np.argsort([-len(file) for file in files], kind="stable").argsort()
    _note_left_out(tournament, matches[~kept & (by_size[file_of_row] > 0)])
    rows, file_of_row = matches[kept].reset_index(drop=True), file_of_row[kept]
    if len(files) == 1:
        note_repeats(rows)
    listed, what_if = list_matches(tournament.field, rows), what_if[kept]
    if len(files) > 1 or what_if.any():
        listed = [
            replace(match, precedence=int(by_size[file_of_row[match.row]]), assumed=bool(what_if[match.row]))
            for match in listed
        ]
    for award in tournament.format.awarded:
        listed = _with_award(listed, award, tournament)
    return Record(tournament, listed, rows=rows, whole_files=files)


def _what_if_files(sources: Sequence[Source], matches: pd.DataFrame, until: pd.Timestamp | None) -> Bools:
    """Those named so. A lone file is rather an edited copy of the results, if any of it has been played."""
    all_to_come = until is not None and "date" in matches and not (matches["date"] < until).any()
    names = ["" if isinstance(source, pd.DataFrame) else Path(source).name for source in sources]
    return np.array([bool(_WHAT_IF_FILE.search(name)) for name in names]) & (len(sources) > 1 or all_to_come)


def _note_left_out(tournament: Tournament, rows: pd.DataFrame) -> None:
    """The largest file may hold anything, but a result in another was probably meant to count."""
    meant = entrants(tournament, rows).all(axis=0) & rows["goals1"].notna().to_numpy()
    if meant.any():
        note(
            f"Results whose date or competition is not that of {tournament.name} are left out: "
            f"{locate(rows, meant)}. To assume one, give only its teams and score."
        )


def _with_award(matches: list[Match], award: Award, tournament: Tournament) -> list[Match]:
    """The awarded score replaces the file's. If the file lacks the match but has later ones, it is added."""
    first, second = (tournament.field.number(team, "awarded") for team in (award.team1, award.team2))
    goals1, goals2 = map(int, award.score.split("-"))
    day = pd.Timestamp(award.date)
    awarded = Match((first, second), f"the format {tournament.name}: awarded", day, goals=(goals1, goals2))
    same = [match for match in matches if match.teams == awarded.teams and match.day in (None, day)]
    if not same and any(match.goals and match.day and match.day > day for match in matches):
        return [*matches, awarded]
    return [
        replace(match, goals=awarded.goals) if match in same and match.day and not match.assumed else match
        for match in matches
    ]


def all_deductions(tournament: Tournament, deduct: Deduct) -> list[Deduction]:
    """The format's own, and those that the user adds."""
    if isinstance(deduct, Mapping):
        deduct = [f"{team}={points}" for team, points in deduct.items()]
    added = []
    for text in [deduct] if isinstance(deduct, str) else deduct:
        found = re.fullmatch(r"\s*(.+?)\s*=\s*[-\u2212]?([0-9]{1,2})\s*", text)
        if not found:
            raise InputError(
                f"{argument('deduct')}: write a team and its lost points, as Everton=8, not {text!r}."
            )
        if not tournament.tables:
            raise InputError(f"{argument('deduct')}: {tournament.name} has no table to take points from.")
        team = tournament.teams[tournament.field.number(found[1], argument("deduct"))]
        added.append(Deduction(team=team, points=int(found[2])))
    return [*tournament.format.deductions, *added]


def deductions_by(record: Record, until: pd.Timestamp | None) -> list[Deduction]:
    return [each for each in record.deductions if not (until and each.date and each.date >= until.date())]

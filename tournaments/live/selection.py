"""Picks a competition's own matches out of files that may hold many others."""

import numpy as np
import pandas as pd

from ...core.arrays import Bools
from ...data.columns import squeeze
from ...data.errors import InputError, list_some, note
from ...data.rows import locate
from ..competition import Tournament
from ..formats.schema import Format
from ..stages.round import RoundKeys

LABEL_COLUMNS = ("edition", "tournament", "competition", "league")
WHAT_IF = "whatif"
LONGEST = pd.Timedelta(days=365)  # for a format with no `end`
TIME_ZONES = pd.Timedelta(days=1)


def own_matches(tournament: Tournament, matches: pd.DataFrame, until: pd.Timestamp | None) -> Bools:
    column, kept = label_column(matches), within_dates(tournament, matches)
    borrowed, their_ties = _of_other_competitions(tournament, matches)
    their_ties &= kept
    if column is not None:
        kept &= ~borrowed
        kept[kept] = _has_own_label(tournament, matches[kept], column)
    elif not kept.all():
        _refuse_stray_dates(tournament, matches, kept)
        kept &= entrants(tournament, matches).any(axis=0)
    kept = kept & ~borrowed | their_ties
    kept[kept] = _between_own_teams(tournament, matches[kept], until, in_larger_file=not kept.all())
    if not kept.all():
        note(f"{kept.sum():,} of the file's {len(kept):,} matches belong to {tournament.name}.")
    return kept


def label_column(matches: pd.DataFrame) -> str | None:
    """The one that tells competitions apart, if the file has several."""
    return next((name for name in LABEL_COLUMNS if name in matches and matches[name].nunique() > 1), None)


def labels_in(matches: pd.DataFrame, column: str) -> np.ndarray:
    codes, labels = pd.factorize(matches[column])
    return np.array([*(squeeze(str(label)) for label in labels), ""], object)[codes]


def own_labels(format: Format) -> set[str]:
    return {squeeze(name) for name in (format.name, format.title, *format.competition) if name}


def labelled_what_if(matches: pd.DataFrame) -> Bools:
    columns = [name for name in (*LABEL_COLUMNS, "stage") if name in matches]
    return np.any(
        [np.zeros(len(matches), bool), *(labels_in(matches, name) == WHAT_IF for name in columns)], axis=0
    )


def _of_other_competitions(tournament: Tournament, matches: pd.DataFrame) -> tuple[Bools, Bools]:
    """The rows of a competition that a round is borrowed from, and those among them that are its ties."""
    rounds = [keys for keys in tournament.format.stages if isinstance(keys, RoundKeys)]
    labels = [squeeze(keys.competition) for keys in rounds if keys.competition]
    borrowed, their_ties = np.zeros((2, len(matches)), bool)
    for column in LABEL_COLUMNS:
        if labels and column in matches:
            borrowed |= np.isin(labels_in(matches, column), labels)
    for round in tournament.rounds:
        if round.keys.competition:
            sides = [tournament.field.index.positions(matches[side]) for side in ("team1", "team2")]
            for tie in range(round.count):
                their_ties |= borrowed & np.isin(sides, round.sides(tie)).all(axis=0)
    return borrowed, their_ties


def _has_own_label(tournament: Tournament, matches: pd.DataFrame, column: str) -> Bools:
    """Where the file lacks the format's own label, one that is mostly between its teams stands in."""
    labels = labels_in(matches, column)
    own = own_labels(tournament.format) & set(labels)
    if not own:
        shares = pd.Series(np.all(entrants(tournament, matches), axis=0)).groupby(labels).mean()
        own = {str(label) for label, share in shares.items() if share > 0.5} - {"friendly"}
    return np.isin(labels, [*own, "", WHAT_IF])


def _between_own_teams(
    tournament: Tournament, matches: pd.DataFrame, until: pd.Timestamp | None, in_larger_file: bool
) -> Bools:
    """A result with a team that does not take part is an error, unless it is of another division."""
    inside, names = entrants(tournament, matches), matches[["team1", "team2"]].to_numpy().T
    stray = ~inside.all(axis=0) & matches["goals1"].notna().to_numpy()
    if until is not None and "date" in matches:
        stray &= ~(matches["date"] >= until).to_numpy()
    elsewhere = stray & ~inside.any(axis=0)
    if elsewhere.any() and inside.all(axis=0).any() and (in_larger_file or elsewhere.sum() >= 6):
        # A misspelt name would meet the competition's own teams more often than outsiders.
        away, here = (
            pd.Series(names[~inside & rows]).value_counts() for rows in (elsewhere, stray & ~elsewhere)
        )
        outsiders = away.index[away > here.reindex(away.index, fill_value=0)]
        elsewhere = stray & (inside | np.isin(names, outsiders)).all(axis=0)
        if elsewhere.any():
            note(f"Left out {elsewhere.sum():,} results of another division, with {list_some(outsiders)}.")
        stray &= ~elsewhere
    if stray.any():
        try:
            tournament.field.index.require(names.T[stray].ravel(), f"the teams of {tournament.name}")
        except InputError as error:
            raise InputError(f"{locate(matches, stray.argmax())}: {error}") from None
    return np.all(inside, axis=0)


def _refuse_stray_dates(tournament: Tournament, matches: pd.DataFrame, inside: Bools) -> None:
    """Rows too few to be other seasons have a wrong date, or the file is that of another edition."""
    if (~inside).sum() <= tournament.match_count * (0.5 if inside.any() else 2):
        row = inside.argmin()
        raise InputError(
            f"{locate(matches, row)}: {matches['date'].iloc[row]:%Y-%m-%d} is outside {tournament.name}, "
            f"which runs from {tournament.start} to {last_day(tournament):%Y-%m-%d}. "
            "Correct the date, or the format's `start` and `end`."
        )


def entrants(tournament: Tournament, matches: pd.DataFrame) -> Bools:
    """(2, matches): whether each side takes part in the tournament."""
    return np.array([tournament.field.index.positions(matches[side]) >= 0 for side in ("team1", "team2")])


def last_day(tournament: Tournament) -> pd.Timestamp:
    end = tournament.format.end
    return pd.Timestamp(end) if end else pd.Timestamp(str(tournament.start)) + LONGEST


def within_dates(tournament: Tournament, matches: pd.DataFrame) -> Bools:
    """A row with no date, such as a what-if result, is kept."""
    if tournament.start is None or "date" not in matches:
        return np.ones(len(matches), bool)
    days = matches["date"]
    return ~((days < pd.Timestamp(tournament.start)) | (days > last_day(tournament) + TIME_ZONES)).to_numpy()

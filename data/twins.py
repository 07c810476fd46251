"""One team under two names: joined where that is safe, and named where it is only likely."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd

from .cells import Bools, Ints
from .errors import argument, list_some, note
from .names import are_national_teams, club_name, country_of, without_country

# With more clubs than this under one word, such as "United", the word says nothing.
_MOST_NAMESAKES = 20


class Twins:
    """Looks for two names of one team among the matches of one or several files.

    Parameters
    ----------
    names
        The teams' names, with the preferred ones first.
    sides
        (2, matches), each side's place in `names`.
    sizes
        The number of matches in each file.
    dates
        Those of the matches, if they have any.
    """

    def __init__(self, names: list[str], sides: Ints, sizes: list[int], dates: pd.Series | None) -> None:
        self.names, self.sides, self.sizes, self.dates = list(names), sides, sizes, dates
        parts = np.split(sides, np.cumsum(sizes)[:-1], axis=1)
        self.in_file: Bools = np.array(
            [np.bincount(part.ravel(), minlength=len(names)) > 0 for part in parts]
        ).T
        self.teams: list[int] = np.flatnonzero(self.in_file.any(axis=1)).tolist()

    def joined(self) -> "Twins":
        """The same matches, with one name for each team."""
        places = np.arange(len(self.names))
        joins: list[str] = []
        doubts: list[tuple[int, int]] = []
        for namesakes in self._namesakes():
            possible = [pair for pair in combinations(namesakes, 2) if self._may_be_one(*pair)]
            for group in _cliques(possible):
                joins.append(" = ".join(self.names[team] for team in group))
                places[list(group)] = group[0]
                if len(group) == len(namesakes):  # or else the country's code tells the club from another
                    self.names[group[0]] = without_country(self.names[group[0]])[0]
            doubts += [(one, other) for one, other in possible if places[one] != places[other]]
        after = Twins(self.names, places[self.sides], self.sizes, self.dates) if joins else self
        doubts += after._abbreviations()
        if joins:
            note(f"These names were taken for one team: {list_some(sorted(joins))}.")
        if doubts:
            listed = (f"{self.names[one]} and {self.names[other]}" for one, other in dict.fromkeys(doubts))
            note(
                f"These may be one team each, but were kept apart: {list_some(listed, 30)}. "
                f"Join them with {argument('aliases')}."
            )
        return after

    def _namesakes(self) -> Iterator[list[int]]:
        """Teams whose names have one stem or, in different files, stand for one country."""
        names = [self.names[team] for team in self.teams]
        one_file_has_all = self.in_file[self.teams].all(axis=0).any()
        translate = not one_file_has_all and any(
            are_national_teams([self.names[team] for team in np.flatnonzero(file)]) for file in self.in_file.T
        )
        groups: dict[str, list[int]] = {}
        for team, name in zip(self.teams, names, strict=True):
            country = country_of(name) if translate else None
            groups.setdefault(f"({country})" if country else club_name(name).stem, []).append(team)
        return (group for group in groups.values() if 1 < len(group) <= _MOST_NAMESAKES)

    def _may_be_one(self, one: int, other: int) -> bool:
        first, second = club_name(self.names[one]), club_name(self.names[other])
        if first.stem == second.stem and not first.agrees_with(second):
            return False
        rows = [self._rows[team] for team in (one, other)]
        if np.isin(rows[0], rows[1]).any():
            return False
        if self.dates is None:
            return True
        # No team plays twice in a day, though two files may list the same match.
        ends = np.cumsum(self.sizes)
        busy = [{*zip(ends.searchsorted(own, "right"), self.dates.array[own], strict=True)} for own in rows]
        return all(day is pd.NaT for _, day in busy[0] & busy[1])

    @cached_property
    def _rows(self) -> list[Ints]:
        """Each team's matches."""
        order = np.argsort(self.sides, axis=None)
        ends = np.cumsum(np.bincount(self.sides.ravel(), minlength=len(self.names)))
        return np.split(order % self.sides.shape[1], ends)

    def _abbreviations(self) -> Iterator[tuple[int, int]]:
        """Clubs such as Man Utd and Manchester United, or one in two languages, unless seen to be two."""
        if are_national_teams([self.names[team] for team in self.teams]):
            return
        stems = {team: club_name(self.names[team]).stem for team in self.teams}
        by_start: dict[str, list[int]] = {}
        for team, stem in stems.items():
            for start in {word[:3] for word in stem.split() if word.isalpha()}:
                by_start.setdefault(start, []).append(team)
        for teams in by_start.values():
            for one, other in combinations(teams if len(teams) <= _MOST_NAMESAKES else (), 2):
                short, long = sorted((stems[one], stems[other]), key=len)
                apart = not (self.in_file[one] & self.in_file[other]).any()
                alike = _abbreviates(short, long) or (
                    apart and SequenceMatcher(a=short, b=long).ratio() > 0.8
                )
                if short != long and alike and self._could_replace(one, other):
                    yield one, other

    def _could_replace(self, one: int, other: int) -> bool:
        """Whether the two are in different files or, in one file, have an opponent in common."""
        if (self.in_file[one] & self.in_file[other]).any():
            opponents = [self.sides[:, self._rows[team]] for team in (one, other)]
            if not np.isin(opponents[0], opponents[1]).any():
                return False
        return self._may_be_one(one, other)


def _cliques(pairs: list[tuple[int, int]]) -> set[tuple[int, ...]]:
    """The groups in which every two are a pair, and nobody has a partner outside."""
    partners: dict[int, set[int]] = {}
    for pair in pairs:
        for team in pair:
            partners.setdefault(team, set()).update(pair)
    return {
        tuple(sorted(group)) for group in partners.values() if all(partners[team] == group for team in group)
    }


def _abbreviates(short: str, long: str) -> bool:
    """Whether each word of the short name has, in order, some letters of a word of the long one."""
    words = iter(long.split())
    return all(any(_has_letters(word, part) for word in words) for part in short.split())


def _has_letters(word: str, part: str) -> bool:
    if not part.isalpha():
        return word == part
    letters = iter(word)
    return word[0] == part[0] and all(letter in letters for letter in part)

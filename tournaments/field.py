"""The teams of a competition, and which of them is at home in a match."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..core.arrays import Bools, Floats, Ints
from ..data.errors import InputError, suggest
from ..data.teams import TeamIndex

MAX_TEAMS = 256

# A host's number, or: nobody's ground, the first-named team's, or the country of whichever host plays.
Venue = int | Literal["neutral", "first", "any_host"]


@dataclass(frozen=True, eq=False)
class Field:
    """Teams are known by their position in `names`. Arrays by team have one more entry, for `nobody`."""

    index: TeamIndex
    exact_index: TeamIndex  # which does not go on to search other languages
    is_host: Bools
    has_home: Bools
    ranking: Floats  # 0 for the best, NaN where it is not given

    @property
    def names(self) -> tuple[str, ...]:
        return self.index.names

    def __len__(self) -> int:
        return len(self.names)

    @property
    def nobody(self) -> int:
        """What an empty slot holds."""
        return len(self.names)

    @property
    def size(self) -> int:
        """The length of an array by team."""
        return len(self.names) + 1

    @property
    def dtype(self) -> np.dtype[np.unsignedinteger]:
        return np.dtype(np.uint8 if self.nobody < 256 else np.uint16)

    def pair_numbers(self, first: Ints, second: Ints) -> Ints:
        """Where pairs of teams are in a flattened (size, size) array."""
        numbers = first.astype(np.min_scalar_type(self.size**2))
        numbers *= self.size
        return numbers + second

    def number(self, name: str, key: str) -> int:
        return team_number(self.index, name, key)

    def venue(self, name: str, key: str) -> Venue:
        if name.casefold() == "neutral":
            return "neutral"
        team = self.index.find(name)
        if team is None or not self.is_host[team]:
            raise InputError(f"{key}: {name!r} is not among `hosts`. Add it there, or write `neutral`.")
        return team

    def home_sides(self, venue: Venue) -> Ints:
        """(size, size): 1 where the row's team is at home, 2 where the column's is, and otherwise 0."""
        if venue == "neutral":
            return np.zeros((self.size, self.size), np.int8)
        if venue == "first":
            return np.repeat(self.has_home[:, None], self.size, axis=1).astype(np.int8)
        local = self.is_host if venue == "any_host" else np.arange(self.size) == venue
        return ((local[:, None] + 2 * local[None, :]) % 3).astype(np.int8)  # two hosts cancel out


def team_number(index: TeamIndex, name: str, key: str) -> int:
    team = index.find(name)
    if team is None:
        raise InputError(f"{key}: {name!r} is not one of the teams. {suggest(name, index.names)}")
    return team


def ranking_of(index: TeamIndex, names: Sequence[str], key: str) -> Floats:
    ranking = np.full(len(index.names) + 1, np.nan)
    ranking[[team_number(index, name, key) for name in names]] = np.arange(len(names))
    return ranking


def build_field(
    names: Iterable[str],
    hosts: Iterable[str],
    neutral_homes: Iterable[str],
    ranking: Sequence[str],
    aliases: Mapping[str, str] | None = None,
) -> Field:
    renamed = TeamIndex((), aliases).renamed
    index = TeamIndex(map(renamed, names), aliases)
    if len(index.names) > MAX_TEAMS:
        raise InputError(f"{len(index.names):,} teams are over the limit of {MAX_TEAMS}.")
    for team, name in enumerate(index.names):
        if index.find(name) != team:
            raise InputError(f"the team {name!r} is listed twice. Keep it in one place.")

    def marked(teams: Iterable[str], key: str) -> Bools:
        return np.isin(np.arange(len(index.names) + 1), [team_number(index, name, key) for name in teams])

    return Field(
        index,
        TeamIndex(index.names, aliases, exact=True),
        marked(hosts, "hosts"),
        ~marked(neutral_homes, "neutral_homes"),
        ranking_of(index, ranking, "ranking"),
    )

"""Finding teams in a list, under any of their names."""

from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from .errors import InputError, argument, list_some, nearest, suggest
from .names import ClubName, club_name, country_of, is_country, team_key

__all__ = ["TeamIndex", "team_key"]

_MOST_LISTED = 60
_MOST_OFFERED = 24


class TeamIndex:
    """Finds teams in a list.

    A name is found under any case, accent or well-known spelling, and through aliases, which work in both
    directions. Failing that, a country is found by its FIFA code or its name in another language, and a club
    with or without a legal form or country code, as long as only one team fits.

    Parameters
    ----------
    names
        The teams.
    aliases
        Each other spelling of a team, with its name.
    exact
        Whether to leave out the search among countries and clubs.
    """

    def __init__(
        self, names: Iterable[str], aliases: Mapping[str, str] | None = None, exact: bool = False
    ) -> None:
        self.names = tuple(names)
        self._exact = exact
        self._aliases: dict[str, str] = {}
        for other, name in (aliases or {}).items():
            if self._key(other) != self._key(name):  # which keeps a chain of aliases from closing into a loop
                self._aliases[self._key(other)] = name
        self._positions: dict[str, int] = {}
        for position, name in enumerate(self.names):
            self._positions.setdefault(self._key(name), position)

    def __repr__(self) -> str:
        return f"<TeamIndex of {len(self._positions):,} teams>"

    def renamed(self, name: str) -> str:
        """The name under which the aliases would have a team shown."""
        while (key := team_key(name)) in self._aliases:
            name = self._aliases[key]
        return name

    def find(self, name: str) -> int | None:
        """The team's place in the list, if it is there."""
        position = self._positions.get(self._key(name))
        if position is not None or self._exact:
            return position
        candidates = self._same_club(name) or self._same_country(name)
        return candidates[0] if len(candidates) == 1 else None

    def usual(self, names: Iterable[str]) -> list[str]:
        """Each name as the list spells it, or unchanged if it is not in the list."""
        listed = _as_list(names)
        places = self.positions(listed).tolist()
        return [name if at < 0 else self.names[at] for name, at in zip(listed, places, strict=True)]

    def positions(self, names: Iterable[str]) -> NDArray[np.intp]:
        """Each name's place in the list, or -1."""
        listed = _as_list(names)
        found = {name: -1 if (at := self.find(str(name))) is None else at for name in set(listed)}
        return np.fromiter(map(found.__getitem__, listed), np.intp, len(listed))

    def require(self, names: Iterable[str], among: str) -> NDArray[np.intp]:
        """Each name's place, or an error with every unknown one. `among` ends "'X' is not among ..."."""
        listed = _as_list(names)
        positions = self.positions(listed)
        if (positions >= 0).all():
            return positions
        first, *others = dict.fromkeys(str(listed[row]) for row in np.flatnonzero(positions < 0))
        hinted = [self._with_hint(name) for name in others[:_MOST_LISTED]] + others[_MOST_LISTED:]
        more = f" Also unknown: {list_some(hinted, _MOST_LISTED)}." if others else ""
        few = len(self.names) <= _MOST_OFFERED
        hint = f" {suggest(first, self.names)}" if few or nearest(first, self.names) else ""
        raise InputError(
            f"The team {first!r} is not among {among}.{hint}{more} "
            f"For another spelling, give {argument('aliases')} a table of `alias` and `team`."
        )

    def _key(self, name: str) -> str:
        return team_key(self.renamed(name) if self._aliases else name)

    def _with_hint(self, name: str) -> str:
        near = nearest(name, self.names)
        return f"{name} ({near[0]}?)" if near else name

    def _same_club(self, name: str) -> list[int]:
        club = club_name(self.renamed(name))
        return [position for other, position in self._clubs.get(club.stem, ()) if club.agrees_with(other)]

    def _same_country(self, name: str) -> list[int]:
        if not name or not (self._has_countries or is_country(name)):
            return []  # clubs need not wait for the other languages
        country = country_of(name) or country_of(self.renamed(name))
        return self._countries.get(country, []) if country else []

    @cached_property
    def _countries(self) -> dict[str | None, list[int]]:
        countries: dict[str | None, list[int]] = {}
        for position in self._positions.values():
            countries.setdefault(country_of(self.names[position]), []).append(position)
        return countries

    @cached_property
    def _clubs(self) -> dict[str, list[tuple[ClubName, int]]]:
        clubs: dict[str, list[tuple[ClubName, int]]] = {}
        for position in self._positions.values():
            club = club_name(self.renamed(self.names[position]))
            clubs.setdefault(club.stem, []).append((club, position))
        return clubs

    @cached_property
    def _has_countries(self) -> bool:
        return any(map(is_country, self.names))


def _as_list(names: Iterable[str]) -> list[str]:
    # Iterating over a pandas column is several times slower than converting it.
    return np.asarray(names).tolist() if hasattr(names, "dtype") else list(names)

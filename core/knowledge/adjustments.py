"""An injury or a hunch: a team scores a share more or fewer goals, and concedes that share fewer or more."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from ...data import InputError, TeamIndex
from ...data.errors import argument
from ..models.model import Model
from .informed import Informed, TeamShifts, inform

Adjustments = str | Sequence[str] | Mapping[str, float | str]

_PERCENTAGE = re.compile(r"\s*([-+\u2212\u2013]?)\s*(\d{1,9}(?:[.,]\d{1,9})?)\s*%\s*")


def read_adjustments(given: Adjustments) -> list[tuple[str, float]]:
    """Teams and shares, from texts such as "France=-10%" or from a mapping such as {"France": -0.1}."""
    if isinstance(given, Mapping):
        pairs = list(given.items())
    else:
        pairs = [text.rpartition("=")[::2] for text in ([given] if isinstance(given, str) else given)]
    return [(team.strip(), _share(team, change)) for team, change in pairs]


def _share(team: str, change: float | str) -> float:
    if isinstance(change, str):
        found = _PERCENTAGE.fullmatch(change)
        if not found or not team.strip():
            typed = f"{team}={change}" if team else change
            raise InputError(
                f'{argument("adjust")}: {typed[:100]!r} is not a team and a percentage, like "France=-10%".'
            )
        change = float(found[2].replace(",", ".")) / (100 if found[1] in ("", "+") else -100)
    if not -1 < change < 1:
        raise InputError(
            f"{argument('adjust')}: {team.strip()} would change by {change:+.0%}. "
            "Stay between -100% and +100%."
        )
    return change


def with_adjustments(model: Model, adjustments: list[tuple[str, float]], teams: TeamIndex) -> Informed:
    """`teams` are those that may be adjusted."""
    places = teams.require([team for team, _ in adjustments], f"the teams, so {argument('adjust')} fails")
    names = [teams.names[place] for place in places]
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"{argument('adjust')} names {name} twice. Give it one change.")
    shares = np.zeros(len(teams.names))
    shares[places] = [share for _, share in adjustments]
    layer = TeamShifts(teams, np.log1p(shares), np.log1p(-shares))
    changes = ", ".join(f"{teams.names[place]} {100 * shares[place]:+g}%" for place in places)
    return inform(model, layer, f"Adjusted by hand: {changes}.")

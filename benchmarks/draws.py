"""What a draw in every run costs, for each method and for pots that are hard in different ways."""

from collections.abc import Iterator
from typing import Any

from cupcast.tournaments import Tournament, load_tournament

from .simulation import WORLD_CUP, own_format, ratings, simulating
from .timing import Ratio, race

# The confederations of the real pots. Two places were still to be played for, by teams of three each.
POTS_OF_2026 = (
    "N N N U U U U U U U S S",
    "U U U F F S S S A A A A",
    "U U N F F F F F S A A A",
    "U U U U A F F N N O NOF SNA",
)
SIX_ZONES = tuple(" ".join(str((pot + group) % 6) for group in range(12)) for pot in range(4))
FOUR_ZONES = (
    "0 0 0 0 0 1 1 1 2 2 3 3",
    "0 0 0 1 1 1 1 1 2 2 3 3",
    "0 0 1 1 2 2 2 2 2 3 3 3",
    "0 0 1 1 2 2 2 3 3 3 3 3",
)


def from_pots(zones: tuple[str, ...], method: str) -> Tournament:
    """The World Cup's field in four pots. Each character of a team's entry in `zones` is a confederation."""
    hosts = {"Mexico": "A", "Canada": "B", "United States": "D"}
    teams = [*hosts, *(team for team in load_tournament(WORLD_CUP).teams if team not in hosts)]
    zones_of = dict(zip(teams, " ".join(zones).split(), strict=True))
    names = sorted(set("".join(zones_of.values())))
    draw: dict[str, Any] = {
        "pots": [teams[first : first + 12] for first in range(0, 48, 12)],
        "fixed": hosts,
        "confederations": {
            f"Zone {name}": [team for team in teams if name in zones_of[team]] for name in names
        },
        "limits": {"Zone U": {"min": 1, "max": 2}} if "U" in names else {},
        "method": method,
    }
    return own_format("pots", {"extends": WORLD_CUP, "draw": draw})


def draws() -> Iterator[Ratio]:
    pots = {
        "the real pots' limits": POTS_OF_2026,
        "six zones": SIX_ZONES,
        "one of each of four zones": FOUR_ZONES,
    }
    targets = {"ball_by_ball": (5, 2.5), "uniform": (3, None)}
    cases = [(method, name) for method in targets for name in pots]
    jobs = [simulating(from_pots(pots[name], method), ratings()) for method, name in cases]
    plain, *times = race(simulating(load_tournament(WORLD_CUP), ratings()), *jobs)
    for (method, name), seconds in zip(cases, times, strict=True):
        work = f"a million World Cups, drawn {method.replace('_', ' ')}, {name}"
        yield Ratio(work, seconds / plain, "plain runs", *targets[method], seconds)

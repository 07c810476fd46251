"""A forecast of each kind, from made-up results, and its report."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import yaml

from cupcast.cli.forecast.report import Presentation, report_page
from cupcast.tournaments import forecast, load_tournament

KINDS = ("before", "during", "league", "qualifying")
RUNS = 4000
CLUBS = ["Borussia Mönchengladbach", "Monaco", *(f"Club {letter}" for letter in "ABCDEFGHIJKLMNOPQR")]
LEAGUE = {
    "title": "A league",
    "ratings": "none",
    "stages": [{"name": "league", "kind": "table", "groups": {"League": CLUBS}, "meetings": 2}],
    "outcomes": {"champion": "place 1", "europe": "place 1-4", "relegation": "place last 3"},
}
GROUPS = {
    "A": ["Spain", "Wales", "Cyprus", "Norway"],
    "B": ["Italy", "Bosnia and Herzegovina", "Latvia", "Greece"],
}
QUALIFYING = {
    "title": "Qualifying",
    "stages": [
        {"name": "group", "kind": "table", "groups": GROUPS, "meetings": 2},
        {"name": "play_off", "kind": "round", "ties": [["2A", "3B"], ["2B", "3A"]], "legs": 2},
    ],
    "outcomes": {
        "group_winner": "group 1",
        "play_off": "in play_off",
        "qualified": ["group 1", "winners play_off"],
    },
}


def tournament(rules):
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "rules.yaml").write_text(yaml.safe_dump(rules, sort_keys=False))
        return load_tournament(path)


def results(groups, rounds, first_day):
    """That many rounds of a double round robin in each group, a day apart."""
    rng, rows = np.random.default_rng(3), []
    for teams in groups:
        circle = list(teams)
        for number in range(rounds):
            day = pd.Timestamp(first_day) + pd.Timedelta(days=number)
            for one, other in zip(circle[: len(circle) // 2], circle[::-1], strict=False):
                sides = (one, other) if number < len(circle) - 1 else (other, one)
                rows.append((day, *sides, *rng.poisson([1.4, 1.1])))
            circle = [circle[0], circle[-1], *circle[1:-1]]
    return pd.DataFrame(rows, columns=["date", "team1", "team2", "goals1", "goals2"])


@cache
def euro_results(rounds=2):
    groups = forecast("euro-2024", runs=10).survival.sort_values("team").groupby("group")["team"].agg(list)
    return results(groups, rounds, "2024-06-14")


@cache
def presentation(kind):
    if kind == "before":
        return Presentation(forecast("worldcup-2026", runs=RUNS, show="all"))
    if kind == "during":
        return Presentation(forecast("euro-2024", played=euro_results(), runs=RUNS, show="all"), "de")
    if kind == "league":
        return Presentation(
            forecast(tournament(LEAGUE), played=results([CLUBS], 33, "2026-01-01"), runs=RUNS, show="all")
        )
    played = results(GROUPS.values(), 4, "2026-09-01")
    return Presentation(forecast(tournament(QUALIFYING), played=played, runs=RUNS, show="all"), "es")


@cache
def page(kind):
    return report_page(presentation(kind), days=kind == "during")

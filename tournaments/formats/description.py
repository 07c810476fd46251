"""A format in plain words, as cupcast understood it."""

from collections.abc import Sequence

import pandas as pd

from ...data.errors import list_some
from ..competition import Tournament
from ..field import Venue
from ..stages.round import Round
from ..summaries.survival import column_table


def outline(tournaments: Sequence[Tournament]) -> pd.DataFrame:
    """`ratings` tells whether the built-in ones apply."""
    rows = [
        (t.name, t.start, len(t.teams), t.match_count, t.format.ratings != "none", t.example)
        for t in tournaments
    ]
    return pd.DataFrame(rows, columns=["name", "start", "teams", "matches", "ratings", "example"])


def rule_table(tournament: Tournament) -> pd.DataFrame:
    format = tournament.format
    deductions = (
        f"{each.team} {each.points}{f' from {each.date}' if each.date else ''}" for each in format.deductions
    )
    awards = (f"{each.team1} {each.score} {each.team2}" for each in format.awarded)
    rows = [
        ("Dates", " to ".join(str(day) for day in (format.start, format.end) if day)),
        ("Clubs", f"{len(tournament.teams)}, from the results file" if tournament.needs_season else ""),
        ("Hosts", ", ".join(format.hosts)),
        ("Never at home", ", ".join(format.neutral_homes)),
        ("Points deducted", ", ".join(deductions)),
        ("Awarded", ", ".join(awards)),
    ]
    rows += [(stage.name, sentence) for stage in tournament.stages for sentence in stage.describe()]
    rows += [
        (f"Column {row['outcome']}", _column_in_words(tournament, row))
        for row in column_table(tournament).to_dict("records")
    ]
    rows += [
        ("Earlier seasons", f"Before {day}, these differ: {', '.join(keys)}.")
        for day, keys in format.earlier.items()
    ]
    rows += [("Assumption", assumption) for assumption in tournament.assumptions]
    return pd.DataFrame([row for row in rows if row[1]], columns=["rule", "value"])


def _column_in_words(tournament: Tournament, column: dict) -> str:
    first, last = column["first"], column["last"]
    places = f"place {first}" if first is None or first == last else f"places {first} to {last}"
    words = {
        "places": f"Ends in {places}.",
        "group_places": f"Ends in {places} of its group.",
        "round": f"Reaches that stage{', or skips it' if column['skipped'] else ''}.",
        "title": "Wins the title.",
    }
    own = words.get(column["kind"], f"Is one of: {list_some(tournament.labels[column['outcome']], 20)}.")
    return f"{own} {column['about']}".strip()


def group_table(tournament: Tournament) -> pd.DataFrame:
    tables = tournament.tables[1:] if tournament.needs_season else tournament.tables
    rows = [
        (name, ", ".join(labels), table.name)
        for table in tables
        for name, labels in table.keys.groups.items()
    ]
    return pd.DataFrame(rows, columns=["group", "teams", "stage"])


def tie_table(tournament: Tournament) -> pd.DataFrame:
    rows = [
        (
            round.name,
            tie + 1,
            _tie_in_words(round, tie),
            _venue_in_words(tournament, round, venue),
            round.rule.extra_time,
        )
        for round in tournament.rounds
        for tie, venue in enumerate(round.venues)
    ]
    return pd.DataFrame(rows, columns=["stage", "match", "tie", "venue", "extra_time"])


def _tie_in_words(round: Round, tie: int) -> str:
    drawn = {
        label: "/".join(bowl) if len(bowl) <= 4 else "drawn" for bowl in round.keys.draw for label in bowl
    }
    return " v ".join(drawn.get(label, label) for label in round.labels[2 * tie : 2 * tie + 2])


def _venue_in_words(tournament: Tournament, round: Round, venue: Venue) -> str:
    if round.rule.legs == 2:
        return "two legs, away goals" if round.rule.away_goals else "two legs"
    if venue == "any_host":
        return ", ".join(tournament.format.hosts) or "neutral"
    return tournament.teams[venue] if isinstance(venue, int) else {"first": "first-named"}.get(venue, venue)

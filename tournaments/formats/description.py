"""A format in plain words, as cupcast understood it."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

import pandas as pd

from ...data.errors import list_some
from ..competition import Tournament, build_tournament
from ..field import Venue
from ..live.season import as_it_was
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
    """A sentence a row. A rule's name stands only beside its first."""
    rows = [*_rules(tournament), *_earlier_rules(tournament)]
    rows += [("Assumption", assumption) for assumption in tournament.assumptions]
    table = pd.DataFrame(rows, columns=["rule", "value"])
    return table.assign(rule=table["rule"].mask(table["rule"] == table["rule"].shift(), ""))


def _rules(tournament: Tournament) -> list[tuple[str, str]]:
    format = tournament.format
    deductions = (
        f"{each.team} {each.points}{f' from {each.date}' if each.date else ''}" for each in format.deductions
    )
    awards = (f"{each.team1} {each.score} {each.team2}" for each in format.awarded)
    rows = [
        ("Dates", " to ".join(str(day) for day in (format.start, format.end) if day)),
        ("Clubs", f"{len(tournament.teams)}, from the results file." if tournament.needs_season else ""),
        ("Hosts", ", ".join(format.hosts)),
        ("Never at home", ", ".join(format.neutral_homes)),
        ("Points deducted", ", ".join(deductions)),
        ("Awarded", ", ".join(awards)),
    ]
    for stage in tournament.stages:
        meaning = "" if stage.name in tournament.outcomes else format.meanings.get(stage.name, "")
        rows += [(stage.name, sentence) for sentence in (meaning, *stage.describe())]
    rows += [
        (f"Column {row['outcome']}", _column_in_words(tournament, row))
        for row in column_table(tournament).to_dict("records")
    ]
    return [row for row in rows if row[1]]


def _earlier_rules(tournament: Tournament) -> Iterator[tuple[str, str]]:
    """For each day in `earlier`, how the rules before it differ from those after."""
    after = _rules(tournament)
    for day in sorted(tournament.format.earlier, reverse=True):
        format = as_it_was(tournament.format, pd.Timestamp(day - timedelta(days=1)))
        before = _rules(build_tournament(format))
        yield from ((f"Before {day}", f"{row[0]}: {row[1]}") for row in before if row not in after)
        if gone := [name for name in dict(after) if name not in dict(before)]:
            yield f"Before {day}", f"Without: {', '.join(gone)}."
        after = before


def _column_in_words(tournament: Tournament, column: dict) -> str:
    first, last = column["first"], column["last"]
    places = f"place {first}" if first is None or first == last else f"places {first} to {last}"
    words = {
        "places": f"Ends in {places}.",
        "group_places": f"Ends in {places} of its group.",
        "round": f"Reaches that stage{', or skips it' if column['skipped'] else ''}.",
        "title": "Wins the title.",
    }
    listed = f"Is one of: {list_some(tournament.labels[column['outcome']], 20)}."
    if column["kind"] in ("places", "group_places") and column["about"]:
        return f"{column['about'].removesuffix('.')} ({places})."
    return column["about"] or words.get(column["kind"], listed)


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
        label: "/".join(bowl) if len(bowl) <= 2 else "drawn" for bowl in round.keys.draw for label in bowl
    }
    return " v ".join(drawn.get(label, label) for label in round.labels[2 * tie : 2 * tie + 2])


def _venue_in_words(tournament: Tournament, round: Round, venue: Venue) -> str:
    if round.rule.legs == 2:
        return "two legs, away goals" if round.rule.away_goals else "two legs"
    if venue == "any_host":
        return ", ".join(tournament.format.hosts) or "neutral"
    return tournament.teams[venue] if isinstance(venue, int) else {"first": "first-named"}.get(venue, venue)

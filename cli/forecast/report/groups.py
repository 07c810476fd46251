"""The page's group and league tables: the real standings, with the chances of each place beside them."""

from dataclasses import dataclass, field

from ...render.layout import CROWDED_PLACES, Row, grouped, place_text, split_groups, standing_notes
from ..presentation import Presentation


@dataclass(frozen=True)
class GroupTable:
    title: str
    teams: list[str]
    standings: dict[str, Row] = field(default_factory=dict)
    chances: dict[str, list[float]] = field(default_factory=dict)
    expected_points: dict[str, float] = field(default_factory=dict)

    @property
    def places(self) -> int:
        return max(map(len, self.chances.values()), default=0)

    @property
    def crowded(self) -> bool:
        return self.places > CROWDED_PLACES


@dataclass(frozen=True)
class Part:
    """Tables under one heading."""

    title: str
    groups: list[GroupTable]
    lead: str = ""
    notes: list[str] = field(default_factory=list)


def group_parts(shown: Presentation, standings: bool, positions: bool) -> list[Part]:
    """A league's latest stage comes first. Small groups hold their chances; large ones get a grid apart."""
    language, forecast = shown.language, shown.forecast
    chances = position_tables(shown) if positions and forecast.offers("positions") else []
    rows = shown.rows("standings") if standings and (forecast.matches_played or not positions) else []
    stages = grouped(rows, lambda row: row["stage"])
    parts = []
    for number, (stage, rows) in enumerate(stages.items()):
        tables, lead = standing_tables(shown, rows), ""
        if number == 0 and can_share(tables, chances):
            beside = {table.title: table.chances for table in chances}
            tables = [GroupTable(t.title, t.teams, t.standings, beside[t.title]) for t in tables]
            lead, chances = places_lead(shown, tables), []
        title = language.say("standings_title")
        title = f"{title}: {language.heading(stage)}" if len(stages) > 1 else title
        notes = list(map(language.say, standing_notes(rows)))
        parts.append(Part(title, tables, lead, notes))
    if forecast.tournament.is_league:
        parts.reverse()
    if chances:
        parts.append(Part(language.say("positions_title"), chances, places_lead(shown, chances)))
    return parts


def can_share(standings: list[GroupTable], chances: list[GroupTable]) -> bool:
    same_groups = [set(table.teams) for table in standings] == [set(table.teams) for table in chances]
    return same_groups and not any(table.crowded for table in chances)


def standing_tables(shown: Presentation, rows: list[Row]) -> list[GroupTable]:
    groups = grouped(rows, lambda row: row["group"])
    return [
        GroupTable(
            shown.language.group(name) if len(groups) > 1 else "",
            [row["team"] for row in members],
            {row["team"]: row | {"place": place_text(row)} for row in members},
        )
        for name, members in groups.items()
    ]


def position_tables(shown: Presentation) -> list[GroupTable]:
    return [
        GroupTable(
            group.name and shown.language.group(group.name),
            group.teams,
            chances=dict(zip(group.teams, group.chances.tolist(), strict=True)),
            expected_points=dict(zip(group.teams, group.points, strict=True)),
        )
        for group in split_groups(shown.forecast.for_people("positions"))
    ]


def places_lead(shown: Presentation, tables: list[GroupTable]) -> str:
    in_per_cent = shown.language.say("in_per_cent") if any(table.crowded for table in tables) else ""
    return f"{shown.places_meaning} {in_per_cent}".strip()

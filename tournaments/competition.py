"""A competition ready to be played: its format with every name resolved and every rule checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

import pandas as pd

from ..data.errors import InputError, suggest
from .field import Field, build_field
from .formats.schema import Format
from .formats.stage_list import CHAMPION, StageList, check_all_used, stage_list
from .stages import KINDS
from .stages.base import Stage, Structure
from .stages.round import Round
from .stages.table import Table

QUALIFIED = "qualified"
OTHER_COLUMNS = ("team", "group", "date", "mc_error")
LEAGUE_COLUMNS = ("played", "points", "expected_points")


@dataclass(frozen=True, eq=False, repr=False)
class Tournament:
    """The rules of a competition. `load_tournament` makes one from a built-in name or a format file.

    Attributes
    ----------
    name, title : str
    teams : tuple of str
        Placeholders, such as Club 1, where they come from a season's file.
    start : date or None
    stages : list of Stage
        In order of play: tables, rounds, comparisons and draws.
    assumptions : list of str
        What the format assumes where the organiser's rules are silent.
    format : Format
        The file's keys, with all that it inherits.
    """

    format: Format
    structure: Structure
    labels: Mapping[str, Sequence[str]]  # each outcome's slots as the format wrote them

    def __repr__(self) -> str:
        return f"<Tournament {self.name}: {len(self.teams)} teams, {self.match_count} matches>"

    def _repr_html_(self) -> str:
        rules = [(stage.name, " ".join(stage.describe())) for stage in self.stages if stage.describe()]
        return pd.DataFrame(rules, columns=["stage", self.title]).to_html(index=False)

    @property
    def name(self) -> str:
        return self.format.name or "tournament"

    @property
    def title(self) -> str:
        return self.format.title or self.name

    @property
    def start(self) -> date | None:
        return self.format.start

    @property
    def example(self) -> bool:
        return self.format.example

    @property
    def gender(self) -> Literal["men", "women"] | None:
        return self.format.gender

    @property
    def assumptions(self) -> list[str]:
        return [*self.format.assumptions, *(text for stage in self.stages for text in stage.keys.assumptions)]

    @property
    def field(self) -> Field:
        return self.structure.field

    @property
    def teams(self) -> tuple[str, ...]:
        return self.field.names

    @property
    def stages(self) -> list[Stage]:
        return self.structure.stages

    @property
    def outcomes(self) -> Mapping[str, list[int]]:
        """The survival table's columns of chances, each with its slots."""
        return self.structure.outcomes

    @property
    def headline(self) -> str:
        """The outcome that matters most."""
        names = (self.format.headline, CHAMPION, QUALIFIED, *self.outcomes)
        return next(name for name in names if name and name in self.outcomes)

    @property
    def match_count(self) -> int:
        """Without the matches that are played only in some runs."""
        return sum(stage.match_count for stage in self.stages)

    @property
    def tables(self) -> list[Table]:
        return [stage for stage in self.stages if isinstance(stage, Table)]

    @property
    def rounds(self) -> list[Round]:
        return [stage for stage in self.stages if isinstance(stage, Round)]

    @property
    def is_league(self) -> bool:
        """Whether it starts with one table of all its teams."""
        return len(self.structure.final_places) == len(self.teams)

    @property
    def shows_points(self) -> bool:
        """The short way of writing a league keeps a table of chances alone."""
        return self.is_league and bool(self.format.stages)

    @property
    def needs_season(self) -> bool:
        return self.format.season is not None and not self.format.groups

    @cached_property
    def places(self) -> list[Sequence[int]]:
        """For each position, its slots: a league's final places, or those of the first groups."""
        if self.is_league or not self.tables:
            return [[slot] for slot in self.structure.final_places]
        table = self.tables[0]
        return [table.select(str(position + 1)) for position in range(max(table.sizes))]

    @cached_property
    def final(self) -> Round | None:
        """The tie for the title."""
        return next((round for round in self.rounds if round.winners == self.outcomes.get(CHAMPION)), None)

    @property
    def third_place_round(self) -> Round | None:
        """The match between the teams that just missed the final."""
        if self.final is None:
            return None
        before = self.structure.sources(self.final.inputs) - {None}
        others = (round for round in self.rounds if round is not self.final and round.count == 1)
        return next((round for round in others if self.structure.sources(round.inputs) == before), None)


def build_tournament(format: Format, aliases: Mapping[str, str] | None = None) -> Tournament:
    listed = stage_list(format)
    field = build_field(listed.teams, format.hosts, format.neutral_homes, format.ranking, aliases)
    structure = Structure(field, teams_may_repeat=len(listed.stages) < len(format.stages))
    kinds = {kind.keys_type: kind for kind in KINDS.values()}
    for keys, key in zip(listed.stages, listed.keys, strict=True):
        try:
            kinds[type(keys)](keys, structure)
        except InputError as error:
            raise InputError(f"{key}: {error}") from None
    labels = _outcome_labels(listed, structure, format)
    for name, own in labels.items():
        try:
            structure.outcomes[name] = list(dict.fromkeys(structure.select(own)))
        except InputError as error:
            key = "group_stage.zones" if name in format.group_stage.zones else "outcomes"
            raise InputError(f"{key}.{name}: {error}") from None
    check_all_used(structure, short_form=not format.stages and not format.outcomes)
    tournament = Tournament(format, structure, labels)
    _check_names(tournament)
    return tournament


def _outcome_labels(listed: StageList, structure: Structure, format: Format) -> dict[str, list[str]]:
    if not listed.adds_rounds:
        return listed.outcomes
    last = structure.stages[-1]
    first_table = next((stage for stage in structure.stages if isinstance(stage, Table)), None)
    if isinstance(last, Round) and len(last.winners) == 1 and not last.for_places:
        title = {CHAMPION: [f"winners {last.name}"]}
    elif isinstance(last, Table):
        title = {CHAMPION if len(last.sizes) == 1 else "group_winner": [f"{last.name} 1"]}
    elif format.stages:
        raise InputError("stages: the last one gives no champion. Name the forecast's columns in `outcomes`.")
    else:
        raise InputError("knockout: the last round must be the final, a single tie for the title.")
    path = [stage for stage in structure.title_path() if stage.plays and stage is not first_table]
    added = {stage.name: [f"reach {stage.name}"] for stage in path} | title
    for name in added.keys() & listed.outcomes.keys() | ({CHAMPION} & {stage.name for stage in path}):
        raise InputError(f"the table would have two columns called {name!r}. Rename that zone or round.")
    return listed.outcomes | added


def _check_names(tournament: Tournament) -> None:
    format, tables = tournament.format, [table.name for table in tournament.tables]
    for name in {*OTHER_COLUMNS, *(LEAGUE_COLUMNS if tournament.shows_points else ())} & set(
        tournament.outcomes
    ):
        raise InputError(f"the table would have two columns called {name!r}. Rename that zone or round.")
    if format.headline and format.headline not in tournament.outcomes:
        raise InputError(
            f"headline: there is no such column. {suggest(format.headline, tournament.outcomes)}"
        )
    for award in format.awarded if not tournament.needs_season else ():
        for team in (award.team1, award.team2):
            tournament.field.number(team, "awarded")
    for deduction in format.deductions:
        if not tournament.needs_season:
            tournament.field.number(deduction.team, "deductions")
        if not tables or deduction.stage not in (None, *tables):
            raise InputError(f"deductions: there is no table {deduction.stage or ''!r} to take points from.")

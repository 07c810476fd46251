"""What every kind of stage does, and the three things that it works on.

A stage takes teams from slots and fills new slots. It is built into a `Structure`, records what has happened
in a `Progress`, and plays many runs at once in a `Batch`.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, ClassVar, Protocol, TypeVar

import numpy as np
import pandas as pd
from pydantic import BeforeValidator, StringConstraints
from pydantic import Field as Key

from ...core.arrays import Bools, Ints
from ...data.dates import parse_date
from ...data.documents import Section
from ...data.errors import InputError, suggest
from ...data.spec import Texts
from ...data.stages import stage_key
from ..engine.bits import as_events, runs_by_team
from ..engine.sampling import OpenMatches, SamplingTables
from ..engine.streams import RandomStreams
from ..field import MAX_TEAMS, Field
from ..live.assignments import Assignment, ResolvedLots
from ..live.matches import Match
from ..ranking.ranks import count_pairs
from ..slots import FINAL_PLACES, FROM_A_STAGE, FROM_A_TIE, Unfilled, looks_like_slot, positions_in

MANY_TEAMS = 10  # for more, listing each one's runs is quicker than comparing all pairs

Day = Annotated[date, BeforeValidator(lambda text: parse_date(str(text)).date())]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Names = Annotated[list[Name], Key(max_length=MAX_TEAMS)]
Labels = Annotated[Texts, Key(max_length=MAX_TEAMS)]


class StageKeys(Section):
    name: Name
    assumptions: Texts = Key(default=[], description="Shown as long as this stage is part of the format")

    def entrants(self) -> list[str]:
        """The labels among which the stage may name new teams."""
        return []


@dataclass(frozen=True)
class KnownMatch:
    """A match whose teams are known. A tie that is still open is its next leg."""

    stage: "Stage"
    group: str
    teams: tuple[int, int]
    home_side: int
    day: pd.Timestamp | None
    key: tuple[int, ...]  # where the stage keeps it
    match: Match | None = None  # its result
    winner: int | None = None  # of the tie that it ends


class PlayedStage(Protocol):
    def teams_in(self, outputs: Sequence[int]) -> Ints:
        """(outputs, runs or 1), for outputs counted from the stage's first."""
        ...


class Stage(ABC):
    keys_type: ClassVar[type[StageKeys]]
    plays: ClassVar[bool] = False  # whether it has matches
    by_lot: ClassVar[bool] = False  # whether it is held in public, so that a replay must not know its result
    takes_teams: ClassVar[bool] = True  # a comparison only looks at them, so they can play elsewhere too

    keys: Any
    name: str
    number: int
    inputs: Sequence[int]
    outputs: range
    match_count: int = 0
    optional: bool = False  # whether its slots are filled only in some runs

    @abstractmethod
    def __init__(self, keys: Any, structure: "Structure") -> None:
        """Check the keys, and add the stage to the structure."""

    @abstractmethod
    def select(self, text: str) -> Sequence[int]:
        """The outputs that a label names, from what it says besides the stage's name."""

    @abstractmethod
    def describe(self) -> list[str]:
        """The rules, in sentences."""

    def read(self, progress: "Progress", waiting: list[Match]) -> list[Match]:
        """Take this stage's matches, and return the others."""
        return waiting

    @abstractmethod
    def possible(self, progress: "Progress") -> Bools:
        """(outputs, teams): who can still fill each. Whatever it rules out must be impossible."""

    @abstractmethod
    def explain(
        self, progress: "Progress", assignment: Assignment, output: int, team: int
    ) -> Iterator[Assignment]:
        """Each way in which lots, draws or an unrecorded winner can have put the team there."""

    def known_matches(self, progress: "Progress") -> list[KnownMatch]:
        return []

    def is_over(self, progress: "Progress") -> bool:
        """Whether it has no match left to play."""
        return True

    def prepare(self, progress: "Progress", matches: OpenMatches) -> Any:
        """List the matches that can still occur, and return whatever `play` needs to look them up."""
        return None

    @abstractmethod
    def play(self, batch: "Batch", prepared: Any) -> PlayedStage: ...

    def margins(self, played: Any, match: KnownMatch) -> Ints:
        """(runs,): by how much team 1 won an open match."""
        raise NotImplementedError

    def role_of(self, slot: int) -> object:
        """Equal for two slots if it makes no difference to this stage which of them a team is in."""
        return slot if slot in self.inputs or slot in self.outputs else None


AnyStage = TypeVar("AnyStage", bound=Stage)


class Structure:
    """The stages so far, and their slots."""

    def __init__(self, field: Field, teams_may_repeat: bool = False) -> None:
        self.field = field
        self.teams_may_repeat = teams_may_repeat  # real groups name teams that an earlier stage has too
        self.stages: list[Stage] = []
        self.labels: list[str] = list(field.names)
        self.producers: list[Stage | None] = [None] * len(field)
        self.taken: dict[int, str] = {}  # a slot: the stage that it plays in
        self.outcomes: dict[str, list[int]] = {}
        self.final_places: list[int] = []  # of a league
        self.latest_table: Stage | None = None
        self.latest_round: Stage | None = None  # but for one between losers

    def add(self, stage: Stage, name: str, inputs: Sequence[int], labels: Sequence[str]) -> None:
        if any(other.name == name for other in self.stages):
            raise InputError("two stages have this name. Rename one.")
        for slot in inputs if stage.takes_teams else ():
            again = self.teams_may_repeat and slot < len(self.field) and self.taken.get(slot) != name
            if slot in self.taken and not again:
                what = "team" if self.producers[slot] is None else "slot"
                raise InputError(
                    f"the {what} {self.labels[slot]!r} is used twice: also in {self.taken[slot]}. "
                    "Replace one."
                )
            self.taken[slot] = name
        stage.name, stage.number, stage.inputs = name, len(self.stages), tuple(inputs)
        stage.outputs = range(len(self.labels), len(self.labels) + len(labels))
        if stage.takes_teams:
            stage.optional = all(source and source.optional for source in self.sources(inputs))
        self.stages.append(stage)
        self.labels += labels
        self.producers += [stage] * len(labels)

    def sources(self, slots: Iterable[int]) -> set[Stage | None]:
        return {self.producers[slot] for slot in slots}

    def named(self, name: str, kind: type[AnyStage], key: str) -> AnyStage:
        fitting = {stage.name: stage for stage in self.stages if isinstance(stage, kind)}
        if name not in fitting:
            raise InputError(f"{key}: no such stage comes before it. {suggest(name, fitting)}")
        return fitting[name]

    def role_of(self, slot: int, besides: Stage) -> object:
        if self.producers[slot] is None:  # a named team can stand in for no other
            return slot
        stages = tuple(stage.role_of(slot) for stage in self.stages if stage is not besides)
        return stages, tuple(slot in slots for slots in self.outcomes.values())

    def reorder_places(self, before: Sequence[int], after: Sequence[int]) -> None:
        """Some of a league's places have been played for again, and are now these slots."""
        if set(before) <= set(self.final_places):
            for place, slot in zip(sorted(map(self.final_places.index, before)), after, strict=True):
                self.final_places[place] = slot

    def select(self, labels: Iterable[str]) -> list[int]:
        return [slot for label in labels for slot in self._select(label.strip())]

    def one(self, label: str) -> int:
        slots = self.select([label])
        if len(slots) != 1:
            raise InputError(f"{label!r} stands for {len(slots)} slots, but one is needed. Name its group.")
        return slots[0]

    def _select(self, label: str) -> Sequence[int]:
        as_slot = looks_like_slot(label, [stage.name for stage in self.stages], self.latest_table is not None)
        team = (self.field.exact_index if as_slot else self.field.index).find(label)
        if team is not None and not (as_slot and team in self.taken):
            return [team]
        try:
            return self._slots(label)
        except Unfilled as reason:
            raise InputError(f"the slot {label!r} is never filled: {reason}.") from None

    def _slots(self, label: str) -> Sequence[int]:
        if label.casefold() == "everyone":
            return range(len(self.field))
        if found := FROM_A_TIE.fullmatch(label):
            return self._stage(found[2]).select(f"{found[1].lower()} {found[3]}")
        if found := FROM_A_STAGE.fullmatch(label):
            stage, word = self._stage(found[2]), found[1].lower()
            if word == "reach":
                return self.reaching(stage)
            return stage.inputs if word == "in" else stage.select(word)
        if found := FINAL_PLACES.fullmatch(label):
            return [
                self.final_places[at] for at in positions_in(found[1], len(self.final_places), "the league")
            ]
        named = [stage for stage in self.stages if f"{label} ".startswith(f"{stage.name} ")]
        if named:
            stage = max(named, key=lambda stage: len(stage.name))
            return stage.select(label.removeprefix(stage.name).strip())
        if self.latest_table and (label[:1].isdigit() or label.startswith("last")):
            return self.latest_table.select(label)
        if label.casefold().startswith("best"):
            raise Unfilled("there is no `best_placed` section")
        near = suggest(label, [*self.field.names, *(stage.name for stage in self.stages)])
        hint = f". {near[:-1]}" if near.startswith("Did") else ""
        raise Unfilled(f"write a group place such as 1A, `best`, `winner 1`, `bye` or one of `teams`{hint}")

    def _stage(self, name: str | None) -> Stage:
        stages = {stage.name: stage for stage in self.stages}
        stage = stages.get(name) if name else self.latest_round
        if stage is None:
            raise Unfilled(f"no such stage comes before it. {suggest(name or '', stages)[:-1]}")
        return stage

    def title_path(self) -> list[Stage]:
        return self.leading_to(self.stages[-1])

    def leading_to(self, last: Stage) -> list[Stage]:
        """That stage, and those that its teams can come through."""
        path = {last}
        for stage in reversed(self.stages):
            if stage in path:
                path |= {source for source in self.sources(stage.inputs) if source}
        return [stage for stage in self.stages if stage in path]

    def reaching(self, stage: Stage) -> list[int]:
        """Slots that hold the teams of this stage and of those after it on the way to the title."""
        path = [later for later in self.title_path() if later.number >= stage.number]
        if stage not in path:
            return list(stage.inputs)
        if not all(later.takes_teams for later in path):
            return [slot for later in path if later.plays for slot in later.inputs]
        # Where each team's run ends: half as many slots to count.
        going_on = {slot for later in path for slot in later.inputs}
        return [slot for later in path for slot in later.outputs if slot not in going_on]


class Progress:
    """What has happened, as far as the stages have read it, and what can still happen."""

    def __init__(
        self, structure: Structure, deductions: Mapping[str, Ints], until: pd.Timestamp | None
    ) -> None:
        self.structure, self.field, self.until = structure, structure.field, until
        self.deductions = deductions  # by stage: (teams,) points
        self.results: dict[Stage, Any] = {}  # whatever each stage keeps of its matches
        self.outlooks: dict[Stage, Any] = {}  # and of what is still possible
        self.assignments = [Assignment()]
        self.lots = ResolvedLots(self.assignments)
        self.holders: Bools = np.eye(len(structure.labels), self.field.size, dtype=bool)  # (slots, teams)

    def keep(self, assignments: list[Assignment]) -> None:
        self.assignments = assignments
        self.lots = ResolvedLots(assignments)

    def look_ahead(self, stages: Iterable[Stage]) -> None:
        for stage in stages:
            self.holders[stage.outputs] = stage.possible(self)

    def sure_team(self, slot: int) -> int | None:
        """The only team that can fill the slot, which may be nobody."""
        (teams,) = self.holders[slot].nonzero()
        return int(teams[0]) if len(teams) == 1 else None

    def maybe_in(self, slots: Iterable[int]) -> Bools:
        return np.any(self.holders[list(slots)], axis=0)

    def surely_in(self, slots: Collection[int]) -> Bools:
        """(teams,). Working backwards, a team is safe in a stage if every output that it can fill is safe."""
        safe = np.zeros_like(self.holders)
        safe[list(slots)] = True
        for stage in reversed(self.structure.stages):
            if stage.outputs.start <= max(slots, default=0):
                holders = self.holders[stage.outputs]
                safe[list(stage.inputs)] |= ~np.any(holders & ~safe[stage.outputs], axis=0)
        return np.append(safe.diagonal()[: len(self.field)], False)

    def explain(self, assignment: Assignment, slot: int, team: int) -> Iterator[Assignment]:
        """Each way in which the team is the one in the slot."""
        stage = self.structure.producers[slot]
        if self.sure_team(slot) == team:
            yield assignment
        elif stage and self.holders[slot, team]:
            yield from stage.explain(self, assignment, slot - stage.outputs.start, team)

    def revealed(self, before: Assignment, after: Assignment) -> list[Stage]:
        """The stages of whose lots the second assignment knows more."""
        learnt = (lot for lot, own in after.places.items() if before.places.get(lot) != own)
        return [self.structure.stages[stage] for stage, _ in learnt]

    def shows_a_draw(self, before: Assignment, after: Assignment) -> bool:
        """Whether the second assignment knows more of a draw that had not been held by the replayed day."""
        return any(stage.by_lot and not self.was_drawn(stage) for stage in self.revealed(before, after))

    def was_drawn(self, stage: Stage) -> bool:
        """Whether it is a draw whose date is before the replayed day."""
        day = stage.keys.date if stage.by_lot else None
        return bool(day and self.until and day < self.until.date())

    def stage_named(self, match: Match) -> Stage | None:
        stages = (stage for stage in self.structure.stages if stage.plays and match.stage)
        return next((stage for stage in stages if stage_key(stage.name) == match.stage), None)


class Batch:
    """Many runs of the whole competition. Arrays keep the runs on their last axis, in narrow integers."""

    def __init__(
        self, progress: Progress, sampling: SamplingTables, runs: int, streams: RandomStreams
    ) -> None:
        self.progress, self.field = progress, progress.field
        self.sampling, self.runs, self.streams = sampling, runs, streams
        self.assignment = progress.lots.choose(runs, streams.rng)
        self.played: dict[Stage, Any] = {}

    def play(self, prepared: Mapping[Stage, Any]) -> None:
        for stage, own in prepared.items():
            self.played[stage] = stage.play(self, own)

    def teams(self, slots: Sequence[int]) -> Ints:
        """(slots, runs)"""
        teams = self.lineup(slots)
        return teams if teams.shape[1] == self.runs else teams.repeat(self.runs, axis=1)

    def lineup(self, slots: Sequence[int]) -> Ints:
        """The same, but (slots, 1) if no run can differ from another."""
        rows_of: dict[Stage | None, list[int]] = defaultdict(list)
        for row, slot in enumerate(slots):
            rows_of[self.progress.structure.producers[slot]].append(row)
        parts = [self._teams_from(stage, [slots[row] for row in rows]) for stage, rows in rows_of.items()]
        if len(parts) == 1:
            return parts[0]
        teams = np.empty((len(slots), max((part.shape[1] for part in parts), default=1)), self.field.dtype)
        for rows, part in zip(rows_of.values(), parts, strict=True):
            teams[rows] = part
        return teams

    def _teams_from(self, stage: Stage | None, slots: Sequence[int]) -> Ints:
        if stage is None:
            return np.array(slots, self.field.dtype)[:, None]
        return self.played[stage].teams_in([slot - stage.outputs.start for slot in slots])

    def settle(self, stage: Stage, lot: int, teams: Ints, ranks: Ints) -> None:
        """Put (items, runs) ranks right, in place, where real pairings show how lots fell."""
        self.progress.lots.impose((stage.number, lot), ranks, self.assignment)


def among(teams: Ints, others: Ints) -> Bools:
    """Whether each of (k, runs or 1) teams is one of that run's (m, runs or 1) others."""
    if len(others) == 1:
        return teams == others
    if teams.shape[1] < others.shape[1] and len(teams) > MANY_TEAMS:
        runs_of = runs_by_team(others, int(max(teams.max(), others.max())) + 1)
        return as_events(runs_of[teams[:, 0]], others.shape[1])
    return count_pairs(np.equal, others, teams) != 0

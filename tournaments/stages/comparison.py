"""A comparison puts teams from different slots in order: best thirds, seeds, or those next in a ranking."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import combinations, groupby, pairwise
from typing import Literal

import numpy as np
from pydantic import Field as Key

from ...core.arrays import Bools, Floats, Ints
from ...data.documents import Section
from ...data.errors import InputError, list_some
from ..field import MAX_TEAMS, ranking_of
from ..live.assignments import Assignment
from ..ranking.bounds import Interval, possible_order
from ..ranking.order import Lots, order_in_words, rank, ranking_steps
from ..ranking.results import Facts, Results
from ..ranking.tables import MAX_GROUP_SIZE, Picker, RankedTable, in_each_run, pick
from ..ranking.tie_breakers import RECORD
from ..slots import positions_in
from .base import Batch, Labels, Name, Names, Progress, Stage, StageKeys, Structure, among
from .table import Table

MAX_GROUPS_IN_TABLE = 16
FROM_A_TABLE = ("position", *RECORD, "cards")
MEASURES = (*FROM_A_TABLE, "listed", "ranking", "lots")
PRESENT = "present"  # always compared first, so that empty slots come last


class Condition(Section):
    filled: Labels
    count: int = Key(ge=0, description="How many of the slots must hold a team")


class AllocationRules(Section):
    against_top: int | None = Key(
        default=None, ge=2, description="Count only matches against so many of each group"
    )
    opponents: list[Name] = Key(default=[], description="The slots that meet the best: the table's columns")
    table: list[Name] = Key(default=[], description="A row for each set of groups that can supply them")


class ComparisonKeys(StageKeys, AllocationRules):
    kind: Literal["comparison"] = "comparison"
    teams: Labels = Key(min_length=1, description="The slots to put in order")
    left_out: Labels = Key(default=[], alias="except", description="Leave out the teams in these slots")
    only: Labels = Key(default=[], description="Leave out the teams that are not in these slots")
    by: Labels = Key(default=[], description="What counts, in order")
    record: Name | None = Key(default=None, description="The table whose positions and results count")
    ranking: Names = Key(default=[], description="A ranking for this comparison alone")
    when: Condition | None = None
    advance: int | None = Key(default=None, ge=1, description="How many go on")
    standings: bool = Key(default=False, description="Whether the standings show it")


class Compared:
    """Arrays are (entries, runs), or have a single run if nothing can change them.

    Parameters
    ----------
    teams, ranks
        With `nobody`, who ranks last, for a team that is left out.
    allocated : (advance, runs)
        Where a table says who fills the first slots.
    """

    def __init__(self, teams: Ints, ranks: Ints, nobody: int, allocated: Ints | None = None) -> None:
        self.teams, self.ranks, self.nobody = teams, ranks, nobody
        self._picked = dict(enumerate(teams[ranks[:, 0].argsort()])) if teams.shape[1] == 1 else {}
        if allocated is not None:
            self._picked |= enumerate(allocated)

    def teams_in(self, outputs: Sequence[int]) -> Ints:
        if missing := [output for output in outputs if output not in self._picked]:
            self._pick(missing)
        return np.array([self._picked[output] for output in outputs])

    def _pick(self, outputs: Sequence[int]) -> None:
        """Only entries whose teams come near a rank are searched for it. Where none has it, it is empty."""
        marks = self.teams ^ self.nobody
        best, worst = self.ranks.min(axis=1), (self.ranks * (marks != 0).view(np.uint8)).max(axis=1)
        for output in outputs:
            near = np.flatnonzero((best <= output) & (output <= worst))
            rows = slice(near[0], near[-1] + 1) if len(near) else slice(0)
            self._picked[output] = pick(marks[rows], self.ranks[rows] == output) ^ self.nobody


@dataclass(frozen=True, eq=False)
class ComparisonOutlook:
    ranks: Bools  # (entries, ranks), before any real pairing is heeded
    present: Bools  # (entries, teams): who may be compared there
    doubtful: Bools = field(default_factory=lambda: np.zeros(0, bool))  # (teams,): who may be left out


class Comparison(Stage):
    """Its outputs are the ranks, and one more for all the teams that it leaves out."""

    keys_type = ComparisonKeys
    takes_teams = False

    def __init__(self, keys: ComparisonKeys, structure: Structure) -> None:
        self.keys, self.field = keys, structure.field
        entries = list(dict.fromkeys(structure.select(keys.teams)))
        if len(entries) >= MAX_TEAMS:
            raise InputError(f"teams: the limit is {MAX_TEAMS - 1} slots.")
        if keys.advance and keys.advance > len(entries):
            raise InputError(f"advance: there are only {len(entries)} teams to compare.")
        self.left_out, self.only = structure.select(keys.left_out), structure.select(keys.only)
        self.condition = structure.select(keys.when.filled) if keys.when else []
        source, *others = structure.sources(entries)
        self.may_repeat = bool(others)
        own_table = source if isinstance(source, Table) and not others else None
        self.by = keys.by or (["points", "goal_difference", "goals"] if own_table else ["listed"])
        ranking_steps(self.by, "by", MEASURES)
        self.table = self._record(structure, own_table)
        self.direct = self.table is not None and self.table is own_table
        self.can_be_short = bool(
            others or self.left_out or self.only or keys.when or not (own_table or source is None)
        )
        self.ranking = (
            ranking_of(self.field.index, keys.ranking, "ranking") if keys.ranking else self.field.ranking
        )
        self.optional = keys.when is not None
        labels = [f"{keys.name} {place}" for place in range(1, len(entries) + 1)]
        structure.add(self, keys.name, entries, [*labels, f"left out of {keys.name}"])
        self.structure, self.fixed_order = structure, self._fixed_order()
        self.allocation = self._allocation(own_table) if keys.table else None

    def _fixed_order(self) -> Ints | None:
        """The entries from best to worst, where no result or lot has a say in it."""
        if self.by[0] == "listed":
            return np.arange(len(self.inputs))
        if self.by[0] == "ranking" and max(self.inputs) < len(self.field):
            places = self.ranking[list(self.inputs)]
            return None if np.isnan(places).any() else places.argsort()
        return None

    def _record(self, structure: Structure, own_table: Table | None) -> Table | None:
        if not set(self.by) & set(FROM_A_TABLE):
            return None
        if self.keys.record:
            return structure.named(self.keys.record, Table, "record")
        if not isinstance(table := own_table or structure.latest_table, Table):
            raise InputError("by: no table comes before this comparison, so the teams have no record.")
        return table

    def _allocation(self, table: Table | None) -> Ints:
        """(rows, advance): the entry whose team meets each of `opponents`."""
        keys = self.keys
        groups = (
            [table.group_names[table.places[slot - table.outputs.start][0]] for slot in self.inputs]
            if table
            else []
        )
        if len(set(groups)) != len(self.inputs) or self.can_be_short:
            raise InputError("table: it needs `teams` to be one place from each group.")
        if len(keys.opponents) != keys.advance:
            raise InputError(
                f"opponents: list the {keys.advance or '`advance`'} slots that head the table's columns."
            )
        if len(groups) > MAX_GROUPS_IN_TABLE:
            raise InputError(
                f"table: the limit is {MAX_GROUPS_IN_TABLE} groups. Use `{keys.name} 1` and so on."
            )
        rows: dict[frozenset[str], list[int]] = {}
        for text in keys.table:
            row = text.split() if " " in text or text in groups else list(text)
            if not len(row) == len(set(row) & set(groups)) == keys.advance:
                raise InputError(f"table: {text!r} should name {keys.advance} different groups.")
            if frozenset(row) in rows:
                raise InputError(f"table: {text!r} has the same groups as an earlier row. Keep one.")
            rows[frozenset(row)] = [groups.index(name) for name in row]
        for chosen in combinations(groups, len(keys.opponents)):
            if frozenset(chosen) not in rows:
                raise InputError(f"table: add a row for the groups {' '.join(chosen)}.")
        return np.array(list(rows.values()))

    def select(self, text: str) -> Sequence[int]:
        count = self.keys.advance or len(self.inputs)
        return [
            self.outputs[at]
            for at in (positions_in(text, len(self.inputs), self.name) if text else range(count))
        ]

    def facing(self, opponent: str) -> int | None:
        """The output that the allocation table gives to the opponent with this label."""
        opponents = self.keys.opponents if self.allocation is not None else []
        return self.outputs[opponents.index(opponent)] if opponent in opponents else None

    def role_of(self, slot: int) -> object:
        read_on = any(set(self.outputs) & set(stage.inputs) for stage in self.structure.stages)
        if slot in self.outputs or (slot in self.inputs and "listed" in self.by and read_on):
            return slot
        return slot in self.inputs, slot in self.left_out, slot in self.only, slot in self.condition

    def describe(self) -> list[str]:
        keys = self.keys
        as_listed = list(self.by) == ["listed"]
        sentences = [f"{'Takes, in this order' if as_listed else 'Compares'}: {list_some(keys.teams, 60)}."]
        if keys.left_out:
            sentences.append(f"Leaves out those in: {', '.join(keys.left_out)}.")
        if keys.only:
            sentences.append(f"Keeps only those in: {', '.join(keys.only)}.")
        if not as_listed:
            record = f", by the table `{self.table.name}`" if self.table else ""
            sentences.append(f"Order{record}: {order_in_words(ranking_steps(self.by, 'by', MEASURES))}.")
        if keys.against_top:
            sentences.append(f"Only matches against the first {keys.against_top} of each group count.")
        if keys.when:
            sentences.append(
                f"Held only if exactly {keys.when.count} of {', '.join(keys.when.filled)} are filled."
            )
        if keys.advance:
            by_table = ", and a table of their groups says whom they meet" if keys.table else ""
            sentences.append(f"The first {keys.advance} go on{by_table}.")
        return sentences

    # What is still possible

    def _presence(self, progress: Progress) -> tuple[Bools, Bools]:
        """(entries, teams): who may be compared in each entry, and who may be in it yet left out."""
        holders = progress.holders[list(self.inputs)]
        present, absent = holders.copy(), np.zeros_like(holders)
        if self.left_out:
            present &= ~progress.surely_in(self.left_out)
            absent |= progress.maybe_in(self.left_out)
        if self.only:
            present &= progress.maybe_in(self.only)
            absent |= ~progress.surely_in(self.only)
        if self.may_repeat:
            sure = holders & (holders.sum(axis=1, keepdims=True) == 1)
            present &= sure.cumsum(axis=0) == sure
            absent |= holders.cumsum(axis=0) > holders
        if self.keys.when:
            fewest, most = self._filled(progress)
            present &= fewest <= self.keys.when.count <= most
            absent |= not fewest == self.keys.when.count == most
        present[:, -1], absent[:, -1] = False, True
        return present, absent & holders

    def _filled(self, progress: Progress) -> tuple[int, int]:
        """The fewest and the most of the slots under `when` that can hold a team."""
        watched = progress.holders[self.condition]
        return int((~watched[:, -1]).sum()), int(watched[:, :-1].any(axis=1).sum())

    def is_in_doubt(self, progress: Progress) -> bool:
        """Whether it may be held, and may not."""
        fewest, most = self._filled(progress)
        return self.keys.when is not None and fewest < most and fewest <= self.keys.when.count <= most

    def _intervals(self, progress: Progress, entries: Ints, teams: Ints) -> Iterator[Interval]:
        """Bounds on each measure, for candidates that are these teams in these entries."""
        table, unbounded = self.table, np.full(len(teams), np.inf)
        done = np.zeros(self.field.size, bool)
        for outlook in table.outlooks(progress) if table else ():
            done[outlook.endings.teams] = outlook.finished
        stands = table.as_it_stands(progress, max(table.sizes)) if table and done.any() else None
        for name in self.by:
            if name == "listed":
                yield Interval(-entries.astype(float), -entries.astype(float))
            elif name in ("ranking", "cards", "lots"):
                values = {"ranking": self.ranking, "cards": self._facts(progress).cards}.get(name)
                values = unbounded * np.nan if values is None else -values[teams]
                yield Interval(values, values, np.isnan(values))
            else:
                low, high = self._open_bounds(progress, name, entries, teams)
                if stands and name != "position":
                    values = stands.of_teams(teams[:, None])(stands.record(name, self.keys.against_top))
                    low = np.where(done[teams], values.min(axis=1), low)
                    high = np.where(done[teams], values.max(axis=1), high)
                yield Interval(low, high)

    def _open_bounds(
        self, progress: Progress, name: str, entries: Ints, teams: Ints
    ) -> tuple[Floats, Floats]:
        """As far as an unfinished table tells."""
        table = self.table
        assert table
        if name == "position":
            worth = np.array([MAX_GROUP_SIZE - position for _, position in table.places], float)
            there = progress.holders[table.outputs][:, teams]
            if self.direct:
                there = there & (np.array(table.outputs)[:, None] == np.take(self.inputs, entries))
            low = np.where(there, worth[:, None], np.inf).min(axis=0)
            return np.where(progress.surely_in(table.outputs)[teams], low, 0), (there * worth[:, None]).max(
                axis=0
            )
        if name != "points":
            return np.full(len(teams), -np.inf), np.full(len(teams), np.inf)
        bounds = np.repeat(table.points_range(progress)[:, None], len(self.inputs), axis=1)
        for entry, slot in enumerate(self.inputs if self.direct else ()):
            group, position = table.places[slot - table.outputs.start]
            endings = table.outlooks(progress)[group].endings
            bounds[:, entry, endings.teams] = endings.points_at(position, table.sizes[group])
        low, high = bounds[:, entries, teams]
        dropped = max(max(table.sizes) - (self.keys.against_top or MAX_GROUP_SIZE), 0)
        most_dropped = dropped * (table.match_count if table.keys.fixtures else table.keys.meetings)
        return low - most_dropped * table.keys.points.win, high

    def _facts(self, progress: Progress) -> Facts:
        unknown = np.full(self.field.size, np.nan)
        facts = self.table.results(progress).final_facts if self.table else Facts(unknown, unknown, unknown)
        return replace(facts, ranking=self.ranking)

    def possible(self, progress: Progress) -> Bools:
        count, (present, absent) = len(self.inputs), self._presence(progress)
        entries, teams = np.nonzero(present)
        ahead, behind = possible_order(entries, count, self._intervals(progress, entries, teams))
        others = entries[:, None] != np.arange(count)
        sure, filled = ~absent.any(axis=1), present.any(axis=1)
        # Each team that may be left out empties only one entry, however many it might be in.
        emptied = count if self.may_repeat else absent[:, :-1].any(axis=0).sum()
        surely_ahead = others & ~ahead & filled
        best = np.maximum(
            (surely_ahead & sure).sum(axis=1), (surely_ahead & ~absent[:, -1]).sum(axis=1) - emptied
        )
        worst = (behind & filled).sum(axis=1)
        places = np.arange(count)
        ranks = np.zeros((count, self.field.size, count), bool)
        ranks[entries, teams] = (best[:, None] <= places) & (places <= worst[:, None])
        ranks[~sure, -1] = places >= max(sure.sum(), (~absent[:, -1]).sum() - emptied)
        doubtful = np.append(
            np.any(absent[:, :-1], axis=0) & ~np.any((present & ~absent)[:, :-1], axis=0), False
        )
        by_entry = np.any(ranks, axis=1)
        progress.outlooks[self] = ComparisonOutlook(by_entry, present, doubtful)
        narrowed = progress.lots.narrow((self.number, 0), by_entry)
        holders = np.logical_or.reduce(ranks & narrowed[:, None], axis=0).T
        if self.allocation is not None:
            advance = self.allocation.shape[1]
            going_on = np.logical_or.reduce(ranks[..., :advance], axis=2)
            holders[:advance] = np.any(np.take(going_on, self._rows_allowing(narrowed), axis=0), axis=0)
            may_fail = np.any(narrowed[:, advance:], axis=1)
            holders[advance:] = np.any(ranks[may_fail, :, advance:], axis=(0, 2))
        return np.vstack([holders, doubtful])

    def _rows_allowing(self, ranks: Bools) -> Ints:
        """The allocation's rows that remain, given the (entries, ranks) that are still open."""
        assert self.allocation is not None
        advance = self.allocation.shape[1]
        can_advance, must_advance = np.any(ranks[:, :advance], axis=1), ~np.any(ranks[:, advance:], axis=1)
        complete = must_advance[self.allocation].sum(axis=1) == must_advance.sum()
        return self.allocation[can_advance[self.allocation].all(axis=1) & complete]

    def explain(
        self, progress: Progress, assignment: Assignment, output: int, team: int
    ) -> Iterator[Assignment]:
        outlook: ComparisonOutlook = progress.outlooks[self]
        watched = progress.structure.sources([*self.inputs, *self.left_out, *self.only]) | {self.table}
        if output == len(self.inputs) or not all(stage.is_over(progress) for stage in watched if stage):
            return
        for entry in np.flatnonzero(outlook.present[:, team]).tolist():
            for way in progress.explain(assignment, self.inputs[entry], team):
                for kept in self._kept(progress, way, team):
                    yield from self._placed(kept, entry, output, outlook.ranks)

    def _kept(self, progress: Progress, assignment: Assignment, team: int) -> Iterator[Assignment]:
        """Each way in which lots put the team outside the slots of `except`."""
        stage = next(
            (self.structure.producers[slot] for slot in self.left_out if progress.holders[slot, team]), None
        )
        if stage is None:
            yield assignment
            return
        for slot in stage.outputs:
            if slot not in self.left_out:
                yield from progress.explain(assignment, slot, team)

    def _placed(self, assignment: Assignment, entry: int, output: int, ranks: Bools) -> Iterator[Assignment]:
        lot = self.number, 0
        if self.allocation is None:
            yield from assignment.pin(lot, entry, output, ranks)
        elif lot in assignment.places:
            if assignment.places[lot][entry] == output:
                yield assignment
        elif output < self.allocation.shape[1]:
            # Only the set of groups matters, so a row is pinned as an order that starts with its groups.
            rows = self._rows_allowing(ranks)
            for row in rows[rows[:, output] == entry].tolist():
                order = dict.fromkeys([*row, *range(len(self.inputs))])
                places = {**assignment.places, lot: {item: place for place, item in enumerate(order)}}
                yield replace(assignment, places=places, weight=assignment.weight / len(rows))

    # The runs

    def prepare(self, progress: Progress, matches: object) -> Ints | None:
        """(advance, sets of entries as bits): the entry that fills each slot."""
        if self.allocation is None:
            return None
        sets = (1 << self.allocation).sum(axis=1)
        by_set = np.zeros((self.allocation.shape[1], sets.max() + 1), np.uint8)
        by_set[:, sets] = self.allocation.T
        return by_set

    def play(self, batch: Batch, prepared: Ints | None) -> Compared:
        teams = self._teams_compared(batch)
        table = batch.played[self.table] if self.table else None
        ranks = self.ranks(batch.progress, table, teams, batch.streams.lots)
        if ranks.shape[1] == batch.runs:
            batch.settle(self, 0, teams, ranks)
        if prepared is None:
            return Compared(teams, ranks, self.field.nobody)
        bits = 1 << np.arange(len(ranks), dtype=np.uint16)[:, None]
        advancing = ((ranks < len(prepared)) * bits).sum(axis=0, dtype=np.uint16)
        return Compared(teams, ranks, self.field.nobody, in_each_run(teams, prepared.take(advancing, axis=1)))

    def _teams_compared(self, batch: Batch) -> Ints:
        if not self.can_be_short:
            return batch.teams(self.inputs) if self.fixed_order is None else batch.lineup(self.inputs)
        nobody = self.field.dtype.type(self.field.nobody)
        left_out, only = batch.lineup(self.left_out), batch.lineup(self.only)
        sources = groupby(self.inputs, self.structure.producers.__getitem__)
        parts = [(source, batch.lineup(list(slots))) for source, slots in sources]
        not_held = []
        if self.keys.when:
            filled = (batch.teams(self.condition) != nobody).sum(axis=0, dtype=np.uint8)
            not_held.append(filled != self.keys.when.count)
        compared, start = np.empty((len(self.inputs), batch.runs), nobody.dtype), 0
        for number, (source, teams) in enumerate(parts):
            earlier = [others for other, others in parts[:number] if other is not source]
            elsewhere = [others for others in (left_out, *earlier) if len(others)]
            by_width = groupby(elsewhere, lambda others: others.shape[1])
            reasons = not_held + [among(teams, np.concatenate(list(alike))) for _, alike in by_width]
            if self.only:
                reasons.append(~among(teams, only))
            absent = reduce(np.bitwise_or, [reason.view(np.uint8) for reason in reasons], np.uint8(0))
            compared[start : start + len(teams)] = teams + (nobody - teams) * absent
            start += len(teams)
        return compared

    def picker(self, table: RankedTable, teams: Ints) -> Picker:
        assert self.table
        if self.direct:
            return table.at_places([slot - self.table.outputs.start for slot in self.inputs])
        return table.of_teams(teams)

    def ranks(self, progress: Progress, table: RankedTable | None, teams: Ints, lots: Lots) -> Ints:
        """(entries, runs)"""
        if self.fixed_order is not None:
            return ranks_in_order(teams != self.field.nobody, self.fixed_order)
        measures: dict[str, Ints] = {}
        names, narrow = [], np.min_scalar_type(-len(teams) - 1)
        if self.can_be_short:
            # Empty entries are not level with each other, or every run would need every tie-breaker.
            empty = teams == self.field.nobody
            measures[PRESENT] = empty.view(np.int8) * -empty.any(axis=1).cumsum(dtype=narrow)[:, None]
            names.append(PRESENT)
        if "listed" in self.by:
            measures["listed"] = np.broadcast_to(-np.arange(len(teams), dtype=narrow)[:, None], teams.shape)
        for is_record, run in groupby(self.by, lambda name: name in ("position", *RECORD)):
            own = tuple(run)
            if table and is_record:
                records = self._records(table, teams, own)
                own = tuple(f"record {len(names) + number}" for number in range(len(records)))
                measures |= zip(own, records, strict=True)
            names += own
        steps = ranking_steps(names, "by", names, in_one_go=len(names))
        return rank(Results.of_records(teams, self._facts(progress), measures), steps, lots)

    def _records(self, table: RankedTable, teams: Ints, names: tuple[str, ...]) -> list[Ints]:
        if not self.direct:
            return table.standing_of(teams, names, self.keys.against_top)
        picker = self.picker(table, teams)
        return [picker(table.record(name, self.keys.against_top)) for name in names]


def ranks_in_order(present: Bools, order: Ints) -> Ints:
    """(entries, runs): those that are present in the given order, and then the others."""
    ahead, counted = np.zeros(present.shape, np.uint8), present.view(np.uint8)
    for entry, following in pairwise(order.tolist()):
        np.add(ahead[entry], counted[entry], out=ahead[following])
    # The others fill the list from its end.
    listed_after = (len(order) - 1 - order.argsort()).astype(np.uint8)
    return ahead + (~present).view(np.uint8) * listed_after[:, None]

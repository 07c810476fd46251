"""A draw puts teams into groups or ties by lot, under limits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np
from pydantic import Field as Key

from ...core.arrays import Bools, Ints, of_runs
from ...data.documents import Section
from ...data.errors import InputError, list_some, suggest
from ...data.spec import Texts
from ..field import MAX_TEAMS
from ..live.assignments import FREE, Assignment
from ..ranking.tables import MAX_GROUP_SIZE, pick
from ..slots import places_in
from .base import Batch, Day, Labels, Name, Progress, Stage, StageKeys, Structure, among

if TYPE_CHECKING:
    from ..draws import Drawer

MAX_TURNS = 8  # teams in a group that is drawn under limits
MAX_LIMITS = 32
RESHUFFLES = 50  # of a pot that is dealt in several turns, until its turns allow a legal draw
Count = Annotated[int, Key(ge=0, le=MAX_GROUP_SIZE)]


class Limit(Section):
    min: Count = 0
    max: Count = 1
    groups: Texts = Key(default=[], description="The groups that it holds in; by default, all")


class DrawRules(Section):
    pots: list[Annotated[Labels, Key(min_length=1)]] = Key(
        min_length=1, max_length=MAX_TURNS, description="Emptied in turn. A group takes one team of each"
    )
    into: int | None = Key(default=None, ge=1, le=MAX_TEAMS, description="How many groups there are")
    fixed: dict[Name, Name] = Key(default={}, description="A team: the group that it is placed in")
    allowed: dict[Name, Texts] = Key(
        default={}, description="A team or slots: the groups that they may go to"
    )
    confederations: dict[Name, Labels] = Key(default={}, description="A name: its teams or slots")
    limits: dict[Name, Count | Limit] = Key(
        default={}, description="A confederation: how many of its teams a group may have (1 if not given)"
    )
    apart: list[Labels] = Key(default=[], description="Sets of teams or slots, of which a group may have one")
    method: Literal["ball_by_ball", "uniform"] = "ball_by_ball"


class DrawKeys(StageKeys, DrawRules):
    kind: Literal["draw"] = "draw"
    date: Day | None = Key(default=None, description="After this day, a replay knows how the draw fell")

    def entrants(self) -> list[str]:
        return [label for pot in self.pots for label in pot]


@dataclass(frozen=True, eq=False)
class Pot:
    balls: range  # among the stage's inputs, and its places among the outputs
    groups: Ints  # (places,): the group that each place is in
    turns: int


@dataclass(frozen=True, eq=False)
class Drawn:
    teams: Ints  # (outputs, runs)

    def teams_in(self, outputs: Sequence[int]) -> Ints:
        return self.teams.take(outputs, axis=0)


class Draw(Stage):
    keys_type = DrawKeys
    by_lot = True

    def __init__(self, keys: DrawKeys, structure: Structure, pots: list[list[int]] | None = None) -> None:
        """A round that draws some of its own sides gives their slots as `pots`."""
        self.keys, self.field = keys, structure.field
        pots = pots or [structure.select(pot) for pot in keys.pots]
        count = keys.into or max(map(len, pots))
        self.group_names = [ascii_uppercase[at] if count <= 26 else str(at + 1) for at in range(count)]
        self.pots = lay_out_pots([len(pot) for pot in pots], count)
        self.group_of = np.concatenate([pot.groups for pot in self.pots])
        seats = [int((self.group_of[:place] == group).sum()) for place, group in enumerate(self.group_of)]
        labels = [
            f"{keys.name} {s + 1}{self.group_names[g]}" for s, g in zip(seats, self.group_of, strict=True)
        ]
        self.allowed = [
            (structure.select([label]), self._groups(own, "allowed")) for label, own in keys.allowed.items()
        ]
        self.allowed += [
            ([self.field.number(team, "fixed")], self._groups([own], "fixed"))
            for team, own in keys.fixed.items()
        ]
        self.limits = self._limits(structure)
        structure.add(self, keys.name, [slot for pot in pots for slot in pot], labels)
        self.groups: dict[str, Sequence[int]] = {
            name: [self.outputs[place] for place in np.flatnonzero(self.group_of == group)]
            for group, name in enumerate(self.group_names)
        }
        self.constrained = bool(self.allowed or self.limits)
        if self.constrained:
            self._set_up_drawers()
            if all(slot < len(self.field) for slot in self.inputs):
                self._check_a_draw_exists()

    def _groups(self, names: Sequence[str], key: str) -> Bools:
        for name in names:
            if name not in self.group_names:
                raise InputError(f"{key}: {name!r} is not a group from A to {self.group_names[-1]}.")
        return np.isin(self.group_names, names or self.group_names)

    def _limits(self, structure: Structure) -> list[tuple[list[int], Limit]]:
        keys = self.keys
        for name in keys.limits.keys() - keys.confederations.keys():
            raise InputError(
                f"limits: {name!r} is not in `confederations`. {suggest(name, keys.confederations)}"
            )
        limits = []
        for name, labels in keys.confederations.items():
            limit = keys.limits.get(name, 1)
            limits.append((structure.select(labels), limit if isinstance(limit, Limit) else Limit(max=limit)))
        return limits + [(structure.select(labels), Limit()) for labels in keys.apart]

    def _set_up_drawers(self) -> None:
        from ..draws import Drawer  # which most formats need not wait for

        turns = [groups for pot in self.pots for groups in np.split(pot.groups, pot.turns)]
        if len(self.group_names) > 26 or len(turns) > MAX_TURNS or len(self.limits) > MAX_LIMITS:
            raise InputError(
                f"a draw with limits may have 26 groups of {MAX_TURNS} teams, and {MAX_LIMITS} limits."
            )
        seats = np.array([np.isin(np.arange(len(self.group_names)), groups) for groups in turns])
        least, most = np.zeros((2, len(self.limits), len(self.group_names)), int)
        for number, (_, limit) in enumerate(self.limits):
            holds = self._groups(limit.groups, "limits")
            least[number], most[number] = (
                limit.min * holds,
                np.where(holds, min(limit.max, len(turns)), len(turns)),
            )
        self.least, self.most = least, most
        self.drawer = Drawer(seats, least, most, self.keys.method)
        self.free_drawer = Drawer(seats, least[:0], most[:0], self.keys.method)
        # Each ball's turn, and the output for a turn and a group.
        self.turn_of = np.repeat(np.arange(len(turns)), seats.sum(axis=1))
        self.place_of = (np.cumsum(seats).reshape(seats.shape) - 1).astype(np.uint8)

    def _check_a_draw_exists(self) -> None:
        for team, group in self.keys.fixed.items():
            if self.field.number(team, "fixed") not in self.inputs:
                raise InputError(f"fixed: {team} must be in a pot.")
            rivals = [self.field.index.find(other) for other, own in self.keys.fixed.items() if own == group]
            for number, pot in enumerate(self.pots, 1):
                if sum(self.inputs[ball] in rivals for ball in pot.balls) > pot.turns:
                    raise InputError(f"fixed: group {group} would have two teams of pot {number}.")
        members = np.array([np.isin(self.inputs, slots) for slots, _ in self.limits], bool)
        members = members.reshape(len(self.limits), len(self.inputs))
        for name, inside, least, most in zip(
            self.keys.confederations, members, self.least, self.most, strict=False
        ):
            if not least.sum() <= inside.sum() <= most.sum():
                raise InputError(
                    f"limits: the {inside.sum()} teams of {name} cannot be spread with "
                    f"{least.max()} to {most.min()} in each group. Change its limit."
                )
        allowed = as_bits(self._allowed_groups()[np.arange(len(self.inputs)), self.inputs])
        rng = np.random.default_rng(0)
        if self._legal_places(self.drawer, members[..., None], allowed[:, None], 1, rng)[1].any():
            raise InputError("no draw was found that keeps the limits and the fixed teams. Loosen a limit.")

    def select(self, text: str) -> Sequence[int]:
        return places_in(text, self.groups)

    def role_of(self, slot: int) -> object:
        everywhere = all(len(pot.balls) >= len(self.group_names) for pot in self.pots)
        alike = everywhere and not self.allowed and not any(limit.groups for _, limit in self.limits)
        for number, pot in enumerate(self.pots):
            if slot - self.outputs.start in pot.balls:
                return number if alike else slot
        pots = [slot in [self.inputs[ball] for ball in pot.balls] for pot in self.pots]
        return (*pots, *(slot in slots for slots, _ in (*self.allowed, *self.limits)))

    def describe(self) -> list[str]:
        keys, count = self.keys, len(self.group_names)
        if not keys.pots:
            return []
        how = "ball by ball" if keys.method == "ball_by_ball" else "with every legal draw equally likely"
        sentences = [f"A draw into {count} groups, {how}."]
        sentences += [f"Pot {number}: {', '.join(pot)}." for number, pot in enumerate(keys.pots, 1)]
        if keys.fixed:
            sentences.append(
                f"Placed: {', '.join(f'{team} ({group})' for team, group in keys.fixed.items())}."
            )
        sentences += [f"Only in {', '.join(groups)}: {label}." for label, groups in keys.allowed.items()]
        for (name, labels), (_, limit) in zip(keys.confederations.items(), self.limits, strict=False):
            amount = f"{limit.min} to {limit.max}" if limit.min else f"at most {limit.max}"
            where = f"Each of {', '.join(limit.groups)}" if limit.groups else "A group"
            sentences.append(f"{where} has {amount} of {name}: {list_some(labels, 20)}.")
        return sentences + [f"Kept apart: {', '.join(labels)}." for labels in keys.apart]

    def _allowed_groups(self) -> Bools:
        """(balls, teams, groups), as far as it does not depend on the run."""
        allowed = np.ones((len(self.inputs), self.field.size, len(self.group_names)), bool)
        for slots, groups in self.allowed:
            allowed[np.isin(self.inputs, slots)] &= groups
            allowed[:, [slot for slot in slots if slot < len(self.field)]] &= groups
        return allowed

    def _moves(self, progress: Progress, pot: Pot) -> Bools:
        """(balls, teams, places): who can come out of the pot, and where to."""
        holders = progress.holders[[self.inputs[ball] for ball in pot.balls]]
        moves = holders[..., None] & self._allowed_groups()[pot.balls][..., pot.groups]
        places = progress.lots.narrow((self.number, self.pots.index(pot)), np.any(moves, axis=1))
        bound = places.sum(axis=1, keepdims=True) == 1
        return moves & (places & (bound | ~np.any(places & bound, axis=0)))[:, None]

    def possible(self, progress: Progress) -> Bools:
        moves = [self._moves(progress, pot) for pot in self.pots]
        progress.outlooks[self] = [np.any(own, axis=1) for own in moves]
        return np.concatenate([np.any(own, axis=0).T for own in moves])

    def explain(
        self, progress: Progress, assignment: Assignment, output: int, team: int
    ) -> Iterator[Assignment]:
        number, pot = next((number, pot) for number, pot in enumerate(self.pots) if output in pot.balls)
        for item, ball in enumerate(pot.balls):
            for way in progress.explain(assignment, self.inputs[ball], team):
                yield from way.pin(
                    (self.number, number), item, output - pot.balls.start, progress.outlooks[self][number]
                )

    def play(self, batch: Batch, prepared: None) -> Drawn:
        teams = batch.lineup(self.inputs)
        places = self._under_limits(batch, teams) if self.constrained else self._shuffled(batch, teams)
        drawn = np.empty((len(teams), batch.runs), teams.dtype)
        for pot in self.pots:
            own = slice(pot.balls.start, pot.balls.stop)
            for place in pot.balls:
                drawn[place] = pick(teams[own], places[own] == place)
        return Drawn(drawn)

    def _shuffled(self, batch: Batch, teams: Ints) -> Ints:
        """(balls, runs): each ball's place."""
        parts = []
        for number, pot in enumerate(self.pots):
            places = batch.streams.orders(len(pot.balls), batch.runs)
            batch.settle(self, number, teams[pot.balls], places)
            parts.append(places + np.uint8(pot.balls.start))
        return np.concatenate(parts)

    def _under_limits(self, batch: Batch, teams: Ints) -> Ints:
        members = [self._members(batch, teams, slots) for slots, _ in self.limits]
        shape = np.broadcast_shapes((len(teams), 1), *(each.shape for each in members))
        members = np.array([np.broadcast_to(each, shape) for each in members], bool).reshape(-1, *shape)
        allowed = pinned = self._pinned_groups(batch)
        for slots, groups in self.allowed:
            allowed = allowed & ~(self._members(batch, teams, slots).view(np.uint8) * as_bits(~groups))
        places = np.arange(len(teams), dtype=np.uint8)[:, None].repeat(batch.runs, axis=1)
        runs = np.flatnonzero(np.broadcast_to(teams.min(axis=0) != self.field.nobody, batch.runs))
        # The limits give way first, and only then the groups that some teams are bound to.
        for drawer, limits, groups in (
            (self.drawer, members, allowed),
            (self.free_drawer, members[:0, :, :1], allowed),
            (self.free_drawer, members[:0, :, :1], pinned),
        ):
            if len(runs) == batch.runs:
                places, failed = self._legal_places(drawer, limits, groups, len(runs), batch.streams.rng)
            elif len(runs):
                some = of_runs(limits, runs), of_runs(groups, runs)
                places[:, runs], failed = self._legal_places(drawer, *some, len(runs), batch.streams.rng)
            else:
                break
            runs = runs[failed]
        return places

    def _members(self, batch: Batch, teams: Ints, slots: list[int]) -> Bools:
        """(balls, runs or 1): whether each ball's team is in one of the slots."""
        found = np.isin(self.inputs, slots)[:, None]
        others = [slot for slot in slots if slot not in self.inputs]
        if not others:
            return found
        inside = among(teams, batch.lineup(others))
        if max(others) >= len(self.field):
            inside &= teams != self.field.nobody
        inside[found[:, 0]] = True
        return inside

    def _pinned_groups(self, batch: Batch) -> Ints:
        """(balls, runs or 1): the groups that real pairings leave to each ball, as bits."""
        every = as_bits(np.ones(len(self.group_names), bool))
        groups = np.full((len(self.inputs), len(batch.assignment)), every)
        for number, pot in enumerate(self.pots):
            for item, places in batch.progress.lots.pins.get((self.number, number), {}).items():
                own = places[batch.assignment]
                groups[pot.balls[item]] = np.where(own == FREE, every, 1 << pot.groups[own])
        return groups

    def _legal_places(
        self, drawer: "Drawer", members: Bools, allowed: Ints, runs: int, rng: np.random.Generator
    ) -> tuple[Ints, Bools]:
        """(balls, runs) places, and the runs that have no legal draw."""
        if all(pot.turns == 1 for pot in self.pots):
            groups, failed = drawer.draw(members, allowed, runs, rng)
            starts = np.repeat(
                [pot.balls.start - pot.groups[0] for pot in self.pots], [len(pot.balls) for pot in self.pots]
            )
            return groups + starts.astype(np.uint8)[:, None], failed
        places, failed = np.zeros((len(self.inputs), runs), np.uint8), np.ones(runs, bool)
        for _ in range(RESHUFFLES):
            left = np.flatnonzero(failed)
            if not len(left):
                break
            order = np.concatenate(
                [rng.permuted(np.tile(pot.balls, (len(left), 1)), axis=1).T for pot in self.pots]
            )
            dealt = members[:, order, left % members.shape[-1]], allowed[order, left % allowed.shape[-1]]
            groups, failed[left] = drawer.draw(*dealt, len(left), rng)
            places[order, left] = self.place_of[self.turn_of[:, None], groups % len(self.group_names)]
        return places, failed


def lay_out_pots(sizes: Sequence[int], groups: int) -> list[Pot]:
    pots, start = [], 0
    for size in sizes:
        if size > groups and size % groups:
            raise InputError(f"pots: {size} teams cannot be dealt evenly to {groups} groups. Change `into`.")
        turns = max(size // groups, 1)
        pots.append(Pot(range(start, start + size), np.tile(np.arange(groups)[-size:], turns), turns))
        start += size
    if start > MAX_TEAMS:
        raise InputError(f"pots: {start:,} teams are over the limit of {MAX_TEAMS}.")
    return pots


def as_bits(groups: Bools) -> Ints:
    count = groups.shape[-1]
    return groups @ (1 << np.arange(count)).astype(np.min_scalar_type((1 << count) - 1))

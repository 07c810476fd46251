"""A round plays ties of one or two legs. Any number of winners may come out, and losers may go on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from typing import Annotated, Literal, Self, TypeVar

import numpy as np
import pandas as pd
from pydantic import BeforeValidator
from pydantic import Field as Key

from ...core.arrays import Bools, Floats, Ints
from ...core.knockout import ExtraTime
from ...data.errors import InputError
from ...data.spec import Text, Texts
from ...data.stages import is_group_stage
from ..engine.probabilities import TieRule
from ..engine.sampling import OpenMatches, TieChances
from ..field import MAX_TEAMS, Venue
from ..live.assignments import MAX_ASSIGNMENTS, Assignment
from ..live.matches import Match, order_of_play
from ..live.ties import PlayedTie, check_legs, is_complete, no_winner, stated_winner
from ..slots import Unfilled, is_bye
from .base import Batch, Day, KnownMatch, Name, Progress, Stage, StageKeys, Structure
from .comparison import Comparison
from .draw import Draw, DrawKeys
from .table import Pair, Table

THIRD_PLACE = "third_place"
Value = TypeVar("Value")
Days = Annotated[
    list[Day],
    BeforeValidator(
        lambda days: days if isinstance(days, list) else [days], json_schema_input_type=str | list[str]
    ),
]


class RoundKeys(StageKeys):
    kind: Literal["round"] = "round"
    ties: list[Pair] = Key(
        default=[], max_length=MAX_TEAMS, description="Pairs of slots; by default, the last winners in order"
    )
    drawn_by: Name | None = Key(default=None, alias="from", description="A draw whose groups are the ties")
    draw: list[list[Text]] = Key(default=[], description="Sets of slots that change places by lot")
    order: Literal["listed", "drawn"] = Key(
        default="listed", description="Which side of a tie is named first"
    )
    venues: Texts = Key(default=[], description="A host or `neutral`, for all ties or for each")
    home: bool = Key(default=False, description="Whether the first-named team hosts a single match")
    legs: int = Key(default=1, ge=1, le=2, description="The first-named team hosts the first of two legs")
    away_goals: bool = False
    extra_time: ExtraTime | None = None
    only_if_level: bool = Key(default=False, description="Whether two places play only if level on points")
    dates: Days = Key(default=[], description="The day of the match or first leg, for all ties or for each")
    return_dates: Days = Key(default=[], description="The same for second legs")
    competition: Name | None = Key(
        default=None, description="Its label, if it is part of another competition"
    )

    def entrants(self) -> list[str]:
        return [label for tie in self.ties for label in tie]


@dataclass(frozen=True, eq=False)
class PlayedRound:
    """Each is (ties, runs)."""

    first: Ints
    second: Ints
    first_won: Bools
    met: Bools | None  # None if every tie between two teams is played
    outputs: Ints  # (2 * ties, runs): the winners, and then the losers

    @classmethod
    def of(cls, first: Ints, second: Ints, first_won: Bools, met: Bools | None = None) -> Self:
        change = (first ^ second) * first_won.view(np.uint8)
        outputs = np.empty((2 * len(first), first.shape[1]), first.dtype)
        np.bitwise_xor(second, change, out=outputs[: len(first)])
        np.bitwise_xor(first, change, out=outputs[len(first) :])
        return cls(first, second, first_won, met, outputs)

    @property
    def winners(self) -> Ints:
        return self.outputs[: len(self.first)]

    @property
    def losers(self) -> Ints:
        return self.outputs[len(self.first) :]

    def teams_in(self, outputs: Sequence[int]) -> Ints:
        return self.outputs.take(outputs, axis=0)


class Round(Stage):
    """Its inputs are the ties' sides in turn. Its outputs are all the winners, and then all the losers."""

    keys_type = RoundKeys
    plays = True

    def __init__(self, keys: RoundKeys, structure: Structure) -> None:
        self.keys, self.field, self.structure = keys, structure.field, structure
        if keys.away_goals and keys.legs == 1:
            raise InputError("away_goals needs `legs: 2`.")
        self.rule = TieRule(keys.legs, keys.away_goals, keys.extra_time or "full")
        written = self._written_ties(structure)
        played = [number for number, tie in enumerate(written) if len(tie) == 2]
        if not played:
            raise InputError("a round needs a match. Name a team or a slot in place of a bye.")
        self.venues: list[Venue] = [self._venues(len(written))[number] for number in played]
        self.days = [
            [days[number] for number in played]
            for days in (
                for_each_tie(getattr(keys, key) or [None], len(written), key)
                for key in ("dates", "return_dates")
            )
        ]
        self.labels = [label for number in played for label, _ in written[number]]
        sides = self._after_draws([slot for number in played for _, slot in written[number]], structure)
        self.table = self._table_of(sides) if keys.only_if_level else None
        between_losers = all(self._is_a_loser(slot) for _, slot in written[played[0]])
        self.for_places = between_losers or keys.name == THIRD_PLACE
        labels = [f"{word} {keys.name} {number + 1}" for word in ("winner", "loser") for number in played]
        structure.add(self, keys.name, sides, labels)
        self.count = len(played)
        self.optional |= keys.only_if_level
        self.match_count = 0 if self.optional else self.count * keys.legs
        # By the ties as written. After a bye, the winner is the slot itself.
        self.winners = [
            self.outputs[played.index(at)] if at in played else tie[0][1] for at, tie in enumerate(written)
        ]
        for tie in range(self.count if keys.only_if_level else 0):
            structure.reorder_places(self.sides(tie), self.outputs[tie :: self.count])
        if not self.for_places:
            structure.latest_round = self

    def _written_ties(self, structure: Structure) -> list[list[tuple[str, int]]]:
        """Each side's label and slot, without the byes."""
        keys = self.keys
        if keys.drawn_by and not keys.ties:
            groups = structure.named(keys.drawn_by, Draw, "from").groups.values()
            if max(map(len, groups)) > 2:
                raise InputError(f"from: {keys.drawn_by} makes groups of more than two teams.")
            return [[(structure.labels[slot], slot) for slot in slots] for slots in groups]
        ties = [[label.strip() for label in tie] for tie in keys.ties] or default_ties(structure)
        if any(all(map(is_bye, tie)) for tie in ties):
            raise InputError("a tie between two byes is never filled. Name a team or a slot in it.")
        return [
            [(label, self._slot(label, other)) for label, other in (tie, tie[::-1]) if not is_bye(label)]
            for tie in ties
        ]

    def _slot(self, label: str, opponent: str) -> int:
        for stage in self.structure.stages:
            if (
                isinstance(stage, Comparison)
                and stage.keys.table
                and label.casefold() == stage.name.casefold()
            ):
                if (slot := stage.facing(opponent)) is None:
                    given = ", ".join(stage.keys.opponents)
                    raise InputError(
                        f"the slot {label!r} is never filled: the table gives it only to {given}."
                    )
                return slot
        return self.structure.one(label)

    def _venues(self, ties: int) -> list[Venue]:
        keys = self.keys
        if keys.legs == 2 or keys.home:
            if keys.venues:
                raise InputError("venues do not apply where the first-named team is at home. Remove them.")
            return ["first"] * ties
        named: list[Venue] = [self.field.venue(name, "venues") for name in keys.venues] or ["any_host"]
        return for_each_tie(named, ties, "venues")

    def _after_draws(self, sides: list[int], structure: Structure) -> list[int]:
        """Each set in `draw` becomes a small draw of its own."""
        drawn = [label for bowl in self.keys.draw for label in bowl]
        for label in drawn:
            if self.labels.count(label) != 1 or drawn.count(label) != 1:
                raise InputError(f"draw: {label!r} must be in one set, and in one of this round's matches.")
        for number, bowl in enumerate(self.keys.draw, 1):
            places = [self.labels.index(label) for label in bowl]
            keys = DrawKeys.model_construct(name=f"{self.keys.name} draw {number}", pots=[])
            draw = Draw(keys, structure, [[sides[place] for place in places]])
            for place, slot in zip(places, draw.outputs, strict=True):
                sides[place] = slot
        return sides

    def _table_of(self, sides: Sequence[int]) -> Table:
        table, *others = self.structure.sources(sides)
        if others or not isinstance(table, Table):
            raise InputError("only_if_level: the sides must be places in one table.")
        return table

    def _is_a_loser(self, slot: int) -> bool:
        source = self.structure.producers[slot]
        return isinstance(source, Round) and slot in source.outputs[source.count :]

    def sides(self, tie: int) -> Sequence[int]:
        return self.inputs[2 * tie : 2 * tie + 2]

    def select(self, text: str) -> Sequence[int]:
        if text in ("winners", "losers"):
            return self.winners if text == "winners" else self.outputs[self.count :]
        word, _, number = text.partition(" ")
        if word not in ("winner", "loser") or not number.isdecimal():
            raise Unfilled(f"write `winner {self.name} 1`, `winners {self.name}` or `in {self.name}`")
        if not 1 <= int(number) <= len(self.winners):
            raise Unfilled(f"{self.name} has {len(self.winners)} ties")
        winner = self.winners[int(number) - 1]
        if word == "loser" and winner not in self.outputs:
            raise Unfilled("a bye has no loser")
        return [winner if word == "winner" else winner + self.count]

    def describe(self) -> list[str]:
        keys = self.keys
        legs = f"two legs{', with away goals' if keys.away_goals else ''}" if keys.legs == 2 else "one match"
        level = {"full": "extra time, then penalties", "none": "penalties"}.get(
            self.rule.extra_time, f"a {self.rule.extra_time.replace('_', ' ')}, then penalties"
        )
        sentences = [f"{self.count} tie{'s' if self.count > 1 else ''} of {legs}; if level, {level}."]
        if keys.legs == 2 and keys.order == "listed":
            sentences.append("The first-named side hosts the first leg.")
        sentences += [f"Drawn by lot: {', '.join(bowl)}." for bowl in keys.draw if len(bowl) > 2]
        if keys.only_if_level:
            sentences.append("Played only if the two are level on points. Otherwise the better placed wins.")
        if keys.order == "drawn":
            sentences.append("A lot decides which side is named first.")
        return sentences

    # Played results

    def read(self, progress: Progress, waiting: list[Match]) -> list[Match]:
        left = []
        for match in waiting:
            ways = self.ways_to_place(progress, match)
            if len(ways) > MAX_ASSIGNMENTS and match.counts:
                raise match.error(
                    f"lots and draws leave over {MAX_ASSIGNMENTS:,} ways to place the ties so far. "
                    "Add cards1 and cards2, or write the ties that were drawn into the format."
                )
            if 0 < len(ways) <= MAX_ASSIGNMENTS:
                self._check_not_a_guess(progress, match, ways)
                progress.keep(ways)
            else:
                left.append(match)
        return left

    def ways_to_place(self, progress: Progress, match: Match) -> list[Assignment]:
        named = progress.stage_named(match)
        if (named is not self) if named else is_group_stage(match.stage):
            return []
        if not progress.maybe_in(self.inputs)[list(match.teams)].all():
            return []
        # Where one side is at home, the order of the teams tells how a draw fell.
        hosted = self.venues[0] == "first" and self.keys.order == "listed" and not match.either_order
        orders = [match.teams, match.turned]
        for tried in ([orders[0]], [orders[1]]) if hosted else (orders,):
            ways = (way for old in progress.assignments for way in self._place(progress, old, match, tried))
            if found := list(islice(ways, MAX_ASSIGNMENTS + 1)):
                return found
        return []

    def _place(
        self, progress: Progress, assignment: Assignment, match: Match, orders: Sequence[tuple[int, int]]
    ) -> Iterator[Assignment]:
        def with_legs(way: Assignment, tie: int, *legs: Match) -> Assignment:
            return replace(way, legs={**way.legs, (self.number, tie): tuple(sorted(legs, key=order_of_play))})

        begun = {tie: legs for tie in range(self.count) if (legs := assignment.legs.get((self.number, tie)))}
        for tie, legs in begun.items():
            if set(legs[0].teams) & set(match.teams):
                if legs[0].same_teams(match) and len(legs) < self.rule.legs:
                    leg = match.listing(legs[0].turned) if match.either_order else match
                    yield with_legs(assignment, tie, *legs, leg)
                return
        # Of ties that nothing tells apart, only the first is tried.
        alike = {self._tie_roles[tie]: tie for tie in reversed(range(self.count)) if tie not in begun}
        for tie in sorted(alike.values()):
            first, second = self.sides(tie)
            for a, b in orders if self._may_be_played(progress, tie) else ():
                ways = [
                    way
                    for partial_way in (
                        progress.explain(assignment, first, a) if progress.holders[second, b] else ()
                    )
                    for way in progress.explain(partial_way, second, b)
                ]
                if match.later and ways:
                    shown, ways = ways[0], [way for way in ways if not progress.shows_a_draw(assignment, way)]
                    if not ways and shown.inferred != assignment.inferred:
                        # The draw stays secret, but not who had won the ties before it.
                        yield replace(assignment, inferred=shown.inferred)
                        return
                leg = match.listing((a, b)) if match.either_order else match
                yield from (with_legs(way, tie, leg) for way in ways)
                # The other order is the same tie, unless it needs the lots of a table to fall another way.
                if ways and all(stage.by_lot for stage in progress.revealed(assignment, ways[0])):
                    break

    @cached_property
    def _tie_roles(self) -> list[int]:
        """The same number for ties that could change places with no effect."""
        roles = [
            (
                venue,
                *(
                    self.structure.role_of(slot, self)
                    for slot in (*self.sides(tie), *self.outputs[tie :: self.count])
                ),
            )
            for tie, venue in enumerate(self.venues)
        ]
        return [roles.index(role) for role in roles]

    def _check_not_a_guess(self, progress: Progress, match: Match, ways: list[Assignment]) -> None:
        """Two unrecorded winners can make one match the final or the match for third place."""
        if not self.for_places or progress.stage_named(match):
            return
        before = progress.assignments[0].inferred
        guessed = [tie for tie in ways[0].inferred if tie not in before]
        if len(guessed) == 2 and ways[0].legs[guessed[0]][-1].counts:
            raise no_winner(ways[0].legs[min(guessed)][-1])

    def _may_be_played(self, progress: Progress, tie: int) -> bool:
        if self.table is None:
            return bool(progress.holders[list(self.sides(tie)), :-1].any(axis=1).all())
        return bool(self._may_be_level(progress, tie).any())

    def _may_be_level(self, progress: Progress, tie: int) -> Bools:
        """(teams,): who may be in this tie, and level on points with the other side."""
        assert self.table
        first, second = (self.table.on_points_alone(progress, slot) for slot in self.sides(tie))
        return first & second & progress.maybe_in(self.sides(tie))

    def _winner(self, assignment: Assignment, tie: int, legs: Sequence[Match]) -> int | None:
        if not is_complete(legs, self.rule):
            return None
        return assignment.inferred.get((self.number, tie), stated_winner(legs, self.rule))

    def _legs(self, assignment: Assignment, tie: int, announced: bool) -> tuple[Match, ...]:
        """A tie that began after the replayed day shows how earlier lots fell, but is not itself known."""
        legs = assignment.legs.get((self.number, tie), ())
        return legs if announced or not all(leg.later for leg in legs) else ()

    def _is_announced(self, progress: Progress) -> bool:
        """Whether, by the replayed day, its draw had been held and all that leads to it had been played."""
        before = self.structure.leading_to(self)[:-1]
        return any(map(progress.was_drawn, before)) and all(stage.is_over(progress) for stage in before)

    def ties(self, progress: Progress) -> list[PlayedTie]:
        """Those that have a result or a fixture, numbered as in the first assignment."""
        announced = self._is_announced(progress)
        first, *others = (
            {
                frozenset(legs[0].teams): PlayedTie(
                    tie, legs, self._winner(way, tie, [leg for leg in legs if leg.counts])
                )
                for tie in range(self.count)
                if (legs := self._legs(way, tie, announced))
            }
            for way in progress.assignments
        )
        for teams, tie in first.items():
            if any(other[teams].winner != tie.winner for other in others):
                first[teams] = replace(tie, winner=None)
        return list(first.values())

    def check_results(self, progress: Progress) -> list[Match]:
        """Once all is read. Returns the last legs that may lack a winner, as nothing follows them, and do."""
        undecided = []
        for tie in self.ties(progress):
            if tie.played:
                check_legs(tie.played, self.rule)
                self._check_is_held(progress, tie.played[0])
            if self._is_assumed_level(progress, tie):
                raise no_winner(next(leg for leg in reversed(tie.played) if leg.assumed))
            if tie.winner is None and is_complete(tie.played, self.rule):
                ends_a_league = self.structure.final_places and self is self.structure.stages[-1]
                if not (self.for_places or ends_a_league):
                    raise no_winner(tie.played[-1])
                undecided.append(tie.played[-1])
        return undecided

    def _check_is_held(self, progress: Progress, match: Match) -> None:
        """A real pairing shows where lots put its teams, but not how they fell for any other team."""
        for stage in self.structure.leading_to(self):
            if isinstance(stage, Comparison) and stage.is_in_doubt(progress):
                raise match.error(
                    f"lots in an earlier stage decide whether {self.name} is played at all. "
                    "Add cards1 and cards2, or give the format a `ranking` that parts the level teams."
                )

    def _is_assumed_level(self, progress: Progress, tie: PlayedTie) -> bool:
        """Whether a what-if leaves it level, and only what really happened next names its winner."""
        if tie.winner is None or not any(leg.assumed for leg in tie.played):
            return False
        later = (
            leg
            for (stage, _), legs in progress.assignments[0].legs.items()
            for leg in legs
            if stage > self.number and leg.assumed
        )
        shown = any(set(leg.teams) & set(tie.legs[0].teams) for leg in later)
        return stated_winner(tie.played, self.rule) is None and not shown

    def known_matches(self, progress: Progress) -> list[KnownMatch]:
        ties, known = self.ties(progress), []
        busy = {team for tie in ties for team in tie.legs[0].teams}
        for number in range(self.count):
            first, second = map(progress.sure_team, self.sides(number))
            due = self._may_be_played(progress, number) and (not self.table or self.table.is_over(progress))
            if due and first is not None and second is not None and first not in busy:
                ties.append(PlayedTie(number, (self._fixture(progress, (first, second)),), None))
        for tie in sorted(ties, key=lambda tie: tie.number):
            home_sides, over = (
                self.field.home_sides(self.venues[tie.number]),
                is_complete(tie.played, self.rule),
            )
            legs = (
                tie.played
                if over
                else [*tie.legs, Match(tie.legs[0].turned, self.name)][: len(tie.played) + 1]
            )
            for number, leg in enumerate(legs):
                planned = self.days[number][tie.number]
                day = leg.day or (planned and pd.Timestamp(planned))
                winner = tie.winner if leg is legs[-1] else None
                home_side = (
                    0 if leg.neutral and self.venues[tie.number] == "first" else int(home_sides[leg.teams])
                )
                result = leg if leg.counts else None
                known.append(
                    KnownMatch(self, "", leg.teams, home_side, day, (tie.number, number), result, winner)
                )
        return known

    def _fixture(self, progress: Progress, teams: tuple[int, int]) -> Match:
        """A replay may know the day of a tie whose teams are certain, but nothing else of it."""
        fixture = Match(teams, self.name)
        listed = (
            legs[0] for (stage, _), legs in progress.assignments[0].legs.items() if stage == self.number
        )
        return replace(fixture, day=next((leg.day for leg in listed if leg.same_teams(fixture)), None))

    def is_over(self, progress: Progress) -> bool:
        over = sum(is_complete(tie.played, self.rule) for tie in self.ties(progress))
        return over >= sum(self._may_be_played(progress, tie) for tie in range(self.count))

    # What is still possible

    def _open_sides(self, progress: Progress) -> Bools:
        """(ties, 2, teams): who can be on each side of a tie that has not begun."""
        sides = progress.holders[list(self.inputs)].reshape(self.count, 2, -1)
        sides[..., [team for tie in self.ties(progress) for team in tie.legs[0].teams]] = False
        return sides

    def possible(self, progress: Progress) -> Bools:
        sides = self._open_sides(progress)
        teams, empty = sides[..., :-1], sides[..., -1]
        opposed = np.any(teams, axis=2, keepdims=True)[:, ::-1]
        winners = np.column_stack([np.any(teams, axis=1), empty.all(axis=1)])
        losers = np.column_stack([np.any(teams & opposed, axis=1), empty.any(axis=1)])
        for tie in range(self.count if self.table else 0):
            better, worse = sorted(self.sides(tie))
            level = self._may_be_level(progress, tie)
            winners[tie] &= progress.holders[better] | level
            losers[tie] &= progress.holders[worse] | level
        holders, announced = np.zeros((2, *winners.shape), bool), self._is_announced(progress)
        states = {
            (tie, legs[0].teams if legs else (), self._winner(way, tie, [leg for leg in legs if leg.counts]))
            for way in progress.assignments
            for tie in range(self.count)
            for legs in [self._legs(way, tie, announced)]
        }
        for tie, pair, winner in states:
            if not pair:
                holders[:, tie] |= np.array([winners[tie], losers[tie]])
            for team in pair:
                holders[0, tie, team] |= winner in (None, team)
                holders[1, tie, team] |= winner != team
        return holders.reshape(2 * self.count, -1)

    def explain(
        self, progress: Progress, assignment: Assignment, output: int, team: int
    ) -> Iterator[Assignment]:
        lost, tie = divmod(output, self.count)
        legs = assignment.legs.get((self.number, tie), ())
        if not legs and not self._may_be_played(progress, tie):
            for slot in self.sides(tie):
                yield from progress.explain(assignment, slot, team)
        elif is_complete(legs, self.rule) and team in legs[0].teams:
            needed, winner = sum(legs[0].teams) - team if lost else team, self._winner(assignment, tie, legs)
            if winner is None:
                yield replace(assignment, inferred={**assignment.inferred, (self.number, tie): needed})
            elif winner == needed:
                yield assignment

    # The runs

    @cached_property
    def grounds(self) -> list[Venue]:
        return [venue for tie, venue in enumerate(self.venues) if venue not in self.venues[:tie]]

    def prepare(self, progress: Progress, matches: OpenMatches) -> list[PlayedTie]:
        sides, needed, ties = (
            self._open_sides(progress)[..., :-1],
            matches.ties[self.rule],
            self.ties(progress),
        )
        for venue in self.grounds:
            there = [
                venue == own and self._may_be_played(progress, tie) for tie, own in enumerate(self.venues)
            ]
            pairs = sides[there, 0].T @ sides[there, 1] & ~np.eye(len(self.field), dtype=bool)
            for tie in ties:
                pairs[tie.legs[0].teams] |= not tie.played and self.venues[tie.number] == venue
            first, second = np.nonzero(pairs | pairs.T if self.keys.order == "drawn" else pairs)
            needed[first, second, self.field.home_sides(venue)[first, second]] = True
        for tie in ties:
            if tie.played and not is_complete(tie.played, self.rule):
                matches.second_legs.append((self.rule, *tie.played[0].teams, tie.played[0].goals or (0, 0)))
        return ties

    def chances(self, ties: list[PlayedTie], priced: TieChances) -> Floats:
        """(versions, grounds, team 1, team 2): team 1's chance of going through."""
        first, second = np.indices((self.field.size, self.field.size))
        home_sides = np.array([self.field.home_sides(venue) for venue in self.grounds])
        listed = priced.fresh[self.rule][:, first, second, home_sides]
        chances = (listed + 1 - listed.swapaxes(2, 3)) / 2 if self.keys.order == "drawn" else listed.copy()
        for tie in ties:
            a, b = tie.legs[0].teams
            if is_complete(tie.played, self.rule):
                chance = np.full(1, 0.5 if tie.winner is None else tie.winner == a, float)
            elif tie.played:
                chance = priced.second_legs[self.rule, a, b, tie.played[0].goals or (0, 0)]
            else:
                chance = listed[:, self.grounds.index(self.venues[tie.number]), a, b]
            chances[:, :, a, b], chances[:, :, b, a] = chance[:, None], 1 - chance[:, None]
        chances[..., -1, :], chances[..., -1] = 0, 1
        return chances

    def cells(self, first: Ints, second: Ints) -> Ints:
        """Where (ties, runs) pairs are in one version of `chances`."""
        size = self.field.size
        narrow = np.min_scalar_type(len(self.grounds) * size**2)
        cells = self.field.pair_numbers(first, second).astype(narrow, copy=False)
        if len(self.grounds) > 1:
            cells += np.array([self.grounds.index(venue) * size**2 for venue in self.venues], narrow)[:, None]
        return cells

    def play(self, batch: Batch, prepared: list[PlayedTie]) -> PlayedRound:
        first, second = batch.teams(self.inputs[0::2]), batch.teams(self.inputs[1::2])
        layout, cells = partial(self.chances, prepared), self.cells(first, second)
        thresholds = batch.sampling.thresholds(self.number, layout, cells, first, second)
        first_won = batch.streams.numbers(cells.shape) >> 1 < thresholds
        if self.table is None:
            return PlayedRound.of(first, second, first_won)
        table = batch.played[self.table]
        points = table.at_places([slot - self.table.outputs.start for slot in self.inputs])(
            table.record("points")
        )
        level = points[0::2] == points[1::2]
        return PlayedRound.of(first, second, np.where(level, first_won, points[0::2] > points[1::2]), level)

    def margins(self, played: PlayedRound, match: KnownMatch) -> Ints:
        return 2 * np.any(played.winners == match.teams[0], axis=0).view(np.int8) - 1


def default_ties(structure: Structure) -> list[list[str]]:
    latest = structure.latest_round
    count = len(latest.winners) if isinstance(latest, Round) else 0
    if count == 0 or count % 2:
        raise InputError(f"the round before leaves {count} winners, who cannot be paired. Give `ties`.")
    return [[f"winner {tie}", f"winner {tie + 1}"] for tie in range(1, count, 2)]


def for_each_tie(values: list[Value], ties: int, key: str) -> list[Value]:
    if len(values) not in (1, ties):
        raise InputError(f"{key}: give one for the round, or one for each of its {ties} ties.")
    return values * (ties // len(values))

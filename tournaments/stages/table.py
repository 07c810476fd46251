"""A table plays and ranks groups, perhaps with carried or deducted points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Annotated, Literal

import numpy as np
from pydantic import Field as Key

from ...core.arrays import Bools, Floats, Ints
from ...data.documents import Section
from ...data.errors import InputError
from ...data.spec import Text, Texts
from ...data.stages import is_knockout
from ..engine.probabilities import Pairings, day_number
from ..engine.sampling import ANY_RESULT, OpenMatches
from ..live.assignments import MAX_ASSIGNMENTS, Assignment
from ..live.fixtures import MAX_GROUP_MATCHES, Fixture, FixtureList, GroupResults, listed_plans
from ..live.matches import Match
from ..ranking.bounds import MOST_TRIED, Endings, endings_of_patterns, endings_on_points, every_pattern
from ..ranking.order import Reapply, Step, every_lot, order_in_words, rank, ranking_steps
from ..ranking.ranks import rank_span
from ..ranking.results import Facts, Points, Results, collect_results
from ..ranking.schedule import Schedule, round_robin
from ..ranking.tables import MAX_GROUP_SIZE, RankedGroups, RankedTable
from ..ranking.tie_breakers import RECORD
from ..slots import places_in
from .base import Batch, Day, KnownMatch, Name, Progress, Stage, StageKeys, Structure
from .draw import Draw
from .group_scores import GroupScores, PairRows

Carry = Literal["none", "points", "half", "all"]
Pair = Annotated[list[Text], Key(min_length=2, max_length=2)]
Groups = dict[Name, Annotated[Texts, Key(min_length=1, max_length=MAX_GROUP_SIZE)]]


class TableRules(Section):
    meetings: int = Key(default=1, ge=1, le=8, description="How often two teams of a group meet")
    fixtures: Annotated[list[Pair], Key(max_length=MAX_GROUP_MATCHES)] | str | None = Key(
        default=None, description="In place of a round robin: [home, away] pairs, or a match file"
    )
    matches_each: int | None = Key(default=None, ge=1, description="With `season`: the file lists them all")
    home_and_away: bool | None = Key(default=None, description="Whether the first-named team is at home")
    venues: list[Annotated[list[Name], Key(min_length=3, max_length=3)]] = Key(
        default=[], description="[team, team, host or neutral], where a host is not simply at home"
    )
    calendar: dict[Day, Texts] = Key(default={}, description="A day: its matches, each as `A v B`")
    points: Points = Key(default_factory=Points)
    carry: Carry | dict[Name, Carry] = Key(
        default="none", description="What teams bring from their last table"
    )
    tie_breakers: Texts = Key(
        default=["goal_difference", "goals"], max_length=30, description="What counts after points, in order"
    )
    reapply: Reapply = Key(default="none", description="Who gets a new head-to-head table if still level")
    head_to_head: Literal["always", "once_complete"] = "always"


class TableKeys(StageKeys, TableRules):
    kind: Literal["table"] = "table"
    groups: Groups = Key(default={}, description="A name: its teams or slots")
    drawn_by: Name | None = Key(default=None, alias="from", description="The draw that makes the groups")

    def entrants(self) -> list[str]:
        return [label for group in self.groups.values() for label in group]


@dataclass(frozen=True, eq=False)
class GroupOutlook:
    """What can still happen in a group."""

    endings: Endings
    positions: Bools  # (teams of `endings`, positions), before any real pairing is heeded
    sure: Bools  # the teams of `endings` that are certain to be in the group
    finished: bool


class Table(Stage):
    keys_type = TableKeys
    plays = True

    def __init__(self, keys: TableKeys, structure: Structure) -> None:
        self.keys, self.field = keys, structure.field
        self.drawn = not keys.groups
        self.seats = self._seats(structure)
        self.group_names = list(self.seats)
        self.sizes = [len(seats) for seats in self.seats.values()]
        if not keys.points.loss <= keys.points.draw <= keys.points.win:
            raise InputError("points: a draw must be worth between a loss and a win.")
        self.steps = self._steps(keys.tie_breakers)
        by_default = keys.meetings > 1 or keys.fixtures is not None or keys.matches_each is not None
        self.home_and_away = by_default if keys.home_and_away is None else keys.home_and_away
        self.home_sides = self._home_sides()
        self.fixtures = self._fixtures(structure)
        self.match_count = (
            sum(self.sizes) * keys.matches_each // 2 if keys.matches_each else len(self.fixtures)
        )
        self.earlier = structure.latest_table if isinstance(structure.latest_table, Table) else None
        self.carry = self._carry()
        self.places = [(group, position) for group, size in enumerate(self.sizes) for position in range(size)]
        several = len(self.seats) > 1
        labels = [f"{at + 1}{self.group_names[group] if several else ''}" for group, at in self.places]
        if self.earlier:
            labels = [f"{keys.name} {label}" for label in labels]
        structure.add(self, keys.name, [slot for seats in self.seats.values() for slot in seats], labels)
        starts = self.outputs.start + np.cumsum([0, *self.sizes])
        self.groups: dict[str, Sequence[int]] = {
            name: range(starts[group], starts[group + 1]) for group, name in enumerate(self.group_names)
        }
        if not self.earlier and not several:
            structure.final_places = list(self.outputs)
        for name, seats in self.seats.items():
            structure.reorder_places(seats, self.groups[name])
        structure.latest_table = self

    def _steps(self, tie_breakers: Iterable[str]) -> tuple[Step, ...]:
        keys, names = self.keys, ["points", *tie_breakers]
        complete = keys.head_to_head == "once_complete"
        return ranking_steps(names, "tie_breakers", reapply=keys.reapply, only_complete=complete)

    def _seats(self, structure: Structure) -> Mapping[str, Sequence[int]]:
        if self.keys.groups:
            seats = {name: structure.select(labels) for name, labels in self.keys.groups.items()}
        elif self.keys.drawn_by:
            seats = structure.named(self.keys.drawn_by, Draw, "from").groups
        else:
            raise InputError("there is nobody to play. Give `groups`, or the draw that they come `from`.")
        for name, own in seats.items():
            if not 2 <= len(own) <= MAX_GROUP_SIZE:
                raise InputError(f"groups: {name} should have at least 2 and at most {MAX_GROUP_SIZE} teams.")
        return seats

    def _home_sides(self) -> Ints:
        """(teams, teams): the home side of each match that might be played."""
        sides = self.field.home_sides("first" if self.home_and_away else "any_host")
        for name1, name2, venue in self.keys.venues:
            a, b = (self.field.number(name, "venues") for name in (name1, name2))
            sides[[a, b], [b, a]] = self.field.home_sides(self.field.venue(venue, "venues"))[[a, b], [b, a]]
        return sides

    def _fixtures(self, structure: Structure) -> list[Fixture]:
        keys = self.keys
        seat_of = {
            slot: (g, s) for g, seats in enumerate(self.seats.values()) for s, slot in enumerate(seats)
        }
        if keys.fixtures is None:
            if sum(size * (size - 1) // 2 for size in self.sizes) * keys.meetings > MAX_GROUP_MATCHES:
                raise InputError(f"the groups have more matches than the limit of {MAX_GROUP_MATCHES:,}.")
            plans = [round_robin(size, keys.meetings) for size in self.sizes]
        elif self.drawn:
            raise InputError("fixtures need `groups`: before the draw there is no fixture list.")
        else:
            plans = listed_plans(keys.fixtures, structure.one, seat_of, structure.labels)
        # With an odd number of meetings, the format does not say who hosts the last.
        odd = keys.fixtures is None and keys.meetings % 2 == 1
        fixtures = FixtureList(
            [
                Fixture(group, seats, may_turn=odd and number >= len(plan) - len(plan) // keys.meetings)
                for group, plan in enumerate(plans)
                for number, seats in enumerate(plan)
            ],
            self.home_and_away,
        )
        fixtures.enter_calendar(keys.calendar, lambda label: seat_of.get(structure.one(label)))
        return fixtures.fixtures

    def _carry(self) -> list[Carry]:
        given = self.keys.carry
        for name in given.keys() - self.seats.keys() if isinstance(given, dict) else ():
            raise InputError(f"carry: {name!r} is not one of the groups, {', '.join(self.seats)}.")
        carry = [given.get(name, "none") if isinstance(given, dict) else given for name in self.seats]
        if not self.earlier and set(carry) != {"none"}:
            raise InputError("carry: no table comes before this one.")
        return carry

    def select(self, text: str) -> Sequence[int]:
        return places_in(text, self.groups)

    def describe(self) -> list[str]:
        keys, points = self.keys, self.keys.points
        size = " or ".join(map(str, sorted(set(self.sizes))))
        shape = f"{len(self.sizes)} groups of {size}" if len(self.sizes) > 1 else f"One table of {size} teams"
        often = {1: "once", 2: "twice"}.get(keys.meetings, f"{keys.meetings} times")
        plan = f"Teams meet {often}"
        if keys.fixtures or keys.matches_each:
            plan = (
                f"Each plays {keys.matches_each} matches"
                if keys.matches_each
                else "They follow a fixture list"
            )
        sentences = [f"{shape}. {plan}{', with one side at home' if self.home_and_away else ''}."]
        sentences.append(
            f"A win is worth {points.win} points, a draw {points.draw} and a loss {points.loss}."
        )
        brought = {
            "points": "their points",
            "half": "half their points, rounded up",
            "all": "their whole record",
        }
        for name, carry in zip(self.group_names, self.carry, strict=True):
            if carry != "none":
                sentences.append(f"The teams of {name} bring {brought[carry]}.")
        return [*sentences, f"Order: {order_in_words(self.steps)}."]

    # Played results

    def results(self, progress: Progress) -> GroupResults:
        return progress.results[self]

    def lineups(self, progress: Progress) -> list[list[int | None]]:
        return [[progress.sure_team(slot) for slot in seats] for seats in self.seats.values()]

    def read(self, progress: Progress, waiting: list[Match]) -> list[Match]:
        shown, groups_known = self._heed_lots(progress, waiting)
        fixtures, left = FixtureList(list(self.fixtures), self.home_and_away), []
        seat_of = self._seat_of(progress)
        for match in waiting:
            if not self._may_hold(progress, match):
                left.append(match)
                continue
            # A result needs seats. Where the lots leave several, the first will do.
            if not seat_of.keys() >= set(match.teams) and (ways := next(self._seatings(progress, match), [])):
                if not self._shows_its_group(progress, match):
                    left.append(match)
                    continue
                self._keep(progress, ways)
                seat_of = self._seat_of(progress)
            first, second = (seat_of.get(team) for team in match.teams)
            if not (first and second and fixtures.enter(match, first, second, self.field.has_home)):
                left.append(match)
        lineups = self.lineups(progress)
        progress.results[self] = GroupResults(fixtures.fixtures, lineups, self.field)
        if progress.assignments is not shown and groups_known and not any(None in teams for teams in lineups):
            self._keep(progress, shown)  # the seats were only for bookkeeping, and say nothing of the lots
        return left

    def _heed_lots(self, progress: Progress, waiting: list[Match]) -> tuple[list[Assignment], bool]:
        """Where lots in an earlier stage decide the groups, the matches show how they fell.

        Returns the assignments that remain, and whether they agree on every team's group.
        """

        def groups_known() -> bool:
            return all(progress.maybe_in(seats).sum() == len(seats) for seats in self.seats.values())

        for match in waiting:
            if groups_known():
                break
            ways = [way for ways in self._seatings(progress, match) for way in ways]
            if 0 < len(ways) <= MAX_ASSIGNMENTS and self._may_hold(progress, match):
                self._keep(progress, list({repr(way.places): way for way in ways}.values()))
        return progress.assignments, groups_known()

    def _groups_for(self, match: Match) -> Mapping[str, Sequence[int]]:
        """The seats of the group that its row names, or else of all."""
        named = {
            name: seats for name, seats in self.seats.items() if name.casefold() == match.group.casefold()
        }
        return named or self.seats

    def _shows_its_group(self, progress: Progress, match: Match) -> bool:
        """A result that could be of two groups cannot be entered. A fixture can wait."""
        groups = [
            name
            for name, seats in self._groups_for(match).items()
            if progress.maybe_in(seats)[list(match.teams)].all()
        ]
        if len(groups) > 1 and match.counts:
            raise match.error(
                f"lots in an earlier stage decide whether this match is in group {' or '.join(groups)}. "
                f"Add a `group` column or the cards, or write the groups of {self.name} into the format."
            )
        return len(groups) == 1

    def _seat_of(self, progress: Progress) -> dict[int | None, tuple[int, int]]:
        lineups = enumerate(self.lineups(progress))
        return {team: (group, seat) for group, teams in lineups for seat, team in enumerate(teams)}

    def _may_hold(self, progress: Progress, match: Match) -> bool:
        named = progress.stage_named(match)
        if named:
            return isinstance(named, Table) and named.number <= self.number
        # A split's matches are often called play-offs.
        last = self is progress.structure.stages[-1]
        return bool(self.earlier) or last or not is_knockout(match.stage)

    def _seatings(self, progress: Progress, match: Match) -> Iterator[list[Assignment]]:
        """For each two seats of a group that the teams can be in, the assignments that put them there."""
        for seats in () if self.drawn else self._groups_for(match).values():
            own = [[slot for slot in seats if progress.holders[slot, team]] for team in match.teams]
            for first, second in ((a, b) for a in own[0] for b in own[1] if a != b):
                ways = [
                    way
                    for assignment in progress.assignments
                    for partial in progress.explain(assignment, first, match.teams[0])
                    for way in progress.explain(partial, second, match.teams[1])
                ]
                if ways:
                    yield ways

    def _keep(self, progress: Progress, assignments: list[Assignment]) -> None:
        progress.keep(assignments)
        progress.look_ahead(progress.structure.stages[: self.number])

    def known_matches(self, progress: Progress) -> list[KnownMatch]:
        results, known = self.results(progress), []
        for fixture, key in zip(results.fixtures, results.keys, strict=True):
            if teams := results.teams_of(fixture):
                teams = (teams[1], teams[0]) if fixture.turned else teams
                match = fixture.match.listing(teams) if fixture.match and fixture.match.counts else None
                group, home_side = self.group_names[fixture.group], self._home_side(fixture, teams)
                known.append(
                    KnownMatch(self, group, teams, home_side, fixture.day, (*key, fixture.turned), match)
                )
        return known

    def _home_side(self, fixture: Fixture, teams: tuple[int, int]) -> int:
        moved = self.home_and_away and fixture.match and fixture.match.neutral
        return 0 if moved else int(self.home_sides[teams])

    def is_over(self, progress: Progress) -> bool:
        return bool(self.results(progress).finished.all())

    # The table as it stands, and what is still possible

    def _carried(
        self, progress: Progress, groups: Sequence[int], lineup: Ints, earlier: RankedTable | None
    ) -> dict[str, Ints]:
        """(seats, groups, runs or 1) by tie-breaker, for a lineup of that shape."""
        carried: dict[str, Ints] = {}
        if earlier:
            of_teams = earlier.of_teams(lineup.reshape(-1, lineup.shape[-1]))

            def brought(name: str) -> Ints:
                return of_teams(earlier.record(name)).reshape(*lineup.shape[:2], -1).astype(np.int16)

            carry = np.array([self.carry[group] for group in groups])[:, None]
            points, halved = brought("points") * (carry != "none"), carry == "half"
            carried = {name: brought(name) * (carry == "all") for name in self._carried_sums}
            carried["points"] = np.where(halved, (points + 1) // 2, points)
            carried["unrounded_points"] = -(points % 2 * halved)
            carried["earlier_position"] = brought("position")
        if self.name in progress.deductions:
            carried["points"] = carried.get("points", 0) - progress.deductions[self.name][lineup]
        return carried

    @property
    def _carried_sums(self) -> list[str]:
        wanted = {"goal_difference", "goals", "wins", *self.keys.tie_breakers}
        return [name for name in RECORD if name in wanted and "all" in self.carry]

    @property
    def _looks_back(self) -> bool:
        return set(self.carry) != {"none"} or "earlier_position" in self.keys.tie_breakers

    def as_it_stands(self, progress: Progress, cases: int) -> RankedTable:
        """Under so many different drawings of lots. Seats that are still open hold nobody."""
        results, blocks = self.results(progress), []
        earlier = self.earlier.as_it_stands(progress, cases) if self.earlier and self._looks_back else None
        for schedule, lineup, known in zip(results.schedules, results.lineups, results.goals, strict=True):
            goals = known[..., None].repeat(cases, axis=-1)
            carried = self._carried(progress, schedule.groups, lineup[..., None], earlier)
            played = goals[:, 0].reshape(len(goals), -1) >= 0
            found = self._collect(schedule, lineup[..., None], goals, results.facts, carried, played)
            ranks = rank(found, self.steps, every_lot).reshape(schedule.size, -1, cases)
            blocks.append(RankedGroups(schedule, lineup[..., None], found, ranks))
        return RankedTable(blocks, self.places, self.field.size)

    def _collect(
        self,
        schedule: Schedule,
        lineup: Ints,
        goals: Ints,
        facts: Facts,
        carried: Mapping[str, Ints],
        played: Bools | None = None,
    ) -> Results:
        def by_case(values: Ints) -> Ints:
            return np.broadcast_to(values, (schedule.size, *goals.shape[2:])).reshape(schedule.size, -1)

        carried = {name: by_case(values) for name, values in carried.items()}
        flat = goals.reshape(len(goals), 2, -1)
        return collect_results(schedule, flat, by_case(lineup), self.keys.points, facts, played, carried)

    def outlooks(self, progress: Progress) -> list[GroupOutlook]:
        return progress.outlooks[self]

    def possible(self, progress: Progress) -> Bools:
        results = self.results(progress)
        if not (self in progress.outlooks and all(slot < len(self.field) for slot in self.inputs)):
            table = self.as_it_stands(progress, max(self.sizes)) if results.begun else None
            progress.outlooks[self] = [
                self._outlook(progress, group, table) for group in range(len(self.sizes))
            ]
        holders = np.zeros((len(self.outputs), self.field.size), bool)
        for group, (outlook, slots) in enumerate(
            zip(self.outlooks(progress), self.groups.values(), strict=True)
        ):
            positions = outlook.positions
            if outlook.finished:
                positions = progress.lots.narrow((self.number, group), positions)
            holders[np.ix_(np.subtract(slots, self.outputs.start), outlook.endings.teams)] = positions.T
        return holders

    def _outlook(self, progress: Progress, group: int, table: RankedTable | None) -> GroupOutlook:
        results, size = self.results(progress), self.sizes[group]
        left = results.results_left(group)
        settled_start = not (self.earlier and self._looks_back) or self.earlier.is_over(progress)
        if table is None or None in results.seated[group] or not settled_start or len(left) > MOST_TRIED:
            endings, sure = self._endings_on_points(progress, group)
            return GroupOutlook(endings, endings.positions(size), sure, False)
        number, column = table.where[group]
        block, everyone = table.blocks[number], np.ones(size, bool)
        goals = every_pattern(results.goals[number][..., column], left)[:, :, None]
        start = block.results.carried.get("points", np.zeros(block.results.teams.shape, int))
        carried = {"points": start.reshape(block.ranks.shape)[:, [column], :1]}
        found = self._collect(block.schedule, block.lineup[:, [column]], goals, results.facts, carried)
        endings = endings_of_patterns(found, self.steps)
        positions = endings.positions(size) if left else self._final_positions(progress, block, column)
        return GroupOutlook(endings, positions, everyone, not left)

    def _final_positions(self, progress: Progress, block: RankedGroups, column: int) -> Bools:
        """(seats, positions) in a finished group. An earlier position that lots gave may fall either way."""
        ranks, names = block.ranks, self.keys.tie_breakers
        if self.earlier and "earlier_position" in names:
            by_lot = [
                outlook.endings.teams[outlook.positions.sum(axis=1) > 1]
                for outlook in self.earlier.outlooks(progress)
            ]
            if np.isin(block.lineup[:, column], np.concatenate(by_lot)).any():
                steps = self._steps(takewhile("earlier_position".__ne__, names))
                ranks = rank(block.results, steps, every_lot).reshape(ranks.shape)
        return rank_span(ranks[:, column])

    def _endings_on_points(self, progress: Progress, group: int) -> tuple[Endings, Bools]:
        results, points = self.results(progress), self.keys.points
        seats = list(self.seats[self.group_names[group]])
        holders = progress.holders[seats, :-1]
        teams = np.flatnonzero(holders.any(axis=0))
        earned = results.points_range(group, (points.win, points.draw, points.loss))
        there = holders[:, teams]
        fewest = np.where(there, earned[0, :, None], np.inf).min(axis=0)
        most = np.where(there, earned[1, :, None], -np.inf).max(axis=0)
        bounds = np.array([fewest, most])
        if self.earlier and self.carry[group] != "none":
            brought = self.earlier.points_range(progress)[:, teams]
            bounds += np.ceil(brought / 2) if self.carry[group] == "half" else brought
        if self.name in progress.deductions:
            bounds -= progress.deductions[self.name][teams]
        sure = np.ones(len(teams), bool) if len(teams) == len(seats) else progress.surely_in(seats)[teams]
        fewest, most = bounds.astype(int)[..., None]
        return endings_on_points(teams, sure, fewest, most), sure

    def points_range(self, progress: Progress) -> Floats:
        """(2, teams): the fewest and the most points that each can end on; 0 if it is not in the table."""
        bounds = np.array([[np.inf], [-np.inf]]).repeat(self.field.size, axis=1)
        for endings in (outlook.endings for outlook in self.outlooks(progress)):
            bounds[0, endings.teams] = np.minimum(bounds[0, endings.teams], endings.fewest_points.min(axis=1))
            bounds[1, endings.teams] = np.maximum(bounds[1, endings.teams], endings.most_points.max(axis=1))
        return np.nan_to_num(bounds, posinf=0, neginf=0)

    def on_points_alone(self, progress: Progress, slot: int) -> Bools:
        """(teams,): who could fill the slot if level teams could come in any order."""
        group, position = self.places[slot - self.outputs.start]
        outlook, found = self.outlooks(progress)[group], np.zeros(self.field.size, bool)
        found[outlook.endings.teams] = outlook.endings.positions_on_points(self.sizes[group], outlook.sure)[
            :, position
        ]
        return found

    def explain(
        self, progress: Progress, assignment: Assignment, output: int, team: int
    ) -> Iterator[Assignment]:
        group, position = self.places[output]
        outlook = self.outlooks(progress)[group]
        if outlook.finished:
            seat = outlook.endings.teams.tolist().index(team)
            yield from assignment.pin((self.number, group), seat, position, outlook.positions)

    # The runs

    def prepare(self, progress: Progress, matches: OpenMatches) -> list[GroupScores]:
        results, size = self.results(progress), self.field.size
        rows = [np.full((len(schedule.pairs), len(schedule.groups)), -1) for schedule in results.schedules]
        known, needed = [], np.zeros((size, size), bool)
        for fixture, (number, at) in zip(results.fixtures, results.keys, strict=True):
            teams, result = results.teams_of(fixture), fixture.assumed_result
            if teams is None:
                seats = self.seats[self.group_names[fixture.group]]
                needed |= np.outer(*(progress.holders[seats[seat]] for seat in fixture.seats))
            elif fixture.goals is None:
                listed = (*teams, self._home_side(fixture, teams), day_number(fixture.day))
                known.append((*listed, ANY_RESULT if result is None else result, number, at))
        if known:
            *pairings, assumed, numbers, places = np.array(known).T
            for number, at, row in zip(
                numbers, places, matches.add_matches(self.number, Pairings(*pairings), assumed), strict=True
            ):
                rows[number].flat[at] = row
        pairs = PairRows.add(matches, self.number, needed, self.home_sides, shared=not self.home_and_away)
        by_schedule = zip(results.schedules, results.goals, rows, strict=True)
        return [GroupScores(self.number, *own, pairs) for own in by_schedule]

    def play(self, batch: Batch, prepared: list[GroupScores]) -> RankedTable:
        results, blocks = self.results(batch.progress), []
        earlier = batch.played[self.earlier] if self.earlier and self._looks_back else None
        for number, schedule in enumerate(results.schedules):
            lineup = self._lineup(batch, number)
            goals = prepared[number].draw(batch, lineup)
            carried = self._carried(batch.progress, schedule.groups, lineup, earlier)
            found = self._collect(schedule, lineup, goals, results.final_facts, carried)
            del goals  # so that the ranking reuses its memory
            ranks = rank(found, self.steps, batch.streams.lots).reshape(schedule.size, -1, batch.runs)
            for column, group in enumerate(schedule.groups):
                batch.settle(self, group, lineup[:, column], ranks[:, column])
            blocks.append(RankedGroups(schedule, lineup, found, ranks))
        return RankedTable(blocks, self.places, self.field.size)

    def _lineup(self, batch: Batch, number: int) -> Ints:
        results = self.results(batch.progress)
        schedule, known = results.schedules[number], results.lineups[number]
        if self.field.nobody not in known:
            return known[..., None]
        slots = np.transpose([self.seats[self.group_names[group]] for group in schedule.groups])
        lineup = batch.teams(slots.ravel().tolist()).reshape(*slots.shape, -1)
        if lineup.max() == self.field.nobody:
            raise InputError(
                f"{self.name}: in some runs a seat stays empty, as a comparison has too few teams."
            )
        return lineup

    def margins(self, played: RankedTable, match: KnownMatch) -> Ints:
        block, at, turned = match.key
        groups = played.blocks[block]
        number, column = divmod(at, len(groups.schedule.groups))
        return groups.margins(number, turned)[column]

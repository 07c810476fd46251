"""Where a competition stands, after the results so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from .. import data
from ..core.arrays import Bools, Ints
from ..data.dates import Day
from ..data.errors import InputError, argument, list_some, note
from ..data.spec import DEFAULTS, DataSpec
from ..data.tables import Sources
from .competition import Tournament
from .formats.loading import TournamentSource, load_tournament
from .formats.schema import Deduction
from .live.matches import Match, order_of_play
from .live.misfit import misfit
from .live.record import Deduct, Record, all_deductions, deductions_by, read_record
from .live.scenario import Assumed, given_matches, on_the_day, with_one_replaced
from .stages.base import KnownMatch, Progress
from .stages.table import Table

DAY = pd.Timedelta(days=1)


@dataclass(frozen=True, eq=False, repr=False)
class TournamentState:
    """A competition on one morning. `find_situation` makes one."""

    record: Record
    until: pd.Timestamp | None  # the morning that is replayed
    entered: Sequence[Match]  # the record's matches as they count that morning
    progress: Progress
    _proofs: dict[object, tuple[Bools, Bools]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<TournamentState {self.tournament.name}: {len(self.matches)} matches played>"

    @property
    def tournament(self) -> Tournament:
        return self.record.tournament

    @cached_property
    def known(self) -> list[KnownMatch]:
        return [known for stage in self.tournament.stages for known in stage.known_matches(self.progress)]

    @property
    def matches(self) -> list[Match]:
        """The results so far, real or assumed."""
        return [known.match for known in self.known if known.match]

    @cached_property
    def open_matches(self) -> list[KnownMatch]:
        """Those to come whose teams are known, by date."""
        coming = (known for known in self.known if known.match is None)
        return sorted(coming, key=lambda known: known.day or pd.Timestamp.max)

    @cached_property
    def next_match_of(self) -> dict[int, KnownMatch]:
        """Each team's next match. Where dates do not tell, the teams are paired off as in a round of play."""
        found: dict[int, KnownMatch] = {}
        for both_free in (True, False):
            for match in self.open_matches:
                if match.day or not both_free or not found.keys() & set(match.teams):
                    found = dict.fromkeys(match.teams, match) | found
        return found

    @property
    def assumed(self) -> list[Assumed]:
        return [Assumed.of(match, self.tournament.field) for match in self.matches if match.assumed]

    @property
    def deductions(self) -> list[Deduction]:
        return deductions_by(self.record, self.until)

    @cached_property
    def last_played(self) -> pd.Timestamp | None:
        return max((match.day for match in self.matches if match.day and not match.assumed), default=None)

    @property
    def today(self) -> pd.Timestamp | None:
        """The morning of the forecast, as far as the dates tell."""
        start = self.tournament.start
        return self.until or (self.last_played and self.last_played + DAY) or (start and pd.Timestamp(start))

    @cached_property
    def next_fixture_day(self) -> pd.Timestamp | None:
        days = [known.day for known in self.known if known.day and (not known.match or known.match.assumed)]
        days += [match.day for match in self.entered if match.day and not match.counts]
        return min((day for day in days if not self.last_played or day >= self.last_played), default=None)

    @cached_property
    def first_open_day(self) -> pd.Timestamp | None:
        """The first day that is left to simulate; None if all is over, or if nothing has a date."""
        if self.is_over:
            return None
        if self.last_played:
            first = self.next_fixture_day or self.last_played + DAY
        else:
            first = pd.Timestamp(self.tournament.start) if self.tournament.start else self.next_fixture_day
        return min(filter(None, (first, self.until)), default=None)

    @cached_property
    def is_over(self) -> bool:
        return all(stage.is_over(self.progress) for stage in self.tournament.stages)

    @property
    def covariate_day(self) -> pd.Timestamp | None:
        """The opening day, so that no value changes or expires between rounds; in a replay, no later day."""
        start = self.tournament.start
        return min(filter(None, (start and pd.Timestamp(start), self.until)), default=None)

    @cached_property
    def open_outcomes(self) -> tuple[Bools, Bools]:
        """(outcomes, teams): who can still achieve each, and who can still miss it."""
        slots = self.tournament.outcomes.values()
        can_reach = np.array([self.progress.maybe_in(own)[:-1] for own in slots])
        return can_reach, ~np.array([self.progress.surely_in(own)[:-1] for own in slots]) | ~can_reach

    @cached_property
    def group_labels(self) -> list[str]:
        """Each team's first group, where that is known."""
        labels = [""] * self.tournament.field.size
        for table in self.tournament.tables[:1]:
            for name, teams in zip(table.group_names, table.lineups(self.progress), strict=True):
                for team in teams:
                    labels[-1 if team is None else team] = name
        return labels[:-1]

    def open_outcomes_after(self, *results: tuple[KnownMatch, int]) -> tuple[Bools, Bools]:
        """`open_outcomes` once some of the open matches have these results."""
        if results not in self._proofs:
            self._proofs[results] = self._prove(results)
        return self._proofs[results]

    def _prove(self, results: Sequence[tuple[KnownMatch, int]]) -> tuple[Bools, Bools]:
        entered = [match for match in self.entered if match.counts]
        for match, result in results:
            entered.append(Match(match.teams, "an assumption", match.day, result=result, assumed=True))
        progress, _ = read_stages(self.tournament, entered, self.progress.deductions, self.until)
        can_reach, can_miss = TournamentState(self.record, self.until, entered, progress).open_outcomes
        return can_reach & self.open_outcomes[0], can_miss & self.open_outcomes[1]

    def played_rows(self) -> pd.DataFrame | None:
        """The scores so far, with the `home_side` and `knockout` that a model is fitted on."""
        scored = [(known, known.match) for known in self.known if known.match and known.match.goals]
        if not scored:
            return None
        rows = pd.DataFrame() if self.record.rows is None else self.record.rows
        rows = rows.reindex([-1 if match.row is None else match.row for _, match in scored]).reset_index(
            drop=True
        )
        columns = []
        for known, match in scored:
            # The row's other columns are for the sides as the file lists them.
            turned = match.row is not None and self._first_listed[match.row] != match.teams[0]
            listed = match.listing(match.turned if turned else match.teams)
            home_side = known.home_side if listed.teams == known.teams else -known.home_side % 3
            names = [self.tournament.teams[team] for team in listed.teams]
            goals = map(float, listed.after_ninety_minutes.goals or ())
            columns.append((*names, *goals, home_side, int(not isinstance(known.stage, Table))))
        added = pd.DataFrame(columns, columns=["team1", "team2", "goals1", "goals2", "home_side", "knockout"])
        rows = rows.assign(**{name: added[name] for name in added.columns}, edition=self.tournament.name)
        if any(match.row is None for _, match in scored):
            rows = rows.drop(columns=list(data.rows.ORIGIN), errors="ignore")
        # A what-if result falls after the real ones, on a day that no model has seen.
        today = self.first_open_day or self.today
        if today is None:
            return rows
        days = [
            min(match.day or today, today) if match.assumed else match.day or today for _, match in scored
        ]
        return rows.assign(date=pd.to_datetime(days))

    @cached_property
    def _first_listed(self) -> Ints:
        assert self.record.rows is not None
        return self.tournament.field.index.positions(self.record.rows["team1"])


def find_situation(
    tournament: TournamentSource,
    played: Sources | None = None,
    until: Day | None = None,
    spec: DataSpec = DEFAULTS,
    *,
    given: Sequence[str] | str = (),
    deduct: Deduct = (),
) -> TournamentState:
    """Read a competition's results once, for any number of simulations.

    Parameters
    ----------
    tournament
        A built-in name, a format file or a loaded tournament.
    played
        Results so far. Where two files have the same match, the smaller is a what-if.
    until
        Replay this morning: later results are left out.
    spec
        How to read the files.
    given
        Results to assume, such as "Brazil beats Scotland".
    deduct
        Points to take away, as `{"Everton": 8}` or "Everton=8".
    """
    rules = load_tournament(tournament, spec.aliases)
    day = None if until is None else data.parse_date(str(until))
    sources = (
        [] if played is None else [played] if isinstance(played, str | Path | pd.DataFrame) else list(played)
    )
    if not sources and rules.needs_season:
        raise InputError(
            f"The clubs and fixtures of {rules.name} come from your file. Give this season's results with "
            f"{argument('played')}; `cupcast download` gets them."
        )
    if not sources and day and rules.start and day.date() > rules.start:
        raise InputError(
            f"{rules.name} had begun by {day:%Y-%m-%d}. Give its results with {argument('played')}."
        )
    record = read_record(rules, sources, day, spec) if sources else Record(rules)
    assumed = given_matches([given] if isinstance(given, str) else given, record.tournament.field)
    deductions = all_deductions(record.tournament, deduct)
    return state_on(replace(record, matches=[*record.matches, *assumed], deductions=deductions), day)


def state_on(record: Record, until: pd.Timestamp | None) -> TournamentState:
    tournament, points = record.tournament, {}
    for each in deductions_by(record, until):
        lost = points.setdefault(
            each.stage or tournament.tables[0].name, np.zeros(tournament.field.size, np.int16)
        )
        lost[tournament.field.number(each.team, "deductions")] += each.points
    each_hosts = any(table.home_and_away for table in tournament.tables)
    entered = on_the_day(record.matches, until, each_hosts)
    while True:
        progress, stuck = read_stages(tournament, entered, points, until)
        fewer = next(filter(None, (with_one_replaced(entered, match) for match in stuck)), None)
        if fewer is None:
            break
        entered = fewer
    _settle_stuck(tournament, progress, entered, stuck)
    for round in tournament.rounds:
        for match in round.check_results(progress):
            # No stage depends on it and no later match can show it, and public files do lack it.
            note(f"{match.source}: this match for a place has no winner; it counts as a coin flip.")
    return TournamentState(record, until, [match for match in entered if match not in stuck], progress)


def _settle_stuck(
    tournament: Tournament, progress: Progress, entered: Sequence[Match], stuck: Sequence[Match]
) -> None:
    """A result with no place is an error, unless an earlier what-if has changed who meets whom."""
    changed = min((match.day for match in entered if match.assumed and match.day), default=None)
    for match in stuck:
        if match.assumed or changed is None or match.day is None or match.day <= changed:
            raise misfit(tournament, progress, match)
    if stuck:
        sources = list_some((match.source for match in stuck), 3)
        note(f"In this scenario {len(stuck)} later matches may not take place, and are left out: {sources}.")


def read_stages(
    tournament: Tournament,
    matches: Sequence[Match],
    deductions: Mapping[str, Ints],
    until: pd.Timestamp | None,
) -> tuple[Progress, list[Match]]:
    """Each stage in turn takes its matches. Returns the results that none took."""
    progress, again = (Progress(tournament.structure, deductions, until) for _ in range(2))
    stuck = _read_in_order(progress, matches, guess_order=False)
    if (
        stuck
        and not all(match.day for match in matches)
        and not _read_in_order(again, matches, guess_order=True)
    ):
        return again, []
    return progress, stuck


def _read_in_order(progress: Progress, matches: Sequence[Match], guess_order: bool) -> list[Match]:
    stages, waiting = progress.structure.stages, sorted(matches, key=order_of_play)
    for stage in stages:
        if guess_order and not isinstance(stage, Table):
            # Undated rows may be in any order. A match tends to be the earlier, the fewer its loser has.
            appearances = Counter(team for match in waiting for team in match.teams)
            waiting.sort(key=lambda match: (not match.counts, min(appearances[team] for team in match.teams)))
        before = [(way.places, way.inferred) for way in progress.assignments]
        waiting = stage.read(progress, waiting)
        learnt = before != [(way.places, way.inferred) for way in progress.assignments]
        progress.look_ahead(stages[0 if learnt else stage.number : stage.number + 1])
    return [match for match in waiting if match.counts]

"""The result of a simulation, as tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from ...core.arrays import Floats
from ...core.forecaster import Forecaster
from ...data.errors import ON_COMMAND_LINE, InputError, argument, suggest
from ..competition import Tournament
from ..engine import tallies
from ..engine.batches import Engine
from ..engine.tallies import Tally
from ..live.matches import RESULTS
from ..live.scenario import Assumed
from ..state import TournamentState
from . import bracket, groups, knockout, match_day, standings, survival
from .change import change_between
from .needs import Needs, needs_of
from .view import View, order_tallies


@dataclass(frozen=True, eq=False)
class Summary:
    """A table of a forecast. A new one is a function, perhaps a tally, and a line in SUMMARIES."""

    make: Callable[[View], pd.DataFrame]
    tallies: Sequence[Tally] = ()
    applies: Callable[[TournamentState], object] = lambda _: True
    needs: str = ""  # what it applies to, in words
    columns: Sequence[str] = ()  # where it does not apply


def _has_small_groups(state: TournamentState) -> bool:
    tables = (table.results(state.progress).seated for table in state.tournament.tables)
    drawn = (groups for groups in tables if not any(None in teams for teams in groups))
    return any(len(teams) <= tallies.LARGEST_ORDERED_GROUP for groups in drawn for teams in groups)


def _has_bracket(state: TournamentState) -> bool:
    tournament = state.tournament
    return any(not round.table for round in tournament.rounds) and not any(
        table.drawn for table in tournament.tables
    )


def _of_rounds(make: Callable[[View], pd.DataFrame], columns: str, final: bool = False) -> Summary:
    def applies(state: TournamentState) -> object:
        return state.tournament.final if final else state.tournament.rounds

    return Summary(make, [tallies.count_meetings], applies, "a knockout stage", columns.split())


def _of_match_day(make: Callable[[View], pd.DataFrame], tally: Tally, columns: str) -> Summary:
    return Summary(
        make,
        [tally],
        lambda state: state.open_matches,
        "a coming match whose teams are known",
        columns.split(),
    )


def _of_groups(make: Callable[[View], pd.DataFrame], tally: Tally, columns: str) -> Summary:
    return Summary(make, [tally], lambda state: state.tournament.tables, "groups", columns.split())


_STAKES = f"team1 team2 team stage chance {' '.join(f'if_{result}' for result in RESULTS)}"

SUMMARIES: dict[str, Summary] = {
    "survival": Summary(survival.survival_table),
    "columns": Summary(lambda view: survival.column_table(view.tournament)),
    "positions": _of_groups(groups.position_table, tallies.count_places, "group team expected_points"),
    "orders": Summary(
        groups.order_table,
        [tallies.count_orders],
        _has_small_groups,
        f"drawn groups of at most {tallies.LARGEST_ORDERED_GROUP} teams: try `positions`",
        ["group", "position", "team", "chance"],
    ),
    "group_opponents": _of_groups(
        groups.group_opponent_table, tallies.count_group_mates, "team opponent chance"
    ),
    "bracket": Summary(
        bracket.bracket_table,
        [tallies.count_orders],
        _has_bracket,
        "a knockout stage, and groups that have been drawn",
        bracket.COLUMNS,
    ),
    "opponents": _of_rounds(knockout.opponent_table, "team stage opponent chance win"),
    "opponent_shares": _of_rounds(knockout.opponent_share_table, "team stage opponent share"),
    "finals": _of_rounds(knockout.final_table, "team1 team2 chance win1", final=True),
    "podium": _of_rounds(knockout.podium_table, "team champion runner_up", final=True),
    "results": Summary(lambda view: standings.result_table(view.state)),
    "standings": Summary(
        lambda view: standings.with_status(view.state, standings.standings_table(view.state))
    ),
    "matches": _of_match_day(
        match_day.match_table,
        match_day.count_matches,
        "date stage group team1 team2 win1 draw win2 mean1 mean2 importance",
    ),
    "stakes": _of_match_day(match_day.stakes_table, match_day.count_stakes, _STAKES),
    "all_stakes": _of_match_day(
        partial(match_day.stakes_table, everyone=True), match_day.count_stakes, _STAKES
    ),
    "margins": _of_match_day(
        match_day.margin_table, match_day.count_margins, "team opponent margin stage chance"
    ),
    "result_grids": Summary(
        match_day.result_grid_table,
        [match_day.count_result_grids],
        match_day.last_day_pairs,
        "a group with two matches left",
        ["team", "opponent", "other1", "other2", "own", "other", "stage", "chance"],
    ),
    "by_points": Summary(
        match_day.by_points_table,
        [match_day.count_by_points],
        lambda state: state.tournament.is_league,
        "a league",
        ["team", "points", "share"],
    ),
}


def tallies_for(state: TournamentState, tables: Iterable[str]) -> list[Tally]:
    summaries = [SUMMARIES[name] for name in tables if name in SUMMARIES]
    needed = [tally for summary in summaries if summary.applies(state) for tally in summary.tallies]
    return [*order_tallies(state.tournament), *needed]


class _Table:
    def __init__(self, about: str) -> None:
        self.__doc__ = about

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, forecast: "Forecast", owner: type) -> pd.DataFrame:
        return self if forecast is None else forecast.table(self.name)  # type: ignore[return-value]


@dataclass(frozen=True, eq=False, repr=False)
class Forecast:
    """Each team's chances, and the other tables of the same runs.

    Chances are plain shares of the runs; `for_people` gives a table with 0 and 1 only for what is proved. A
    table that the format has no use for is empty. One that was not asked for at first is counted when it is
    first used, by playing the same runs again.

    Attributes
    ----------
    survival : DataFrame
        The main table. The others, such as `positions`, `bracket` and `stakes`, have docstrings of their own.
    tournament : Tournament
    model : Forecaster
    runs, seed : int
    as_of : Timestamp or None
        The day that is replayed, or else that of the last result.
    applied : list of str
        What the user's odds, ratings and adjustments did.
    """

    engine: Engine
    built_in: bool = False  # whether the model is the built-in ratings
    applied: Sequence[str] = ()
    # Tables that take more runs or other files, by name.
    further: Mapping[str, Callable[["Forecast", bool], Any]] = field(default_factory=dict)
    _tables: dict[tuple[str, bool], Any] = field(default_factory=dict)

    survival = _Table("`team`, `group`, the chance of each outcome, and the row's largest standard error.")
    columns = _Table(
        "What each outcome means: its `kind`, its `first` and `last` place, and if it is `skipped`."
    )
    positions = _Table("`group`, `team`, `expected_points`, and the chance of `position_1` and so on.")
    orders = _Table(
        "Each group's likeliest final order: `group`, `position`, `team`, and the order's `chance`."
    )
    group_opponents = _Table("The `chance` that `team` and `opponent` are drawn into one group.")
    bracket = _Table(
        "The likeliest bracket: `stage`, `match`, `team1`, `team2`, `winner`, and its `chance` there."
    )
    opponents = _Table(
        "`team`, `stage`, `opponent`, the `chance` of that meeting, and the team's chance to `win`."
    )
    opponent_shares = _Table("Each `opponent`'s `share` of the runs in which `team` plays in that `stage`.")
    finals = _Table(
        "Every final that occurred, likeliest first: `team1`, `team2`, its `chance`, and `win1` in it."
    )
    podium = _Table("`team`, `champion`, `runner_up`, and `third` and `fourth` where a match decides them.")
    results = _Table("The matches played or `assumed`, with their scores and each tie's `winner`.")
    standings = _Table("The tables as they stand, with the `status` of teams that are through or out.")
    matches = _Table("Each coming match's chances, expected goals and `importance`.")
    stakes = _Table("Chances after each result of each team's next match, for the teams that it moves.")
    all_stakes = _Table("The same for every team.")
    margins = _Table("Each team's chances by the `margin` of its next group match.")
    result_grids = _Table("On a group's last day, each team's chances by its `own` result and the `other`.")
    by_points = _Table("In a league, each team's chances by its final `points`.")
    draw_luck = _Table("Each team's chances in the real groups, less its chances before they were drawn.")
    days = _Table("`date`, `team` and the chances on the eve of the first match, and after each day of play.")
    odds = _Table("The title chances beside the bookmakers' in the covariates.")

    def __repr__(self) -> str:
        name, leader = self.tournament.headline, self.survival.nlargest(1, self.tournament.headline).iloc[0]
        best = f"{name} {leader['team']} {leader[name]:.1%}"
        return f"<Forecast {self.tournament.name}: {self.runs:,} runs; {best}>"

    def _repr_html_(self) -> str:
        formats = dict.fromkeys([*self.stages, "mc_error"], "{:.1%}".format)
        return self.survival.to_html(index=False, formatters=formats, float_format="{:.1f}".format)

    @property
    def situation(self) -> TournamentState:
        return self.engine.state

    @property
    def tournament(self) -> Tournament:
        return self.situation.tournament

    @property
    def model(self) -> Forecaster:
        return self.engine.probabilities.model

    @property
    def stages(self) -> list[str]:
        """The survival table's columns of chances."""
        return list(self.tournament.outcomes)

    @property
    def runs(self) -> int:
        return self.engine.runs

    @property
    def seed(self) -> int:
        return self.engine.seed

    @property
    def errors(self) -> Floats:
        """(teams, stages) standard errors."""
        return self.engine.errors.T

    @property
    def coefficient_draws(self) -> int:
        """How many sets of coefficients the runs share; 0 unless they are redrawn."""
        return 2 * self.engine.pairs

    @property
    def moving(self) -> bool:
        """Whether every run has strengths of its own, which drift."""
        return self.engine.probabilities.moving is not None

    @property
    def extra_time_rate(self) -> float:
        return self.engine.probabilities.deciders.extra_time_rate

    @property
    def penalties(self) -> float:
        return self.engine.probabilities.deciders.penalties

    @property
    def until(self) -> pd.Timestamp | None:
        return self.situation.until

    @property
    def as_of(self) -> pd.Timestamp | None:
        return self.until or self.situation.last_played

    @property
    def matches_played(self) -> int:
        """Not counting the assumed ones."""
        return sum(not match.assumed for match in self.situation.matches)

    @property
    def assumed(self) -> list[Assumed]:
        """The results that make this a scenario."""
        return self.situation.assumed

    @property
    def deductions(self) -> list[tuple[str, int]]:
        index = self.tournament.field.index
        return [(index.usual([each.team])[0], each.points) for each in self.situation.deductions]

    @property
    def daily(self) -> dict[pd.Timestamp, "Forecast"]:
        """The forecasts behind `days`."""
        return self._made("daily", False)

    def offers(self, table: str) -> bool:
        """Whether the format, and the results so far, have a use for the table of this name."""
        return table in self.further or (
            table in SUMMARIES and bool(SUMMARIES[table].applies(self.situation))
        )

    def table(self, name: str) -> pd.DataFrame:
        """One of the tables, which are attributes too.

        Parameters
        ----------
        name : str
            Such as "survival" or "stakes".

        Returns
        -------
        DataFrame
        """
        return self._made(name, False)

    def for_people(self, table: str) -> pd.DataFrame:
        """The table with 0 and 1 only for what is proved, and NaN for a share of too few runs."""
        return self._made(table, True)

    def count(self, *tables: str) -> None:
        """Count several tables in one pass over the runs."""
        self.engine.count(tallies_for(self.situation, tables))

    def needs(self, team: str) -> Needs:
        """What the team's next match, and the others of that round, would do to its chances."""
        number = self.tournament.field.number(team, "team")
        return needs_of(View(self.engine, True), self.for_people("all_stakes"), number)

    def change(self, earlier: "Forecast | pd.DataFrame | str | Path") -> pd.DataFrame:
        """`team`, `group`, and each chance less the one in an earlier forecast or its CSV or JSON table."""
        return change_between(
            self.survival, self.stages, earlier.survival if isinstance(earlier, Forecast) else earlier
        )

    def _made(self, name: str, for_people: bool) -> Any:
        if (name, for_people) not in self._tables:
            if name in self.further:
                made = self.further[name](self, for_people)
            elif name in SUMMARIES:
                summary, view = SUMMARIES[name], View(self.engine, for_people)
                made = (
                    summary.make(view)
                    if summary.applies(self.situation)
                    else pd.DataFrame(columns=[*summary.columns])
                )
            else:
                raise _unavailable(name)
            self._tables[name, for_people] = made
        return self._tables[name, for_people]


def check_table(state: TournamentState, name: str) -> None:
    if name not in SUMMARIES or not SUMMARIES[name].applies(state):
        raise _unavailable(name)


def _unavailable(name: str) -> InputError:
    if name in SUMMARIES or name in FURTHER_NEEDS:
        needs = SUMMARIES[name].needs if name in SUMMARIES else FURTHER_NEEDS[name]()
        shown = "draw" if name == "draw_luck" and ON_COMMAND_LINE.get() else name
        return InputError(f"The table `{shown}` needs {needs}.")
    return InputError(f"There is no table {name!r}. {suggest(name, [*SUMMARIES, *FURTHER_NEEDS])}")


FURTHER_NEEDS: dict[str, Callable[[], str]] = {
    "draw_luck": lambda: "a format with both its pots and the groups that were drawn from them",
    "days": lambda: f"results: give {argument('played')}",
    "daily": lambda: f"results: give {argument('played')}",
    "odds": lambda: f"title odds: give {argument('odds')}, or `outright_odds` in {argument('covariates')}",
}

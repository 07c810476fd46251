"""What has happened so far: the results, and the tables as they stand."""

import numpy as np
import pandas as pd

from ...core.arrays import Bools, Ints
from ...data.errors import InputError
from ..competition import QUALIFIED
from ..ranking.order import every_lot
from ..ranking.ranks import rank_span
from ..ranking.tables import RankedTable
from ..stages.base import Progress
from ..stages.comparison import Comparison
from ..stages.table import Table
from ..state import TournamentState

SUMS = ["points", "played", "won", "drawn", "lost", "goals_for", "goals_against", "goal_difference"]
COLUMNS = ["group", "position", "team", *SUMS, "tied", "by_pairing", "stage"]


def standings_table(state: TournamentState) -> pd.DataFrame:
    """Every group whose teams are known, stage by stage."""
    parts = []
    for stage in state.tournament.stages:
        if isinstance(stage, Table):
            parts += _groups(stage, state.progress)
        elif isinstance(stage, Comparison) and stage.keys.standings and stage.direct:
            parts += _comparison(stage, state.progress)
    return pd.concat(parts, ignore_index=True)[COLUMNS] if parts else pd.DataFrame(columns=COLUMNS)


def require_standings(state: TournamentState) -> pd.DataFrame:
    table = standings_table(state)
    if table.empty:
        raise InputError(f"{state.tournament.name} has no `groups`, so it has no standings.")
    return table


def _sums(
    table: Table, progress: Progress, ranked: RankedTable, against_top: int | None = None
) -> dict[str, list[Ints]]:
    """For each column and schedule, (seats, groups, cases)."""
    sums = {name: [] for name in ("played", "drawn")}
    for block in ranked.blocks:
        results = block.results
        counted = results.played & block.against(against_top or block.schedule.size)
        for name, matches in (("played", counted), ("drawn", counted & (results.margins == 0))):
            sums[name].append(results.total(matches).astype(int).reshape(block.ranks.shape))
    if table.earlier and "all" in table.carry:
        earlier = table.earlier.as_it_stands(progress, ranked.blocks[0].ranks.shape[-1])
        before = _sums(table.earlier, progress, earlier)
        for number, block in enumerate(ranked.blocks):
            whole = np.array([table.carry[group] == "all" for group in block.schedule.groups])[:, None]
            for name, own in sums.items():
                own[number] += (
                    earlier.of_teams(block.lineup.reshape(-1, 1))(before[name]).reshape(block.ranks.shape)
                    * whole
                )
    names = {"points": "points", "won": "wins", "goals_for": "goals", "goal_difference": "goal_difference"}
    return sums | {column: list(ranked.record(name, against_top)) for column, name in names.items()}


def _groups(table: Table, progress: Progress) -> list[pd.DataFrame]:
    known = [group for group, teams in enumerate(table.results(progress).seated) if None not in teams]
    if not known:
        return []
    ranked = table.as_it_stands(progress, max(table.sizes))
    sums, parts = _sums(table, progress, ranked), []
    for group in known:
        number, column = ranked.where[group]
        block = ranked.blocks[number]
        own = {name: values[number][:, column, 0] for name, values in sums.items()}
        level = rank_span(block.ranks[:, column])
        rows = _rows(
            progress,
            block.lineup[:, column, 0],
            own,
            level,
            progress.lots.narrow((table.number, group), level),
        )
        # After a league's split, the lower part goes on counting from the upper.
        slot, places = table.groups[table.group_names[group]][0], progress.structure.final_places
        rows["position"] += places.index(slot) if slot in places else 0
        parts.append(rows.assign(group=table.group_names[group], stage=table.name))
    return parts


def _comparison(stage: Comparison, progress: Progress) -> list[pd.DataFrame]:
    table = stage.table
    if table is None or any(None in teams for teams in table.results(progress).seated):
        return []
    cases = max(len(stage.inputs), *table.sizes)
    ranked = table.as_it_stands(progress, cases)
    for block in ranked.blocks:
        for column, group in enumerate(block.schedule.groups):
            block.ranks[:, column] = block.ranks[:, column, :1]
            progress.lots.impose((table.number, group), block.ranks[:, column], np.zeros(1, int))
    teams = ranked.teams_in([slot - table.outputs.start for slot in stage.inputs])
    picker, level = stage.picker(ranked, teams), rank_span(stage.ranks(progress, ranked, teams, every_lot))
    sums = {
        name: picker(values)[:, 0]
        for name, values in _sums(table, progress, ranked, stage.keys.against_top).items()
    }
    places = level if stage.allocation is not None else progress.lots.narrow((stage.number, 0), level)
    return [_rows(progress, teams[:, 0], sums, level, places).assign(group="", stage=stage.name)]


def _rows(
    progress: Progress, teams: Ints, sums: dict[str, Ints], level: Bools, places: Bools
) -> pd.DataFrame:
    """`level` and `places` are (rows, positions): where the results allow each row, and the pairings too."""
    tied = places.sum(axis=1) > 1
    order = np.empty(len(teams), int)
    fixed, loose = places[~tied].argmax(axis=1), np.flatnonzero(tied)
    order[fixed] = np.flatnonzero(~tied)
    order[np.setdiff1d(np.arange(len(teams)), fixed)] = loose[
        places[loose].argmax(axis=1).argsort(kind="stable")
    ]
    own = {name: values.astype(int) for name, values in sums.items()}
    own |= {
        "lost": own["played"] - own["won"] - own["drawn"],
        "goals_against": own["goals_for"] - own["goal_difference"],
    }
    own |= {
        "team": np.array(progress.field.names, object)[teams],
        "tied": tied,
        "by_pairing": (level.sum(axis=1) > 1) & ~tied,
    }
    return pd.DataFrame(
        {name: values[order] for name, values in own.items()} | {"position": np.arange(1, len(teams) + 1)}
    )


def with_status(state: TournamentState, standings: pd.DataFrame) -> pd.DataFrame:
    """Marks who is proved to be through from each table, or out."""
    tournament, (can_reach, can_miss) = state.tournament, state.open_outcomes
    names, teams = list(tournament.outcomes), tournament.field.index.positions(standings["team"])
    status = np.full(len(standings), "", object)
    for table in tournament.tables:
        later = [stage.name for stage in tournament.stages[table.number + 1 :] if stage.name in names]
        goals = [QUALIFIED] if QUALIFIED in names and table is tournament.tables[0] else later
        if goals and (tournament.final or not tournament.is_league or QUALIFIED in goals):
            goal = names.index(goals[0])
            # In some groups, such as those of a lower division, nobody plays for it.
            in_the_race = standings["group"].isin(standings["group"][can_reach[goal, teams]])
            own = ((standings["stage"] == table.name) & (in_the_race | (goals[0] == QUALIFIED))).to_numpy()
            status[own & ~can_miss[goal, teams]], status[own & ~can_reach[goal, teams]] = "through", "out"
    return standings.assign(status=status)


def league_so_far(state: TournamentState) -> tuple[Ints, Ints]:
    """Each team's matches in all the league's tables, and its points in the last that has begun."""
    standings = standings_table(state)
    counted = [
        known for known in state.known if known.match and known.match.goals and isinstance(known.stage, Table)
    ]
    played = np.bincount(
        [team for known in counted for team in known.teams], minlength=len(state.tournament.teams)
    )
    begun = [
        table.name
        for table in state.tournament.tables
        if not table.earlier or table.earlier.is_over(state.progress)
    ]
    latest = standings[standings["stage"].isin(begun)].drop_duplicates("team", keep="last").set_index("team")
    return played, latest["points"].reindex(state.tournament.teams).to_numpy()


def result_table(state: TournamentState) -> pd.DataFrame:
    names, rows = state.tournament.teams, []
    for known in state.known:
        if known.match and known.match.goals:
            match = known.match
            went_on = match.extra_time or (match.lists_extra_time and match.shootout_winner is not None)
            extra = match.extra_goals if went_on else (None, None)
            winner = "" if known.winner is None else names[known.winner]
            sides = names[match.teams[0]], names[match.teams[1]], *(match.after_ninety_minutes.goals or ())
            rows.append(
                (known.day, known.stage.name, known.group, *sides, *extra, *match.pens, winner, match.assumed)
            )
    scores = ["goals1", "goals2", "et_goals1", "et_goals2", "pens1", "pens2"]
    table = pd.DataFrame(
        rows, columns=["date", "stage", "group", "team1", "team2", *scores, "winner", "assumed"]
    )
    table = table.astype(dict.fromkeys(scores[2:], "Int64") | {"date": "datetime64[ns]", "assumed": bool})
    return table.sort_values("date", kind="stable", ignore_index=True)

"""Why a result has no place in a competition."""

from ...data.errors import InputError
from ...data.stages import is_group_stage
from ..competition import Tournament
from ..stages.base import KnownMatch, Progress
from ..stages.table import Table
from .matches import Match


def misfit(tournament: Tournament, progress: Progress, match: Match) -> InputError:
    names = " v ".join(tournament.teams[team] for team in match.teams)
    played = [known for stage in tournament.stages for known in stage.known_matches(progress) if known.match]
    met = [known for known in played if known.match and known.match.same_teams(match)]
    waiting = [table for table in tournament.tables if not table.is_over(progress)]
    if (
        waiting
        and waiting[0].drawn
        and all(table.is_over(progress) for table in tournament.tables[: tournament.tables.index(waiting[0])])
    ):
        where = (
            "`groups`" if waiting[0] is tournament.tables[0] else f"`groups` of the stage {waiting[0].name}"
        )
        return match.error(
            f"{tournament.name} has pots. Results need the real draw: write it as {where}, in a format "
            f"with `extends: {tournament.name}`."
        )
    only_groups = is_group_stage(match.stage) or len(tournament.stages) == 1
    in_ties = [known for known in met if not isinstance(known.stage, Table)]
    if in_ties or (
        met and (waiting or only_groups or all(isinstance(known.stage, Table) for known in played))
    ):
        first = min(in_ties or met, key=lambda known: known.teams != match.teams).match
        return match.error(
            f"{names} already has a result, at {first and first.source}. Remove or correct one."
        )
    if isinstance(match.origin, str):
        return match.error(f"{names} is not a coming match of {tournament.name} whose teams are known.")
    if only_groups:
        return match.error(f"{names} is not a group match of {tournament.name}. Check the teams.")
    if waiting and (group := _unfinished_group(waiting[0], progress, match)):
        return match.error(
            f"{names} is not a group match, and cannot be a knockout tie while group {group} is unfinished. "
            "Check the teams, or add the missing results."
        )
    stands = [_whereabouts(tournament, progress, played, team) for team in match.teams]
    stands += [f"they met at {known.match.source}" for known in met if known.match]
    return match.error(
        f"{names} contradicts the tables and the bracket ({'; '.join(stands)}). "
        "Check it and the results before it."
    )


def _unfinished_group(table: Table, progress: Progress, match: Match) -> str | None:
    """One of the match's own teams' if there is one. Any other matters only if groups are compared."""
    results = table.results(progress)
    unfinished = [group for group, done in enumerate(results.finished) if not done]
    own = [group for group in unfinished if set(results.seated[group]) & set(match.teams)]
    compared = not all(stage.takes_teams for stage in progress.structure.stages)
    return next((table.group_names[group] for group in (own or (unfinished if compared else []))), None)


def _whereabouts(tournament: Tournament, progress: Progress, played: list[KnownMatch], team: int) -> str:
    name, own = tournament.teams[team], [known for known in played if team in known.teams]
    if not own:
        return f"{name} has not played yet"
    last = own[-1]
    if isinstance(last.stage, Table):
        places = [
            tournament.structure.labels[slot] for slot in last.stage.outputs if progress.holders[slot, team]
        ]
        return f"{name} is {' or '.join(places)}"
    verb = "played" if last.winner is None else "won" if last.winner == team else "lost"
    return f"{name} {verb} in the {last.stage.name} at {last.match and last.match.source}"

"""Every format as a list of stages and its outcomes, whichever way the file wrote it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ...data.documents import Section
from ...data.errors import InputError
from ...data.teams import TeamIndex
from ..slots import looks_like_slot
from ..stages.base import StageKeys, Structure
from ..stages.comparison import Comparison, ComparisonKeys
from ..stages.draw import DrawKeys
from ..stages.round import Round, RoundKeys
from ..stages.table import Table, TableKeys
from .schema import Format

CHAMPION = "champion"
LEAGUE = "League"  # the one group of a season


@dataclass(frozen=True)
class StageList:
    stages: list[StageKeys]
    keys: list[str]  # what a message calls each stage
    teams: list[str]
    outcomes: dict[str, list[str]]
    adds_rounds: bool  # whether each stage on the way to the title is an outcome too


def stage_list(format: Format) -> StageList:
    if format.start and format.end and format.end < format.start:
        raise InputError("`end` is before `start`. Correct one of them.")
    if not format.stages:
        return _from_short_form(format)
    if format.knockout or format.best_placed or format.draw:
        raise InputError("with `stages`, write `draw`, `best_placed` and `knockout` as stages too.")
    stages = _without_held_draws(_with_first_table(format), format)
    stages = [_with_extra_time(stage, format) for stage in stages]
    outcomes = {name: [places] for name, places in format.group_stage.zones.items()} | format.outcomes
    keys = [f"stages: {stage.name}" for stage in stages]
    return StageList(stages, keys, _teams_named(stages, format.teams), outcomes, not outcomes)


def given_keys(section: Section) -> dict[str, Any]:
    return {name: getattr(section, name) for name in section.model_fields_set}


def _with_extra_time(stage: StageKeys, format: Format) -> StageKeys:
    if isinstance(stage, RoundKeys) and stage.extra_time is None:
        return stage.model_copy(update={"extra_time": format.extra_time})
    return stage


def _with_first_table(format: Format) -> list[StageKeys]:
    """`groups` and `group_stage` go to the first table. Until a season is read, its clubs have numbers."""
    stages = list(format.stages)
    changes = {key: value for key, value in given_keys(format.group_stage).items() if key != "zones"}
    number = next((at for at, stage in enumerate(stages) if isinstance(stage, TableKeys)), None)
    if format.groups:
        changes["groups"] = format.groups
    elif format.season:
        changes["groups"] = {LEAGUE: [f"Club {club}" for club in range(1, format.season.teams + 1)]}
    if changes and number is None:
        raise InputError("`groups`, `group_stage` and `season` need a stage of the kind `table`.")
    if changes and number is not None:
        stages[number] = stages[number].model_copy(update=changes)
    return stages


def _without_held_draws(stages: list[StageKeys], format: Format) -> list[StageKeys]:
    """A draw whose result is written in is not needed, nor is a stage that only filled its pots."""
    held = {
        stage.drawn_by
        for stage in stages
        if (isinstance(stage, TableKeys) and stage.groups) or (isinstance(stage, RoundKeys) and stage.ties)
    }
    kept: list[StageKeys] = []
    needed, unneeded = str(format.outcomes), ""
    for stage in reversed(stages):
        name = re.compile(rf"(?<!\w){re.escape(stage.name)}(?!\w)")
        text = str(
            list(stage.model_dump(exclude={"name", "kind", "assumptions"}, exclude_unset=True).values())
        )
        only_fed_it = name.search(unneeded) and not name.search(needed) and not isinstance(stage, TableKeys)
        if stage.name in held or only_fed_it:
            unneeded += text
        else:
            needed += text
            kept.append(stage)
    return kept[::-1]


def _teams_named(stages: Iterable[StageKeys], listed: Iterable[str]) -> list[str]:
    """New teams may come in groups and pots, and in ties until there is a table."""
    teams: list[str] = []
    before: list[str] = []
    after_a_table = False
    for stage in stages:
        if not (after_a_table and isinstance(stage, RoundKeys)):
            labels = (label.strip() for label in stage.entrants())
            named = [label for label in labels if label and not looks_like_slot(label, before, after_a_table)]
            known = TeamIndex(teams, exact=True)
            teams += [name for name in named if known.find(name) is None]
        before.append(stage.name)
        after_a_table |= isinstance(stage, TableKeys)
    known = TeamIndex(teams, exact=True)
    return teams + [name for name in listed if known.find(name) is None]


def _from_short_form(format: Format) -> StageList:
    if not (format.groups or format.draw or format.knockout):
        raise InputError("there is nothing to play. Add `groups` (a league is one group), or `knockout`.")
    if format.season:
        raise InputError("`season` needs `stages`, the first of which is a table.")
    rounds = [_with_extra_time(round, format) for round in format.knockout]
    stages: dict[str, StageKeys] = {}

    def unused(name: str) -> str:
        return f"{name}_stage" if any(round.name == name for round in rounds) else name

    rules, single = format.group_stage, len(format.groups) == 1
    table = unused("league" if single else "group")
    if format.draw and not format.groups:
        stages["draw"] = DrawKeys.model_construct(name=unused("draw"), **given_keys(format.draw))
    if format.draw or format.groups:
        given = {key: value for key, value in given_keys(rules).items() if key != "zones"}
        if rules.home_and_away is None and format.hosts:
            given["home_and_away"] = False
        drawn_by = unused("draw") if format.draw else None
        stages["group_stage"] = TableKeys.model_construct(
            name=table, groups=format.groups, drawn_by=drawn_by, **given
        )
    if best := format.best_placed:
        given = {
            key: value for key, value in given_keys(best).items() if key not in ("position", "tie_breakers")
        }
        teams, by = [f"{table} {best.position}"], ["points", *best.tie_breakers]
        stages["best_placed"] = ComparisonKeys.model_construct(
            name=unused("best"), teams=teams, by=by, **given
        )
    zones = rules.zones or (
        {} if rounds or format.outcomes else {CHAMPION if single else "group_winner": "1"}
    )
    lists = format.groups.values() if format.groups or not format.draw else format.draw.pots
    teams = [team.strip() for teams in lists for team in teams] + format.teams
    return StageList(
        [*stages.values(), *rounds],
        [*stages, *(f"knockout: {round.name}" for round in rounds)],
        teams or _teams_named(rounds, ()),
        {name: [f"{table} {places.strip()}"] for name, places in zones.items()} | format.outcomes,
        bool(rounds) and not format.outcomes,
    )


def check_all_used(structure: Structure, short_form: bool) -> None:
    """Teams and winners must play on or count for something, and so must a place above one that does."""
    used = {slot for stage in structure.stages for slot in stage.inputs}
    if not short_form:
        used |= {slot for slots in structure.outcomes.values() for slot in slots} | set(
            structure.final_places
        )
    due = {team: f"the team {name!r}" for team, name in enumerate(structure.field.names)}
    has_rounds = any(isinstance(stage, Round) for stage in structure.stages)
    for stage in structure.stages[:-1]:
        if isinstance(stage, Round) and not stage.for_places:
            due |= {slot: f"the winner of {stage.name} {tie}" for tie, slot in enumerate(stage.winners, 1)}
        elif isinstance(stage, Comparison) and short_form and has_rounds:
            due |= {slot: f"best-placed team {place}" for place, slot in enumerate(stage.select(""), 1)}
        elif isinstance(stage, Table) and short_form and has_rounds:
            for slots in stage.groups.values():
                last = max((at for at, slot in enumerate(slots) if slot in used), default=0)
                due |= {slot: f"the slot {structure.labels[slot]!r}" for slot in slots[: last + 1]}
        elif stage.by_lot:
            due |= {slot: f"the slot {structure.labels[slot]!r}" for slot in stage.outputs}
    for slot, label in due.items():
        if slot not in used:
            remedy = "Give it a tie" if short_form else "Give it a later stage or an outcome"
            raise InputError(f"{'knockout' if short_form else 'stages'}: {label} is never used. {remedy}.")
    for stage in structure.stages if short_form else ():
        for slot in set(stage.inputs) & structure.taken.keys() if isinstance(stage, Comparison) else ():
            label = structure.labels[slot]
            raise InputError(f"the slot {label!r} is used twice: `best_placed` also takes that position.")

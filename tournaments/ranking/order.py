"""Applies a list of tie-breakers to many cases at once, each only where teams are still level."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

import numpy as np

from ...core.arrays import Bools, Ints
from ...data.errors import InputError, suggest
from .ranks import has_level_teams, level_pairs, level_with, level_with_any, refine
from .results import Facts, Results, goal_type
from .tie_breakers import BY_MATCH, BY_TEAM, FROM_LAST_TABLE, in_matches, overall

HEAD_TO_HEAD = "head_to_head_"
TIE_BREAKERS = (*BY_MATCH, *(HEAD_TO_HEAD + name for name in BY_MATCH), *FROM_LAST_TABLE, *BY_TEAM)
IN_ONE_GO = 3  # overall tie-breakers; those after them are seldom needed
BY_GOALS, BY_RESULTS = {"goal_difference", "goals", "fewest_conceded"}, {"points", "wins"}
FEW = 0.4  # below this share of the cases, picking out the level ones costs less than ranking all

# Random numbers of a shape (teams, cases). Teams with equal ones draw again.
Lots = Callable[[tuple[int, ...]], Ints]
Reapply = Literal["none", "pair", "any"]
Kind = Literal["overall", "head_to_head", "by_team"]


@dataclass(frozen=True)
class Step:
    """Tie-breakers that are applied in one go: a few overall ones, one mini-table, or one outside fact."""

    kind: Kind
    names: tuple[str, ...]
    reapply: Reapply = "none"
    only_pairs: bool = False
    only_complete: bool = False  # no mini-table until the level teams have played all their matches in it


LOTS = Step("by_team", ("lots",))


def ranking_steps(
    names: Sequence[str],
    key: str,
    allowed: Collection[str] = TIE_BREAKERS,
    reapply: Reapply = "none",
    only_complete: bool = False,
    in_one_go: int = IN_ONE_GO,
) -> tuple[Step, ...]:
    """Lots come last, whether or not they are listed."""
    for name in names:
        if name not in allowed:
            near = [known for known in allowed if ("head" in known) == ("head" in name)]
            raise InputError(f"{key}: {name!r} is not a tie-breaker here. {suggest(name, near or allowed)}")
    steps: list[Step] = []
    for kind, run in groupby(names, kind_of):
        measures = tuple(dict.fromkeys(name.removeprefix(HEAD_TO_HEAD) for name in run))
        if kind == "by_team":
            steps += [Step(kind, (name,)) for name in measures]
        elif kind == "overall":
            steps += [Step(kind, measures[at : at + in_one_go]) for at in range(0, len(measures), in_one_go)]
        else:
            steps.append(Step(kind, measures, reapply, only_complete=only_complete))
    return (*steps, LOTS)


def kind_of(name: str) -> Kind:
    return "by_team" if name in BY_TEAM else "head_to_head" if name.startswith(HEAD_TO_HEAD) else "overall"


def rank(results: Results, steps: Sequence[Step], lots: Lots) -> Ints:
    """(teams, cases) ranks. The first step is an overall one, unless the teams have played no matches."""
    if steps[0].kind != "overall":
        return separate(results, np.zeros(results.teams.shape, np.uint8), steps, lots)
    return separate(
        results, refine(None, [overall(results, name) for name in steps[0].names]), steps[1:], lots
    )


def separate(results: Results, ranks: Ints, steps: Sequence[Step], lots: Lots) -> Ints:
    """Apply the steps to the cases that have level teams."""
    if not steps:
        return ranks

    def apply_all(results: Results, ranks: Ints) -> Ints:
        return separate(results, apply_step(results, ranks, steps[0], lots), steps[1:], lots)

    return in_cases(has_level_teams(ranks), apply_all, results, ranks)


def in_cases(needed: Bools, change: Callable[[Results, Ints], Ints], results: Results, ranks: Ints) -> Ints:
    """The ranks after a change that makes no difference outside the cases that need it."""
    count = np.count_nonzero(needed)
    if count >= FEW * needed.size:
        return change(results, ranks)
    if count:
        cases = np.flatnonzero(needed)
        changed = change(results.take(cases), ranks.take(cases, axis=1))
        for own, values in zip(ranks, changed, strict=True):
            own[cases] = values
    return ranks


def apply_step(results: Results, ranks: Ints, step: Step, lots: Lots) -> Ints:
    if step.kind == "overall":
        return refine(ranks, [overall(results, name) for name in step.names])
    if step.kind == "by_team":
        return by_outside_fact(results, ranks, step.names[0], lots)
    if not aggregate_settles_a_pair(results, step):
        return by_mini_tables(results, ranks, step)
    several = level_pairs(ranks) >= 3  # three level teams make three pairs
    if np.count_nonzero(several) >= FEW * several.size:
        return by_mini_tables(results, ranks, step)
    in_pairs = ranks + (beaten_by_level(results, ranks) & ~several).view(np.uint8)
    return in_cases(several, lambda results, ranks: by_mini_tables(results, ranks, step), results, in_pairs)


def aggregate_settles_a_pair(results: Results, step: Step) -> bool:
    """Whether a mini-table of two, as most are, says no more than who won on aggregate."""
    names, worth = set(step.names), results.points
    if not (names <= BY_GOALS | BY_RESULTS and worth.win > worth.loss and results.played.all()):
        return False
    return results.most_meetings <= (2 if names & BY_GOALS else 1)


def beaten_by_level(results: Results, ranks: Ints) -> Bools:
    """(teams, cases): whether each lost on aggregate to the team of its own rank, where there is only one."""
    margins, opponents = np.zeros(ranks.shape, goal_type(2 * results.largest)), results.opponents
    for team, match in np.argwhere(opponents > np.arange(len(ranks))[:, None]).tolist():
        other = opponents[team, match]
        margin = results.margins[team, match] * (ranks[team] == ranks[other]).view(np.int8)
        margins[team] += margin
        margins[other] -= margin
    return margins < 0


def by_mini_tables(results: Results, ranks: Ints, step: Step) -> Ints:
    between = ranks[results.opponents] == ranks[:, None]
    if step.only_pairs:
        between &= (level_with(ranks) == 2)[:, None]
    if step.only_complete and not results.played.all():
        between &= ~level_with_any(ranks, has_match_to_come(results, between))[:, None]
    after = refine(ranks, [in_matches(results, name, between) for name in step.names])
    if step.reapply == "none":
        return after
    # A new mini-table can only differ from the last where that one split some teams off.
    again = step if step.reapply == "any" else replace(step, reapply="none", only_pairs=True)
    split = has_level_teams(after) & (after != ranks).any(axis=0)
    return in_cases(split, lambda results, ranks: by_mini_tables(results, ranks, again), results, after)


def has_match_to_come(results: Results, among: Bools) -> Bools:
    """(teams, cases), for the (teams, matches, cases) that count."""
    scheduled = results.opponents != np.arange(len(among))[:, None]
    return np.any(among & scheduled[..., None] & ~results.played, axis=1)


def by_outside_fact(results: Results, ranks: Ints, name: str, lots: Lots) -> Ints:
    if nothing_known(results.facts, name):
        return by_lots(ranks, lots)
    values = BY_TEAM[name](results)
    by_lot = level_with_any(ranks, np.isnan(values))
    with np.errstate(invalid="ignore"):  # what NaN becomes is multiplied by zero
        known = values.astype(np.int32) * ~by_lot
    return refine(ranks, [known - by_lots(ranks, lots) * by_lot])


def by_lots(ranks: Ints, lots: Lots) -> Ints:
    """Ranks in which no teams are level."""
    drawn = refine(ranks, [lots(ranks.shape)])
    again = np.flatnonzero(has_level_teams(drawn))
    if len(again):
        drawn[:, again] = by_lots(drawn.take(again, axis=1), lots)
    return drawn


def nothing_known(facts: Facts, name: str) -> bool:
    """A short cut for the usual forecast, in which these tie-breakers are plain lots."""
    return name == "lots" or (name in ("cards", "ranking") and bool(np.isnan(getattr(facts, name)).all()))


def every_lot(shape: tuple[int, ...]) -> Ints:
    """Over as many cases as teams, each team draws the best lot once and the worst once."""
    return np.add.outer(np.arange(shape[0]), np.arange(shape[1])) % shape[0]


def order_in_words(steps: Sequence[Step]) -> str:
    again = {
        "none": "",
        "pair": ", again for a pair that is still level",
        "any": ", again for any still level",
    }
    phrases = []
    for step in steps:
        names = [name.replace("opponents", "opponents'").replace("_", " ") for name in step.names]
        if step.kind == "head_to_head":
            complete = ", once those matches are all played" if step.only_complete else ""
            names = [f"head-to-head ({', '.join(names)}){complete}{again[step.reapply]}"]
        phrases += names
    return "; ".join(dict.fromkeys(phrases))

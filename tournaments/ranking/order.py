"""Ranks many cases at once. A team's rank is the number of teams ahead of it, so level teams share one."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

import numpy as np

from ...core.arrays import Bools, Ints
from ...data.errors import InputError, suggest
from .results import Facts, Results, total
from .tie_breakers import BY_MATCH, BY_TEAM, FROM_LAST_TABLE, overall

HEAD_TO_HEAD = "head_to_head_"
TIE_BREAKERS = (*BY_MATCH, *(HEAD_TO_HEAD + name for name in BY_MATCH), *FROM_LAST_TABLE, *BY_TEAM)
IN_ONE_GO = 3  # overall tie-breakers; those after them are seldom needed
FEW = 0.15  # below this share of the cases, picking out the level ones costs less than ranking all

# For a shape (teams, cases), numbers that differ within each case.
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
            steps += [Step(kind, measures[at : at + IN_ONE_GO]) for at in range(0, len(measures), IN_ONE_GO)]
        else:
            steps.append(Step(kind, measures, reapply, only_complete=only_complete))
    return (*steps, LOTS)


def kind_of(name: str) -> Kind:
    return "by_team" if name in BY_TEAM else "head_to_head" if name.startswith(HEAD_TO_HEAD) else "overall"


def rank(results: Results, steps: Sequence[Step], lots: Lots) -> Ints:
    """(teams, cases) ranks. Teams stay level only if the steps do not end with lots."""
    return separate(results, np.zeros(results.teams.shape, np.uint8), steps, lots)


def separate(
    results: Results, ranks: Ints, steps: Sequence[Step], lots: Lots, among: Bools | None = None
) -> Ints:
    """Apply the steps to the cases `among`, by default those that have level teams."""
    if not steps:
        return ranks
    among = has_level_teams(ranks) if among is None else among
    count = np.count_nonzero(among)
    if 0 < count < FEW * among.size:
        cases = np.flatnonzero(among)
        ranks[:, cases] = separate(results.take(cases), ranks.take(cases, axis=1), steps, lots)
    elif count:
        ranks = separate(results, apply_step(results, ranks, steps[0], lots), steps[1:], lots)
    return ranks


def apply_step(results: Results, ranks: Ints, step: Step, lots: Lots) -> Ints:
    if step.kind == "overall":
        return refine(ranks, (overall(results, name) for name in step.names))
    if step.kind == "by_team":
        return by_outside_fact(results, ranks, step.names[0], lots)
    between = ranks[results.opponents] == ranks[:, None]
    if step.only_pairs:
        between &= (level_with(ranks) == 2)[:, None]
    if step.only_complete and not results.played.all():
        between &= ~level_with_any(ranks, has_match_to_come(results, between))[:, None]
    counted = between.view(np.int8)
    after = refine(ranks, (total(BY_MATCH[name](results) * counted) for name in step.names))
    if step.reapply == "none":
        return after
    # A new mini-table can only differ from the last where that one split some teams off.
    again = step if step.reapply == "any" else replace(step, reapply="none", only_pairs=True)
    return separate(results, after, [again], lots, has_level_teams(after) & (after != ranks).any(axis=0))


def has_match_to_come(results: Results, among: Bools) -> Bools:
    """(teams, cases), for the (teams, matches, cases) that count."""
    scheduled = results.opponents != np.arange(len(among))[:, None]
    return np.any(among & scheduled[..., None] & ~results.played, axis=1)


def level_with_any(ranks: Ints, marked: Bools) -> Bools:
    """The teams that share a rank with a marked one, the marked included."""
    found = np.zeros(ranks.shape, bool)
    for team_rank, team_marked in zip(ranks, marked, strict=True):
        found |= (ranks == team_rank) & team_marked
    return found


def by_outside_fact(results: Results, ranks: Ints, name: str, lots: Lots) -> Ints:
    if nothing_known(results.facts, name):
        return refine(ranks, [lots(ranks.shape)])
    values = BY_TEAM[name](results)
    by_lot = level_with_any(ranks, np.isnan(values))
    with np.errstate(invalid="ignore"):  # what NaN becomes is multiplied by zero
        known = values.astype(np.int32) * ~by_lot
    return refine(ranks, [known + lots(ranks.shape).astype(np.int32) * by_lot])


def nothing_known(facts: Facts, name: str) -> bool:
    """A short cut for the usual forecast, in which these tie-breakers are plain lots."""
    return name == "lots" or (name in ("cards", "ranking") and bool(np.isnan(getattr(facts, name)).all()))


def refine(ranks: Ints, measures: Iterable[Ints]) -> Ints:
    """Split level teams by each measure in turn, through one integer key a team in which less is better."""
    key, bound = ranks, int(ranks.max()) + 1
    for values in measures:
        best = int(values.max())
        span = best - int(values.min()) + 1
        if bound * span > 1 << 32:
            key, bound = count_ahead(key), len(key)
        bound *= span
        behind = (best - values).view(f"u{values.itemsize}")  # right even where the signed type overflows
        key = np.multiply(key, span, dtype=np.min_scalar_type(bound), casting="unsafe")
        key += behind
    return count_ahead(key)


def count_ahead(key: Ints) -> Ints:
    """For a few teams and many cases, comparing all pairs is far quicker than sorting."""
    ahead = (key[0] < key).view(np.uint8)
    for other in key[1:]:
        ahead += (other < key).view(np.uint8)
    return ahead


def has_level_teams(ranks: Ints) -> Bools:
    complete = len(ranks) * (len(ranks) - 1) // 2
    return ranks.sum(axis=0, dtype=np.min_scalar_type(complete)) < complete


def level_with(ranks: Ints) -> Ints:
    """How many teams share each team's rank, itself included."""
    return (ranks[:, None] == ranks).view(np.uint8).sum(axis=0, dtype=np.uint8)


def every_lot(shape: tuple[int, ...]) -> Ints:
    """Over as many cases as teams, each team draws the best lot once and the worst once."""
    return np.add.outer(np.arange(shape[0]), np.arange(shape[1])) % shape[0]


def rank_span(ranks: Ints) -> Bools:
    """(teams, ranks): from each team's best to its worst rank in the (teams, cases)."""
    places = np.arange(len(ranks))
    return (ranks.min(axis=1)[:, None] <= places) & (places <= ranks.max(axis=1)[:, None])


def order_in_words(steps: Sequence[Step]) -> str:
    again = {
        "none": "",
        "pair": ", again for a pair that is still level",
        "any": ", again for any still level",
    }
    phrases = []
    for step in steps:
        names = ", ".join(step.names).replace("_", " ")
        phrases.append(f"head-to-head {names}{again[step.reapply]}" if step.kind == "head_to_head" else names)
    return "; ".join(dict.fromkeys(phrases))

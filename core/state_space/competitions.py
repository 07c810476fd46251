"""Which matches belong to which division, and which are cup ties between divisions."""

from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Ints
from ..components import components

CONCURRENT_DAYS = 21  # a team that plays in two competitions this close together is in both at once
SAME_LEAGUE = 0.6  # of a competition's teams: if so many come from one division, it is its next season
MOST_UNLABELLED_TEAMS = 100  # more than these are sorted into leagues by whom they play
ALIKE = 0.5  # the cosine between two teams' counts of opponents, from which they share a league
SMALLEST_LEAGUE = 6


class Competitions(NamedTuple):
    of_match: Ints
    kinds: list[tuple[str, bool]]  # each one's name, and whether it is a cup
    of_label: dict[str, int]


def find_competitions(teams: Ints, days: Ints, labels: Ints, names: list[str]) -> Competitions:
    """From matches in order of time, each with the position of its `league` in `names`; "" is for none.

    A competition is a cup if its teams play far more often in a division at the same time. One that takes
    over a division's teams, as a season's file without the column does, continues that division.
    """
    names = names[: labels.max(initial=0) + 1] or [""]
    given = len(names)
    unlabelled = labels == (names.index("") if "" in names else -1)
    if np.count_nonzero(np.bincount(teams[:, unlabelled].ravel())) > MOST_UNLABELLED_TEAMS:
        leagues = _leagues_by_opponents(teams[:, unlabelled])
        labels = labels.copy()
        labels[unlabelled] = np.where(leagues < 0, labels[unlabelled], given + leagues)
        names = [*names, *(f"group {number + 1}" for number in range(leagues.max() + 1))]
    if len(names) == 1:
        return Competitions(labels, [(names[0], False)], {names[0]: 0})
    is_cup = _cups(teams, days, labels, len(names))
    kept, codes = np.unique(_continued(teams, labels, is_cup), return_inverse=True)
    of_label = {name: int(code) for name, code in zip(names[:given], codes, strict=False) if name}
    return Competitions(codes[labels], [(names[at], bool(is_cup[at])) for at in kept], of_label)


def _cups(teams: Ints, days: Ints, labels: Ints, count: int) -> Bools:
    order = np.argsort(teams.T.ravel(), kind="stable")
    team, day, label = teams.T.ravel()[order], days[order // 2], labels[order // 2]
    team_years = np.unique((team * 1000 + (day - day.min()) // 365) * count + label)
    matches_a_year = np.bincount(label, minlength=count) / np.bincount(
        team_years % count, minlength=count
    ).clip(1)
    switches = np.flatnonzero(
        (np.diff(team) == 0) & (np.diff(label) != 0) & (np.diff(day) <= CONCURRENT_DAYS)
    )
    concurrent = np.zeros((count, count), dtype=bool)
    concurrent[label[switches], label[switches + 1]] = concurrent[label[switches + 1], label[switches]] = True
    is_cup = np.zeros(count, dtype=bool)
    for each in np.argsort(-matches_a_year):
        is_cup[each] = (concurrent[each] & ~is_cup & (matches_a_year > 1.6 * matches_a_year[each])).any()
    return is_cup


def _continued(teams: Ints, labels: Ints, is_cup: Bools) -> Ints:
    """For each label, the earlier one whose division it continues, or else itself."""
    continued = np.arange(len(is_cup))
    division = np.full(teams.max() + 1, -1)
    starts = np.full(len(is_cup), len(labels))
    starts[labels[::-1]] = np.arange(len(labels))[::-1]
    done = 0
    for label in np.argsort(starts, kind="stable"):
        rows = done + np.flatnonzero(~is_cup[labels[done : starts[label]]])
        division[teams[:, rows].T] = continued[labels[rows], None]
        done = starts[label]
        field = np.unique(teams[:, labels == label])
        counts = np.bincount(division[field] + 1, minlength=2)[1:]
        if not is_cup[label] and counts.max() >= max(SAME_LEAGUE * len(field), 1):
            continued[label] = counts.argmax()
    return continued


def _leagues_by_opponents(teams: Ints) -> Ints:
    """Each match's league, numbered in order of appearance, or -1 if its teams do not share one."""
    from scipy.sparse import coo_array, diags_array

    count = int(teams.max()) + 1
    met = coo_array((np.ones(teams.size), (teams.ravel(), teams[::-1].ravel())), shape=(count, count)).tocsr()
    met = diags_array(1 / np.sqrt((met * met).sum(axis=1).clip(1))) @ met
    pairs = np.array(np.divmod(np.unique(teams.min(axis=0) * count + teams.max(axis=0)), count))
    alike = (met[pairs[0]] * met[pairs[1]]).sum(axis=1) >= ALIKE
    groups = components(pairs[:, alike], count)
    groups[np.bincount(groups)[groups] < SMALLEST_LEAGUE] = -1
    # A newcomer with few matches belongs where its latest opponent does.
    for team, opponent in ((teams[0], teams[1]), (teams[1], teams[0])):
        joining = (groups[team] < 0) & (groups[opponent] >= 0)
        groups[team[joining]] = groups[opponent[joining]]
    within = (groups[teams[0]] == groups[teams[1]]) & (groups[teams[0]] >= 0)
    _, firsts, numbers = np.unique(groups[teams[0, within]], return_index=True, return_inverse=True)
    leagues = np.full(teams.shape[1], -1)
    leagues[within] = np.argsort(np.argsort(firsts))[numbers]
    return leagues

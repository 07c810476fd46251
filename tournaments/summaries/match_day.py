"""What is at stake in the coming matches, counted from the same runs as the forecast."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Ints
from ..engine.bits import as_bits, count_bits
from ..engine.probabilities import Pairings, day_number
from ..engine.tallies import Counts, PlayedBatch, final_points
from ..live.matches import DRAW, RESULTS
from ..stages.base import KnownMatch
from ..stages.table import Table
from ..state import TournamentState
from .view import View, share_of

NOTABLE = 0.01  # a team that is not playing has a stake if a result moves one of its chances this much
UNLIKELY_MISSES = 10
WIDEST_MARGIN = 4
MARGINS = np.arange(-WIDEST_MARGIN, WIDEST_MARGIN + 1)
OWN_RESULTS = ("win", "draw", "defeat")


def is_knockout(match: KnownMatch) -> bool:
    return not isinstance(match.stage, Table)


def next_matches(state: TournamentState) -> list[KnownMatch]:
    chosen = {id(match) for match in state.next_match_of.values()}
    return [match for match in state.open_matches if id(match) in chosen]


def last_day_pairs(state: TournamentState) -> list[tuple[KnownMatch, KnownMatch]]:
    """The two matches of each group that has only these left, among four teams."""
    left: dict[tuple[str, str], list[KnownMatch]] = {}
    for match in state.open_matches:
        if not is_knockout(match):
            left.setdefault((match.stage.name, match.group), []).append(match)
    return [
        (own[0], own[1])
        for own in left.values()
        if len(own) == 2 and len({*own[0].teams, *own[1].teams}) == 4
    ]


def _margins(played: PlayedBatch, matches: Sequence[KnownMatch]) -> Ints:
    """(matches, runs)"""
    rows = [match.stage.margins(played.batch.played[match.stage], match) for match in matches]
    return np.array(rows).reshape(len(rows), played.batch.runs)


def _results(played: PlayedBatch, matches: Sequence[KnownMatch]) -> Ints:
    """(matches, results, words)"""
    margins = _margins(played, matches)
    return np.stack([as_bits(margins > 0), as_bits(margins == 0), as_bits(margins < 0)], axis=1)


def _crossed(played: PlayedBatch, events: Ints, teams: Sequence[Sequence[int]]) -> Counts:
    """(matches, events, words) against the outcomes of a few teams for each match."""
    hits = played.hits.swapaxes(0, 1)[np.array(teams, int).reshape(len(events), -1 if len(events) else 0)]
    return {"runs": count_bits(events), "hits": count_bits(events[:, :, None, None] & hits[:, None])}


def count_matches(played: PlayedBatch) -> Counts:
    matches = played.state.open_matches
    return _crossed(played, _results(played, matches), [match.teams for match in matches])


def count_stakes(played: PlayedBatch) -> Counts:
    """Only for outcomes that are still open, and two results: the third follows from the total."""
    events = _results(played, next_matches(played.state))
    hits = played.hits[np.logical_and(*played.state.open_outcomes)]
    crossed = [[count_bits(hits & event) for event in own[: DRAW + 1]] for own in events]
    return {"runs": count_bits(events), "hits": np.array(crossed).reshape(len(events), 2, len(hits))}


def count_margins(played: PlayedBatch) -> Counts:
    matches = [match for match in next_matches(played.state) if not is_knockout(match)]
    margins = _margins(played, matches).clip(-WIDEST_MARGIN, WIDEST_MARGIN)
    events = as_bits(margins[:, None] == MARGINS.astype(margins.dtype)[:, None])
    return _crossed(played, events, [match.teams for match in matches])


def count_result_grids(played: PlayedBatch) -> Counts:
    pairs = last_day_pairs(played.state)
    first, second = (_results(played, [pair[side] for pair in pairs]) for side in (0, 1))
    events = (first[:, :, None] & second[:, None]).reshape(len(pairs), 9, first.shape[-1])
    return _crossed(played, events, [(*one.teams, *other.teams) for one, other in pairs])


def points_covered(state: TournamentState) -> range:
    tables = state.tournament.tables
    bounds = np.array([table.points_range(state.progress) for table in tables])
    return range(int(bounds.min()), int(bounds.max()) + 1)


def count_by_points(played: PlayedBatch) -> Counts:
    covered, runs = points_covered(played.state), played.batch.runs
    points = final_points(played).astype(np.intp) - covered.start
    cells = points + len(covered) * np.arange(len(points))[:, None]
    achieved = np.unpackbits(played.hits.view(np.uint8), axis=-1, count=runs).view(bool)
    counts = [
        np.bincount(own, minlength=len(points) * len(covered))
        for own in (cells.ravel(), *(cells[own] for own in achieved))
    ]
    return {
        "runs": counts[0].reshape(len(points), -1),
        "hits": np.reshape(counts[1:], (len(achieved), len(points), -1)),
    }


def match_table(view: View) -> pd.DataFrame:
    matches, counts = view.state.open_matches, view.engine.counted(count_matches)
    teams = np.array([match.teams for match in matches])
    shares = counts["runs"] / view.runs
    # A chance's expected move: the sum over results of P(result) |P(outcome | result) - P(outcome)|.
    expected = shares[:, :, None, None] * (view.hits.T / view.runs)[teams][:, None]
    moves = np.abs(counts["hits"] / view.runs - expected).sum(axis=1)
    can_happen = np.array([(True, not is_knockout(match), True) for match in matches])
    return pd.DataFrame(
        {
            "date": pd.Series([match.day for match in matches], dtype="datetime64[ns]"),
            "stage": [match.stage.name for match in matches],
            "group": [match.group for match in matches],
            "team1": view.names[teams[:, 0]],
            "team2": view.names[teams[:, 1]],
        }
        | dict(zip(RESULTS, view.shown(shares, can_happen, True).T, strict=True))
        | dict(zip(("mean1", "mean2"), _mean_goals(view, matches), strict=True))
        | {"importance": moves.max(axis=2).mean(axis=1)}
    )


def _mean_goals(view: View, matches: Sequence[KnownMatch]) -> Floats:
    """(2, matches), in 90 minutes."""
    means = np.zeros((2, len(matches)))
    listed = Pairings(
        *np.array([(*match.teams, match.home_side, day_number(match.day)) for match in matches]).T
    )
    for knockout in (False, True):
        own = np.flatnonzero([is_knockout(match) == knockout for match in matches])
        for rows, (grids,) in view.engine.probabilities.grids_in_parts(listed.take(own), knockout):
            means[:, own[rows]] = np.array([grids.sum(axis=2), grids.sum(axis=1)]) @ np.arange(
                grids.shape[-1]
            )
    return means


def _suggests_proof(chances: Floats, before: Floats, runs: int) -> bool:
    """A proof takes time, so it is sought only for a share that became 1, or 0 by more than luck."""
    return bool(
        np.any(((chances == 1) & (before < 1)) | ((chances == 0) & (before * runs >= UNLIKELY_MISSES)))
    )


def stakes_table(view: View, everyone: bool = False) -> pd.DataFrame:
    """With `everyone`, the teams that a result hardly moves are kept too."""
    counts, parts = view.engine.counted(count_stakes), []
    outcome, team = cells = tuple(np.indices(view.hits.shape).reshape(2, -1))
    total, standing = view.hits[cells], view.favourites.argsort()[team]
    is_open = np.logical_and(*view.state.open_outcomes)[cells]
    for match, runs, two in zip(next_matches(view.state), counts["runs"], counts["hits"], strict=True):
        hits = np.outer(runs, total > 0)
        hits[:, is_open] = np.vstack([two, total[is_open] - two.sum(axis=0)])
        chances, playing = share_of(hits, runs[:, None]), np.isin(team, match.teams)
        moved = np.abs(chances - total / view.runs)
        for result, own in enumerate(chances if view.for_people else ()):
            watched = playing | (total < view.runs)
            suggested = _suggests_proof(own[watched], view.chances[cells][watched], runs[result])
            proof = view.state.open_outcomes_after((match, result)) if suggested else view.state.open_outcomes
            own[:] = view.shown(own, proof[0][cells], proof[1][cells])
        affected = everyone | np.isin(team, team[np.any(moved >= NOTABLE, axis=0)])
        kept = np.flatnonzero(playing | (is_open & affected))
        kept = kept[np.lexsort((outcome[kept], standing[kept], team[kept] != match.teams[0], ~playing[kept]))]
        columns = {
            "team1": view.names[match.teams[0]],
            "team2": view.names[match.teams[1]],
            "team": view.names[team[kept]],
        }
        columns |= {"stage": view.outcomes[outcome[kept]], "chance": view.chances[cells][kept]}
        parts.append(
            pd.DataFrame(
                columns | {f"if_{name}": own[kept] for name, own in zip(RESULTS, chances, strict=True)}
            )
        )
    return pd.concat(parts, ignore_index=True)


def _open_for(view: View, team: int) -> Ints:
    return np.flatnonzero(np.logical_and(*view.state.open_outcomes)[:, team])


def margin_table(view: View) -> pd.DataFrame:
    counts, rows = view.engine.counted(count_margins), []
    matches = [match for match in next_matches(view.state) if not is_knockout(match)]
    for match, runs, hits in zip(matches, counts["runs"], counts["hits"], strict=True):
        for side, team in enumerate(match.teams):
            for outcome in _open_for(view, team) if view.state.next_match_of[team] is match else ():
                for margin, chance in zip(MARGINS, share_of(hits[:, side, outcome], runs), strict=True):
                    proof = view.state.open_outcomes
                    if (
                        view.for_people
                        and chance % 1 == 0
                        and abs(chance - view.chances[outcome, team]) > NOTABLE
                    ):
                        proof = view.state.open_outcomes_after((match, 1 - int(np.sign(margin))))
                    chance = view.shown(chance, proof[0][outcome, team], proof[1][outcome, team])
                    names = view.names[[team, match.teams[1 - side]]]
                    rows.append((*names, -margin if side else margin, view.outcomes[outcome], chance))
    table = pd.DataFrame(rows, columns=["team", "opponent", "margin", "stage", "chance"])
    order = np.lexsort((-table["margin"], table.groupby(["team", "stage"], sort=False).ngroup()))
    return table.iloc[order].reset_index(drop=True)


def result_grid_table(view: View) -> pd.DataFrame:
    counts, rows = view.engine.counted(count_result_grids), []
    for pair, runs, hits in zip(last_day_pairs(view.state), counts["runs"], counts["hits"], strict=True):
        teams = [*pair[0].teams, *pair[1].teams]
        for event, results in enumerate(np.ndindex(3, 3)):
            chances, proof = share_of(hits[event], runs[event]), view.state.open_outcomes
            if view.for_people and _suggests_proof(chances, view.chances.T[teams], runs[event]):
                proof = view.state.open_outcomes_after(*zip(pair, results, strict=True))
            chances = view.shown(chances, proof[0].T[teams], proof[1].T[teams])
            for seat, team in enumerate(teams):
                own, side = divmod(seat, 2)
                names = view.names[[team, pair[own].teams[1 - side], *pair[1 - own].teams]]
                words = OWN_RESULTS[2 - results[own] if side else results[own]], RESULTS[results[1 - own]]
                rows += [
                    (*names, *words, view.outcomes[at], chances[seat, at]) for at in _open_for(view, team)
                ]
    table = pd.DataFrame(
        rows, columns=["team", "opponent", "other1", "other2", "own", "other", "stage", "chance"]
    )
    ranks = [table["other"].map(RESULTS.index), table["own"].map(OWN_RESULTS.index)]
    order = np.lexsort(
        (*ranks, table.groupby(["team", "stage"], sort=False).ngroup(), pd.factorize(table["team"])[0])
    )
    return table.iloc[order].reset_index(drop=True)


def by_points_table(view: View) -> pd.DataFrame:
    counts = view.engine.counted(count_by_points)
    team, points = cells = np.nonzero(counts["runs"])
    can_reach, can_miss = (own[:, team] for own in view.state.open_outcomes)
    chances = view.shown(
        share_of(counts["hits"][:, team, points], counts["runs"][cells]), can_reach, can_miss
    )
    columns = {"team": view.names[team], "points": points + points_covered(view.state).start}
    columns |= {"share": view.shown(counts["runs"][cells] / view.runs, True, not view.state.is_over)}
    table = pd.DataFrame(columns | dict(zip(view.outcomes, chances, strict=True)))
    return table.iloc[np.lexsort((-points, view.favourites.argsort()[team]))].reset_index(drop=True)

"""One small format of each kind."""

from functools import cache

import pandas as pd
import yaml

from cupcast.data import validate
from cupcast.tournaments import Format
from cupcast.tournaments.competition import build_tournament

HEAD_TO_HEAD = "head_to_head_points, head_to_head_goal_difference, head_to_head_goals"

FORMATS = {
    "thirds by table": f"""
        hosts: [a1, b2]
        groups: {{A: [a1, a2, a3, a4], B: [b1, b2, b3, b4], C: [c1, c2, c3, c4]}}
        group_stage:
          tie_breakers: [{HEAD_TO_HEAD}, goal_difference, goals, shootout, cards]
          reapply: any
          venues: [[a1, a2, neutral]]
        best_placed: {{advance: 2, opponents: [1A, 1B], table: [BA, CA, CB]}}
        knockout:
          - name: quarter_final
            ties: [[1A, best], [2B, 2C], [1B, best], [1C, 2A]]
            venues: [a1, b2, a1, a1]
          - {{name: semi_final, extra_time: golden_goal}}
          - {{name: third_place, ties: [[loser 1, loser 2]], extra_time: none}}
          - {{name: final, extra_time: silver_goal, venues: b2}}
    """,
    "best runner-up": """
        groups: {A: [a1, a2, a3], B: [b1, b2, b3], C: [c1, c2, c3]}
        group_stage: {points: {win: 2}}
        best_placed: {position: 2, advance: 1, tie_breakers: [goals]}
        knockout:
          - {name: semi_final, ties: [[1A, best 1], [1B, 1C]]}
          - {name: final}
    """,
    "uneven groups and a seed": """
        groups: {A: [a1, a2, a3], B: [b1, b2, b3, b4, b5]}
        teams: [holders]
        knockout:
          - {name: play_off, ties: [[2A, 2B]], home: true}
          - {name: semi_final, ties: [[1A, winner 1], [1B, holders]]}
          - {name: final}
    """,
    "league": f"""
        groups: {{League: [a, b, c, d, e, f, g]}}
        group_stage:
          meetings: 2
          tie_breakers: [{HEAD_TO_HEAD}, head_to_head_away_goals, goal_difference]
          zones: {{champion: 1, europe: 1-3, relegation: 6-7}}
    """,
    "cup with byes": """
        knockout:
          - {name: first_round, ties: [[a, bye], [b, c], [d, e], [bye, f]], legs: 2, away_goals: true}
          - {name: semi_final, legs: 2}
          - {name: final}
    """,
    "league phase": """
        groups: {League: [a, b, c, d, e, f, g, h]}
        group_stage:
          fixtures: [[a, b], [c, d], [e, f], [g, h], [b, c], [d, e], [f, g], [h, a],
            [a, e], [f, b], [c, g], [h, d]]
          tie_breakers: [goal_difference, away_goals, wins, opponents_points]
          zones: {top_two: 1-2}
        knockout:
          - {name: play_off, legs: 2, ties: [[5, 3], [6, 4]], draw: [[3, 4], [5, 6]]}
          - {name: semi_final, legs: 2, ties: [[winner 1, 1], [winner 2, 2]], draw: [[1, 2]]}
          - {name: final}
    """,
    "pots": """
        hosts: [a1]
        draw:
          pots: [[a1, a2, a3], [b1, b2, b3], [c1, c2, c3]]
          fixed: {a1: B}
          confederations: {north: [a1, b1, b2, c1, c2], south: [a2, b3]}
          limits: {north: {min: 1, max: 2}}
        best_placed: {position: 2, advance: 1}
        knockout:
          - {name: semi_final, ties: [[1A, best 1], [1B, 1C]]}
          - {name: final}
    """,
}
DRAWN = [name for name in FORMATS if name != "pots"]


@cache
def tournament_from(text):
    return build_tournament(validate(Format, yaml.load(text, yaml.BaseLoader), "the format"))


def small(name):
    return tournament_from(FORMATS[name])


def results(text, **columns):
    """From "A-B 0-1, C-D 0-2"."""
    words = [match.split() for match in text.split(",")]
    rows = [(*teams.split("-"), *map(int, score.split("-"))) for teams, score in words]
    return pd.DataFrame(rows, columns=["team1", "team2", "goals1", "goals2"]).assign(**columns)

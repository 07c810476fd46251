"""One small format of each kind, in the short way and in stages."""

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

STAGED = {
    "second groups and re-seeding": """
        hosts: [a1]
        deductions: [{team: b1, points: 1}]
        stages:
          - name: group
            kind: table
            groups: {A: [a1, a2, a3], B: [b1, b2, b3], C: [c1, c2, c3]}
            points: {win: 2}
          - name: second_group
            kind: table
            groups: {X: [1A, 2B, 1C], Y: [2A, 1B, 2C]}
            tie_breakers: [earlier_position, goal_difference]
          - name: seeds
            kind: comparison
            teams: second_group 1-2
            record: group
            by: [position, points, goal_difference]
          - {name: semi_final, kind: round, ties: [[seeds 1, seeds 4], [seeds 2, seeds 3]], home: true}
          - {name: final, kind: round}
        outcomes:
          second_group: in second_group
          wins_x: second_group 1X
          bottom: second_group last
          top_seed: seeds 1
          semi_final: reach semi_final
          champion: winners final
    """,
    "split with halved points": """
        ratings: none
        deductions: [{team: a, points: 1}, {team: b, points: 2, stage: split}]
        stages:
          - {name: league, kind: table, groups: {League: [a, b, c, d, e, f]},
             tie_breakers: [wins, goal_difference]}
          - name: split
            kind: table
            groups: {top: [league 1-3], bottom: [league 4-6]}
            meetings: 2
            carry: {top: half, bottom: all}
            tie_breakers: [unrounded_points, goal_difference, earlier_position]
          - {name: play_off, kind: round, ties: [[place 5, place 6]], only_if_level: true}
        outcomes: {top_half: league 1-3, champion: place 1, safe: place 1-4, relegation: place last}
    """,
    "carried points and a title play-off": """
        ratings: none
        stages:
          - {name: league, kind: table, groups: {League: [a, b, c, d, e]}, meetings: 2}
          - name: run_in
            kind: table
            groups: {top: [league 1-3]}
            carry: points
            tie_breakers: [head_to_head_points, goals]
          - {name: decider, kind: round, ties: [[place 1, place 2]], only_if_level: true, legs: 2}
        outcomes: {champion: place 1, europe: place 1-2, relegation: place last 2}
    """,
    "promotion play-offs": """
        ratings: none
        deductions: {c: 2}
        stages:
          - name: league
            kind: table
            groups: {League: [a, b, c, d, e, f]}
            tie_breakers: [head_to_head_points, fewest_conceded]
          - {name: semi_final, kind: round, ties: [[5, 2], [4, 3]], legs: 2}
          - {name: final, kind: round}
        outcomes: {champion: place 1, play_offs: in semi_final, promotion: [place 1, winners final]}
    """,
    "qualifying": """
        ranking: [a1, b1, a2, c1, b2, c2, c3, a3, b3, c4]
        neutral_homes: [b2]
        deductions: {c1: 1}
        stages:
          - name: group
            kind: table
            groups: {A: [a1, a2, a3], B: [b1, b2, b3], C: [c1, c2, c3, c4]}
            meetings: 2
          - {name: runners_up, kind: comparison, teams: group 2, against_top: 3}
          - {name: reserved, kind: comparison, teams: everyone, except: group 1-2, by: ranking}
          - name: playoff_draw
            kind: draw
            pots: [[runners_up 2-3], [reserved 1-2]]
            apart: [[group 1-3 A], [group 1-3 B], [group 1-4 C]]
          - {name: playoff, kind: round, from: playoff_draw, legs: 2}
        outcomes:
          group_winner: group 1
          best_runner_up: runners_up 1
          reserve: reserved 1
          playoff: in playoff
          qualified: [group 1, runners_up 1, winners playoff]
    """,
    "places kept for hosts": """
        ranking: [h1, h2, a1, b1, a2, b2, a3, b3]
        stages:
          - {name: group, kind: table, groups: {A: [h1, a1, a2, a3], B: [h2, b1, b2, b3]}}
          - {name: rescued, kind: comparison, teams: [h1, h2], except: group 1}
          - {name: hosts_third, kind: comparison, teams: group 3, only: [h1, h2], by: ranking,
             ranking: [h2, h1]}
          - {name: pool, kind: comparison, teams: [group 2A, group 2B, group 3A, group 3B],
             except: rescued 1, by: listed}
          - {name: few, kind: comparison, teams: pool 1-2, when: {filled: [rescued 1-2], count: 2}}
          - {name: one_path, kind: round, ties: [[few 1, few 2]], home: true}
          - {name: many, kind: comparison, teams: pool 1-4, when: {filled: [rescued 1-2], count: 1}}
          - {name: two_paths, kind: round, ties: [[many 1, many 4], [many 2, many 3]], order: drawn,
             home: true}
        outcomes:
          rescued: rescued 1
          third_host: hosts_third 1
          one_path: in one_path
          two_paths: in two_paths
          qualified: [group 1, rescued 1, winners one_path, winners two_paths]
    """,
    "losers go on": """
        ratings: none
        stages:
          - {name: opening, kind: round, ties: [[a, b], [c, d], [e, f]], legs: 2, order: drawn}
          - {name: repechage, kind: table, groups: {R: [losers opening]}}
          - name: semi_final
            kind: round
            ties: [[winner opening 1, repechage 1], [winner opening 2, winner opening 3]]
            draw: [[winner opening 1, winner opening 2]]
            extra_time: none
          - {name: third_place, kind: round, ties: [[loser 1, loser 2]]}
          - {name: final, kind: round, extra_time: golden_goal}
        outcomes:
          repechage: in repechage
          semi_final: in semi_final
          third: winners third_place
          runner_up: losers final
          champion: winner final 1
    """,
    "divisions": """
        stages:
          - name: group
            kind: table
            groups: {A1: [a, b, c], A2: [d, e, f], B1: [g, h, i], B2: [j, k, l]}
            tie_breakers: [head_to_head_points, goal_difference]
          - {name: worst, kind: comparison, teams: group last A*, by: [points, wins, fewest_conceded]}
          - {name: up_draw, kind: draw, pots: [[group 2 B*], [group 2 A*]]}
          - {name: play_off, kind: round, from: up_draw, legs: 2, away_goals: true}
          - {name: final, kind: round, ties: [[group 1A1, group 1A2]]}
        outcomes:
          champion: winners final
          relegation: worst 2
          top_flight: [group 1, winners play_off]
          bottom_of_b: group 3 B1 B2
    """,
    **{
        f"a draw between group stages, {method}": f"""
        stages:
          - {{name: group, kind: table, groups: {{A: [a1, a2, a3], B: [b1, b2, b3], C: [c1, c2, c3]}}}}
          - {{name: thirds, kind: comparison, teams: group 3}}
          - name: second_draw
            kind: draw
            method: {method}
            pots: [[group 1], [group 2], [thirds 1-2]]
            allowed: {{group 1A: [A, B]}}
            confederations: {{north: [a1, a2, b1, c1], cold: [a1, b2]}}
            limits: {{north: {{min: 0, max: 1, groups: [A, B]}}}}
            apart: [[group 1-3 C]]
          - {{name: second_group, kind: table, from: second_draw}}
          - {{name: semi_final, kind: round, ties: [[1A, bye], [1B, 1C]]}}
          - {{name: final, kind: round}}
        outcomes:
          in_a: second_draw 1-2 A
          in_c: second_draw 1-3 C
          second_in_b: second_draw 2B
          final: in final
          champion: winners final
        """
        for method in ("ball_by_ball", "uniform")
    },
    "limits that cannot always be kept": """
        stages:
          - {name: first_round, kind: round, ties: [[a, b], [c, d], [e, f], [g, h]]}
          - name: bowl
            kind: draw
            pots: [[winner 1, winner 2], [winner 3, winner 4]]
            allowed: {a: [B]}
            apart: [[a, c, e]]
          - {name: semi_final, kind: round, from: bowl, home: true}
        outcomes: {tie_a: bowl 1-2 A, final: winners semi_final}
    """,
    "an open draw": """
        ratings: none
        stages:
          - {name: first_round, kind: round, ties: [[a, b], [c, d], [e, f], [g, bye]]}
          - {name: bowl, kind: draw, pots: [[winners first_round]], into: 2}
          - {name: semi_final, kind: round, from: bowl, home: true}
          - {name: final, kind: round}
        outcomes: {semi_final: in semi_final, final: in final, champion: winners final}
    """,
}
EVERY = FORMATS | STAGED


@cache
def tournament_from(text):
    return build_tournament(validate(Format, yaml.load(text, yaml.BaseLoader), "the format"))


def small(name):
    return tournament_from(EVERY[name])


def results(text, **columns):
    """From "A-B 0-1, C-D 0-2"."""
    words = [match.split() for match in text.split(",")]
    rows = [(*teams.split("-"), *map(int, score.split("-"))) for teams, score in words]
    return pd.DataFrame(rows, columns=["team1", "team2", "goals1", "goals2"]).assign(**columns)


def dated(text, first="2030-06-01", **columns):
    table = results(text, **columns)
    return table.assign(date=pd.date_range(first, periods=len(table)))

name: serie-a
title: Serie A
competition: [Serie A, Italian Serie A, Italy Serie A, I1, ITA1, SerA]
gender: men
ratings: none
season: {teams: 20}

stages:
  - &league
    name: league
    kind: table
    meetings: 2
    tie_breakers: [head_to_head_points, head_to_head_goal_difference, goal_difference, goals]
    head_to_head: once_complete
  - name: title_playoff
    kind: round
    ties: [[place 1, place 2]]
    only_if_level: true
    home: true
  - name: relegation_playoff
    kind: round
    ties: [[place 18, place 17]]
    only_if_level: true
    legs: 2
extra_time: none

outcomes:
  champion: place 1
  top_four: place 1-4
  top_six: place 1-6
  relegation: place last 3
meanings:
  top_four: Finishes in the first four, which today leads to the Champions League.
  top_six: Finishes in the first six, which as a rule leads to a European cup.

earlier:
  2023-07-01:  # each play-off was one match on neutral ground
    stages: {title_playoff: {home: false}, relegation_playoff: {legs: 1}}
  2022-07-01:  # there were no play-offs
    stages: [*league]

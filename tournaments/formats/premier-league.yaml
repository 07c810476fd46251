name: premier-league
title: Premier League
competition: [Premier League, English Premier League, Barclays Premier League, E0, ENG1, BPL, EPL]
gender: men
ratings: none
season: {teams: 20}

stages:
  - name: league
    kind: table
    meetings: 2
    tie_breakers: [goal_difference, goals, head_to_head_points, head_to_head_away_goals]

outcomes:
  champion: place 1
  top_four: place 1-4
  top_five: place 1-5
  relegation: place last 3
meanings:
  top_four: Finishes in the first four, which today leads to the Champions League.
  top_five: Finishes in the first five. Fifth place leads to the Europa League, or in some years higher.

earlier:
  2019-07-01:
    stages: {league: {tie_breakers: [goal_difference, goals]}}

name: ligue-1
title: Ligue 1
competition: [Ligue 1, French Ligue 1, France Ligue 1, F1, FRA1, Lig1]
gender: men
ratings: none
season: {teams: 18}

stages:
  - name: league
    kind: table
    meetings: 2
    tie_breakers: [
      goal_difference, head_to_head_points, head_to_head_goal_difference, goals, wins, away_wins, cards,
      ]

outcomes:
  champion: place 1
  top_three: place 1-3
  top_six: place 1-6
  relegation_playoff: place 16
  relegation: place last 2
meanings:
  top_three: Finishes in the first three, which today leads straight to the Champions League.
  top_six: Finishes in the first six, which as a rule leads to a European cup.
  relegation_playoff: Finishes third from last, and plays off against a Ligue 2 club, which is not simulated.
  relegation: Goes down without a play-off.

earlier:
  2025-07-01:
    stages:
      league:
        tie_breakers: [
          goal_difference, head_to_head_points, head_to_head_goal_difference, head_to_head_goals,
          head_to_head_away_goals, goals, away_goals, cards,
          ]
  2023-07-01:  # four of the 20 went down, to leave 18
    season: {teams: 20}
    outcomes: {champion: place 1, top_three: place 1-3, top_six: place 1-6, relegation: place last 4}
  2022-07-01:
    outcomes:
      champion: place 1
      top_three: place 1-3
      top_six: place 1-6
      relegation_playoff: place 18
      relegation: place last 2
  2020-07-01:
    assumptions: [The season was stopped in March 2020 and ranked by points a match. Here it is played out.]
  2019-07-01:
    assumptions: []
  2017-07-01:
    stages: {league: {tie_breakers: [goal_difference, goals, head_to_head_goal_difference]}}
  2016-07-01:  # there was no play-off
    outcomes: {champion: place 1, top_three: place 1-3, top_six: place 1-6, relegation: place last 3}

name: bundesliga
title: Bundesliga
competition: [Bundesliga, 1. Bundesliga, Deutsche Bundesliga, German Bundesliga, D1, GER1, BL]
gender: men
ratings: none
season: {teams: 18}

stages:
  - name: league
    kind: table
    meetings: 2
    tie_breakers: [goal_difference, goals, head_to_head_goal_difference, head_to_head_away_goals, away_goals]
    head_to_head: once_complete

outcomes:
  champion: place 1
  top_four: place 1-4
  top_six: place 1-6
  relegation_playoff: place 16
  relegation: place last 2
meanings:
  top_four: Finishes in the first four, which today leads to the Champions League.
  top_six: Finishes in the first six, which as a rule leads to a European cup.
  relegation_playoff: Finishes 16th, and plays off against a second-tier club, which is not simulated.
  relegation: Goes down without a play-off.

earlier:
  2008-07-01:  # there was no play-off
    outcomes: {champion: place 1, top_four: place 1-4, top_six: place 1-6, relegation: place last 3}

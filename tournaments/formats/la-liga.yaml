name: la-liga
title: La Liga
competition: [
  La Liga, LaLiga, Primera División, Spain Primera División, Spanish Primera Division, SP1, ESP1, LaLi,
  ]
gender: men
ratings: none
season: {teams: 20}

stages:
  - name: league
    kind: table
    meetings: 2
    tie_breakers: [head_to_head_points, head_to_head_goal_difference, goal_difference, goals, cards]
    head_to_head: once_complete

outcomes:
  champion: place 1
  top_four: place 1-4
  top_six: place 1-6
  relegation: place last 3
meanings:
  top_four: Finishes in the first four, which today leads to the Champions League.
  top_six: Finishes in the first six, which as a rule leads to a European cup.

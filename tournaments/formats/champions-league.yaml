name: champions-league
title: Champions League
competition: [Champions League, UEFA Champions League, UCL, CL]
gender: men
ratings: none
season: {teams: 36}  # since 2024-25
assumptions:
  - The paths of places 1-2 and 7-8 are taken to meet in the quarter-finals, as are those of 3-4 and 5-6.

stages:
  - name: league
    kind: table
    matches_each: 8
    # Give the club coefficients as `ranking` to use them; lots are drawn otherwise.
    tie_breakers: [
      goal_difference, goals, away_goals, wins, away_wins, opponents_points, opponents_goal_difference,
      opponents_goals, cards, ranking,
      ]

  # In each tie the first-named club hosts the first leg.
  - name: playoff
    kind: round
    legs: 2
    ties: [[17, 15], [23, 9], [19, 13], [21, 11], [18, 16], [24, 10], [20, 14], [22, 12]]
    draw: [[9, 10], [11, 12], [13, 14], [15, 16], [17, 18], [19, 20], [21, 22], [23, 24]]
  - name: round_of_16
    kind: round
    legs: 2
    ties: [
      [winner 1, 1], [winner 2, 7], [winner 3, 3], [winner 4, 5],
      [winner 5, 2], [winner 6, 8], [winner 7, 4], [winner 8, 6],
      ]
    draw: [[1, 2], [3, 4], [5, 6], [7, 8]]
  - name: quarter_final  # places 1 to 4, or whoever beat them, host the second leg
    kind: round
    legs: 2
    ties: [[winner 2, winner 1], [winner 4, winner 3], [winner 6, winner 5], [winner 8, winner 7]]
  - name: semi_final  # and here places 1 and 2 do
    kind: round
    legs: 2
    ties: [[winner 2, winner 1], [winner 4, winner 3]]
  - {name: final, kind: round}

outcomes:
  top_eight: league 1-8
  top_24: league 1-24
  round_of_16: in round_of_16
  quarter_final: in quarter_final
  semi_final: in semi_final
  final: in final
  champion: winners final
meanings:
  top_eight: Finishes the league phase in the first eight, and goes straight to the round of 16.
  top_24: Finishes the league phase in the first 24, and so reaches at least the play-off.

earlier:
  2025-07-01:  # the order of the legs was drawn
    stages: {quarter_final: {order: drawn}, semi_final: {order: drawn}}

name: copa-america-2024
title: Copa América 2024
competition: Copa América
start: 2024-06-20
end: 2024-07-14
hosts: [United States]
assumptions:
  - Head-to-head is taken not to be re-applied; the regulations do not say.
  - Red cards count before yellow ones, so give cards as 100 for a red and 1 for a yellow.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Argentina, Canada, Chile, Peru]
  B: [Ecuador, Venezuela, Jamaica, Mexico]
  C: [United States, Bolivia, Panama, Uruguay]
  D: [Colombia, Paraguay, Costa Rica, Brazil]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, cards,
    lots,
    ]

extra_time: none

knockout:
  - name: quarter_final
    ties: [[1A, 2B], [1B, 2A], [1C, 2D], [1D, 2C]]
  - name: semi_final
  - name: third_place
    ties: [[loser 1, loser 2]]
  - name: final
    extra_time: full

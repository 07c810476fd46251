name: copa-america-2024
title: Copa América 2024
competition: Copa América
gender: men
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
  calendar:
    2024-06-20: [Argentina v Canada]
    2024-06-21: [Peru v Chile]
    2024-06-22: [Ecuador v Venezuela, Mexico v Jamaica]
    2024-06-23: [United States v Bolivia, Uruguay v Panama]
    2024-06-24: [Colombia v Paraguay, Brazil v Costa Rica]
    2024-06-25: [Peru v Canada, Chile v Argentina]
    2024-06-26: [Ecuador v Jamaica, Venezuela v Mexico]
    2024-06-27: [United States v Panama, Uruguay v Bolivia]
    2024-06-28: [Colombia v Costa Rica, Paraguay v Brazil]
    2024-06-29: [Argentina v Peru, Canada v Chile]
    2024-06-30: [Mexico v Ecuador, Jamaica v Venezuela]
    2024-07-01: [United States v Uruguay, Bolivia v Panama]
    2024-07-02: [Brazil v Colombia, Costa Rica v Paraguay]

extra_time: none

knockout:
  - name: quarter_final
    ties: [[1A, 2B], [1B, 2A], [1C, 2D], [1D, 2C]]
    dates: [2024-07-04, 2024-07-05, 2024-07-06, 2024-07-06]
  - name: semi_final
    dates: [2024-07-09, 2024-07-10]
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 2024-07-13
  - name: final
    extra_time: full
    dates: 2024-07-14

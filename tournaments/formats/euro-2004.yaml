name: euro-2004
title: EURO 2004
competition: UEFA Euro
gender: men
start: 2004-06-12
end: 2004-07-04
hosts: [Portugal]
assumptions:
  - A shoot-out after the last group match is taken to follow the 90 minutes directly.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Portugal, Greece, Russia, Spain]
  B: [France, England, Croatia, Switzerland]
  C: [Denmark, Italy, Bulgaria, Sweden]
  D: [Czech Republic, Latvia, Netherlands, Germany]

group_stage:
  # Give points per match in qualifying as `ranking` to use it; lots are drawn otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, shootout,
    ranking, cards, lots,
    ]
  calendar:
    2004-06-12: [Portugal v Greece, Spain v Russia]
    2004-06-13: [France v England, Switzerland v Croatia]
    2004-06-14: [Denmark v Italy, Sweden v Bulgaria]
    2004-06-15: [Czech Republic v Latvia, Germany v Netherlands]
    2004-06-16: [Greece v Spain, Portugal v Russia]
    2004-06-17: [Croatia v France, England v Switzerland]
    2004-06-18: [Bulgaria v Denmark, Italy v Sweden]
    2004-06-19: [Latvia v Germany, Netherlands v Czech Republic]
    2004-06-20: [Portugal v Spain, Russia v Greece]
    2004-06-21: [Croatia v England, Switzerland v France]
    2004-06-22: [Denmark v Sweden, Italy v Bulgaria]
    2004-06-23: [Germany v Czech Republic, Netherlands v Latvia]

extra_time: silver_goal

knockout:
  - name: quarter_final
    ties: [[1A, 2B], [1C, 2D], [1B, 2A], [1D, 2C]]
    dates: [2004-06-24, 2004-06-26, 2004-06-25, 2004-06-27]
  - name: semi_final
    dates: [2004-06-30, 2004-07-01]
  - name: final
    dates: 2004-07-04

name: euro-2008
title: EURO 2008
competition: UEFA Euro
gender: men
start: 2008-06-07
end: 2008-06-29
hosts: [Austria, Switzerland]
assumptions:
  - A shoot-out after the last group match is taken to follow the 90 minutes directly.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Portugal, Turkey, Czech Republic, Switzerland]
  B: [Austria, Croatia, Poland, Germany]
  C: [Netherlands, Italy, France, Romania]
  D: [Greece, Sweden, Russia, Spain]

group_stage:
  # Give points per match in qualifying as `ranking` to use it; lots are drawn otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, shootout,
    ranking, cards, lots,
    ]
  calendar:
    2008-06-07: [Portugal v Turkey, Switzerland v Czech Republic]
    2008-06-08: [Austria v Croatia, Germany v Poland]
    2008-06-09: [Netherlands v Italy, Romania v France]
    2008-06-10: [Greece v Sweden, Spain v Russia]
    2008-06-11: [Czech Republic v Portugal, Switzerland v Turkey]
    2008-06-12: [Austria v Poland, Croatia v Germany]
    2008-06-13: [Italy v Romania, Netherlands v France]
    2008-06-14: [Greece v Russia, Sweden v Spain]
    2008-06-15: [Switzerland v Portugal, Turkey v Czech Republic]
    2008-06-16: [Austria v Germany, Poland v Croatia]
    2008-06-17: [France v Italy, Netherlands v Romania]
    2008-06-18: [Greece v Spain, Russia v Sweden]

knockout:
  - name: quarter_final
    ties: [[1A, 2B], [1B, 2A], [1C, 2D], [1D, 2C]]
    venues: [Switzerland, Austria, Switzerland, Austria]
    dates: [2008-06-19, 2008-06-20, 2008-06-21, 2008-06-22]
  - name: semi_final
    venues: [Switzerland, Austria]
    dates: [2008-06-25, 2008-06-26]
  - name: final
    venues: Austria
    dates: 2008-06-29

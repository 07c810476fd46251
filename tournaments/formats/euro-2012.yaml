name: euro-2012
title: EURO 2012
competition: UEFA Euro
gender: men
start: 2012-06-08
end: 2012-07-01
hosts: [Poland, Ukraine]
assumptions:
  - A shoot-out after the last group match is taken to follow the 90 minutes directly.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Poland, Greece, Russia, Czech Republic]
  B: [Germany, Portugal, Netherlands, Denmark]
  C: [Republic of Ireland, Croatia, Spain, Italy]
  D: [France, England, Ukraine, Sweden]

group_stage:
  # Give the UEFA coefficient as `ranking` to use it; lots are drawn otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, shootout,
    ranking, cards, lots,
    ]
  reapply: pair
  calendar:
    2012-06-08: [Poland v Greece, Russia v Czech Republic]
    2012-06-09: [Germany v Portugal, Netherlands v Denmark]
    2012-06-10: [Republic of Ireland v Croatia, Spain v Italy]
    2012-06-11: [France v England, Ukraine v Sweden]
    2012-06-12: [Greece v Czech Republic, Poland v Russia]
    2012-06-13: [Denmark v Portugal, Netherlands v Germany]
    2012-06-14: [Italy v Croatia, Spain v Republic of Ireland]
    2012-06-15: [Sweden v England, Ukraine v France]
    2012-06-16: [Greece v Russia, Poland v Czech Republic]
    2012-06-17: [Denmark v Germany, Portugal v Netherlands]
    2012-06-18: [Croatia v Spain, Italy v Republic of Ireland]
    2012-06-19: [Sweden v France, Ukraine v England]

knockout:
  - name: quarter_final
    ties: [[1A, 2B], [1C, 2D], [1B, 2A], [1D, 2C]]
    venues: [Poland, Ukraine, Poland, Ukraine]
    dates: [2012-06-21, 2012-06-23, 2012-06-22, 2012-06-24]
  - name: semi_final
    venues: [Ukraine, Poland]
    dates: [2012-06-27, 2012-06-28]
  - name: final
    venues: Ukraine
    dates: 2012-07-01

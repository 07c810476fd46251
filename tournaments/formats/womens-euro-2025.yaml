name: womens-euro-2025
title: Women's EURO 2025
competition: UEFA Euro
gender: women
start: 2025-07-02
end: 2025-07-27
hosts: [Switzerland]
assumptions:
  - Head-to-head is taken to be re-applied, as in 2022.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Switzerland, Norway, Iceland, Finland]
  B: [Spain, Portugal, Belgium, Italy]
  C: [Germany, Poland, Denmark, Sweden]
  D: [France, England, Wales, Netherlands]

group_stage:
  # Give the qualifiers' ranking as `ranking` to use it; lots are drawn otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, cards,
    ranking,
    ]
  reapply: any
  calendar:
    2025-07-02: [Iceland v Finland, Switzerland v Norway]
    2025-07-03: [Belgium v Italy, Spain v Portugal]
    2025-07-04: [Denmark v Sweden, Germany v Poland]
    2025-07-05: [Wales v Netherlands, France v England]
    2025-07-06: [Norway v Finland, Switzerland v Iceland]
    2025-07-07: [Spain v Belgium, Portugal v Italy]
    2025-07-08: [Germany v Denmark, Poland v Sweden]
    2025-07-09: [England v Netherlands, France v Wales]
    2025-07-10: [Switzerland v Finland, Norway v Iceland]
    2025-07-11: [Italy v Spain, Portugal v Belgium]
    2025-07-12: [Sweden v Germany, Poland v Denmark]
    2025-07-13: [Netherlands v France, England v Wales]

knockout:
  - name: quarter_final
    ties: [[1A, 2B], [1C, 2D], [1B, 2A], [1D, 2C]]
    dates: [2025-07-16, 2025-07-17, 2025-07-18, 2025-07-19]
  - name: semi_final
    dates: [2025-07-22, 2025-07-23]
  - name: final
    dates: 2025-07-27

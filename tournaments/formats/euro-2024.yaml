name: euro-2024
title: EURO 2024
competition: UEFA Euro
gender: men
start: 2024-06-14
end: 2024-07-14
hosts: [Germany]
assumptions:
  - A shoot-out after the last group match is taken to follow the 90 minutes directly.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Germany, Scotland, Hungary, Switzerland]
  B: [Spain, Croatia, Italy, Albania]
  C: [Slovenia, Denmark, Serbia, England]
  D: [Poland, Netherlands, Austria, France]
  E: [Romania, Ukraine, Belgium, Slovakia]
  F: [Turkey, Georgia, Portugal, Czech Republic]

group_stage:
  # Give the qualifiers' ranking, without the host, as `ranking` to use it; lots are drawn otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, shootout,
    cards, ranking,
    ]
  reapply: any
  calendar:
    2024-06-14: [Germany v Scotland]
    2024-06-15: [Hungary v Switzerland, Spain v Croatia, Italy v Albania]
    2024-06-16: [Slovenia v Denmark, Serbia v England, Poland v Netherlands]
    2024-06-17: [Austria v France, Romania v Ukraine, Belgium v Slovakia]
    2024-06-18: [Turkey v Georgia, Portugal v Czech Republic]
    2024-06-19: [Germany v Hungary, Scotland v Switzerland, Croatia v Albania]
    2024-06-20: [Spain v Italy, Slovenia v Serbia, Denmark v England]
    2024-06-21: [Poland v Austria, Netherlands v France, Slovakia v Ukraine]
    2024-06-22: [Belgium v Romania, Georgia v Czech Republic, Turkey v Portugal]
    2024-06-23: [Germany v Switzerland, Scotland v Hungary]
    2024-06-24: [Albania v Spain, Croatia v Italy]
    2024-06-25: [England v Slovenia, Denmark v Serbia, Netherlands v Austria, France v Poland]
    2024-06-26: [Slovakia v Romania, Ukraine v Belgium, Georgia v Portugal, Czech Republic v Turkey]

knockout:
  - name: round_of_16
    ties: [[1B, best], [1A, 2C], [1F, best], [2D, 2E], [1E, best], [1D, 2F], [1C, best], [2A, 2B]]
    dates: [2024-06-30, 2024-06-29, 2024-07-01, 2024-07-01, 2024-07-02, 2024-07-02, 2024-06-30, 2024-06-29]
  - name: quarter_final
    dates: [2024-07-05, 2024-07-05, 2024-07-06, 2024-07-06]
  - name: semi_final
    dates: [2024-07-09, 2024-07-10]
  - name: final
    dates: 2024-07-14

best_placed:
  advance: 4
  tie_breakers: [goal_difference, goals, wins, cards, ranking]
  opponents: [1B, 1C, 1E, 1F]
  table: [ADBC, AEBC, AFBC, DEAB, DFAB, EFBA, EDCA, FDCA, EFCA, EFDA, EDBC, FDCB, FECB, FEDB, FEDC]

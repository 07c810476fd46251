name: euro-2020
title: EURO 2020
competition: UEFA Euro
gender: men
start: 2021-06-11
end: 2021-07-11
hosts: [Denmark, England, Germany, Hungary, Italy, Netherlands, Russia, Scotland, Spain]
assumptions:
  - A shoot-out after the last group match is taken to follow the 90 minutes directly.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Italy, Turkey, Switzerland, Wales]
  B: [Denmark, Finland, Belgium, Russia]
  C: [Austria, North Macedonia, Netherlands, Ukraine]
  D: [England, Croatia, Scotland, Czech Republic]
  E: [Poland, Slovakia, Spain, Sweden]
  F: [Hungary, Portugal, France, Germany]

group_stage:
  # Give the qualifiers' ranking as `ranking` to use it; lots are drawn otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, wins,
    shootout, cards, ranking,
    ]
  reapply: any
  venues:
    - [England, Scotland, England]
    - [Denmark, Russia, Denmark]
    - [Germany, Hungary, Germany]
  calendar:
    2021-06-11: [Italy v Turkey]
    2021-06-12: [Wales v Switzerland, Denmark v Finland, Russia v Belgium]
    2021-06-13: [Austria v North Macedonia, Netherlands v Ukraine, England v Croatia]
    2021-06-14: [Scotland v Czech Republic, Poland v Slovakia, Spain v Sweden]
    2021-06-15: [Hungary v Portugal, Germany v France]
    2021-06-16: [Turkey v Wales, Italy v Switzerland, Russia v Finland]
    2021-06-17: [Denmark v Belgium, Ukraine v North Macedonia, Netherlands v Austria]
    2021-06-18: [Croatia v Czech Republic, England v Scotland, Sweden v Slovakia]
    2021-06-19: [Spain v Poland, Hungary v France, Germany v Portugal]
    2021-06-20: [Italy v Wales, Switzerland v Turkey]
    2021-06-21: [Denmark v Russia, Finland v Belgium, Netherlands v North Macedonia, Ukraine v Austria]
    2021-06-22: [Scotland v Croatia, England v Czech Republic]
    2021-06-23: [Spain v Slovakia, Sweden v Poland, Germany v Hungary, Portugal v France]

knockout:
  - name: round_of_16
    ties: [[1B, best], [1A, 2C], [1F, best], [2D, 2E], [1E, best], [1D, 2F], [1C, best], [2A, 2B]]
    venues: [Spain, England, neutral, Denmark, Scotland, England, Hungary, Netherlands]
    dates: [2021-06-27, 2021-06-26, 2021-06-28, 2021-06-28, 2021-06-29, 2021-06-29, 2021-06-27, 2021-06-26]
  - name: quarter_final
    venues: [Germany, Russia, Italy, neutral]
    dates: [2021-07-02, 2021-07-02, 2021-07-03, 2021-07-03]
  - name: semi_final
    venues: England
    dates: [2021-07-06, 2021-07-07]
  - name: final
    venues: England
    dates: 2021-07-11

best_placed:
  advance: 4
  tie_breakers: [goal_difference, goals, wins, cards, ranking]
  opponents: [1B, 1C, 1E, 1F]
  table: [ADBC, AEBC, AFBC, DEAB, DFAB, EFBA, EDCA, FDCA, EFCA, EFDA, EDBC, FDCB, FECB, FEDB, FEDC]

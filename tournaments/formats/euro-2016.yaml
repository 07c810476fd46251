name: euro-2016
title: EURO 2016
competition: UEFA Euro
gender: men
start: 2016-06-10
end: 2016-07-10
hosts: [France]
assumptions:
  - A shoot-out after the last group match is taken to follow the 90 minutes directly.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [France, Romania, Albania, Switzerland]
  B: [England, Russia, Wales, Slovakia]
  C: [Germany, Ukraine, Poland, Northern Ireland]
  D: [Turkey, Croatia, Spain, Czech Republic]
  E: [Belgium, Italy, Republic of Ireland, Sweden]
  F: [Austria, Hungary, Portugal, Iceland]

group_stage:
  # Give the UEFA coefficient as `ranking` to use it; lots are drawn otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, shootout,
    cards, ranking,
    ]
  reapply: any
  calendar:
    2016-06-10: [France v Romania]
    2016-06-11: [Albania v Switzerland, England v Russia, Wales v Slovakia]
    2016-06-12: [Germany v Ukraine, Poland v Northern Ireland, Turkey v Croatia]
    2016-06-13: [Belgium v Italy, Republic of Ireland v Sweden, Spain v Czech Republic]
    2016-06-14: [Austria v Hungary, Portugal v Iceland]
    2016-06-15: [France v Albania, Romania v Switzerland, Russia v Slovakia]
    2016-06-16: [England v Wales, Germany v Poland, Ukraine v Northern Ireland]
    2016-06-17: [Czech Republic v Croatia, Italy v Sweden, Spain v Turkey]
    2016-06-18: [Belgium v Republic of Ireland, Iceland v Hungary, Portugal v Austria]
    2016-06-19: [France v Switzerland, Romania v Albania]
    2016-06-20: [Russia v Wales, Slovakia v England]
    2016-06-21: [Croatia v Spain, Czech Republic v Turkey, Northern Ireland v Germany, Ukraine v Poland]
    2016-06-22: [Hungary v Portugal, Iceland v Austria, Italy v Republic of Ireland, Sweden v Belgium]

knockout:
  - name: round_of_16
    ties: [[2A, 2C], [1D, best], [1B, best], [1F, 2E], [1C, best], [1E, 2D], [1A, best], [2B, 2F]]
    dates: [2016-06-25, 2016-06-25, 2016-06-25, 2016-06-26, 2016-06-26, 2016-06-27, 2016-06-26, 2016-06-27]
  - name: quarter_final
    dates: [2016-06-30, 2016-07-01, 2016-07-02, 2016-07-03]
  - name: semi_final
    dates: [2016-07-06, 2016-07-07]
  - name: final
    dates: 2016-07-10

best_placed:
  advance: 4
  tie_breakers: [goal_difference, goals, cards, ranking]
  opponents: [1A, 1B, 1C, 1D]
  table: [CDAB, CABE, CABF, DABE, DABF, EABF, CDAE, CDAF, CAFE, DAFE, CDBE, CDBF, ECBF, EDBF, CDFE]

name: worldcup-1994
title: World Cup 1994
competition: FIFA World Cup
gender: men
start: 1994-06-17
end: 1994-07-17
hosts: [United States]
assumptions:
  - The table of best thirds is taken to be that of EURO 2016, which gives the real pairings.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Switzerland, United States, Romania, Colombia]
  B: [Russia, Brazil, Sweden, Cameroon]
  C: [Bolivia, Germany, South Korea, Spain]
  D: [Argentina, Greece, Nigeria, Bulgaria]
  E: [Italy, Republic of Ireland, Norway, Mexico]
  F: [Belgium, Morocco, Netherlands, Saudi Arabia]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, lots,
    ]
  calendar:
    1994-06-17: [Germany v Bolivia, Spain v South Korea]
    1994-06-18: [United States v Switzerland, Italy v Republic of Ireland, Colombia v Romania]
    1994-06-19: [Belgium v Morocco, Norway v Mexico, Cameroon v Sweden]
    1994-06-20: [Brazil v Russia, Netherlands v Saudi Arabia]
    1994-06-21: [Argentina v Greece, Germany v Spain, Nigeria v Bulgaria]
    1994-06-22: [Romania v Switzerland, United States v Colombia]
    1994-06-23: [Italy v Norway, South Korea v Bolivia]
    1994-06-24: [Mexico v Republic of Ireland, Brazil v Cameroon, Sweden v Russia]
    1994-06-25: [Belgium v Netherlands, Saudi Arabia v Morocco, Argentina v Nigeria]
    1994-06-26: [Bulgaria v Greece, Switzerland v Colombia, United States v Romania]
    1994-06-27: [Bolivia v Spain, Germany v South Korea]
    1994-06-28: [Italy v Mexico, Republic of Ireland v Norway, Russia v Cameroon, Brazil v Sweden]
    1994-06-29: [Belgium v Saudi Arabia, Morocco v Netherlands]
    1994-06-30: [Argentina v Bulgaria, Greece v Nigeria]

knockout:
  - name: round_of_16
    ties: [[2A, 2C], [1D, best], [1C, best], [1E, 2D], [1B, best], [1F, 2E], [1A, best], [2B, 2F]]
    dates: [1994-07-02, 1994-07-05, 1994-07-02, 1994-07-05, 1994-07-04, 1994-07-04, 1994-07-03, 1994-07-03]
  - name: quarter_final
    dates: [1994-07-09, 1994-07-10, 1994-07-09, 1994-07-10]
  - name: semi_final
    dates: 1994-07-13
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 1994-07-16
  - name: final
    dates: 1994-07-17

best_placed:
  advance: 4
  tie_breakers: [goal_difference, goals, lots]
  opponents: [1A, 1B, 1C, 1D]
  table: [CDAB, CABE, CABF, DABE, DABF, EABF, CDAE, CDAF, CAFE, DAFE, CDBE, CDBF, ECBF, EDBF, CDFE]

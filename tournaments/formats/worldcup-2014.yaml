name: worldcup-2014
title: World Cup 2014
competition: FIFA World Cup
gender: men
start: 2014-06-12
end: 2014-07-13
hosts: [Brazil]
assumptions:
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Brazil, Croatia, Mexico, Cameroon]
  B: [Chile, Australia, Spain, Netherlands]
  C: [Colombia, Greece, Ivory Coast, Japan]
  D: [England, Italy, Uruguay, Costa Rica]
  E: [France, Honduras, Switzerland, Ecuador]
  F: [Argentina, Bosnia and Herzegovina, Iran, Nigeria]
  G: [Germany, Portugal, Ghana, United States]
  H: [Belgium, Algeria, Russia, South Korea]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, lots,
    ]
  calendar:
    2014-06-12: [Brazil v Croatia]
    2014-06-13: [Chile v Australia, Mexico v Cameroon, Spain v Netherlands]
    2014-06-14: [Colombia v Greece, England v Italy, Ivory Coast v Japan, Uruguay v Costa Rica]
    2014-06-15: [Argentina v Bosnia and Herzegovina, France v Honduras, Switzerland v Ecuador]
    2014-06-16: [Germany v Portugal, Ghana v United States, Iran v Nigeria]
    2014-06-17: [Belgium v Algeria, Brazil v Mexico, Russia v South Korea]
    2014-06-18: [Australia v Netherlands, Cameroon v Croatia, Spain v Chile]
    2014-06-19: [Colombia v Ivory Coast, Japan v Greece, Uruguay v England]
    2014-06-20: [Honduras v Ecuador, Italy v Costa Rica, Switzerland v France]
    2014-06-21: [Argentina v Iran, Germany v Ghana, Nigeria v Bosnia and Herzegovina]
    2014-06-22: [Belgium v Russia, South Korea v Algeria, United States v Portugal]
    2014-06-23: [Australia v Spain, Brazil v Cameroon, Croatia v Mexico, Netherlands v Chile]
    2014-06-24: [Costa Rica v England, Greece v Ivory Coast, Italy v Uruguay, Japan v Colombia]
    2014-06-25: [Bosnia and Herzegovina v Iran, Ecuador v France, Honduras v Switzerland, Nigeria v Argentina]
    2014-06-26: [Algeria v Russia, South Korea v Belgium, Portugal v Ghana, United States v Germany]

knockout:
  - name: round_of_16
    ties: [[1A, 2B], [1C, 2D], [1E, 2F], [1G, 2H], [1B, 2A], [1D, 2C], [1F, 2E], [1H, 2G]]
    dates: [2014-06-28, 2014-06-28, 2014-06-30, 2014-06-30, 2014-06-29, 2014-06-29, 2014-07-01, 2014-07-01]
  - name: quarter_final
    dates: [2014-07-04, 2014-07-04, 2014-07-05, 2014-07-05]
  - name: semi_final
    dates: [2014-07-08, 2014-07-09]
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 2014-07-12
  - name: final
    dates: 2014-07-13

name: worldcup-2010
title: World Cup 2010
competition: FIFA World Cup
gender: men
start: 2010-06-11
end: 2010-07-11
hosts: [South Africa]
assumptions:
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [South Africa, Mexico, Uruguay, France]
  B: [Argentina, Nigeria, South Korea, Greece]
  C: [England, United States, Algeria, Slovenia]
  D: [Germany, Australia, Serbia, Ghana]
  E: [Japan, Cameroon, Netherlands, Denmark]
  F: [Italy, Paraguay, New Zealand, Slovakia]
  G: [Brazil, North Korea, Ivory Coast, Portugal]
  H: [Honduras, Chile, Spain, Switzerland]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, lots,
    ]
  calendar:
    2010-06-11: [South Africa v Mexico, Uruguay v France]
    2010-06-12: [Argentina v Nigeria, England v United States, South Korea v Greece]
    2010-06-13: [Algeria v Slovenia, Germany v Australia, Serbia v Ghana]
    2010-06-14: [Italy v Paraguay, Japan v Cameroon, Netherlands v Denmark]
    2010-06-15: [Brazil v North Korea, Ivory Coast v Portugal, New Zealand v Slovakia]
    2010-06-16: [Honduras v Chile, South Africa v Uruguay, Spain v Switzerland]
    2010-06-17: [Argentina v South Korea, France v Mexico, Greece v Nigeria]
    2010-06-18: [England v Algeria, Germany v Serbia, Slovenia v United States]
    2010-06-19: [Cameroon v Denmark, Ghana v Australia, Netherlands v Japan]
    2010-06-20: [Brazil v Ivory Coast, Italy v New Zealand, Slovakia v Paraguay]
    2010-06-21: [Chile v Switzerland, Portugal v North Korea, Spain v Honduras]
    2010-06-22: [Greece v Argentina, Mexico v Uruguay, Nigeria v South Korea, South Africa v France]
    2010-06-23: [Australia v Serbia, Ghana v Germany, Slovenia v England, United States v Algeria]
    2010-06-24: [Cameroon v Netherlands, Denmark v Japan, Paraguay v New Zealand, Slovakia v Italy]
    2010-06-25: [Chile v Spain, North Korea v Ivory Coast, Portugal v Brazil, Switzerland v Honduras]

knockout:
  - name: round_of_16
    ties: [[1A, 2B], [1C, 2D], [1E, 2F], [1G, 2H], [1B, 2A], [1D, 2C], [1F, 2E], [1H, 2G]]
    dates: [2010-06-26, 2010-06-26, 2010-06-28, 2010-06-28, 2010-06-27, 2010-06-27, 2010-06-29, 2010-06-29]
  - name: quarter_final
    dates: [2010-07-02, 2010-07-02, 2010-07-03, 2010-07-03]
  - name: semi_final
    dates: [2010-07-06, 2010-07-07]
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 2010-07-10
  - name: final
    dates: 2010-07-11

name: worldcup-2006
title: World Cup 2006
competition: FIFA World Cup
gender: men
start: 2006-06-09
end: 2006-07-09
hosts: [Germany]
assumptions:
  - Serbia and Montenegro is listed as Serbia, as in the public results file.
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Germany, Costa Rica, Poland, Ecuador]
  B: [England, Paraguay, Trinidad and Tobago, Sweden]
  C: [Argentina, Ivory Coast, Serbia, Netherlands]
  D: [Angola, Portugal, Mexico, Iran]
  E: [Italy, Ghana, United States, Czech Republic]
  F: [Australia, Japan, Brazil, Croatia]
  G: [France, Switzerland, South Korea, Togo]
  H: [Spain, Ukraine, Tunisia, Saudi Arabia]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, lots,
    ]
  calendar:
    2006-06-09: [Germany v Costa Rica, Poland v Ecuador]
    2006-06-10: [Argentina v Ivory Coast, England v Paraguay, Trinidad and Tobago v Sweden]
    2006-06-11: [Angola v Portugal, Mexico v Iran, Serbia v Netherlands]
    2006-06-12: [Australia v Japan, Italy v Ghana, United States v Czech Republic]
    2006-06-13: [Brazil v Croatia, France v Switzerland, South Korea v Togo]
    2006-06-14: [Germany v Poland, Spain v Ukraine, Tunisia v Saudi Arabia]
    2006-06-15: [Ecuador v Costa Rica, England v Trinidad and Tobago, Sweden v Paraguay]
    2006-06-16: [Argentina v Serbia, Mexico v Angola, Netherlands v Ivory Coast]
    2006-06-17: [Czech Republic v Ghana, Italy v United States, Portugal v Iran]
    2006-06-18: [Brazil v Australia, France v South Korea, Japan v Croatia]
    2006-06-19: [Saudi Arabia v Ukraine, Spain v Tunisia, Togo v Switzerland]
    2006-06-20: [Costa Rica v Poland, Germany v Ecuador, Paraguay v Trinidad and Tobago, Sweden v England]
    2006-06-21: [Iran v Angola, Ivory Coast v Serbia, Netherlands v Argentina, Portugal v Mexico]
    2006-06-22: [Croatia v Australia, Czech Republic v Italy, Ghana v United States, Japan v Brazil]
    2006-06-23: [Saudi Arabia v Spain, Switzerland v South Korea, Togo v France, Ukraine v Tunisia]

knockout:
  - name: round_of_16
    ties: [[1A, 2B], [1C, 2D], [1E, 2F], [1G, 2H], [1B, 2A], [1D, 2C], [1F, 2E], [1H, 2G]]
    dates: [2006-06-24, 2006-06-24, 2006-06-26, 2006-06-26, 2006-06-25, 2006-06-25, 2006-06-27, 2006-06-27]
  - name: quarter_final
    dates: [2006-06-30, 2006-06-30, 2006-07-01, 2006-07-01]
  - name: semi_final
    dates: [2006-07-04, 2006-07-05]
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 2006-07-08
  - name: final
    dates: 2006-07-09

name: worldcup-2022
title: World Cup 2022
competition: FIFA World Cup
gender: men
start: 2022-11-20
end: 2022-12-18
hosts: [Qatar]
assumptions:
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Qatar, Ecuador, Senegal, Netherlands]
  B: [England, Iran, United States, Wales]
  C: [Argentina, Saudi Arabia, Mexico, Poland]
  D: [Denmark, Tunisia, France, Australia]
  E: [Germany, Japan, Spain, Costa Rica]
  F: [Morocco, Croatia, Belgium, Canada]
  G: [Switzerland, Cameroon, Brazil, Serbia]
  H: [Uruguay, South Korea, Portugal, Ghana]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, cards,
    lots,
    ]
  calendar:
    2022-11-20: [Qatar v Ecuador]
    2022-11-21: [Senegal v Netherlands, England v Iran, United States v Wales]
    2022-11-22: [Argentina v Saudi Arabia, Mexico v Poland, Denmark v Tunisia, France v Australia]
    2022-11-23: [Germany v Japan, Spain v Costa Rica, Morocco v Croatia, Belgium v Canada]
    2022-11-24: [Switzerland v Cameroon, Brazil v Serbia, Uruguay v South Korea, Portugal v Ghana]
    2022-11-25: [Qatar v Senegal, Netherlands v Ecuador, Wales v Iran, England v United States]
    2022-11-26: [Poland v Saudi Arabia, Argentina v Mexico, Tunisia v Australia, France v Denmark]
    2022-11-27: [Japan v Costa Rica, Spain v Germany, Belgium v Morocco, Croatia v Canada]
    2022-11-28: [Cameroon v Serbia, Brazil v Switzerland, South Korea v Ghana, Portugal v Uruguay]
    2022-11-29: [Ecuador v Senegal, Qatar v Netherlands, Wales v England, Iran v United States]
    2022-11-30: [Poland v Argentina, Saudi Arabia v Mexico, Australia v Denmark, Tunisia v France]
    2022-12-01: [Japan v Spain, Costa Rica v Germany, Croatia v Belgium, Canada v Morocco]
    2022-12-02: [Serbia v Switzerland, Cameroon v Brazil, Ghana v Uruguay, South Korea v Portugal]

knockout:
  - name: round_of_16
    ties: [[1A, 2B], [1C, 2D], [1E, 2F], [1G, 2H], [1B, 2A], [1D, 2C], [1F, 2E], [1H, 2G]]
    dates: [2022-12-03, 2022-12-03, 2022-12-05, 2022-12-05, 2022-12-04, 2022-12-04, 2022-12-06, 2022-12-06]
  - name: quarter_final
    dates: [2022-12-09, 2022-12-09, 2022-12-10, 2022-12-10]
  - name: semi_final
    dates: [2022-12-13, 2022-12-14]
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 2022-12-17
  - name: final
    dates: 2022-12-18

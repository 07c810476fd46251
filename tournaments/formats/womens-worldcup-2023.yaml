name: womens-worldcup-2023
title: Women's World Cup 2023
competition: FIFA World Cup
gender: women
start: 2023-07-20
end: 2023-08-20
hosts: [Australia, New Zealand]
assumptions:
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [New Zealand, Norway, Philippines, Switzerland]
  B: [Australia, Republic of Ireland, Nigeria, Canada]
  C: [Spain, Costa Rica, Zambia, Japan]
  D: [England, Haiti, Denmark, China PR]
  E: [United States, Vietnam, Netherlands, Portugal]
  F: [France, Jamaica, Brazil, Panama]
  G: [Sweden, South Africa, Italy, Argentina]
  H: [Germany, Morocco, Colombia, South Korea]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, cards,
    lots,
    ]
  calendar:
    2023-07-20: [New Zealand v Norway, Australia v Republic of Ireland]
    2023-07-21: [Philippines v Switzerland, Nigeria v Canada, Spain v Costa Rica]
    2023-07-22: [Zambia v Japan, England v Haiti, Denmark v China PR, United States v Vietnam]
    2023-07-23: [Netherlands v Portugal, France v Jamaica, Sweden v South Africa]
    2023-07-24: [Brazil v Panama, Italy v Argentina, Germany v Morocco]
    2023-07-25: [New Zealand v Philippines, Switzerland v Norway, Colombia v South Korea]
    2023-07-26: [Canada v Republic of Ireland, Japan v Costa Rica, Spain v Zambia]
    2023-07-27: [Australia v Nigeria, United States v Netherlands, Portugal v Vietnam]
    2023-07-28: [England v Denmark, China PR v Haiti, Argentina v South Africa]
    2023-07-29: [France v Brazil, Panama v Jamaica, Sweden v Italy]
    2023-07-30: [New Zealand v Switzerland, Norway v Philippines, South Korea v Morocco, Germany v Colombia]
    2023-07-31: [Australia v Canada, Republic of Ireland v Nigeria, Japan v Spain, Costa Rica v Zambia]
    2023-08-01: [China PR v England, Haiti v Denmark, Portugal v United States, Vietnam v Netherlands]
    2023-08-02: [Panama v France, Jamaica v Brazil, Argentina v Sweden, South Africa v Italy]
    2023-08-03: [South Korea v Germany, Morocco v Colombia]

knockout:
  - name: round_of_16
    ties: [[1A, 2C], [1E, 2G], [1C, 2A], [1G, 2E], [1B, 2D], [1F, 2H], [1D, 2B], [1H, 2F]]
    venues: [New Zealand, Australia, New Zealand, Australia, Australia, Australia, Australia, Australia]
    dates: [2023-08-05, 2023-08-06, 2023-08-05, 2023-08-06, 2023-08-07, 2023-08-08, 2023-08-07, 2023-08-08]
  - name: quarter_final
    venues: [New Zealand, New Zealand, Australia, Australia]
    dates: [2023-08-11, 2023-08-11, 2023-08-12, 2023-08-12]
  - name: semi_final
    venues: [New Zealand, Australia]
    dates: [2023-08-15, 2023-08-16]
  - name: third_place
    ties: [[loser 1, loser 2]]
    venues: Australia
    dates: 2023-08-19
  - name: final
    venues: Australia
    dates: 2023-08-20

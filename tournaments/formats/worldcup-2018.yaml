name: worldcup-2018
title: World Cup 2018
competition: FIFA World Cup
gender: men
start: 2018-06-14
end: 2018-07-15
hosts: [Russia]
assumptions:
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Russia, Saudi Arabia, Egypt, Uruguay]
  B: [Morocco, Iran, Portugal, Spain]
  C: [France, Australia, Peru, Denmark]
  D: [Argentina, Iceland, Croatia, Nigeria]
  E: [Costa Rica, Serbia, Brazil, Switzerland]
  F: [Germany, Mexico, Sweden, South Korea]
  G: [Belgium, Panama, Tunisia, England]
  H: [Colombia, Japan, Poland, Senegal]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, cards,
    lots,
    ]
  calendar:
    2018-06-14: [Russia v Saudi Arabia]
    2018-06-15: [Egypt v Uruguay, Morocco v Iran, Portugal v Spain]
    2018-06-16: [France v Australia, Argentina v Iceland, Peru v Denmark, Croatia v Nigeria]
    2018-06-17: [Costa Rica v Serbia, Germany v Mexico, Brazil v Switzerland]
    2018-06-18: [Sweden v South Korea, Belgium v Panama, Tunisia v England]
    2018-06-19: [Colombia v Japan, Poland v Senegal, Russia v Egypt]
    2018-06-20: [Portugal v Morocco, Uruguay v Saudi Arabia, Iran v Spain]
    2018-06-21: [Denmark v Australia, France v Peru, Argentina v Croatia]
    2018-06-22: [Brazil v Costa Rica, Nigeria v Iceland, Serbia v Switzerland]
    2018-06-23: [Belgium v Tunisia, South Korea v Mexico, Germany v Sweden]
    2018-06-24: [England v Panama, Japan v Senegal, Poland v Colombia]
    2018-06-25: [Russia v Uruguay, Saudi Arabia v Egypt, Spain v Morocco, Iran v Portugal]
    2018-06-26: [Australia v Peru, Denmark v France, Nigeria v Argentina, Iceland v Croatia]
    2018-06-27: [South Korea v Germany, Mexico v Sweden, Serbia v Brazil, Switzerland v Costa Rica]
    2018-06-28: [Japan v Poland, Senegal v Colombia, Panama v Tunisia, England v Belgium]

knockout:
  - name: round_of_16
    ties: [[1A, 2B], [1C, 2D], [1E, 2F], [1G, 2H], [1B, 2A], [1D, 2C], [1F, 2E], [1H, 2G]]
    dates: [2018-06-30, 2018-06-30, 2018-07-02, 2018-07-02, 2018-07-01, 2018-07-01, 2018-07-03, 2018-07-03]
  - name: quarter_final
    dates: [2018-07-06, 2018-07-06, 2018-07-07, 2018-07-07]
  - name: semi_final
    dates: [2018-07-10, 2018-07-11]
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 2018-07-14
  - name: final
    dates: 2018-07-15

name: worldcup-2002
title: World Cup 2002
competition: FIFA World Cup
gender: men
start: 2002-05-31
end: 2002-06-30
hosts: [Japan, South Korea]
assumptions:
  - The golden goal in every knockout round is not confirmed from the regulations.
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [France, Senegal, Uruguay, Denmark]
  B: [Paraguay, South Africa, Spain, Slovenia]
  C: [Brazil, Turkey, China, Costa Rica]
  D: [South Korea, Poland, United States, Portugal]
  E: [Germany, Saudi Arabia, Republic of Ireland, Cameroon]
  F: [Argentina, Nigeria, England, Sweden]
  G: [Croatia, Mexico, Italy, Ecuador]
  H: [Japan, Belgium, Russia, Tunisia]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, lots,
    ]
  calendar:
    2002-05-31: [France v Senegal]
    2002-06-01: [Germany v Saudi Arabia, Republic of Ireland v Cameroon, Uruguay v Denmark]
    2002-06-02: [Argentina v Nigeria, England v Sweden, Paraguay v South Africa, Spain v Slovenia]
    2002-06-03: [Brazil v Turkey, Croatia v Mexico, Italy v Ecuador]
    2002-06-04: [China v Costa Rica, Japan v Belgium, South Korea v Poland]
    2002-06-05: [Germany v Republic of Ireland, Russia v Tunisia, United States v Portugal]
    2002-06-06: [Cameroon v Saudi Arabia, Denmark v Senegal, France v Uruguay]
    2002-06-07: [Argentina v England, Spain v Paraguay, Sweden v Nigeria]
    2002-06-08: [Brazil v China, Italy v Croatia, South Africa v Slovenia]
    2002-06-09: [Costa Rica v Turkey, Japan v Russia, Mexico v Ecuador]
    2002-06-10: [South Korea v United States, Portugal v Poland, Tunisia v Belgium]
    2002-06-11: [Cameroon v Germany, Denmark v France, Saudi Arabia v Republic of Ireland, Senegal v Uruguay]
    2002-06-12: [Nigeria v England, Slovenia v Paraguay, South Africa v Spain, Sweden v Argentina]
    2002-06-13: [Costa Rica v Brazil, Ecuador v Croatia, Mexico v Italy, Turkey v China]
    2002-06-14: [Belgium v Russia, Japan v Tunisia, South Korea v Portugal, Poland v United States]

extra_time: golden_goal

knockout:
  - name: round_of_16
    ties: [[1E, 2B], [1G, 2D], [1B, 2E], [1D, 2G], [1A, 2F], [1C, 2H], [1F, 2A], [1H, 2C]]
    venues: [South Korea, South Korea, South Korea, South Korea, Japan, Japan, Japan, Japan]
    dates: [2002-06-15, 2002-06-17, 2002-06-16, 2002-06-18, 2002-06-15, 2002-06-17, 2002-06-16, 2002-06-18]
  - name: quarter_final
    venues: [South Korea, South Korea, Japan, Japan]
    dates: [2002-06-21, 2002-06-22, 2002-06-21, 2002-06-22]
  - name: semi_final
    venues: [South Korea, Japan]
    dates: [2002-06-25, 2002-06-26]
  - name: third_place
    ties: [[loser 1, loser 2]]
    venues: South Korea
    dates: 2002-06-29
  - name: final
    venues: Japan
    dates: 2002-06-30

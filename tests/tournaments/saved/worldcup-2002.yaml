name: worldcup-2002
title: World Cup 2002
competition: FIFA World Cup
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

extra_time: golden_goal

knockout:
  - name: round_of_16
    ties: [[1E, 2B], [1G, 2D], [1B, 2E], [1D, 2G], [1A, 2F], [1C, 2H], [1F, 2A], [1H, 2C]]
    venues: [South Korea, South Korea, South Korea, South Korea, Japan, Japan, Japan, Japan]
  - name: quarter_final
    venues: [South Korea, South Korea, Japan, Japan]
  - name: semi_final
    venues: [South Korea, Japan]
  - name: third_place
    ties: [[loser 1, loser 2]]
    venues: South Korea
  - name: final
    venues: Japan

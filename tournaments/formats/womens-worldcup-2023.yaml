name: womens-worldcup-2023
title: Women's World Cup 2023
competition: FIFA World Cup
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

knockout:
  - name: round_of_16
    ties: [[1A, 2C], [1E, 2G], [1C, 2A], [1G, 2E], [1B, 2D], [1F, 2H], [1D, 2B], [1H, 2F]]
    venues: [New Zealand, Australia, New Zealand, Australia, Australia, Australia, Australia, Australia]
  - name: quarter_final
    venues: [New Zealand, New Zealand, Australia, Australia]
  - name: semi_final
    venues: [New Zealand, Australia]
  - name: third_place
    ties: [[loser 1, loser 2]]
    venues: Australia
  - name: final
    venues: Australia

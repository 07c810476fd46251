# AN EXAMPLE FIELD. To edit it: cupcast tournaments copy womens-worldcup-2027 > mine.yaml
name: womens-worldcup-2027
title: Women's World Cup 2027 (example field)
competition: FIFA World Cup
example: true
gender: women
start: 2027-06-24
end: 2027-07-25
hosts: [Brazil]
assumptions:
  - The 32 teams and their pots are an example, with each confederation's real number of direct places.
  - The draw's limits, the tie-breakers and the bracket are taken to be those of 2023.

draw:
  pots:
    - [Brazil, Spain, United States, England, Germany, Japan, France, Sweden]
    - [Canada, Netherlands, North Korea, Denmark, Norway, Italy, Australia, China PR]
    - [Iceland, Belgium, South Korea, Colombia, Portugal, Mexico, Argentina, New Zealand]
    - [Nigeria, Philippines, Jamaica, Venezuela, Haiti, South Africa, Morocco, Zambia]
  fixed: {Brazil: A}
  confederations:
    AFC: [Australia, China PR, Japan, North Korea, Philippines, South Korea]
    CAF: [Morocco, Nigeria, South Africa, Zambia]
    Concacaf: [Canada, Haiti, Jamaica, Mexico, United States]
    CONMEBOL: [Argentina, Brazil, Colombia, Venezuela]
    UEFA: [
      Belgium, Denmark, England, France, Germany, Iceland, Italy, Netherlands, Norway, Portugal, Spain,
      Sweden,
      ]
  limits:
    UEFA: {min: 1, max: 2}

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, cards,
    lots,
    ]

knockout:
  - name: round_of_16
    ties: [[1A, 2C], [1E, 2G], [1C, 2A], [1G, 2E], [1B, 2D], [1F, 2H], [1D, 2B], [1H, 2F]]
  - name: quarter_final
  - name: semi_final
  - name: third_place
    ties: [[loser 1, loser 2]]
  - name: final
    dates: 2027-07-25

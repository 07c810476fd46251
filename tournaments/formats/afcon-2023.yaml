name: afcon-2023
title: Africa Cup of Nations 2023
competition: African Cup of Nations
gender: men
start: 2024-01-13
end: 2024-02-11
hosts: [Ivory Coast]
assumptions:
  - The table of best thirds, and lots between level thirds, are not confirmed from the regulations.
  - The match for third place is taken to go straight to penalties.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Ivory Coast, Guinea-Bissau, Nigeria, Equatorial Guinea]
  B: [Egypt, Mozambique, Ghana, Cape Verde]
  C: [Senegal, Gambia, Cameroon, Guinea]
  D: [Algeria, Angola, Burkina Faso, Mauritania]
  E: [Tunisia, Namibia, Mali, South Africa]
  F: [Morocco, Tanzania, DR Congo, Zambia]

group_stage:
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, lots,
    ]
  reapply: pair
  calendar:
    2024-01-13: [Ivory Coast v Guinea-Bissau]
    2024-01-14: [Nigeria v Equatorial Guinea, Egypt v Mozambique, Ghana v Cape Verde]
    2024-01-15: [Senegal v Gambia, Cameroon v Guinea, Algeria v Angola]
    2024-01-16: [Burkina Faso v Mauritania, Tunisia v Namibia, Mali v South Africa]
    2024-01-17: [Morocco v Tanzania, DR Congo v Zambia]
    2024-01-18: [Equatorial Guinea v Guinea-Bissau, Ivory Coast v Nigeria, Egypt v Ghana]
    2024-01-19: [Cape Verde v Mozambique, Senegal v Cameroon, Guinea v Gambia]
    2024-01-20: [Algeria v Burkina Faso, Mauritania v Angola, Tunisia v Mali]
    2024-01-21: [South Africa v Namibia, Morocco v DR Congo, Zambia v Tanzania]
    2024-01-22: [
      Guinea-Bissau v Nigeria, Ivory Coast v Equatorial Guinea, Cape Verde v Egypt, Mozambique v Ghana,
      ]
    2024-01-23: [Gambia v Cameroon, Guinea v Senegal, Angola v Burkina Faso, Mauritania v Algeria]
    2024-01-24: [Namibia v Mali, South Africa v Tunisia, Tanzania v DR Congo, Zambia v Morocco]

knockout:
  - name: round_of_16
    ties: [[2A, 2C], [1D, best], [1B, best], [1F, 2E], [1C, best], [1E, 2D], [1A, best], [2B, 2F]]
    dates: [2024-01-27, 2024-01-27, 2024-01-29, 2024-01-30, 2024-01-29, 2024-01-30, 2024-01-28, 2024-01-28]
  - name: quarter_final
    dates: [2024-02-02, 2024-02-03, 2024-02-03, 2024-02-02]
  - name: semi_final
    dates: 2024-02-07
  - name: third_place
    ties: [[loser 1, loser 2]]
    extra_time: none
    dates: 2024-02-10
  - name: final
    dates: 2024-02-11

best_placed:
  advance: 4
  tie_breakers: [goal_difference, goals, lots]
  opponents: [1A, 1B, 1C, 1D]
  table: [CDAB, CABE, CABF, DABE, DABF, EABF, CDAE, CDAF, CAFE, DAFE, CDBE, CDBF, ECBF, EDBF, CDFE]

name: euro-2020
title: EURO 2020
competition: UEFA Euro
start: 2021-06-11
end: 2021-07-11
hosts: [Denmark, England, Germany, Hungary, Italy, Netherlands, Russia, Scotland, Spain]
assumptions:
  - A shoot-out after the last group match is taken to follow the 90 minutes directly.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Italy, Turkey, Switzerland, Wales]
  B: [Denmark, Finland, Belgium, Russia]
  C: [Austria, North Macedonia, Netherlands, Ukraine]
  D: [England, Croatia, Scotland, Czech Republic]
  E: [Poland, Slovakia, Spain, Sweden]
  F: [Hungary, Portugal, France, Germany]

group_stage:
  # Give the qualifiers' ranking as `ranking` to use it; it counts as a lot otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, wins,
    shootout, cards, ranking,
    ]
  reapply: any
  venues:
    - [England, Scotland, England]
    - [Denmark, Russia, Denmark]
    - [Germany, Hungary, Germany]

knockout:
  - name: round_of_16
    ties: [[1B, best], [1A, 2C], [1F, best], [2D, 2E], [1E, best], [1D, 2F], [1C, best], [2A, 2B]]
    venues: [Spain, England, neutral, Denmark, Scotland, England, Hungary, Netherlands]
  - name: quarter_final
    venues: [Germany, Russia, Italy, neutral]
  - name: semi_final
    venues: England
  - name: final
    venues: England

best_placed:
  advance: 4
  tie_breakers: [goal_difference, goals, wins, cards, ranking]
  opponents: [1B, 1C, 1E, 1F]
  table: [ADBC, AEBC, AFBC, DEAB, DFAB, EFBA, EDCA, FDCA, EFCA, EFDA, EDBC, FDCB, FECB, FEDB, FEDC]

name: asiancup-2023
title: Asian Cup 2023
competition: AFC Asian Cup
gender: men
start: 2024-01-12
end: 2024-02-10
hosts: [Qatar]
assumptions:
  - A shoot-out after the last group match is taken to follow the 90 minutes directly.
  - Cards and then lots between level thirds are not confirmed from the regulations.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Qatar, Lebanon, Tajikistan, China]
  B: [Australia, India, Syria, Uzbekistan]
  C: [United Arab Emirates, Hong Kong, Palestine, Iran]
  D: [Japan, Vietnam, Iraq, Indonesia]
  E: [South Korea, Bahrain, Jordan, Malaysia]
  F: [Thailand, Kyrgyzstan, Oman, Saudi Arabia]

group_stage:
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, shootout,
    cards, lots,
    ]
  reapply: any
  calendar:
    2024-01-12: [Qatar v Lebanon]
    2024-01-13: [China v Tajikistan, Australia v India, Uzbekistan v Syria]
    2024-01-14: [United Arab Emirates v Hong Kong, Iran v Palestine, Japan v Vietnam]
    2024-01-15: [Indonesia v Iraq, South Korea v Bahrain, Malaysia v Jordan]
    2024-01-16: [Thailand v Kyrgyzstan, Saudi Arabia v Oman]
    2024-01-17: [Lebanon v China, Qatar v Tajikistan]
    2024-01-18: [Syria v Australia, India v Uzbekistan, Palestine v United Arab Emirates]
    2024-01-19: [Hong Kong v Iran, Iraq v Japan, Vietnam v Indonesia]
    2024-01-20: [Jordan v South Korea, Bahrain v Malaysia]
    2024-01-21: [Oman v Thailand, Kyrgyzstan v Saudi Arabia]
    2024-01-22: [Qatar v China, Tajikistan v Lebanon]
    2024-01-23: [Australia v Uzbekistan, Syria v India, Hong Kong v Palestine, Iran v United Arab Emirates]
    2024-01-24: [Iraq v Vietnam, Japan v Indonesia]
    2024-01-25: [Jordan v Bahrain, South Korea v Malaysia, Kyrgyzstan v Oman, Saudi Arabia v Thailand]

knockout:
  - name: round_of_16
    ties: [[2A, 2C], [1D, best], [1B, best], [1F, 2E], [1C, best], [1E, 2D], [1A, best], [2B, 2F]]
    dates: [2024-01-28, 2024-01-29, 2024-01-28, 2024-01-30, 2024-01-31, 2024-01-31, 2024-01-29, 2024-01-30]
  - name: quarter_final
    dates: [2024-02-02, 2024-02-02, 2024-02-03, 2024-02-03]
  - name: semi_final
    dates: [2024-02-06, 2024-02-07]
  - name: final
    dates: 2024-02-10

best_placed:
  advance: 4
  tie_breakers: [goal_difference, goals, cards, lots]
  opponents: [1A, 1B, 1C, 1D]
  table: [CDAB, CABE, CABF, DABE, DABF, EABF, CDAE, CDAF, CAFE, DAFE, CDBE, CDBF, ECBF, EDBF, CDFE]

extends: euro-2008
group_stage: {meetings: 2}
knockout:
  - {name: semi_final, ties: [[1A, 1B], [1C, 1D]], legs: 2, away_goals: true}
  - {name: final, extra_time: none}

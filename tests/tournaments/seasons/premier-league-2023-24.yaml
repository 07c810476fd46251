extends: premier-league
deductions:
  - {team: Everton, points: 6, date: 2023-11-17}
  - {team: Nottingham Forest, points: 4, date: 2024-03-18}
  - {team: Everton, points: 2, date: 2024-04-08}

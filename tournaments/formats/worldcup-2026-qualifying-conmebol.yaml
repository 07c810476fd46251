name: worldcup-2026-qualifying-conmebol
title: World Cup 2026 qualifying, South America
competition: FIFA World Cup qualification
gender: men
start: 2023-09-07
end: 2025-09-09
assumptions:
  - The tie-breakers after goals scored are not confirmed from the regulations.
deductions:
  - {team: Ecuador, points: 3}

outcomes:
  qualified: place 1-6
  intercontinental_playoff: place 7
meanings:
  qualified: Qualifies directly, by finishing in the first six.
  intercontinental_playoff: Finishes seventh, and plays off against teams of other confederations.

stages:
  - name: league
    kind: table
    groups:
      League: [Argentina, Bolivia, Brazil, Chile, Colombia, Ecuador, Paraguay, Peru, Uruguay, Venezuela]
    meetings: 2
    tie_breakers: [
      goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals,
      head_to_head_away_goals, cards, lots,
      ]
    calendar:
      2023-09-07: [Colombia v Venezuela, Paraguay v Peru, Argentina v Ecuador]
      2023-09-08: [Uruguay v Chile, Brazil v Bolivia]
      2023-09-12: [
        Bolivia v Argentina, Ecuador v Uruguay, Venezuela v Paraguay, Peru v Brazil, Chile v Colombia,
        ]
      2023-10-12: [
        Colombia v Uruguay, Bolivia v Ecuador, Argentina v Paraguay, Brazil v Venezuela, Chile v Peru,
        ]
      2023-10-17: [
        Venezuela v Chile, Ecuador v Colombia, Paraguay v Bolivia, Peru v Argentina, Uruguay v Brazil,
        ]
      2023-11-16: [
        Bolivia v Peru, Venezuela v Ecuador, Colombia v Brazil, Argentina v Uruguay, Chile v Paraguay,
        ]
      2023-11-21: [
        Ecuador v Chile, Paraguay v Colombia, Uruguay v Bolivia, Peru v Venezuela, Brazil v Argentina,
        ]
      2024-09-05: [Bolivia v Venezuela, Argentina v Chile]
      2024-09-06: [Peru v Colombia, Uruguay v Paraguay, Brazil v Ecuador]
      2024-09-10: [
        Colombia v Argentina, Ecuador v Peru, Chile v Bolivia, Venezuela v Uruguay, Paraguay v Brazil,
        ]
      2024-10-10: [Bolivia v Colombia, Ecuador v Paraguay, Venezuela v Argentina, Chile v Brazil]
      2024-10-11: [Peru v Uruguay]
      2024-10-15: [
        Colombia v Chile, Paraguay v Venezuela, Uruguay v Ecuador, Argentina v Bolivia, Brazil v Peru,
        ]
      2024-11-14: [Venezuela v Brazil, Ecuador v Bolivia, Paraguay v Argentina]
      2024-11-15: [Peru v Chile, Uruguay v Colombia]
      2024-11-19: [
        Bolivia v Paraguay, Colombia v Ecuador, Argentina v Peru, Chile v Venezuela, Brazil v Uruguay,
        ]
      2025-03-20: [Paraguay v Chile, Peru v Bolivia, Brazil v Colombia]
      2025-03-21: [Ecuador v Venezuela, Uruguay v Argentina]
      2025-03-25: [
        Bolivia v Uruguay, Colombia v Paraguay, Venezuela v Peru, Argentina v Brazil, Chile v Ecuador,
        ]
      2025-06-05: [Ecuador v Brazil, Paraguay v Uruguay, Chile v Argentina]
      2025-06-06: [Colombia v Peru, Venezuela v Bolivia]
      2025-06-10: [
        Bolivia v Chile, Uruguay v Venezuela, Peru v Ecuador, Argentina v Colombia, Brazil v Paraguay,
        ]
      2025-09-04: [
        Colombia v Bolivia, Argentina v Venezuela, Paraguay v Ecuador, Uruguay v Peru, Brazil v Chile,
        ]
      2025-09-09: [
        Ecuador v Argentina, Peru v Paraguay, Bolivia v Brazil, Venezuela v Colombia, Chile v Uruguay,
        ]

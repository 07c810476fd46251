name: championship
title: Championship
competition: [Championship, EFL Championship, English Championship, English League Championship, E1, ENG2]
gender: men
ratings: none
season: {teams: 24}
assumptions:
  - The tie-breakers after goals scored are not confirmed from the regulations.

stages:
  - &league
    name: league
    kind: table
    meetings: 2
    tie_breakers: [
      goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, wins,
      away_goals,
      ]
  - name: playoff_quarter_final
    kind: round
    ties: [[league 5, league 8], [league 6, league 7]]
    home: true
  - {name: survivors, kind: comparison, teams: winners playoff_quarter_final, record: league, by: position}
  - name: playoff_semi_final
    kind: round
    ties: [[survivors 2, league 3], [survivors 1, league 4]]
    legs: 2
  - {name: playoff_final, kind: round}

outcomes:
  champion: place 1
  top_two: place 1-2
  playoff: place 3-8
  promotion: [place 1-2, winners playoff_final]
  relegation: place last 3
meanings:
  top_two: Finishes in the first two, and goes up directly.
  playoff: Goes to the play-offs for the third place in the Premier League.
  promotion: Goes up, directly or by winning the play-offs.
  survivors: Third meets the lower placed of the two winners, and fourth the other.

earlier:
  2026-07-01:  # four clubs played off
    stages:
      - *league
      - {name: playoff_semi_final, kind: round, ties: [[league 6, league 3], [league 5, league 4]], legs: 2}
      - {name: playoff_final, kind: round}
    outcomes:
      champion: place 1
      top_two: place 1-2
      playoff: place 3-6
      promotion: [place 1-2, winners playoff_final]
      relegation: place last 3

name: worldcup-1978
title: World Cup 1978
competition: FIFA World Cup
gender: men
start: 1978-06-01
end: 1978-06-25
hosts: [Argentina]
assumptions:
  - The tie-breakers after goals scored are not confirmed from the regulations.
  - A final that is level after extra time is taken to go to penalties, not to a replay.
  - West Germany is listed as Germany, as in the public results file.

stages:
  - name: group
    kind: table
    groups:  # in the last round, the first meets the fourth and the second the third
      1: [France, Argentina, Italy, Hungary]
      2: [Poland, Germany, Tunisia, Mexico]
      3: [Brazil, Spain, Sweden, Austria]
      4: [Peru, Scotland, Netherlands, Iran]
    points: {win: 2}
    tie_breakers: [goal_difference, goals, lots]
    calendar:
      1978-06-01: [Germany v Poland]
      1978-06-02: [Italy v France, Tunisia v Mexico, Argentina v Hungary]
      1978-06-03: [Austria v Spain, Brazil v Sweden, Netherlands v Iran, Peru v Scotland]
      1978-06-06: [Italy v Hungary, Poland v Tunisia, Germany v Mexico, Argentina v France]
      1978-06-07: [Austria v Sweden, Brazil v Spain, Netherlands v Peru, Scotland v Iran]
      1978-06-10: [France v Hungary, Poland v Mexico, Germany v Tunisia, Argentina v Italy]
      1978-06-11: [Brazil v Austria, Spain v Sweden, Peru v Iran, Scotland v Netherlands]

  - name: second_group
    kind: table
    groups:  # `group 2 4` is the runner-up of group 4
      A: [group 1 1, group 2 2, group 1 3, group 2 4]
      B: [group 2 1, group 1 2, group 2 3, group 1 4]
    points: {win: 2}
    tie_breakers: [goal_difference, goals, earlier_position, lots]
    calendar:
      1978-06-14: [group 1 3 v group 2 4, group 1 1 v group 2 2, group 2 3 v group 1 4, group 2 1 v group 1 2]
      1978-06-18: [group 1 4 v group 1 2, group 1 1 v group 1 3, group 2 4 v group 2 2, group 2 1 v group 2 3]
      1978-06-21: [group 1 3 v group 2 2, group 1 1 v group 2 4, group 2 3 v group 1 2, group 2 1 v group 1 4]

  - {name: third_place, kind: round, ties: [[2A, 2B]], dates: 1978-06-24}
  - {name: final, kind: round, ties: [[1A, 1B]], dates: 1978-06-25}

name: worldcup-1982
title: World Cup 1982
competition: FIFA World Cup
gender: men
start: 1982-06-13
end: 1982-07-11
hosts: [Spain]
assumptions:
  - The tie-breakers after goals scored are not confirmed from the regulations.
  - A final that is level after extra time is taken to go to penalties, not to a replay.
  - West Germany is listed as Germany and the Soviet Union as Russia, as in the public results file.

stages:
  - name: group
    kind: table
    groups:  # in the last round, the first meets the fourth and the second the third
      1: [Poland, Italy, Cameroon, Peru]
      2: [Algeria, Germany, Austria, Chile]
      3: [Belgium, Argentina, El Salvador, Hungary]
      4: [France, England, Kuwait, Czechoslovakia]
      5: [Honduras, Spain, Northern Ireland, Yugoslavia]
      6: [Russia, Brazil, New Zealand, Scotland]
    points: {win: 2}
    tie_breakers: [goal_difference, goals, lots]
    calendar:
      1982-06-13: [Argentina v Belgium]
      1982-06-14: [Italy v Poland, Brazil v Russia]
      1982-06-15: [Peru v Cameroon, Hungary v El Salvador, Scotland v New Zealand]
      1982-06-16: [Germany v Algeria, England v France, Spain v Honduras]
      1982-06-17: [Chile v Austria, Czechoslovakia v Kuwait, Yugoslavia v Northern Ireland]
      1982-06-18: [Italy v Peru, Argentina v Hungary, Brazil v Scotland]
      1982-06-19: [Poland v Cameroon, Belgium v El Salvador, Russia v New Zealand]
      1982-06-20: [Germany v Chile, England v Czechoslovakia, Spain v Yugoslavia]
      1982-06-21: [Algeria v Austria, France v Kuwait, Honduras v Northern Ireland]
      1982-06-22: [Poland v Peru, Belgium v Hungary, Russia v Scotland]
      1982-06-23: [Italy v Cameroon, Argentina v El Salvador, Brazil v New Zealand]
      1982-06-24: [Algeria v Chile, France v Czechoslovakia, Honduras v Yugoslavia]
      1982-06-25: [Germany v Austria, England v Kuwait, Spain v Northern Ireland]

  - name: second_group
    kind: table
    groups:  # `group 2 4` is the runner-up of group 4
      A: [group 1 1, group 1 3, group 2 6]
      B: [group 1 2, group 1 4, group 2 5]
      C: [group 1 6, group 2 1, group 2 3]
      D: [group 1 5, group 2 2, group 2 4]
    points: {win: 2}
    tie_breakers: [goal_difference, goals, earlier_position, lots]
    calendar:
      1982-06-28: [group 2 2 v group 2 4, group 1 1 v group 1 3]
      1982-06-29: [group 2 1 v group 2 3, group 1 2 v group 1 4]
      1982-07-01: [group 2 2 v group 1 5, group 1 3 v group 2 6]
      1982-07-02: [group 2 3 v group 1 6, group 1 2 v group 2 5]
      1982-07-04: [group 2 4 v group 1 5, group 2 6 v group 1 1]
      1982-07-05: [group 2 1 v group 1 6, group 2 5 v group 1 4]

  - {name: semi_final, kind: round, ties: [[1A, 1C], [1B, 1D]], dates: 1982-07-08}
  - {name: third_place, kind: round, ties: [[loser 1, loser 2]], dates: 1982-07-10}
  - {name: final, kind: round, dates: 1982-07-11}

name: worldcup-1974
title: World Cup 1974
competition: FIFA World Cup
gender: men
start: 1974-06-13
end: 1974-07-07
hosts: [Germany]
assumptions:
  - The tie-breakers after goals scored are not confirmed from the regulations.
  - A final that is level after extra time is taken to go to penalties, not to a replay.
  - West Germany is listed as Germany and Zaire as DR Congo, as in the public results file.

stages:
  - name: group
    kind: table
    groups:  # in the last round, the first meets the fourth and the second the third
      1: [Australia, German DR, Germany, Chile]
      2: [Scotland, DR Congo, Brazil, Yugoslavia]
      3: [Bulgaria, Sweden, Uruguay, Netherlands]
      4: [Argentina, Poland, Italy, Haiti]
    points: {win: 2}
    tie_breakers: [goal_difference, goals, lots]
    calendar:
      1974-06-13: [Brazil v Yugoslavia]
      1974-06-14: [Germany v Chile, German DR v Australia, DR Congo v Scotland]
      1974-06-15: [Sweden v Bulgaria, Uruguay v Netherlands, Italy v Haiti, Poland v Argentina]
      1974-06-18: [Australia v Germany, Chile v German DR, Scotland v Brazil, Yugoslavia v DR Congo]
      1974-06-19: [Bulgaria v Uruguay, Netherlands v Sweden, Argentina v Italy, Haiti v Poland]
      1974-06-22: [Australia v Chile, Scotland v Yugoslavia, DR Congo v Brazil, German DR v Germany]
      1974-06-23: [Bulgaria v Netherlands, Sweden v Uruguay, Argentina v Haiti, Poland v Italy]

  - name: second_group
    kind: table
    groups:  # `group 2 4` is the runner-up of group 4
      A: [group 1 1, group 2 2, group 1 3, group 2 4]
      B: [group 2 1, group 1 2, group 2 3, group 1 4]
    points: {win: 2}
    tie_breakers: [goal_difference, goals, earlier_position, lots]
    calendar:
      1974-06-26: [group 1 2 v group 2 1, group 2 2 v group 1 1, group 1 3 v group 2 4, group 2 3 v group 1 4]
      1974-06-30: [group 2 4 v group 2 2, group 1 1 v group 1 3, group 1 4 v group 1 2, group 2 1 v group 2 3]
      1974-07-03: [group 1 4 v group 2 1, group 2 4 v group 1 1, group 1 3 v group 2 2, group 2 3 v group 1 2]

  - {name: third_place, kind: round, ties: [[2A, 2B]], dates: 1974-07-06}
  - {name: final, kind: round, ties: [[1A, 1B]], dates: 1974-07-07}

name: worldcup-1986
title: World Cup 1986
competition: FIFA World Cup
gender: men
start: 1986-05-31
end: 1986-06-29
hosts: [Mexico]
assumptions:
  - The table of best thirds is taken to be that of EURO 2016, which gives the real pairings.
  - West Germany is listed as Germany and the Soviet Union as Russia, as in the public results file.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Argentina, South Korea, Italy, Bulgaria]
  B: [Iraq, Paraguay, Belgium, Mexico]
  C: [Hungary, Russia, Canada, France]
  D: [Algeria, Northern Ireland, Brazil, Spain]
  E: [Denmark, Scotland, Uruguay, Germany]
  F: [England, Portugal, Morocco, Poland]

group_stage:
  points: {win: 2}
  tie_breakers: [goal_difference, goals, lots]
  calendar:
    1986-05-31: [Bulgaria v Italy]
    1986-06-01: [Spain v Brazil, Canada v France]
    1986-06-02: [Argentina v South Korea, Russia v Hungary, Morocco v Poland]
    1986-06-03: [Belgium v Mexico, Algeria v Northern Ireland, Portugal v England]
    1986-06-04: [Paraguay v Iraq, Uruguay v Germany, Scotland v Denmark]
    1986-06-05: [Italy v Argentina, France v Russia, South Korea v Bulgaria]
    1986-06-06: [Hungary v Canada, Brazil v Algeria, England v Morocco]
    1986-06-07: [Mexico v Paraguay, Northern Ireland v Spain, Poland v Portugal]
    1986-06-08: [Iraq v Belgium, Germany v Scotland, Denmark v Uruguay]
    1986-06-09: [Hungary v France, Russia v Canada]
    1986-06-10: [Argentina v Bulgaria, South Korea v Italy]
    1986-06-11: [Iraq v Mexico, Paraguay v Belgium, England v Poland, Portugal v Morocco]
    1986-06-12: [Algeria v Spain, Northern Ireland v Brazil]
    1986-06-13: [Denmark v Germany, Scotland v Uruguay]

knockout:
  - name: round_of_16
    ties: [[2A, 2C], [1D, best], [1B, best], [1F, 2E], [1C, best], [1E, 2D], [1A, best], [2B, 2F]]
    dates: [1986-06-17, 1986-06-16, 1986-06-15, 1986-06-17, 1986-06-15, 1986-06-18, 1986-06-16, 1986-06-18]
  - name: quarter_final
    dates: [1986-06-21, 1986-06-21, 1986-06-22, 1986-06-22]
  - name: semi_final
    dates: 1986-06-25
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 1986-06-28
  - name: final
    dates: 1986-06-29

best_placed:
  advance: 4
  tie_breakers: [goal_difference, goals, lots]
  opponents: [1A, 1B, 1C, 1D]
  table: [CDAB, CABE, CABF, DABE, DABF, EABF, CDAE, CDAF, CAFE, DAFE, CDBE, CDBF, ECBF, EDBF, CDFE]

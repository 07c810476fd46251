name: worldcup-2018-qualifying-uefa
title: World Cup 2018 qualifying, Europe
competition: FIFA World Cup qualification
gender: men
start: 2016-09-04
end: 2017-11-14
neutral_homes: [Gibraltar, Kosovo]
assumptions:
  - The tie-breakers after goals scored are not confirmed from the regulations.
  - The play-offs are seeded by an approximate FIFA ranking of October 2017, whatever the results.

outcomes:
  group_winner: group 1
  playoff: in playoff
  qualified: [group 1, winners playoff]
headline: qualified
meanings:
  playoff: Goes to the play-offs, as one of the eight best runners-up.
  qualified: Qualifies, by winning its group or a play-off.

stages:
  - name: group
    kind: table
    groups:
      A: [Belarus, Bulgaria, France, Luxembourg, Netherlands, Sweden]
      B: [Andorra, Faroe Islands, Hungary, Latvia, Portugal, Switzerland]
      C: [Azerbaijan, Czech Republic, Germany, Northern Ireland, Norway, San Marino]
      D: [Austria, Georgia, Moldova, Republic of Ireland, Serbia, Wales]
      E: [Armenia, Denmark, Kazakhstan, Montenegro, Poland, Romania]
      F: [England, Lithuania, Malta, Scotland, Slovakia, Slovenia]
      G: [Albania, Israel, Italy, Liechtenstein, North Macedonia, Spain]
      H: [Belgium, Bosnia and Herzegovina, Cyprus, Estonia, Gibraltar, Greece]
      I: [Croatia, Finland, Iceland, Kosovo, Turkey, Ukraine]
    meetings: 2
    tie_breakers: [
      goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals,
      head_to_head_away_goals, cards, lots,
      ]
    calendar:
      2016-09-04: [
        Czech Republic v Northern Ireland, Denmark v Armenia, Kazakhstan v Poland, Lithuania v Slovenia,
        Malta v Scotland, Norway v Germany, Romania v Montenegro, San Marino v Azerbaijan, Slovakia v England,
        ]
      2016-09-05: [
        Albania v North Macedonia, Croatia v Turkey, Finland v Kosovo, Georgia v Austria, Israel v Italy,
        Serbia v Republic of Ireland, Spain v Liechtenstein, Ukraine v Iceland, Wales v Moldova,
        ]
      2016-09-06: [
        Andorra v Latvia, Belarus v France, Bosnia and Herzegovina v Estonia, Bulgaria v Luxembourg,
        Cyprus v Belgium, Faroe Islands v Hungary, Gibraltar v Greece, Sweden v Netherlands,
        Switzerland v Portugal,
        ]
      2016-10-06: [
        Austria v Wales, Iceland v Finland, Republic of Ireland v Georgia, Italy v Spain, Kosovo v Croatia,
        Liechtenstein v Albania, North Macedonia v Israel, Moldova v Serbia, Turkey v Ukraine,
        ]
      2016-10-07: [
        Belgium v Bosnia and Herzegovina, Estonia v Gibraltar, France v Bulgaria, Greece v Cyprus,
        Hungary v Switzerland, Latvia v Faroe Islands, Luxembourg v Sweden, Netherlands v Belarus,
        Portugal v Andorra,
        ]
      2016-10-08: [
        Armenia v Romania, Azerbaijan v Norway, England v Malta, Germany v Czech Republic,
        Montenegro v Kazakhstan, Northern Ireland v San Marino, Poland v Denmark, Scotland v Lithuania,
        Slovenia v Slovakia,
        ]
      2016-10-09: [
        Albania v Spain, Finland v Croatia, Iceland v Turkey, Israel v Liechtenstein, North Macedonia v Italy,
        Moldova v Republic of Ireland, Serbia v Austria, Ukraine v Kosovo, Wales v Georgia,
        ]
      2016-10-10: [
        Andorra v Switzerland, Belarus v Luxembourg, Bosnia and Herzegovina v Cyprus, Estonia v Greece,
        Faroe Islands v Portugal, Gibraltar v Belgium, Latvia v Hungary, Netherlands v France,
        Sweden v Bulgaria,
        ]
      2016-10-11: [
        Czech Republic v Azerbaijan, Denmark v Montenegro, Germany v Northern Ireland, Kazakhstan v Romania,
        Lithuania v Malta, Norway v San Marino, Poland v Armenia, Slovakia v Scotland, Slovenia v England,
        ]
      2016-11-11: [
        Armenia v Montenegro, Czech Republic v Norway, Denmark v Kazakhstan, England v Scotland,
        France v Sweden, Malta v Slovenia, Northern Ireland v Azerbaijan, Romania v Poland,
        San Marino v Germany, Slovakia v Lithuania,
        ]
      2016-11-12: [
        Albania v Israel, Austria v Republic of Ireland, Croatia v Iceland, Georgia v Moldova,
        Liechtenstein v Italy, Spain v North Macedonia, Turkey v Kosovo, Ukraine v Finland, Wales v Serbia,
        ]
      2016-11-13: [
        Belgium v Estonia, Bulgaria v Belarus, Cyprus v Gibraltar, Greece v Bosnia and Herzegovina,
        Hungary v Andorra, Luxembourg v Netherlands, Portugal v Latvia, Switzerland v Faroe Islands,
        ]
      2017-03-24: [
        Austria v Moldova, Croatia v Ukraine, Georgia v Serbia, Republic of Ireland v Wales, Italy v Albania,
        Kosovo v Iceland, Liechtenstein v North Macedonia, Spain v Israel, Turkey v Finland,
        ]
      2017-03-25: [
        Andorra v Faroe Islands, Belgium v Greece, Bosnia and Herzegovina v Gibraltar, Bulgaria v Netherlands,
        Cyprus v Estonia, Luxembourg v France, Portugal v Hungary, Sweden v Belarus, Switzerland v Latvia,
        ]
      2017-03-26: [
        Armenia v Kazakhstan, Azerbaijan v Germany, England v Lithuania, Malta v Slovakia,
        Montenegro v Poland, Northern Ireland v Norway, Romania v Denmark, San Marino v Czech Republic,
        Scotland v Slovenia,
        ]
      2017-06-09: [
        Andorra v Hungary, Belarus v Bulgaria, Bosnia and Herzegovina v Greece, Estonia v Belgium,
        Faroe Islands v Switzerland, Gibraltar v Cyprus, Latvia v Portugal, Netherlands v Luxembourg,
        Sweden v France,
        ]
      2017-06-10: [
        Azerbaijan v Northern Ireland, Germany v San Marino, Kazakhstan v Denmark, Lithuania v Slovakia,
        Montenegro v Armenia, Norway v Czech Republic, Poland v Romania, Scotland v England, Slovenia v Malta,
        ]
      2017-06-11: [
        Finland v Ukraine, Iceland v Croatia, Republic of Ireland v Austria, Israel v Albania,
        Italy v Liechtenstein, Kosovo v Turkey, North Macedonia v Spain, Moldova v Georgia, Serbia v Wales,
        ]
      2017-08-31: [
        Belgium v Gibraltar, Bulgaria v Sweden, Cyprus v Bosnia and Herzegovina, France v Netherlands,
        Greece v Estonia, Hungary v Latvia, Luxembourg v Belarus, Portugal v Faroe Islands,
        Switzerland v Andorra,
        ]
      2017-09-01: [
        Czech Republic v Germany, Denmark v Poland, Kazakhstan v Montenegro, Lithuania v Scotland,
        Malta v England, Norway v Azerbaijan, Romania v Armenia, San Marino v Northern Ireland,
        Slovakia v Slovenia,
        ]
      2017-09-02: [
        Albania v Liechtenstein, Croatia v Kosovo, Finland v Iceland, Georgia v Republic of Ireland,
        Israel v North Macedonia, Serbia v Moldova, Spain v Italy, Ukraine v Turkey, Wales v Austria,
        ]
      2017-09-03: [
        Belarus v Sweden, Estonia v Cyprus, Faroe Islands v Andorra, France v Luxembourg,
        Gibraltar v Bosnia and Herzegovina, Greece v Belgium, Hungary v Portugal, Latvia v Switzerland,
        Netherlands v Bulgaria,
        ]
      2017-09-04: [
        Armenia v Denmark, Azerbaijan v San Marino, England v Slovakia, Germany v Norway,
        Montenegro v Romania, Northern Ireland v Czech Republic, Poland v Kazakhstan, Scotland v Malta,
        Slovenia v Lithuania,
        ]
      2017-09-05: [
        Austria v Georgia, Iceland v Ukraine, Republic of Ireland v Serbia, Italy v Israel, Kosovo v Finland,
        Liechtenstein v Spain, North Macedonia v Albania, Moldova v Wales, Turkey v Croatia,
        ]
      2017-10-05: [
        Armenia v Poland, Azerbaijan v Czech Republic, England v Slovenia, Malta v Lithuania,
        Montenegro v Denmark, Northern Ireland v Germany, Romania v Kazakhstan, San Marino v Norway,
        Scotland v Slovakia,
        ]
      2017-10-06: [
        Austria v Serbia, Croatia v Finland, Georgia v Wales, Republic of Ireland v Moldova,
        Italy v North Macedonia, Kosovo v Ukraine, Liechtenstein v Israel, Spain v Albania, Turkey v Iceland,
        ]
      2017-10-07: [
        Andorra v Portugal, Belarus v Netherlands, Bosnia and Herzegovina v Belgium, Bulgaria v France,
        Cyprus v Greece, Faroe Islands v Latvia, Gibraltar v Estonia, Sweden v Luxembourg,
        Switzerland v Hungary,
        ]
      2017-10-08: [
        Czech Republic v San Marino, Denmark v Romania, Germany v Azerbaijan, Kazakhstan v Armenia,
        Lithuania v England, Norway v Northern Ireland, Poland v Montenegro, Slovakia v Malta,
        Slovenia v Scotland,
        ]
      2017-10-09: [
        Albania v Italy, Finland v Turkey, Iceland v Kosovo, Israel v Spain, North Macedonia v Liechtenstein,
        Moldova v Austria, Serbia v Georgia, Ukraine v Croatia, Wales v Republic of Ireland,
        ]
      2017-10-10: [
        Belgium v Cyprus, Estonia v Bosnia and Herzegovina, France v Belarus, Greece v Gibraltar,
        Hungary v Faroe Islands, Latvia v Andorra, Luxembourg v Bulgaria, Netherlands v Sweden,
        Portugal v Switzerland,
        ]

  - name: runners_up
    kind: comparison
    teams: group 2
    against_top: 5
    by: [points, goal_difference, goals, away_goals, cards, lots]
    standings: true

  - name: seeds
    kind: comparison
    teams: runners_up 1-8
    by: ranking
    ranking: [
      Germany, Portugal, Belgium, Poland, France, Spain, Switzerland, England, Wales, Italy, Croatia, Denmark,
      Netherlands, Iceland, Northern Ireland, Slovakia, Sweden, Republic of Ireland, Scotland, Ukraine,
      Turkey, Bulgaria, Serbia, Austria, Bosnia and Herzegovina, Romania, Czech Republic, Greece, Montenegro,
      Hungary, Norway, Slovenia, Albania, Finland, Estonia, Israel, Cyprus, North Macedonia, Belarus, Armenia,
      Luxembourg, Faroe Islands, Georgia, Azerbaijan, Latvia, Kazakhstan, Andorra, Lithuania, Moldova, Kosovo,
      Liechtenstein, Malta, San Marino, Gibraltar,
      ]

  - name: playoff_draw
    kind: draw
    date: 2017-10-17
    pots: [[seeds 1-4], [seeds 5-8]]

  - name: playoff
    kind: round
    from: playoff_draw
    order: drawn
    legs: 2
    away_goals: true

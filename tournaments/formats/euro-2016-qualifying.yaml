name: euro-2016-qualifying
title: EURO 2016 qualifying
competition: UEFA Euro qualification
gender: men
start: 2014-09-07
end: 2015-11-17
neutral_homes: [Gibraltar]
assumptions:
  - The tie-breakers after goals scored are not confirmed from the regulations.
  - The play-offs are seeded by approximate UEFA coefficients of October 2015, whatever the results.
deductions:
  - {team: Serbia, points: 3, date: 2014-10-24}
  - {team: Croatia, points: 1, date: 2015-07-23}
awarded:  # abandoned, and so missing from the public results file
  - {team1: Montenegro, team2: Russia, score: 0-3, date: 2015-03-27}

outcomes:
  group_winner: group 1
  playoff: in playoff
  qualified: [group 1-2, thirds 1, winners playoff]
headline: qualified
meanings:
  playoff: Goes to the play-offs, as a third but not the best one.
  qualified: Qualifies, in the first two of its group, as the best third or by winning a play-off.

stages:
  - name: group
    kind: table
    groups:
      A: [Czech Republic, Iceland, Kazakhstan, Latvia, Netherlands, Turkey]
      B: [Andorra, Belgium, Bosnia and Herzegovina, Cyprus, Israel, Wales]
      C: [Belarus, Luxembourg, North Macedonia, Slovakia, Spain, Ukraine]
      D: [Georgia, Germany, Gibraltar, Poland, Republic of Ireland, Scotland]
      E: [England, Estonia, Lithuania, San Marino, Slovenia, Switzerland]
      F: [Faroe Islands, Finland, Greece, Hungary, Northern Ireland, Romania]
      G: [Austria, Liechtenstein, Moldova, Montenegro, Russia, Sweden]
      H: [Azerbaijan, Bulgaria, Croatia, Italy, Malta, Norway]
      I: [Albania, Armenia, Denmark, Portugal, Serbia]
    meetings: 2
    tie_breakers: [
      head_to_head_points, head_to_head_goal_difference, head_to_head_goals, head_to_head_away_goals,
      goal_difference, goals, away_goals, cards, lots,
      ]
    reapply: any
    calendar:
      2014-09-07: [
        Denmark v Armenia, Faroe Islands v Finland, Georgia v Republic of Ireland, Germany v Scotland,
        Gibraltar v Poland, Greece v Romania, Hungary v Northern Ireland, Portugal v Albania,
        ]
      2014-09-08: [
        Austria v Sweden, Estonia v Slovenia, Luxembourg v Belarus, Montenegro v Moldova,
        Russia v Liechtenstein, San Marino v Lithuania, Spain v North Macedonia, Switzerland v England,
        Ukraine v Slovakia,
        ]
      2014-09-09: [
        Andorra v Wales, Azerbaijan v Bulgaria, Bosnia and Herzegovina v Cyprus, Croatia v Malta,
        Czech Republic v Netherlands, Iceland v Turkey, Kazakhstan v Latvia, Norway v Italy,
        ]
      2014-10-09: [
        Belarus v Ukraine, England v San Marino, Liechtenstein v Montenegro, Lithuania v Estonia,
        North Macedonia v Luxembourg, Moldova v Austria, Slovakia v Spain, Slovenia v Switzerland,
        Sweden v Russia,
        ]
      2014-10-10: [
        Belgium v Andorra, Bulgaria v Croatia, Cyprus v Israel, Italy v Azerbaijan, Latvia v Iceland,
        Malta v Norway, Netherlands v Kazakhstan, Turkey v Czech Republic, Wales v Bosnia and Herzegovina,
        ]
      2014-10-11: [
        Albania v Denmark, Armenia v Serbia, Finland v Greece, Republic of Ireland v Gibraltar,
        Northern Ireland v Faroe Islands, Poland v Germany, Romania v Hungary, Scotland v Georgia,
        ]
      2014-10-12: [
        Austria v Montenegro, Belarus v Slovakia, Estonia v England, Lithuania v Slovenia, Luxembourg v Spain,
        Russia v Moldova, Sweden v Liechtenstein, Ukraine v North Macedonia,
        ]
      2014-10-13: [
        Andorra v Israel, Bosnia and Herzegovina v Belgium, Croatia v Azerbaijan, Iceland v Netherlands,
        Kazakhstan v Czech Republic, Latvia v Turkey, Malta v Italy, Norway v Bulgaria, Wales v Cyprus,
        ]
      2014-10-14: [
        Denmark v Portugal, Faroe Islands v Hungary, Finland v Romania, Germany v Republic of Ireland,
        Gibraltar v Georgia, Greece v Northern Ireland, Poland v Scotland, San Marino v Switzerland,
        Serbia v Albania,
        ]
      2014-11-14: [
        Georgia v Poland, Germany v Gibraltar, Greece v Faroe Islands, Hungary v Finland, Portugal v Armenia,
        Romania v Northern Ireland, Scotland v Republic of Ireland, Serbia v Denmark,
        ]
      2014-11-15: [
        Austria v Russia, England v Slovenia, Luxembourg v Ukraine, North Macedonia v Slovakia,
        Moldova v Liechtenstein, Montenegro v Sweden, San Marino v Estonia, Spain v Belarus,
        Switzerland v Lithuania,
        ]
      2014-11-16: [
        Azerbaijan v Norway, Belgium v Wales, Bulgaria v Malta, Cyprus v Andorra, Czech Republic v Iceland,
        Israel v Bosnia and Herzegovina, Italy v Croatia, Netherlands v Latvia, Turkey v Kazakhstan,
        ]
      2015-03-27: [
        England v Lithuania, Liechtenstein v Austria, North Macedonia v Belarus, Moldova v Sweden,
        Slovakia v Luxembourg, Slovenia v San Marino, Spain v Ukraine, Switzerland v Estonia,
        Montenegro v Russia,
        ]
      2015-03-28: [
        Andorra v Bosnia and Herzegovina, Azerbaijan v Malta, Belgium v Cyprus, Bulgaria v Italy,
        Croatia v Norway, Czech Republic v Latvia, Israel v Wales, Kazakhstan v Iceland, Netherlands v Turkey,
        ]
      2015-03-29: [
        Albania v Armenia, Georgia v Germany, Hungary v Greece, Republic of Ireland v Poland,
        Northern Ireland v Finland, Portugal v Serbia, Romania v Faroe Islands, Scotland v Gibraltar,
        ]
      2015-03-31: [Israel v Belgium]
      2015-06-12: [
        Andorra v Cyprus, Bosnia and Herzegovina v Israel, Croatia v Italy, Iceland v Czech Republic,
        Kazakhstan v Turkey, Latvia v Netherlands, Malta v Bulgaria, Norway v Azerbaijan, Wales v Belgium,
        ]
      2015-06-13: [
        Armenia v Portugal, Denmark v Serbia, Faroe Islands v Greece, Finland v Hungary, Gibraltar v Germany,
        Republic of Ireland v Scotland, Northern Ireland v Romania, Poland v Georgia,
        ]
      2015-06-14: [
        Belarus v Spain, Estonia v San Marino, Liechtenstein v Moldova, Lithuania v Switzerland,
        Russia v Austria, Slovakia v North Macedonia, Slovenia v England, Sweden v Montenegro,
        Ukraine v Luxembourg,
        ]
      2015-09-03: [
        Azerbaijan v Croatia, Belgium v Bosnia and Herzegovina, Bulgaria v Norway, Cyprus v Wales,
        Czech Republic v Kazakhstan, Israel v Andorra, Italy v Malta, Netherlands v Iceland, Turkey v Latvia,
        ]
      2015-09-04: [
        Denmark v Albania, Faroe Islands v Northern Ireland, Georgia v Scotland, Germany v Poland,
        Gibraltar v Republic of Ireland, Greece v Finland, Hungary v Romania, Serbia v Armenia,
        ]
      2015-09-05: [
        Austria v Moldova, Estonia v Lithuania, Luxembourg v North Macedonia, Montenegro v Liechtenstein,
        Russia v Sweden, San Marino v England, Spain v Slovakia, Switzerland v Slovenia, Ukraine v Belarus,
        ]
      2015-09-06: [
        Bosnia and Herzegovina v Andorra, Cyprus v Belgium, Iceland v Kazakhstan, Italy v Bulgaria,
        Latvia v Czech Republic, Malta v Azerbaijan, Norway v Croatia, Turkey v Netherlands, Wales v Israel,
        ]
      2015-09-07: [
        Albania v Portugal, Armenia v Denmark, Finland v Faroe Islands, Republic of Ireland v Georgia,
        Northern Ireland v Hungary, Poland v Gibraltar, Romania v Greece, Scotland v Germany,
        ]
      2015-09-08: [
        Belarus v Luxembourg, England v Switzerland, Liechtenstein v Russia, Lithuania v San Marino,
        North Macedonia v Spain, Moldova v Montenegro, Slovakia v Ukraine, Slovenia v Estonia,
        Sweden v Austria,
        ]
      2015-10-08: [
        Albania v Serbia, Georgia v Gibraltar, Hungary v Faroe Islands, Republic of Ireland v Germany,
        Northern Ireland v Greece, Portugal v Denmark, Romania v Finland, Scotland v Poland,
        ]
      2015-10-09: [
        England v Estonia, Liechtenstein v Sweden, North Macedonia v Ukraine, Moldova v Russia,
        Montenegro v Austria, Slovakia v Belarus, Slovenia v Lithuania, Spain v Luxembourg,
        Switzerland v San Marino,
        ]
      2015-10-10: [
        Andorra v Belgium, Azerbaijan v Italy, Bosnia and Herzegovina v Wales, Croatia v Bulgaria,
        Czech Republic v Turkey, Iceland v Latvia, Israel v Cyprus, Kazakhstan v Netherlands, Norway v Malta,
        ]
      2015-10-11: [
        Armenia v Albania, Faroe Islands v Romania, Finland v Northern Ireland, Germany v Georgia,
        Gibraltar v Scotland, Greece v Hungary, Poland v Republic of Ireland, Serbia v Portugal,
        ]
      2015-10-12: [
        Austria v Liechtenstein, Belarus v North Macedonia, Estonia v Switzerland, Lithuania v England,
        Luxembourg v Slovakia, Russia v Montenegro, San Marino v Slovenia, Sweden v Moldova, Ukraine v Spain,
        ]
      2015-10-13: [
        Belgium v Israel, Bulgaria v Azerbaijan, Cyprus v Bosnia and Herzegovina, Italy v Norway,
        Latvia v Kazakhstan, Malta v Croatia, Netherlands v Czech Republic, Turkey v Iceland, Wales v Andorra,
        ]

  - name: thirds
    kind: comparison
    teams: group 3
    against_top: 5
    by: [points, goal_difference, goals, away_goals, cards, lots]
    standings: true

  - name: seeds
    kind: comparison
    teams: thirds 2-9
    by: ranking
    ranking: [
      Germany, Spain, England, Portugal, Belgium, Italy, Russia, Switzerland, Austria, Croatia, Netherlands,
      Bosnia and Herzegovina, Ukraine, Czech Republic, Sweden, Poland, Romania, Slovakia, Hungary, Denmark,
      Turkey, Republic of Ireland, Greece, Norway, Slovenia, Iceland, Wales, Israel, Scotland, Albania,
      Montenegro, Northern Ireland, Serbia, Finland, Bulgaria, Armenia, Estonia, Lithuania, Belarus, Georgia,
      Azerbaijan, Latvia, Cyprus, Moldova, North Macedonia, Kazakhstan, Luxembourg, Liechtenstein,
      Faroe Islands, Malta, Andorra, San Marino, Gibraltar,
      ]

  - name: playoff_draw
    kind: draw
    date: 2015-10-18
    pots: [[seeds 1-4], [seeds 5-8]]

  - name: playoff
    kind: round
    from: playoff_draw
    order: drawn
    legs: 2
    away_goals: true

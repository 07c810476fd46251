name: worldcup-2026-qualifying-uefa
title: World Cup 2026 qualifying, Europe
competition: FIFA World Cup qualification
gender: men
start: 2025-03-21
end: 2026-03-31
neutral_homes: [Belarus, Israel, Ukraine]
assumptions:
  - The tie-breakers after goals scored are not confirmed from the regulations.
  - The play-offs are seeded by an approximate FIFA ranking of November 2025, whatever the results.

outcomes:
  group_winner: group 1
  playoff: in playoff_semi_final
  qualified: [group 1, winners playoff_final]
headline: qualified
meanings:
  playoff: Goes to the play-offs, as a runner-up or through the Nations League.
  qualified: Qualifies, by winning its group or a play-off path.
  seeds: The runners-up fill pots 1 to 3 of the play-offs, by their FIFA ranking.
  nations_league: The best four of its group winners that are left fill pot 4, and then its other teams.

stages:
  - name: group
    kind: table
    groups:
      A: [Germany, Luxembourg, Northern Ireland, Slovakia]
      B: [Kosovo, Slovenia, Sweden, Switzerland]
      C: [Belarus, Denmark, Greece, Scotland]
      D: [Azerbaijan, France, Iceland, Ukraine]
      E: [Bulgaria, Georgia, Spain, Turkey]
      F: [Armenia, Hungary, Portugal, Republic of Ireland]
      G: [Finland, Lithuania, Malta, Netherlands, Poland]
      H: [Austria, Bosnia and Herzegovina, Cyprus, Romania, San Marino]
      I: [Estonia, Israel, Italy, Moldova, Norway]
      J: [Belgium, Kazakhstan, Liechtenstein, North Macedonia, Wales]
      K: [Albania, Andorra, England, Latvia, Serbia]
      L: [Croatia, Czech Republic, Faroe Islands, Gibraltar, Montenegro]
    meetings: 2
    tie_breakers: [
      goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals,
      head_to_head_away_goals, cards, lots,
      ]
    calendar:
      2025-03-21: [
        Malta v Finland, Poland v Lithuania, Cyprus v San Marino, Romania v Bosnia and Herzegovina,
        England v Albania, Andorra v Latvia,
        ]
      2025-03-22: [
        Moldova v Norway, Israel v Estonia, Liechtenstein v North Macedonia, Wales v Kazakhstan,
        Montenegro v Gibraltar, Czech Republic v Faroe Islands,
        ]
      2025-03-24: [
        Lithuania v Finland, Poland v Malta, Bosnia and Herzegovina v Cyprus, San Marino v Romania,
        England v Latvia, Albania v Andorra,
        ]
      2025-03-25: [
        Moldova v Estonia, Israel v Norway, Liechtenstein v Kazakhstan, North Macedonia v Wales,
        Gibraltar v Czech Republic, Montenegro v Faroe Islands,
        ]
      2025-06-06: [
        Norway v Italy, Estonia v Israel, Wales v Liechtenstein, North Macedonia v Belgium,
        Czech Republic v Montenegro, Gibraltar v Croatia,
        ]
      2025-06-07: [
        Malta v Lithuania, Finland v Netherlands, Bosnia and Herzegovina v San Marino, Austria v Romania,
        Andorra v England, Albania v Serbia,
        ]
      2025-06-09: [
        Italy v Moldova, Estonia v Norway, Kazakhstan v North Macedonia, Belgium v Wales,
        Faroe Islands v Gibraltar, Croatia v Czech Republic,
        ]
      2025-06-10: [
        Netherlands v Malta, Finland v Poland, San Marino v Austria, Romania v Cyprus, Serbia v Andorra,
        Latvia v Albania,
        ]
      2025-09-04: [
        Luxembourg v Northern Ireland, Slovakia v Germany, Georgia v Turkey, Bulgaria v Spain,
        Lithuania v Malta, Netherlands v Poland, Kazakhstan v Wales, Liechtenstein v Belgium,
        ]
      2025-09-05: [
        Slovenia v Sweden, Switzerland v Kosovo, Denmark v Scotland, Greece v Belarus, Iceland v Azerbaijan,
        Ukraine v France, Italy v Estonia, Moldova v Israel, Faroe Islands v Croatia,
        Montenegro v Czech Republic,
        ]
      2025-09-06: [
        Republic of Ireland v Hungary, Armenia v Portugal, Austria v Cyprus,
        San Marino v Bosnia and Herzegovina, Latvia v Serbia, England v Andorra,
        ]
      2025-09-07: [
        Germany v Northern Ireland, Luxembourg v Slovakia, Georgia v Bulgaria, Turkey v Spain,
        Lithuania v Netherlands, Poland v Finland, North Macedonia v Liechtenstein, Belgium v Kazakhstan,
        ]
      2025-09-08: [
        Kosovo v Sweden, Switzerland v Slovenia, Belarus v Scotland, Greece v Denmark, Israel v Italy,
        Croatia v Montenegro, Gibraltar v Faroe Islands,
        ]
      2025-09-09: [
        Azerbaijan v Ukraine, France v Iceland, Armenia v Republic of Ireland, Hungary v Portugal,
        Bosnia and Herzegovina v Austria, Cyprus v Romania, Norway v Moldova, Albania v Latvia,
        Serbia v England,
        ]
      2025-10-09: [
        Scotland v Greece, Belarus v Denmark, Malta v Netherlands, Finland v Lithuania, Austria v San Marino,
        Cyprus v Bosnia and Herzegovina, Faroe Islands v Montenegro, Czech Republic v Croatia,
        ]
      2025-10-10: [
        Northern Ireland v Slovakia, Germany v Luxembourg, Kosovo v Slovenia, Sweden v Switzerland,
        Iceland v Ukraine, France v Azerbaijan, Kazakhstan v Liechtenstein, Belgium v North Macedonia,
        ]
      2025-10-11: [
        Spain v Georgia, Bulgaria v Turkey, Hungary v Armenia, Portugal v Republic of Ireland,
        Norway v Israel, Estonia v Italy, Latvia v Andorra, Serbia v Albania,
        ]
      2025-10-12: [
        Scotland v Belarus, Denmark v Greece, Netherlands v Finland, Lithuania v Poland, San Marino v Cyprus,
        Romania v Austria, Faroe Islands v Czech Republic, Croatia v Gibraltar,
        ]
      2025-10-13: [
        Northern Ireland v Germany, Slovakia v Luxembourg, Slovenia v Switzerland, Sweden v Kosovo,
        Iceland v France, Ukraine v Azerbaijan, Wales v Belgium, North Macedonia v Kazakhstan,
        ]
      2025-10-14: [
        Spain v Bulgaria, Turkey v Georgia, Portugal v Hungary, Republic of Ireland v Armenia,
        Estonia v Moldova, Italy v Israel, Andorra v Serbia, Latvia v England,
        ]
      2025-11-13: [
        France v Ukraine, Azerbaijan v Iceland, Republic of Ireland v Portugal, Armenia v Hungary,
        Norway v Estonia, Moldova v Italy, England v Serbia, Andorra v Albania,
        ]
      2025-11-14: [
        Luxembourg v Germany, Slovakia v Northern Ireland, Finland v Malta, Poland v Netherlands,
        Croatia v Faroe Islands, Gibraltar v Montenegro,
        ]
      2025-11-15: [
        Slovenia v Kosovo, Switzerland v Sweden, Denmark v Belarus, Greece v Scotland, Turkey v Bulgaria,
        Georgia v Spain, Cyprus v Austria, Bosnia and Herzegovina v Romania, Liechtenstein v Wales,
        Kazakhstan v Belgium,
        ]
      2025-11-16: [
        Ukraine v Iceland, Azerbaijan v France, Portugal v Armenia, Hungary v Republic of Ireland,
        Israel v Moldova, Italy v Norway, Albania v England, Serbia v Latvia,
        ]
      2025-11-17: [
        Northern Ireland v Luxembourg, Germany v Slovakia, Malta v Poland, Netherlands v Lithuania,
        Czech Republic v Gibraltar, Montenegro v Croatia,
        ]
      2025-11-18: [
        Kosovo v Switzerland, Sweden v Slovenia, Scotland v Denmark, Belarus v Greece, Spain v Turkey,
        Bulgaria v Georgia, Austria v Bosnia and Herzegovina, Romania v San Marino, Wales v North Macedonia,
        Belgium v Liechtenstein,
        ]

  - name: seeds
    kind: comparison
    teams: group 2
    by: ranking
    ranking: [
      Spain, France, England, Portugal, Netherlands, Belgium, Germany, Croatia, Italy, Switzerland, Denmark,
      Austria, Turkey, Ukraine, Norway, Poland, Wales, Scotland, Serbia, Hungary, Sweden, Czech Republic,
      Slovakia, Greece, Romania, Slovenia, Republic of Ireland, Albania, North Macedonia, Northern Ireland,
      Bosnia and Herzegovina, Georgia, Iceland, Finland, Israel, Kosovo, Montenegro, Bulgaria, Belarus,
      Luxembourg, Armenia, Kazakhstan, Faroe Islands, Azerbaijan, Cyprus, Estonia, Latvia, Lithuania, Moldova,
      Malta, Andorra, Gibraltar, Liechtenstein, San Marino,
      ]

  - name: nations_league
    kind: comparison
    teams: everyone
    except: group 1-2
    by: ranking
    ranking: [
      Spain, Germany, Portugal, France, England, Norway, Wales, Czech Republic, Romania, Sweden,
      North Macedonia, Northern Ireland, Moldova, San Marino, Italy, Netherlands, Denmark, Croatia, Scotland,
      Serbia, Hungary, Belgium, Poland, Israel, Switzerland, Bosnia and Herzegovina, Greece, Austria, Turkey,
      Ukraine, Slovenia, Georgia, Iceland, Republic of Ireland, Albania, Montenegro, Kazakhstan, Finland,
      Slovakia, Kosovo, Bulgaria, Armenia, Belarus, Faroe Islands, Cyprus, Estonia, Latvia, Luxembourg,
      Azerbaijan, Lithuania, Malta, Gibraltar, Liechtenstein, Andorra,
      ]

  - name: playoff_draw
    kind: draw
    date: 2025-11-20
    pots: [[seeds 1-4], [seeds 5-8], [seeds 9-12], [nations_league 1-4]]

  - name: playoff_semi_final
    kind: round
    ties: [
      [playoff_draw 1A, playoff_draw 4A], [playoff_draw 2A, playoff_draw 3A],
      [playoff_draw 1B, playoff_draw 4B], [playoff_draw 2B, playoff_draw 3B],
      [playoff_draw 1C, playoff_draw 4C], [playoff_draw 2C, playoff_draw 3C],
      [playoff_draw 1D, playoff_draw 4D], [playoff_draw 2D, playoff_draw 3D],
      ]
    home: true
    dates: 2026-03-26

  - {name: playoff_final, kind: round, order: drawn, home: true, dates: 2026-03-31}

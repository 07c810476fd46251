name: nations-league-2024-25
title: Nations League 2024-25
competition: UEFA Nations League
gender: men
start: 2024-09-05
end: 2026-03-31
hosts: [Germany, Italy]
neutral_homes: [Belarus, Israel, Ukraine]
assumptions:
  - The tie-breakers after goal difference, and the open draw of the semi-finals, are not confirmed.
  - Germany or Italy is at home in the finals, as was decided only after they were drawn together.
awarded:  # abandoned, and a draw in the public results file
  - {team1: Romania, team2: Kosovo, score: 3-0, date: 2024-11-15}

outcomes:
  promotion: [group 1 B* C* D*, won_promotion]
  relegation: [group 4 A* B*, fourths 3-4, lost_place]
  quarter_final: in quarter_final
  semi_final: in semi_final
  final: in final
  champion: winners final
meanings:
  promotion: Goes up a league, by winning its group or a play-off.
  relegation: Goes down a league, directly or by losing a play-off.
  fourths: The worst two go down from League C, and the others play off.
  playoff_ab: Between Leagues A and B. In all the play-offs, the higher league's team hosts the second leg.
  won_promotion: The runners-up that win a play-off go up.
  lost_place: The teams that they beat go down.

stages:
  - name: group
    kind: table
    groups:
      A1: [Croatia, Poland, Portugal, Scotland]
      A2: [Belgium, France, Israel, Italy]
      A3: [Bosnia and Herzegovina, Germany, Hungary, Netherlands]
      A4: [Denmark, Serbia, Spain, Switzerland]
      B1: [Albania, Czech Republic, Georgia, Ukraine]
      B2: [England, Finland, Greece, Republic of Ireland]
      B3: [Austria, Kazakhstan, Norway, Slovenia]
      B4: [Iceland, Montenegro, Turkey, Wales]
      C1: [Azerbaijan, Estonia, Slovakia, Sweden]
      C2: [Cyprus, Kosovo, Lithuania, Romania]
      C3: [Belarus, Bulgaria, Luxembourg, Northern Ireland]
      C4: [Armenia, Faroe Islands, Latvia, North Macedonia]
      D1: [Gibraltar, Liechtenstein, San Marino]
      D2: [Andorra, Malta, Moldova]
    meetings: 2
    home_and_away: true
    tie_breakers: [
      head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals,
      away_goals, wins, away_wins, cards, lots,
      ]
    reapply: any
    calendar:
      2024-09-05: [
        Portugal v Croatia, Scotland v Poland, Denmark v Switzerland, Serbia v Spain, Azerbaijan v Sweden,
        Estonia v Slovakia, Northern Ireland v Luxembourg, Belarus v Bulgaria, San Marino v Liechtenstein,
        ]
      2024-09-06: [
        Belgium v Israel, France v Italy, Kazakhstan v Norway, Slovenia v Austria, Iceland v Montenegro,
        Wales v Turkey, Kosovo v Romania, Lithuania v Cyprus,
        ]
      2024-09-07: [
        Germany v Hungary, Netherlands v Bosnia and Herzegovina, Georgia v Czech Republic, Ukraine v Albania,
        Republic of Ireland v England, Greece v Finland, Faroe Islands v North Macedonia, Armenia v Latvia,
        Moldova v Malta,
        ]
      2024-09-08: [
        Portugal v Scotland, Croatia v Poland, Denmark v Serbia, Switzerland v Spain, Slovakia v Azerbaijan,
        Sweden v Estonia, Luxembourg v Belarus, Bulgaria v Northern Ireland, Gibraltar v Liechtenstein,
        ]
      2024-09-09: [
        France v Belgium, Israel v Italy, Norway v Austria, Slovenia v Kazakhstan, Montenegro v Wales,
        Turkey v Iceland, Cyprus v Kosovo, Romania v Lithuania,
        ]
      2024-09-10: [
        Hungary v Bosnia and Herzegovina, Netherlands v Germany, Albania v Georgia, Czech Republic v Ukraine,
        England v Finland, Republic of Ireland v Greece, Latvia v Faroe Islands, North Macedonia v Armenia,
        Andorra v Malta,
        ]
      2024-10-10: [
        Israel v France, Italy v Belgium, England v Greece, Finland v Republic of Ireland,
        Austria v Kazakhstan, Norway v Slovenia, Latvia v North Macedonia, Faroe Islands v Armenia,
        Gibraltar v San Marino, Moldova v Andorra,
        ]
      2024-10-11: [
        Bosnia and Herzegovina v Germany, Hungary v Netherlands, Czech Republic v Albania, Ukraine v Georgia,
        Iceland v Wales, Turkey v Montenegro, Estonia v Azerbaijan, Slovakia v Sweden,
        ]
      2024-10-12: [
        Croatia v Scotland, Poland v Portugal, Serbia v Switzerland, Spain v Denmark, Lithuania v Kosovo,
        Cyprus v Romania, Bulgaria v Luxembourg, Belarus v Northern Ireland,
        ]
      2024-10-13: [
        Finland v England, Greece v Republic of Ireland, Kazakhstan v Slovenia, Austria v Norway,
        Faroe Islands v Latvia, Armenia v North Macedonia, Liechtenstein v Gibraltar, Malta v Moldova,
        ]
      2024-10-14: [
        Belgium v France, Italy v Israel, Bosnia and Herzegovina v Hungary, Germany v Netherlands,
        Georgia v Albania, Ukraine v Czech Republic, Iceland v Turkey, Wales v Montenegro,
        Azerbaijan v Slovakia, Estonia v Sweden,
        ]
      2024-10-15: [
        Scotland v Portugal, Poland v Croatia, Spain v Serbia, Switzerland v Denmark, Kosovo v Cyprus,
        Lithuania v Romania, Northern Ireland v Bulgaria, Belarus v Luxembourg,
        ]
      2024-11-14: [
        Belgium v Italy, France v Israel, Republic of Ireland v Finland, Greece v England,
        Kazakhstan v Austria, Slovenia v Norway, North Macedonia v Latvia, Armenia v Faroe Islands,
        ]
      2024-11-15: [
        Portugal v Poland, Scotland v Croatia, Denmark v Spain, Switzerland v Serbia, Cyprus v Lithuania,
        Romania v Kosovo, Northern Ireland v Belarus, Luxembourg v Bulgaria, San Marino v Gibraltar,
        ]
      2024-11-16: [
        Germany v Bosnia and Herzegovina, Netherlands v Hungary, Albania v Czech Republic, Georgia v Ukraine,
        Montenegro v Iceland, Turkey v Wales, Azerbaijan v Estonia, Sweden v Slovakia, Andorra v Moldova,
        ]
      2024-11-17: [
        Israel v Belgium, Italy v France, England v Republic of Ireland, Finland v Greece,
        Norway v Kazakhstan, Austria v Slovenia, North Macedonia v Faroe Islands, Latvia v Armenia,
        ]
      2024-11-18: [
        Croatia v Portugal, Poland v Scotland, Serbia v Denmark, Spain v Switzerland, Kosovo v Lithuania,
        Romania v Cyprus, Luxembourg v Northern Ireland, Bulgaria v Belarus, Liechtenstein v San Marino,
        ]
      2024-11-19: [
        Bosnia and Herzegovina v Netherlands, Hungary v Germany, Albania v Ukraine, Czech Republic v Georgia,
        Wales v Iceland, Montenegro v Turkey, Slovakia v Estonia, Sweden v Azerbaijan, Malta v Andorra,
        ]

  # The play-offs between the leagues. The team from the higher one hosts the second leg.
  - name: fourths
    kind: comparison
    teams: group 4 C*
    by: [points, goal_difference, goals, away_goals, wins, away_wins, cards, lots]
  - {name: draw_ab, kind: draw, date: 2024-11-22, pots: [[group 2 B*], [group 3 A*]]}
  - {name: playoff_ab, kind: round, from: draw_ab, legs: 2, dates: 2025-03-20, return_dates: 2025-03-23}
  - {name: draw_bc, kind: draw, date: 2024-11-22, pots: [[group 2 C*], [group 3 B*]]}
  - {name: playoff_bc, kind: round, from: draw_bc, legs: 2, dates: 2025-03-20, return_dates: 2025-03-23}
  - {name: draw_cd, kind: draw, date: 2024-11-22, pots: [[group 2 D*], [fourths 1-2]]}
  - {name: playoff_cd, kind: round, from: draw_cd, legs: 2, dates: 2026-03-26, return_dates: 2026-03-31}
  - name: won_promotion
    kind: comparison
    teams: [winners playoff_ab, winners playoff_bc, winners playoff_cd]
    only: group 2
  - name: lost_place
    kind: comparison
    teams: [losers playoff_ab, losers playoff_bc, losers playoff_cd]
    except: group 2

  - name: quarter_final_draw
    kind: draw
    date: 2024-11-22
    pots: [[group 2 A*], [group 1 A*]]
    apart: [[group 1-2 A1], [group 1-2 A2], [group 1-2 A3], [group 1-2 A4]]
  - name: quarter_final
    kind: round
    from: quarter_final_draw
    legs: 2
    dates: 2025-03-20
    return_dates: 2025-03-23
  - {name: semi_final_draw, kind: draw, date: 2024-11-22, pots: [[winners quarter_final]], into: 2}
  - {name: semi_final, kind: round, from: semi_final_draw, dates: [2025-06-04, 2025-06-05]}
  - {name: third_place, kind: round, ties: [[loser 1, loser 2]], extra_time: none, dates: 2025-06-08}
  - {name: final, kind: round, dates: 2025-06-08}

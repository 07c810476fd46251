# The groups are drawn from the pots in every run. To use the real ones, write a file of your own:
#
#   extends: euro-2028-qualifying
#   groups:
#     A: [Spain, Wales, Iceland, Cyprus]    # or, until it is known, `winner nations_league 1`
#     B: ...
name: euro-2028-qualifying
title: EURO 2028, from qualifying to the final
competition: [UEFA Euro qualification, UEFA Euro]
gender: men
start: 2027-03-25
end: 2028-07-09
hosts: [England, Scotland, Wales, Republic of Ireland]
neutral_homes: [Belarus, Israel, Ukraine]
assumptions:
  - The tie-breakers, and who enters the play-offs, have one source.
  - The seeding of the play-offs and of the finals is assumed, and the finals follow the rules of 2024.
  - Belarus, Israel and Ukraine are taken to play their home matches on neutral ground.

# The Nations League's.
ranking: [
  England, Portugal, France, Germany, Spain, Belgium, Netherlands, Norway, Greece, Italy, Denmark, Croatia,
  Wales, Serbia, Turkey, Czech Republic, Switzerland, Sweden, Austria, Northern Ireland, Slovenia,
  Bosnia and Herzegovina, Hungary, Republic of Ireland, Ukraine, Scotland, Kosovo, Poland, Israel, Romania,
  Georgia, North Macedonia, Montenegro, Albania, Iceland, Slovakia, Estonia, Belarus, Faroe Islands, Cyprus,
  Finland, Moldova, Armenia, Bulgaria, Kazakhstan, Luxembourg, Latvia, San Marino, Malta, Azerbaijan,
  Lithuania, Andorra, Gibraltar, Liechtenstein,
  ]

outcomes:
  group_winner: group 1
  playoff: [in playoff_semi_final, in playoff_two_legs]
  qualified: [direct, winners playoff_final, winners playoff_two_legs]
  round_of_16: in round_of_16
  quarter_final: in quarter_final
  semi_final: in semi_final
  final: in final
  champion: winners final
headline: qualified
meanings:
  playoff: Goes to the play-offs of March 2028.
  qualified: Qualifies, as a group winner, one of the eight best runners-up, a host or a play-off winner.
  nations_league: The Nations League's quarter-finals, whose winners go to groups of four.
  runners_up: The best eight runners-up qualify.
  reserved: Two places are kept for the best hosts that miss out.
  direct: All who qualify without a play-off, ranked for the finals' draw.
  playoff_order: >-
    The order in which teams get into the play-offs: the other runners-up, the Nations League's group winners
    in Leagues A to C, its best in League D, and then the rest.
  for_two: If hosts take both reserved places, eight teams play for two more.
  for_three: If a host takes one, twelve teams play for three.
  for_four: If none is taken, eight teams play for four, over two legs.
  playoff_semi_final: Of either two paths or three.
  seeds: The 24 who qualify, in the order of the finals' pots.

stages:
  - name: nations_league
    kind: round
    competition: UEFA Nations League
    ties: [[Spain, France], [Norway, England], [Netherlands, Portugal], [Belgium, Germany]]
    legs: 2

  - name: group_draw
    kind: draw
    assumptions:
      - The real qualifying groups are not built in. Each run draws them from the pots, with no limit on travel.
    pots:
      - [winners nations_league, losers nations_league, Greece, Italy, Denmark, Croatia]
      - [
        Wales, Serbia, Turkey, Czech Republic, Switzerland, Sweden, Austria, Northern Ireland, Slovenia,
        Bosnia and Herzegovina, Hungary, Republic of Ireland,
        ]
      - [
        Ukraine, Scotland, Kosovo, Poland, Israel, Romania, Georgia, North Macedonia, Montenegro, Albania,
        Iceland, Slovakia,
        ]
      - [
        Estonia, Belarus, Faroe Islands, Cyprus, Finland, Moldova, Armenia, Bulgaria, Kazakhstan, Luxembourg,
        Latvia, San Marino,
        ]
      - [Malta, Azerbaijan, Lithuania, Andorra, Gibraltar, Liechtenstein]
    allowed:
      winners nations_league: [A, B, C, D, E, F]
    confederations:
      busy_in_march: [
        losers nations_league, Denmark, Croatia, Wales, Serbia, Slovenia, Bosnia and Herzegovina, Hungary,
        Republic of Ireland, Israel, Romania, Georgia, North Macedonia, Estonia, Belarus, Faroe Islands,
        Cyprus,
        ]
      winter_venues: [Estonia, Faroe Islands, Finland, Iceland, Latvia, Lithuania, Norway]
    limits:
      busy_in_march: {max: 1, groups: [G, H, I, J, K, L]}
      winter_venues: 2
    apart:
      - [England, Scotland, Wales, Republic of Ireland, Northern Ireland]
      - [Armenia, Azerbaijan]
      - [Belarus, Ukraine]
      - [Gibraltar, Spain]
      - [Kosovo, Bosnia and Herzegovina]
      - [Kosovo, Serbia]

  - name: group
    kind: table
    from: group_draw
    meetings: 2
    home_and_away: true
    tie_breakers: [
      head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals,
      away_goals, wins, away_wins, cards, ranking,
      ]
    reapply: any

  - name: runners_up
    kind: comparison
    teams: group 2
    against_top: 4
    by: [points, goal_difference, goals, away_goals, wins, away_wins, cards, ranking]
    standings: true

  - name: reserved
    kind: comparison
    teams: [England, Scotland, Wales, Republic of Ireland]
    except: [group 1, runners_up 1-8]
    record: group
    against_top: 4
    by: [position, points, goal_difference, goals, away_goals, wins, away_wins, cards, ranking]

  - name: direct
    kind: comparison
    teams: [group 1, runners_up 1-8, reserved 1-2]
    record: group
    against_top: 4
    by: [position, points, goal_difference, goals, away_goals, wins, away_wins, cards, ranking]

  - {name: nations_league_order, kind: comparison, teams: everyone, by: ranking}

  - name: playoff_order
    kind: comparison
    teams: [
      runners_up 9-12, England, Portugal, France, Germany, Switzerland, Sweden, Austria, Northern Ireland,
      Montenegro, Albania, Iceland, Slovakia, Malta, nations_league_order,
      ]
    except: direct
    by: listed

  - {name: for_two, kind: comparison, teams: playoff_order 1-8, when: {filled: [reserved 1-2], count: 2}}
  - {name: for_three, kind: comparison, teams: playoff_order 1-12, when: {filled: [reserved 1-2], count: 1}}
  - {name: for_four, kind: comparison, teams: playoff_order 1-8, when: {filled: [reserved 1-2], count: 0}}

  - name: two_paths
    kind: draw
    pots: [[for_two 1-2], [for_two 3-4], [for_two 5-6], [for_two 7-8]]
    apart: [[England, Scotland, Wales, Republic of Ireland]]
  - name: three_paths
    kind: draw
    pots: [[for_three 1-3], [for_three 4-6], [for_three 7-9], [for_three 10-12]]
  - name: four_ties
    kind: draw
    pots: [[for_four 5-8], [for_four 1-4]]

  - name: playoff_semi_final
    kind: round
    ties: [
      [two_paths 1A, two_paths 4A], [two_paths 2A, two_paths 3A],
      [two_paths 1B, two_paths 4B], [two_paths 2B, two_paths 3B],
      [three_paths 1A, three_paths 4A], [three_paths 2A, three_paths 3A],
      [three_paths 1B, three_paths 4B], [three_paths 2B, three_paths 3B],
      [three_paths 1C, three_paths 4C], [three_paths 2C, three_paths 3C],
      ]
    home: true
  - {name: playoff_final, kind: round, order: drawn, home: true}
  - {name: playoff_two_legs, kind: round, from: four_ties, legs: 2}

  - name: seeds
    kind: comparison
    teams: [direct, winners playoff_final, winners playoff_two_legs]
    by: listed

  - name: finals_draw
    kind: draw
    pots: [[seeds 1-6], [seeds 7-12], [seeds 13-18], [seeds 19-24]]
    allowed: {Wales: [A], England: [B], Northern Ireland: [D], Republic of Ireland: [E], Scotland: [F]}

  - name: finals
    kind: table
    from: finals_draw
    tie_breakers: [
      head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, shootout,
      cards, lots,
      ]
    reapply: any

  - name: thirds
    kind: comparison
    teams: finals 3
    by: [points, goal_difference, goals, wins, cards, lots]
    advance: 4
    opponents: [1B, 1C, 1E, 1F]
    table: [ADBC, AEBC, AFBC, DEAB, DFAB, EFBA, EDCA, FDCA, EFCA, EFDA, EDBC, FDCB, FECB, FEDB, FEDC]

  - name: round_of_16
    kind: round
    ties: [[1B, thirds], [1A, 2C], [1F, thirds], [2D, 2E], [1E, thirds], [1D, 2F], [1C, thirds], [2A, 2B]]
    venues: [England, Wales, Scotland, England, Republic of Ireland, England, England, England]
  - {name: quarter_final, kind: round, venues: [England, Republic of Ireland, Scotland, Wales]}
  - {name: semi_final, kind: round, venues: England}
  - {name: final, kind: round, venues: England, dates: 2028-07-09}

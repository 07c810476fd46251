# Made-up groups of four that tell each edition's tie-breakers from their near misses.
# `scores` are those of A-B, C-D, A-C, B-D, A-D and B-C; the last two are the last round.
# Cards are A 4, B 1, C 3, D 2 unless given, and the ranking is C, A, D, B.
# In an `order`, = joins teams that draw lots. `shootout` names the winner of one in the last round.

- rules: overall first, then lots
  formats: [worldcup-1994, worldcup-1998, worldcup-2002, worldcup-2006, worldcup-2010, worldcup-2014]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D A B C}  # overall before head-to-head
    - {scores: 0-1 0-2 0-0 0-0 0-0 1-1, order: D B A C}  # goal difference must count
    - {scores: 1-1 2-1 1-0 0-0 0-1 0-0, order: C=D A B}  # head-to-head goals must count
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-1, order: C A=D B}  # there is no shoot-out

- rules: overall first, then cards
  formats: [worldcup-2018, worldcup-2022, womens-worldcup-2023, womens-worldcup-2027, copa-america-2024]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D A B C}  # overall before head-to-head
    - {scores: 0-1 0-2 0-0 0-0 0-0 1-1, order: D B A C}  # goal difference must count
    - {scores: 2-1 1-2 1-0 1-0 1-2 2-1, order: A B D C}  # head-to-head goals must count
    - {scores: 1-1 2-1 1-0 0-0 0-1 0-0, order: D C A B}  # no second mini-table for a pair
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-1, order: C D A B}  # there is no shoot-out
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: A=B=C=D, cards: [0, 0, 0, 0]}  # the ranking must not count

- rules: head-to-head first, with no shoot-out
  formats: [worldcup-2026]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D B A C}  # head-to-head before overall
    - {scores: 0-1 1-1 2-0 0-0 0-0 0-1, order: A B C D}  # head-to-head goal difference must count
    - {scores: 0-0 0-1 0-0 0-2 0-1 1-1, order: D C B A}  # head-to-head goals must count
    - {scores: 1-0 0-0 1-1 0-0 0-0 0-0, order: A C D B}  # goals must count
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: B D C A}  # cards must count
    - {scores: 1-1 0-0 0-1 0-2 1-0 1-0, order: D A C B}  # head-to-head goal difference before head-to-head goals
    - {scores: 0-1 0-2 0-0 0-0 0-0 1-1, order: D B A C}  # goal difference before goals
    - {scores: 1-1 2-1 1-0 0-0 0-1 0-0, order: C D A B}  # a second mini-table is built
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-1, order: C D A B}  # there is no shoot-out
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: C A D B, cards: [0, 0, 0, 0]}  # the ranking must count

- rules: head-to-head once
  formats: [euro-2004, euro-2008]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D B A C}  # head-to-head before overall
    - {scores: 1-1 0-0 0-1 0-2 1-0 1-0, order: D A C B}  # head-to-head goal difference must count
    - {scores: 0-0 0-1 0-0 0-2 0-1 1-1, order: D C B A}  # head-to-head goals must count
    - {scores: 0-1 0-2 0-0 0-0 0-0 1-1, order: D B A C}  # goal difference must count
    - {scores: 0-0 0-1 0-0 0-0 0-0 1-1, order: D B A C}  # goals must count
    - {scores: 0-0 0-0 0-0 0-0 1-0 0-0, order: A B C D, shootout: B}  # the shoot-out must count
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: C A D B}  # the ranking must count
    - {scores: 0-0 1-0 0-0 0-1 0-0 2-1, order: C B D A}  # no second mini-table for a pair

- rules: head-to-head again for a pair, then a shoot-out
  formats: [euro-2012]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D B A C}  # head-to-head before overall
    - {scores: 0-1 1-1 2-0 0-0 0-0 0-1, order: A B C D}  # head-to-head goal difference must count
    - {scores: 0-0 1-0 0-0 0-1 0-0 2-1, order: B C D A}  # head-to-head goals must count
    - {scores: 0-1 0-2 0-0 0-0 0-0 1-1, order: D B A C}  # goal difference must count
    - {scores: 0-0 0-1 0-0 0-0 0-0 1-1, order: D B A C}  # goals must count
    - {scores: 0-0 0-0 0-0 0-0 1-0 0-0, order: A B C D, shootout: B}  # the shoot-out must count
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: C A D B}  # the ranking must count
    - {scores: 1-1 0-0 0-1 0-2 1-0 1-0, order: D A C B}  # head-to-head goal difference before head-to-head goals
    - {scores: 1-1 2-2 1-1 0-0 2-2 1-1, order: C A D B}  # no second mini-table for three teams

- rules: head-to-head again for any teams, then a shoot-out
  formats: [euro-2016, euro-2020, euro-2024, euro-2028]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D B A C}  # head-to-head before overall
    - {scores: 0-1 1-1 2-0 0-0 0-0 0-1, order: A B C D}  # head-to-head goal difference must count
    - {scores: 0-0 0-1 0-0 0-2 0-1 1-1, order: D C B A}  # head-to-head goals must count
    - {scores: 1-0 0-0 1-1 0-0 0-0 0-0, order: A C D B}  # goals must count
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-1, order: C A D B, shootout: A}  # the shoot-out must count
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: B D C A}  # cards must count
    - {scores: 1-1 0-0 0-1 0-2 1-0 1-0, order: D A C B}  # head-to-head goal difference before head-to-head goals
    - {scores: 0-1 0-2 0-0 0-0 0-0 1-1, order: D B A C}  # goal difference before goals
    - {scores: 1-1 2-1 1-0 0-0 0-1 0-0, order: C D A B}  # a second mini-table is built
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: C A D B, cards: [0, 0, 0, 0]}  # the ranking must count

- rules: head-to-head again for a pair, then lots
  formats: [afcon-2023]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D B A C}  # head-to-head before overall
    - {scores: 0-1 1-1 2-0 0-0 0-0 0-1, order: A B C D}  # head-to-head goal difference must count
    - {scores: 0-0 1-0 0-0 0-1 0-0 2-1, order: B C D A}  # head-to-head goals must count
    - {scores: 0-1 0-2 0-0 0-0 0-0 1-1, order: D B A C}  # goal difference must count
    - {scores: 1-0 0-0 1-1 0-0 0-0 0-0, order: A C D B}  # goals must count
    - {scores: 1-1 0-0 0-1 0-2 1-0 1-0, order: D A C B}  # head-to-head goal difference before head-to-head goals
    - {scores: 1-1 2-2 1-1 0-0 2-2 1-1, order: A=C=D B}  # no second mini-table for three teams
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-1, order: C A=D B}  # there is no shoot-out

- rules: head-to-head again for any teams, and no ranking
  formats: [asiancup-2023, asiancup-2027]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D B A C}  # head-to-head before overall
    - {scores: 0-1 1-1 2-0 0-0 0-0 0-1, order: A B C D}  # head-to-head goal difference must count
    - {scores: 0-0 0-1 0-0 0-2 0-1 1-1, order: D C B A}  # head-to-head goals must count
    - {scores: 1-0 0-0 1-1 0-0 0-0 0-0, order: A C D B}  # goals must count
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-1, order: C A D B, shootout: A}  # the shoot-out must count
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: B D C A}  # cards must count
    - {scores: 1-1 0-0 0-1 0-2 1-0 1-0, order: D A C B}  # head-to-head goal difference before head-to-head goals
    - {scores: 0-1 0-2 0-0 0-0 0-0 1-1, order: D B A C}  # goal difference before goals
    - {scores: 1-1 2-1 1-0 0-0 0-1 0-0, order: C D A B}  # a second mini-table is built
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: A=B=C=D, cards: [0, 0, 0, 0]}  # the ranking must not count

- rules: head-to-head again for any teams, with no shoot-out
  formats: [womens-euro-2025]
  cases:
    - {scores: 0-1 0-0 1-0 0-1 1-1 0-0, order: D B A C}  # head-to-head before overall
    - {scores: 1-1 2-1 1-0 0-0 0-1 0-0, order: C D A B}  # a second mini-table is built
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-1, order: C D A B}  # there is no shoot-out
    - {scores: 0-0 0-0 0-0 0-0 0-0 0-0, order: C A D B, cards: [0, 0, 0, 0]}  # the ranking must count

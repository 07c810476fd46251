name: afcon-2027-qualifying
title: Africa Cup of Nations 2027 qualifying
competition: African Cup of Nations qualification
gender: men
start: 2026-09-21
end: 2027-03-31
assumptions:
  - Seven of the twelve groups have one source. The tie-breakers and the opening day are not confirmed.
  - Every team is taken to play its home matches at home, though some play them abroad.

outcomes:
  group_winner: group 1
  qualified: [
    group 1-2 A B C E F G I J K, Kenya, Uganda, Tanzania, with_kenya 1, with_uganda 1, with_tanzania 1,
    ]
headline: qualified
meanings:
  qualified: Qualifies, in the first two of its group. A host's group sends the host and the best other team.

stages:
  - name: group
    kind: table
    groups:
      A: [Morocco, Gabon, Niger, Lesotho]
      B: [Egypt, Angola, Malawi, South Sudan]
      C: [Ivory Coast, Ghana, Gambia, Somalia]
      D: [South Africa, Guinea, Kenya, Eritrea]
      E: [DR Congo, Equatorial Guinea, Sierra Leone, Zimbabwe]
      F: [Burkina Faso, Benin, Mauritania, Central African Republic]
      G: [Cameroon, Comoros, Namibia, Congo]
      H: [Tunisia, Uganda, Libya, Botswana]
      I: [Algeria, Zambia, Togo, Burundi]
      J: [Senegal, Mozambique, Sudan, Ethiopia]
      K: [Mali, Cape Verde, Rwanda, Liberia]
      L: [Nigeria, Madagascar, Tanzania, Guinea-Bissau]
    meetings: 2
    tie_breakers: [
      head_to_head_points, head_to_head_goal_difference, head_to_head_goals, head_to_head_away_goals,
      goal_difference, goals, away_goals, lots,
      ]
    reapply: any

  - {name: with_kenya, kind: comparison, teams: group 1-2 D, except: Kenya, by: position}
  - {name: with_uganda, kind: comparison, teams: group 1-2 H, except: Uganda, by: position}
  - {name: with_tanzania, kind: comparison, teams: group 1-2 L, except: Tanzania, by: position}

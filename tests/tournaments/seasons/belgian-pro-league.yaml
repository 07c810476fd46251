# As in 2023-24 and 2024-25, when the cup's winner finished in the first four, so that the fifth played off.
title: Belgian Pro League
ratings: none
season: {teams: 16}
stages:
  - {name: league, kind: table, meetings: 2, tie_breakers: [wins, goal_difference, goals]}
  - name: split
    kind: table
    groups: {champions: [league 1-6], europe: [league 7-12], relegation: [league 13-16]}
    meetings: 2
    carry: {champions: half, europe: half, relegation: points}
    tie_breakers: [unrounded_points, earlier_position]
  - {name: european_playoff, kind: round, ties: [[place 5, place 7]], home: true}
outcomes:
  champion: place 1
  won_european_playoff: winners european_playoff
  relegation_playoff: place 14
  relegation: place last 2

# A double round robin. To make your own: cupcast tournaments copy league-example > mine.yaml
name: league-example
title: An example league (the clubs of the 2019-20 Premier League)
example: true
start: 2019-08-09
end: 2020-07-26
ratings: none
assumptions:
  - The tie-breakers are an example, not a copy of any league's regulations.

groups:
  League: [
    Arsenal, Aston Villa, Bournemouth, Brighton, Burnley, Chelsea, Crystal Palace, Everton, Leicester,
    Liverpool, Man City, Man United, Newcastle, Norwich, Sheffield United, Southampton, Tottenham, Watford,
    West Ham, Wolves,
    ]

group_stage:
  meetings: 2
  tie_breakers: [goal_difference, goals, head_to_head_points, head_to_head_away_goals]
  zones:
    champion: 1
    top_four: 1-4
    relegation: 18-20

name: scottish-premiership
title: Scottish Premiership
competition: [Scottish Premiership, Scottish Premier League, Scotland Premiership, SC0, SCO1]
gender: men
ratings: none
season: {teams: 12}

stages:
  - name: league
    kind: table
    meetings: 3
    tie_breakers: [goal_difference, goals, head_to_head_points, head_to_head_goal_difference]
  - name: split
    kind: table
    groups: {top: [league 1-6], bottom: [league 7-12]}
    home_and_away: true
    carry: all
    assumptions:
      - Who is at home in a pair's third and fourth meeting is assumed, until the file lists the match.
    tie_breakers: [goal_difference, goals, head_to_head_points, head_to_head_goal_difference]

outcomes:
  champion: place 1
  top_three: place 1-3
  top_six: place 1-6
  relegation_playoff: place 11
  relegation: place last
meanings:
  top_six: Is in the upper half at the split, and so stays there.
  relegation_playoff: Finishes 11th, and plays off against a second-tier club, which is not simulated.
  relegation: Goes down without a play-off.

earlier:
  2020-07-01:
    assumptions: [The season was stopped in March 2020 and ranked by points a match. Here it is played out.]
  2019-07-01:
    assumptions: []
  2013-07-01:  # there was no play-off
    outcomes: {champion: place 1, top_three: place 1-3, top_six: place 1-6, relegation: place last}

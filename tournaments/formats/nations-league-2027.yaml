name: nations-league-2027
title: Nations League 2026-27, from the quarter-finals
competition: UEFA Nations League
gender: men
start: 2027-03-25
end: 2027-06-13
assumptions:
  - The quarter-finals' pairings have one source. Away goals are taken not to count.
  - The semi-finals are taken to be drawn, and the match for third place to go straight to penalties.
  - One of the last four will host the finals. It is not known which, so they count as neutral.

knockout:
  - name: quarter_final  # 25 to 30 March; the first-named team hosts the first leg
    ties: [[Spain, France], [Norway, England], [Netherlands, Portugal], [Belgium, Germany]]
    legs: 2
  - name: semi_final
    draw: [[winner 1, winner 2, winner 3, winner 4]]
  - name: third_place
    ties: [[loser 1, loser 2]]
    extra_time: none
    dates: 2027-06-13
  - name: final
    dates: 2027-06-13

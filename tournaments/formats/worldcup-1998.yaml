name: worldcup-1998
title: World Cup 1998
competition: FIFA World Cup
gender: men
start: 1998-06-10
end: 1998-07-12
hosts: [France]
assumptions:
  - Head-to-head is taken not to be re-applied.
  - The golden goal in every knockout round is not confirmed from the regulations.
  - FR Yugoslavia is listed as Serbia, as in the public results file.
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Brazil, Scotland, Morocco, Norway]
  B: [Cameroon, Austria, Italy, Chile]
  C: [France, South Africa, Saudi Arabia, Denmark]
  D: [Paraguay, Bulgaria, Spain, Nigeria]
  E: [South Korea, Mexico, Netherlands, Belgium]
  F: [Serbia, Iran, Germany, United States]
  G: [England, Tunisia, Romania, Colombia]
  H: [Argentina, Japan, Jamaica, Croatia]

group_stage:
  tie_breakers: [
    goal_difference, goals, head_to_head_points, head_to_head_goal_difference, head_to_head_goals, lots,
    ]
  calendar:
    1998-06-10: [Brazil v Scotland, Morocco v Norway]
    1998-06-11: [Cameroon v Austria, Italy v Chile]
    1998-06-12: [France v South Africa, Paraguay v Bulgaria, Saudi Arabia v Denmark]
    1998-06-13: [South Korea v Mexico, Netherlands v Belgium, Spain v Nigeria]
    1998-06-14: [Argentina v Japan, Jamaica v Croatia, Serbia v Iran]
    1998-06-15: [England v Tunisia, Germany v United States, Romania v Colombia]
    1998-06-16: [Brazil v Morocco, Scotland v Norway]
    1998-06-17: [Chile v Austria, Italy v Cameroon]
    1998-06-18: [France v Saudi Arabia, South Africa v Denmark]
    1998-06-19: [Nigeria v Bulgaria, Spain v Paraguay]
    1998-06-20: [Belgium v Mexico, Japan v Croatia, Netherlands v South Korea]
    1998-06-21: [Argentina v Jamaica, Germany v Serbia, United States v Iran]
    1998-06-22: [Colombia v Tunisia, Romania v England]
    1998-06-23: [Brazil v Norway, Chile v Cameroon, Italy v Austria, Scotland v Morocco]
    1998-06-24: [France v Denmark, Nigeria v Paraguay, South Africa v Saudi Arabia, Spain v Bulgaria]
    1998-06-25: [Belgium v South Korea, Germany v Iran, Netherlands v Mexico, United States v Serbia]
    1998-06-26: [Argentina v Croatia, Colombia v England, Japan v Jamaica, Romania v Tunisia]

extra_time: golden_goal

knockout:
  - name: round_of_16
    ties: [[1A, 2B], [1D, 2C], [1E, 2F], [1H, 2G], [1B, 2A], [1C, 2D], [1F, 2E], [1G, 2H]]
    dates: [1998-06-27, 1998-06-28, 1998-06-29, 1998-06-30, 1998-06-27, 1998-06-28, 1998-06-29, 1998-06-30]
  - name: quarter_final
    dates: [1998-07-03, 1998-07-04, 1998-07-03, 1998-07-04]
  - name: semi_final
    dates: [1998-07-07, 1998-07-08]
  - name: third_place
    ties: [[loser 1, loser 2]]
    dates: 1998-07-11
  - name: final
    dates: 1998-07-12

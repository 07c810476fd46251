# The words of the report, and of the tables and pictures of `simulate`, `standings` and `predict`.
# To translate or reword them, give a copy to --language. Whatever the copy leaves out stays as it is here.
# A word after $ is filled in. `one` and `other` are plural forms, as the Unicode CLDR names them.
locale: en_GB

# Columns, stages and outcomes. A name that is not listed is spelled out: round_of_16 is "Round of 16".
headings:
  win1: Win 1
  win2: Win 2
  if_win: With a win
  if_level: With a draw
  if_defeat: With a defeat
  if_through: If through
  if_out: If out
  playoff_two_legs: Two-legged play-off
  playoff_ab: Play-off A/B
  playoff_bc: Play-off B/C
  playoff_cd: Play-off C/D
  nations_league: Nations League
  runners_up: Runners-up
  thirds: Third-placed teams
  second_group: Second group stage
  split: After the split
  top: Top half
  bottom: Bottom half
  champions_league: Champions League

# For narrow columns.
abbreviations:
  playoff: PO
  play_off: PO
  relegation_playoff: Rel. PO
  round_of_64: R64
  round_of_32: R32
  round_of_16: R16
  quarter_final: QF
  semi_final: SF
  champion: Title
  relegation: Down
  promotion: Up
  qualified: Qual.
  champions_league: UCL
  europa_league: UEL
  conference_league: UECL
  group: Grp
  played: P
  won: W
  drawn: D
  lost: L
  goals_for: GF
  goals_against: GA
  goal_difference: GD
  points: Pts
  expected_points: Exp. pts

# Names to show in place of a team's own, or of Babel's.
teams: {}

texts:
  ordinal: {one: "${place}st", two: "${place}nd", few: "${place}rd", other: "${place}th"}
  range: $first–$last
  group: Group $name
  versus: $team1 v $team2
  beats: $winner beat $loser
  draws: $team1 draw with $team2
  extra_time: aet
  penalties: $score on penalties
  assumed: assumed
  less_than: under $value
  more_than: over $value
  or_more: $value or more
  or_less: $value or less

  # The head of the page, and captions
  forecast: Forecast
  scenario: Scenario
  before_play: Before the first match
  after_matches: After $played of $total matches
  as_of: As of $date, after $played of $total matches
  as_of_before_play: As of $date, before the first match
  assuming: "A scenario, which assumes these results: $results."
  deducted: "Points deducted: $teams."
  example: The teams are only an example.
  favourites: "$outcome: the best chances"
  runs: $runs runs
  runs_over_draws: $runs runs over $draws draws of the strengths
  runs_a_day: $runs runs a day
  error: $runs; Monte Carlo error at most $error points.
  built_in_ratings: Built-in ratings
  model: "Model: $name"
  model_until: $model, from $matches up to $date.
  model_signals: Beside the goals, it learnt from $signals.
  signal_xg: xG
  signal_nsxg: non-shot xG
  signal_shots_on_target: shots on target
  signal_shots: shots
  signal_odds: past odds
  matches_of_any: matches
  matches_of_men: men's matches
  matches_of_women: women's matches
  withheld: A chance that rests on too few runs is withheld.
  sections: Sections
  swipe: Scroll sideways for more →

  # Every team's chances
  survival_menu: Chances
  survival_title: Every team's chances
  survival_stages: chance of reaching each stage
  survival_outcomes: chance of each outcome
  sort: Choose a heading to sort by it.
  certain: certain
  impossible: impossible
  too_few_runs: too few runs to say
  or_beyond: $stage or beyond
  about_skipped: Counts the teams that skip this round too, although they do not play in it.
  about_places: Finishing $places.
  about_group_places: Finishing $places in the group.
  about_expected_points: The average final total over all the simulations, not the points so far.
  pick_title: What if?
  pick_lead: Pick one result, and the table changes.
  picked: If $result
  picked_note: Differences are in percentage points. Teams that it moves by a point or more come first.
  clear: Clear

  # Matches
  matches_menu: Matches
  matches_title: Coming matches
  matches_table: coming matches
  matches_lead: The chance of each result, and how far it can move each side's chances.
  matches_bars: The chance of a win for each side, with a draw in grey.
  first_matches: These are the first $count of $total matches.
  ties_note: In a knockout tie, a win means going through.
  importance_note: Importance is how far the result is expected to move the two teams' chances, in points.
  later_matches: {one: One later match, other: $count later matches}
  more_in_files: {one: "One more row is in CSV, JSON and xlsx.", other: "$count more rows are in CSV, JSON and xlsx."}
  results_menu: Results
  results_title: Results so far
  results_table: results so far
  earlier_results: {one: One earlier result, other: $count earlier results}

  # Tables and places
  groups_menu: Tables
  standings_title: The tables
  positions_title: Where they will finish
  positions_table: chance of each position
  places_in_group: The chance of each final place in the group.
  places_before_draw: The groups have not been drawn. Each place is the team's place within its own group.
  places_in_league: The chance of each final place.
  in_per_cent: Figures are in per cent.
  standings_marks: Shaded teams are through, and grey ones are out.
  through: through
  out: out
  tied: "= Level: only cards, a ranking, a shoot-out or lots that are not given would separate them."
  by_pairing: "* Level on the results given, and placed by the real knockout pairings."

  # The bracket
  bracket_menu: Bracket
  bracket_title: The likeliest bracket
  bracket_table: likeliest bracket
  bracket_lead: Played ties show their score, and the others each side's chance of going through.
  bracket_chances: The likeliest bracket, with each side's chance of going through.
  bracket_why: >-
    This bracket gives every tie to the likelier side, so its winner may differ from the title favourite,
    whose chance adds up every path that it could take.
  bracket_caption: From each group's most probable order. The chance is the winner's, in that tie.
  bracket_winner: Champion in this bracket

  # Over time
  days_menu: Over time
  days_title: How the chances moved
  days_lead: "$outcome: each team's chance, day by day"
  days_table: "$outcome after each day"
  days_caption: For the teams that came closest. CSV, JSON and xlsx hold every team and stage.

  # One team
  team_menu: Your team
  team_title: What does your team need?
  needs_next: $team play $opponent next.
  needs_no_match: $team have no coming match.
  needs_nothing: Nothing is left at stake for $team.
  needs_now: "$outcome: $chance now."
  needs_enough: $results is enough.
  needs_certain: $results makes it certain.
  needs_impossible: $results rules it out.
  needs_chance: $results makes it $chance.
  needs_help: "Elsewhere, it helps most if $results."
  needs_little: The result of that match hardly changes it.
  a_win: a win
  a_draw: a draw
  a_defeat: a defeat
  going_through: going through
  going_out: going out
  stakes_title: What is at stake
  stakes_table: what is at stake
  stakes_of: what $team need
  stakes_lead: The chance after a defeat, a draw or a win in the next match
  stakes_caption: Each side's most affected outcome. --team shows all of one team's, and CSV, JSON and xlsx hold all.
  grid_title: "$outcome, by both of the group's last results"
  margins_title: By the margin against $opponent
  by_points_title: chances by final points
  opponents_lead: "Likeliest opponents, if they play in this round:"

  # Other tables
  change_table: change since $file
  change_lead: The change in each chance, in percentage points
  change_caption: In percentage points.
  draw_table: luck of the draw
  draw_caption: The chance with the real groups less the chance before the draw, in percentage points.
  orders_table: most probable final order of each group
  podium_table: chance of each place
  finals_table: likeliest finals
  finals_caption: Win 1 is the first team's chance in that final.
  opponents_table: likeliest opponent in each round
  opponents_of: likely opponents of $team
  opponents_caption: The chance that the meeting takes place, and that the team wins it if it does.
  group_opponents_table: likeliest group opponents
  odds_table: the model beside the bookmakers
  odds_caption: The bookmakers' chances have the margin removed.

  # The note on the method
  method_menu: Method
  method_title: How this was worked out
  method_runs: >-
    A statistical model gives the chance of every score in every match that could be played. A computer then
    played the rest of the competition $runs times by those chances, under its own rules and tie-breakers. A
    team's chance is the share of those simulations in which it got that far. Simulating them again would
    seldom move a chance by more than $error percentage points.
  method_learnt: The model learnt the teams' strengths from earlier results, the latest of them from $date.
  method_uncertain: The strengths are not known exactly, so they vary from one simulation to another.
  method_ties: >-
    Extra time, where it is played, brings $rate of the goals of 90 minutes, and the stronger side wins
    $penalties of shoot-outs.
  method_cards: Cards are not simulated, so a tie in a table that they would break is settled by drawing lots.
  method_assumptions: "Not everything in the rules is confirmed:"
  method_limits: >-
    These are chances, not predictions: a favourite on 20% fails four times in five. The model knows only its
    data, and nothing of injuries or line-ups that the data leave out. Only what the rules prove is called
    certain or impossible.
  made_with: Made with cupcast $version.

  # The tables of `predict`
  on_neutral_ground: $match, on neutral ground
  at_home: $match, $team at home
  team_wins: $team win
  team_advances: $team advance
  both_score: Both score
  expected_goals: "Expected goals in 90 minutes: $first to $second."
  intervals: Low and high are the ends of a 95% interval.
  scores_title: Likeliest scores
  score_grid_title: "Score grid: $team1 down, $team2 across"
  totals_title: Total goals
  handicaps_title: Handicaps, added to the goals of $team
  handicaps_note: A level result returns the stake.
  fixtures_title: After 90 minutes
  home_rule: "At home: $rule."
  more_columns: CSV, JSON and xlsx hold more columns.

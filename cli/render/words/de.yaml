# German. The keys are explained in en.yaml.
locale: de

headings:
  team: Team
  team1: Team 1
  team2: Team 2
  group: Gruppe
  groups: Gruppenphase
  group_stage: Gruppenphase
  league: Liga
  league_phase: Ligaphase
  stage: Runde
  date: Datum
  match: Spiel
  winner: Sieger
  opponent: Gegner
  chance: Chance
  position: Platz
  order: Reihenfolge
  score: Ergebnis
  remark: Hinweis
  played: Spiele
  won: Siege
  drawn: Unentschieden
  lost: Niederlagen
  goals_for: Tore
  goals_against: Gegentore
  goal_difference: Tordifferenz
  points: Punkte
  expected_points: Erwartete Punkte
  win: Sieg
  win1: Sieg 1
  draw: Remis
  win2: Sieg 2
  importance: Bedeutung
  outcome: Ausgang
  margin: Differenz
  now: Jetzt
  if_win: Bei Sieg
  if_level: Bei Remis
  if_defeat: Bei Niederlage
  if_through: Wenn weiter
  if_out: Wenn raus
  fair_odds: Faire Quote
  outright_odds: Quote
  bookmakers: Buchmacher
  difference: Differenz
  play_off: Play-off
  round_of_64: Runde der 64
  round_of_32: Sechzehntelfinale
  round_of_16: Achtelfinale
  quarter_final: Viertelfinale
  semi_final: Halbfinale
  third_place: Spiel um Platz 3
  final: Finale
  champion: Titel
  runner_up: Zweiter
  third: Dritter
  fourth: Vierter
  group_winner: Gruppensieg
  qualified: Qualifiziert
  promotion: Aufstieg
  relegation: Abstieg
  top_four: Top 4
  top_six: Top 6
  top_eight: Top 8
  europe: Europapokal
  result: Ausgang
  low: Von
  high: Bis
  low1: Von 1
  high1: Bis 1
  low2: Von 2
  high2: Bis 2
  mean1: Tore 1
  mean2: Tore 2
  advance1: 1 weiter
  goals: Tore
  line: Linie
  over: Über
  under: Unter
  fair_odds_over: Faire Quote über
  fair_odds_under: Faire Quote unter
  handicap: Handicap
  level: Gleichstand
  fair_odds1: Faire Quote 1
  fair_odds2: Faire Quote 2
  playoff: Play-off
  intercontinental_playoff: Interkontinentales Play-off
  relegation_playoff: Relegation
  title_playoff: Entscheidungsspiel
  playoff_quarter_final: Play-off-Viertelfinale
  playoff_semi_final: Play-off-Halbfinale
  playoff_final: Play-off-Finale
  playoff_two_legs: Play-off
  playoff_ab: Play-off A/B
  playoff_bc: Play-off B/C
  playoff_cd: Play-off C/D
  nations_league: Nations League
  champions_league: Champions League
  runners_up: Gruppenzweite
  thirds: Gruppendritte
  second_group: Zwischenrunde
  finals: Endrunde
  split: Nach der Teilung
  top: Obere Hälfte
  bottom: Untere Hälfte
  top_two: Top 2
  top_three: Top 3
  top_five: Top 5

abbreviations:
  playoff: PO
  play_off: PO
  round_of_32: 1/16
  round_of_16: AF
  quarter_final: VF
  semi_final: HF
  final: Fin.
  champion: Titel
  relegation: Abst.
  relegation_playoff: Rel.
  promotion: Aufst.
  qualified: Quali
  group_winner: Erster
  group: Gr.
  played: Sp
  won: S
  drawn: U
  lost: N
  goals_for: T
  goals_against: GT
  goal_difference: Diff
  points: Pkt
  expected_points: Erw. Pkt

teams:
  England: England
  Scotland: Schottland
  Wales: Wales
  Northern Ireland: Nordirland
  Ivory Coast: Elfenbeinküste
  DR Congo: DR Kongo
  United States: USA
  Palestine: Palästina
  Hong Kong: Hongkong
  Czechoslovakia: Tschechoslowakei
  German DR: DDR
  Yugoslavia: Jugoslawien

texts:
  ordinal: $place.
  range: $first–$last
  group: Gruppe $name
  versus: $team1 – $team2
  beats: Sieg für $winner gegen $loser
  draws: Remis bei $team1 – $team2
  extra_time: n. V.
  penalties: $score i. E.
  assumed: angenommen
  less_than: unter $value
  more_than: über $value
  or_more: $value oder mehr
  or_less: $value oder weniger

  forecast: Prognose
  scenario: Szenario
  before_play: Vor dem ersten Spiel
  after_matches: Nach $played von $total Spielen
  as_of: "Stand: $date, nach $played von $total Spielen"
  as_of_before_play: "Stand: $date, vor dem ersten Spiel"
  assuming: "Ein Szenario mit diesen angenommenen Ergebnissen: $results."
  deducted: "Punktabzüge: $teams."
  example: Die Teams sind nur ein Beispiel.
  favourites: "$outcome: die besten Chancen"
  runs: $runs Durchläufe
  runs_over_draws: $runs Durchläufe mit $draws Ziehungen der Spielstärken
  runs_a_day: $runs Durchläufe pro Tag
  error: $runs; Monte-Carlo-Fehler höchstens $error Punkte.
  built_in_ratings: Mitgelieferte Spielstärken
  model: "Modell: $name"
  model_until: $model, aus $matches bis zum $date.
  model_signals: Neben den Toren hat es aus $signals gelernt.
  signal_xg: xG
  signal_nsxg: xG ohne Schüsse
  signal_shots_on_target: Schüssen aufs Tor
  signal_shots: Schüssen
  signal_odds: früheren Quoten
  matches_of_any: Spielen
  matches_of_men: Männerspielen
  matches_of_women: Frauenspielen
  withheld: Chancen, die auf zu wenigen Durchläufen beruhen, werden nicht gezeigt.
  sections: Abschnitte
  swipe: Seitlich scrollen für mehr →

  survival_menu: Chancen
  survival_title: Die Chancen aller Teams
  survival_stages: Chance, die jeweilige Runde zu erreichen
  survival_outcomes: Chance auf den jeweiligen Ausgang
  sort: Zum Sortieren eine Spalte wählen.
  certain: sicher
  impossible: ausgeschlossen
  too_few_runs: zu wenige Durchläufe
  or_beyond: $stage oder weiter
  about_skipped: Zählt auch Teams, die diese Runde überspringen und nicht in ihr spielen.
  about_places: Am Ende $places Platz.
  about_group_places: $places Platz in der Gruppe.
  about_expected_points: Die durchschnittliche Endpunktzahl aller Simulationen, nicht der aktuelle Stand.
  pick_title: Was wäre, wenn?
  pick_lead: Ein Ergebnis wählen, und die Tabelle ändert sich.
  picked: "Angenommen: $result"
  picked_note: Differenzen in Prozentpunkten. Oben stehen die Teams, bei denen sich mindestens ein Punkt ändert.
  clear: Zurücksetzen

  matches_menu: Spiele
  matches_title: Die nächsten Spiele
  matches_table: die nächsten Spiele
  matches_lead: Die Chance auf jedes Ergebnis, und was es für beide Seiten ändern kann.
  matches_bars: Die Siegchance beider Seiten, das Remis in Grau.
  first_matches: Dies sind die ersten $count von $total Spielen.
  ties_note: In einer K.-o.-Runde bedeutet ein Sieg das Weiterkommen.
  importance_note: Die Bedeutung gibt an, um wie viele Punkte das Ergebnis die Chancen beider Teams voraussichtlich verschiebt.
  later_matches: {one: Ein späteres Spiel, other: $count spätere Spiele}
  more_in_files: {one: "Eine weitere Zeile steht in CSV, JSON und xlsx.", other: "$count weitere Zeilen stehen in CSV, JSON und xlsx."}
  results_menu: Ergebnisse
  results_title: Die bisherigen Ergebnisse
  results_table: bisherige Ergebnisse
  earlier_results: {one: Ein früheres Ergebnis, other: $count frühere Ergebnisse}

  groups_menu: Tabellen
  standings_title: Die Tabellen
  standings_marks: Hinterlegte Teams sind weiter, graue sind ausgeschieden.
  positions_title: Wo sie landen
  positions_table: Chance auf jeden Platz
  places_in_group: Die Chance auf jeden Platz in der Abschlusstabelle der Gruppe.
  places_before_draw: Die Gruppen sind noch nicht ausgelost. Gemeint ist der Platz in der eigenen Gruppe.
  places_in_league: Die Chance auf jeden Platz in der Abschlusstabelle.
  in_per_cent: Angaben in Prozent.
  through: weiter
  out: raus
  tied: "= Gleichauf: Nur Karten, eine Rangliste, ein Elfmeterschießen oder das Los könnten sie trennen; dazu fehlen Angaben."
  by_pairing: "* Nach den Ergebnissen gleichauf; die Reihenfolge folgt aus den tatsächlichen K.-o.-Paarungen."

  bracket_menu: Turnierbaum
  bracket_title: Der wahrscheinlichste Turnierbaum
  bracket_table: wahrscheinlichster Turnierbaum
  bracket_lead: Gespielte Duelle zeigen das Ergebnis, die übrigen die Chance aufs Weiterkommen.
  bracket_chances: Der wahrscheinlichste Turnierbaum, mit der Chance aufs Weiterkommen.
  bracket_why: >-
    Hier gewinnt jedes Duell die wahrscheinlichere Seite, deshalb kann der Sieger ein anderer sein als der
    Titelfavorit, dessen Chance alle möglichen Wege zusammenzählt.
  bracket_caption: Ausgehend von der wahrscheinlichsten Reihenfolge jeder Gruppe. Die Chance ist die des Siegers in diesem Duell.
  bracket_winner: Sieger in diesem Baum

  days_menu: Verlauf
  days_title: So haben sich die Chancen verändert
  days_lead: "$outcome: die Chance jedes Teams, Tag für Tag"
  days_table: $outcome nach jedem Tag
  days_caption: Für die Teams, die am nächsten dran waren. CSV, JSON und xlsx enthalten alle Teams und Runden.

  team_menu: Ihr Team
  team_title: Was braucht Ihr Team?
  needs_next: "Nächstes Spiel: $team gegen $opponent."
  needs_no_match: "$team: Es steht kein nächstes Spiel fest."
  needs_nothing: Für $team ist alles entschieden.
  needs_now: "$outcome: derzeit $chance."
  needs_enough: Bei $results ist es geschafft.
  needs_certain: Bei $results steht es fest.
  needs_impossible: Bei $results ist es ausgeschlossen.
  needs_chance: Bei $results sind es $chance.
  needs_help: "Von den anderen Ergebnissen hilft am meisten: $results."
  needs_little: Das eigene Ergebnis ändert daran kaum etwas.
  a_win: einem Sieg
  a_draw: einem Remis
  a_defeat: einer Niederlage
  going_through: einem Weiterkommen
  going_out: einem Aus
  stakes_title: Was auf dem Spiel steht
  stakes_table: was auf dem Spiel steht
  stakes_of: was $team braucht
  stakes_lead: Die Chance nach Niederlage, Remis oder Sieg im nächsten Spiel
  stakes_caption: Je Seite der am stärksten betroffene Ausgang. --team zeigt alles für ein Team; CSV, JSON und xlsx enthalten alles.
  grid_title: $outcome, je nach den beiden letzten Ergebnissen der Gruppe
  margins_title: Nach Tordifferenz gegen $opponent
  by_points_title: Chancen nach Endpunktzahl
  opponents_lead: "Wahrscheinlichste Gegner in dieser Runde:"

  change_table: Veränderung seit $file
  change_lead: Die Veränderung jeder Chance in Prozentpunkten
  change_caption: In Prozentpunkten.
  draw_table: Losglück
  draw_caption: Die Chance mit den ausgelosten Gruppen abzüglich der Chance vor der Auslosung, in Prozentpunkten.
  orders_table: wahrscheinlichste Abschlusstabelle jeder Gruppe
  podium_table: Chance auf jeden Platz
  finals_table: wahrscheinlichste Endspiele
  finals_caption: Sieg 1 ist die Chance des ersten Teams in diesem Endspiel.
  opponents_table: wahrscheinlichster Gegner in jeder Runde
  opponents_of: "$team: wahrscheinliche Gegner"
  opponents_caption: Die Chance, dass es zu dem Duell kommt, und dass das Team es dann gewinnt.
  group_opponents_table: wahrscheinlichste Gruppengegner
  odds_table: das Modell und die Buchmacher
  odds_caption: Aus den Chancen der Buchmacher ist die Marge herausgerechnet.

  method_menu: Methode
  method_title: So wurde gerechnet
  method_runs: >-
    Ein statistisches Modell liefert für jedes mögliche Spiel die Wahrscheinlichkeit jedes Ergebnisses. Damit hat
    ein Computer den Rest des Wettbewerbs $runs Mal durchgespielt, nach dessen Regeln, auch bei Punktgleichheit.
    Die Chance eines Teams ist der Anteil der Simulationen, in denen es so weit kam. Neue Simulationen würden eine
    Chance nur selten um mehr als $error Prozentpunkte verschieben.
  method_learnt: Die Spielstärken hat das Modell aus früheren Ergebnissen gelernt, das jüngste stammt vom $date.
  method_uncertain: Die Spielstärken sind nicht genau bekannt und schwanken deshalb von Simulation zu Simulation.
  method_ties: >-
    In einer Verlängerung fallen $rate der Tore von 90 Minuten, und die stärkere Seite gewinnt $penalties der
    Elfmeterschießen.
  method_cards: Karten werden nicht simuliert. Wo sie in einer Tabelle entscheiden würden, entscheidet das Los.
  method_assumptions: "Nicht alle Regeln sind bestätigt:"
  method_limits: >-
    Das sind Chancen, keine Vorhersagen: Ein Favorit mit 20 % scheitert in vier von fünf Fällen. Das Modell kennt
    nur seine Daten und weiß nichts von Verletzungen oder Aufstellungen, die darin fehlen. Als sicher oder
    ausgeschlossen gilt nur, was aus den Regeln folgt.
  made_with: Erstellt mit cupcast $version.

  on_neutral_ground: $match, auf neutralem Platz
  at_home: $match, Heimrecht für $team
  team_wins: Sieg $team
  team_advances: $team weiter
  both_score: Beide treffen
  expected_goals: "Erwartete Tore in 90 Minuten: $first zu $second."
  intervals: Von und bis sind die Grenzen eines 95-%-Intervalls.
  scores_title: Wahrscheinlichste Ergebnisse
  score_grid_title: "Ergebnisse: $team1 in den Zeilen, $team2 in den Spalten"
  totals_title: Tore insgesamt
  handicaps_title: Handicaps, zu den Toren von $team addiert
  handicaps_note: Bei Gleichstand gibt es den Einsatz zurück.
  fixtures_title: Nach 90 Minuten
  home_rule: "Heimrecht: $rule."
  more_columns: CSV, JSON und xlsx enthalten weitere Spalten.

# Spanish. The keys are explained in en.yaml.
locale: es

headings:
  team: Equipo
  team1: Equipo 1
  team2: Equipo 2
  group: Grupo
  groups: Fase de grupos
  group_stage: Fase de grupos
  league: Liga
  league_phase: Fase de liga
  stage: Ronda
  date: Fecha
  match: Partido
  winner: Ganador
  opponent: Rival
  chance: Probabilidad
  position: Puesto
  order: Orden
  score: Resultado
  remark: Nota
  played: Jugados
  won: Ganados
  drawn: Empatados
  lost: Perdidos
  goals_for: Goles a favor
  goals_against: Goles en contra
  goal_difference: Diferencia de goles
  points: Puntos
  expected_points: Puntos esperados
  win: Victoria
  win1: Gana 1
  draw: Empate
  win2: Gana 2
  importance: Importancia
  outcome: Desenlace
  margin: Diferencia
  now: Ahora
  if_win: Si gana
  if_level: Si empata
  if_defeat: Si pierde
  if_through: Si pasa
  if_out: Si cae
  fair_odds: Cuota justa
  outright_odds: Cuota
  bookmakers: Casas de apuestas
  difference: Diferencia
  play_off: Play-off
  round_of_64: Ronda de 64
  round_of_32: Dieciseisavos
  round_of_16: Octavos
  quarter_final: Cuartos
  semi_final: Semifinal
  third_place: Tercer puesto
  final: Final
  champion: Campeón
  runner_up: Subcampeón
  third: Tercero
  fourth: Cuarto
  group_winner: Primero de grupo
  qualified: Clasificación
  promotion: Ascenso
  relegation: Descenso
  top_four: Top 4
  top_six: Top 6
  top_eight: Top 8
  europe: Europa
  result: Desenlace
  low: Desde
  high: Hasta
  low1: Desde 1
  high1: Hasta 1
  low2: Desde 2
  high2: Hasta 2
  mean1: Goles 1
  mean2: Goles 2
  advance1: Pasa 1
  goals: Goles
  line: Línea
  over: Más
  under: Menos
  fair_odds_over: Cuota justa más
  fair_odds_under: Cuota justa menos
  handicap: Hándicap
  level: Empate
  fair_odds1: Cuota justa 1
  fair_odds2: Cuota justa 2
  playoff: Play-off
  intercontinental_playoff: Repesca intercontinental
  relegation_playoff: Promoción de descenso
  title_playoff: Desempate por el título
  playoff_quarter_final: Cuartos del play-off
  playoff_semi_final: Semifinal del play-off
  playoff_final: Final del play-off
  playoff_two_legs: Play-off
  playoff_ab: Play-off A/B
  playoff_bc: Play-off B/C
  playoff_cd: Play-off C/D
  nations_league: Liga de Naciones
  champions_league: Liga de Campeones
  runners_up: Segundos
  thirds: Terceros
  second_group: Segunda fase
  finals: Fase final
  split: Tras la división
  top: Mitad alta
  bottom: Mitad baja
  top_two: Top 2
  top_three: Top 3
  top_five: Top 5

abbreviations:
  playoff: PO
  play_off: PO
  round_of_32: 1/16
  round_of_16: 1/8
  quarter_final: 1/4
  semi_final: SF
  champion: Título
  relegation: Desc.
  relegation_playoff: Prom.
  promotion: Asc.
  qualified: Clasif.
  group_winner: 1.º
  group: Gr.
  played: PJ
  won: G
  drawn: E
  lost: P
  goals_for: GF
  goals_against: GC
  goal_difference: DG
  points: Pts
  expected_points: Pts esp.

teams:
  England: Inglaterra
  Scotland: Escocia
  Wales: Gales
  Northern Ireland: Irlanda del Norte
  Ivory Coast: Costa de Marfil
  DR Congo: RD del Congo
  Palestine: Palestina
  Tahiti: Tahití
  Macau: Macao
  Czechoslovakia: Checoslovaquia
  German DR: RDA

texts:
  ordinal: $place.º
  range: $first–$last
  group: Grupo $name
  versus: $team1 – $team2
  beats: $winner gana a $loser
  draws: $team1 empata con $team2
  extra_time: tras prórroga
  penalties: $score en los penaltis
  assumed: supuesto
  less_than: menos del $value
  more_than: más del $value
  or_more: $value o más
  or_less: $value o menos

  forecast: Pronóstico
  scenario: Escenario
  before_play: Antes del primer partido
  after_matches: Tras $played de $total partidos
  as_of: A $date, tras $played de $total partidos
  as_of_before_play: A $date, antes del primer partido
  assuming: "Un escenario que supone estos resultados: $results."
  deducted: "Puntos descontados: $teams."
  example: Los equipos son solo un ejemplo.
  favourites: "$outcome: los favoritos"
  runs: $runs simulaciones
  runs_over_draws: $runs simulaciones con $draws muestras de las fuerzas
  runs_a_day: $runs simulaciones por día
  error: $runs; error de Montecarlo de $error puntos como máximo.
  built_in_ratings: Valoraciones incluidas
  model: "Modelo: $name"
  model_until: $model, con $matches hasta el $date.
  model_signals: Además de los goles, aprendió de $signals.
  signal_xg: los xG
  signal_nsxg: los xG sin tiro
  signal_shots_on_target: los tiros a puerta
  signal_shots: los tiros
  signal_odds: las cuotas anteriores
  matches_of_any: partidos
  matches_of_men: partidos masculinos
  matches_of_women: partidos femeninos
  withheld: Se omiten las probabilidades que se basan en muy pocas simulaciones.
  sections: Secciones
  swipe: Desliza para ver más →

  survival_menu: Opciones
  survival_title: Las opciones de cada equipo
  survival_stages: probabilidad de llegar a cada ronda
  survival_outcomes: probabilidad de cada desenlace
  sort: Elige una columna para ordenar.
  certain: seguro
  impossible: imposible
  too_few_runs: muy pocas simulaciones
  or_beyond: $stage o más allá
  about_skipped: Incluye a los equipos que se saltan esta ronda, aunque no la juegan.
  about_places: Acabar $places.
  about_group_places: Acabar $places del grupo.
  about_expected_points: La media de puntos finales en todas las simulaciones, no los puntos actuales.
  pick_title: ¿Y si…?
  pick_lead: Elige un resultado y la tabla cambia.
  picked: Si $result
  picked_note: Diferencias en puntos porcentuales. Primero van los equipos que cambian un punto o más.
  clear: Borrar

  matches_menu: Partidos
  matches_title: Próximos partidos
  matches_table: próximos partidos
  matches_lead: La probabilidad de cada resultado y cuánto puede cambiar las opciones de cada equipo.
  matches_bars: La probabilidad de victoria de cada equipo, con el empate en gris.
  first_matches: Son los primeros $count de $total partidos.
  ties_note: En una eliminatoria, ganar significa pasar de ronda.
  importance_note: La importancia es cuántos puntos se espera que el resultado mueva las opciones de los dos equipos.
  later_matches: {one: Un partido posterior, other: $count partidos posteriores}
  more_in_files: {one: "Hay una fila más en CSV, JSON y xlsx.", other: "Hay $count filas más en CSV, JSON y xlsx."}
  results_menu: Resultados
  results_title: Resultados hasta ahora
  results_table: resultados hasta ahora
  earlier_results: {one: Un resultado anterior, other: $count resultados anteriores}

  groups_menu: Tablas
  standings_title: La clasificación
  standings_marks: Los equipos sombreados han pasado y los grises están eliminados.
  positions_title: Dónde acabarán
  positions_table: probabilidad de cada puesto
  places_in_group: La probabilidad de cada puesto final en el grupo.
  places_before_draw: Aún no se han sorteado los grupos. Cada puesto es el del equipo en su propio grupo.
  places_in_league: La probabilidad de cada puesto final.
  in_per_cent: Cifras en porcentaje.
  through: pasa
  out: fuera
  tied: "= Igualados: solo los separarían tarjetas, un ranking, penaltis o un sorteo, y faltan esos datos."
  by_pairing: "* Igualados por los resultados, y ordenados según los cruces reales."

  bracket_menu: Cuadro
  bracket_title: El cuadro más probable
  bracket_table: cuadro más probable
  bracket_lead: Los cruces jugados muestran el resultado, y los demás la probabilidad de pasar de cada equipo.
  bracket_chances: El cuadro más probable, con la probabilidad de pasar de cada equipo.
  bracket_why: >-
    En este cuadro cada cruce lo gana el equipo con más opciones, así que su ganador puede no ser el favorito al
    título, cuya probabilidad suma todos los caminos posibles.
  bracket_caption: A partir del orden más probable de cada grupo. La probabilidad es la del ganador en ese cruce.
  bracket_winner: Campeón en este cuadro

  days_menu: Evolución
  days_title: Cómo han cambiado las opciones
  days_lead: "$outcome: la probabilidad de cada equipo, día a día"
  days_table: $outcome tras cada día
  days_caption: Para los equipos que más cerca estuvieron. CSV, JSON y xlsx incluyen todos los equipos y rondas.

  team_menu: Tu equipo
  team_title: ¿Qué necesita tu equipo?
  needs_next: $team juega su próximo partido contra $opponent.
  needs_no_match: $team no tiene un próximo partido fijado.
  needs_nothing: $team ya no se juega nada.
  needs_now: "$outcome: ahora, $chance."
  needs_enough: Le basta con $results.
  needs_certain: Con $results, es seguro.
  needs_impossible: Con $results, es imposible.
  needs_chance: Con $results, $chance.
  needs_help: En otros partidos, le ayuda sobre todo si $results.
  needs_little: Su propio resultado apenas lo cambia.
  a_win: una victoria
  a_draw: un empate
  a_defeat: una derrota
  going_through: el pase
  going_out: la eliminación
  stakes_title: Lo que está en juego
  stakes_table: lo que está en juego
  stakes_of: lo que necesita $team
  stakes_lead: La probabilidad tras una derrota, un empate o una victoria en el próximo partido
  stakes_caption: El desenlace más afectado de cada equipo. --team muestra todo sobre un equipo; CSV, JSON y xlsx lo incluyen todo.
  grid_title: $outcome, según los dos últimos resultados del grupo
  margins_title: Según la diferencia de goles contra $opponent
  by_points_title: opciones según los puntos finales
  opponents_lead: "Rivales más probables, si juega esta ronda:"

  change_table: cambio desde $file
  change_lead: El cambio de cada probabilidad, en puntos porcentuales
  change_caption: En puntos porcentuales.
  draw_table: la suerte del sorteo
  draw_caption: La probabilidad con los grupos reales menos la de antes del sorteo, en puntos porcentuales.
  orders_table: orden final más probable de cada grupo
  podium_table: probabilidad de cada puesto
  finals_table: finales más probables
  finals_caption: Gana 1 es la probabilidad del primer equipo en esa final.
  opponents_table: rival más probable en cada ronda
  opponents_of: rivales probables de $team
  opponents_caption: La probabilidad de que se dé el cruce, y de que el equipo lo gane si se da.
  group_opponents_table: rivales de grupo más probables
  odds_table: el modelo frente a las casas de apuestas
  odds_caption: A las probabilidades de las casas de apuestas se les ha quitado el margen.

  method_menu: Método
  method_title: Cómo se ha calculado
  method_runs: >-
    Un modelo estadístico da la probabilidad de cada marcador en cada partido posible. Con ellas, un ordenador ha
    jugado el resto de la competición $runs veces, con sus reglas y sus criterios de desempate. La probabilidad de
    un equipo es la proporción de simulaciones en las que llegó tan lejos. Repetir las simulaciones rara vez
    cambiaría una probabilidad en más de $error puntos porcentuales.
  method_learnt: El modelo aprendió la fuerza de los equipos de resultados anteriores; el último es del $date.
  method_uncertain: Las fuerzas no se conocen con exactitud, así que varían de una simulación a otra.
  method_ties: >-
    La prórroga, cuando se juega, trae el $rate de los goles de 90 minutos, y el equipo más fuerte gana el
    $penalties de las tandas de penaltis.
  method_cards: Las tarjetas no se simulan, así que un empate en la tabla que dependa de ellas se resuelve por sorteo.
  method_assumptions: "No todas las reglas están confirmadas:"
  method_limits: >-
    Son probabilidades, no predicciones: un favorito con un 20 % falla cuatro de cada cinco veces. El modelo solo
    conoce sus datos, y no sabe de lesiones ni de alineaciones que no estén en ellos. Solo se llama seguro o
    imposible a lo que las reglas demuestran.
  made_with: Hecho con cupcast $version.

  on_neutral_ground: $match, en campo neutral
  at_home: $match, con $team como local
  team_wins: Gana $team
  team_advances: Pasa $team
  both_score: Marcan ambos
  expected_goals: "Goles esperados en 90 minutos: $first a $second."
  intervals: Desde y hasta son los extremos de un intervalo del 95 %.
  scores_title: Resultados más probables
  score_grid_title: "Resultados: $team1 en las filas, $team2 en las columnas"
  totals_title: Total de goles
  handicaps_title: Hándicaps, sumados a los goles de $team
  handicaps_note: En caso de empate se devuelve la apuesta.
  fixtures_title: Tras 90 minutos
  home_rule: "Local: $rule."
  more_columns: CSV, JSON y xlsx tienen más columnas.

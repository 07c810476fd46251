# THE FIXTURES ARE MADE UP. To make your own: cupcast tournaments copy champions-league-example > mine.yaml
name: champions-league-example
title: Champions League (example clubs and fixtures)
example: true
ratings: none
assumptions:
  - The clubs are an example, and their eight matches each are made up.
  - The paths of places 1-2 and 7-8 are taken to meet in the quarter-finals, as are those of 3-4 and 5-6.
  - Ties are taken to have two legs without away goals, then extra time and penalties; the final is one match.
  - From the quarter-finals on, the order of the legs is taken to be drawn.

groups:
  League: [
    Real Madrid, Man City, Bayern Munich, Paris SG, Liverpool, Inter, Dortmund, RB Leipzig, Barcelona,
    Leverkusen, Atlético Madrid, Atalanta, Juventus, Benfica, Arsenal, Club Brugge, Shakhtar Donetsk, Milan,
    Feyenoord, Sporting CP, PSV, Dinamo Zagreb, Salzburg, Lille, Red Star Belgrade, Young Boys, Celtic,
    Slovan Bratislava, Monaco, Sparta Prague, Aston Villa, Bologna, Girona, Stuttgart, Sturm Graz, Brest,
    ]

group_stage:
  # Give the club coefficients as `ranking` to use them; they count as a lot otherwise.
  tie_breakers: [
    goal_difference, goals, away_goals, wins, away_wins, opponents_points, opponents_goal_difference,
    opponents_goals, cards, ranking,
    ]
  zones:
    top_eight: 1-8
  # Or the name of a match file, such as fixtures.csv.
  fixtures: [
    [Real Madrid, Liverpool], [Real Madrid, Shakhtar Donetsk], [Real Madrid, Salzburg], [Real Madrid, Monaco],
    [Man City, Bayern Munich], [Man City, Atalanta], [Man City, Young Boys], [Man City, Stuttgart],
    [Bayern Munich, Paris SG], [Bayern Munich, Club Brugge], [Bayern Munich, Feyenoord],
    [Bayern Munich, Bologna], [Paris SG, Barcelona], [Paris SG, Arsenal], [Paris SG, PSV],
    [Paris SG, Sparta Prague], [Liverpool, RB Leipzig], [Liverpool, Benfica], [Liverpool, Celtic],
    [Liverpool, Sturm Graz], [Inter, Man City], [Inter, Leverkusen], [Inter, Dinamo Zagreb],
    [Inter, Aston Villa], [Dortmund, Real Madrid], [Dortmund, Atlético Madrid], [Dortmund, Sporting CP],
    [Dortmund, Girona], [RB Leipzig, Inter], [RB Leipzig, Juventus], [RB Leipzig, Red Star Belgrade],
    [RB Leipzig, Slovan Bratislava], [Barcelona, Dortmund], [Barcelona, Milan], [Barcelona, Lille],
    [Barcelona, Brest], [Leverkusen, Barcelona], [Leverkusen, Atalanta], [Leverkusen, Salzburg],
    [Leverkusen, Sparta Prague], [Atlético Madrid, Man City], [Atlético Madrid, Juventus],
    [Atlético Madrid, Red Star Belgrade], [Atlético Madrid, Bologna], [Atalanta, Bayern Munich],
    [Atalanta, Atlético Madrid], [Atalanta, Celtic], [Atalanta, Aston Villa], [Juventus, Real Madrid],
    [Juventus, Benfica], [Juventus, Sporting CP], [Juventus, Slovan Bratislava], [Benfica, Paris SG],
    [Benfica, Leverkusen], [Benfica, Feyenoord], [Benfica, Stuttgart], [Arsenal, Inter], [Arsenal, Milan],
    [Arsenal, Lille], [Arsenal, Girona], [Club Brugge, RB Leipzig], [Club Brugge, Shakhtar Donetsk],
    [Club Brugge, Dinamo Zagreb], [Club Brugge, Sturm Graz], [Shakhtar Donetsk, Liverpool],
    [Shakhtar Donetsk, Arsenal], [Shakhtar Donetsk, Young Boys], [Shakhtar Donetsk, Monaco],
    [Milan, Dortmund], [Milan, Club Brugge], [Milan, PSV], [Milan, Brest], [Feyenoord, Inter],
    [Feyenoord, Leverkusen], [Feyenoord, Sporting CP], [Feyenoord, Stuttgart], [Sporting CP, RB Leipzig],
    [Sporting CP, Atlético Madrid], [Sporting CP, Red Star Belgrade], [Sporting CP, Girona], [PSV, Barcelona],
    [PSV, Club Brugge], [PSV, Celtic], [PSV, Aston Villa], [Dinamo Zagreb, Paris SG],
    [Dinamo Zagreb, Benfica], [Dinamo Zagreb, Young Boys], [Dinamo Zagreb, Bologna], [Salzburg, Man City],
    [Salzburg, Atalanta], [Salzburg, PSV], [Salzburg, Monaco], [Lille, Dortmund], [Lille, Shakhtar Donetsk],
    [Lille, Dinamo Zagreb], [Lille, Slovan Bratislava], [Red Star Belgrade, Liverpool],
    [Red Star Belgrade, Arsenal], [Red Star Belgrade, Feyenoord], [Red Star Belgrade, Sparta Prague],
    [Young Boys, Bayern Munich], [Young Boys, Milan], [Young Boys, Salzburg], [Young Boys, Brest],
    [Celtic, Real Madrid], [Celtic, Juventus], [Celtic, Lille], [Celtic, Sturm Graz],
    [Slovan Bratislava, Liverpool], [Slovan Bratislava, Shakhtar Donetsk], [Slovan Bratislava, Celtic],
    [Slovan Bratislava, Sparta Prague], [Monaco, Barcelona], [Monaco, Atlético Madrid],
    [Monaco, Dinamo Zagreb], [Monaco, Stuttgart], [Sparta Prague, RB Leipzig], [Sparta Prague, Arsenal],
    [Sparta Prague, Young Boys], [Sparta Prague, Sturm Graz], [Aston Villa, Bayern Munich],
    [Aston Villa, Juventus], [Aston Villa, Salzburg], [Aston Villa, Brest], [Bologna, Paris SG],
    [Bologna, Club Brugge], [Bologna, Lille], [Bologna, Monaco], [Girona, Man City], [Girona, Milan],
    [Girona, Red Star Belgrade], [Girona, Slovan Bratislava], [Stuttgart, Inter], [Stuttgart, Atalanta],
    [Stuttgart, PSV], [Stuttgart, Girona], [Sturm Graz, Dortmund], [Sturm Graz, Leverkusen],
    [Sturm Graz, Sporting CP], [Sturm Graz, Aston Villa], [Brest, Real Madrid], [Brest, Benfica],
    [Brest, Feyenoord], [Brest, Bologna],
    ]

knockout:  # the first-named team hosts the first leg
  - name: play_off
    legs: 2
    ties: [[17, 15], [23, 9], [19, 13], [21, 11], [18, 16], [24, 10], [20, 14], [22, 12]]
    draw: [[9, 10], [11, 12], [13, 14], [15, 16], [17, 18], [19, 20], [21, 22], [23, 24]]
  - name: round_of_16
    legs: 2
    ties: [
      [winner 1, 1], [winner 2, 7], [winner 3, 3], [winner 4, 5],
      [winner 5, 2], [winner 6, 8], [winner 7, 4], [winner 8, 6],
      ]
    draw: [[1, 2], [3, 4], [5, 6], [7, 8]]
  - name: quarter_final
    legs: 2
    draw: [[winner 1, winner 2], [winner 3, winner 4], [winner 5, winner 6], [winner 7, winner 8]]
  - name: semi_final
    legs: 2
    draw: [[winner 1, winner 2], [winner 3, winner 4]]
  - name: final

name: worldcup-2026
title: World Cup 2026
competition: FIFA World Cup
gender: men
start: 2026-06-11
end: 2026-07-19
hosts: [Canada, Mexico, United States]
assumptions:
  - The match for third place is taken to have extra time.

groups:  # in the last round, the first meets the fourth and the second the third
  A: [Mexico, South Africa, South Korea, Czech Republic]
  B: [Canada, Bosnia and Herzegovina, Qatar, Switzerland]
  C: [Brazil, Morocco, Haiti, Scotland]
  D: [United States, Paraguay, Australia, Turkey]
  E: [Germany, Curaçao, Ivory Coast, Ecuador]
  F: [Netherlands, Japan, Sweden, Tunisia]
  G: [Belgium, Egypt, Iran, New Zealand]
  H: [Spain, Cape Verde, Saudi Arabia, Uruguay]
  I: [France, Senegal, Iraq, Norway]
  J: [Argentina, Algeria, Austria, Jordan]
  K: [Portugal, DR Congo, Uzbekistan, Colombia]
  L: [England, Croatia, Ghana, Panama]

group_stage:
  # Give the FIFA ranking as `ranking` to use it; lots are drawn otherwise.
  tie_breakers: [
    head_to_head_points, head_to_head_goal_difference, head_to_head_goals, goal_difference, goals, cards,
    ranking,
    ]
  reapply: any
  calendar:
    2026-06-11: [Mexico v South Africa, South Korea v Czech Republic]
    2026-06-12: [Canada v Bosnia and Herzegovina, United States v Paraguay]
    2026-06-13: [Qatar v Switzerland, Brazil v Morocco, Haiti v Scotland, Australia v Turkey]
    2026-06-14: [Germany v Curaçao, Ivory Coast v Ecuador, Netherlands v Japan, Sweden v Tunisia]
    2026-06-15: [Belgium v Egypt, Iran v New Zealand, Spain v Cape Verde, Saudi Arabia v Uruguay]
    2026-06-16: [France v Senegal, Iraq v Norway, Argentina v Algeria, Austria v Jordan]
    2026-06-17: [Portugal v DR Congo, Uzbekistan v Colombia, England v Croatia, Ghana v Panama]
    2026-06-18: [
      Czech Republic v South Africa, Mexico v South Korea, Switzerland v Bosnia and Herzegovina,
      Canada v Qatar,
      ]
    2026-06-19: [Scotland v Morocco, Brazil v Haiti, United States v Australia, Turkey v Paraguay]
    2026-06-20: [Germany v Ivory Coast, Ecuador v Curaçao, Netherlands v Sweden, Tunisia v Japan]
    2026-06-21: [Belgium v Iran, New Zealand v Egypt, Spain v Saudi Arabia, Uruguay v Cape Verde]
    2026-06-22: [France v Iraq, Norway v Senegal, Argentina v Austria, Jordan v Algeria]
    2026-06-23: [Portugal v Uzbekistan, Colombia v DR Congo, England v Ghana, Panama v Croatia]
    2026-06-24: [
      Mexico v Czech Republic, South Africa v South Korea, Canada v Switzerland,
      Bosnia and Herzegovina v Qatar, Scotland v Brazil, Morocco v Haiti,
      ]
    2026-06-25: [
      United States v Turkey, Paraguay v Australia, Curaçao v Ivory Coast, Ecuador v Germany, Japan v Sweden,
      Tunisia v Netherlands,
      ]
    2026-06-26: [
      Egypt v Iran, New Zealand v Belgium, Cape Verde v Saudi Arabia, Uruguay v Spain, Norway v France,
      Senegal v Iraq,
      ]
    2026-06-27: [
      Algeria v Austria, Jordan v Argentina, Colombia v Portugal, DR Congo v Uzbekistan, Panama v England,
      Croatia v Ghana,
      ]

knockout:
  - name: round_of_32
    ties: [
      [1E, best], [1I, best], [2A, 2B], [1F, 2C], [2K, 2L], [1H, 2J], [1D, best], [1G, best], [1C, 2F],
      [2E, 2I], [1A, best], [1L, best], [1J, 2H], [2D, 2G], [1B, best], [1K, best],
      ]
    venues: [
      United States, United States, United States, Mexico, Canada, United States, United States,
      United States, United States, United States, Mexico, United States, United States, United States,
      Canada, United States,
      ]
    dates: [
      2026-06-29, 2026-06-30, 2026-06-28, 2026-06-29, 2026-07-02, 2026-07-02, 2026-07-01, 2026-07-01,
      2026-06-29, 2026-06-30, 2026-06-30, 2026-07-01, 2026-07-03, 2026-07-03, 2026-07-02, 2026-07-03,
      ]
  - name: round_of_16
    venues: [
      United States, United States, United States, United States, United States, Mexico, United States,
      Canada,
      ]
    dates: [2026-07-04, 2026-07-04, 2026-07-06, 2026-07-06, 2026-07-05, 2026-07-05, 2026-07-07, 2026-07-07]
  - name: quarter_final
    venues: United States
    dates: [2026-07-09, 2026-07-10, 2026-07-11, 2026-07-11]
  - name: semi_final
    venues: United States
    dates: [2026-07-14, 2026-07-15]
  - name: third_place
    ties: [[loser 1, loser 2]]
    venues: United States
    dates: 2026-07-18
  - name: final
    venues: United States
    dates: 2026-07-19

best_placed:
  advance: 8
  tie_breakers: [goal_difference, goals, cards, ranking]
  opponents: [1A, 1B, 1D, 1E, 1G, 1I, 1K, 1L]
  table: [
    HGBCAFDE, CGBDAFEI, CGBDAFEJ, CGBDAFEK, CGBDAFLE, HEBCAFDI, HJBCAFDE, HEBCAFDK, HFBCADLE, CJBDAFEI,
    CEBDAFIK, CEBDAFLI, CJBDAFEK, CJBDAFLE, CEBDAFLK, HGBCADEI, HGBCADEJ, HGBCADEK, HGBCADLE, EGBCADIJ,
    EGBCADIK, EGBCADLI, EGBCADJK, EGBCADLJ, EGBCADLK, HJBCADEI, HEBCADIK, HEBCADLI, HJBCADEK, HJBCADLE,
    HEBCADLK, EJBCADIK, EJBCADLI, EIBCADLK, EJBCADLK, HGBCAFDI, HGBCAFDJ, HGBCAFDK, CGBDAFLH, CGBDAFIJ,
    CGBDAFIK, CGBDAFLI, CGBDAFJK, CGBDAFLJ, CGBDAFLK, HJBCAFDI, HFBCADIK, HFBCADLI, HJBCAFDK, CJBDAFLH,
    HFBCADLK, CJBDAFIK, CJBDAFLI, CIBDAFLK, CJBDAFLK, HGBCADIJ, HGBCADIK, HGBCADLI, HGBCADJK, HGBCADLJ,
    HGBCADLK, CJBDAGIK, CJBDAGLI, IGBCADLK, CJBDAGLK, HJBCADIK, HJBCADLI, HIBCADLK, HJBCADLK, IJBCADLK,
    HGBCAFEI, HGBCAFEJ, HGBCAFEK, HGBCAFLE, EGBCAFIJ, EGBCAFIK, EGBCAFLI, EGBCAFJK, EGBCAFLJ, EGBCAFLK,
    HJBCAFEI, HEBCAFIK, HEBCAFLI, HJBCAFEK, HJBCAFLE, HEBCAFLK, EJBCAFIK, EJBCAFLI, EIBCAFLK, EJBCAFLK,
    HJBCAGEI, EGBCAHIK, EGBCAHLI, HJBCAGEK, HJBCAGLE, EGBCAHLK, EJBCAGIK, EJBCAGLI, EGBAICLK, EJBCAGLK,
    EJBCAHIK, EJBCAHLI, EIBCAHLK, EJBCAHLK, EJBAICLK, HGBCAFIJ, HGBCAFIK, HGBCAFLI, HGBCAFJK, HGBCAFLJ,
    HGBCAFLK, CJBFAGIK, CJBFAGLI, IGBCAFLK, CJBFAGLK, HJBCAFIK, HJBCAFLI, HIBCAFLK, HJBCAFLK, IJBCAFLK,
    HJBCAGIK, HJBCAGLI, IGBCAHLK, HJBCAGLK, IJBCAGLK, IJBCAHLK, HGBDAFEI, HGBDAFEJ, HGBDAFEK, HGBDAFLE,
    EGBDAFIJ, EGBDAFIK, EGBDAFLI, EGBDAFJK, EGBDAFLJ, EGBDAFLK, HJBDAFEI, HEBDAFIK, HEBDAFLI, HJBDAFEK,
    HJBDAFLE, HEBDAFLK, EJBDAFIK, EJBDAFLI, EIBDAFLK, EJBDAFLK, HJBDAGEI, EGBDAHIK, EGBDAHLI, HJBDAGEK,
    HJBDAGLE, EGBDAHLK, EJBDAGIK, EJBDAGLI, EGBAIDLK, EJBDAGLK, EJBDAHIK, EJBDAHLI, EIBDAHLK, EJBDAHLK,
    EJBAIDLK, HGBDAFIJ, HGBDAFIK, HGBDAFLI, HGBDAFJK, HGBDAFLJ, HGBDAFLK, FJBDAGIK, FJBDAGLI, IGBDAFLK,
    FJBDAGLK, HJBDAFIK, HJBDAFLI, HIBDAFLK, HJBDAFLK, IJBDAFLK, HJBDAGIK, HJBDAGLI, IGBDAHLK, HJBDAGLK,
    IJBDAGLK, IJBDAHLK, HJBFAGEI, EGBFAHIK, EGBFAHLI, HJBFAGEK, HJBFAGLE, EGBFAHLK, EJBFAGIK, EJBFAGLI,
    EGBAIFLK, EJBFAGLK, EJBFAHIK, EJBFAHLI, EIBFAHLK, EJBFAHLK, EJBAIFLK, EJBAHGIK, EJBAHGLI, EGBAIHLK,
    EJBAHGLK, EJBAIGLK, EJBAIHLK, HJBFAGIK, HJBFAGLI, HGBAIFLK, HJBFAGLK, IJBFAGLK, HJBAIFLK, HJBAIGLK,
    HGECAFDI, HGJCAFDE, HGECAFDK, HGFCADLE, CGJDAFEI, CGEDAFIK, CGEDAFLI, CGJDAFEK, CGJDAFLE, CGEDAFLK,
    HJECAFDI, HEFCADIK, HEFCADLI, HJECAFDK, HJFCADLE, HEFCADLK, CJEDAFIK, CJEDAFLI, CEIDAFLK, CJEDAFLK,
    HGJCADEI, HGECADIK, HGECADLI, HGJCADEK, HGJCADLE, HGECADLK, EGJCADIK, EGJCADLI, EGICADLK, EGJCADLK,
    HJECADIK, HJECADLI, HEICADLK, HJECADLK, EJICADLK, HGJCAFDI, HGFCADIK, HGFCADLI, HGJCAFDK, CGJDAFLH,
    HGFCADLK, CGJDAFIK, CGJDAFLI, CGIDAFLK, CGJDAFLK, HJFCADIK, HJFCADLI, HFICADLK, HJFCADLK, CJIDAFLK,
    HGJCADIK, HGJCADLI, HGICADLK, HGJCADLK, IGJCADLK, HJICADLK, HGJCAFEI, HGECAFIK, HGECAFLI, HGJCAFEK,
    HGJCAFLE, HGECAFLK, EGJCAFIK, EGJCAFLI, EGICAFLK, EGJCAFLK, HJECAFIK, HJECAFLI, HEICAFLK, HJECAFLK,
    EJICAFLK, EGJCAHIK, EGJCAHLI, EGICAHLK, EGJCAHLK, EJICAGLK, EJICAHLK, HGJCAFIK, HGJCAFLI, HGICAFLK,
    HGJCAFLK, IGJCAFLK, HJICAFLK, HJICAGLK, HGJDAFEI, HGEDAFIK, HGEDAFLI, HGJDAFEK, HGJDAFLE, HGEDAFLK,
    EGJDAFIK, EGJDAFLI, EGIDAFLK, EGJDAFLK, HJEDAFIK, HJEDAFLI, HEIDAFLK, HJEDAFLK, EJIDAFLK, EGJDAHIK,
    EGJDAHLI, EGIDAHLK, EGJDAHLK, EJIDAGLK, EJIDAHLK, HGJDAFIK, HGJDAFLI, HGIDAFLK, HGJDAFLK, IGJDAFLK,
    HJIDAFLK, HJIDAGLK, EGJFAHIK, EGJFAHLI, EGIFAHLK, EGJFAHLK, EJIFAGLK, EJIFAHLK, EJIAHGLK, HJIFAGLK,
    CGBDHFEI, HGBCJFDE, CGBDHFEK, CGBDHFLE, CGBDJFEI, CGBDEFIK, CGBDEFLI, CGBDJFEK, CGBDJFLE, CGBDEFLK,
    CJBDHFEI, CEBDHFIK, CEBDHFLI, CJBDHFEK, CJBDHFLE, CEBDHFLK, CJBDEFIK, CJBDEFLI, CEBDIFLK, CJBDEFLK,
    HGBCJDEI, EGBCHDIK, EGBCHDLI, HGBCJDEK, HGBCJDLE, EGBCHDLK, EGBCJDIK, EGBCJDLI, EGBCIDLK, EGBCJDLK,
    EJBCHDIK, EJBCHDLI, EIBCHDLK, EJBCHDLK, EJBCIDLK, HGBCJFDI, CGBDHFIK, CGBDHFLI, HGBCJFDK, CGBDHFLJ,
    CGBDHFLK, CGBDJFIK, CGBDJFLI, CGBDIFLK, CGBDJFLK, CJBDHFIK, CJBDHFLI, CIBDHFLK, CJBDHFLK, CJBDIFLK,
    HGBCJDIK, HGBCJDLI, HGBCIDLK, HGBCJDLK, IGBCJDLK, HJBCIDLK, HGBCJFEI, EGBCHFIK, EGBCHFLI, HGBCJFEK,
    HGBCJFLE, EGBCHFLK, EGBCJFIK, EGBCJFLI, EGBCIFLK, EGBCJFLK, EJBCHFIK, EJBCHFLI, EIBCHFLK, EJBCHFLK,
    EJBCIFLK, EJBCHGIK, EJBCHGLI, EGBCIHLK, EJBCHGLK, EJBCIGLK, EJBCIHLK, HGBCJFIK, HGBCJFLI, HGBCIFLK,
    HGBCJFLK, IGBCJFLK, HJBCIFLK, HJBCIGLK, HGBDJFEI, EGBDHFIK, EGBDHFLI, HGBDJFEK, HGBDJFLE, EGBDHFLK,
    EGBDJFIK, EGBDJFLI, EGBDIFLK, EGBDJFLK, EJBDHFIK, EJBDHFLI, EIBDHFLK, EJBDHFLK, EJBDIFLK, EJBDHGIK,
    EJBDHGLI, EGBDIHLK, EJBDHGLK, EJBDIGLK, EJBDIHLK, HGBDJFIK, HGBDJFLI, HGBDIFLK, HGBDJFLK, IGBDJFLK,
    HJBDIFLK, HJBDIGLK, EJBFHGIK, EJBFHGLI, EGBFIHLK, EJBFHGLK, EJBFIGLK, EJBFIHLK, EJIBHGLK, HJBFIGLK,
    CGJDHFEI, CGEDHFIK, CGEDHFLI, CGJDHFEK, CGJDHFLE, CGEDHFLK, CGEDJFIK, CGEDJFLI, CGEDIFLK, CGEDJFLK,
    CJEDHFIK, CJEDHFLI, CEIDHFLK, CJEDHFLK, CJEDIFLK, EGJCHDIK, EGJCHDLI, EGICHDLK, EGJCHDLK, EGICJDLK,
    EJICHDLK, CGJDHFIK, CGJDHFLI, CGIDHFLK, CGJDHFLK, CGIDJFLK, CJIDHFLK, HGICJDLK, EGJCHFIK, EGJCHFLI,
    EGICHFLK, EGJCHFLK, EGICJFLK, EJICHFLK, EJICHGLK, HGICJFLK, EGJDHFIK, EGJDHFLI, EGIDHFLK, EGJDHFLK,
    EGIDJFLK, EJIDHFLK, EJIDHGLK, HGIDJFLK, EJIFHGLK,
    ]

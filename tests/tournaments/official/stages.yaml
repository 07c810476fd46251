# Official group orders of competitions with several stages, and their pairings, the winner first.

worldcup-1974:
  group:
    1: [German DR, Germany, Chile, Australia]
    2: [Yugoslavia, Brazil, Scotland, DR Congo]
    3: [Netherlands, Sweden, Bulgaria, Uruguay]
    4: [Poland, Argentina, Italy, Haiti]
  second_group:
    A: [Netherlands, Brazil, German DR, Argentina]
    B: [Germany, Poland, Sweden, Yugoslavia]
  rounds:
    third_place: [[Poland, Brazil]]
    final: [[Germany, Netherlands]]

worldcup-1978:
  group:
    1: [Italy, Argentina, France, Hungary]
    2: [Poland, Germany, Tunisia, Mexico]
    3: [Austria, Brazil, Spain, Sweden]
    4: [Peru, Netherlands, Scotland, Iran]
  second_group:
    A: [Netherlands, Italy, Germany, Austria]
    B: [Argentina, Brazil, Poland, Peru]
  rounds:
    third_place: [[Brazil, Italy]]
    final: [[Argentina, Netherlands]]

worldcup-1982:
  group:
    1: [Poland, Italy, Cameroon, Peru]
    2: [Germany, Austria, Algeria, Chile]
    3: [Belgium, Argentina, Hungary, El Salvador]
    4: [England, France, Czechoslovakia, Kuwait]
    5: [Northern Ireland, Spain, Yugoslavia, Honduras]
    6: [Brazil, Russia, Scotland, New Zealand]
  second_group:
    A: [Poland, Russia, Belgium]
    B: [Germany, England, Spain]
    C: [Italy, Brazil, Argentina]
    D: [France, Austria, Northern Ireland]
  rounds:
    semi_final: [[Germany, France], [Italy, Poland]]
    third_place: [[Poland, France]]
    final: [[Italy, Germany]]

euro-2016-qualifying:
  group:
    A: [Czech Republic, Iceland, Turkey, Netherlands, Kazakhstan, Latvia]
    B: [Belgium, Wales, Bosnia and Herzegovina, Israel, Cyprus, Andorra]
    C: [Spain, Slovakia, Ukraine, Belarus, Luxembourg, North Macedonia]
    D: [Germany, Poland, Republic of Ireland, Scotland, Georgia, Gibraltar]
    E: [England, Switzerland, Slovenia, Estonia, Lithuania, San Marino]
    F: [Northern Ireland, Romania, Hungary, Finland, Faroe Islands, Greece]
    G: [Austria, Russia, Sweden, Montenegro, Liechtenstein, Moldova]
    H: [Italy, Croatia, Norway, Bulgaria, Azerbaijan, Malta]
    I: [Portugal, Albania, Denmark, Serbia, Armenia]

worldcup-2018-qualifying-uefa:
  group:
    A: [France, Sweden, Netherlands, Bulgaria, Luxembourg, Belarus]
    B: [Portugal, Switzerland, Hungary, Faroe Islands, Latvia, Andorra]
    C: [Germany, Northern Ireland, Czech Republic, Norway, Azerbaijan, San Marino]
    D: [Serbia, Republic of Ireland, Wales, Austria, Georgia, Moldova]
    E: [Poland, Denmark, Montenegro, Romania, Armenia, Kazakhstan]
    F: [England, Slovakia, Scotland, Slovenia, Lithuania, Malta]
    G: [Spain, Italy, Albania, Israel, North Macedonia, Liechtenstein]
    H: [Belgium, Greece, Bosnia and Herzegovina, Estonia, Cyprus, Gibraltar]
    I: [Iceland, Croatia, Ukraine, Turkey, Finland, Kosovo]

worldcup-2026-qualifying-uefa:
  group:
    A: [Germany, Slovakia, Northern Ireland, Luxembourg]
    B: [Switzerland, Kosovo, Slovenia, Sweden]
    C: [Scotland, Denmark, Greece, Belarus]
    D: [France, Ukraine, Iceland, Azerbaijan]
    E: [Spain, Turkey, Georgia, Bulgaria]
    F: [Portugal, Republic of Ireland, Hungary, Armenia]
    G: [Netherlands, Poland, Finland, Malta, Lithuania]
    H: [Austria, Bosnia and Herzegovina, Romania, Cyprus, San Marino]
    I: [Norway, Italy, Israel, Estonia, Moldova]
    J: [Belgium, Wales, North Macedonia, Kazakhstan, Liechtenstein]
    K: [England, Albania, Serbia, Latvia, Andorra]
    L: [Croatia, Czech Republic, Faroe Islands, Montenegro, Gibraltar]

nations-league-2024-25:
  group:
    A1: [Portugal, Croatia, Scotland, Poland]
    A2: [France, Italy, Belgium, Israel]
    A3: [Germany, Netherlands, Hungary, Bosnia and Herzegovina]
    A4: [Spain, Denmark, Serbia, Switzerland]
    B1: [Czech Republic, Ukraine, Georgia, Albania]
    B2: [England, Greece, Republic of Ireland, Finland]
    B3: [Norway, Austria, Slovenia, Kazakhstan]
    B4: [Wales, Turkey, Iceland, Montenegro]
    C1: [Sweden, Slovakia, Estonia, Azerbaijan]
    C2: [Romania, Kosovo, Cyprus, Lithuania]
    C3: [Northern Ireland, Bulgaria, Belarus, Luxembourg]
    C4: [North Macedonia, Armenia, Faroe Islands, Latvia]
    D1: [San Marino, Gibraltar, Liechtenstein]
    D2: [Moldova, Malta, Andorra]

# Each edition's official group orders, and its knockout pairings with the team that went on named first.
# `last_round` is group A as first against fourth and second against third on its last day.

afcon-2023:
  groups:
    A: [Equatorial Guinea, Nigeria, Ivory Coast, Guinea-Bissau]
    B: [Cape Verde, Egypt, Ghana, Mozambique]
    C: [Senegal, Cameroon, Guinea, Gambia]
    D: [Angola, Burkina Faso, Mauritania, Algeria]
    E: [Mali, South Africa, Namibia, Tunisia]
    F: [Morocco, DR Congo, Zambia, Tanzania]
  last_round: [Guinea-Bissau, Ivory Coast, Equatorial Guinea, Nigeria]
  rounds:
    round_of_16: [
      [Angola, Namibia], [Cape Verde, Mauritania], [DR Congo, Egypt], [Guinea, Equatorial Guinea],
      [Ivory Coast, Senegal], [Mali, Burkina Faso], [Nigeria, Cameroon], [South Africa, Morocco],
      ]
    quarter_final: [
      [DR Congo, Guinea], [Ivory Coast, Mali], [Nigeria, Angola], [South Africa, Cape Verde],
      ]
    semi_final: [[Ivory Coast, DR Congo], [Nigeria, South Africa]]
    third_place: [[South Africa, DR Congo]]
    final: [[Ivory Coast, Nigeria]]

asiancup-2023:
  groups:
    A: [Qatar, Tajikistan, China, Lebanon]
    B: [Australia, Uzbekistan, Syria, India]
    C: [Iran, United Arab Emirates, Palestine, Hong Kong]
    D: [Iraq, Japan, Indonesia, Vietnam]
    E: [Bahrain, South Korea, Jordan, Malaysia]
    F: [Saudi Arabia, Thailand, Oman, Kyrgyzstan]
  last_round: [Qatar, Tajikistan, Lebanon, China]
  rounds:
    round_of_16: [
      [Australia, Indonesia], [Iran, Syria], [Japan, Bahrain], [Jordan, Iraq], [Qatar, Palestine],
      [South Korea, Saudi Arabia], [Tajikistan, United Arab Emirates], [Uzbekistan, Thailand],
      ]
    quarter_final: [[Iran, Japan], [Jordan, Tajikistan], [Qatar, Uzbekistan], [South Korea, Australia]]
    semi_final: [[Jordan, South Korea], [Qatar, Iran]]
    final: [[Qatar, Jordan]]

copa-america-2024:
  groups:
    A: [Argentina, Canada, Chile, Peru]
    B: [Venezuela, Ecuador, Mexico, Jamaica]
    C: [Uruguay, Panama, United States, Bolivia]
    D: [Colombia, Brazil, Costa Rica, Paraguay]
  last_round: [Argentina, Canada, Chile, Peru]
  rounds:
    quarter_final: [[Argentina, Ecuador], [Canada, Venezuela], [Colombia, Panama], [Uruguay, Brazil]]
    semi_final: [[Argentina, Canada], [Colombia, Uruguay]]
    third_place: [[Uruguay, Canada]]
    final: [[Argentina, Colombia]]

euro-2004:
  groups:
    A: [Portugal, Greece, Spain, Russia]
    B: [France, England, Croatia, Switzerland]
    C: [Sweden, Denmark, Italy, Bulgaria]
    D: [Czech Republic, Netherlands, Germany, Latvia]
  last_round: [Portugal, Russia, Greece, Spain]
  rounds:
    quarter_final: [
      [Czech Republic, Denmark], [Greece, France], [Netherlands, Sweden], [Portugal, England],
      ]
    semi_final: [[Greece, Czech Republic], [Portugal, Netherlands]]
    final: [[Greece, Portugal]]

euro-2008:
  groups:
    A: [Portugal, Turkey, Czech Republic, Switzerland]
    B: [Croatia, Germany, Austria, Poland]
    C: [Netherlands, Italy, Romania, France]
    D: [Spain, Russia, Sweden, Greece]
  last_round: [Switzerland, Turkey, Czech Republic, Portugal]
  rounds:
    quarter_final: [[Germany, Portugal], [Russia, Netherlands], [Spain, Italy], [Turkey, Croatia]]
    semi_final: [[Germany, Turkey], [Spain, Russia]]
    final: [[Spain, Germany]]

euro-2012:
  groups:
    A: [Czech Republic, Greece, Russia, Poland]
    B: [Germany, Portugal, Denmark, Netherlands]
    C: [Spain, Italy, Croatia, Republic of Ireland]
    D: [England, France, Ukraine, Sweden]
  last_round: [Greece, Poland, Czech Republic, Russia]
  rounds:
    quarter_final: [[Germany, Greece], [Italy, England], [Portugal, Czech Republic], [Spain, France]]
    semi_final: [[Italy, Germany], [Spain, Portugal]]
    final: [[Spain, Italy]]

euro-2016:
  groups:
    A: [France, Switzerland, Albania, Romania]
    B: [Wales, England, Slovakia, Russia]
    C: [Germany, Poland, Northern Ireland, Ukraine]
    D: [Croatia, Spain, Turkey, Czech Republic]
    E: [Italy, Belgium, Republic of Ireland, Sweden]
    F: [Hungary, Iceland, Portugal, Austria]
  last_round: [France, Romania, Albania, Switzerland]
  rounds:
    round_of_16: [
      [Belgium, Hungary], [France, Republic of Ireland], [Germany, Slovakia], [Iceland, England],
      [Italy, Spain], [Poland, Switzerland], [Portugal, Croatia], [Wales, Northern Ireland],
      ]
    quarter_final: [[France, Iceland], [Germany, Italy], [Portugal, Poland], [Wales, Belgium]]
    semi_final: [[France, Germany], [Portugal, Wales]]
    final: [[Portugal, France]]

euro-2020:
  groups:
    A: [Italy, Wales, Switzerland, Turkey]
    B: [Belgium, Denmark, Finland, Russia]
    C: [Netherlands, Austria, Ukraine, North Macedonia]
    D: [England, Croatia, Czech Republic, Scotland]
    E: [Sweden, Spain, Slovakia, Poland]
    F: [France, Germany, Portugal, Hungary]
  last_round: [Italy, Switzerland, Turkey, Wales]
  rounds:
    round_of_16: [
      [Belgium, Portugal], [Czech Republic, Netherlands], [Denmark, Wales], [England, Germany],
      [Italy, Austria], [Spain, Croatia], [Switzerland, France], [Ukraine, Sweden],
      ]
    quarter_final: [
      [Denmark, Czech Republic], [England, Ukraine], [Italy, Belgium], [Spain, Switzerland],
      ]
    semi_final: [[England, Denmark], [Italy, Spain]]
    final: [[Italy, England]]

euro-2024:
  groups:
    A: [Germany, Switzerland, Hungary, Scotland]
    B: [Spain, Italy, Croatia, Albania]
    C: [England, Denmark, Slovenia, Serbia]
    D: [Austria, France, Netherlands, Poland]
    E: [Romania, Belgium, Slovakia, Ukraine]
    F: [Portugal, Turkey, Georgia, Czech Republic]
  last_round: [Germany, Scotland, Hungary, Switzerland]
  rounds:
    round_of_16: [
      [England, Slovakia], [France, Belgium], [Germany, Denmark], [Netherlands, Romania],
      [Portugal, Slovenia], [Spain, Georgia], [Switzerland, Italy], [Turkey, Austria],
      ]
    quarter_final: [[England, Switzerland], [France, Portugal], [Netherlands, Turkey], [Spain, Germany]]
    semi_final: [[England, Netherlands], [Spain, France]]
    final: [[Spain, England]]

womens-worldcup-2023:
  groups:
    A: [Switzerland, Norway, New Zealand, Philippines]
    B: [Australia, Nigeria, Canada, Republic of Ireland]
    C: [Japan, Spain, Zambia, Costa Rica]
    D: [England, Denmark, China PR, Haiti]
    E: [Netherlands, United States, Portugal, Vietnam]
    F: [France, Jamaica, Brazil, Panama]
    G: [Sweden, South Africa, Italy, Argentina]
    H: [Colombia, Morocco, Germany, South Korea]
  last_round: [New Zealand, Norway, Philippines, Switzerland]
  rounds:
    round_of_16: [
      [Australia, Denmark], [Colombia, Jamaica], [England, Nigeria], [France, Morocco], [Japan, Norway],
      [Netherlands, South Africa], [Spain, Switzerland], [Sweden, United States],
      ]
    quarter_final: [[Australia, France], [England, Colombia], [Spain, Netherlands], [Sweden, Japan]]
    semi_final: [[England, Australia], [Spain, Sweden]]
    third_place: [[Sweden, Australia]]
    final: [[Spain, England]]

worldcup-1998:
  groups:
    A: [Brazil, Norway, Morocco, Scotland]
    B: [Italy, Chile, Austria, Cameroon]
    C: [France, Denmark, South Africa, Saudi Arabia]
    D: [Nigeria, Paraguay, Spain, Bulgaria]
    E: [Netherlands, Mexico, Belgium, South Korea]
    F: [Germany, Serbia, Iran, United States]
    G: [Romania, England, Colombia, Tunisia]
    H: [Argentina, Croatia, Jamaica, Japan]
  last_round: [Brazil, Scotland, Morocco, Norway]
  rounds:
    round_of_16: [
      [Argentina, England], [Brazil, Chile], [Croatia, Romania], [Denmark, Nigeria], [France, Paraguay],
      [Germany, Mexico], [Italy, Norway], [Netherlands, Serbia],
      ]
    quarter_final: [[Brazil, Denmark], [Croatia, Germany], [France, Italy], [Netherlands, Argentina]]
    semi_final: [[Brazil, Netherlands], [France, Croatia]]
    third_place: [[Croatia, Netherlands]]
    final: [[France, Brazil]]

worldcup-2002:
  groups:
    A: [Denmark, Senegal, Uruguay, France]
    B: [Spain, Paraguay, South Africa, Slovenia]
    C: [Brazil, Turkey, Costa Rica, China]
    D: [South Korea, United States, Portugal, Poland]
    E: [Germany, Republic of Ireland, Cameroon, Saudi Arabia]
    F: [Sweden, England, Argentina, Nigeria]
    G: [Mexico, Italy, Croatia, Ecuador]
    H: [Japan, Belgium, Russia, Tunisia]
  last_round: [Denmark, Senegal, Uruguay, France]
  rounds:
    round_of_16: [
      [Brazil, Belgium], [England, Denmark], [Germany, Paraguay], [Senegal, Sweden], [South Korea, Italy],
      [Spain, Republic of Ireland], [Turkey, Japan], [United States, Mexico],
      ]
    quarter_final: [[Brazil, England], [Germany, United States], [South Korea, Spain], [Turkey, Senegal]]
    semi_final: [[Brazil, Turkey], [Germany, South Korea]]
    third_place: [[Turkey, South Korea]]
    final: [[Brazil, Germany]]

worldcup-2006:
  groups:
    A: [Germany, Ecuador, Poland, Costa Rica]
    B: [England, Sweden, Paraguay, Trinidad and Tobago]
    C: [Argentina, Netherlands, Ivory Coast, Serbia]
    D: [Portugal, Mexico, Angola, Iran]
    E: [Italy, Ghana, Czech Republic, United States]
    F: [Brazil, Australia, Croatia, Japan]
    G: [Switzerland, France, South Korea, Togo]
    H: [Spain, Ukraine, Tunisia, Saudi Arabia]
  last_round: [Costa Rica, Germany, Ecuador, Poland]
  rounds:
    round_of_16: [
      [Argentina, Mexico], [Brazil, Ghana], [England, Ecuador], [France, Spain], [Germany, Sweden],
      [Italy, Australia], [Portugal, Netherlands], [Ukraine, Switzerland],
      ]
    quarter_final: [[France, Brazil], [Germany, Argentina], [Italy, Ukraine], [Portugal, England]]
    semi_final: [[France, Portugal], [Italy, Germany]]
    third_place: [[Germany, Portugal]]
    final: [[Italy, France]]

worldcup-2010:
  groups:
    A: [Uruguay, Mexico, South Africa, France]
    B: [Argentina, South Korea, Greece, Nigeria]
    C: [United States, England, Slovenia, Algeria]
    D: [Germany, Ghana, Australia, Serbia]
    E: [Netherlands, Japan, Denmark, Cameroon]
    F: [Paraguay, Slovakia, New Zealand, Italy]
    G: [Brazil, Portugal, Ivory Coast, North Korea]
    H: [Spain, Chile, Switzerland, Honduras]
  last_round: [Mexico, South Africa, France, Uruguay]
  rounds:
    round_of_16: [
      [Argentina, Mexico], [Brazil, Chile], [Germany, England], [Ghana, United States],
      [Netherlands, Slovakia], [Paraguay, Japan], [Spain, Portugal], [Uruguay, South Korea],
      ]
    quarter_final: [[Germany, Argentina], [Netherlands, Brazil], [Spain, Paraguay], [Uruguay, Ghana]]
    semi_final: [[Netherlands, Uruguay], [Spain, Germany]]
    third_place: [[Germany, Uruguay]]
    final: [[Spain, Netherlands]]

worldcup-2014:
  groups:
    A: [Brazil, Mexico, Croatia, Cameroon]
    B: [Netherlands, Chile, Spain, Australia]
    C: [Colombia, Greece, Ivory Coast, Japan]
    D: [Costa Rica, Uruguay, Italy, England]
    E: [France, Switzerland, Ecuador, Honduras]
    F: [Argentina, Nigeria, Bosnia and Herzegovina, Iran]
    G: [Germany, United States, Portugal, Ghana]
    H: [Belgium, Algeria, Russia, South Korea]
  last_round: [Brazil, Croatia, Mexico, Cameroon]
  rounds:
    round_of_16: [
      [Argentina, Switzerland], [Belgium, United States], [Brazil, Chile], [Colombia, Uruguay],
      [Costa Rica, Greece], [France, Nigeria], [Germany, Algeria], [Netherlands, Mexico],
      ]
    quarter_final: [
      [Argentina, Belgium], [Brazil, Colombia], [Germany, France], [Netherlands, Costa Rica],
      ]
    semi_final: [[Argentina, Netherlands], [Germany, Brazil]]
    third_place: [[Netherlands, Brazil]]
    final: [[Germany, Argentina]]

worldcup-2018:
  groups:
    A: [Uruguay, Russia, Saudi Arabia, Egypt]
    B: [Spain, Portugal, Iran, Morocco]
    C: [France, Denmark, Peru, Australia]
    D: [Croatia, Argentina, Nigeria, Iceland]
    E: [Brazil, Switzerland, Serbia, Costa Rica]
    F: [Sweden, Mexico, South Korea, Germany]
    G: [Belgium, England, Tunisia, Panama]
    H: [Colombia, Japan, Senegal, Poland]
  last_round: [Russia, Saudi Arabia, Egypt, Uruguay]
  rounds:
    round_of_16: [
      [Belgium, Japan], [Brazil, Mexico], [Croatia, Denmark], [England, Colombia], [France, Argentina],
      [Russia, Spain], [Sweden, Switzerland], [Uruguay, Portugal],
      ]
    quarter_final: [[Belgium, Brazil], [Croatia, Russia], [England, Sweden], [France, Uruguay]]
    semi_final: [[Croatia, England], [France, Belgium]]
    third_place: [[Belgium, England]]
    final: [[France, Croatia]]

worldcup-2022:
  groups:
    A: [Netherlands, Senegal, Ecuador, Qatar]
    B: [England, United States, Iran, Wales]
    C: [Argentina, Poland, Mexico, Saudi Arabia]
    D: [France, Australia, Tunisia, Denmark]
    E: [Japan, Spain, Germany, Costa Rica]
    F: [Morocco, Croatia, Belgium, Canada]
    G: [Brazil, Switzerland, Cameroon, Serbia]
    H: [Portugal, South Korea, Uruguay, Ghana]
  last_round: [Ecuador, Qatar, Netherlands, Senegal]
  rounds:
    round_of_16: [
      [Argentina, Australia], [Brazil, South Korea], [Croatia, Japan], [England, Senegal], [France, Poland],
      [Morocco, Spain], [Netherlands, United States], [Portugal, Switzerland],
      ]
    quarter_final: [[Argentina, Netherlands], [Croatia, Brazil], [France, England], [Morocco, Portugal]]
    semi_final: [[Argentina, Croatia], [France, Morocco]]
    third_place: [[Croatia, Morocco]]
    final: [[Argentina, France]]

worldcup-2026:
  groups:
    A: [Mexico, South Africa, South Korea, Czech Republic]
    B: [Switzerland, Canada, Bosnia and Herzegovina, Qatar]
    C: [Brazil, Morocco, Scotland, Haiti]
    D: [United States, Australia, Paraguay, Turkey]
    E: [Germany, Ivory Coast, Ecuador, Curaçao]
    F: [Netherlands, Japan, Sweden, Tunisia]
    G: [Belgium, Egypt, Iran, New Zealand]
    H: [Spain, Cape Verde, Uruguay, Saudi Arabia]
    I: [France, Norway, Senegal, Iraq]
    J: [Argentina, Austria, Algeria, Jordan]
    K: [Colombia, Portugal, DR Congo, Uzbekistan]
    L: [England, Croatia, Ghana, Panama]
  last_round: [Mexico, South Africa, South Korea, Czech Republic]
  rounds:
    round_of_32: [
      [Argentina, Cape Verde], [Belgium, Senegal], [Brazil, Japan], [Canada, South Africa],
      [Colombia, Ghana], [Egypt, Australia], [England, DR Congo], [France, Sweden], [Mexico, Ecuador],
      [Morocco, Netherlands], [Norway, Ivory Coast], [Paraguay, Germany], [Portugal, Croatia],
      [Spain, Austria], [Switzerland, Algeria], [United States, Bosnia and Herzegovina],
      ]
    round_of_16: [
      [Argentina, Egypt], [Belgium, United States], [England, Mexico], [France, Paraguay],
      [Morocco, Canada], [Norway, Brazil], [Spain, Portugal], [Switzerland, Colombia],
      ]
    quarter_final: [[Argentina, Switzerland], [England, Norway], [France, Morocco], [Spain, Belgium]]
    semi_final: [[Argentina, England], [Spain, France]]
    third_place: [[England, France]]
    final: [[Spain, Argentina]]

womens-euro-2025:
  groups:
    A: [Norway, Switzerland, Finland, Iceland]
    B: [Spain, Italy, Portugal, Belgium]
    C: [Sweden, Germany, Poland, Denmark]
    D: [France, England, Netherlands, Wales]
  last_round: [Finland, Norway, Iceland, Switzerland]
  rounds:
    quarter_final: [[England, Sweden], [Germany, France], [Italy, Norway], [Spain, Switzerland]]
    semi_final: [[England, Italy], [Spain, Germany]]
    final: [[England, Spain]]

worldcup-1986:
  groups:
    A: [Argentina, Italy, Bulgaria, South Korea]
    B: [Mexico, Paraguay, Belgium, Iraq]
    C: [Russia, France, Hungary, Canada]
    D: [Brazil, Spain, Northern Ireland, Algeria]
    E: [Denmark, Germany, Uruguay, Scotland]
    F: [Morocco, England, Poland, Portugal]
  last_round: [Argentina, South Korea, Italy, Bulgaria]
  rounds:
    round_of_16: [
      [Argentina, Uruguay], [Belgium, Russia], [Brazil, Poland], [England, Paraguay], [France, Italy],
      [Germany, Morocco], [Mexico, Bulgaria], [Spain, Denmark],
      ]
    quarter_final: [[Argentina, England], [Belgium, Spain], [France, Brazil], [Germany, Mexico]]
    semi_final: [[Argentina, Belgium], [Germany, France]]
    third_place: [[France, Belgium]]
    final: [[Argentina, Germany]]

worldcup-1994:
  groups:
    A: [Romania, Switzerland, United States, Colombia]
    B: [Brazil, Sweden, Russia, Cameroon]
    C: [Germany, Spain, South Korea, Bolivia]
    D: [Nigeria, Bulgaria, Argentina, Greece]
    E: [Mexico, Republic of Ireland, Italy, Norway]
    F: [Netherlands, Saudi Arabia, Belgium, Morocco]
  last_round: [Switzerland, United States, Romania, Colombia]
  rounds:
    round_of_16: [
      [Brazil, United States], [Bulgaria, Mexico], [Germany, Belgium], [Italy, Nigeria],
      [Netherlands, Republic of Ireland], [Romania, Argentina], [Spain, Switzerland], [Sweden, Saudi Arabia],
      ]
    quarter_final: [[Brazil, Netherlands], [Bulgaria, Germany], [Italy, Spain], [Sweden, Romania]]
    semi_final: [[Brazil, Sweden], [Italy, Bulgaria]]
    third_place: [[Sweden, Bulgaria]]
    final: [[Brazil, Italy]]

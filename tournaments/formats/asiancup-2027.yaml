extends: asiancup-2023
name: asiancup-2027
title: Asian Cup 2027
start: 2027-01-07
hosts: [Saudi Arabia]
assumptions:
  - The tournament is reported as postponed, with no new dates. It was to open on 7 January 2027.
  - The tie-breakers, the table of best thirds and the bracket are taken to be those of 2023.
  - Each group's last round is taken to be its top seed against its second, and its third against its fourth.

groups:  # in the last round, the first meets the last and the two in the middle each other
  A: [Saudi Arabia, Oman, Palestine, Kuwait]
  B: [Uzbekistan, North Korea, Jordan, Bahrain]
  C: [Iran, Kyrgyzstan, China, Syria]
  D: [Australia, Iraq, Singapore, Tajikistan]
  E: [South Korea, Vietnam, Yemen, United Arab Emirates]
  F: [Japan, Thailand, Indonesia, Qatar]

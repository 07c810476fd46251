# AN EXAMPLE FIELD: nobody has qualified yet. To edit it: cupcast tournaments copy euro-2028 > mine.yaml
extends: euro-2024
name: euro-2028
title: EURO 2028 (example field)
example: true
start: 2028-06-09
end: 2028-07-09
hosts: [England, Scotland, Wales, Republic of Ireland]
assumptions:
  - The 24 teams and their pots are an example, with all four hosts taking part.
  - The tie-breakers, the table of best thirds and the bracket are taken to be those of 2024.
  - The dates, the hosts' groups and the venues are not confirmed from the regulations.
  - Hosts are at home in the groups, and England from the semi-finals. Other ties count as neutral.

draw:
  pots:
    - [England, Spain, France, Portugal, Netherlands, Germany]
    - [Belgium, Italy, Croatia, Switzerland, Denmark, Norway]
    - [Austria, Turkey, Ukraine, Serbia, Poland, Sweden]
    - [Scotland, Wales, Republic of Ireland, Czech Republic, Hungary, Greece]
  fixed: {Wales: A, England: B, Republic of Ireland: E, Scotland: F}

knockout:
  - name: round_of_16
    ties: [[1B, best], [1A, 2C], [1F, best], [2D, 2E], [1E, best], [1D, 2F], [1C, best], [2A, 2B]]
    venues: neutral
  - name: quarter_final
    venues: neutral
  - name: semi_final
    venues: England
  - name: final
    venues: England

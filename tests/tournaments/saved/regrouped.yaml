extends: euro-2024
groups:
  A: [Germany, Spain, England, France]
  B: [Scotland, Croatia, Italy, Albania]
  C: [Slovenia, Denmark, Serbia, Hungary]
  D: [Poland, Netherlands, Austria, Switzerland]
  E: [Romania, Ukraine, Belgium, Slovakia]
  F: [Turkey, Georgia, Portugal, Czech Republic]

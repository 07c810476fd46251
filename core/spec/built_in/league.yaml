# Clubs whose strengths drift in time and jump between seasons. It needs dates, teams and scores, with the
# home side first. It also learns from xG, shots and the odds of past matches where the file has them, and
# fits several divisions and cups as one if a `league` column names them.
data:
  venue: home
moving_strengths: true
model:
  family: dixon_coles

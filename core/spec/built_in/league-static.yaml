# A club league with one attack and one defence for each club, and old matches fading. It forecasts less well
# than `league`, but it is a regression: start from it to add covariates, smooths or the LASSO.
# The settings were chosen on seven European leagues in 2012/13 to 2014/15.
data:
  venue: home
  half_life_days: 365
model:
  family: dixon_coles
  goals:
    team_effects: true
    # Fixed, because the first few match days are too few to choose it from.
    shrinkage: {strength: 5, style: 50}

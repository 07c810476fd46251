# The EURO 2016 model, boosted afresh on the three EUROs before it.
#
#   cupcast simulate euro-2016 --model studies/euro-2016.yaml --matches finals.csv --covariates teams.csv
#
# For the published coefficients, use --model euro-2016-published and no matches.
data:
  where: {edition: [euro-2004, euro-2008, euro-2012]}
model:
  family: bivariate_poisson
  goals:
    home: false
    difference: &covariates
      [outright_odds, market_value, uefa_points, fifa_rank, cl_players, host, log_gdp, log(population)]
  dependence:
    abs_difference: *covariates
estimator:
  method: boosting
  cyclic: true
  max_steps: 500
  refit_intercepts: true

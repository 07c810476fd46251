# The EURO 2016 model of Groll, Kneib, Mayr and Schauberger, to be fitted: a bivariate Poisson whose two
# rates are gamma1 * gamma2 and gamma1 / gamma2. Boosting chooses the covariates.
# It needs matches of earlier finals, and --covariates with the columns below.
data:
  missing: drop               # editions without these covariates are left out
model:
  family: bivariate_poisson
  goals:
    home: false               # `host` stands for it
    difference: &covariates   # ln gamma2; ln gamma1 is the intercept
      [outright_odds, market_value, uefa_points, fifa_rank, cl_players, host, log_gdp, log(population)]
  dependence:
    abs_difference: *covariates   # ln lambda3
estimator:
  method: boosting
  cyclic: true
  max_steps: 500
  refit_intercepts: true

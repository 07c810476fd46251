model:
  family: bivariate_poisson
  goals:
    own: [x, kit]
    opponent: x
    match: cup
  dependence: {abs_difference: x}
  forecast: {cup: 1}
estimator: {method: boosting, steps: 40}

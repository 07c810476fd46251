model:
  family: copula
  copula: frank
  goals:
    own: [x, kit]
    opponent: x
    match: cup
  forecast: {cup: 1}
estimator: {method: lasso, path_length: 20}

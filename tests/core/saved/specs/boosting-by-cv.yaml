model:
  goals:
    own: [x, kit]
    opponent: x
    match: cup
  forecast: {cup: 1}
estimator: {method: boosting, max_steps: 60, folds: 3}

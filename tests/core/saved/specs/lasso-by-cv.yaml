model:
  goals:
    own: [x, kit]
    opponent: x
    match: cup
    team_effects: true
  forecast: {cup: 1}
estimator: {method: lasso, choose: cv, folds: 3, path_length: 10}

model:
  margins: nb2
  goals:
    own: [x, kit]
    opponent: x
    match: cup
  forecast: {cup: 1}
estimator: {method: boosting, steps: 40}

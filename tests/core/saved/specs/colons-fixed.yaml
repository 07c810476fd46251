model:
  goals:
    difference: ['x:z', 'goals:shots']
    match: cup:tie
    home: false
  forecast: {'cup:tie': 1}
  fixed:
    coefficients:
      goals: {intercept: 0.2, 'difference(x:z)': 0.3, 'difference(goals:shots)': -0.1, 'cup:tie': -0.2}

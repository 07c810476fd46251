model:
  family: bivariate_poisson
  goals:
    own: [x, z, 'x:z', 'Kit: away', 'goals:shots', 'log(a:b (m))']
    difference: ['odds:']
    match: ['cup:tie', 'h:m:s:f:x']
    smooth:
    - {opponent: 'x:z', by: 'pitch:type', size: 4}
  dependence: {abs_difference: 'rank:fifa'}
  equal:
    apart: ['x:z']
  forecast: {'cup:tie': 1, 'h:m:s:f:x': 0.5, 'pitch:type': grass}

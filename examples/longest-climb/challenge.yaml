format: 1
title: Longest climb
inputs:
  - {name: heights, type: list, length: [1, 20], of: {type: integer, min: -50, max: 50}}
output: {type: integer, min: 1, max: 20}
reference: reference.py
oracle: oracle.py
cases:
  - {name: middle, input: [5, 1, 2, 4, 3], output: 3}
  - {name: alone, input: [7], output: 1}
  - {name: level, input: [1, 2, 2, 3], output: 2}
  - {name: last, input: [3, 4, -2, -1, 0, 9], output: 4}
  - {name: not adjacent, input: [1, 5, 2, 6, 3, 7], output: 2}

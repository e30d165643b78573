format: 1
title: Two squares
inputs:
  - {name: total, type: integer, min: 0, max: 5000}
output: {type: list, length: [0, 2], of: {type: integer, min: 0}}
reference: reference.py
checker: checker.py
cases:
  - {name: one way, input: 13, output: [2, 3]}
  - {name: two ways, input: 25, output: [0, 5]}
  - {name: no way, input: 7, output: []}
  - {name: equal, input: 8, output: [2, 2]}
  - {name: zero, input: 0, output: [0, 0]}

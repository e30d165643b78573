format: 1
title: Fire escape
source: Code Golf Stack Exchange, "Will I make it out in time?", https://codegolf.stackexchange.com/q/138108
inputs:
  - name: field
    type: grid
    symbols: ".FO"
    counts: {O: 1}
    rows: [1, 1000]
    columns: [1, 1000]
output: {type: string, values: [survive, die]}
compare: distinct
reference: {builtin: fire-escape}
freedoms:
  shapes: [text, lines, matrix, flat, dict]
  input-symbols: any
  dimensions: true
  positions: []
limits: {time: 5, memory: 1024, fresh-size: 24x24}
symmetries: [quarter-turn, half-turn, mirror, flip, transpose]
drawing: squares

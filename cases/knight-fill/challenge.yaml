format: 1
title: Knight fill
source: Code Golf Stack Exchange, "Knight-fill a grid", https://codegolf.stackexchange.com/q/128170
inputs:
  - name: grid
    type: grid
    symbols: " #x"
    counts: {x: 1}
    rows: [5, 1000]
    columns: [5, 1000]
    border: {symbol: "#", thickness: 2}
output: {type: grid, symbols: " #@"}
compare: text
reference: {builtin: knight-fill}
freedoms:
  shapes: [text, lines, matrix, flat, dict]
  input-symbols: any
  output-symbols: any
  dimensions: true
  positions: [x]
# A playing area of 24×24, and the wall around it.
limits: {time: 5, memory: 1024, fresh-size: 28x28}
symmetries: [quarter-turn, half-turn, mirror, flip, transpose]
drawing: squares

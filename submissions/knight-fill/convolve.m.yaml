args:
  - {as: matrix, symbols: {" ": 0, "#": 1, x: 2}}
result: {as: matrix, symbols: {" ": 0, "#": 1, "@": 2}}

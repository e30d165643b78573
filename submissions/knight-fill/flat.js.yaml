args:
  - {as: flat, symbols: {" ": 0, "#": 1, x: 2}}
  - {as: width}
result: {as: flat, symbols: {" ": 0, "#": 1, "@": 2}}

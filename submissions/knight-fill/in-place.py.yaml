args:
  - {as: matrix}
  - {as: row, of: x}
  - {as: column, of: x}
result: {from: argument}

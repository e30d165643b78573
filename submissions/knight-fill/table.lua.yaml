args:
  - {as: matrix}
  - {as: row, of: x, base: 1}
  - {as: column, of: x, base: 1}

# Never marks a cell as seen, so it recurses without end.
expect: runtime-error
args: [{as: matrix}, {as: row, of: x}, {as: column, of: x}]
result: {from: return}

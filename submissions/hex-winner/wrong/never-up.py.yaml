# Chains never go up a column.
expect: wrong-answer
args: [{as: matrix}]

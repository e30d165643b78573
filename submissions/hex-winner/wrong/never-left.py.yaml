# Chains never go left along a row.
expect: wrong-answer
args: [{as: matrix}]

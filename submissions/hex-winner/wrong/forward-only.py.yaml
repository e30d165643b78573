# Chains never turn back towards their first edge.
expect: wrong-answer
args: [{as: matrix}]

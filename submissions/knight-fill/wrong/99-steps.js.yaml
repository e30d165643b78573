# Spreads for 99 steps.
expect: wrong-answer
args: [{as: matrix}]

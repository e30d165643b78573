# Spreads for 256 steps.
expect: wrong-answer
args: [{as: matrix}]

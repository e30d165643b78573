# Spreads for w+h steps.
expect: wrong-answer
args: [{as: matrix}]

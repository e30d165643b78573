# Spreads for w*h/3 steps.
expect: wrong-answer
args: [{as: matrix}]

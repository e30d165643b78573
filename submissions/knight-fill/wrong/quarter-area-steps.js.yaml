# Spreads for w*h/4 steps.
expect: wrong-answer
args: [{as: matrix}]

# Treats the cells as squares.
expect: wrong-answer
args: [{as: matrix}]

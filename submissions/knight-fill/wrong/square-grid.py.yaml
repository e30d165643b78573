# Bounds columns by the height.
expect: wrong-answer
args: [{as: matrix}]

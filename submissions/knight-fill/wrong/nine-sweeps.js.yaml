# Sweeps the grid in place 9 times.
expect: wrong-answer
args: [{as: matrix}]

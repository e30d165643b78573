# Sweeps the grid in place 2(w+h) times.
expect: wrong-answer
args: [{as: matrix}]

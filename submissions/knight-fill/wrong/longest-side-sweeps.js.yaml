# Sweeps the grid in place max(w,h) times.
expect: wrong-answer
args: [{as: matrix}]

# Sweeps the board in place 2(w+h) times.
expect: wrong-answer
args: [{as: matrix}]

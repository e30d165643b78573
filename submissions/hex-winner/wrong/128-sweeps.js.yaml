# Sweeps the board in place 128 times.
expect: wrong-answer
args: [{as: matrix}]

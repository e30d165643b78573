# Assumes that the winner has at least as many stones, less one.
expect: wrong-answer
args: [{as: matrix}]

# Takes any cell three steps away for a knight's move.
expect: wrong-answer
args: [{as: matrix}]

# Fills the start only by jumping back to it.
expect: wrong-answer
args: [{as: matrix}]

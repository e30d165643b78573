# Clears the start, and fills it only by jumping back to it.
expect: wrong-answer
args: [{as: matrix}]

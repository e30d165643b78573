# Leans the board the other way.
expect: wrong-answer
args: [{as: matrix}]

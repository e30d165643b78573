# Follows one move from each cell and never backs up.
expect: wrong-answer
args: [{as: matrix}]

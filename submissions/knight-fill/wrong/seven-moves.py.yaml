# Leaves out two up and one left.
expect: wrong-answer
args: [{as: matrix}]

# Starts only from the first stone of an edge.
expect: wrong-answer
args: [{as: matrix}]

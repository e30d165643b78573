# Has a ninth move, two along each axis.
expect: wrong-answer
args: [{as: matrix}]

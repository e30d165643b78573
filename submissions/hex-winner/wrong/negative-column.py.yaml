# Column -1 wraps round to the right edge.
expect: wrong-answer
args: [{as: matrix}]

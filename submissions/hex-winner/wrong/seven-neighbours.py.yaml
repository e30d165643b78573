# Also steps up and to the left.
expect: wrong-answer
args: [{as: matrix}]

# Row -1 wraps round to the bottom.
expect: wrong-answer
args: [{as: matrix}]

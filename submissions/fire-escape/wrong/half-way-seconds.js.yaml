# Assumes that a run crosses at most half the field.
expect: wrong-answer
args: [{as: matrix}]

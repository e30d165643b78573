# Never checks that the stones touch.
expect: wrong-answer
args: [{as: matrix}]

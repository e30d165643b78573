# Fire crosses a whole row in one second.
expect: wrong-answer
args: [{as: matrix}]

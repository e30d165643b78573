# Never tries the farthest exit.
expect: wrong-answer
args: [{as: lines}]

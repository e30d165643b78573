# Leaves out the exit above.
expect: wrong-answer
args: [{as: lines}]

# Leaves out the exit to the left.
expect: wrong-answer
args: [{as: lines}]

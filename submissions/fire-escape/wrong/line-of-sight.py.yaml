# Sees only fires in the row and column of the run, or beside them.
expect: wrong-answer
args: [{as: lines}]
